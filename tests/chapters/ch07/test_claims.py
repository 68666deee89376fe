"""What "Trees for numbers" says will happen, where the chapter itself runs no experiment."""

import numpy as np
import pytest

from treelib import DecisionTreeRegressor, datasets, score_cuts
from treelib.course.chapters.ch07_trees_for_numbers.exercises import sse


def test_weighting_twice_favours_sides_of_equal_size():
    def twice(labels, at):
        return at * sse(labels[:at]) + (20 - at) * sse(labels[at:])

    samples, places = np.random.default_rng(0).normal(size=(50, 20)).tolist(), range(1, 20)
    once_at = np.array([min(places, key=lambda at: sse(y[:at]) + sse(y[at:])) for y in samples])
    twice_at = np.array([min(places, key=lambda at: twice(y, at)) for y in samples])
    assert abs(twice_at - 10).mean() < abs(once_at - 10).mean() / 2


@pytest.mark.parametrize("leaves", [2, 5, 9])
def test_each_new_split_removes_the_most_sse(leaves):
    X, y = datasets.make_wave()
    before, after = (DecisionTreeRegressor(max_leaf_nodes=n).fit(X, y) for n in (leaves, leaves + 1))
    on_offer = [
        cut.fall * len(labels)
        for _, labels in y.groupby(before.apply(X))
        for cut in score_cuts(X.loc[labels.index], labels, "squared_error")
    ]
    removed = sum((y - before.predict(X)) ** 2) - sum((y - after.predict(X)) ** 2)
    assert removed == pytest.approx(max(on_offer))
