"""Call a learner's function once, and come back with what happened, whatever it does."""

import dis
import inspect
import io
import linecache
import math
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from types import FrameType
from typing import Any

import numpy as np

from treelib.course._engine.checking.set_order import SetOrder, steady_sets
from treelib.course._engine.checking.values import plain, same, show

Function = Callable[..., Any]
Case = tuple[Any, ...]

# The cases are tiny, so a right answer stays far below both. Unlike a timer, a count is fair on any machine.
MOST_INSTRUCTIONS = 500_000
MOST_NESTED_CALLS = 60


class Endless(BaseException):
    """Stops a function that would not stop. A learner's `except Exception` does not catch it."""


class EndlessLoop(Endless):
    pass


class EndlessRecursion(Endless):
    pass


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: BaseException | None = None
    line: str = ""  # the learner's own line that raised the error
    printed: str = ""
    changed_input: bool = False
    was_tuple: bool = False  # `value` holds it as a list, but it is shown as it was written
    with_other_set_order: "Outcome | None" = None  # if the order of a set decides the outcome

    @property
    def shown(self) -> str:
        return show(tuple(self.value) if self.was_tuple else self.value)

    @property
    def endless(self) -> bool:
        return isinstance(self.error, Endless)

    @property
    def broke(self) -> bool:
        """Plain Python raises an error where NumPy gives nan or inf; the mistake is the same."""
        return self.error is not None or (isinstance(self.value, float) and not math.isfinite(self.value))


def run(function: Function, case: Case, as_arrays: bool = False) -> Outcome:
    order = SetOrder()
    outcome = _run_once(function, case, as_arrays, order)
    if not order.was_used or outcome.endless:
        return outcome
    other = _run_once(function, case, as_arrays, SetOrder(descending=True))
    if agree(outcome, other) or not agree(outcome, _run_once(function, case, as_arrays, order)):
        return outcome  # or it differs from call to call for some other reason
    return replace(outcome, with_other_set_order=other)


def agree(one: Outcome, other: Outcome) -> bool:
    if one.error and other.error:
        return type(one.error) is type(other.error)
    return one.broke and other.broke if one.broke or other.broke else same(one.value, other.value)


def _run_once(function: Function, case: Case, as_arrays: bool, order: SetOrder) -> Outcome:
    arguments = [fresh_copy(argument, as_arrays) for argument in case]
    before, printed, home = plain(arguments), io.StringIO(), namespace_of(function)
    try:
        with (
            redirect_stdout(printed),
            warnings.catch_warnings(action="ignore"),
            steady_sets(home, order),
            _stopping_if_endless(home),
        ):
            value = plain(returned := function(*arguments))
        return Outcome(
            value,
            printed=printed.getvalue(),
            changed_input=plain(arguments) != before,
            was_tuple=isinstance(returned, tuple),
        )
    except (Exception, Endless, SystemExit) as error:
        return Outcome(error=error, line=_learners_line(error, home), printed=printed.getvalue())


def fresh_copy(argument: Any, as_arrays: bool) -> Any:
    """A copy that the function is free to spoil."""
    copy = plain(argument)
    return np.array(copy) if as_arrays and isinstance(copy, list) else copy


def namespace_of(function: Function) -> dict[str, Any]:
    """Where the function looks up the names it uses: for a learner, the notebook."""
    return getattr(inspect.unwrap(getattr(function, "func", function)), "__globals__", {})


def is_stub(function: Function) -> bool:
    """Whether the body is only `...`, `pass` or a docstring. Each Python compiles those in its own way."""
    return inspect.isfunction(function) and _steps(function) in map(_steps, _STUBS)


def _steps(function: Function) -> list[tuple[str, Any]]:
    return [(step.opname, step.argval) for step in dis.get_instructions(function) if step.opname != "NOP"]


def _left_empty() -> None: ...


_STUBS = (_left_empty, lambda: ...)


@contextmanager
def _stopping_if_endless(home: dict[str, Any]) -> Iterator[None]:
    instructions = depth = 0

    def watch(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal instructions, depth
        if frame.f_globals is not home:
            return None
        frame.f_trace_opcodes = True  # lines alone would miss `while True: pass`
        instructions += 1
        depth += (event == "call") - (event == "return")
        if depth > MOST_NESTED_CALLS:
            raise EndlessRecursion
        if instructions > MOST_INSTRUCTIONS:
            raise EndlessLoop
        return watch

    debugger = sys.gettrace()
    sys.settrace(watch)
    try:
        yield
    finally:
        sys.settrace(debugger)


def _learners_line(error: BaseException, home: dict[str, Any]) -> str:
    """The innermost line of theirs. Where an endless run was stopped is chance, so that has none."""
    theirs = [
        (f.f_code, number) for f, number in traceback.walk_tb(error.__traceback__) if f.f_globals is home
    ]
    if not theirs or isinstance(error, Endless):
        return ""
    code, number = theirs[-1]
    text = linecache.getline(code.co_filename, number).strip()
    return f"line {number}: {text}" if text else f"line {number}"
