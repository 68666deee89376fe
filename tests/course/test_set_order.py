"""No verdict depends on the order in which this run of Python happens to go through a set."""

import os
import subprocess
import sys

import pytest

from tests.course.learner import attempt, run_cell
from tools.chapters import ROOT
from treelib.course import check

SETS = ["set(labels)", "{*labels}", "{label for label in labels}", "frozenset(labels)", "set(labels) | set()"]
EVERY_VERDICT = """
from tests.course.chapters import attempts, every
from tests.course.learner import attempt
from tests.course.test_set_order import SETS, majority_over
from treelib.course import check
from treelib.course._engine.registry import exercise_keys, find_exercise

with_sets = [(key, source) for key, _, source in attempts("wrong") if "set" in source or "{" in source]
one_each = dict(with_sets).items()
print([attempt(key, source) for key, source in with_sets if len(source) < 200 or (key, source) in one_each])
print([attempt("1.majority", majority_over(classes)) for classes in SETS])
print([check(key, slip) for key in ("1.majority", "6.gini") for slip in find_exercise(key).slips.values()])
"""


def majority_over(classes):
    return f"def majority(labels):\n    return max({classes}, key=labels.count)"


@pytest.mark.parametrize("classes", SETS)
def test_a_tie_left_to_a_set_is_caught_however_the_set_is_written(classes):
    assert "order of a `set`" in attempt("1.majority", majority_over(classes)).judgement.fault.mistake
    assert attempt("1.majority", majority_over(f"sorted({classes})")).passed


def test_it_is_caught_in_an_exercise_that_lists_no_such_slip():
    source = "def vote(predictions):\n    return [max(set(v), key=v.count) for v in zip(*predictions)]"
    assert "order of a `set`" in attempt("10.vote", source).judgement.fault.mistake


def test_the_notebook_is_left_as_it_was():
    notebook = run_cell(majority_over("{*labels}"))
    before, code = dict(notebook), notebook["majority"].__code__
    check("1.majority", notebook["majority"])
    assert notebook == before and notebook["majority"].__code__ is code


def test_verdicts_are_the_same_to_the_letter_under_other_hash_seeds():
    """Under 283, a set of this exercise's labels happens to be in sorted order in every case."""
    runs = [
        subprocess.Popen(
            [sys.executable, "-c", EVERY_VERDICT],
            cwd=ROOT,
            env={**os.environ, "PYTHONHASHSEED": seed},
            stdout=subprocess.PIPE,
        )
        for seed in ("283", "1", "random")
    ]
    (verdicts,) = {run.communicate()[0] for run in runs}
    assert verdicts.count(b"Not right yet") > 30 and b"Correct" not in verdicts
