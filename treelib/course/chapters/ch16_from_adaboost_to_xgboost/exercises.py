"""Code exercises for "From AdaBoost to XGBoost"."""

import math
from collections.abc import Callable

from treelib.course.authoring import Draw, Exercise


def reweigh(weights: list[float], wrong: list[bool]) -> list[float]:
    error = sum(weights[i] for i in range(len(weights)) if wrong[i])
    factor = (1 - error) / error
    raised = [weights[i] * (factor if wrong[i] else 1) for i in range(len(weights))]
    return [weight / sum(raised) for weight in raised]


def after_leaf(chances: list[float], labels: list[int], lam: float, rate: float) -> list[float]:
    G = sum(chances) - sum(labels)
    H = sum(p * (1 - p) for p in chances)
    step = rate * -G / (H + lam)
    log_odds = [math.log(p / (1 - p)) + step for p in chances]
    return [1 / (1 + math.exp(-F)) for F in log_odds]


def _error(weights: list[float], wrong: list[bool]) -> float:
    return sum(weight for weight, missed in zip(weights, wrong, strict=True) if missed)


def _factor(weights: list[float], wrong: list[bool]) -> float:
    return 1 / _error(weights, wrong) - 1


def _times(weights: list[float], wrong: list[bool], if_wrong: float, if_right: float = 1) -> list[float]:
    return [w * (if_wrong if missed else if_right) for w, missed in zip(weights, wrong, strict=True)]


def _normalised(weights: list[float]) -> list[float]:
    return [weight / sum(weights) for weight in weights]


def _sums(chances: list[float], labels: list[int]) -> tuple[float, float]:
    return sum(chances) - sum(labels), sum(p * (1 - p) for p in chances)


def _sigmoid(F: float) -> float:
    return 1 / (1 + math.exp(-F))


def _log_odds(p: float) -> float:
    return math.log(p / (1 - p))


def _moved_by(move: Callable[[float, float], float]) -> Callable[..., list[float]]:
    """The right step, applied to each probability by move(p, step)."""

    def slip(chances: list[float], labels: list[int], lam: float, rate: float) -> list[float]:
        G, H = _sums(chances, labels)
        return [move(p, rate * -G / (H + lam)) for p in chances]

    return slip


def _leaf_working(chances: list[float], labels: list[int], lam: float, rate: float) -> str:
    G, H = _sums(chances, labels)
    return (
        f"G is {G:.4g} and H is {H:.4g}, so the leaf's value is {-G / (H + lam):z.4g}, "
        f"and {rate * -G / (H + lam):z.4g} is added to each row's log-odds."
    )


def _stump(draw: Draw) -> tuple[list[float], list[bool]] | None:
    """Weights in fortieths, and mistakes that hold less than half of them, as a fitted stump's do."""
    examples = draw.some(lambda: (draw.whole(1, 8), draw.pick([False, True, False])), 1, 7)
    parts = [*(part for part, _ in examples), 40 - sum(part for part, _ in examples)]
    weights, wrong = (
        [part / 40 for part in parts],
        [*(missed for _, missed in examples), draw.pick([False, True])],
    )
    return (weights, wrong) if parts[-1] > 0 and 0 < _error(weights, wrong) < 0.49 else None


def _leaf(draw: Draw) -> tuple[list[float], list[int], float, float]:
    rows = draw.some(lambda: (draw.pick([0.5, 0.2, 0.8, 0.4, 0.95, 0.05]), draw.whole(0, 1)), 1, 6)
    lam, rate = draw.pick([1, 0, 2, 0.5, 10]), draw.pick([1, 0.5, 0.3, 0.1])
    return [chance for chance, _ in rows], [label for _, label in rows], lam, rate


EXERCISES = {
    "reweigh": Exercise(
        reweigh,
        returns="a list with one weight for each example",
        hint="Add up the weights of the mistakes to get the error. Multiply each mistake's weight by "
        "`(1 - error) / error`. Then divide every weight by the new total.",
        cases=[
            ([0.2, 0.8], [True, False]),
            ([0.6, 0.1, 0.3], [False, True, False]),
            ([0.1, 0.7, 0.2], [True, False, True]),
            ([0.25, 0.25, 0.25, 0.25], [False, False, False, True]),
            ([0.05, 0.15, 0.2, 0.6], [True, True, True, False]),
            ([0.1, 0.2, 0.3, 0.15, 0.25], [False, True, False, True, False]),
        ],
        generate=_stump,
        working=lambda weights, wrong: (
            f"The error is {_error(weights, wrong):.4g}, so the factor is {_factor(weights, wrong):.4g}. "
            f"Before normalising, the weights add up to {2 - 2 * _error(weights, wrong):.4g}."
        ),
        slips={
            "The weights are not normalised. Divide each by the total of the new weights.": (
                lambda weights, wrong: _times(weights, wrong, _factor(weights, wrong))
            ),
            "That uses half the say, and it too must be normalised. Divide by the new total.": (
                lambda weights, wrong: _times(
                    weights, wrong, _factor(weights, wrong) ** 0.5, _factor(weights, wrong) ** -0.5
                )
            ),
            "The error counts the mistakes. It should add up their weights.": (
                lambda weights, wrong: _normalised(_times(weights, wrong, len(wrong) / sum(wrong) - 1))
            ),
            "The mistakes get lighter. Multiply them, not the others, by `(1 - error) / error`.": (
                lambda weights, wrong: _normalised(_times(weights, wrong, 1, _factor(weights, wrong)))
            ),
            "That multiplies by the say. The factor is `(1 - error) / error`, with no logarithm.": (
                lambda weights, wrong: _normalised(_times(weights, wrong, math.log(_factor(weights, wrong))))
            ),
            "The factor is used twice. Leave the examples that were right alone until you normalise.": (
                lambda weights, wrong: _normalised(_times(weights, wrong, _factor(weights, wrong) ** 2))
            ),
            "The weights come back as they went in. The mistakes should come back heavier.": (
                lambda weights, wrong: list(weights)
            ),
        },
    ),
    "after_leaf": Exercise(
        after_leaf,
        returns="a list with one probability for each row",
        hint="Find G and H, and the value `-G / (H + lam)`. Add `rate` times it to each row's log-odds, "
        "`math.log(p / (1 - p))`. Go back with `1 / (1 + math.exp(-F))`.",
        cases=[
            ([0.2], [1], 1, 0.5),
            ([0.7], [0], 2, 0.3),
            ([0.4, 0.4], [1, 1], 1, 1),
            ([0.1, 0.8], [0, 0], 0, 0.1),
            ([0.3, 0.6, 0.9], [1, 0, 0], 0.5, 0.3),
            ([0.5, 0.25, 0.1, 0.75], [1, 1, 0, 1], 3, 0.5),
        ],
        generate=_leaf,
        working=_leaf_working,
        slips={
            "The step is added to the probabilities. Add it to their log-odds.": _moved_by(
                lambda p, step: p + step
            ),
            "Those are the new log-odds. Turn each back into a probability.": _moved_by(
                lambda p, step: _log_odds(p) + step
            ),
            "Each probability is treated as if it were log-odds. Start from `math.log(p / (1 - p))`.": (
                _moved_by(lambda p, step: _sigmoid(p + step))
            ),
            "The step alone is turned into a probability. Add it to the row's log-odds first.": _moved_by(
                lambda p, step: _sigmoid(step)
            ),
            "The step goes the wrong way. Each g is `p - y`, and the value is `-G / (H + lam)`.": _moved_by(
                lambda p, step: _sigmoid(_log_odds(p) - step)
            ),
            "Those are the probabilities of the other class. The way back is `1 / (1 + math.exp(-F))`, "
            "with a minus.": (_moved_by(lambda p, step: 1 - _sigmoid(_log_odds(p) + step))),
            "The leaf's value is added in full. Multiply it by `rate`.": (
                lambda chances, labels, lam, rate: after_leaf(chances, labels, lam, 1)
            ),
            "`lam` is left out. Divide by `H + lam`.": (
                lambda chances, labels, lam, rate: after_leaf(chances, labels, 0, rate)
            ),
            "Each row takes a step of its own. They share a leaf, so add up G and H over them all.": (
                lambda chances, labels, lam, rate: [
                    after_leaf([p], [label], lam, rate)[0] for p, label in zip(chances, labels, strict=True)
                ]
            ),
        },
    ),
}
