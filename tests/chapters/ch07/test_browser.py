"""Chapter 7 in a browser, with each figure that an explorer shows held to Python's."""

import numpy as np
import pandas as pd
import pytest

import treelib
from tests.browser.hands import figures, open_own
from treelib import (
    datasets,
)
from treelib.course import explore


def assert_steps(root, training, new, leaves):
    model = treelib.DecisionTreeRegressor(max_leaf_nodes=leaves).fit(*training)
    errors = [np.mean((model.predict(X) - y) ** 2) for X, y in (training, new)]
    shown = [float(figures(root)[name]) for name in ("leaves", "training", "new")]
    assert shown == pytest.approx([leaves, *errors], rel=0.005)


def test_steps(hand, find):
    root = find("steps")
    training, new = datasets.make_wave(), datasets.make_wave(random_state=2)
    assert float(figures(root)["training"]) == pytest.approx(training[1].var(ddof=0), rel=0.005)
    hand.press(root, "Step")
    assert_steps(root, training, new, 2)
    for position, leaves in [(7, 8), (16, 80)]:
        hand.slide(root.get_by_role("slider"), position)
        assert_steps(root, training, new, leaves)
    before = root.locator(".tl-plain-dots").first.get_attribute("d")
    hand.press(root, "Test set")
    assert root.locator(".tl-plain-dots").first.get_attribute("d") != before


def test_steps_with_repeated_values_and_an_awkward_name(page, tmp_path):
    random = np.random.default_rng(0)
    X, y = pd.DataFrame({"<b>x</b>": random.integers(12, size=60)}), 1e6 + random.normal(size=60)
    root = open_own(page, tmp_path, explore.steps(X, y))
    root.get_by_role("slider").fill("4")
    X, X_new, y, y_new = treelib.train_test_split(X, y)
    assert_steps(root, (X, y), (X_new, y_new), 5)
    assert root.locator(".tl-x-name").first.inner_text() == "<b>x</b>"
