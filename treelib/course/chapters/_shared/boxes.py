"""Class counts and labels to try a function on."""

from collections.abc import Sequence

from treelib.course.authoring import Draw

TWO_CLASSES = [[1, 1], [3, 1], [1, 3], [2, 0], [0, 2], [6, 4], [1, 2], [2, 5], [7, 1]]
MORE_CLASSES = [[1, 1, 1], [1, 2, 5], [2, 0, 3], [4, 3, 2], [1, 1, 1, 1], [1, 2, 3, 6]]
BOXES = TWO_CLASSES + MORE_CLASSES
CLASSES = ["AB", "ABC", "BDCE", ("no", "yes"), ("red", "amber", "green")]


def shares_of(counts: list[int]) -> list[float]:
    return [count / sum(counts) for count in counts]


def some_counts(draw: Draw) -> list[int]:
    """From one class to six, at least one of which has a dot."""
    counts = draw.some(lambda: draw.pick([0, 1, 2, 3, 5, 8, 12, 40, 150]), 1, 6)
    return counts if any(counts) else [1, *counts]


def some_classes(draw: Draw) -> Sequence[str]:
    return draw.pick(CLASSES)


def some_labels(draw: Draw, classes: Sequence[str], most: int) -> list[str]:
    return draw.some(lambda: draw.pick(classes), 1, most)
