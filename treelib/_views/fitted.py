"""Getting at the tree inside a model, in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from treelib._inputs.arrays import Floats
from treelib._inputs.checks import NotFittedError, not_fitted
from treelib._inputs.columns import Column
from treelib._inputs.schema import Schema
from treelib._models.base import Estimator
from treelib._models.tree import Tree


@dataclass(frozen=True)
class FittedTree:
    """All that a view knows of a model."""

    tree: Tree
    schema: Schema
    classes: NDArray[Any] | None  # None for a tree that predicts numbers
    name: str  # of the model's class, for messages

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.schema.columns

    def encode_row(self, row: Any) -> Floats:
        return self.schema.encode_row(row, self.name)

    def leaf_of(self, values: Floats) -> int:
        return int(self.tree.apply(values[None])[0])


def fitted_tree(model: Any, view: str = "This") -> FittedTree:
    """The model's one tree, or an error that says what `view` needs instead."""
    tree, name = getattr(model, "tree_", None), type(model).__name__
    if isinstance(tree, Tree):
        return FittedTree(tree, model.schema_, getattr(model, "classes_", None), name)
    if not any(kind.__module__.startswith("treelib.") for kind in type(model).__mro__):
        raise TypeError(
            f"{view} needs one of treelib's trees, but got a {name} from {type(model).__module__}. "
            "Make one with treelib.DecisionTreeClassifier().fit(X, y)."
        )
    if hasattr(model, "estimators_"):
        raise TypeError(f"{view} shows one tree, but a {name} has many. Pick one from model.estimators_.")
    if not hasattr(model, "fit"):
        raise TypeError(f"{view} needs a fitted tree, but got a {name}. If it holds one, pass its .model.")
    raise NotFittedError(f"This {name} has not been fitted, so it has no tree. Call .fit(X, y) first.")


def schema_of(model: Estimator) -> Schema:
    if not hasattr(model, "schema_"):
        raise not_fitted(f"This {type(model).__name__} is not fitted yet. Call .fit(X, y) first.")
    return model.schema_


def reading_order(tree: Tree) -> Iterator[int]:
    """Every node, each before its children, and the no side before the yes side."""
    waiting = [0]
    while waiting:
        node = waiting.pop()
        yield node
        if tree.children_left[node] >= 0:
            waiting += [int(tree.children_right[node]), int(tree.children_left[node])]


def leaf_numbers(tree: Tree) -> dict[int, int]:
    """The leaves counted from 1, left to right: the numbers that link a diagram, its boxes and its rules."""
    is_leaf = tree.is_leaf
    return {leaf: n for n, leaf in enumerate((node for node in reading_order(tree) if is_leaf[node]), 1)}
