"""What is particular to chapter 10."""

import json

import numpy as np

from treelib import (
    datasets,
)
from treelib.course import explore, figures


def test_the_picture_of_resamples_counts_every_row():
    assert "Tree 1: 2, 1 and 0. Tree 2: 0, 0 and 3." in figures.resamples([[0, 1, 0], [2, 2, 2]]).get_label()


def test_the_forest_explorer_stays_small_by_keeping_fewer_large_trees():
    usual = explore.forest().setup["data"]
    assert len(usual["forests"]["2"]) == 100 and len(json.dumps(usual)) < 130_000
    X, _ = datasets.make_crescents(1000)
    noise = explore.forest(X, np.random.default_rng(0).choice(["A", "B"], 1000)).setup["data"]
    assert len(noise["forests"]["2"]) == 10 and len(json.dumps(noise)) < 150_000
