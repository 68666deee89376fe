"""Routing many rows at once, against walking each row down by the rules."""

import pickle

import numpy as np
import pytest

import treelib
from tests.models.test_grower import as_frame
from treelib._models import routing
from treelib._models.tree import apply_all


def walk(tree, row):
    node = 0
    while tree.children_left[node] >= 0:
        value, yes = row[tree.feature[node]], not tree.missing_go_to_left[node]
        if node in tree.categories:
            no_codes, yes_codes = tree.categories[node]
            yes = value in yes_codes or (yes and value not in no_codes)
        elif not np.isnan(value):
            yes = value > tree.threshold[node]
        node = tree.children_right[node] if yes else tree.children_left[node]
    return node


@pytest.mark.filterwarnings("ignore::treelib.DataNotice")
@pytest.mark.parametrize("levels", [4, 51, 52, 53, 130])
@pytest.mark.parametrize(("layout", "at_a_time"), [("C", 50), ("F", 5000)])
def test_every_row_reaches_the_leaf_that_the_rules_give(levels, layout, at_a_time, monkeypatch):
    random = np.random.default_rng(levels)
    X = np.array([random.permutation(200) % top for top in (levels, 3, 100, 7)], dtype=float).T
    X[:, :3][random.random((200, 3)) < 0.1] = np.nan
    forest = treelib.RandomForestRegressor(3, max_features=2).fit(as_frame(X, [0, 1]), random.random(200))
    trees = [model.tree_ for model in forest.estimators_]
    new = random.permuted(X, axis=0).copy(layout)
    new[::9, 3] = np.nan
    monkeypatch.setattr(routing, "ROWS_AT_A_TIME", at_a_time)
    assert [leaves.tolist() for leaves in apply_all(trees, new)] == [
        [walk(t, row) for row in new] for t in trees
    ]


def test_predicting_leaves_nothing_behind_that_could_go_stale():
    X, y = [[colour, x] for colour in ("red", "blue", "green") for x in range(4)], np.arange(12.0)
    forest = treelib.RandomForestRegressor(5).fit(X, y)
    size = len(pickle.dumps(forest))
    before = forest.predict(X)
    assert len(pickle.dumps(forest)) == size
    del forest.estimators_[1:]
    assert forest.predict(X).tolist() == forest.estimators_[0].predict(X).tolist() != before.tolist()
    tree = forest.estimators_[0].tree_
    tree.children_left[0] = tree.children_right[0] = -1  # pruning in place, as scikit-learn's users do
    assert set(forest.predict(X)) == {tree.value[0, 0]}
    np.testing.assert_allclose(forest.fit(X, -y).predict(X), -before)
