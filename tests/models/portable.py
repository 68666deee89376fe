"""Models whose sums overflow 32 bits. They need only NumPy, so a browser can fit them too."""

import hashlib

import numpy as np

import treelib


def table(rows, seed=0):
    """A measurement with gaps, a count, and columns of 5 and of 70 categories."""
    random = np.random.default_rng(seed)
    X = np.empty((rows, 4), dtype=object)
    size, count, few, many = (random.integers(0, top, rows) for top in (100_000, 9, 5, 70))
    X[:, 0], X[:, 1] = np.where(random.random(rows) < 0.1, np.nan, size / 8), count
    X[:, 2], X[:, 3] = few.astype(str), np.char.add("c", many.astype(str))
    X[:, 2] = "k" + X[:, 2]
    return X, size // 10_000 + count + 3 * (few % 2) + many % 4 + random.integers(0, 6, rows)


def fitted_models():
    X, y = table(400)
    sevenths, heavy = (y % 5 + 1) / 7, (y % 5 + 1) * 10_000
    for name, weights in {"plain": None, "sevenths": sevenths, "heavy": heavy}.items():
        yield f"numbers, {name}", treelib.DecisionTreeRegressor().fit(X, y, weights), X
        for criterion, classes in [("gini", 2), ("gini", 4), ("entropy", 3)]:
            model = treelib.DecisionTreeClassifier(criterion).fit(X, y // 4 % classes, weights)
            yield f"{criterion}, {classes} classes, {name}", model, X
    yield "pruned", treelib.DecisionTreeRegressor(ccp_alpha=0.05, max_leaf_nodes=40).fit(X, y), X
    for name, model, targets in [
        ("forest", treelib.RandomForestClassifier(4, max_features=2), y > 14),
        ("forest of numbers", treelib.RandomForestRegressor(3), y),
        ("booster", treelib.GradientBoostingRegressor(8, subsample=0.7, n_iter_no_change=5), y),
        ("booster of classes", treelib.GradientBoostingClassifier(3), y % 3),
    ]:
        yield name, model.fit(X, targets), X

    random = np.random.default_rng(1)
    X = random.integers(0, [1_000_000, 20], (100_000, 2)).astype(float)  # 50,000 squared needs 33 bits
    y = (X[:, 0] // 250_000 + X[:, 1] // 7 + random.integers(0, 2, len(X))).astype(int)
    for classes in (2, 3):
        yield f"long, {classes} classes", treelib.DecisionTreeClassifier(max_depth=2).fit(X, y % classes), X
    yield "long forest", treelib.RandomForestClassifier(2, max_depth=3).fit(X, y > 2), X
    yield "optimal", treelib.OptimalTreeClassifier(3).fit(X[:60], y[:60] % 2), X[:60]


def fingerprints():
    """For each model, a digest of its trees' questions and of the leaves that its rows end in."""
    digests = {}
    for name, model, X in fitted_models():
        trees = [each.tree_ for each in getattr(model, "estimators_", [model])]
        matrix = model._encode(X[:1000])
        facts = [(t.feature, t.threshold, t.n_node_samples, t.apply(matrix)) for t in trees]
        text = repr([[array.tolist() for array in arrays] for arrays in facts])
        digests[name] = hashlib.sha256(text.encode()).hexdigest()[:12]
    return digests
