"""Getting at the tree inside a model, in reading order."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from numpy.typing import NDArray

from treelib._inputs.arrays import Floats, Ints
from treelib._inputs.checks import NotFittedError, not_fitted
from treelib._inputs.columns import Column
from treelib._inputs.schema import Schema
from treelib._models.base import Estimator
from treelib._models.id3 import MultiwayTree
from treelib._models.tree import Tree
from treelib._views import scikit_learn
from treelib._views.rounding import telling_apart

AnyTree = Tree | MultiwayTree


@dataclass(frozen=True)
class Fitted:
    """All that a view knows of a model."""

    tree: AnyTree
    schema: Schema
    classes: NDArray[Any] | None  # None for a tree that predicts numbers
    name: str  # of the model's class, for messages
    given_weights: bool = False
    in_float32: bool = False  # whether the model rounds each value before it asks, as scikit-learn's do

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.schema.columns

    @cached_property
    def majority(self) -> Ints:
        return self.tree.majority

    @cached_property
    def is_weighted(self) -> bool:
        """Whether a node's class shares may be something other than shares of its rows."""
        tree = self.tree
        # Weights can add up to the number of rows, as balanced ones do at the root, so ask both.
        return self.given_weights or (
            isinstance(tree, Tree) and bool((tree.weighted_n_node_samples != tree.n_node_samples).any())
        )

    @cached_property
    def printed_means(self) -> dict[float, str]:
        return telling_apart(self.tree.value[self.tree.is_leaf, 0].tolist())

    def encode_row(self, row: Any) -> Floats:
        values = self.schema.encode_row(row, self.name, asked=lambda: set(self.tree.feature.tolist()))
        return scikit_learn.as_float32(values) if self.in_float32 else values

    def leaf_of(self, values: Floats) -> int:
        return int(self.tree.apply(values[None])[0])


@dataclass(frozen=True)
class FittedTree(Fitted):
    """One whose every split has two sides."""

    tree: Tree


def has_two_way_tree(model: Any) -> bool:
    return isinstance(getattr(model, "tree_", None), Tree) or scikit_learn.is_tree(model)


def any_tree(model: Any, view: str) -> Fitted:
    """The model's one tree, or an error that says what `view` needs instead."""
    if isinstance(getattr(model, "tree_", None), MultiwayTree):
        return Fitted(model.tree_, model.schema_, model.classes_, type(model).__name__)
    return fitted_tree(model, view)


def fitted_tree(model: Any, view: str = "This") -> FittedTree:
    """The same, for a view that needs splits with two sides."""
    tree, name, classes = (
        getattr(model, "tree_", None),
        type(model).__name__,
        getattr(model, "classes_", None),
    )
    weighted = getattr(model, "weighted_", getattr(model, "class_weight", None) is not None)
    if isinstance(tree, Tree):
        return FittedTree(tree, model.schema_, classes, name, weighted)
    if scikit_learn.is_tree(model):
        tree, schema = scikit_learn.tree_of(model), scikit_learn.schema_of(model)
        return FittedTree(tree, schema, classes, name, weighted, in_float32=True)
    if isinstance(tree, MultiwayTree):
        raise TypeError(f"{view} shows splits with two sides, and an {name}'s have more. Use plot_tree.")
    if hasattr(model, "estimators_"):
        advice = "For one decision, use explain(model, row); " if hasattr(model, "schema_") else ""
        raise TypeError(
            f"{view} shows one tree, but a {name} has many. {advice}{'to' if advice else 'To'} see what one "
            "of its trees looks like, pick it from model.estimators_."
        )
    for holder in ("model", "best_estimator_"):
        if hasattr(model, holder):
            raise TypeError(f"{view} needs a fitted tree, but got a {name}. Pass its .{holder}.")
    if hasattr(model, "get_n_leaves") or hasattr(model, "n_estimators"):
        raise NotFittedError(f"This {name} has not been fitted, so it has no tree. Call .fit(X, y) first.")
    raise TypeError(
        f"{view} needs one of treelib's trees or scikit-learn's, but got a {name}. "
        "Make one with treelib.DecisionTreeClassifier().fit(X, y)."
    )


def schema_of(model: Any) -> Schema:
    if hasattr(model, "schema_"):
        return model.schema_
    if hasattr(model, "n_features_in_"):
        return scikit_learn.schema_of(model)
    raise not_fitted(f"This {type(model).__name__} is not fitted yet. Call .fit(X, y) first.")


def encoded(model: Any, X: Any) -> Floats:
    """X as the model reads it, with the notices that its own `predict` would give."""
    return (
        model._encode(X) if isinstance(model, Estimator) else schema_of(model).encode(X, type(model).__name__)
    )


def children_of(tree: AnyTree, node: int) -> list[int]:
    """From left to right: the no side, then the yes side. A leaf has none."""
    if isinstance(tree, MultiwayTree):
        return list(tree.branches[node].values())
    return [int(tree.children_left[node]), int(tree.children_right[node])] if tree.feature[node] >= 0 else []


def reading_order(tree: AnyTree) -> Iterator[int]:
    """Every node, each before its children, from left to right."""
    waiting = [0]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(children_of(tree, node))


def leaf_numbers(tree: AnyTree) -> dict[int, int]:
    """The leaves counted from 1, left to right: the numbers that link a diagram, its boxes and its rules."""
    is_leaf = tree.is_leaf
    return {leaf: n for n, leaf in enumerate((node for node in reading_order(tree) if is_leaf[node]), 1)}
