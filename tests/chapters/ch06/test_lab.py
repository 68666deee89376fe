"""Chapter 6 from end to end, as learners leave it: finished, unfinished and in mixed styles."""

import re

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

import treelib
from tests.course.chapters import attempts
from tests.course.learner import run_cell
from tools.chapters import BOOK
from treelib.course import check, solution_source
from treelib.course.chapters.ch06_build_your_own_tree.exercises import EXERCISES, STEPS
from treelib.course.lab import YourTree

SOLUTIONS = {f"6.{key}": solution_source(f"6.{key}") for key in EXERCISES}
NAMES = [exercise.name for exercise in STEPS.values()]


def work_the_chapter(answers):
    """Run every cell, typing each answer over its stub. Returns the variables and each check's verdict."""
    notebook, verdicts = {}, {}
    for cell in nbformat.read(BOOK / "06-build-your-own-tree.ipynb", as_version=4).cells:
        if cell.cell_type != "code":
            continue
        if exercise := re.search(r'^check\("(.+)", (\w+)\)', cell.source, flags=re.MULTILINE):
            key, name = exercise.groups()
            run_cell(answers.get(key, cell.source[: exercise.start()]), notebook)
            verdicts[key] = check(key, notebook[name])
        else:
            run_cell(cell.source, notebook)
        plt.close("all")
    assert treelib.export_text(notebook["yours"]) == treelib.export_text(notebook["reference"])
    assert notebook["agreed"] == 100
    return notebook, verdicts


def fit(sources, X, y, max_depth=4):
    notebook = run_cell("\n".join(sources))
    return YourTree([notebook.get(name) for name in NAMES], max_depth).fit(X, y)


def test_the_chapter_with_every_solution_filled_in():
    notebook, verdicts = work_the_chapter(SOLUTIONS)
    assert verdicts.keys() == SOLUTIONS.keys()
    assert all(verdict.passed and not verdict.lent for verdict in verdicts.values())
    assert notebook["yours"].whose_steps().count(": yours") == notebook["yours"].n_own_steps_ == 6
    assert notebook["grow"](notebook["rows"], notebook["labels"], 5) == notebook["small_tree"]
    assert notebook["count_leaves"](notebook["yours"].nested_) == notebook["reference"].get_n_leaves()


def test_the_chapter_with_one_step_left_out():
    notebook, verdicts = work_the_chapter({key: code for key, code in SOLUTIONS.items() if key != "6.fall"})
    assert [key for key, verdict in verdicts.items() if not verdict.passed] == ["6.fall"]
    assert verdicts["6.best_cut"].lent == verdicts["6.grow"].lent == ["fall_of"]
    assert "2. fall_of: ours (not attempted yet)" in notebook["yours"].whose_steps()
    assert notebook["yours"].n_own_steps_ == 5


@pytest.mark.parametrize("style", range(3))
def test_steps_in_other_styles_fit_together(style):
    X, y = treelib.datasets.pumps()
    sources = [[code for key, _, code in attempts("right") if key == f"6.{step}"][style] for step in STEPS]
    yours, reference = fit(sources, X, y), treelib.DecisionTreeClassifier(max_depth=4).fit(X, y)
    assert "ours (" not in yours.whose_steps()
    assert list(yours.predict(X)) == list(reference.predict(X))
    assert treelib.export_text(yours) == treelib.export_text(reference)


def test_the_credits_name_a_wrong_step_and_one_that_nothing_calls():
    inline_fall = "import treelib\nfrom collections import Counter as C\n"
    inline_fall += "def fall_of(no, yes): return treelib.gain(C(no), C(yes))"
    yours = fit([SOLUTIONS["6.gini"], inline_fall, "def best_cut(r, l): return 0, 1"], [[1], [3]], ["A", "B"])
    lines = yours.whose_steps().splitlines()
    assert lines[0] == "1. gini_of: not used: no later step calls it"
    assert lines[3] == "4. best_cut: ours (yours does not pass yet)"
    assert yours.n_own_steps_ == 1


def test_the_solutions_grow_treelibs_tree_on_data_full_of_ties():
    rng = np.random.default_rng(0)
    for _ in range(12):
        X, y = rng.integers(0, 4, (14, 3)), rng.choice(list("ABC"), 14)
        yours, reference = fit([], X, y).tree_, treelib.DecisionTreeClassifier(max_depth=4).fit(X, y).tree_
        for part in ("feature", "threshold", "children_left", "depth", "n_node_samples", "value", "impurity"):
            np.testing.assert_allclose(getattr(yours, part), getattr(reference, part), atol=1e-12)


def test_your_tree_says_what_it_cannot_take():
    with pytest.raises(ValueError, match="all six, in order"):
        YourTree([max]).fit([[1], [2]], ["A", "B"])
    with pytest.raises(ValueError, match="numbers only"):
        fit([], [[1], [np.nan]], ["A", "B"])
