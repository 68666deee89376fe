"""Code exercises for "Choosing a cut"."""

from itertools import pairwise

from treelib.course.authoring import Draw, Exercise
from treelib.course.chapters._shared.boxes import BOXES, shares_of, some_counts


def error_rate(counts: list[int]) -> float:
    wrong = sum(counts) - max(counts)  # every dot outside the majority
    return wrong / sum(counts)


def chance_wrong(shares: list[float]) -> float:
    return sum(p * (1 - p) for p in shares)


def _shares(draw: Draw) -> tuple[list[float]]:
    ends = sorted([0, *draw.some(lambda: draw.whole(0, 20), 0, 5), 20])
    return ([(high - low) / 20 for low, high in pairwise(ends)],)


EXERCISES = {
    "error_rate": Exercise(
        error_rate,
        returns="one number, from 0 to 1",
        hint="The leaf predicts its largest class, so it is right about `max(counts)` dots and wrong about "
        "all the others. What share of the box is that?",
        cases=[(counts,) for counts in BOXES],
        generate=lambda draw: (some_counts(draw),),
        working=lambda counts: (
            f"The box holds {sum(counts)} dots and its largest class has {max(counts)}, so the leaf is "
            f"wrong about {sum(counts) - max(counts)} in {sum(counts)}."
        ),
        slips={
            "That is the Gini impurity, the error rate of guessing at random. A leaf does not guess: it "
            "always predicts its majority.": lambda counts: chance_wrong(shares_of(counts)),
            "That is the share the leaf gets right. The error rate is the rest.": (
                lambda counts: max(counts) / sum(counts)
            ),
            "That is the number of mistakes. Divide it by the number of dots to make it a rate.": (
                lambda counts: sum(counts) - max(counts)
            ),
            "Only the smallest class is counted as wrong. With three or more classes, every dot outside "
            "the largest class is a mistake.": lambda counts: min(counts) / sum(counts),
            "Only the first two classes are counted. `counts` can be longer.": (
                lambda counts: error_rate(counts[:2])
            ),
            "The first class is taken for the majority. Find the largest count, wherever it is.": (
                lambda counts: 1 - counts[0] / sum(counts)
            ),
            "The mistakes are divided by the majority's count. Divide by all the dots in the box.": (
                lambda counts: (sum(counts) - max(counts)) / max(counts)
            ),
            "The largest count is divided by the number of classes. Divide by the dots, `sum(counts)`.": (
                lambda counts: 1 - max(counts) / len(counts)
            ),
            "The mistakes are divided by the number of classes. Divide by the dots, `sum(counts)`.": (
                lambda counts: (sum(counts) - max(counts)) / len(counts)
            ),
        },
    ),
    "chance_wrong": Exercise(
        chance_wrong,
        returns="one number, added up over all the classes",
        hint="A dot is of some class with chance `p`, and your guess then misses it with chance `1 - p`. "
        "Multiply the two, and add up over the classes.",
        cases=[
            (shares,)
            for shares in [[0.5, 0.5], [0.75, 0.25], [1.0, 0.0], [0.6, 0.4], [0.1, 0.9], [0.125, 0.875]]
            + [[0.5, 0.25, 0.25], [0.2, 0.3, 0.5], [0.4, 0.0, 0.6], [0.25] * 4, [0.0625, 0.1875, 0.25, 0.5]]
        ],
        generate=_shares,
        working=lambda shares: (
            " + ".join(f"{p:g} × {1 - p:g}" for p in shares) + f" = {chance_wrong(shares):g}"
        ),
        slips={
            "That is the chance that the guess is right. The chance that it is wrong is 1 minus that.": (
                lambda shares: sum(p * p for p in shares)
            ),
            "That is the error rate of always naming the majority. Here the guess is random, in the box's "
            "own proportions.": lambda shares: 1 - max(shares),
            "Only the first class is counted.": (lambda shares: chance_wrong(shares[:1])),
            "Only the last class is counted. Every class must add to the total.": (
                lambda shares: chance_wrong(shares[-1:])
            ),
            "That is twice the product of the first two shares, which is right for two classes only. Add "
            "`p * (1 - p)` for every share.": (lambda shares: 2 * shares[0] * shares[1]),
            "That is twice the first class's term, which is right for two classes only. Go through all the "
            "shares.": (lambda shares: 2 * chance_wrong(shares[:1])),
            "The terms are averaged. Add them up: the shares already weight them.": (
                lambda shares: chance_wrong(shares) / len(shares)
            ),
            "Each `1 - p` must be multiplied by `p`, the chance of meeting that class.": (
                lambda shares: sum(1 - p for p in shares)
            ),
        },
    ),
}
