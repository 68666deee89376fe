"""The views of a tree that scikit-learn fitted say what that tree does."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn import tree as theirs

import treelib


@pytest.mark.parametrize("kind", ["DecisionTreeClassifier", "DecisionTreeRegressor", "ExtraTreeClassifier"])
def test_every_explanation_ends_in_their_leaf_even_on_a_threshold(kind):
    random = np.random.default_rng(0)
    X = pd.DataFrame(random.integers(0, 40, (80, 2)) / 10, columns=["a", "b"]).mask(
        random.random((80, 2)) < 0.1
    )
    model = getattr(theirs, kind)(random_state=0).fit(X, random.integers(3, size=80))
    new = pd.DataFrame(random.integers(0, 80, (60, 2)) / 20, columns=["a", "b"]).mask(
        random.random((60, 2)) < 0.1
    )
    for (_, row), leaf, prediction in zip(new.iterrows(), model.apply(new), model.predict(new), strict=True):
        text = treelib.explain(model, row)
        assert float(re.search("predicts (.*?),", text)[1]) == pytest.approx(prediction, abs=0.001)
        assert f"held {model.tree_.n_node_samples[leaf]} row" in text
        for value, limit in re.findall(r"is ([\d.]+), which is above ([\d.]*\d)", text):
            assert float(value) > float(limit)
    assert len(treelib.rules_table(model)) == model.get_n_leaves()


def test_the_pictures_and_text_match_those_of_our_own_tree():
    X, y = treelib.datasets.pumps()
    ours, model = (home.DecisionTreeClassifier(max_depth=1).fit(X, y) for home in (treelib, theirs))
    assert treelib.export_text(model) == treelib.export_text(ours)
    assert treelib.plot_tree(model).get_label() == treelib.plot_tree(ours).get_label()
    assert treelib.plot_boundary(model, X, y).get_label() == treelib.plot_boundary(ours, X, y).get_label()
    assert treelib.plot_importances(model).get_label() == treelib.plot_importances(ours).get_label()


def test_a_tree_that_cannot_be_shown_gets_the_fix():
    with pytest.raises(treelib.NotFittedError, match=r"\.fit\(X, y\)"):
        treelib.plot_tree(theirs.DecisionTreeClassifier())
    with pytest.raises(ValueError, match="2 targets at once"):
        treelib.export_text(theirs.DecisionTreeRegressor().fit([[1], [2]], [[1, 2], [3, 4]]))
