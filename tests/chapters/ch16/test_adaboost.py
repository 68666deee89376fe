"""The plain AdaBoost, held to scikit-learn's."""

import math

import numpy as np
import pytest
from sklearn.ensemble import AdaBoostClassifier

from treelib import datasets, textbook
from treelib.course import explore


@pytest.mark.parametrize("seed", range(4))
def test_every_round_and_every_vote_is_scikit_learns(seed):
    X, y = (part.to_numpy() for part in datasets.make_crescents(60, noise=0.4, random_state=seed))
    new = datasets.make_crescents(200, random_state=99)[0].to_numpy() + 1e-4  # off the thresholds
    ours, theirs = textbook.ada_boost(X, y, 12), AdaBoostClassifier(n_estimators=12, random_state=0).fit(X, y)
    assert [each.error for each in ours] == pytest.approx(theirs.estimator_errors_)
    assert [each.say for each in ours] == pytest.approx(theirs.estimator_weights_)
    thresholds = [each.tree_.threshold[0] for each in theirs.estimators_]
    assert [each.stump.threshold for each in ours] == pytest.approx(thresholds, abs=1e-6)
    assert [textbook.ada_vote(ours, row) for row in new] == theirs.predict(new).tolist()


def test_it_stops_at_a_perfect_stump():
    [only] = model = textbook.ada_boost([[1], [2], [3]], ["B", "A", "A"], 5)
    assert (only.error, only.say) == (0, math.inf)
    assert [textbook.ada_vote(model, [x]) for x in (1, 3)] == ["B", "A"]


@pytest.mark.parametrize("rows", [datasets.xor()[0], np.zeros((4, 2))])
def test_it_stops_at_a_stump_that_is_no_better_than_a_coin(rows):
    [only] = model = textbook.ada_boost(rows, list("ABBA"), 5)
    assert (only.error, only.say, textbook.ada_vote(model, [0, 1])) == (0.5, 0, "A")


def test_three_classes_are_refused():
    three = [[1, 1], [2, 2], [3, 3]], list("ABC")
    with pytest.raises(ValueError, match="two classes, not 3"):
        textbook.ada_boost(*three, 5)
    with pytest.raises(ValueError, match="two classes, but y has 3"):
        explore.adaboost(*three)
