"""Chapter 4 in a browser, with each figure that an explorer shows held to Python's."""

from tests.browser.hands import figures, state
from treelib import (
    DecisionTreeClassifier,
    datasets,
)


def test_rotation(hand, find):
    root = find("rotation")
    for position, angle in [(9, 45), (3, 15)]:
        hand.slide(root.get_by_role("slider"), position)
        leaves = DecisionTreeClassifier().fit(*datasets.make_slant(angle=angle)).get_n_leaves()
        assert state(root)["angle"] == angle
        assert figures(root) == {"leaves": str(leaves), "tree": "0", "line": "0"}
        assert root.locator(".tl-area").first.locator(".tl-tint").count() == leaves
