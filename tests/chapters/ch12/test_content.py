"""The exercises, questions, explorer and simulated fleet of "Giving reasons"."""

import numpy as np
import pandas as pd
import pytest

import treelib
from treelib import DecisionTreeClassifier, datasets
from treelib.course import explore


def test_the_fleet_is_seeded_and_its_checklist_is_no_fluke():
    assert datasets.make_pump_fleet()[0].equals(datasets.make_pump_fleet()[0])
    assert not datasets.make_pump_fleet()[0].equals(datasets.make_pump_fleet(random_state=1)[0])
    for seed in range(20):
        model = DecisionTreeClassifier(max_depth=2).fit(*datasets.make_pump_fleet(random_state=seed))
        assert model.feature_names_in_[model.tree_.feature[0]] == "vibration_mm_s"
        assert model.score(*datasets.make_pump_fleet(random_state=100 + seed)) > 0.9
    with pytest.raises(ValueError, match="1 or more"):
        datasets.make_pump_fleet(0)


def test_the_explorer_says_what_it_needs():
    X, y = np.arange(300)[:, None], np.arange(300) % 2
    with pytest.raises(ValueError, match="max_leaf_nodes=100"):
        explore.reasons(DecisionTreeClassifier().fit(X, y), X)
    with pytest.raises(TypeError, match="estimators_"):
        explore.reasons(treelib.RandomForestClassifier(n_estimators=2, max_depth=1).fit(X, y), X)
    with pytest.raises(ValueError, match="training table"):
        explore.reasons(DecisionTreeClassifier(max_depth=1).fit(X, y), [[np.nan]])


def test_a_slider_stops_on_both_sides_of_every_threshold():
    X = np.arange(1000)[:, None]
    model = DecisionTreeClassifier().fit(X, X[:, 0] == 333)
    stops = explore.reasons(model, X).setup["data"]["features"][0]["values"]
    assert {"332", "333", "334"} <= set(stops) and len(stops) < 40


def test_a_reason_names_the_label_and_the_shorter_list_of_categories():
    X = pd.DataFrame({"job": ["a", "b", "c", "d", None]})
    model = DecisionTreeClassifier().fit(X, pd.Series(["no", "no", "no", "yes", "no"], name="late"))
    assert treelib.explain(model, ["b"]).splitlines()[:2] == [
        "The tree predicts that late is no, because:",
        "- job is b, not d.",
    ]
    assert sorted(treelib.rules_table(model)["rule"]) == ["job is d", "job is missing or anything but d"]
