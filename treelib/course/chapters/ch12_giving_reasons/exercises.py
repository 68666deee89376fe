"""Code exercises for "Giving reasons"."""

from collections.abc import Callable

from treelib.course.authoring import Draw, Exercise

Steps = list[tuple[float, str]]
Range = tuple[float | None, float | None]


def to_range(steps: Steps) -> Range:
    floors = [threshold for threshold, answer in steps if answer == "yes"]
    ceilings = [threshold for threshold, answer in steps if answer == "no"]
    return max(floors, default=None), min(ceilings, default=None)


def weighted_vote(counts: list[int], weights: list[float]) -> int:
    totals = [counts[i] * weights[i] for i in range(len(counts))]
    return totals.index(max(totals))


def _picking(floor: Callable[..., float], ceiling: Callable[..., float]) -> Callable[[Steps], Range]:
    def pick(steps: Steps) -> Range:
        yes, no = ([threshold for threshold, answer in steps if answer == side] for side in ("yes", "no"))
        return floor(yes) if yes else None, ceiling(no) if no else None

    return pick


def _instead_of_none(floor: float | None, ceiling: float | None) -> Callable[[Steps], Range]:
    def fill(steps: Steps) -> Range:
        low, high = to_range(steps)
        return floor if low is None else low, ceiling if high is None else high

    return fill


def _totals(counts: list[int], weights: list[float]) -> list[float]:
    return [count * weight for count, weight in zip(counts, weights, strict=True)]


def _path(draw: Draw) -> tuple[Steps]:
    """A path that a tree could have: it never asks what it knows, so each answer is tighter than the last."""
    value = draw.pick([1, -1, 5, -5, 20])
    steps: Steps = []
    for threshold in draw.some(lambda: draw.pick([0.0, 2.0, 4.0, -2.0, -4.0, 0.5, 6.5, -8.0, 150.0]), 1, 8):
        step = threshold, "yes" if value > threshold else "no"
        if to_range([*steps, step]) != to_range(steps):
            steps.append(step)
    return (steps,)


def _leaf(draw: Draw) -> tuple[list[int], list[float]] | None:
    """Totals tie only if the shares are exact in floating point, in case a function works with those."""
    classes = draw.some(lambda: (draw.whole(0, 6), draw.pick([1, 2, 3, 0.5, 0.25, 1.5, 10])), 2, 5)
    counts, weights = [count for count, _ in classes], [weight for _, weight in classes]
    totals = _totals(counts, weights)
    return (counts, weights) if totals.count(max(totals)) == 1 or sum(counts) in (2, 4, 8, 16) else None


EXERCISES = {
    "to_range": Exercise(
        to_range,
        returns="a pair, `(above, at_most)`, with `None` where there is no limit",
        hint="Each yes is a floor and each no is a ceiling. Keep the highest floor and the lowest ceiling.",
        generate=_path,
        cases=[
            ([(4.5, "yes")],),
            ([(4.5, "no")],),
            ([(2.5, "yes"), (6.5, "no")],),
            ([(6.5, "no"), (2.5, "yes")],),
            ([(2.5, "yes"), (5.5, "yes")],),
            ([(9.5, "no"), (7.5, "no")],),
            ([(-3.5, "yes"), (0.0, "no")],),
            ([(25.5, "yes"), (60.5, "no"), (40.5, "yes")],),
            ([(8.5, "no"), (0.0, "yes"), (5.5, "no"), (2.5, "yes")],),
        ],
        slips={
            "The two limits are swapped. A yes means the value is above the threshold, so it sets the "
            "first of the pair.": lambda steps: to_range(steps)[::-1],
            "That keeps the loosest limits. The value passed every question, so keep the highest floor "
            "and the lowest ceiling.": _picking(min, max),
            "That keeps the highest ceiling. The value is at most every one, so keep the lowest.": (
                _picking(max, max)
            ),
            "That keeps the lowest floor. The value is above every one, so keep the highest.": (
                _picking(min, min)
            ),
            "Only the first step is used.": lambda steps: to_range(steps[:1]),
            "Only the last step is used. The limits from the earlier steps must be kept.": (
                lambda steps: to_range(steps[-1:])
            ),
            "Every answer counts as yes. Note that ``if answer:`` is true for any word, so test `answer == "
            '"yes"`.': (lambda steps: (max(threshold for threshold, _ in steps), None)),
            "Where there is no limit, return `None` rather than an infinity.": (
                _instead_of_none(-float("inf"), float("inf"))
            ),
            "With no yes there is no floor, not a floor of 0: a value may be negative. Return `None`.": (
                _instead_of_none(0, None)
            ),
        },
    ),
    "weighted_vote": Exercise(
        weighted_vote,
        returns="a place in the list: 0 for the first class, 1 for the second, and so on",
        hint="Multiply each count by its weight. Then find the place of the largest total with `.index`.",
        cases=[
            ([1, 3], [1, 1]),
            ([1, 3], [5, 1]),
            ([1, 9], [5, 1]),
            ([3, 1], [1, 5]),
            ([9, 1], [1, 5]),
            ([1, 3], [3, 1]),
            ([6, 2], [1, 3]),
            ([10, 30], [5, 1]),
            ([20, 5], [1, 6]),
            ([6, 3, 2], [1, 1, 4]),
            ([8, 4, 1], [1, 3, 5]),
            ([2, 1, 9], [2, 3, 1]),
        ],
        generate=_leaf,
        working=lambda counts, weights: f"Count times weight gives the totals {_totals(counts, weights)}.",
        slips={
            "The weights are ignored. Multiply each count by its weight before comparing.": (
                lambda counts, weights: counts.index(max(counts))
            ),
            "That is the class with the largest weight, however few rows it has. Use the counts too.": (
                lambda counts, weights: weights.index(max(weights))
            ),
            "The weights are added to the counts. Each row counts `weight` times, so multiply.": (
                lambda counts, weights: weighted_vote(
                    list(map(sum, zip(counts, weights, strict=True))), [1] * len(counts)
                )
            ),
            "That is the largest total. Return its place in the list.": (
                lambda counts, weights: max(_totals(counts, weights))
            ),
            "That is the class with the smallest total. The heaviest class wins the vote.": (
                lambda counts, weights: weighted_vote(counts, [-weight for weight in weights])
            ),
            "A tie goes to the last class. It should go to the first. Compare with `>`, not ``>=``.": (
                lambda counts, weights: len(counts) - 1 - weighted_vote(counts[::-1], weights[::-1])
            ),
            "Only two classes are compared. There may be more.": (
                lambda counts, weights: weighted_vote(counts[:2], weights[:2])
            ),
        },
    ),
}
