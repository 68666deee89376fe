"""For teachers and authors: write a question or a code exercise, in a cell or in a chapter's folder.

>>> from treelib.course import ask, check
>>> from treelib.course.authoring import Exercise, Number, Slip
>>> ask(Number(
...     setup="A tree asks 3 questions.",
...     prompt="How many leaves has it?",
...     answer=4,
...     tolerance=0,
...     reply="Each question adds one leaf.",
...     slips=[Slip(6, "That counts the branches.")],
...     hint="A tree with no question is one leaf.",
...     solution=["1 + 3 = 4."],
... ))
Question: How many leaves has it?

An exercise takes its name, its arguments and its expected answers from your solution:

>>> def leaves(questions):
...     return questions + 1
>>> counting = Exercise(leaves, returns="a number", hint="Start from 1.", cases=[(0,), (3,)])
>>> check(counting, lambda questions: 2 * questions).passed
False
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from treelib._views.words.wording import counted, listed
from treelib.course._engine.asking.kinds import (
    Choice,
    Guess,
    Number,
    Option,
    Practice,
    Question,
    Slip,
    telling,
)
from treelib.course._engine.asking.writing import figure, mix, table
from treelib.course._engine.checking.exercise import Exercise, Fault
from treelib.course._engine.checking.generating import Draw
from treelib.course._engine.checking.running import Function, Outcome
from treelib.course._engine.checking.values import show

if TYPE_CHECKING:
    from treelib._views.pictures.display import picture_html
    from treelib.course._engine.exploring.parts import explorer
    from treelib.course._engine.exploring.sample import (
        Sample,
        axis_limits,
        check_one_feature,
        read_sample,
        read_training_and_new,
    )
    from treelib.course._engine.exploring.trees import tree_data
    from treelib.course._engine.interactive import Interactive

__all__ = [
    # questions
    "Choice", "Guess", "Number", "Option", "Practice", "Question", "Slip", "telling",
    # their text and pictures
    "counted", "figure", "listed", "mix", "picture_html", "table",
    # code exercises
    "Draw", "Exercise", "Fault", "Function", "Outcome", "show",
    # explorers
    "Interactive", "Sample", "axis_limits", "check_one_feature", "explorer", "read_sample",
    "read_training_and_new", "tree_data",
]  # fmt: skip

# These load matplotlib or the widgets, which a file of exercises does not need.
_LAZY = {
    "treelib._views.pictures.display": ["picture_html"],
    "treelib.course._engine.exploring.parts": ["explorer"],
    "treelib.course._engine.exploring.trees": ["tree_data"],
    "treelib.course._engine.exploring.sample": [
        "Sample",
        "axis_limits",
        "check_one_feature",
        "read_sample",
        "read_training_and_new",
    ],
    "treelib.course._engine.interactive": ["Interactive"],
}


def __getattr__(name: str) -> Any:
    for home, names in _LAZY.items():
        if name in names:
            return getattr(import_module(home), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
