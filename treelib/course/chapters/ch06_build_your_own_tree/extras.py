"""The two exercises after the lab, which walk a tree of nested dictionaries."""

from typing import Any

from treelib.course.authoring import Exercise


def count_leaves(tree: Any) -> int:
    if not isinstance(tree, dict):
        return 1
    return count_leaves(tree["no"]) + count_leaves(tree["yes"])


def depth_of(tree: Any) -> int:
    if not isinstance(tree, dict):
        return 0
    return 1 + max(depth_of(tree["no"]), depth_of(tree["yes"]))


def asks(feature: int, threshold: float, no: Any, yes: Any) -> dict[str, Any]:
    return {"feature": feature, "threshold": threshold, "no": no, "yes": yes}


def _along(side: str, tree: Any) -> int:
    return 1 + _along(side, tree[side]) if isinstance(tree, dict) else 0


STUMP = asks(0, 2, "A", "B")
TREES = [
    ("A",),
    (STUMP,),
    (asks(0, 2, "A", "A"),),
    (asks(1, 4, "A", STUMP),),
    (asks(1, 4, STUMP, "C"),),
    (asks(1, 4, STUMP, asks(0, 5, "B", "A")),),
    (asks(1, 4, asks(1, 1, "B", STUMP), "A"),),
    (asks(1, 4, asks(0, 5, "B", "A"), asks(1, 8, STUMP, "C")),),
]
LEAF_FIRST = "A tree can be a single leaf. Test `isinstance(tree, dict)` before you look inside it."

COUNT_LEAVES = Exercise(
    count_leaves,
    returns="one whole number",
    hint="A leaf counts as 1. A question has all the leaves of both its branches.",
    cases=TREES,
    slips={
        "The questions are counted too. A question adds nothing of its own to the two branches' counts.": (
            lambda tree: 2 * count_leaves(tree) - 1
        ),
        "That is the number of questions. Count 1 for a leaf, and nothing for a question.": (
            lambda tree: count_leaves(tree) - 1
        ),
        "That holds only when every leaf is at the same depth. Count each branch separately.": (
            lambda tree: 2 ** depth_of(tree)
        ),
        "The answer is always 0. A leaf must count as 1, or there is nothing to add up.": lambda tree: 0,
        LEAF_FIRST: lambda tree: count_leaves({**tree}),
    },
)

DEPTH = Exercise(
    depth_of,
    returns="one whole number",
    hint="A leaf has depth 0. A question is 1 deeper than the deeper of its two branches.",
    cases=TREES,
    slips={
        "That counts the nodes on the path. Depth counts only the questions, so a leaf has depth 0.": (
            lambda tree: depth_of(tree) + 1
        ),
        "The two branches' depths are added. A row goes down only one, so take the larger.": (
            lambda tree: count_leaves(tree) - 1
        ),
        "The answer is always 0. Add 1 for the question itself.": lambda tree: 0,
        "Only the no branches are followed. Measure both, and take the larger.": lambda tree: _along(
            "no", tree
        ),
        "Only the yes branches are followed. Measure both, and take the larger.": lambda tree: _along(
            "yes", tree
        ),
        LEAF_FIRST: lambda tree: depth_of({**tree}),
    },
)
