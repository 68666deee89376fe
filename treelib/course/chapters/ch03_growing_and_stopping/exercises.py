"""Code exercises for "Growing and stopping"."""

from itertools import pairwise

from treelib.course.authoring import Draw, Exercise
from treelib.course.chapters._shared.boxes import some_classes


def mistakes(predicted: list[str], actual: list[str]) -> int:
    return sum(predicted[i] != actual[i] for i in range(len(actual)))


def best_depth(depths: list[int], errors: list[float]) -> int:
    lowest = min(errors)
    return min(depths[i] for i in range(len(depths)) if errors[i] == lowest)


def _first_dip(depths: list[int], errors: list[float]) -> int:
    in_order = sorted(zip(depths, errors, strict=True))
    return next((depth for (depth, now), (_, then) in pairwise(in_order) if then >= now), max(depths))


def _paired_labels(draw: Draw) -> tuple[list[str], ...]:
    classes = some_classes(draw)
    pairs = draw.some(lambda: (draw.pick(classes), draw.pick(classes)), 1, 12)
    return tuple(map(list, zip(*pairs, strict=True)))


def _scored_depths(draw: Draw) -> tuple[list[int], list[float]]:
    scales: list[list[float]] = [[0.1, 0.2, 0.3], [0.0, 0.121, 0.124, 0.5, 1.0], [9, 12, 130, 2500]]
    levels = draw.pick(scales)
    errors = dict(draw.some(lambda: (draw.whole(1, 15), draw.pick(levels)), 1, 7))
    return list(errors), list(errors.values())


PAIRS = ["A A", "A B", "B A", "AB AB", "AB BA", "AA AB", "BA AA", "AA BB", "ABC ACB", "CAB AAB", "ABAB ABBA"]

EXERCISES = {
    "mistakes": Exercise(
        mistakes,
        returns="one whole number",
        hint="`zip(predicted, actual)` pairs each prediction with its label. Count the pairs that differ.",
        cases=[
            *(tuple(map(list, pair.split())) for pair in [*PAIRS, "AABBAB BABAAA"]),
            (["faulty", "healthy", "healthy"], ["faulty", "faulty", "healthy"]),
        ],
        generate=_paired_labels,
        working=lambda predicted, actual: (
            f"Compared place by place, the lists differ at {mistakes(predicted, actual)} of {len(actual)}."
        ),
        slips={
            "That counts the right predictions. A mistake is a pair that differs: `!=`.": (
                lambda predicted, actual: len(actual) - mistakes(predicted, actual)
            ),
            "That is the error rate. Return the number of mistakes, without dividing.": (
                lambda predicted, actual: mistakes(predicted, actual) / len(actual)
            ),
            "The count never passes 1. It should go up by one for each pair that differs. Note that "
            "``predicted != actual`` compares two whole lists at once.": lambda predicted, actual: int(
                predicted != actual
            ),
            "That says only whether the two whole lists differ. Compare them pair by pair.": (
                lambda predicted, actual: predicted != actual
            ),
            "Only the first pair is looked at.": (
                lambda predicted, actual: mistakes(predicted[:1], actual[:1])
            ),
            "The last pair is skipped. `range(len(actual))` already stops at the last place.": (
                lambda predicted, actual: mistakes(predicted[:-1], actual[:-1])
            ),
            "The first pair is skipped. Places in a list start at 0.": (
                lambda predicted, actual: mistakes(predicted[1:], actual[1:])
            ),
            "Every prediction is compared with every label. Use one loop, which walks both lists in step.": (
                lambda predicted, actual: sum(p != a for p in predicted for a in actual)
            ),
            "A prediction counts as right if it is anywhere among the labels. Compare it with the one in "
            "the same place.": (lambda predicted, actual: sum(p not in actual for p in predicted)),
        },
    ),
    "best_depth": Exercise(
        best_depth,
        returns="one of the depths",
        hint="Find the lowest error first. Then, of the depths that have that error, take the smallest.",
        cases=[
            ([1, 2], [0.3, 0.1]),
            ([1, 2], [0.1, 0.3]),
            ([1, 2], [0.2, 0.2]),
            ([2, 1], [0.2, 0.2]),
            ([5, 3], [0.1, 0.2]),
            ([4, 8], [12, 9]),
            ([2, 4, 6], [0.3, 0.1, 0.2]),
            ([6, 2, 4], [0.1, 0.3, 0.1]),
            ([3, 5, 7], [0.2, 0.0, 0.0]),
            ([1, 2, 3, 4], [0.3, 0.2, 0.25, 0.1]),
            ([1, 2, 3, 4, 5], [22, 9, 9, 9, 16]),
        ],
        generate=_scored_depths,
        working=lambda depths, errors: (
            f"The lowest error is {min(errors)}, and the shallowest depth that has it is "
            f"{best_depth(depths, errors)}."
        ),
        slips={
            "A tie goes to whichever depth is listed first. The depths may come in any order, so compare "
            "the tied depths themselves.": lambda depths, errors: depths[errors.index(min(errors))],
            "A tie goes to whichever depth is listed last. It should go to the shallowest.": (
                lambda depths, errors: depths[::-1][errors[::-1].index(min(errors))]
            ),
            "A tie goes to the deepest tree. It should go to the shallowest, the simpler tree.": (
                lambda depths, errors: -best_depth([-depth for depth in depths], errors)
            ),
            "That is the lowest error. Return the depth that has it.": lambda depths, errors: min(errors),
            "That is a place in the list. Return the depth stored at that place.": (
                lambda depths, errors: errors.index(min(errors))
            ),
            "That is a place in the list, plus 1. The depths need not be 1, 2, 3, so look in `depths`.": (
                lambda depths, errors: errors.index(min(errors)) + 1
            ),
            "That is the depth with the highest error. Lower is better.": (
                lambda depths, errors: best_depth(depths, [-error for error in errors])
            ),
            "That is the shallowest depth, whatever its error. Depth only settles ties.": (
                lambda depths, errors: min(depths)
            ),
            "The place of the lowest error is looked up among the depths in sorted order, so the two lists "
            "no longer line up.": (lambda depths, errors: sorted(depths)[errors.index(min(errors))]),
            "The search stops when the error first fails to fall. It can fall again later.": _first_dip,
        },
    ),
}
