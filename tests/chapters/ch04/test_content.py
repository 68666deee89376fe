"""What is particular to chapter 4."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

from tests.course.learner import attempt
from treelib import DecisionTreeClassifier, datasets
from treelib.course import explore
from treelib.course.chapters.ch04_what_trees_cannot_draw.explorer_rotation import (
    PENALTY,
    _logistic_regression,
)


def test_logistic_regression_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    codes = rng.integers(3, size=150)
    rows = np.column_stack([rng.normal(size=(150, 2)) + np.eye(3)[codes, :2], np.ones(150)])
    oracle = LogisticRegression(C=1 / PENALTY, fit_intercept=False, tol=1e-10).fit(rows, codes)
    assert _logistic_regression(rows, np.eye(3)[codes]) == pytest.approx(oracle.coef_, abs=1e-3)


def test_a_feature_that_no_cut_can_use_is_shown_three_tangled_dots():
    verdict = attempt("4.new_feature", "def height_above_line(x1, x2):\n    return x2 - 0.5 * x1")
    dots = verdict.judgement.fault.evidence[-1][1].splitlines()
    assert "".join(dot[0] for dot in dots) in ("ABA", "BAB")
    heights = [float(dot.split()[-1]) for dot in dots]
    assert heights == sorted(heights)


def test_more_dots_bring_the_staircase_closer_to_the_line_but_never_onto_it():
    new = datasets.make_slant(10_000, random_state=1)
    few, many = (DecisionTreeClassifier().fit(*datasets.make_slant(n)).score(*new) for n in (100, 1000))
    assert few < many < 1


def test_at_45_degrees_both_features_matter_equally():
    models = [DecisionTreeClassifier().fit(*datasets.make_slant(random_state=seed)) for seed in range(40)]
    assert np.mean([model.feature_importances_ for model in models], axis=0) == pytest.approx(0.5, abs=0.05)


def test_stretching_a_feature_upsets_nearest_neighbours():
    (X, y), (X_new, y_new) = datasets.crescents(), datasets.make_crescents(2000, random_state=0)
    even, stretched = (
        KNeighborsClassifier().fit(X * scale, y).score(X_new * scale, y_new) for scale in ([1, 1], [1000, 1])
    )
    assert stretched < even - 0.1


def test_the_explorers_line_just_turns_with_the_dots():
    frames = explore.rotation().setup["data"]["frames"]
    normals = np.array([frame["weights"][0][:2] for frame in frames])
    turned = np.degrees(np.unwrap(np.arctan2(normals[:, 1], normals[:, 0])))
    assert turned - turned[0] == pytest.approx([frame["angle"] for frame in frames], abs=1)
