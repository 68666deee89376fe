"""What boosting tries to make small. A model's running totals have a column for each tree of a round."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from treelib._inputs.arrays import Floats, Ints
from treelib._models.tree import Tree

SMALLEST_SHARE = 1e-15  # keeps the logarithm of a class with no weight finite


class Errors(NamedTuple):
    """How far some running totals are from the targets, row by row."""

    residuals: Floats
    losses: Floats

    def mean_loss(self, weights: Floats | None) -> float:
        with np.errstate(over="ignore"):
            if weights is None:
                return float(self.losses.sum() / len(self.losses))
            return float(np.average(self.losses, weights=weights))


@dataclass
class SquaredLoss:
    """For numbers. The totals are the predictions, and a leaf's mean residual is already the best step."""

    targets: Floats
    weights: Floats | None

    def start(self) -> Floats:
        return np.array([np.average(self.targets, weights=self.weights)])

    def errors(self, totals: Floats) -> Errors:
        with np.errstate(over="ignore"):
            residuals = self.targets[:, None] - totals
            return Errors(residuals, residuals[:, 0] ** 2)

    def set_steps(
        self, tree: Tree, leaves: Ints, column: int, residuals: Floats, weights: Floats | None
    ) -> None:
        pass


@dataclass
class LogLoss:
    """For classes. The totals are log odds: one column for two classes, and otherwise one for each class."""

    targets: Ints
    weights: Floats | None
    n_classes: int

    def __post_init__(self) -> None:
        self.classes = np.array([1]) if self.n_classes == 2 else np.arange(self.n_classes)
        self.is_class = self.targets[:, None] == self.classes
        self.own_cells = np.arange(len(self.targets)) * self.n_classes + self.targets

    def start(self) -> Floats:
        counts = np.bincount(self.targets, self.weights, self.n_classes)
        logs = np.log(np.maximum(counts / counts.sum(), SMALLEST_SHARE))
        return logs[1:] - logs[0] if self.n_classes == 2 else logs - logs.mean()

    def errors(self, totals: Floats) -> Errors:
        logs = log_probabilities(totals, self.n_classes)
        doubled = 2 if self.n_classes == 2 else 1  # as scikit-learn reports it
        return Errors(self.is_class - np.exp(logs[:, self.classes]), -doubled * logs.take(self.own_cells))

    def set_steps(
        self, tree: Tree, leaves: Ints, column: int, residuals: Floats, weights: Floats | None
    ) -> None:
        """Turn each leaf's mean residual into a change in log odds, by one step of Newton's method."""
        probability = self.is_class[:, column] - residuals
        hessians = probability * (1 - probability) * (1 if weights is None else weights)
        hessian = np.bincount(leaves, hessians, tree.node_count) / tree.weighted_n_node_samples
        # When every class has a tree, they all move at once, so each goes a little less far.
        damping = 1 if self.n_classes == 2 else (self.n_classes - 1) / self.n_classes
        steps = np.divide(
            damping * tree.value[:, 0], hessian, out=np.zeros(len(hessian)), where=hessian > 1e-150
        )
        np.copyto(tree.value[:, 0], steps, where=tree.is_leaf)


def log_probabilities(totals: Floats, n_classes: int) -> Floats:
    if n_classes == 2:
        likelier = -np.logaddexp(0, -np.abs(totals))
        return np.concatenate([likelier - np.maximum(totals, 0), likelier + np.minimum(totals, 0)], axis=1)
    lowered = totals - totals.max(axis=1, keepdims=True)  # so that exp cannot overflow
    return lowered - np.log(np.exp(lowered).sum(axis=1, keepdims=True))


Loss = SquaredLoss | LogLoss
