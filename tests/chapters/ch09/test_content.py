"""What is particular to chapter 9."""

from itertools import product

import pytest

from treelib import (
    OptimalTreeClassifier,
    count_mistakes,
    datasets,
)
from treelib.course import explore
from treelib.course.chapters.ch09_greedy_is_not_best.exercises import fewest_mistakes


def test_the_exercises_search_agrees_with_the_optimal_tree():
    X = [[x] for x in range(6)]
    for labels, depth in product(map(list, product("AB", repeat=6)), (1, 2)):
        model = OptimalTreeClassifier(depth).fit(X, labels)
        assert fewest_mistakes(labels, depth) == count_mistakes(model, X, labels)


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        (*datasets.make_wave(), "two features"),
    ],
)
def test_data_that_cannot_be_explored_is_refused_with_the_fix(X, y, words):
    with pytest.raises(ValueError, match=words):
        explore.optimal(X, y)
