"""The six steps of "Build your own tree". Their solutions are in steps.py."""

from itertools import pairwise, product
from operator import add
from typing import Any

from treelib.course.authoring import Exercise
from treelib.course.chapters._shared.boxes import some_classes, some_labels
from treelib.course.chapters._shared.falls import weighting_slips
from treelib.course.chapters.ch06_build_your_own_tree import made_up
from treelib.course.chapters.ch06_build_your_own_tree import slips as lab_slips
from treelib.course.chapters.ch06_build_your_own_tree.extras import COUNT_LEAVES, DEPTH, asks, some_tree
from treelib.course.chapters.ch06_build_your_own_tree.slips import Labels, Rows
from treelib.course.chapters.ch06_build_your_own_tree.steps import (
    best_cut,
    candidate_thresholds,
    fall_of,
    gini_of,
    grow,
    predict,
)


def _shares(labels: Labels) -> list[float]:
    return [labels.count(label) / len(labels) for label in sorted(set(labels))]


def _gini_working(labels: Labels) -> str:
    squares = " + ".join(f"({labels.count(label)}/{len(labels)})²" for label in sorted(set(labels)))
    return f"1 − [{squares}] = {gini_of(labels):.4g}"


GINI = Exercise(
    gini_of,
    returns="one number",
    hint="`set(labels)` holds each class once, and `labels.count(c) / len(labels)` is the share of class "
    "`c`. Square each share, add up the squares, and take the total from 1.",
    cases=[
        *((list(box),) for box in ["A", "AB", "BB", "AAB", "BAB", "ABC", "ABBB", "BABA", "CACB", "DBCA"]),
        *((list(box),) for box in ["AABAB", "ABCCCBC", "AAAABABBAB"]),
        (["healthy", "faulty", "healthy", "healthy"],),
    ],
    working=_gini_working,
    generate=lambda draw: (some_labels(draw, some_classes(draw), 12),),
    slips={
        "That is the sum of the squared shares. Gini is 1 minus that.": lambda labels: 1 - gini_of(labels),
        "The counts are squared. Divide each by the number of dots first, to make it a share.": (
            lambda labels: 1 - sum(labels.count(label) ** 2 for label in set(labels))
        ),
        "A class is counted again for each of its dots. Loop over `set(labels)`, which holds it once.": (
            lambda labels: 1 - sum((labels.count(label) / len(labels)) ** 2 for label in labels)
        ),
        "That is the leaf's error rate. Gini is the error rate of guessing at random: 1 minus the sum of "
        "the squared shares.": lambda labels: 1 - max(_shares(labels)),
        "Only A and B are counted. A box can hold any labels, so take the classes from `set(labels)`.": (
            lambda labels: 1 - sum((labels.count(label) / len(labels)) ** 2 for label in "AB")
        ),
        "That treats every label but A as one class. Take the classes from `set(labels)`.": (
            lambda labels: gini_of([label if label == "A" else "B" for label in labels])
        ),
        "Gini is not limited to 0.5. With more than two classes it can be larger.": (
            lambda labels: min(gini_of(labels), 0.5)
        ),
        "Only one class is counted. Every class must add its square to the total.": (
            lambda labels: 1 - (labels.count(next(iter(set(labels)))) / len(labels)) ** 2
        ),
    },
)


def _fall_working(no: Labels, yes: Labels) -> str:
    sides = " + ".join(f"{len(side)}/{len(no + yes)} × {gini_of(side):.4g}" for side in (no, yes))
    return f"The parent has a Gini of {gini_of(no + yes):.4g}. From that, subtract {sides}."


SIDES = ["A B", "A A", "A AB", "AB B", "AA B", "AB AB", "A BBA", "ABB AA", "AB ABBB", "ABC CC", "AAAA AABBBB"]

FALL = Exercise(
    fall_of,
    returns="one number",
    hint="The parent is `no_labels + yes_labels`. From its Gini, subtract each side's Gini times that "
    "side's share of the dots.",
    cases=[tuple(map(list, sides.split())) for sides in [*SIDES, "AAAAB AABBB"]],
    working=_fall_working,
    generate=made_up.sides,
    builds_on=[GINI],
    slips={
        **weighting_slips(gini_of, len, add, "Gini"),
        "The parent is taken to have a Gini of 0.5, which is true only for half and half. Work it out.": (
            lambda no, yes: fall_of(no, yes) - gini_of(no + yes) + 0.5
        ),
    },
)


def _midpoints(values: list[float]) -> list[float]:
    return [(low + high) / 2 for low, high in pairwise(values)]


def _thresholds_working(values: list[float]) -> str:
    distinct = sorted(set(values))
    if len(distinct) == 1:
        return "There is only one distinct value, so there is nowhere to cut."
    return f"In order, the distinct values are {distinct}. Each pair of neighbours gets its midpoint."


THRESHOLDS = Exercise(
    candidate_thresholds,
    returns="a list of numbers, from lowest to highest",
    hint="`sorted(set(values))` puts the distinct values in order. Then average each one with the next.",
    cases=[
        (values,)
        for values in [[5], [1, 3], [1, 2], [4, 1], [2, 2], [1, 2, 6], [6, 1, 2], [1, 1, 4], [3, 1, 3]]
        + [[8, 1, 16], [0.5, -1.5, 0.25, 9], [7, 2, 7, 4, 2], [0.001, 0.002, 0.0045]]
    ],
    working=_thresholds_working,
    generate=made_up.values,
    slips={
        "Those are the data values themselves. A threshold lies halfway between two neighbours.": (
            lambda values: sorted(set(values))
        ),
        "Those are data values. Each threshold lies halfway between a value and the next.": (
            lambda values: sorted(set(values))[:-1]
        ),
        "There is a threshold between two equal values, where no cut can go. Drop repeats with `set`.": (
            lambda values: _midpoints(sorted(values))
        ),
        "The values are paired in the order given, repeats and all. Begin with "
        "`sorted(set(values))`.": _midpoints,
        "The values are paired in the order of a `set`, and a `set` does not sort them. Use "
        "`sorted(set(values))`.": (lambda values: _midpoints(list(set(values)))),
        "The midpoints are rounded down. Divide with `/`, not ``//``.": (
            lambda values: [threshold // 1 for threshold in candidate_thresholds(values)]
        ),
        "That is half the distance between neighbours. The midpoint is `(low + high) / 2`.": (
            lambda values: [(high - low) / 2 for low, high in pairwise(sorted(set(values)))]
        ),
        "Only one of the two values is halved. Add them first, in brackets: `(low + high) / 2`.": (
            lambda values: [low + high / 2 for low, high in pairwise(sorted(set(values)))]
        ),
        "The last midpoint is missed. With n distinct values there are n - 1 midpoints.": (
            lambda values: candidate_thresholds(values)[:-1]
        ),
    },
)


def _line(labels: str) -> tuple[Rows, Labels]:
    """Dots with one feature, at 1, 2, 3 and so on."""
    return [[place + 1] for place in range(len(labels))], list(labels)


# Any tie here is exact in floating point however the fall is worked out, so rounding fails nobody.
AWKWARD_BOXES: list[tuple[Rows, Labels]] = [
    ([[5], [5]], list("BA")),
    ([[1, 1], [2, 2]], list("AB")),
    ([[7, 1], [7, 4]], list("AB")),
    ([[4, 1], [8, 2]], list("AB")),
    ([[3], [1], [8]], list("BAB")),
    ([[1], [1], [2]], list("BAB")),
    ([[1], [1], [1]], list("ABB")),
    ([[1], [1], [2], [2]], list("ABAB")),
    ([[1, 2], [2, 6], [3, 4]], list("ABA")),
    ([[1, 2], [2, 6], [3, 4]], list("AAB")),
    ([[0, 0], [0, 1], [1, 0], [1, 1]], list("ABBA")),
    ([[1, 1, -4], [2, 2, -1], [3, 3, -3]], list("ABA")),
    ([[1], [1], [2], [2], [2], [2], [3], [3]], list("AAABBBAA")),
]
BOXES = [*map(_line, ["AB", "AAB", "BAA", "ABCC", "BBABA", "AAAABAAB", "AAAAABAA"]), *AWKWARD_BOXES]


def _cut_working(rows: Rows, labels: Labels) -> str:
    cuts = lab_slips.scored_cuts(rows, labels)
    if not cuts:
        return "The rows are identical, so there is no cut."
    falls = "; ".join(f"({feature}, {threshold}) falls {abs(fall):.4g}" for fall, feature, threshold in cuts)
    return f"In the order they are tried: {falls}. The first of the largest wins."


BEST_CUT = Exercise(
    best_cut,
    returns="a pair `(feature, threshold)`, or `None` if there is no cut",
    hint="Use a loop over the features, and inside it a loop over that feature's `candidate_thresholds`. "
    "Sort the labels into a no list and a yes list, and score them with `fall_of`. Remember the best "
    "cut so far and its fall, starting from `None` and -1.",
    cases=BOXES,
    working=_cut_working,
    generate=made_up.box,
    builds_on=[GINI, FALL, THRESHOLDS],
    slips=lab_slips.BEST_CUT_SLIPS,
)

GROW = Exercise(
    grow,
    returns="a label for a leaf, or a dictionary for a question",
    hint="Deal with the three kinds of leaf first. Otherwise take the best cut, part the rows and their "
    "labels into the two sides, and call `grow` on each side with `max_depth - 1`.",
    cases=[
        *((*_line(labels), 1) for labels in ["A", "AB", "BB", "ABAA", "BBABA", "BAABBB"]),
        *((*_line(labels), 0) for labels in ["AB", "BA", "ABB"]),
        *((*_line(labels), 2) for labels in ["AAB", "ABAA", "ABCC"]),
        *((*box, 3) for box in AWKWARD_BOXES),
        *((*_line("AAAABBABBB"), depth) for depth in (2, 3)),
    ],
    builds_on=[GINI, FALL, THRESHOLDS, BEST_CUT],
    slips=lab_slips.GROW_SLIPS,
    generate=made_up.box_and_depth,
)


def _path(tree: Any, row: list[float]) -> str:
    if not isinstance(tree, dict):
        return f"The leaf says {tree}."
    value, threshold = row[tree["feature"]], tree["threshold"]
    side = "yes" if value > threshold else "no"
    return (
        f"Is `row[{tree['feature']}]`, {value}, above {threshold}? {side.title()}. {_path(tree[side], row)}"
    )


PREDICT = Exercise(
    predict,
    returns="the label of one leaf",
    hint='While `tree` is a dictionary, compare `row[tree["feature"]]` with `tree["threshold"]`, and '
    'replace `tree` with its `"yes"` or its `"no"`. What is left is the label.',
    cases=[
        ("B", [1]),
        ("healthy", [4, 70]),
        *((asks(0, 2.5, "A", "B"), [x]) for x in (1, 4, 2.5)),
        *((asks(0, threshold, "A", "B"), [x]) for threshold, x in [(0, -1), (-2, -3), (-2, 0)]),
        *((asks(1, 5, "A", "B"), row) for row in ([1, 9], [9, 1], [9, 5])),
        *((asks(0, 2, "A", asks(1, 6, "B", "C")), list(row)) for row in product([1, 3], [4, 6, 8])),
        *((asks(0, 6, asks(0, 2, "C", asks(0, 4, "B", "A")), "D"), [x]) for x in (1, 3, 5, 7)),
    ],
    working=_path,
    generate=lambda draw: (some_tree(draw), made_up.row(draw)),
    slips=lab_slips.PREDICT_SLIPS,
)

STEPS = {
    "gini": GINI,
    "fall": FALL,
    "thresholds": THRESHOLDS,
    "best_cut": BEST_CUT,
    "grow": GROW,
    "predict": PREDICT,
}
EXERCISES = {**STEPS, "count_leaves": COUNT_LEAVES, "depth": DEPTH}
