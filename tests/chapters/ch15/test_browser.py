"""The attributes explorer, with each gain that it shows held to Python's."""

import numpy as np
import pandas as pd

import treelib
from tests.browser.hands import Mouse, Touch, figures, open_own
from treelib.course import explore


def gains_shown(root):
    return {name.removeprefix("gain of "): text for name, text in figures(root).items() if "gain of" in name}


def follow_id3(hand, root, X, y):
    """Take the highest gain at every node, in the explorer's order, checking each figure on the way."""
    scores = [score for score in treelib.score_attributes(X, y) if score.split_info > 0]
    if y.nunique() == 1 or not scores:
        return
    assert gains_shown(root) == {score.feature: f"{score.gain:.3f}" for score in scores}
    assert figures(root)["entropy"] == f"{treelib.entropy(y.value_counts().tolist()):.3f}"
    best = max(scores, key=lambda score: round(score.gain, 10))
    hand.press(root, f"Split on {best.feature}")
    assert figures(root)["gain"] == f"{best.gain:.3f}"
    for _, child in X.groupby(best.feature, dropna=False):
        follow_id3(hand, root, child, y[child.index])


def test_any_hand_can_grow_id3s_tree_and_take_it_back(hand, find):
    root = find("attributes")
    at_root = gains_shown(root)
    follow_id3(hand, root, *treelib.datasets.weather())
    assert figures(root)["leaves"] == "5" and "Every leaf is pure" in root.inner_text()
    if isinstance(hand, Touch):
        assert root.bounding_box()["height"] < 667 - 60  # under the page's header, on a small phone
    hand.press(root, "Undo")
    assert "Next: outlook = sunny" in root.inner_text()
    hand.press(root, "Start again")
    assert gains_shown(root) == at_root


def test_a_learners_table_with_missing_values_and_rows_that_disagree(page, tmp_path):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(
        {"<b>town</b>": rng.choice(["<i>a</i>", "b", None], 60), "rooms": rng.integers(1, 4, 60)}
    )
    y = pd.Series(rng.choice(["x", "y & z", "w"], 60))
    root = open_own(page, tmp_path, explore.attributes(X, y))
    follow_id3(Mouse(page), root, X, y)
    assert figures(root)["leaves"] == str(treelib.ID3Classifier().fit(X, y).get_n_leaves())
    for text in ["<b>town</b> = <i>a</i>", "<b>town</b> = missing", "No attribute can divide"]:
        assert text in root.inner_text()
