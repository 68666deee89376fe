"""The ways to get the fall of a cut wrong, which are the same for Gini and for entropy."""

from treelib.course.authoring import Function


def weighting_slips(impurity: Function, size: Function, join: Function, measure: str) -> dict[str, Function]:
    """`impurity` and `size` each take one side of a cut, and `join` makes the parent from both."""

    def fall_with(weights: Function) -> Function:
        def fall(no: object, yes: object) -> float:
            no_weight, yes_weight = weights(size(no), size(yes))
            return impurity(join(no, yes)) - no_weight * impurity(no) - yes_weight * impurity(yes)

        return fall

    right = fall_with(lambda no, yes: (no / (no + yes), yes / (no + yes)))
    by_share = "Weight each side by its share of the dots."
    if size is sum:
        by_share += " To count them, use `sum(counts)`. Of a list of counts, ``len`` counts classes."
    return {
        f"The two sides are averaged as equals, whatever their sizes. {by_share}": (
            fall_with(lambda no, yes: (0.5, 0.5))
        ),
        f"The two sides are added without weights. {by_share}": fall_with(lambda no, yes: (1, 1)),
        "Each side is weighted by its number of dots. Divide by the total to make that a share.": (
            fall_with(lambda no, yes: (no, yes))
        ),
        "The weights are swapped. Each side is weighted by its own share of the dots.": (
            fall_with(lambda no, yes: (yes / (no + yes), no / (no + yes)))
        ),
        "One side is added where both should be subtracted. Subtract the whole weighted sum, in brackets.": (
            fall_with(lambda no, yes: (no / (no + yes), -yes / (no + yes)))
        ),
        f"That is the weighted {measure} of the sides, which is what remains. Subtract it from the "
        f"{measure} of the parent to get the fall.": lambda no, yes: impurity(join(no, yes)) - right(no, yes),
    }
