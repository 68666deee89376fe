"""Code exercises for "Forests"."""

from collections.abc import Callable
from statistics import mean

from treelib.course.authoring import Draw, Exercise
from treelib.course.chapters._shared.boxes import some_classes


def left_out(drawn: list[int]) -> list[int]:
    return [row for row in range(len(drawn)) if row not in drawn]


def vote(predictions: list[list[str]]) -> list[str]:
    winners = []
    for row in range(len(predictions[0])):
        votes = [tree[row] for tree in predictions]
        winners.append(max(sorted(votes), key=votes.count))  # max keeps the first of a tie
    return winners


def out_of_bag(row: int, resamples: list[list[int]], answers: list[float]) -> float | None:
    fair = [answers[tree] for tree in range(len(answers)) if row not in resamples[tree]]
    return sum(fair) / len(fair) if fair else None


def _voting_by(winner: Callable[[list[str]], str]) -> Callable[[list[list[str]]], list[str]]:
    return lambda predictions: [winner(list(votes)) for votes in zip(*predictions, strict=True)]


def _answers(row: int, resamples: list[list[int]], answers: list[float], saw: bool = False) -> list[float]:
    return [answer for drawn, answer in zip(resamples, answers, strict=True) if (row in drawn) == saw]


def _mean(numbers: list[float]) -> float | None:
    return mean(numbers) if numbers else None


def _resample(draw: Draw, rows: int) -> list[int]:
    return [draw.whole(0, rows - 1) for _ in range(rows)]


def _ballots(draw: Draw) -> tuple[list[list[str]]]:
    classes, rows = some_classes(draw), range(draw.whole(1, 4))
    return (draw.some(lambda: [draw.pick(classes) for _ in rows], 1, 6),)


def _forest(draw: Draw) -> tuple[int, list[list[int]], list[float]]:
    rows = draw.whole(2, 4)
    row = draw.whole(0, rows - 1)
    trees = draw.some(lambda: (_resample(draw, rows), draw.pick([1, 4, 0, 0, 9, -4, 2.5, 20])), 1, 7)
    return row, [drawn for drawn, _ in trees], [answer for _, answer in trees]


BALLOTS = ["A B B", "B B A", "B A A", "A B", "B A", "AB AB", "AB BA", "AB BB BA", "BA AB AB", "AAB ABB BBB"]
BALLOTS += ["BB BB AA", "AAA BBB", "C C A", "AC BC BA", "ABBA BBAA BABA ABAB BBBA"]

EXERCISES = {
    "left_out": Exercise(
        left_out,
        returns="a list of row numbers, smallest first",
        hint="Loop over `range(len(drawn))`, and keep each number that is `not in drawn`.",
        cases=[
            ([int(digit) for digit in draws],)
            for draws in ["00", "11", "10", "220", "111", "010", "3113", "0321", "41441", "502250"]
        ],
        generate=lambda draw: (_resample(draw, draw.whole(1, 14)),),
        working=lambda drawn: f"The rows are 0 to {len(drawn) - 1}. Those drawn are {sorted(set(drawn))}.",
        slips={
            "Those are the rows that were drawn. Return the others.": lambda drawn: sorted(set(drawn)),
            "That is how many rows were left out. Return a list of them.": lambda drawn: len(left_out(drawn)),
            "The rows are counted from 1. They start at 0, and end at `len(drawn) - 1`.": (
                lambda drawn: [row for row in range(1, len(drawn) + 1) if row not in drawn]
            ),
            "The search stops at the highest row drawn. Higher rows can be left out too: there are "
            "`len(drawn)` rows in all.": lambda drawn: [row for row in range(max(drawn)) if row not in drawn],
            "Only the first row left out is found.": (lambda drawn: left_out(drawn)[:1]),
            "Each row is compared only with the draw in its own place. Look for it in the whole list.": (
                lambda drawn: [row for row in range(len(drawn)) if drawn[row] != row]
            ),
        },
    ),
    "vote": Exercise(
        vote,
        returns="a list with one class for each example",
        hint="For each example's `row`, gather `tree[row]` from every tree. `votes.count(label)` counts a "
        "class's votes.",
        cases=[([list(tree) for tree in ballot.split()],) for ballot in BALLOTS],
        generate=_ballots,
        working=lambda predictions: (
            f"Example by example, the votes are {[list(votes) for votes in zip(*predictions, strict=True)]}."
        ),
        slips={
            "That finds each tree's favourite class. Each inner list is one tree, so take one vote from "
            "every list for each example.": lambda predictions: vote(
                list(map(list, zip(*predictions, strict=True)))
            ),
            "A tie goes to whichever class was voted for first. It should go to the first in the alphabet.": (
                _voting_by(lambda votes: max(votes, key=votes.count))
            ),
            "A tie goes to the last class in the alphabet. It should go to the first.": (
                _voting_by(lambda votes: max(sorted(votes, reverse=True), key=votes.count))
            ),
            "That is the last class in the alphabet, however few votes it has. Count the votes.": (
                _voting_by(max)
            ),
            "Only A and B are counted. There may be other classes.": (
                _voting_by(lambda votes: "B" if votes.count("B") > votes.count("A") else "A")
            ),
            "Only the first example is decided.": (lambda predictions: vote(predictions)[:1]),
        },
    ),
    "out_of_bag": Exercise(
        out_of_bag,
        returns="one number, or `None` if every tree drew the row",
        hint="Keep `answers[tree]` whenever `row not in resamples[tree]`. Then take the mean of those kept.",
        cases=[
            (0, [[1, 1], [0, 1]], [10, 40]),
            (1, [[0, 1], [0, 0]], [20, 50]),
            (0, [[1, 1], [1, 1]], [10, 30]),
            (0, [[0, 1], [1, 1], [1, 1]], [70, 10, 25]),
            (2, [[0, 1, 1], [2, 2, 0], [1, 0, 0]], [12, 31, 18]),
            (1, [[0, 0, 2], [2, 0, 2], [1, 1, 1], [2, 2, 2]], [3, 4, 20, 11]),
            (1, [[0, 1, 2], [1, 1, 0], [2, 1, 2], [1, 0, 0]], [5, 6, 7, 9]),
            (0, [[0, 1, 2], [0, 0, 1], [2, 0, 2], [1, 0, 0]], [8, 2, 4, 9]),
        ],
        generate=_forest,
        working=lambda row, resamples, answers: (
            f"The answers of the trees that never drew row {row} are {_answers(row, resamples, answers)}."
        ),
        slips={
            "That averages every tree. Trees that drew the row have seen its label, so leave them out.": (
                lambda row, resamples, answers: mean(answers)
            ),
            "That averages the trees that did draw the row. Use the ones that did not.": (
                lambda row, resamples, answers: _mean(_answers(row, resamples, answers, saw=True))
            ),
            "The right answers are added up, but divided by the number of all the trees. Divide by the "
            "number that were kept.": lambda row, resamples, answers: (
                sum(_answers(row, resamples, answers)) / len(answers)
            ),
            "That is the sum of the right trees' answers. Return their mean.": (
                lambda row, resamples, answers: sum(_answers(row, resamples, answers)) or None
            ),
            "Only the first tree that left the row out is asked.": (
                lambda row, resamples, answers: _mean(_answers(row, resamples, answers)[:1])
            ),
            "It breaks just when every tree drew the row, so that there is nothing to average. Return "
            "`None` before you divide.": (
                lambda row, resamples, answers: (
                    sum(_answers(row, resamples, answers)) / len(_answers(row, resamples, answers))
                )
            ),
            "When every tree drew the row, return `None`. A 0 would look like a real prediction.": (
                lambda row, resamples, answers: _mean(_answers(row, resamples, answers)) or 0
            ),
        },
    ),
}
