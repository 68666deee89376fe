"""Each entry of EXERCISES is an exercise: "most_leaves" is checked by check("NUMBER.most_leaves", ...)."""

from treelib.course.authoring import Exercise


def most_leaves(depth: int) -> int:
    return 2**depth


def count_nodes(leaves: int) -> int:
    return 2 * leaves - 1


EXERCISES = {
    "most_leaves": Exercise(
        most_leaves,
        returns="a whole number",
        hint="Each level can double the leaves.",
        cases=[(depth,) for depth in range(6)],
        generate=lambda draw: (draw.whole(0, 20),),
        slips={"A level doubles the leaves. It does not add two.": lambda depth: 2 * depth},
    ),
    "count_nodes": Exercise(
        count_nodes,
        returns="a whole number",
        hint="A tree has one question fewer than it has leaves.",
        cases=[(leaves,) for leaves in range(1, 7)],
        generate=lambda draw: (draw.whole(1, 500),),
        slips={"That counts only the questions. Add the leaves.": lambda leaves: leaves - 1},
    ),
}
