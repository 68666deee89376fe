"""Code exercises for "Reading a tree"."""

from functools import partial
from itertools import product

from treelib.course.authoring import Draw, Exercise
from treelib.course.chapters._shared.boxes import some_classes, some_labels


def predict(x1: float, x2: float) -> str:
    if x2 > -0.09:
        if x1 > 0.8315:
            return "B"
        return "A"
    if x1 > -1.0025:
        return "B"
    return "A"


def majority(labels: list[str]) -> str:
    classes = sorted(set(labels))
    best = classes[0]
    for label in classes:
        if labels.count(label) > labels.count(best):  # a tie keeps the earlier one
            best = label
    return best


def _route(x1: float, x2: float, root: float = -0.09, no: float = -1.0025, yes: float = 0.8315) -> str:
    return "B" if x1 > (yes if x2 > root else no) else "A"


def _path(x1: float, x2: float) -> str:
    first, threshold = ("yes", 0.8315) if x2 > -0.09 else ("no", -1.0025)
    second = "yes" if x1 > threshold else "no"
    answers = f"Is x2 above -0.09? {first.title()}. Is x1 above {threshold}? {second.title()}."
    return f"{answers} That leaf says {predict(x1, x2)}."


def _tally(labels: list[str]) -> str:
    counts = ", ".join(f"{labels.count(label)} {label}" for label in sorted(set(labels)))
    winner = majority(labels)
    tied = sum(labels.count(label) == labels.count(winner) for label in set(labels)) > 1
    verdict = f"Of the classes that tie, {winner} sorts first" if tied else f"{winner} has the most"
    return f"The box holds {counts}. {verdict}."


def _dot(draw: Draw) -> tuple[float, float]:
    """On a threshold, a hair from it, or well away."""
    offsets = [0, 0.0001, -0.0001, 0.07, -0.07, 0.4, -0.4, 3, -3, 25, -25]
    x1, x2 = draw.pick([0.8315, -1.0025]) + draw.pick(offsets), -0.09 + draw.pick(offsets)
    return round(x1, 4), round(x2, 4)


HAIR = 1e-9  # moving a threshold down by this much turns its > into >=
ON_THE_THRESHOLD = 'A value equal to a threshold is not above it, so it answers "no". Use `>`, not ``>=``.'
PLAIN_DOTS = [*product([0, 2, -2, 0.5, -0.5], [1, -1]), (0, 0), (0, -0.05), (0, -0.5), (0, -0.1)]
CLOSE_DOTS = [(0, -0.0899), (0, -0.0901), (0.8314, 1), (0.8316, 1), (-1.0024, -1), (-1.0026, -1)]
NUDGES = {"a little low": -0.0005, "right": 0, "a little high": 0.0005}
ROUNDED = {
    f"The no side's threshold is {no}, and the yes side's is {yes}. Copy every digit: "
    "-1.0025 and 0.8315.": partial(_route, no=-1.0025 + NUDGES[no], yes=0.8315 + NUDGES[yes])
    for no, yes in product(NUDGES, repeat=2)
    if NUDGES[no] or NUDGES[yes]
}

EXERCISES = {
    "predict": Exercise(
        predict,
        returns='the label `"A"` or `"B"`',
        hint="Ask the root's question with an `if`. Inside each of its two branches, ask the question "
        "that the diagram shows on that side, and return the leaf's label.",
        cases=[*PLAIN_DOTS, *CLOSE_DOTS, (0, -0.09), (0.8315, 1), (-1.0025, -1)],
        working=_path,
        generate=_dot,
        slips={
            ON_THE_THRESHOLD: lambda x1, x2: _route(x1 + HAIR, x2 + HAIR),
            f"Look at the root. {ON_THE_THRESHOLD}": lambda x1, x2: _route(x1, x2 + HAIR),
            f"Look at the questions on x1. {ON_THE_THRESHOLD}": lambda x1, x2: _route(x1 + HAIR, x2),
            f"Look at the yes side. {ON_THE_THRESHOLD}": lambda x1, x2: _route(x1, x2, yes=0.8315 - HAIR),
            f"Look at the no side. {ON_THE_THRESHOLD}": lambda x1, x2: _route(x1, x2, no=-1.0025 - HAIR),
            "Only the root's question makes a difference. Each side then asks a second question, about x1.": (
                lambda x1, x2: "A" if x2 > -0.09 else "B"
            ),
            "The root's two branches are swapped. The question about 0.8315 is on its yes side.": (
                lambda x1, x2: _route(x1, x2, no=0.8315, yes=-1.0025)
            ),
            "The labels are swapped: every A comes back as B, and every B as A.": (
                lambda x1, x2: "A" if predict(x1, x2) == "B" else "B"
            ),
            "The features are swapped. The root asks about x2, and the next questions about x1.": (
                lambda x1, x2: predict(x2, x1)
            ),
            "The root cuts at 0.09. Its threshold should be -0.09.": lambda x1, x2: _route(x1, x2, root=0.09),
            "The root cuts at -0.9. Its threshold should be -0.09.": lambda x1, x2: _route(x1, x2, root=-0.9),
            "The no side cuts at 1.0025. Its threshold should be -1.0025.": (
                lambda x1, x2: _route(x1, x2, no=1.0025)
            ),
            **ROUNDED,
        },
    ),
    "majority": Exercise(
        majority,
        returns="one of the labels",
        hint="`sorted(set(labels))` lists each class once, in order, and `labels.count(c)` counts class "
        "`c`. Go through the classes, and change your pick only for a strictly larger count.",
        cases=[
            *((list(labels),) for n in (1, 2, 3) for labels in product("AB", repeat=n)),
            *((list(labels),) for labels in ["CAC", "CBA", "BAAB", "CCBBA", "ABCCD", "HGFEDCB", "ZYXWVU"]),
            (["healthy", "faulty", "healthy"],),
        ],
        working=_tally,
        generate=lambda draw: (some_labels(draw, some_classes(draw), 12),),
        slips={
            "A tie goes to whichever label is met first in the list. It should go to the first in sorted "
            "order, so sort the classes before you compare them.": lambda labels: max(
                labels, key=labels.count
            ),
            "A tie goes to the last class in sorted order. It should go to the first. Change your pick "
            "only for a strictly larger count: `>`, not ``>=``.": lambda labels: max(
                sorted(labels, reverse=True), key=labels.count
            ),
            "A tie is settled by the order of a `set`, which changes from run to run. Use "
            "`sorted(set(labels))`.": lambda labels: max(set(labels), key=labels.count),
            "That is how many dots the majority has. Return its label.": (
                lambda labels: labels.count(majority(labels))
            ),
            "That is the rarest class. The leaf predicts the most common one.": (
                lambda labels: min(sorted(labels), key=labels.count)
            ),
            "That is the label that sorts last, whatever the counts. On its own, ``max(labels)`` compares "
            "the labels, not their counts.": max,
            "That is the label that sorts first, whatever the counts. Sorted order only settles ties.": min,
            "Only A and B are counted. A box can hold any labels, so take the classes from `labels`.": (
                lambda labels: max("AB", key=labels.count)
            ),
        },
    ),
}
