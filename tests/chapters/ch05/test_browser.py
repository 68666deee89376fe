"""Chapter 5 in a browser, with each figure that an explorer shows held to Python's."""

import numpy as np
import pytest


def test_the_written_arithmetic_comes_to_its_result(hand, find):
    root = find("arithmetic")
    for measure in ("Gini", "Entropy"):
        hand.press(root, measure)
        lines = root.locator(".tl-tile > p").all_inner_texts()
        assert len(lines) == 5
        for line in lines:
            *_, working, result = line.strip().removesuffix(" bits").split("=")
            python = working.translate(str.maketrans({"−": "-", "×": "*", "²": "**2", "₂": "2"}))
            assert eval(python, {"log2": np.log2}) == pytest.approx(float(result), abs=0.00011)
