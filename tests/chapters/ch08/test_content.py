"""What is particular to chapter 8."""

import pytest

import treelib
from treelib import (
    datasets,
)
from treelib.course import explore, figures
from treelib.course.chapters.ch08_pruning.exercises import one_se_choice


def test_the_costs_say_what_they_show():
    costs = figures.costs({4: 0, 3: 0.1333, 2: 0.16, 1: 0.48}, highest_alpha=0.4).get_label()
    assert "in turn, 4 leaves, 2 leaves and 1 leaf" in costs


@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        (*datasets.xor(), "10 or more"),
        ([[x, 0] for x in range(202)], list("AB") * 101, "at most 200"),
    ],
)
def test_data_that_cannot_be_explored_is_refused_with_the_fix(X, y, words):
    with pytest.raises(ValueError, match=words):
        explore.pruning(X, y)


def test_the_one_standard_error_question_follows_prune_cv():
    for seed in range(3):
        sample = treelib.datasets.make_crescents(noise=0.4, random_state=seed)
        result = treelib.prune_cv(treelib.DecisionTreeClassifier(), *sample)
        columns = (result.n_leaves, result.errors, result.standard_errors)
        assert one_se_choice(*(column.tolist() for column in columns)) == result.model.get_n_leaves()
