"""A fitted scikit-learn tree in treelib's terms, so that the views can show it. Imports no scikit-learn."""

from typing import Any

import numpy as np

from treelib._inputs.arrays import Floats
from treelib._inputs.columns import Column
from treelib._inputs.schema import Schema
from treelib._inputs.tables import default_names
from treelib._models.tree import LEAF, Tree


def is_tree(model: Any) -> bool:
    return type(getattr(model, "tree_", None)).__module__.startswith("sklearn.tree")


def schema_of(model: Any) -> Schema:
    names = getattr(model, "feature_names_in_", default_names(model.n_features_in_))
    return Schema(tuple(Column(str(name)) for name in names))


def tree_of(model: Any) -> Tree:
    theirs = model.tree_
    if theirs.n_outputs != 1:
        raise ValueError(f"This tree predicts {theirs.n_outputs} targets at once. Fit it to just one.")
    left, right = theirs.children_left, theirs.children_right
    order = [0]  # their nodes are numbered depth first, and ours level by level
    for node in order:
        order += [left[node], right[node]] if left[node] >= 0 else []
    place, is_leaf = np.argsort(order), left < 0
    rows, value = theirs.n_node_samples, theirs.value[:, 0, :]
    missing_go_to_left = theirs.missing_go_to_left.astype(bool) & ~is_leaf
    arrays = {
        "feature": np.where(is_leaf, LEAF, theirs.feature),
        "threshold": np.where(is_leaf, np.nan, _highest_no(theirs.threshold)),
        "children_left": np.where(is_leaf, LEAF, place[left]),
        "children_right": np.where(is_leaf, LEAF, place[right]),
        "missing_go_to_left": missing_go_to_left,
        # Not recorded, but only a node that saw missing values sends them to its smaller side.
        "saw_missing": ~is_leaf
        & ((missing_go_to_left != (rows[left] > rows[right])) | np.isinf(theirs.threshold)),
        "depth": theirs.compute_node_depths() - 1,
        "n_node_samples": rows,
        "weighted_n_node_samples": theirs.weighted_n_node_samples,
        "value": value,
        "impurity": theirs.impurity,
    }
    return Tree(**{name: array[order] for name, array in arrays.items()})


def as_float32(values: Floats) -> Floats:
    """Each value as scikit-learn sees it, in the fewest digits: 0.1 stays 0.1, but 16777217 is 16777216."""
    return np.array([float(str(value)) for value in values.astype(np.float32)])


def _highest_no(thresholds: Floats) -> Floats:
    """The highest float32 that is not above each threshold. The nearest could change an answer."""
    nearest = thresholds.astype(np.float32)
    return as_float32(np.where(nearest > thresholds, np.nextafter(nearest, np.float32(-np.inf)), nearest))
