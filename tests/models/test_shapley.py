"""Shapley values, held to their definition: a sum over every subset of the features."""

from itertools import combinations
from math import comb

import numpy as np
import pandas as pd
import pytest

import treelib
from treelib._models import shapley

MODELS = [
    treelib.DecisionTreeClassifier(class_weight="balanced"),
    treelib.DecisionTreeRegressor(),
    treelib.RandomForestClassifier(3, max_depth=5),
    treelib.RandomForestRegressor(3, max_leaf_nodes=9),
    treelib.GradientBoostingRegressor(4, subsample=0.7),
    treelib.GradientBoostingClassifier(3),
]


def table(seed, rows=50):
    random = np.random.default_rng(seed)
    X = pd.DataFrame(random.integers(6, size=(rows, 3)), columns=list("abc"), dtype=float)
    X["town"] = random.choice(list("pqrst"), rows)
    return X.mask(random.random(X.shape) < 0.1), random.integers(2 + seed % 2, size=rows)


def knowing(tree, row, known, node=0):
    """The prediction when only some features are known."""
    if tree.is_leaf[node]:
        return tree.value[node]
    children = [tree.children_left[node], tree.children_right[node]]
    if tree.feature[node] in known:
        side = tree.keeping(np.array([node]), root=node).apply(row[None])[0] - 1
        return knowing(tree, row, known, children[side])
    sides = [knowing(tree, row, known, child) for child in children]
    return np.average(sides, axis=0, weights=tree.weighted_n_node_samples[children])


def by_definition(tree, row):
    n = len(row)
    worth = {
        known: knowing(tree, row, known) for size in range(n + 1) for known in combinations(range(n), size)
    }
    return np.array(
        [
            sum(
                (worth[tuple(sorted({*known, feature}))] - before) / (n * comb(n - 1, len(known)))
                for known, before in worth.items()
                if feature not in known
            )
            for feature in range(n)
        ]
    )


@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
@pytest.mark.parametrize("seed", range(2))
def test_values_are_the_sum_over_every_subset_and_add_up_to_the_output(model, seed, monkeypatch):
    monkeypatch.setattr(shapley, "CELLS_AT_A_TIME", 2000)
    model.fit(*table(seed))
    new = table(seed + 10, rows=12)[0]
    found, trees = treelib.shap_values(model, new), getattr(model, "estimators_", [model])
    boosts, classifies = hasattr(model, "learning_rate"), hasattr(model, "classes_")
    for row, values in zip(model.schema_.encode(new[:2]), found.values, strict=False):
        each = np.array([by_definition(tree.tree_, row) for tree in trees])
        if boosts:
            by_class = each.reshape(model.n_estimators, -1, 4).sum(axis=0).T * model.learning_rate
            expected = by_class * [-1, 1] if classifies and by_class.shape[1] == 1 else by_class
        else:
            expected = each.mean(axis=0)
        assert values.reshape(expected.shape) == pytest.approx(expected, abs=1e-10)

    total = found.base + found.values.sum(axis=1)
    if boosts and classifies:
        odds = np.exp(total)
        total = odds / (1 + odds) if len(model.classes_) == 2 else odds / odds.sum(axis=1, keepdims=True)
    assert total == pytest.approx(model.predict_proba(new) if classifies else model.predict(new))


def test_a_very_deep_tree_and_a_single_leaf():
    X, y = np.column_stack([np.arange(300), np.arange(300) % 7]), np.arange(300) % 2
    deep = treelib.DecisionTreeRegressor().fit(X, y)
    found = treelib.shap_values(deep, X)
    assert deep.get_depth() > 30 and found.base + found.values.sum(axis=1) == pytest.approx(y)
    leaf = treelib.shap_values(treelib.DecisionTreeRegressor().fit([[1], [1]], [1, 3]), [[5]])
    assert (leaf.base, leaf.values.tolist()) == (2, [[0]])


def test_another_kind_of_model_is_told_what_to_fit():
    with pytest.raises(TypeError, match="not ID3Classifier. Fit one"):
        treelib.shap_values(treelib.ID3Classifier(), [[1]])
    with pytest.raises(treelib.NotFittedError):
        treelib.shap_values(treelib.RandomForestClassifier(), [[1]])
