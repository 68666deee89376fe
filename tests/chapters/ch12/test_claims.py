"""What "Giving reasons" says will happen, where the chapter itself runs no experiment."""

import numpy as np
import pytest

from treelib import DecisionTreeClassifier, datasets


@pytest.mark.parametrize(("labels", "larger"), [("AAAB", "A"), ("ABBB", "B")])
def test_a_missing_value_that_training_never_met_follows_the_larger_side(labels, larger):
    assert DecisionTreeClassifier().fit([[1], [2], [3], [4]], list(labels)).predict([[np.nan]])[0] == larger


def test_noise_with_many_values_earns_more_impurity_importance_than_noise_with_two():
    random = np.random.default_rng(0)
    X = np.column_stack([random.integers(2, size=500), random.random(500)])
    coin, lottery = DecisionTreeClassifier().fit(X, random.integers(2, size=500)).feature_importances_
    assert lottery > 3 * coin


def test_most_quiet_pumps_are_healthy_but_not_all():
    readings, condition = datasets.make_pump_fleet()
    threshold = DecisionTreeClassifier(max_depth=2).fit(readings, condition).tree_.threshold[0]
    assert 0.5 < np.mean(condition[readings["vibration_mm_s"] <= threshold] == "healthy") < 1
