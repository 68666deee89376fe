"""Code exercises for "Pruning"."""

from treelib.course.authoring import Draw, Exercise

Numbers = list[float]


def link_strength(as_leaf: float, leaves: Numbers) -> float:
    return (as_leaf - sum(leaves)) / (len(leaves) - 1)


def one_se_choice(leaves: list[int], errors: Numbers, standard_errors: Numbers) -> int:
    best = errors.index(min(errors))
    limit = errors[best] + standard_errors[best]
    return min(leaves[i] for i in range(len(leaves)) if errors[i] <= limit)


def _limit(errors: Numbers, standard_errors: Numbers) -> float:
    return min(errors) + standard_errors[errors.index(min(errors))]


def _within(leaves: list[int], errors: Numbers, standard_errors: Numbers) -> list[int]:
    return [n for n, error in zip(leaves, errors, strict=True) if error <= _limit(errors, standard_errors)]


def _subtree(draw: Draw) -> tuple[float, Numbers]:
    hundredths = draw.some(lambda: draw.whole(0, 9), 2, 7)
    return (sum(hundredths) + draw.whole(0, 30)) / 100, [part / 100 for part in hundredths]


def _scored_trees(draw: Draw) -> tuple[list[int], Numbers, Numbers] | None:
    """Errors in whole numbers or in 64ths, so that rounding never moves a tree across the limit."""
    unit = draw.pick([1, 1 / 64])
    trees = dict(draw.some(lambda: (draw.whole(1, 20), (draw.whole(8, 16), draw.whole(1, 5))), 1, 7))
    errors, standard_errors = ([unit * tree[part] for tree in trees.values()] for part in (0, 1))
    return (list(trees), errors, standard_errors) if errors.count(min(errors)) == 1 else None


EXERCISES = {
    "link_strength": Exercise(
        link_strength,
        returns="one number",
        hint="Snipping the subtree raises R by `as_leaf - sum(leaves)`. Those leaves go, but one new leaf "
        "appears.",
        cases=[
            (0.3, [0.1, 0.05]),
            (0.5, [0.0, 0.0]),
            (0.16, [0.0, 0.0, 0.0]),
            (0.4, [0.1, 0.0, 0.2]),
            (0.45, [0.02, 0.08, 0.05]),
            (0.48, [0.05, 0.1, 0.0, 0.03]),
            (90, [10, 20, 5, 15, 8]),
        ],
        generate=_subtree,
        working=lambda as_leaf, leaves: (
            f"R rises from {sum(leaves):g} to {as_leaf:g}. Leaves saved: {len(leaves) - 1}."
        ),
        slips={
            "That divides by all of the subtree's leaves. The snipped node becomes a leaf, so one fewer is "
            "saved.": lambda as_leaf, leaves: (as_leaf - sum(leaves)) / len(leaves),
            "That is the whole rise in R. Divide it by the number of leaves saved.": (
                lambda as_leaf, leaves: as_leaf - sum(leaves)
            ),
            "The leaves' R is left out. Take their total from `as_leaf` first.": (
                lambda as_leaf, leaves: as_leaf / (len(leaves) - 1)
            ),
            "The leaves are averaged. Each is already weighted by its share of the examples, so add them.": (
                lambda as_leaf, leaves: (as_leaf - sum(leaves) / len(leaves)) / (len(leaves) - 1)
            ),
            "The 1 is subtracted after the division. Python divides first, unless there are brackets round "
            "`len(leaves) - 1`.": (lambda as_leaf, leaves: (as_leaf - sum(leaves)) / len(leaves) - 1),
            "Only the leaves' R is divided. Python divides first, unless there are brackets round `as_leaf "
            "- sum(leaves)`.": (lambda as_leaf, leaves: as_leaf - sum(leaves) / (len(leaves) - 1)),
        },
    ),
    "one_se_choice": Exercise(
        one_se_choice,
        returns="one of the numbers of leaves",
        hint="Find the place of the lowest error, and add the standard error in that same place. Of the "
        "trees at or below that limit, take the fewest leaves.",
        cases=[
            ([5, 2], [10, 11], [2, 2]),
            ([5, 2], [10, 12], [2, 2]),
            ([5, 2], [10, 15], [2, 6]),
            ([3, 7], [12, 10], [1, 3]),
            ([9, 4, 2], [12, 10, 11], [3, 3, 3]),
            ([9, 4, 2], [10, 14, 30], [4, 1, 5]),
            ([8, 6, 3], [20, 16, 19], [4, 2, 4]),
            ([2, 4, 6], [0.3, 0.21, 0.2], [0.04, 0.03, 0.03]),
            ([15, 5, 4, 3, 2], [19, 15, 14, 16, 30], [3, 3, 2.5, 3, 4]),
        ],
        generate=_scored_trees,
        working=lambda leaves, errors, standard_errors: (
            f"The lowest error plus its standard error is {_limit(errors, standard_errors):g}. The trees at "
            f"or below that have these numbers of leaves: {_within(leaves, errors, standard_errors)}."
        ),
        slips={
            "That is the tree with the lowest error. The rule takes the smallest tree within one standard "
            "error of it.": (lambda leaves, errors, _: leaves[errors.index(min(errors))]),
            "That is the largest tree within the limit. The rule takes the smallest.": (
                lambda *lists: max(_within(*lists))
            ),
            "That is the last tree listed within the limit. They may come in any order, so compare their "
            "leaves.": lambda *lists: _within(*lists)[-1],
            "That is the first tree listed within the limit. They may come in any order, so compare their "
            "leaves.": lambda *lists: _within(*lists)[0],
            "Each tree is allowed its own standard error. There is one limit, set by the best tree's.": (
                lambda leaves, errors, spreads: min(
                    n for n, e, s in zip(leaves, errors, spreads, strict=True) if e <= min(errors) + s
                )
            ),
            "A tree exactly on the limit is left out. It should count as within it.": (
                lambda leaves, errors, spreads: min(
                    n for n, e in zip(leaves, errors, strict=True) if e < _limit(errors, spreads)
                )
            ),
            "That is the smallest tree of all. Leave out those whose error is above the limit.": (
                lambda leaves, *_: min(leaves)
            ),
            "That is the limit. Return the leaves of the smallest tree within it.": (
                lambda _, errors, spreads: _limit(errors, spreads)
            ),
        },
    ),
}
