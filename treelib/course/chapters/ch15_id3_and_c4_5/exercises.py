"""Code exercises for "ID3 and C4.5"."""

import math
from collections import Counter

from treelib.course.authoring import Draw, Exercise
from treelib.course.chapters._shared.boxes import some_classes

Words = list[str]


def information_gain(values: Words, labels: Words) -> float:
    shares = [labels.count(label) / len(labels) for label in set(labels)]
    gain = -sum(p * math.log2(p) for p in shares)
    for value in set(values):
        child = [labels[i] for i in range(len(labels)) if values[i] == value]
        shares = [child.count(label) / len(child) for label in set(child)]
        entropy = -sum(p * math.log2(p) for p in shares)
        gain -= len(child) / len(labels) * entropy
    return gain


def gain_ratio(values: Words, labels: Words) -> float:
    shares = [values.count(value) / len(values) for value in set(values)]
    if len(shares) == 1:
        return 0
    split_information = -sum(p * math.log2(p) for p in shares)
    return information_gain(values, labels) / split_information


def _entropy(words: Words) -> float:
    return sum(count / len(words) * math.log2(len(words) / count) for count in Counter(words).values())


def _entropies(values: Words, labels: Words) -> list[float]:
    """Each child's entropy, in the order that its value first appears."""
    rows = list(zip(values, labels, strict=True))
    return [_entropy([label for own, label in rows if own == value]) for value in dict.fromkeys(values)]


def _gain_over(values: Words, labels: Words, divisor: float) -> float:
    return information_gain(values, labels) / divisor if divisor else 0


def _gain_working(values: Words, labels: Words) -> str:
    children = zip(Counter(values).values(), _entropies(values, labels), strict=True)
    terms = " - ".join(f"{size}/{len(values)} × {entropy:.4g}" for size, entropy in children)
    return f"The parent's entropy, less each child's times its share: {_entropy(labels):.4g} - {terms}."


_VALUES = {"s": "sun", "c": "cloud", "r": "rain", "f": "fog"}
_LABELS = {"y": "yes", "n": "no", "m": "maybe"}
_CASES = [
    ([_VALUES[letter] for letter in values], [_LABELS[letter] for letter in labels])
    for values, labels in [
        ("sr", "yn"),
        ("ss", "yn"),
        ("ssr", "ynn"),
        ("scrrsc", "yyyyyy"),
        ("sssr", "yynn"),
        ("scrf", "ynyy"),
        ("sscrr", "ynynn"),
        ("srsrsc", "ynmnyy"),
        ("rcsrcsr", "ynyynnn"),
        ("sssscrrf", "yyynnynm"),
    ]
]


def _column_and_labels(draw: Draw) -> tuple[Words, Words]:
    values, classes = list(_VALUES.values())[: draw.pick([2, 1, 3, 4])], some_classes(draw)
    rows = draw.some(lambda: (draw.pick(values), draw.pick(classes)), 1, 10)
    return [value for value, _ in rows], [label for _, label in rows]


_GAIN = Exercise(
    information_gain,
    returns="one number, in bits",
    hint="Write a small function for the entropy of a list of labels. For each value in `set(values)`, "
    "collect the labels of its rows. Multiply their entropy by their share of the rows, and take that from "
    "the entropy of all the labels.",
    cases=_CASES,
    generate=_column_and_labels,
    working=_gain_working,
    slips={
        "The children's entropies are added with no weights. Multiply each by its share of the rows.": (
            lambda values, labels: _entropy(labels) - sum(_entropies(values, labels))
        ),
        "That takes a plain average of the children's entropies. Weight each by its share of the rows.": (
            lambda values, labels: _entropy(labels) - sum(_entropies(values, labels)) / len(set(values))
        ),
        "That is the children's weighted entropy. The gain is the parent's entropy minus that.": (
            lambda values, labels: _entropy(labels) - information_gain(values, labels)
        ),
        "That uses the natural logarithm. For bits, use `math.log2`.": (
            lambda values, labels: information_gain(values, labels) * math.log(2)
        ),
        "That starts from the entropy of `values`. The parent's entropy is that of `labels`.": (
            lambda values, labels: information_gain(values, labels) - _entropy(labels) + _entropy(values)
        ),
        "A child is counted once for each of its rows. Loop over `set(values)`, to meet each value once.": (
            lambda values, labels: (
                _entropy(labels)
                - sum(
                    size * size / len(values) * entropy
                    for size, entropy in zip(
                        Counter(values).values(), _entropies(values, labels), strict=True
                    )
                )
            )
        ),
    },
)

EXERCISES = {
    "information_gain": _GAIN,
    "gain_ratio": Exercise(
        gain_ratio,
        returns="one number, from 0 to 1",
        hint="The split information is the entropy of `values`, worked out just as you did for `labels`. "
        "Divide `information_gain(values, labels)` by it, unless it is 0.",
        cases=_CASES,
        generate=_column_and_labels,
        builds_on=[_GAIN],
        working=lambda values, labels: (
            f"The gain is {abs(information_gain(values, labels)):.4g}. The branches' sizes are "
            f"{list(Counter(values).values())}, so the split information is {_entropy(values):.4g}."
        ),
        slips={
            "That divides by the entropy of the labels. The split information is the entropy of `values`.": (
                lambda values, labels: _gain_over(values, labels, _entropy(labels))
            ),
            "That divides by the number of branches. Divide by the entropy of their sizes.": (
                lambda values, labels: _gain_over(values, labels, len(set(values)))
            ),
            "That takes the branches to be of equal size. Use each one's own share of the rows.": (
                lambda values, labels: _gain_over(values, labels, math.log2(len(set(values))))
            ),
            "That is the gain. Divide it by the split information.": information_gain,
            "That is the split information. Divide the gain by it.": lambda values, _: _entropy(values),
            "The gain is in bits, but the split information uses the natural logarithm. Use `math.log2`.": (
                lambda values, labels: _gain_over(values, labels, _entropy(values) * math.log(2))
            ),
            "It breaks just when there is one value, so that the split information is 0. Return 0 before "
            "you divide.": (lambda values, labels: information_gain(values, labels) / _entropy(values)),
        },
    ),
}
