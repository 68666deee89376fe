"""How mixed a box is, and how much a cut unmixes it."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from treelib._inputs.arrays import Floats


def gini(counts: Any) -> float:
    """The Gini impurity of a box, from the number of dots of each class: 1 minus the squared shares.

    It is 0 for a pure box, and 0.5 for two classes half and half.

    >>> treelib.gini([6, 4])
    0.48
    """
    return float(gini_of(_read_box(counts)))


def entropy(counts: Any) -> float:
    """The entropy of a box in bits, from the number of dots of each class.

    It is 0 for a pure box, and 1 for two classes half and half.

    >>> round(treelib.entropy([6, 4]), 4)
    0.971
    """
    return float(entropy_of(_read_box(counts)))


def gain(no: Any, yes: Any, impurity: Callable[[Any], float] = gini) -> float:
    """The fall in impurity from a cut, given the class counts on its two sides.

    That is the parent's impurity, minus the two sides' impurities weighted by their sizes.
    With `impurity=treelib.entropy` it is the information gain.

    >>> round(treelib.gain([4, 0], [2, 4]), 4)
    0.2133
    >>> round(treelib.gain([4, 0], [2, 4], impurity=treelib.entropy), 4)
    0.42
    """
    if not callable(impurity):
        raise ValueError(f"impurity must be a function, treelib.gini or treelib.entropy, not {impurity!r}.")
    if hasattr(no, "keys") and hasattr(yes, "keys"):  # counts by class name need not be in the same order
        classes = {**no, **yes}
        no, yes = ([side.get(name, 0) for name in classes] for side in (no, yes))
    no, yes = _read_counts(no), _read_counts(yes)
    if len(no) != len(yes):
        raise ValueError(
            f"One side has {len(no)} class counts and the other has {len(yes)}. "
            "Give both a count for every class, in the same order, with 0 for a class that is absent."
        )
    box = _read_box(no + yes)
    weighted = sum(side.sum() / box.sum() * impurity(side) for side in (no, yes) if side.any())
    fall = float(impurity(box) - weighted)
    return 0.0 if abs(fall) < 1e-15 else fall  # rounding must not make "no gain" look like a loss


def gini_of(counts: Floats) -> Floats:
    """Gini for many boxes at once, with the classes along the last axis."""
    squared_total = counts.sum(axis=-1) ** 2
    return (squared_total - (counts * counts).sum(axis=-1)) / squared_total


def entropy_of(counts: Floats) -> Floats:
    """Entropy for many boxes at once, with the classes along the last axis."""
    shares = counts / counts.sum(axis=-1, keepdims=True)
    return 0.0 - (shares * np.log2(np.where(shares > 0, shares, 1))).sum(axis=-1)  # "0.0 -" avoids -0


MEASURES = {"gini": gini_of, "entropy": entropy_of}


def _read_counts(counts: Any) -> Floats:
    advice = "Give the number of dots of each class, such as [6, 4]; collections.Counter counts labels."
    try:
        values = np.array(list(counts.values() if isinstance(counts, Mapping) else counts))
    except (TypeError, ValueError):
        values = np.array(None)
    if values.ndim != 1 or values.dtype.kind not in "iuf":
        raise ValueError(f"Expected a list of class counts, but got {counts!r:.60}. {advice}")
    if not (np.isfinite(values) & (values >= 0)).all():
        raise ValueError(f"A class count cannot be negative, missing or infinite: {counts!r:.60}. {advice}")
    return values.astype(float)


def _read_box(counts: Any) -> Floats:
    values = _read_counts(counts)
    if not values.any():
        raise ValueError("An empty box has no impurity. Give at least one count above 0, such as [6, 4].")
    return values
