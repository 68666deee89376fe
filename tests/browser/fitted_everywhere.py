"""Fit each kind of model, with NumPy alone. test_python.py runs this file natively and in the browser."""

import zlib

import numpy as np

import treelib


def fingerprints():
    random = np.random.default_rng(0)
    numbers = random.integers(0, 1000, (300, 5)) / 10
    colours = random.choice(["red", "green", "blue", "grey"], 300)
    amounts = numbers[:, 0] + 2 * numbers[:, 1] + 40 * (colours == "red") + random.integers(0, 60, 300)
    two, three = np.where(amounts > 190, "A", "B"), np.digitize(amounts, [150, 230])
    mixed = np.column_stack([numbers.astype(object), colours])
    mixed[::11, 1] = None
    words = np.column_stack([colours, np.where(numbers[:, :3] > 50, "high", "low")]).astype(object)
    small = {"n_estimators": 5, "random_state": 3}
    fits = {
        "tree": (treelib.DecisionTreeClassifier(), mixed, two),
        "tree, entropy": (treelib.DecisionTreeClassifier(criterion="entropy"), mixed, three),
        "regression tree": (treelib.DecisionTreeRegressor(max_depth=6), mixed, amounts),
        "optimal tree": (treelib.OptimalTreeClassifier(max_depth=2), numbers[:60, :2], two[:60]),
        "ID3": (treelib.ID3Classifier(), words, three),
        "forest": (treelib.RandomForestClassifier(**small), mixed, three),
        "regression forest": (treelib.RandomForestRegressor(max_features=2, **small), mixed, amounts),
        "boosting": (treelib.GradientBoostingClassifier(**small), mixed, two),
        "regression boosting": (treelib.GradientBoostingRegressor(**small), mixed, amounts),
    }
    found = {}
    for name, (model, X, y) in fits.items():
        model.fit(X[::2], y[::2])
        answers = getattr(model, "predict_proba", model.predict)(X)
        found[name] = [type(model).__name__, zlib.crc32((np.round(answers, 7) + 0.0).tobytes())]
    pruned = treelib.prune_cv(treelib.DecisionTreeClassifier(), mixed, two).model
    found["pruned tree"] = [type(pruned).__name__, zlib.crc32(treelib.export_text(pruned).encode())]
    return found
