"""Chapter 2 in a browser, with each figure that an explorer shows held to Python's."""

import treelib
from tests.browser.hands import figures


def test_mix(hand, find):
    root = find("mix")
    hand.press(root, "Three")
    for counts in ([3, 0, 0], [5, 2, 9]):
        for slider, count in zip(root.get_by_role("slider").all(), counts, strict=True):
            hand.slide(slider, count)
        assert figures(root) == {
            "gini": f"{treelib.gini(counts):.4f}",
            "entropy": f"{treelib.entropy(counts):.4f}",
            "error": f"{1 - max(counts) / sum(counts):.4f}",
        }
