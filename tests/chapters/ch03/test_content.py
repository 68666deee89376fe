"""What is particular to chapter 3."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsClassifier

import treelib
from treelib import (
    DecisionTreeClassifier,
    datasets,
)
from treelib.course import explore
from treelib.course._engine.registry import find_question

X, y = datasets.crescents()
PUMPS = datasets.pumps()


def test_growth_passes_through_the_tree_of_each_depth():
    mistakes = explore.growth().setup["data"]["mistakes"]
    cuts = [DecisionTreeClassifier(max_depth=depth).fit(X, y).get_n_leaves() - 1 for depth in range(1, 10)]
    assert [mistakes[count] for count in cuts] == [12, 8, 8, 8, 3, 2, 1, 1, 0]


def test_growth_says_why_it_ends():
    long = explore.growth([[i, 0] for i in range(100)], [i % 2 for i in range(100)]).setup["data"]
    assert len(long["tree"]["cuts"]) == 60 and "has 99 cuts" in long["ending"]
    assert "identical rows" in explore.growth([[0, 0], [0, 0], [1, 1]], [0, 1, 1]).setup["data"]["ending"]


def test_new_dots_are_matched_by_name_and_may_bring_a_class():
    new = pd.DataFrame({"x2": [1.0, 2.0], "x1": [3.0, 4.0]})
    with pytest.warns(UserWarning, match="y holds 'Aa'"):
        data = explore.beat_the_tree(X, y, new, ["B", "Aa"]).setup["data"]
    assert (data["classes"], data["new"]) == (["A", "B", "Aa"], [[3, 1, 1], [4, 2, 2]])


def test_own_rows_are_set_aside_and_resampled_without_leaking():
    data = explore.stopping(*PUMPS).setup["data"]
    first, *others = ({tuple(dot) for dot in sample["dots"]} for sample in data["samples"])
    new = {tuple(dot) for dot in data["new"]}
    assert len(first | new) == len(first) + len(new) == 10
    assert all(other < first for other in others)
    assert "set aside" in data["samples"][0]["note"]


def test_the_neighbours_figures_are_scikit_learns():
    new = treelib.datasets.make_crescents(500, noise=0.6, random_state=1000)
    samples = [treelib.datasets.make_crescents(noise=0.6, random_state=seed) for seed in range(20)]
    for k in (1, 3, 15):
        error = np.mean([1 - KNeighborsClassifier(k).fit(*sample).score(*new) for sample in samples])
        assert f"{100 * error:.0f} for k = {k}" in find_question("3.neighbours").solution[-1]


def test_only_the_friend_who_picks_by_the_test_set_is_flattered():
    flattery = []
    for seed in range(60):
        training, test = (datasets.make_crescents(random_state=3 * seed + i) for i in range(2))
        fresh = datasets.make_crescents(2000, random_state=3 * seed + 2)
        models = [DecisionTreeClassifier(max_depth=depth).fit(*training) for depth in (2, 4, 5, 8)]
        seen, reported, true = (
            np.array([m.score(*dots) for m in models]) for dots in (training, test, fresh)
        )
        flattery.append((reported - true)[[seen.argmax(), seed % len(models), reported.argmax()]])
    standard_errors = np.mean(flattery, axis=0) / (np.std(flattery, axis=0) / np.sqrt(len(flattery)))
    by_training, by_hat, by_test = standard_errors
    assert max(abs(by_training), abs(by_hat)) < 2 < by_test


def test_depth_5_has_begun_to_overfit_in_the_chart_to_be_read():
    _, two, five, _ = (
        [int(share) for share in re.findall(r"(\d+)%", option.reply)]
        for option in find_question("3.read_curves").options
    )
    assert five[0] < two[0] and five[1] > two[1]


def test_the_best_depth_moves_between_the_stopping_explorers_samples():
    samples = explore.stopping().setup["data"]["samples"]
    assert len({np.argmin([fit["new"] for fit in sample["fits"]["max_depth"]]) for sample in samples}) > 1
