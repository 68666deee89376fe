"""Small inputs that tree libraries get wrong, each tried in every model."""

import pickle
from decimal import Decimal

import numpy as np
import pytest

import treelib
from tests.models.test_grower import tie_heavy
from treelib import textbook
from treelib._models.thresholds import midpoint

WHOLE_FOREST = {"n_estimators": 3, "bootstrap": False, "max_features": None}
FULL_STEPS = {"n_estimators": 1, "learning_rate": 1.0, "max_depth": None}
MODELS = {
    "gini": lambda: treelib.DecisionTreeClassifier(),
    "entropy": lambda: treelib.DecisionTreeClassifier("entropy"),
    "regressor": lambda: treelib.DecisionTreeRegressor(),
    "forest": lambda: treelib.RandomForestClassifier(**WHOLE_FOREST),
    "forest regressor": lambda: treelib.RandomForestRegressor(**WHOLE_FOREST),
    "boosting": lambda: treelib.GradientBoostingClassifier(**FULL_STEPS),
    "boosting regressor": lambda: treelib.GradientBoostingRegressor(**FULL_STEPS),
}
every_model = pytest.mark.parametrize("make", MODELS.values(), ids=MODELS)
REGRESSORS = [name for name in MODELS if "regressor" in name]
every_regressor = pytest.mark.parametrize("make", [MODELS[name] for name in REGRESSORS], ids=REGRESSORS)
BIGGEST = np.finfo(float).max


def column(*values):
    return np.array(values, dtype=float)[:, None]


def first_tree(model):
    return getattr(model, "estimators_", [model])[0].tree_


@every_model
@pytest.mark.parametrize(
    ("low", "high", "threshold"),
    [
        (1700000000, 1700000030, 1700000015),
        (2e-8, 6e-8, 4e-8),
        (1e308, 1.6e308, 1.3e308),
        (-BIGGEST, BIGGEST, 0),
        (0.5, 0.7, 0.6),
        (0.1, 0.7, 0.4),
        (0.001, 0.003, 0.002),
        (-0.1003, 0.1001, -0.0001),
        (1e15, 1e15 + 1, 1e15 + 0.5),
        (1 + 2**-52, 1 + 2**-51, 1 + 2**-52),
        (0, 5e-324, 0),
        (np.nextafter(BIGGEST, 0), BIGGEST, np.nextafter(BIGGEST, 0)),
    ],
)
@pytest.mark.filterwarnings("error")
def test_the_threshold_separates_and_a_value_on_it_answers_no(make, low, high, threshold):
    model = make().fit(column(low, high), [0, 1])
    assert first_tree(model).threshold[0] == threshold
    assert model.predict(column(low, threshold, high)).tolist() == [0, 0, 1]


def test_midpoints_are_the_decimal_ones_at_any_size():
    random = np.random.default_rng(0)
    for _ in range(1500):
        power = random.integers(-8, 4) if random.random() < 0.5 else random.integers(-290, 290)
        low = int(random.integers(-(10**5), 10**5))
        high = int(random.choice([low + random.integers(1, 10**5), abs(low) + 1]))
        low, high = Decimal(f"{low}e{power}"), Decimal(f"{high}e{power}")
        assert midpoint(float(low), float(high)) == float((low + high) / 2)


@pytest.mark.filterwarnings("error")
def test_midpoints_separate_any_two_floats():
    values = np.random.default_rng(1).integers(0, 2**64, 600, dtype=np.uint64).view(float)
    values = values[np.isfinite(values)]
    above = np.nextafter(values, np.inf)
    values = np.unique([values, above, np.nextafter(above, np.inf)])
    assert np.all(values[:-1] <= textbook.candidate_thresholds(values))
    assert np.all(textbook.candidate_thresholds(values) < values[1:])


@every_regressor
@pytest.mark.parametrize(("low", "high"), [(1e9, 1e9 + 1), (1e15, 1e15 + 1), (1e-200, 3e-200), (0, 1e200)])
@pytest.mark.filterwarnings("error")
def test_targets_of_any_size(make, low, high):
    X, y = column(0, 1, 2, 3), [low, low, high, high]
    model = make().fit(X, y)
    assert first_tree(model).threshold[0] == 1.5
    assert first_tree(model).node_count == 3
    assert model.predict(X) == pytest.approx(y, rel=3e-16, abs=0)


def test_a_node_of_huge_targets_does_not_swamp_its_neighbour():
    random = np.random.default_rng(2)
    small = random.integers(0, 4, 40) * 2.0**-40
    X = np.arange(80.0)[:, None]
    together = treelib.DecisionTreeRegressor(max_depth=4).fit(X, [*(1e18 + random.random(40) * 1e14), *small])
    alone = treelib.DecisionTreeRegressor(max_depth=3).fit(X[40:], small)
    np.testing.assert_array_equal(together.predict(X[40:]), alone.predict(X[40:]))


@every_model
def test_tied_cuts_go_to_the_lower_feature(make):
    assert make().fit([[0, 0], [1, 1]], [0, 1]).predict([[0, 1]]).tolist() == [0]


@every_model
def test_a_cut_with_no_gain_is_made(make):
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    model = make().fit(X, y)
    assert first_tree(model).is_leaf.sum() == 4
    assert model.predict(X).tolist() == y


@every_model
def test_nothing_to_cut(make):
    model = make().fit(column(5, 5, 5), [0, 1, 0])
    assert first_tree(model).node_count == 1
    assert model.feature_importances_.tolist() == [0]
    if hasattr(model, "predict_proba"):
        assert model.predict_proba([[9]])[0] == pytest.approx([2 / 3, 1 / 3])
    else:
        assert model.predict([[9]]) == pytest.approx([1 / 3])


@every_model
def test_one_row(make):
    assert make().fit([[1, 2]], [7]).predict([[0, 0]]).tolist() == [7]


@every_model
def test_a_very_deep_tree(make):
    X, y = np.arange(1500)[:, None], np.arange(1500) % 2
    model = pickle.loads(pickle.dumps(make().fit(X, y)))
    assert first_tree(model).depth.max() == 1499
    assert model.predict(X).tolist() == y.tolist()


@every_model
def test_only_the_gap_matters(make):
    model = make().fit(column(7, 7, np.nan, np.nan), [0, 0, 1, 1])
    assert first_tree(model).threshold[0] == np.inf
    assert model.predict(column(7, 1e300, np.nan)).tolist() == [0, 0, 1]


@every_model
@pytest.mark.parametrize("label", [0, 1])
def test_gaps_learn_their_side(make, label):
    model = make().fit(column(1, 2, 8, 9, np.nan), [0, 0, 1, 1, label])
    tree = first_tree(model)
    assert (tree.threshold[0], tree.saw_missing[0], tree.missing_go_to_left[0]) == (5, True, label == 0)
    assert model.predict([[np.nan]]) == pytest.approx([label])


@every_model
@pytest.mark.parametrize(("weights", "side"), [([1, 1], 0), ([1, 2], 1), ([0.3, 0.1 + 0.2], 0)])
def test_a_gap_or_category_never_seen_goes_to_the_heavier_side(make, weights, side):
    assert make().fit([[1], [2]], [0, 1], weights).predict([[np.nan]]) == pytest.approx([side])
    model = make().fit([["blue"], ["red"]], [0, 1], weights)
    with pytest.warns(treelib.DataNotice, match="green"):
        assert model.predict([["green"], ["blue"], ["red"]]) == pytest.approx([side, 0, 1])


@pytest.mark.parametrize("name", ["gini", "entropy", "forest", "boosting"])
@pytest.mark.parametrize("weights", [[2, 1, 1], [0.3, 0.1, 0.2]])
def test_a_leaf_tie_goes_to_the_first_class(name, weights):
    assert MODELS[name]().fit(column(1, 1, 1), ["a", "b", "b"], weights).predict([[1]]).tolist() == ["a"]


@every_model
def test_shifting_and_scaling_change_no_leaf(make):
    def leaves(X, y):
        return first_tree(make().fit(X, y)).apply(X).tolist()

    random = np.random.default_rng(3)
    for _ in range(12):
        X, y = tie_heavy(random)
        expected = leaves(X, y)
        for shift, scale in [(2.0**50, 1), (-7, 3), (0, 2.0**-700), (0, 5 * 2.0**600)]:
            new_y = y if hasattr(make(), "predict_proba") else y * scale + shift
            assert leaves(X * scale + shift, new_y) == expected


@pytest.mark.parametrize("name", ["gini", "entropy", "regressor"])
@pytest.mark.parametrize("scale", [1e-200, 0.1, 15_000, 1e6, 1e9, 1e200])
@pytest.mark.filterwarnings("error")
def test_scaling_the_weights_changes_no_leaf(name, scale):
    random = np.random.default_rng(4)
    for _ in range(10):
        X, y = tie_heavy(random)
        weights = random.integers(1, 4, len(y))
        plain, scaled = (MODELS[name]().fit(X, y, w) for w in (weights, weights * scale))
        np.testing.assert_array_equal(plain.apply(X), scaled.apply(X))


@every_model
@pytest.mark.parametrize(
    ("X", "y", "words"),
    [
        ([], [], "(?i)empty|no rows|0 rows"),
        ([[1], [2], [3]], [0, 1], "3 .*2|2 .*3"),
        ([[1], [np.inf]], [0, 1], "infinity in row 1"),
    ],
)
def test_bad_data_is_named(make, X, y, words):
    with pytest.raises(ValueError, match=words):
        make().fit(X, y)


@every_model
def test_bad_settings_are_named(make):
    for name in make().get_params():
        for bad in (0 if name == "n_jobs" else -1, "nonsense", float("nan")):  # -1 jobs means every core
            with pytest.raises(ValueError, match=name):
                make().set_params(**{name: bad}).fit([[1], [2]], [0, 1])


@every_model
def test_use_before_fitting(make):
    for method in ("predict", "predict_proba", "apply", "staged_predict", "staged_predict_proba"):
        if hasattr(make(), method):
            with pytest.raises(treelib.NotFittedError, match=r"\.fit\(X, y\)"):
                getattr(make(), method)([[1]])
    assert not hasattr(make(), "feature_importances_")


@pytest.mark.parametrize("name", ["gini", "forest", "boosting"])
def test_measurements_are_not_classes(name):
    with pytest.raises(ValueError, match="Regressor"):
        MODELS[name]().fit([[1], [2], [3]], [0.13, 2.7, 1.9])
