"""The movable cut that several explorers share, with its counts held to Python's."""

import pytest
from playwright.sync_api import expect

import treelib
from tests.browser.hands import figures, state
from treelib import datasets

TRAINING = datasets.crescents()


@pytest.mark.parametrize(("name", "data"), [("arithmetic", datasets.pumps()), ("cut", TRAINING)])
def test_moving_a_cut(hand, find, name, data):
    root = find(name)

    def shown_cut(criterion):
        now, shown = state(root), figures(root)
        cuts = treelib.score_cuts(*data, criterion)
        (cut,) = (each for each in cuts if each[:2] == (data[0].columns[now["feature"]], now["threshold"]))
        for side in ("no", "yes"):
            assert (int(shown[f"{side}-0"]), int(shown[f"{side}-1"])) == getattr(cut, side)
        assert [float(shown["weighted"]), float(shown["fall"])] == pytest.approx(cut[4:], abs=0.0000501)
        return cut

    first = shown_cut("gini")
    hand.drag(root, 0.5, 0.5)
    assert shown_cut("gini").threshold < first.threshold

    hand.press(root, data[0].columns[1])
    hand.press(root, "Entropy")
    first = shown_cut("entropy")
    hand.drag(root, 0.5, 0.6)
    assert shown_cut("entropy").threshold < first.threshold

    hand.press(root, "Show the best cut")
    assert shown_cut("entropy") == max(treelib.score_cuts(*data, "entropy"), key=lambda cut: cut.fall)
    expect(root.locator(".tl-readout")).to_contain_text("No cut does better")
