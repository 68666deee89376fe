"""Code exercises for "Boosting"."""

from itertools import accumulate
from statistics import mean

from treelib.course.authoring import Draw, Exercise


def boosted(start: float, corrections: list[float], rate: float) -> float:
    return start + rate * sum(corrections)


def next_residuals(
    labels: list[float], predicted: list[float], tree: list[float], rate: float
) -> list[float]:
    return [labels[i] - (predicted[i] + rate * tree[i]) for i in range(len(labels))]


def best_round(errors: list[float], patience: int) -> int:
    best = 0
    for place in range(len(errors)):
        if errors[place] < errors[best]:
            best = place
        if place - best >= patience:
            break
    return best + 1  # places start at 0, and rounds at 1


def _never_forgiving(errors: list[float], patience: int) -> int:
    best = idle = 0
    for place in range(1, len(errors)):
        if errors[place] < errors[best]:
            best = place
        elif (idle := idle + 1) >= patience:
            break
    return best + 1


def _amount(draw: Draw) -> float:
    return draw.pick([0, 1, 2, -1, 5, -3, 0.5, 12, -7.25, 80])


def _rate(draw: Draw) -> float:
    return draw.pick([0.5, 1.0, 0.1, 0.25, 0.03])


def _round_of_boosting(draw: Draw) -> tuple[list[float], list[float], list[float], float]:
    examples = draw.some(lambda: (_amount(draw), _amount(draw), _amount(draw)), 1, 6)
    labels, predicted, tree = map(list, zip(*examples, strict=True))
    return labels, predicted, tree, _rate(draw)


def _errors(draw: Draw) -> tuple[list[float], int]:
    """Errors that drift down, with ties and setbacks."""
    patience, scale = draw.whole(1, 4), draw.pick([1, 100, 0.01])
    steps = draw.some(lambda: draw.pick([0, -1, 1, -2, 2, -3]), 0, 10)
    return [round(error / scale, 2) for error in accumulate(steps, initial=30)], patience


EXERCISES = {
    "boosted": Exercise(
        boosted,
        returns="one number",
        hint="Begin with `start`. For each correction, add `rate` times it.",
        cases=[
            (10, [4], 1),
            (10, [4], 0.25),
            (20, [8, -2], 0.5),
            (5, [-10, 3], 0.1),
            (0, [6, 2], 0.25),
            (7, [3, 5], 1),
            (30, [10, 6, -4], 0.2),
        ],
        generate=lambda draw: (_amount(draw), draw.some(lambda: _amount(draw), 1, 7), _rate(draw)),
        working=lambda start, corrections, rate: (
            f"The corrections add up to {sum(corrections)}, so it is {start} + {rate} × {sum(corrections)}."
        ),
        slips={
            "The corrections are added in full. Multiply each by `rate`.": (
                lambda start, corrections, rate: boosted(start, corrections, 1)
            ),
            "`start` is missing from the answer. The trees predict only corrections to it.": (
                lambda start, corrections, rate: boosted(0, corrections, rate)
            ),
            "`start` is multiplied by the rate too. Only the corrections are.": (
                lambda start, corrections, rate: boosted(rate * start, corrections, rate)
            ),
            "That averages the trees, as a forest would. Boosting adds them up.": (
                lambda start, corrections, rate: start + rate * mean(corrections)
            ),
            "The corrections are subtracted. A positive one means that the prediction was too low: add it.": (
                lambda start, corrections, rate: boosted(start, corrections, -rate)
            ),
            "Only the first tree counts.": (
                lambda start, corrections, rate: boosted(start, corrections[:1], rate)
            ),
            "Only the last tree counts. Each correction must be added to the total so far.": (
                lambda start, corrections, rate: boosted(start, corrections[-1:], rate)
            ),
        },
    ),
    "next_residuals": Exercise(
        next_residuals,
        returns="a list with one residual for each example",
        hint="Update each prediction first, by `rate` times the tree's answer. Then take it from the label.",
        cases=[
            ([10], [6], [4], 0.25),
            ([3], [8], [-2], 1.0),
            ([10, 20], [15, 15], [-5, 5], 0.1),
            ([4, 9], [6, 5], [-2, 4], 0.25),
            ([1, 7, 13], [7, 7, 7], [-6, 3, 3], 0.5),
        ],
        generate=_round_of_boosting,
        working=lambda labels, predicted, tree, rate: (
            "The new predictions are "
            f"{[round(old + rate * step, 6) for old, step in zip(predicted, tree, strict=True)]}."
        ),
        slips={
            "The signs are flipped. A residual is the label minus the prediction.": (
                lambda labels, predicted, tree, rate: [
                    -residual for residual in next_residuals(labels, predicted, tree, rate)
                ]
            ),
            "Those are the residuals from before this round. Add the tree's correction first.": (
                lambda labels, predicted, tree, rate: next_residuals(labels, predicted, tree, 0)
            ),
            "The tree is added in full. Multiply its answers by `rate`.": (
                lambda labels, predicted, tree, rate: next_residuals(labels, predicted, tree, 1)
            ),
            "The correction goes the wrong way. The whole new prediction is subtracted, as the brackets "
            "show: `labels[i] - (predicted[i] + rate * tree[i])`.": (
                lambda labels, predicted, tree, rate: next_residuals(labels, predicted, tree, -rate)
            ),
            "That compares the labels with the newest tree alone. Its answer is added to `predicted`.": (
                lambda labels, predicted, tree, rate: next_residuals(labels, [0] * len(labels), tree, rate)
            ),
            "Those are the new predictions. Take each from its label.": (
                lambda labels, predicted, tree, rate: [
                    old + rate * step for old, step in zip(predicted, tree, strict=True)
                ]
            ),
            "The signs are lost. The next tree needs them, to know which way to correct.": (
                lambda labels, predicted, tree, rate: [
                    abs(residual) for residual in next_residuals(labels, predicted, tree, rate)
                ]
            ),
        },
    ),
    "best_round": Exercise(
        best_round,
        returns="one whole number, counting rounds from 1",
        hint="Keep the place of the lowest error so far. Leave the loop `patience` places past it.",
        cases=[
            ([5, 3], 1),
            ([3, 5], 1),
            ([4, 4], 1),
            ([5, 6, 2], 1),
            ([5, 6, 2], 2),
            ([7, 4, 4], 2),
            ([9, 7, 8, 6], 2),
            ([5, 6, 7, 1], 2),
            ([5, 6, 7, 1], 3),
            ([9, 5, 8, 7, 2], 2),
            ([8, 9, 6, 7, 4], 2),
            ([6, 9, 8, 7, 7, 3], 2),
            ([9, 6, 7, 5, 8, 4, 6], 2),
        ],
        generate=_errors,
        working=lambda errors, patience: (
            f"When the search ends, the lowest error seen is {errors[best_round(errors, patience) - 1]}."
        ),
        slips={
            "That is a place in the list, which starts at 0. Rounds start at 1.": (
                lambda errors, patience: best_round(errors, patience) - 1
            ),
            "That is the lowest error. Return the round that reached it.": (
                lambda errors, patience: errors[best_round(errors, patience) - 1]
            ),
            "That is the best round of the whole list. Patience runs out before it is reached.": (
                lambda errors, patience: best_round(errors, len(errors))
            ),
            "The search stops at the first round that is no better. Wait for `patience` of them in a row.": (
                lambda errors, patience: best_round(errors, 1)
            ),
            "The search waits one round too long. Stop as soon as `patience` rounds have been no better.": (
                lambda errors, patience: best_round(errors, patience + 1)
            ),
            "That is the round at which the search stops. Return the best round before it.": (
                lambda errors, patience: min(best_round(errors, patience) + patience, len(errors))
            ),
            "An equal error is counted as better. Only a lower one is, so that the earlier round wins.": (
                lambda errors, patience: best_round([e - 1e-9 * i for i, e in enumerate(errors)], patience)
            ),
            "Rounds that were no better are counted even when they are not in a row. The count must go "
            "back to 0 at each new best.": _never_forgiving,
        },
    ),
}
