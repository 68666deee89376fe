"""The threshold explorer, with each figure that it shows held to scikit-learn's."""

import numpy as np
import pytest
from sklearn import metrics

from tests.browser.hands import Touch, figures, open_own, state
from treelib.course import explore
from treelib.course.chapters.ch14_judging_a_classifier.explorer_threshold import SCORES, STATUS


def expected(actual, scores, threshold, miss_cost):
    flagged = np.array(scores) > threshold
    tn, fp, fn, tp = metrics.confusion_matrix(actual, flagged).ravel()
    shown = {"TN": tn, "FP": fp, "FN": fn, "TP": tp, "cost": fp + miss_cost * fn, "threshold": threshold}
    shown["recall"] = metrics.recall_score(actual, flagged)
    shown["precision"] = metrics.precision_score(actual, flagged, zero_division=np.nan)
    return pytest.approx(shown, abs=0.00501, nan_ok=True)


def numbers(root):
    return {name: float(text.replace("undefined", "nan")) for name, text in figures(root).items()}


def test_any_hand_moves_the_threshold_and_the_cost(hand, find):
    root = find("threshold")
    hand.press(root, "4")
    hand.drag(root, 0.35, 0.5)
    threshold = state(root)["threshold"]
    assert 0.25 <= threshold < 0.35
    assert numbers(root) == expected(np.equal(STATUS, "bad"), SCORES, threshold, 4)
    assert "the lowest" in root.inner_text()
    if isinstance(hand, Touch):
        assert root.bounding_box()["height"] < 667 - 60  # under the page's header, on a small phone


def test_a_learners_scores_with_ties_on_the_thresholds(page, tmp_path):
    rng = np.random.default_rng(0)
    scores = rng.integers(0, 21, 300) / 20
    y = np.where(rng.random(300) < scores, "<b>ill</b>", "well & good")
    root = open_own(page, tmp_path, explore.threshold(y, scores, positive="<b>ill</b>"))
    assert "<b>ill</b>" in root.inner_text()
    for key, presses, threshold in [("Left", 3, 0.35), ("Left", 8, 0), ("Right", 20, 1)]:
        for _ in range(presses):
            root.get_by_role("slider").press(f"Shift+Arrow{key}")
        assert numbers(root) == expected(y == "<b>ill</b>", scores, threshold, 1)
