"""Code exercises for "What trees cannot draw"."""

import math
from itertools import groupby, product
from typing import Any

import numpy as np

import treelib
from treelib.course.authoring import Draw, Exercise, Fault, Outcome, show


def xor_tree(x1: float, x2: float) -> str:
    if x1 > 0.5:
        return "A" if x2 > 0.5 else "B"
    return "B" if x2 > 0.5 else "A"


def height_above_line(x1: float, x2: float) -> float:
    return x2 - x1  # the line is x2 = x1, so this is positive above it and negative below


# Dots in the chapter's disc, on both sides of its line. Some are close to it, all along its length.
_PLACES = [-0.66, -0.65, -0.3, -0.12, 0.1, 0.11, 0.38, 0.68, 0.69]
SLANT = {(x1, x2): "A" if x2 > x1 else "B" for x1, x2 in product(_PLACES, repeat=2) if x1 != x2}


class AnySeparatingFeature(Exercise):
    """Many features are right, so this judges what one cut can do with the learner's."""

    def accepts(self, index: int, outcome: Outcome) -> bool:
        return isinstance(outcome.value, int | float) and not outcome.broke

    def expectation(self, index: int) -> str:
        return "a number"

    def fault_in_all(self, values: list[Any]) -> Fault | None:
        labels = [SLANT[dot] for dot in self.ordered_cases]
        column = [[float(value)] for value in values]
        # Gini's favourite cut separates the classes whenever any cut does.
        stump = treelib.DecisionTreeClassifier(max_depth=1).fit(column, labels)
        wrong = int((stump.predict(column) != labels).sum())
        if wrong == 0:
            return None
        evidence = [
            ("Expected", "0 mistakes from one cut on your feature"),
            ("Came back", f"{wrong} {'mistake' if wrong == 1 else 'mistakes'} on {len(labels)} dots"),
            ("No cut can separate these dots", self._tangle(values, labels)),
        ]
        aim = "The feature should take one value all along the line x2 = x1, and change as a dot leaves it."
        return Fault(evidence, self._resembled_slip(values), aim)

    def _tangle(self, values: list[Any], labels: list[str]) -> str:
        """Two classes with one value, or else three dots whose classes alternate along the feature."""
        dots = sorted(zip(values, labels, self.ordered_cases, strict=True))
        equals = ({dot[1]: dot for dot in group} for _, group in groupby(dots, key=lambda dot: dot[0]))
        clash = next((list(by_class.values()) for by_class in equals if len(by_class) > 1), None)
        tangle = clash or [next(run) for _, run in groupby(dots, key=lambda dot: dot[1])][:3]
        return "\n".join(f"{label} at {dot} gets {show(round(value, 6))}" for value, label, dot in tangle)

    def _resembled_slip(self, values: list[Any]) -> str:
        """A tree sees only the order of a feature's values, so a slip matches if it orders the dots alike."""
        for message, slip in self.slips.items():
            slipped = np.round([slip(*dot) for dot in self.ordered_cases], 9)
            order = np.argsort(slipped)
            steps = np.sign(np.diff(np.round(np.array(values, dtype=float)[order], 9)))
            if any(np.array_equal(steps, way * np.sign(np.diff(slipped[order]))) for way in (1, -1)):
                return message
        return ""


def _dot(draw: Draw) -> tuple[float, float]:
    places = [0, 1, 0.5, 0.3, 0.7, 0.05, 0.45, 0.55, 0.499, 0.501]
    return draw.pick(places), draw.pick(places)


HAIR = 1e-9  # moving a value up by this much turns a > into >=
ON_THE_THRESHOLD = 'A value of exactly 0.5 is not above 0.5, so it answers "no". Use `>`, not ``>=``.'

EXERCISES = {
    "xor": Exercise(
        xor_tree,
        returns='the label `"A"` or `"B"`',
        hint="Ask whether `x1 > 0.5`. On both sides ask whether `x2 > 0.5`, with the two labels the other "
        "way round on one side.",
        cases=[
            *product([0, 1], repeat=2),
            *product([0.2, 0.9], repeat=2),
            *product([0.49, 0.51], repeat=2),
            *[(0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5), (0.5, 0.5), (0.1, 0.4), (0.6, 0.95)],
        ],
        generate=_dot,
        working=lambda x1, x2: (
            f"{['Neither feature is', 'Just one is', 'Both are'][(x1 > 0.5) + (x2 > 0.5)]} "
            f"above 0.5, so the label is {xor_tree(x1, x2)}."
        ),
        slips={
            ON_THE_THRESHOLD: lambda x1, x2: xor_tree(x1 + HAIR, x2 + HAIR),
            f"Look at x1. {ON_THE_THRESHOLD}": lambda x1, x2: xor_tree(x1 + HAIR, x2),
            f"Look at x2. {ON_THE_THRESHOLD}": lambda x1, x2: xor_tree(x1, x2 + HAIR),
            "The labels are swapped. B is for exactly one feature above 0.5.": (
                lambda x1, x2: "B" if xor_tree(x1, x2) == "A" else "A"
            ),
            'That is "or". XOR leaves out the corner where both features are high: that one is A.': (
                lambda x1, x2: "B" if max(x1, x2) > 0.5 else "A"
            ),
            'That is "and". B is for exactly one feature above 0.5, not both.': (
                lambda x1, x2: "B" if min(x1, x2) > 0.5 else "A"
            ),
            "Only x1 decides the answer. Each side needs a second question, about x2.": (
                lambda x1, x2: xor_tree(x1, 0)
            ),
            "Only x2 decides the answer. The labels must be the other way round when x1 is above 0.5.": (
                lambda x1, x2: xor_tree(0, x2)
            ),
            "The answer is A just when x1 equals x2, which works only at the corners. Compare each of them "
            "with 0.5.": (lambda x1, x2: "A" if x1 == x2 else "B"),
        },
    ),
    "new_feature": AnySeparatingFeature(
        height_above_line,
        returns="one number, the new feature's value for this dot",
        hint="On the line, x2 equals x1. Above it x2 is the larger, and below it the smaller. What "
        "arithmetic gives 0 on the line, and opposite signs on its two sides?",
        cases=list(SLANT),
        slips={
            "That orders the dots as `x1 + x2` does: by how far along the line they are, not how far above "
            "it. Try a difference.": (lambda x1, x2: x1 + x2),
            "That orders the dots just as x1 does, so the cut is still upright. Combine both features.": (
                lambda x1, x2: x1
            ),
            "That orders the dots just as x2 does, so the cut is still level. The line's own height "
            "depends on x1.": lambda x1, x2: x2,
            "That orders the dots by their distance from the line, which is alike on both sides. Keep the "
            "sign.": (lambda x1, x2: abs(x2 - x1)),
            "That orders the dots as the ratio `x2 / x1` does, which flips its meaning where x1 is "
            "negative. Try a difference.": lambda x1, x2: x2 / x1,
            "That orders the dots as the ratio `x1 / x2` does, which flips its meaning where x2 is "
            "negative. Try a difference.": lambda x1, x2: x1 / x2,
            "That orders the dots as `x1 * x2` does, which tells the quarters of the plane apart, not the "
            "sides of a line.": lambda x1, x2: x1 * x2,
            "That orders the dots by their distance from the centre, which suits a circle, not a "
            "line.": math.hypot,
        },
    ),
}
