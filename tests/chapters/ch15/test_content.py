"""The exercises and explorer of "ID3 and C4.5"."""

import math

import numpy as np
import pytest
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from treelib.course import explore
from treelib.course.chapters.ch15_id3_and_c4_5.exercises import EXERCISES, gain_ratio, information_gain


def test_the_solutions_agree_with_scikit_learns_mutual_information():
    for values, labels in EXERCISES["gain_ratio"].cases:
        gain = mutual_info_score(values, labels) / math.log(2)
        split_info = entropy(np.unique(values, return_counts=True)[1], base=2)
        assert information_gain(values, labels) == pytest.approx(gain)
        assert gain_ratio(values, labels) == pytest.approx(gain / split_info if split_info else 0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([["a"], ["b"]],), "Give both"),
        (([["a"], ["b"]], ["x"]), "2 rows but y has 1"),
        ((np.zeros((201, 1)), np.zeros(201)), "201 rows"),
        ((np.zeros((2, 9)), [0, 1]), "9 columns"),
    ],
)
def test_the_explorer_says_what_it_needs(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        explore.attributes(*arguments)
