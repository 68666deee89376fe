"""Stopping boosting once it no longer does better on rows that it is not fitted to."""

import math
from collections import deque

import numpy as np

from treelib._inputs.arrays import Floats
from treelib._inputs.training import Training


class EarlyStopping:
    """scikit-learn's rule: go on while each round beats at least one of the last few."""

    def __init__(self, rounds: int, tolerance: float) -> None:
        self.tolerance = tolerance
        self.recent: deque[float] = deque([math.inf], maxlen=int(rounds))

    def has_stalled(self, validation_loss: float) -> bool:
        improved = validation_loss + self.tolerance < max(self.recent)
        self.recent.append(validation_loss)
        return not improved


def hold_out(training: Training, share: float, random: "np.random.Generator") -> tuple[Floats, Floats]:
    """The rows' weights for fitting and for validation. Each class keeps a row to be fitted to."""
    n_rows = len(training.targets)
    weights = np.ones(n_rows) if training.weights is None else training.weights
    rows = random.permutation(np.flatnonzero(weights))
    classes = np.zeros(n_rows) if training.classes is None else training.targets
    held = np.zeros(n_rows, dtype=bool)
    for label in np.unique(classes[rows]):
        own = rows[classes[rows] == label]
        held[own[: min(math.ceil(share * len(own)), len(own) - 1)]] = True
    if share == 1:
        raise ValueError("validation_fraction=1 leaves no rows to fit to. Lower it; 0.1 is usual.")
    if not held.any():
        raise ValueError(
            "n_iter_no_change needs rows to hold out, and there are too few to spare one. "
            "Give more rows, or leave out n_iter_no_change."
        )
    return weights * ~held, weights * held
