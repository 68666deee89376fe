"""Explaining a forest or a boosted model: contributions in words, and partial dependence."""

import re
import warnings

import numpy as np
import pandas as pd
import pytest
from sklearn.inspection import partial_dependence

import treelib

random = np.random.default_rng(0)
X = pd.DataFrame(random.integers(9, size=(120, 8)), columns=list("abcdefgh"), dtype=float)
AMOUNT = (X @ np.arange(8, 0, -1)).rename("price")


@pytest.mark.parametrize("kind", ["RandomForest", "GradientBoosting"])
@pytest.mark.parametrize("classes", [0, 2, 3])
def test_explain_names_the_largest_contributions_and_they_add_up(kind, classes):
    y = pd.qcut(AMOUNT, classes, labels=list("xyz")[:classes]) if classes else AMOUNT
    model = getattr(treelib, kind + ("Classifier" if classes else "Regressor"))(10).fit(X, y)
    text = treelib.explain(model, X.iloc[0])
    values = treelib.shap_values(model, X[:1]).values[0]
    if classes:
        assert f"price is {model.predict(X[:1])[0]}." in text
        values = values[:, model.predict_proba(X[:1]).argmax()]
    assert re.findall(r"- (\w) is", text)[:3] == list(X.columns[np.argsort(-abs(values))[:3]])
    *parts, total = map(float, re.findall(r"(?:would be|:|comes to) ([-+]?\d+\.?\d*)", text))
    assert sum(parts) == pytest.approx(total, abs=0.004 if classes else 0.4)


def test_the_curve_and_the_single_rows_are_scikit_learns():
    model = treelib.GradientBoostingClassifier(10).fit(X, AMOUNT.median() < AMOUNT)
    theirs = partial_dependence(model, X, ["b"], kind="both", method="brute")
    average, *singles, _ = treelib.plot_dependence(model, X, "b", individuals=2).lines
    assert average.get_xdata() == pytest.approx(theirs["grid_values"][0])
    assert average.get_ydata() == pytest.approx(theirs["average"][0])
    assert np.array([line.get_ydata() for line in singles]) == pytest.approx(theirs["individual"][0, :2])


def test_categories_missing_values_and_dates_are_tried():
    table = pd.DataFrame({"job": ["cook", "vet", None] * 4, "pay": [1, np.nan, 3, 4] * 3})
    table["day"] = pd.date_range("2024-01-01", periods=12)
    model = treelib.DecisionTreeRegressor().fit(table, [1, 2, 6] * 4 + 10 * table["pay"].isna())
    said = {name: treelib.plot_dependence(model, table, name).get_label() for name in table}
    assert "cook 3.5, vet 4.5 and (missing) 8.5" in said["job"]
    assert "3 at 1, 3 at 3, 3 at 4. When it is missing, the average is 13" in said["pay"]
    assert "at 2024-01-12" in said["day"]


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"feature": "A"}, "Did you mean 'a'"), ({"feature": "a", "label": 7}, "classes are False, True")],
)
def test_a_wrong_feature_or_label_is_told_the_right_ones(settings, words):
    with pytest.raises(ValueError, match=words):
        treelib.plot_dependence(treelib.DecisionTreeClassifier().fit(X, AMOUNT > 150), X, **settings)


def test_explain_can_speak_of_either_class_and_notices_only_what_it_asks_about():
    table = pd.DataFrame({"x": np.arange(20) // 2 * 1.5, "town": "Ayr"})
    forest = treelib.RandomForestClassifier(5).fit(table, ["low"] * 10 + ["high"] * 10)
    row = {"x": 0, "town": "Bath"}
    with warnings.catch_warnings(action="error"):
        assert "x is 0: +" in treelib.explain(forest, row)
        assert "x is 0: -" in treelib.explain(forest, row, label="high")
        assert "at most" in treelib.explain(forest.estimators_[0], row)
    with pytest.raises(ValueError, match="classes are 'high', 'low'"):
        treelib.explain(forest, row, label="top")
