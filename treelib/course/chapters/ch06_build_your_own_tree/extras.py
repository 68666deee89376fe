"""The two exercises after the lab, which walk a tree of nested dictionaries."""

from typing import Any

from treelib.course.authoring import Draw, Exercise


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


def some_tree(draw: Draw, depth: int = 4) -> Any:
    if depth == 0 or draw.whole(0, depth) == 0:
        return draw.pick(["A", "B", "C", "no", "faulty"])
    feature, threshold = draw.whole(0, 2), draw.pick([1, 2, 0, 1.5, -0.5])
    return asks(feature, threshold, some_tree(draw, depth - 1), some_tree(draw, depth - 1))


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
LEAF_FIRST = "It breaks just when the whole tree is a single leaf. Test `isinstance(tree, dict)` first."

COUNT_LEAVES = Exercise(
    count_leaves,
    returns="one whole number",
    hint="A leaf counts as 1. A question has all the leaves of both its sides.",
    cases=TREES,
    generate=lambda draw: (some_tree(draw),),
    slips={
        "The questions are counted too. A question adds nothing of its own to the two sides' counts.": (
            lambda tree: 2 * count_leaves(tree) - 1
        ),
        "That is the number of questions. Count 1 for a leaf, and nothing for a question.": (
            lambda tree: count_leaves(tree) - 1
        ),
        "That is 2 to the power of the depth, which is right only when every leaf is that deep. Count each "
        "side separately.": (lambda tree: 2 ** depth_of(tree)),
        LEAF_FIRST: lambda tree: count_leaves({**tree}),
    },
)

DEPTH = Exercise(
    depth_of,
    returns="one whole number",
    hint="A leaf has depth 0. A question is 1 deeper than the deeper of its two sides.",
    cases=TREES,
    generate=lambda draw: (some_tree(draw),),
    slips={
        "That is one too many, as if it counts the nodes on the path. Depth counts only the questions, so "
        "a leaf has depth 0.": (lambda tree: depth_of(tree) + 1),
        "That counts every question in the tree. A row goes down only one side of each, so take the larger "
        "of the two depths.": (lambda tree: count_leaves(tree) - 1),
        "Only the no branches are followed. Measure both, and take the larger.": lambda tree: _along(
            "no", tree
        ),
        "Only the yes branches are followed. Measure both, and take the larger.": lambda tree: _along(
            "yes", tree
        ),
        LEAF_FIRST: lambda tree: depth_of({**tree}),
    },
)
