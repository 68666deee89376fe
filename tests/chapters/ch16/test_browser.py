"""The AdaBoost explorer, with its figures held to the textbook's."""

from functools import cache

import pytest

from tests.browser.hands import figures, open_own, ring_count, state
from treelib import datasets, textbook
from treelib.course import explore

X, y = datasets.crescents()


@cache
def rounds():
    return textbook.ada_boost(X, y, 14)


def hold_to_python(root):
    model = rounds()[: state(root)["round"]]
    alone = (y != [textbook.predict(model[-1].stump, row) for row in X.values]).sum()
    vote = (y != [textbook.ada_vote(model, row) for row in X.values]).sum()
    expected = {"error": f"{model[-1].error:.3f}", "say": f"{model[-1].say:.2f}"}
    assert figures(root) == expected | {"alone": str(alone), "vote": str(vote)}
    assert root.locator(".tl-area").first.locator(".tl-rings").last.get_attribute("d").count("M") == alone
    assert ring_count(root.locator(".tl-panel").last) == vote


def test_the_chapters_rounds(hand, find):
    root = find("adaboost")
    hold_to_python(root)
    hand.press(root, "Step")
    assert state(root)["round"] == 2
    hold_to_python(root)
    hand.slide(root.get_by_role("slider"), 12)
    assert state(root)["round"] == pytest.approx(13, abs=1)
    hold_to_python(root)


def test_the_controls_and_both_planes_fit_a_small_phone_together(page, tmp_path):
    page.set_viewport_size({"width": 375, "height": 667})
    root = open_own(page, tmp_path, explore.adaboost())
    top, last = (root.locator(part).bounding_box() for part in (".tl-row", ".tl-readout"))
    assert last["y"] + last["height"] - top["y"] < 667 - 50  # the book's header takes the rest


@pytest.mark.parametrize(
    ("labels", "say", "words"),
    [
        (["<b>", "<b>", "R&D", "R&D"], "final", "every dot right"),
        (["<b>", "R&D", "R&D", "<b>"], "0.00", "a coin"),
    ],
)
def test_it_says_why_it_stopped_and_names_stay_text(page, tmp_path, labels, say, words):
    root = open_own(page, tmp_path, explore.adaboost(datasets.xor()[0], labels))
    assert figures(root)["say"] == say and "NaN" not in root.inner_html()
    assert all(text in root.inner_text() for text in ("1 of 1", words, "<b>", "R&D"))
