"""Code exercises for "Judging a classifier"."""

from collections.abc import Callable

from treelib.course.authoring import Draw, Exercise

Labels = list[int]
Scores = list[float]


def precision_recall(actual: Labels, predicted: Labels) -> tuple[float, float]:
    true_positives = sum(actual[i] == 1 and predicted[i] == 1 for i in range(len(actual)))
    return true_positives / sum(predicted), true_positives / sum(actual)


def roc_area(actual: Labels, scores: Scores) -> float:
    positives = [scores[i] for i in range(len(actual)) if actual[i] == 1]
    negatives = [scores[i] for i in range(len(actual)) if actual[i] == 0]
    wins = sum(p > n for p in positives for n in negatives)
    ties = sum(p == n for p in positives for n in negatives)
    return (wins + ties / 2) / (len(positives) * len(negatives))


def _from_counts(answer: Callable[[int, int, int, int], object]) -> Callable[[Labels, Labels], object]:
    """A function of the two lists, made from one of TN, FP, FN and TP."""

    def of_lists(actual: Labels, predicted: Labels) -> object:
        pairs = list(zip(actual, predicted, strict=True))
        return answer(*(pairs.count((really, said)) for really in (0, 1) for said in (0, 1)))

    return of_lists


def _contests(actual: Labels, scores: Scores) -> tuple[int, int, int]:
    """How many pairs the positive example wins, ties and loses."""
    rows = list(zip(actual, scores, strict=True))
    leads = [p - n for first, p in rows for second, n in rows if first > second]
    return sum(lead > 0 for lead in leads), leads.count(0), sum(lead < 0 for lead in leads)


def _from_contests(answer: Callable[[int, int, int], float]) -> Callable[[Labels, Scores], float]:
    return lambda actual, scores: answer(*_contests(actual, scores))


def _flagged(draw: Draw) -> tuple[Labels, Labels] | None:
    examples = draw.some(lambda: (draw.whole(0, 1), draw.whole(0, 1)), 1, 12)
    actual, predicted = map(list, zip(*examples, strict=True))
    return (actual, predicted) if any(actual) and any(predicted) else None


def _scored(draw: Draw) -> tuple[Labels, Scores] | None:
    examples = draw.some(lambda: (draw.whole(0, 1), draw.pick([0.2, 0.8, 0.5, 0.0, 1.0, 0.35, 0.351])), 2, 10)
    actual = [label for label, _ in examples]
    return (actual, [score for _, score in examples]) if len(set(actual)) == 2 else None


EXERCISES = {
    "precision_recall": Exercise(
        precision_recall,
        returns="a pair of numbers, each from 0 to 1",
        hint="Count the places where both lists hold a 1. Divide that count by the 1s in `predicted` for "
        "precision, and by the 1s in `actual` for recall.",
        cases=[
            ([1, 0, 0], [1, 1, 0]),
            ([1, 1, 1, 0], [1, 0, 0, 0]),
            ([1, 0, 1, 0], [1, 0, 1, 0]),
            ([1, 0, 0, 0], [0, 1, 0, 0]),
            ([0, 1, 0, 0, 0], [1, 1, 1, 1, 1]),
            ([1, 0, 1, 0, 1, 0, 0], [1, 1, 0, 0, 0, 0, 0]),
            ([0, 0, 1, 1, 0, 0, 1, 0, 0], [1, 0, 1, 0, 1, 0, 1, 1, 0]),
            ([1, 1, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0], [1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0]),
        ],
        generate=_flagged,
        working=lambda actual, predicted: (
            f"True positives: {sum(a * p for a, p in zip(actual, predicted, strict=True))}. "
            f"Flagged: {sum(predicted)}. Really positive: {sum(actual)}."
        ),
        slips={
            "Precision and recall are swapped. Precision comes first, and divides by the examples that were "
            "flagged.": _from_counts(lambda tn, fp, fn, tp: (tp / (tp + fn), tp / (tp + fp))),
            "Every match is counted as a true positive. A 0 in both lists is a true negative.": (
                _from_counts(lambda tn, fp, fn, tp: ((tp + tn) / (tp + fp), (tp + tn) / (tp + fn)))
            ),
            "The first number is the accuracy. Precision looks only at the examples that were flagged.": (
                _from_counts(lambda tn, fp, fn, tp: ((tp + tn) / (tn + fp + fn + tp), tp / (tp + fn)))
            ),
            "The first number is the specificity. Precision uses true positives, not true negatives.": (
                _from_counts(lambda tn, fp, fn, tp: (tn / (tn + fp), tp / (tp + fn)))
            ),
            "Both numbers divide by all of the examples. Precision divides by those flagged, and recall by "
            "those really positive.": _from_counts(lambda tn, fp, fn, tp: (tp / (tn + fp + fn + tp),) * 2),
            "Those are the shares that are wrong. Put the true positives on top of each fraction.": (
                _from_counts(lambda tn, fp, fn, tp: (fp / (tp + fp), fn / (tp + fn)))
            ),
            "Each division is done before the addition. Python divides first, unless the sum is in "
            "brackets.": (_from_counts(lambda tn, fp, fn, tp: (tp / tp + fp, tp / tp + fn))),
        },
    ),
    "roc_area": Exercise(
        roc_area,
        returns="one number, from 0 to 1",
        hint="Make one list of the positives' scores and one of the negatives'. With a loop inside a loop, "
        "add 1 when the positive's is higher, and 0.5 for a tie. Divide by the number of pairs.",
        cases=[
            ([0, 1], [0.1, 0.3]),
            ([1, 0], [0.4, 0.4]),
            ([1, 0, 1], [0.9, 0.6, 0.7]),
            ([0, 1, 0], [0.8, 0.2, 0.6]),
            ([0, 1, 0, 1], [0.1, 0.3, 0.4, 0.8]),
            ([1, 0, 0, 0], [0.7, 0.7, 0.2, 0.1]),
            ([1, 0, 1, 0, 0], [0.9, 0.8, 0.6, 0.3, 0.1]),
            ([0, 1, 0, 1, 0, 1], [0.2, 0.2, 0.2, 0.7, 0.7, 0.7]),
            ([0, 0, 1, 0, 1, 0, 1, 0], [0.1, 0.4, 0.4, 0.3, 0.9, 0.6, 0.2, 0.1]),
        ],
        generate=_scored,
        working=lambda actual, scores: (
            "Pairs that the positive wins: {}. Ties: {}. Pairs it loses: {}.".format(
                *_contests(actual, scores)
            )
        ),
        slips={
            "A tie counts for nothing there. It should count as half a win.": (
                _from_contests(lambda won, tied, lost: won / (won + tied + lost))
            ),
            "A tie counts as a whole win there. It should count as half.": (
                _from_contests(lambda won, tied, lost: (won + tied) / (won + tied + lost))
            ),
            "The comparison is the wrong way round. A pair is won when the positive has the higher score.": (
                _from_contests(lambda won, tied, lost: (lost + tied / 2) / (won + tied + lost))
            ),
            "That is the number of wins. Divide it by the number of pairs.": (
                _from_contests(lambda won, tied, lost: won + tied / 2)
            ),
            "That divides by the number of examples. The number of pairs is positives times negatives.": (
                lambda actual, scores: (
                    roc_area(actual, scores) * sum(actual) * (1 - sum(actual) / len(actual))
                )
            ),
            "That is the accuracy at a threshold of 0.5. The area uses no threshold: compare scores with "
            "each other.": lambda actual, scores: (
                sum((score > 0.5) == label for label, score in zip(actual, scores, strict=True)) / len(actual)
            ),
        },
    ),
}
