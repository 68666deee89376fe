"""Chapter 3 in a browser, with each figure that an explorer shows held to Python's."""

import numpy as np
import pandas as pd
from playwright.sync_api import expect

from tests.browser.hands import figures, open_own, ring_count, state
from treelib import (
    DecisionTreeClassifier,
    count_mistakes,
    datasets,
)
from treelib.course import explore

TRAINING, NEW = datasets.crescents(), datasets.new_crescents()


def test_growth(hand, find):
    root = find("growth")

    def matches(model):
        mistakes = count_mistakes(model, *TRAINING)
        expected = {"mistakes": mistakes, "leaves": model.get_n_leaves(), "depth": model.get_depth()}
        assert figures(root) == {name: str(value) for name, value in expected.items()}
        assert ring_count(root) == mistakes
        assert root.locator(".tl-node").count() == model.tree_.node_count

    hand.press(root, "Step")
    matches(DecisionTreeClassifier(max_depth=1).fit(*TRAINING))
    for depth in (5, None):
        model = DecisionTreeClassifier(max_depth=depth).fit(*TRAINING)
        hand.slide(root.get_by_role("slider"), model.get_n_leaves() - 1)
        matches(model)
    hand.press(root, "Back")
    assert state(root)["step"] == model.get_n_leaves() - 2
    hand.press(root, "Play")
    matches(model)


def test_the_focus_moves_on_when_the_last_cut_hides_the_handle(page, tmp_path):
    root = open_own(page, tmp_path, explore.beat_the_tree())
    root.locator(".tl-handle").focus()
    for key in ["Enter", "Shift+ArrowLeft", "Enter", "Shift+ArrowRight", "Shift+ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert len(state(root)["cuts"]) == 3
    expect(root.get_by_role("button", name="Compare with the tree")).to_be_focused()


def test_beat_the_tree(hand, find):
    root = find("beat_the_tree")
    for direction, at in [
        ("Level, on x2", (0.5, 0.5)),
        ("Upright, on x1", (0.7, 0.3)),
        ("Upright, on x1", (0.4, 0.7)),
    ]:
        hand.press(root, direction)
        hand.drag(root, *at)
        promised = figures(root)["draft"]
        hand.press(root, "Keep this cut")
        assert figures(root)["kept"] == promised
        assert "no dots on one side" not in root.locator(".tl-readout").inner_text()
    cuts = state(root)["cuts"]
    assert [cut[:2] for cut in cuts] == [[0, 1], [2, 0], [1, 0]]

    def boxes(X):
        nodes = np.zeros(len(X), dtype=int)
        for k, (node, feature, threshold) in enumerate(cuts):
            nodes = np.where(nodes == node, 2 * k + 1 + (X.iloc[:, feature] > threshold), nodes)
        return nodes

    says = pd.crosstab(boxes(TRAINING[0]), TRAINING[1]).idxmax(axis=1)
    rival = DecisionTreeClassifier(max_leaf_nodes=4).fit(*TRAINING)
    hand.press(root, "Compare with the tree")
    for kind, (X, y) in {"training": TRAINING, "new": NEW}.items():
        hand.press(root, f"{kind.capitalize()} dots")
        yours = (says[boxes(X)].to_numpy() != y).sum()
        assert int(figures(root)[f"your-{kind}"]) == ring_count(root) == yours
        assert int(figures(root)[f"tree-{kind}"]) == count_mistakes(rival, X, y)
    hand.press(root, "Undo")
    assert state(root)["cuts"] == cuts[:2]


def test_stopping(hand, find):
    root = find("stopping")

    def matches(training, new, **setting):
        model = DecisionTreeClassifier(**setting).fit(*training)
        assert figures(root) == {
            "leaves": str(model.get_n_leaves()),
            "training": str(count_mistakes(model, *training)),
            "new": str(count_mistakes(model, *new)),
        }

    for name, setting in {
        "Maximum depth": {"max_depth": 5},
        "Fewest rows to split": {"min_samples_split": 20},
        "Fewest rows in a leaf": {"min_samples_leaf": 10},
        "Most leaves": {"max_leaf_nodes": 8},
    }.items():
        hand.press(root, name)
        hand.slide(root.get_by_role("slider"), 4)
        matches(TRAINING, NEW, **setting)
    hand.press(root, "Draw another sample")
    matches(
        datasets.make_crescents(random_state=2), datasets.make_crescents(random_state=3), max_leaf_nodes=8
    )
    assert root.locator(".tl-ghost").count() == 1
