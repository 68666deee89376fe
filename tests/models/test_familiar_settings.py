"""Settings that scikit-learn's tutorials use, with the meanings that they have there."""

import numpy as np
import pytest
from sklearn import ensemble
from sklearn.model_selection import train_test_split

import treelib
from treelib._models.early_stopping import EarlyStopping, hold_out

TREES = [treelib.DecisionTreeClassifier, treelib.DecisionTreeRegressor]
BOOSTERS = [treelib.GradientBoostingClassifier, treelib.GradientBoostingRegressor]


@pytest.fixture
def data():
    random = np.random.default_rng(0)
    X = random.normal(size=(300, 4))
    return X, (X[:, 2] + random.normal(size=300) / 2 > 0).astype(int)


@pytest.mark.parametrize("kind", TREES)
def test_a_seed_matters_only_to_a_tree_that_draws_features(kind, data):
    def features(**settings):
        return kind(**settings).fit(*data).tree_.feature.tolist()

    assert features(random_state=1) == features(random_state=2, max_features=4) == features()
    assert features(max_features=1) == features(max_features=0.25, random_state=0) != features()
    assert {features(max_features=1, random_state=seed, max_depth=1)[0] for seed in range(30)} == {0, 1, 2, 3}


@pytest.mark.parametrize("kind", [treelib.DecisionTreeClassifier, treelib.RandomForestClassifier])
def test_log_loss_is_entropy(kind, data):
    gini, entropy, log_loss = (
        kind(criterion=name, max_depth=3).fit(*data).feature_importances_.tolist()
        for name in ("gini", "entropy", "log_loss")
    )
    assert log_loss == entropy != gini


def test_n_jobs_changes_nothing(data):
    plain, parallel = (treelib.RandomForestRegressor(3, n_jobs=jobs).fit(*data) for jobs in (None, -1))
    np.testing.assert_array_equal(plain.predict(data[0]), parallel.predict(data[0]))


@pytest.mark.parametrize("kind", BOOSTERS)
def test_early_stopping_is_plain_boosting_without_the_held_out_rows(kind, data):
    X, y = data
    model = kind(500, n_iter_no_change=3, validation_fraction=0.2).fit(X, y)
    assert 3 < model.n_estimators_ == len(model.estimators_) == len(model.train_score_) < 100
    fitted, held = hold_out(model._read_training(X, y), 0.2, np.random.default_rng(0))
    assert held.sum() == pytest.approx(60, abs=1)
    plain = kind(model.n_estimators_).fit(X[fitted > 0], y[fitted > 0])
    np.testing.assert_allclose(model.train_score_, plain.train_score_)
    assert kind(500, n_iter_no_change=3, tol=10).fit(X, y).n_estimators_ == 4


def test_early_stopping_stops_where_scikit_learn_does(data):
    theirs = ensemble.GradientBoostingRegressor(n_estimators=500, n_iter_no_change=4, random_state=0)
    _, X, _, y = train_test_split(*data, test_size=0.1, random_state=0)
    stopping = EarlyStopping(4, theirs.tol)
    stalled = [
        stopping.has_stalled(np.mean((y - stage) ** 2)) for stage in theirs.fit(*data).staged_predict(X)
    ]
    assert stalled.index(True) + 1 == theirs.n_estimators_


def test_n_estimators_counts_rounds_and_every_class_is_fitted_to():
    X, y = [[x] for x in range(21)], ["a"] * 10 + ["b"] * 10 + ["c"]
    model = treelib.GradientBoostingClassifier(30, n_iter_no_change=30).fit(X, y)
    assert (model.n_estimators_, len(model.estimators_), model.predict([[20]])[0]) == (30, 90, "c")


@pytest.mark.parametrize(
    ("model", "message"),
    [
        (treelib.DecisionTreeClassifier(max_features="auto"), "max_features must be"),
        (treelib.DecisionTreeClassifier(random_state="zero"), "random_state must be"),
        (treelib.RandomForestClassifier(n_jobs=0), "n_jobs must be"),
        (treelib.GradientBoostingClassifier(n_iter_no_change=0), "n_iter_no_change must be"),
        (treelib.GradientBoostingClassifier(n_iter_no_change=2), "too few to spare"),
        (treelib.GradientBoostingRegressor(n_iter_no_change=2, validation_fraction=1), "no rows to fit"),
    ],
)
def test_a_bad_setting_is_named(model, message):
    with pytest.raises(ValueError, match=message):
        model.fit([[1], [2]], [0, 1])
