"""Put an error into plain words, saying only what the error and the code bear out."""

import ast
import builtins
import re
import traceback
from difflib import get_close_matches
from types import FrameType

from treelib.course._engine.checking.running import (
    MOST_LINES,
    MOST_NESTED_CALLS,
    Case,
    EndlessLoop,
    EndlessRecursion,
    Outcome,
)
from treelib.course._engine.checking.source import Line, Program
from treelib.course._engine.checking.values import brief, shorten

STILL_DOTS = "There is still a `...` in the function. Put your own code in its place."
IMPORTS = {
    **{name: f"import {name}" for name in ("math", "statistics", "collections", "itertools", "treelib")},
    **{name: f"from math import {name}" for name in ("log", "log2", "sqrt", "inf")},
    "np": "import numpy as np",
    "Counter": "from collections import Counter",
    "mean": "from statistics import mean",
}
# By a pattern in the error's message. A sentence with ``double backticks`` is kept only if the code has that.
SLIPS_OF_PYTHON = {
    "'ellipsis'": STILL_DOTS,
    r"for \^:": "In Python `^` does not mean a power. A square is `p ** 2`.",
    "'(float|int|numpy.float64)' object is not callable": "Round brackets follow a number, as if it were a "
    "function. To multiply, Python needs a `*`.",
    "'(list|dict|tuple)' object is not callable": "Round brackets call a function. To look inside a list or "
    "a dictionary, use square ones.",
    "'(builtin_function_or_method|function|method)' object is not subscriptable": "Square brackets follow a "
    "function. To call it, use round ones.",
}
MESSAGE_ADVICE = {
    "not supported between.*NoneType": "`None` cannot be compared with a number, by `<`, `min` or `max`. "
    "If it stands for no value yet, test `is None` first.",
    r"(min|max)\(\).*empty": "`min` or `max` was given an empty list, so it had nothing to choose from.",
    "NoneType": "A value here is `None`, which cannot be used in this way. Note that ``.sort()`` sorts in "
    "place and gives `None`, where `sorted` returns the new list.",
    "values to unpack": "The number of names does not match the number of values that are to go in them.",
    r"zip\(\) argument": "`zip` was given lists of different lengths.",
    "indices must be integers.*(float|str|list|tuple)": "A place in a list or in text must be a whole "
    "number, and this one is not.",
    "'(int|float)' object is not iterable": "One number stands where a list is needed.",
    "math domain error|expected a positive input": "A `math` function was given a number that it cannot "
    "take. Only a number above 0 has a ``log``.",
}
ERROR_ADVICE: dict[type[BaseException], str] = {
    EndlessRecursion: f"It was stopped {MOST_NESTED_CALLS} calls deep. A function that calls itself needs a "
    "case that returns at once, and each call must be handed a smaller job than the one before.",
    EndlessLoop: f"It was stopped after running {MOST_LINES:,} lines, far more than this case needs. A "
    "``while`` loop ends only if something inside it changes what its condition tests.",
    UnboundLocalError: "A variable is read before it has been given a value.",
    ZeroDivisionError: "Something is divided by zero.",
    IndexError: "The code asks for a place that does not exist. Places start at 0, so the last is one less "
    "than the length.",
    KeyError: "The code looks up a key that is not there.",
    AttributeError: "The value before the dot has nothing of the name that follows the dot.",
    TypeError: "A value is not of the kind that is needed here.",
}


def slip_of_python(outcome: Outcome, program: Program, case: Case) -> str:
    """An error that is its own cause, whatever the exercise."""
    error = outcome.error
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError) and error.name:
        return _unknown_name(error.name, program, case)
    if "object is not callable" in str(error) and (hidden := _hidden_function(outcome, program)):
        return hidden
    return _matching(SLIPS_OF_PYTHON, error) if error else ""


def error_advice(outcome: Outcome, program: Program) -> str:
    if outcome.error is None:
        return ""
    by_type = (text for kind, text in ERROR_ADVICE.items() if isinstance(outcome.error, kind))
    advice = _matching(MESSAGE_ADVICE, outcome.error) or next(by_type, "")
    if (stop := where_it_stopped(outcome, program)) is None:
        return advice
    called = [frame.f_code.co_name for frame, _ in traceback.walk_tb(outcome.error.__traceback__)]
    if step := next((name for name in called if name in program.steps), None):
        return f"Line {stop[1].number} calls `{step}`, which stops with an error on what it is handed."
    return f"Line {stop[1].number} stops with an error. {advice}".strip()


def what_happened(outcome: Outcome, program: Program) -> list[tuple[str, str]]:
    if outcome.endless:
        shown = [("Came back", "nothing: it had to be stopped")]
    elif outcome.error is None:
        shown = [("Came back", outcome.shown)]
    else:
        shown = [("Error", shorten(f"{type(outcome.error).__name__}: {outcome.error}"))]
        if stop := where_it_stopped(outcome, program):
            frame, line = stop
            values = [f"{name} = {brief(frame.f_locals[name])}" for name in _variables_read(stop, program)]
            shown += [("Stopped at", str(line)), ("Values there", "\n".join(values))]
        else:
            shown.append(("Stopped at", outcome.line))
    return [pair for pair in [*shown, ("Printed", shorten(outcome.printed.strip()))] if pair[1]]


def where_it_stopped(outcome: Outcome, program: Program) -> tuple[FrameType, Line] | None:
    """The innermost line of the function being checked, even if the error arose in a step that it calls."""
    if outcome.error is None or outcome.endless:
        return None
    frames = traceback.walk_tb(outcome.error.__traceback__)
    stops = [(frame, Line(number, frame.f_code.co_filename)) for frame, number in frames]
    return next((stop for stop in reversed(stops) if program.definition_at(stop[1])), None)


def _matching(advice: dict[str, str], error: BaseException) -> str:
    return next((text for clue, text in advice.items() if re.search(clue, str(error))), "")


def _nodes_on(line: Line, program: Program) -> list[ast.AST]:
    definition = program.definition_at(line)
    nodes = ast.walk(definition.tree) if definition else ()
    return [node for node in nodes if getattr(node, "lineno", 0) == line.number]


def _variables_read(stop: tuple[FrameType, Line], program: Program) -> list[str]:
    frame, line = stop
    names = [node for node in _nodes_on(line, program) if isinstance(node, ast.Name)]
    read = [
        name.id for name in sorted(names, key=lambda name: name.col_offset) if isinstance(name.ctx, ast.Load)
    ]
    return [
        name for name in dict.fromkeys(read) if name in frame.f_locals and not callable(frame.f_locals[name])
    ]


def _unknown_name(name: str, program: Program, case: Case) -> str:
    known = [variable for definition in program.definitions for variable in definition.variables]
    opening = f"Python does not know the name `{name}` here."
    if name in IMPORTS:
        return f"{opening} If you mean the library's, put `{IMPORTS[name]}` above the function."
    if repr(name) in repr(case) or (name.isupper() and len(name) == 1):
        return f"{opening} As a label or a key it needs its quotes: `{name!r}`."
    if alike := get_close_matches(name, [*(k for k in known if k != name), "None", "True", "False"], 1, 0.75):
        return f"{opening} The nearest that it does know is `{alike[0]}`."
    return f"{opening} A function can use its arguments, and the variables that it has given a value."


def _hidden_function(outcome: Outcome, program: Program) -> str:
    """A variable with the name of one of Python's functions, where that line calls the name."""
    if (stop := where_it_stopped(outcome, program)) is None:
        return ""
    frame, line = stop
    for node in _nodes_on(line, program):
        name = getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
        if hasattr(builtins, name) and not callable(frame.f_locals.get(name, program.home.get(name, len))):
            forget = "" if name in frame.f_locals else f" Then run `del {name}`, so that Python forgets it."
            return f"A variable has taken the name of the function `{name}`. Rename the variable.{forget}"
    return ""
