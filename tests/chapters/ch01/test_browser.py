"""Chapter 1 in a browser, with each figure that an explorer shows held to Python's."""

import pytest

from tests.browser.hands import figures, handle_at, state
from treelib import (
    DecisionTreeClassifier,
    datasets,
)

TRAINING = datasets.crescents()


def test_path(hand, find):
    root = find("path")
    model = DecisionTreeClassifier(max_depth=2).fit(*TRAINING)
    leaves = set()
    for across, down in [(0.9, 0.2), (0.6, 0.8)]:
        hand.drag(root, across, down)
        assert handle_at(root) == pytest.approx([across, down], abs=0.1)
        dot = [state(root)["dot"]]
        leaves.add(leaf := model.apply(dot)[0])
        assert figures(root) == {
            "prediction": model.predict(dot)[0],
            "share": f"{100 * model.predict_proba(dot).max():.0f}",
            "rows": str(model.tree_.n_node_samples[leaf]),
        }
        assert root.locator(".tl-lit .tl-node").count() == len(model.tree_.path_to(leaf))
    assert len(leaves) == 2
