"""The exercises, figures and explorer of "Judging a classifier"."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

from treelib.course import explore, figures
from treelib.course.chapters.ch14_judging_a_classifier.exercises import EXERCISES, precision_recall, roc_area


def test_the_solutions_are_scikit_learns():
    for case in EXERCISES["precision_recall"].cases:
        assert precision_recall(*case) == (metrics.precision_score(*case), metrics.recall_score(*case))
    for case in EXERCISES["roc_area"].cases:
        assert roc_area(*case) == pytest.approx(metrics.roc_auc_score(*case))


def test_the_curve_on_the_grid_of_pairs_is_the_roc_curve_even_with_ties():
    actual, scores = EXERCISES["roc_area"].cases[-1]
    drawn = figures.ranked_pairs(actual, scores).lines[0].get_xydata() / np.bincount(actual)
    assert np.allclose(drawn.T, metrics.roc_curve(actual, scores, drop_intermediate=False)[:2])


def test_labels_and_scores_are_paired_by_place_and_either_class_may_be_positive():
    y = pd.Series([True, False, False], index=[7, 3, 5])
    data = explore.threshold(y, pd.Series([0.2, 0.9, 0.6]), positive=False).setup["data"]
    assert data["classes"] == ["True", "False"]
    assert [counts[50] for counts in data["flagged"]] == [0, 2]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["a", "b"], [0.1, 0.2]), "together"),
        ((["a", "b"], [[0.1, 0.9], [0.2, 0.8]], "a"), "positive class's column"),
        ((["a", "b"], [0.1], "a"), "2 labels but there are 1"),
        ((["a", "b"], [0.1, np.nan], "a"), "scores is missing"),
        ((["a", "b"], [10, 90], "a"), "from 0 to 1"),
        ((["a", "b"], [0.1, 0.2], "A"), r"\['a', 'b'\]"),
        ((["a", "b", "c"], [0.1, 0.2, 0.3], "a"), "it has 3"),
    ],
)
def test_the_explorer_says_what_it_needs(arguments, message):
    with pytest.raises((TypeError, ValueError), match=message):
        explore.threshold(*arguments)
