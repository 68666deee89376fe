"""Chapter 8 in a browser, with each figure that an explorer shows held to Python's."""

import numpy as np

import treelib
from tests.browser.hands import figures, open_own, state
from treelib import (
    DecisionTreeClassifier,
    count_mistakes,
    datasets,
)
from treelib.course import explore


def assert_pruning(root, X, y, step):
    result = treelib.prune_cv(DecisionTreeClassifier(), X, y)
    model = DecisionTreeClassifier(ccp_alpha=result.ccp_alphas[step]).fit(X, y)
    assert figures(root) == {
        "leaves": str(model.get_n_leaves()),
        "mistakes": str(count_mistakes(model, X, y)),
        "validated": f"{round(100 * result.errors[step], 1):g}%",
    }


def test_pruning(hand, find):
    root = find("pruning")
    X, y = datasets.make_crescents(noise=0.4)
    hand.press(root, "Step")
    assert_pruning(root, X, y, 1)
    lowest = int(treelib.prune_cv(DecisionTreeClassifier(), X, y).errors.argmin())
    for step in (lowest, 5):
        hand.slide(root.get_by_role("slider"), step)
        assert_pruning(root, X, y, step)
        assert ("the lowest" in root.locator(".tl-readout").inner_text()) == (step == lowest)
    assert root.locator(".tl-lit .tl-node").count() == 3  # the next link, and its two leaves
    hand.slide(root.get_by_role("slider"), 8)
    assert_pruning(root, X, y, 8)


def test_pruning_with_three_classes_ties_and_useless_cuts(page, tmp_path):
    random = np.random.default_rng(0)
    X, y = random.integers(4, size=(60, 2)), random.choice(list("ABC"), 60)
    X, y = np.vstack([X, [[9, 8], [9, 9]] * 2]), [*y, *"AABB"]
    root = open_own(page, tmp_path, explore.pruning(X, y))
    for step in range(int(root.get_by_role("slider").get_attribute("max")) + 1):
        root.get_by_role("slider").fill(str(step))
        assert state(root)["step"] == step
        assert_pruning(root, X, y, step)
