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
            no, yes = (side_of(rows, labels, feature, threshold, above)[1] for above in (False, True))
            cuts.append((round(score(no, yes), 12), feature, threshold))
    return cuts


def side_of(rows: Rows, labels: Labels, feature: int, threshold: float, above: bool) -> tuple[Rows, Labels]:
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
            no, yes = (side_of(rows, labels, feature, threshold, above)[1] for above in (False, True))
            cuts.append((round(fall_of(no, yes), 12), feature, threshold))
    return max(cuts, key=lambda cut: cut[0])[1:] if cuts else None


BEST_CUT_SLIPS: dict[str, Function] = {
    "Your code gives a tie to the last of the best cuts, and it should go to the first. Replace the best "
    "only for a larger fall: `>`, not ``>=``. Note that ``max`` on tuples settles a tie by their later "
    "parts.": _picking(key=lambda cut: cut),
    "The thresholds come from one dot's values. A feature's values are `[row[feature] for row in rows]`.": (
        _reading_rows_as_features
    ),
    "A cut with a fall of 0 is never chosen, but XOR needs one. The fall to beat must start below 0.": (
        _picking(among=lambda cuts: [cut for cut in cuts if cut[0] > 0])
    ),
    "That is the cut with the smallest fall. The best cut has the largest fall, which leaves the least "
    "impurity.": _picking(key=lambda cut: -cut[0]),
    "Only feature 0 is ever chosen. Every feature must be tried before the best is returned.": (
        _picking(among=lambda cuts: [cut for cut in cuts if cut[1] == 0])
    ),
    "Just the first two features are read, whether the rows have more or fewer. A row can have any number: "
    "`len(rows[0])`.": (lambda rows, labels: best_cut([[row[0], row[1]] for row in rows], labels)),
    "It reads as many features as there are dots. Note that ``len(rows)`` is the number of dots. The "
    "number of features is `len(rows[0])`.": (
        lambda rows, labels: best_cut([[row[i] for i in range(len(rows))] for row in rows], labels)
    ),
    "The last feature that has a cut always wins. Its cuts must be compared with those of the earlier "
    "features.": (_picking(key=lambda cut: (cut[1], cut[0]))),
    "The first cut is always returned, whatever the falls of the others.": _picking(
        among=lambda cuts: cuts[:1]
    ),
    "The last cut always wins, whatever the falls of the others. Each must beat the best fall so far.": (
        _picking(among=lambda cuts: cuts[-1:])
    ),
    "The threshold is one of the data values. It should be a midpoint, as `candidate_thresholds` gives.": (
        _picking(thresholds=lambda values: sorted(set(values))[:-1])
    ),
    "That is the cut with the fewest mistakes, which misses a cut that only makes a side purer. Choose by "
    "`fall_of`.": (_picking(score=_right_by_majority)),
    "That is the best cut if the sides' impurities are not weighted by size. Choose by `fall_of`, which "
    "weights them.": (_picking(score=lambda no, yes: -gini_of(no) - gini_of(yes))),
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
    "It breaks just when the rows are identical, so that there are no candidate cuts. Then it should "
    "return `None`.": (lambda rows, labels: max(scored_cuts(rows, labels), key=lambda cut: cut[0])[1:]),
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
    no, yes = (side_of(rows, labels, feature, threshold, above) for above in (False, True))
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
    "The tree goes past `max_depth`, even when that is 0. With no depth left, it must make a leaf.": (
        lambda rows, labels, max_depth: grow(rows, labels, 99)
    ),
    "The depth never runs out, unless it starts at 0. Each side has one question fewer to spend.": (
        lambda rows, labels, max_depth: grow(rows, labels, 99 if max_depth else 0)
    ),
    "The tree stops one question early. Depth counts questions, not nodes: `max_depth=1` allows one cut.": (
        lambda rows, labels, max_depth: grow(rows, labels, max(max_depth - 1, 0))
    ),
    "The tree asks one question too many. At `max_depth=0` it must already be a leaf.": (
        lambda rows, labels, max_depth: grow(rows, labels, max_depth + 1)
    ),
    "The tree stops after one cut. Each side should be grown in its turn, with the depth that is left.": (
        lambda rows, labels, max_depth: grow(rows, labels, min(max_depth, 1))
    ),
    "A pure box is cut again. When all its labels are the same, return that label.": (
        partial(_grow_but, "cuts pure boxes")
    ),
    "It breaks just when it meets identical rows, for which `best_cut` gives `None`. They need a leaf.": (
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
    "Leaves come back, but questions do not. For a question, return the dictionary.": (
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
    'A value equal to the threshold is not above it, so it answers "no". Use `>`, not ``>=``.': (
        partial(_predict_but, "equal is above")
    ),
    'The sides are swapped. A value above the threshold goes to `"yes"`.': partial(
        _predict_but, "swaps sides"
    ),
    'Every question reads `row[0]`. Read the feature that the question names: `row[tree["feature"]]`.': (
        partial(_predict_but, "always feature 0")
    ),
    "Only one question is answered, so a subtree comes back. Keep going until you reach a leaf.": (
        partial(_predict_but, "one question")
    ),
    LEAF_FIRST: lambda tree, row: predict({**tree}, row),
    "A lone leaf's label comes back, but any tree with a question gives `None`. The label found further "
    "down must be returned too.": (lambda tree, row: None if isinstance(tree, dict) else tree),
}
