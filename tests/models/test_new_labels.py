"""Labels that are not spelled as in training, wherever labels are compared."""

import re
import warnings

import matplotlib.pyplot as plt
import pytest
from sklearn.neighbors import KNeighborsClassifier

import treelib
from treelib.course import explore

X, y = treelib.datasets.crescents()
TREE = treelib.DecisionTreeClassifier(max_depth=2).fit(X, y)
THEIRS = KNeighborsClassifier().fit(X, y)
COMPARISONS = {
    "score": lambda labels: TREE.score(X, labels),
    "count_mistakes": lambda labels: treelib.count_mistakes(THEIRS, X, labels),
    "importance": lambda labels: repr(treelib.permutation_importance(TREE, X, labels, 2)),
    "their importance": lambda labels: repr(treelib.permutation_importance(THEIRS, X, labels, 2)),
    "plot_boundary": lambda labels: treelib.plot_boundary(TREE, X, labels).get_label(),
    "explorer": lambda labels: explore.beat_the_tree(X, y, X, labels).setup["data"],
}


@pytest.mark.parametrize("name", COMPARISONS)
def test_another_spelling_is_the_same_class_and_a_stranger_gets_one_notice(name):
    compare = COMPARISONS[name]
    with warnings.catch_warnings(action="error", category=treelib.DataNotice):
        assert compare(y.str.lower() + ".") == compare(y)
    with pytest.warns(treelib.DataNotice) as notices:
        compare(y.replace("B", "Bee"))
    (message,) = {str(notice.message) for notice in notices}
    assert re.match("y holds 'Bee', but the model's classes are 'A', 'B'", message)
    plt.close("all")


def test_numbers_match_by_value_and_a_spelling_of_two_classes_matches_neither():
    rows = [[1], [2], [3]]
    assert treelib.DecisionTreeClassifier().fit(rows, ["0", "1", "2"]).score(rows, [0.0, 1.0, 2.0]) == 1
    with pytest.warns(treelib.DataNotice, match="'aa'"):
        assert (
            treelib.DecisionTreeClassifier().fit(rows, ["AA", "Aa", "b"]).score(rows, ["aa", "Aa", "B"])
            == 2 / 3
        )


def test_cross_validation_keeps_apart_classes_that_y_itself_keeps_apart():
    errors = treelib.cross_val_error(treelib.DecisionTreeClassifier(), [[0]] * 4, ["AA", "AA", "AA", "aa"], 4)
    assert errors.sum() == 1
