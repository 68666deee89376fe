"""Questions and exercises that a teacher writes in a cell."""

import pytest

from tests.course.learner import run_cell
from tests.rules import rule
from tools.chapters import ROOT
from treelib.course import ask, authoring, check
from treelib.course.authoring import Choice, Exercise, Option

TEACHER = """
import math
from treelib.course.authoring import Exercise

def halvings(n):
    return 0 if n == 1 else 1 + halvings(math.ceil(n / 2))

task = Exercise(
    halvings, returns="a count", hint="Halve it.", cases=[(1,), (2,), (5,), (8,)],
    slips={"That is one too many.": lambda n: halvings(n) + 1},
)
"""


def test_the_learners_function_may_take_the_solutions_name():
    notebook = run_cell(TEACHER)
    run_cell("def halvings(n):\n    return (n - 1).bit_length() + 1", notebook)
    verdict = check(notebook["task"], notebook["halvings"])
    assert verdict.judgement.fault.mistake == "That is one too many."
    assert notebook["task"].source.startswith("import math\n\ndef halvings(n):\n    return 0 if")
    run_cell("def halvings(n):\n    return (n - 1).bit_length()", notebook)
    assert check(notebook["task"], notebook["halvings"]).passed


def double(x):
    return 2 * x


@pytest.mark.parametrize(
    ("solution", "cases", "words"),
    [
        (lambda x: x, [(1,)], "write it with def"),
        (double, [1, 2], "needs its comma"),
        (double, [], "list of tuples"),
        (double, [(None,)], r"own solution fails on double\(None\)"),
    ],
)
def test_a_faulty_exercise_is_the_teachers_error_and_not_the_learners(solution, cases, words):
    with pytest.raises((TypeError, ValueError), match=words):
        check(Exercise(solution, "a number", "Double it.", cases), double)


def test_a_question_from_a_cell_is_shown_and_marked_like_any_other():
    options = [Option("A leaf", "It asks nothing more.", right=True), Option("A root", "That is the top.")]
    posed = {"setup": "A path ends.", "prompt": "Where?", "options": options, "hint": "Look down."}
    widget = ask(Choice(**posed, solution=["At a leaf."]), solution=False)
    (problem,) = widget.setup["data"]["problems"]
    assert [option["right"] for option in problem["options"]] == [True, False]
    assert "Look down." in problem["html"] and "At a leaf." not in problem["html"]
    with pytest.raises(TypeError, match="square brackets"):
        Choice(**posed, solution="At a leaf.")


@pytest.mark.parametrize("name", authoring.__all__)
def test_each_name_loads_and_is_in_the_docs(name):
    assert getattr(authoring, name)
    assert f"`{name}" in (ROOT / "docs/writing.md").read_text("utf-8"), rule("Public names are explained")
