"""Code exercises for "Trees for numbers"."""

import statistics
from collections.abc import Callable
from itertools import accumulate

from treelib.course.authoring import Draw, Exercise

Numbers = list[float]


def sse(labels: Numbers) -> float:
    mean = sum(labels) / len(labels)
    return sum((label - mean) ** 2 for label in labels)


def best_threshold(xs: Numbers, labels: Numbers) -> float:
    scores = [sse(labels[:i]) + sse(labels[i:]) for i in range(1, len(xs))]
    i = scores.index(min(scores)) + 1
    return (xs[i - 1] + xs[i]) / 2


def _residuals(labels: Numbers) -> Numbers:
    return [label - statistics.fmean(labels) for label in labels]


def _best_place(labels: Numbers, score: Callable[[Numbers], float] = sse, skip_last: bool = False) -> int:
    """How many examples the best split sends to the no side, when each side is scored this way."""
    places = range(1, max(2, len(labels) - skip_last))
    return min(places, key=lambda i: score(labels[:i]) + score(labels[i:]))


def _scoring(score: Callable[[Numbers], float], skip_last: bool = False) -> Callable[..., float]:
    return lambda xs, labels: statistics.fmean(xs[_best_place(labels, score, skip_last) - 1 :][:2])


def _label(draw: Draw) -> float:
    return draw.pick([0, 1, 2, 3, 5, 8, -1, -4, 0.5, 2.25, 13, 40, 900])


def _examples(draw: Draw) -> tuple[Numbers, Numbers] | None:
    """Examples in order of x, whose best split has no rival near enough for rounding to matter."""
    start = draw.pick([0, -6])
    examples = draw.some(lambda: (draw.pick([1, 2, 0.5, 5]), _label(draw)), 2, 8)
    xs = [start + x for x in accumulate(step for step, _ in examples)]
    labels = [label for _, label in examples]
    scores = [sse(labels[:i]) + sse(labels[i:]) for i in range(1, len(xs))]
    return (xs, labels) if sum(score < min(scores) + 1e-3 for score in scores) == 1 else None


SSE = Exercise(
    sse,
    returns="one number, 0 or more",
    hint="Find the mean first. Then add up `(label - mean) ** 2` over the labels.",
    cases=[([5],), ([2, 8],), ([3, 4],), ([4, 4, 4],), ([1, 2, 9],), ([-3, 0, 6],), ([10, 14, 24, 29],)],
    generate=lambda draw: (draw.some(lambda: _label(draw), 1, 9),),
    working=lambda labels: (
        f"The mean is {statistics.fmean(labels):g}, so the squares to add up are: "
        f"{', '.join(f'{residual**2:g}' for residual in _residuals(labels))}."
    ),
    slips={
        "That is the mean squared error. SSE is the sum of the squares, not their mean.": (
            lambda labels: sse(labels) / len(labels)
        ),
        "The answer is always 0. Residuals cancel out unless each is squared before they are added up.": (
            lambda labels: sum(_residuals(labels))
        ),
        "That adds up the residuals' sizes. Square each one instead.": (
            lambda labels: sum(map(abs, _residuals(labels)))
        ),
        "The labels themselves are squared. Take the mean from each one first.": (
            lambda labels: sum(label**2 for label in labels)
        ),
        "That is the square root of the SSE. Leave the sum as it is.": lambda labels: sse(labels) ** 0.5,
        "Only the last residual counts. Every one must add its square to the total.": (
            lambda labels: _residuals(labels)[-1] ** 2
        ),
        "Only the first residual counts.": (lambda labels: _residuals(labels)[0] ** 2),
        "The mean is rounded down. Divide with `/`, not ``//``.": (
            lambda labels: sum((label - sum(labels) // len(labels)) ** 2 for label in labels)
        ),
        "The residuals are measured from the median. A leaf predicts the mean.": (
            lambda labels: sum((label - statistics.median(labels)) ** 2 for label in labels)
        ),
    },
)

EXERCISES = {
    "sse": SSE,
    "best_threshold": Exercise(
        best_threshold,
        returns="one threshold",
        hint="For each `i` in `range(1, len(xs))`, the sides are `labels[:i]` and `labels[i:]`, and the "
        "threshold is halfway between `xs[i - 1]` and `xs[i]`.",
        builds_on=[SSE],
        generate=_examples,
        cases=[
            ([2, 6], [1, 9]),
            ([1, 2, 5], [0, 1, 9]),
            ([1, 4, 5], [9, 1, 0]),
            ([1, 2, 3, 4], [0, 2, 0, 1]),
            ([0, 2, 3, 7], [1, 2, 8, 9]),
            ([1, 2, 4, 6], [0, 0, 2, 4]),
            ([1, 3, 5, 9], [0, 2, 4, 8]),
            ([1, 2, 3, 4, 5], [0, 1, 5, 6, 12]),
            ([1, 2, 3, 4, 5], [3, 0, 1, 8, 4]),
            ([1, 2, 4, 8, 9, 11], [2, 0, 1, 9, 3, 6]),
            ([1, 2, 3, 4, 5, 6], [10, 14, 24, 28, 26, 30]),
        ],
        working=lambda xs, labels: (
            "The SSE after each split, from left to right: "
            f"{', '.join(f'{sse(labels[:i]) + sse(labels[i:]):.4g}' for i in range(1, len(xs)))}."
        ),
        slips={
            "Each side's SSE is weighted by its size. An SSE is a sum, so it has counted the size already: "
            "just add the two.": _scoring(lambda side: len(side) * sse(side)),
            "The sides' mean squared errors are added with no weights, so one example counts as much as "
            "many. "
            "Add their SSEs.": _scoring(lambda side: sse(side) / len(side)),
            "That split has the highest SSE. Lower is better.": _scoring(lambda side: -sse(side)),
            "The last threshold is never chosen, unless it is the only one. `range(1, len(xs))` reaches "
            "it.": _scoring(sse, skip_last=True),
            "The last threshold is never chosen, which leaves two examples with no split. `range(1, "
            "len(xs))` reaches it.": (
                lambda xs, labels: _scoring(sse, skip_last=True)(xs, labels) if len(xs) > 2 else min([])
            ),
            "That is a data value. The threshold is halfway between it and the next.": (
                lambda xs, labels: xs[_best_place(labels) - 1]
            ),
            "That is a data value. The threshold is halfway between it and the one before.": (
                lambda xs, labels: xs[_best_place(labels)]
            ),
            "That is the lowest SSE. Return the threshold that has it.": (
                lambda xs, labels: sse(labels[: _best_place(labels)]) + sse(labels[_best_place(labels) :])
            ),
            "That is a place in the list. Use it to look up the two neighbours in `xs`.": (
                lambda xs, labels: _best_place(labels)
            ),
            "The SSE is taken of `xs`. It is the labels that a leaf predicts.": (
                lambda xs, labels: best_threshold(xs, xs)
            ),
            "That is halfway between two labels. A threshold lies between two of the `xs`.": (
                lambda xs, labels: best_threshold(labels, labels)
            ),
        },
    ),
}
