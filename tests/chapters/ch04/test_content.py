"""What is particular to chapter 4."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from tests.course.learner import attempt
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
