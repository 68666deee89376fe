"""What is particular to chapter 1."""

import numpy as np

from treelib import (
    DecisionTreeClassifier,
    datasets,
)
from treelib.course import explore

X, y = datasets.crescents()


def test_path_matches_columns_by_name_and_keeps_the_models_classes():
    model = DecisionTreeClassifier(max_depth=2).fit(X, y)
    data = explore.path(model, X[y == "B"][["x2", "x1"]], y[y == "B"]).setup["data"]
    assert (data["features"], data["classes"]) == (["x1", "x2"], ["A", "B"])
    assert data["dots"][0] == [*X[y == "B"].iloc[0], 1]


def test_the_sibling_leaves_gather_their_a_dots_on_the_no_side():
    tree = DecisionTreeClassifier(max_depth=3).fit(X, y).tree_
    node = next(node for node in np.flatnonzero(tree.depth == 2) if not tree.is_leaf[node])
    assert tree.impurity[tree.children_right[node]] == 0 < tree.impurity[tree.children_left[node]]
