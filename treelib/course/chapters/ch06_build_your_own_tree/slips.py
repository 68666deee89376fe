"""The known mistakes in the last three steps of "Build your own tree"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from treelib.course.authoring import Function
from treelib.course.chapters.ch06_build_your_own_tree.extras import LEAF_FIRST
from treelib.course.chapters.ch06_build_your_own_tree.steps import (
    best_cut,
    candidate_thresholds,
    fall_of,
    gini_of,
    grow,
    predict,
)

Rows = list[list[float]]
Labels = list[str]
Scored = tuple[float, int, float]  # fall, feature, threshold


def scored_cuts(
    rows: Rows, labels: Labels, thresholds: Function = candidate_thresholds, score: Function = fall_of
) -> list[Scored]:
    """Every cut in the order that it is tried, with its fall rounded so that ties are exact."""
    cuts = []
    for feature in range(len(rows[0])):
        for threshold in thresholds([row[feature] for row in rows]):
            no, yes = (_side(rows, labels, feature, threshold, above)[1] for above in (False, True))
            cuts.append((round(score(no, yes), 12), feature, threshold))
    return cuts


def _side(rows: Rows, labels: Labels, feature: int, threshold: float, above: bool) -> tuple[Rows, Labels]:
    here = [i for i, row in enumerate(rows) if (row[feature] > threshold) == above]
    return [rows[i] for i in here], [labels[i] for i in here]


def _picking(
    key: Callable[[Scored], Any] = lambda cut: cut[0],
    among: Callable[[list[Scored]], list[Scored]] = list,
    report: Callable[[Scored], Any] = lambda cut: cut[1:],
    **scoring: Function,
) -> Function:
    """A best_cut with one part changed. With none changed, it is right."""

    def pick(rows: Rows, labels: Labels) -> Any:
        cuts = among(scored_cuts(rows, labels, **scoring))
        return report(max(cuts, key=key)) if cuts else None

    return pick


def _right_by_majority(no: Labels, yes: Labels) -> int:
    return sum(max(map(side.count, side)) for side in (no, yes))


def _reading_rows_as_features(rows: Rows, labels: Labels) -> Any:
    cuts = []
    for feature in range(len(rows[0])):
        for threshold in candidate_thresholds(rows[feature]):
            no, yes = (_side(rows, labels, feature, threshold, above)[1] for above in (False, True))
            cuts.append((round(fall_of(no, yes), 12), feature, threshold))
    return max(cuts, key=lambda cut: cut[0])[1:] if cuts else None


BEST_CUT_SLIPS: dict[str, Function] = {
    "Your code gives a tie to the last of the best cuts, and it should go to the first. Replace the best "
    "only for a larger fall: `>`, not `>=`. (`max` on tuples also picks the last.)": _picking(
        key=lambda cut: cut
    ),
    "`rows[feature]` is one dot. A feature's values are `[row[feature] for row in rows]`.": (
        _reading_rows_as_features
    ),
    "A cut with a fall of 0 is never chosen, but XOR needs one. Start the best fall below 0, at -1.": (
        _picking(among=lambda cuts: [cut for cut in cuts if cut[0] > 0])
    ),
    "That is the cut with the smallest fall. The best cut has the largest fall, which leaves the least "
    "impurity.": _picking(key=lambda cut: -cut[0]),
    "Only feature 0 is tried. Loop over every feature, and `return` only after both loops.": (
        _picking(among=lambda cuts: [cut for cut in cuts if cut[1] == 0])
    ),
    "Your code assumes two features. A row can have any number: `len(rows[0])`.": (
        lambda rows, labels: best_cut([[row[0], row[1]] for row in rows], labels)
    ),
    "`len(rows)` is the number of dots. The number of features is `len(rows[0])`.": (
        lambda rows, labels: best_cut([[row[i] for i in range(len(rows))] for row in rows], labels)
    ),
    "Only the last feature counts. Set up the best fall once, above both loops.": (
        _picking(key=lambda cut: (cut[1], cut[0]))
    ),
    "The first cut is always returned. Is the `return` inside a loop? Or is one side always empty, so that "
    "every fall is 0? A `zip` can be looped over only once: make a new one for each side.": _picking(
        among=lambda cuts: cuts[:1]
    ),
    "The last cut always wins. When you keep a cut, keep its fall too, as the one to beat.": (
        _picking(among=lambda cuts: cuts[-1:])
    ),
    "The threshold is one of the data values. Take the thresholds from `candidate_thresholds`.": (
        _picking(thresholds=lambda values: sorted(set(values))[:-1])
    ),
    "Cuts are scored by their mistakes, which misses a cut that only makes a side purer. Use `fall_of`.": (
        _picking(score=_right_by_majority)
    ),
    "The sides' impurities are not weighted by size. Score each cut with `fall_of`.": (
        _picking(score=lambda no, yes: -gini_of(no) - gini_of(yes))
    ),
    "The pair is the wrong way round. Return `(feature, threshold)`.": _picking(
        report=lambda cut: cut[:0:-1]
    ),
    "That is the best fall. Return the cut that has it: `(feature, threshold)`.": (
        _picking(report=lambda cut: cut[0])
    ),
    "Return just `(feature, threshold)`, without the fall.": _picking(report=lambda cut: (*cut[1:], cut[0])),
    "Return just `(feature, threshold)`, with no fall before them.": _picking(report=lambda cut: cut),
    "Features are numbered from 0 here, as places in a row are.": (
        _picking(report=lambda cut: (cut[1] + 1, cut[2]))
    ),
    "With no cut to make, return a single `None`, not a pair.": (
        lambda rows, labels: best_cut(rows, labels) or (None, None)
    ),
    "Identical rows have no candidate cuts at all. Start with `None` as the best, so that it is returned.": (
        lambda rows, labels: max(scored_cuts(rows, labels), key=lambda cut: cut[0])[1:]
    ),
}


def _grow_but(mistake: str, rows: Rows, labels: Labels, max_depth: int) -> Any:
    """`grow`, with the one named mistake."""
    leaf = {"first label": labels[0], "unsorted tie": max(labels, key=labels.count)}.get(
        mistake, grow(rows, labels, 0)
    )
    if max_depth == 0 or (len(set(labels)) == 1 and mistake != "cuts pure boxes"):
        return leaf
    cut: Any = best_cut(rows, labels)
    if cut is None and mistake != "assumes a cut":
        return None if mistake == "no leaf for identical rows" else leaf
    feature, threshold = cut
    no, yes = (_side(rows, labels, feature, threshold, above) for above in (False, True))
    if mistake == "needs a fall" and fall_of(no[1], yes[1]) < 1e-12:
        return leaf
    if mistake == "swaps sides":
        no, yes = yes, no
    if mistake == "keeps every dot":
        no = yes = rows, labels
    if mistake == "keeps every row":
        no, yes = (rows, no[1]), (rows, yes[1])
    no_tree, yes_tree = (_grow_but(mistake, *side, max_depth - 1) for side in (no, yes))
    return {"feature": feature, "threshold": threshold, "no": no_tree, "yes": yes_tree}


GROW_SLIPS: dict[str, Function] = {
    "The tree goes past `max_depth`. Stop at 0, and grow each side with `max_depth - 1`.": (
        lambda rows, labels, max_depth: grow(rows, labels, 99)
    ),
    "The depth never runs out. Grow each side with `max_depth - 1`.": (
        lambda rows, labels, max_depth: grow(rows, labels, 99 if max_depth else 0)
    ),
    "The tree stops one question early. Depth counts questions, not nodes: `max_depth=1` allows one cut.": (
        lambda rows, labels, max_depth: grow(rows, labels, max(max_depth - 1, 0))
    ),
    "The tree asks one question too many. At `max_depth=0` it must already be a leaf.": (
        lambda rows, labels, max_depth: grow(rows, labels, max_depth + 1)
    ),
    "The tree stops after one cut. Call `grow` on each side, in place of making it a leaf.": (
        lambda rows, labels, max_depth: grow(rows, labels, min(max_depth, 1))
    ),
    "A pure box is cut again. When all its labels are the same, return that label.": (
        partial(_grow_but, "cuts pure boxes")
    ),
    "`best_cut` gives `None` for identical rows. Test for that before you unpack it, and make a leaf.": (
        partial(_grow_but, "assumes a cut")
    ),
    "Identical rows cannot be cut, but they still need a leaf. Return their majority label.": (
        partial(_grow_but, "no leaf for identical rows")
    ),
    "Growth stops when the best fall is 0. Make that cut anyway: on XOR, the next cuts finish the job.": (
        partial(_grow_but, "needs a fall")
    ),
    'The sides are swapped. Rows above the threshold go to `"yes"`.': partial(_grow_but, "swaps sides"),
    "Each side is grown from the whole parent. Hand `grow` only that side's rows and labels.": (
        partial(_grow_but, "keeps every dot")
    ),
    "The labels are parted, but the rows are not. Each side needs its own rows, to match its labels.": (
        partial(_grow_but, "keeps every row")
    ),
    "Leaves come back, but questions do not. After building it, return the dictionary.": (
        lambda rows, labels, max_depth: (
            leaf if isinstance(leaf := grow(rows, labels, max_depth), str) else None
        )
    ),
    "A leaf takes its first dot's label. It should take the majority.": partial(_grow_but, "first label"),
    "A tied leaf takes the label that it meets first. It should take the first in sorted order.": (
        partial(_grow_but, "unsorted tie")
    ),
}


def _predict_but(mistake: str, tree: Any, row: list[float]) -> Any:
    """`predict`, with the one named mistake."""
    while isinstance(tree, dict):
        value = row[0 if mistake == "always feature 0" else tree["feature"]]
        above = value >= tree["threshold"] if mistake == "equal is above" else value > tree["threshold"]
        tree = tree["yes" if above != (mistake == "swaps sides") else "no"]
        if mistake == "one question":
            break
    return tree


PREDICT_SLIPS: dict[str, Function] = {
    'A value equal to the threshold is not above it, so it answers "no". Use `>`, not `>=`.': (
        partial(_predict_but, "equal is above")
    ),
    'The sides are swapped. A value above the threshold goes to `"yes"`.': partial(
        _predict_but, "swaps sides"
    ),
    'Every question reads `row[0]`. Read the feature that the question names: `row[tree["feature"]]`.': (
        partial(_predict_but, "always feature 0")
    ),
    "Only one question is answered, so a branch comes back. Keep going until you reach a leaf.": (
        partial(_predict_but, "one question")
    ),
    LEAF_FIRST: lambda tree, row: predict({**tree}, row),
    "The answer from further down is thrown away. Write `return predict(...)`, not just `predict(...)`.": (
        lambda tree, row: None if isinstance(tree, dict) else tree
    ),
}
