"""Code exercises for "Greedy is not best"."""

import math
from collections.abc import Callable
from itertools import cycle

from treelib._models.cross_validation import count_mistakes
from treelib._models.decision_tree import DecisionTreeClassifier
from treelib.course.authoring import Draw, Exercise


def count_trees(candidates: int, depth: int) -> int:
    return candidates ** (2**depth - 1)


def fewest_mistakes(labels: list[str], depth: int) -> int:
    best = min(labels.count("A"), labels.count("B"))
    if depth > 0:
        for i in range(1, len(labels)):
            no = fewest_mistakes(labels[:i], depth - 1)
            yes = fewest_mistakes(labels[i:], depth - 1)
            best = min(best, no + yes)
    return best


def _greedy(labels: list[str], depth: int) -> int:
    if depth == 0:
        return fewest_mistakes(labels, 0)
    X = [[x] for x in range(len(labels))]
    return count_mistakes(DecisionTreeClassifier(max_depth=depth).fit(X, labels), X, labels)


def _skipping(first: int, last: int) -> Callable[[list[str], int], int]:
    """The search, with this many thresholds left out at each end."""

    def search(labels: list[str], depth: int) -> int:
        places = range(1 + first, len(labels) - last) if depth else ()
        splits = [search(labels[:i], depth - 1) + search(labels[i:], depth - 1) for i in places]
        return min([fewest_mistakes(labels, 0), *splits])

    return search


def _always_splitting(labels: list[str], depth: int) -> float:
    if depth == 0:
        return fewest_mistakes(labels, 0)
    sides = [(labels[:i], labels[i:]) for i in range(1, len(labels))]
    return min((sum(_always_splitting(side, depth - 1) for side in pair) for pair in sides), default=math.inf)


def _sizes(draw: Draw) -> tuple[int, int] | None:
    candidates, depth = draw.whole(1, 30), draw.whole(0, 4)
    return (candidates, depth) if count_trees(candidates, depth) < 2**31 else None  # NumPy's integers hold it


def _line(draw: Draw) -> tuple[list[str], int]:
    depth = draw.pick([0, 1, 1, 2, 2, 2, 3])
    runs = draw.some(lambda: draw.pick([1, 1, 2, 3]), 2, 7)
    labels = [
        label for label, run in zip(cycle(draw.pick(["AB", "BA"])), runs, strict=False) for _ in range(run)
    ]
    return labels[: 7 if depth == 3 else 10], depth


ROWS = "A0 A1 AB0 AB1 BA2 AAB0 ABB0 AAB1 ABB1 ABA1 ABA2 ABAB1 ABAB2 ABBA1 ABABA2 ABABAB2 BABBAB1 ABABABAB3"

EXERCISES = {
    "count_trees": Exercise(
        count_trees,
        returns="one whole number",
        hint="The levels hold 1, 2, 4, ... splits, which makes `2**depth - 1`. Each is a separate choice.",
        cases=[(3, 1), (3, 2), (5, 2), (5, 3), (10, 3), (3, 4), (7, 0)],
        generate=_sizes,
        working=lambda candidates, depth: (
            f"The number of splits is {2**depth - 1}, and each can be chosen in {candidates} ways."
        ),
        slips={
            "That chooses one split for each level. Every node of a level has a split of its own.": (
                lambda candidates, depth: candidates**depth
            ),
            "That makes a choice for each of the `2**depth` leaves. There is one split fewer.": (
                lambda candidates, depth: candidates ** (2**depth)
            ),
            "That counts only the last level's splits. All the levels together have `2**depth - 1`.": (
                lambda candidates, depth: candidates ** (2 ** (depth - 1))
            ),
            "That adds up the choices. Each choice goes with every other, so they multiply: use `**`.": (
                lambda candidates, depth: candidates * (2**depth - 1)
            ),
            "That is the number of splits. Each of them can be any of the candidates.": (
                lambda candidates, depth: 2**depth - 1
            ),
            "The 1 is taken from the answer. It should come off the number of splits, in brackets: "
            "`(2**depth - 1)`.": (lambda candidates, depth: candidates**2**depth - 1),
            "In Python, `^` is not a power. Write `**`.": lambda candidates, depth: (
                candidates ^ (2 ^ depth - 1)
            ),
        },
    ),
    "fewest_mistakes": Exercise(
        fewest_mistakes,
        returns="one whole number",
        hint="Start with the mistakes of a single leaf. If any depth is left, try each place `i`, and add "
        "the "
        "answers for `labels[:i]` and `labels[i:]` with `depth - 1`. Keep the lowest.",
        cases=[(list(row[:-1]), int(row[-1])) for row in ROWS.split()],
        generate=_line,
        slips={
            "That is the greedy tree's count. Judge each split by how its two sides can end up.": (_greedy),
            "That is the count for a single leaf. With depth to spare, try the splits too.": (
                lambda labels, depth: fewest_mistakes(labels, 0)
            ),
            "That is the best that one split can do. Each side may be split again, with `depth - 1`.": (
                lambda labels, depth: fewest_mistakes(labels, min(depth, 1))
            ),
            "That allows one level too many. At depth 0 there is only a leaf.": (
                lambda labels, depth: fewest_mistakes(labels, depth + 1)
            ),
            "That allows one level too few. Depth counts the splits on a path, so depth 1 allows one.": (
                lambda labels, depth: fewest_mistakes(labels, depth - 1)
            ),
            "Any depth above 0 gives no mistakes. A split's count is the sum of both sides' mistakes, each "
            "with `depth - 1`.": (lambda labels, depth: 0 if depth else fewest_mistakes(labels, 0)),
            "Every node is split for as long as depth is left, which one example cannot be. A single leaf is "
            "always a choice, whatever the depth.": _always_splitting,
            "The split after the first example is never tried. That one is `i = 1`.": _skipping(1, 0),
            "The split before the last example is never tried. `range(1, len(labels))` reaches "
            "it.": _skipping(0, 1),
        },
    ),
}
