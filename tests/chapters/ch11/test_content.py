"""What is particular to chapter 11."""

import json

import pytest

from treelib import (
    GradientBoostingRegressor,
    datasets,
    plot_tree,
)
from treelib.course import explore


def test_the_boosting_explorer_is_small_and_refuses_what_it_cannot_draw():
    assert len(json.dumps(explore.boosting().setup["data"])) < 130_000
    X, y = datasets.make_wave()
    with pytest.raises(ValueError, match="one feature"):
        explore.boosting(X.assign(other=y), y)
    with pytest.raises(TypeError, match="not y"):
        explore.boosting(X)


def test_a_tree_of_residuals_is_drawn_with_a_mean_of_zero():
    tree = GradientBoostingRegressor(5).fit(*datasets.make_wave()).estimators_[-1]
    assert [text.get_text() for text in plot_tree(tree).texts].count("mean 0") == 1
