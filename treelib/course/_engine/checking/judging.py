"""Decide whether a function is right, lending it any earlier step that is not right yet."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from treelib.course._engine.checking.diagnosis import diagnose, wrong_signature
from treelib.course._engine.checking.exercise import Exercise, Fault
from treelib.course._engine.checking.running import Function, Outcome, fresh_copy, is_stub, namespace_of

Status = Literal["not attempted", "wrong", "right for arrays", "right"]


@dataclass(frozen=True)
class Judgement:
    status: Status
    fault: Fault | None = None  # when right for arrays: what goes wrong with lists
    changes_input: bool = False

    @property
    def passed(self) -> bool:
        return self.status in ("right", "right for arrays")


def judge(exercise: Exercise, function: Function) -> Judgement:
    """Try the cases as lists and, failing that, as NumPy arrays: a function may be written for either."""
    if is_stub(function):
        return Judgement("not attempted")
    if fault := wrong_signature(exercise, function):
        return Judgement("wrong", fault)
    on_lists = exercise.outcomes_of(function)
    if all(isinstance(outcome.error, NotImplementedError) for outcome in on_lists):
        return Judgement("not attempted")
    fault = diagnose(exercise, function, on_lists)
    if fault is None:
        return Judgement("right", changes_input=any(outcome.changed_input for outcome in on_lists))
    on_arrays = exercise.outcomes_of(function, as_arrays=True)
    array_fault = diagnose(exercise, function, on_arrays, as_arrays=True)
    if array_fault is None and fault.mistake not in exercise.list_traps:
        return Judgement("right for arrays", fault, any(outcome.changed_input for outcome in on_arrays))
    written_for_arrays = array_fault and _fit(exercise, on_arrays) > _fit(exercise, on_lists)
    return Judgement("wrong", array_fault if written_for_arrays else fault)


def _fit(exercise: Exercise, outcomes: list[Outcome]) -> int:
    """How well one form of input suits a function: the cases it gets right, less those it cannot run."""
    right = sum(exercise.accepts(i, outcome) for i, outcome in enumerate(outcomes))
    return right - sum(isinstance(outcome.error, TypeError | AttributeError) for outcome in outcomes)


@dataclass
class Step:
    """A step of a lab that is known to work: the learner's function if it passes, else the solution."""

    function: Function
    status: Status  # of the learner's function
    lent: bool
    was_called: bool = False

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        """Hand over lists or arrays, whichever it passed with, so that steps in either style fit together."""
        self.was_called = True
        as_arrays = self.status == "right for arrays"
        named = {name: fresh_copy(value, as_arrays) for name, value in named.items()}
        return self.function(*(fresh_copy(value, as_arrays) for value in arguments), **named)


def working_steps(exercises: Iterable[Exercise], theirs: Mapping[str, Any]) -> dict[str, Step]:
    """Judge the steps in order, each with working versions of those before it."""
    steps: dict[str, Step] = {}
    for exercise in exercises:
        function = theirs.get(exercise.name)
        judgement = Judgement("not attempted")
        if function is not None:
            with using(steps, [function]):
                judgement = judge(exercise, function)
        chosen = function if function and judgement.passed else exercise.solution
        steps[exercise.name] = Step(chosen, judgement.status, lent=not judgement.passed)
    for step in steps.values():
        step.was_called = False
    return steps


@contextmanager
def using(steps: Mapping[str, Step], callers: Iterable[Function]) -> Iterator[None]:
    """For a while, make each step's name mean that step wherever the callers look their names up."""
    homes = [namespace_of(caller) for caller in callers]
    saved = [{name: home[name] for name in steps if name in home} for home in homes]
    for home in homes:
        home.update(steps)
    try:
        yield
    finally:
        for home, originals in zip(homes, saved, strict=True):
            for name in steps:
                home.pop(name, None)
            home.update(originals)
