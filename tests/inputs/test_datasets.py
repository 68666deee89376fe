"""The tables that come with the package."""

import pytest

import treelib


def test_the_weather_table_has_quinlans_gains():
    X, y = treelib.datasets.weather()
    before = treelib.entropy(y.value_counts())
    gains = [
        before
        - sum(len(labels) / 14 * treelib.entropy(labels.value_counts()) for _, labels in y.groupby(X[name]))
        for name in X
    ]
    assert y.value_counts().to_dict() == {"yes": 9, "no": 5}
    assert gains == pytest.approx([0.2467, 0.0292, 0.1518, 0.0481], abs=5e-5)
