"""Class counts to try an impurity on."""

TWO_CLASSES = [[1, 1], [3, 1], [1, 3], [2, 0], [0, 2], [6, 4], [1, 2], [2, 5], [7, 1]]
MORE_CLASSES = [[1, 1, 1], [1, 2, 5], [2, 0, 3], [4, 3, 2], [1, 1, 1, 1], [1, 2, 3, 6]]
BOXES = TWO_CLASSES + MORE_CLASSES


def shares_of(counts: list[int]) -> list[float]:
    return [count / sum(counts) for count in counts]
