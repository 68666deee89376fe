"""Decide whether a function is right, lending it any earlier step that is not right yet."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal

from treelib.course._engine.checking.diagnosis import diagnose, first_failure, wrong_signature
from treelib.course._engine.checking.exercise import Exercise, Fault
from treelib.course._engine.checking.resemblance import known_slip
from treelib.course._engine.checking.running import (
    Function,
    Outcome,
    agree,
    fresh_copy,
    is_stub,
    namespace_of,
)
from treelib.course._engine.checking.set_order import SetOrder, in_order, steady_sets

Status = Literal["not attempted", "wrong", "right for arrays", "right"]


@dataclass(frozen=True)
class Judgement:
    status: Status
    fault: Fault | None = None  # when right for arrays: what goes wrong with lists
    changes_input: bool = False

    @property
    def passed(self) -> bool:
        return self.status in ("right", "right for arrays")


def judge(exercise: Exercise, function: Function, explain: bool = True) -> Judgement:
    """Try the cases as lists and, failing that, as NumPy arrays: a function may be written for either."""
    if is_stub(function):
        return Judgement("not attempted")
    if fault := wrong_signature(exercise, function):
        return Judgement("wrong", fault)
    with steady_sets(namespace_of(function), SetOrder()):
        on_lists = exercise.outcomes_of(function)
        if all(isinstance(outcome.error, NotImplementedError) for outcome in on_lists):
            return Judgement("not attempted")
        if _are_right(exercise, on_lists):
            return Judgement("right", changes_input=any(outcome.changed_input for outcome in on_lists))
        on_arrays = _on_arrays(exercise, function, on_lists)
        if on_arrays and _are_right(exercise, on_arrays):
            if not _is_trapped(exercise, on_lists):
                fault = first_failure(exercise, function, on_lists)
                return Judgement("right for arrays", fault, any(each.changed_input for each in on_arrays))
            on_arrays = []
        if not explain:
            return Judgement("wrong")
        as_arrays = bool(on_arrays) and _fit(exercise, on_arrays) > _fit(exercise, on_lists)
        return Judgement(
            "wrong", diagnose(exercise, function, on_arrays if as_arrays else on_lists, as_arrays)
        )


def _on_arrays(exercise: Exercise, function: Function, on_lists: list[Outcome]) -> list[Outcome]:
    """Empty if the function does just the same with arrays on the first few cases that it fails."""
    for index in exercise.failing(on_lists)[:3]:
        if not agree(on_lists[index], exercise.outcome_of(function, index, as_arrays=True)):
            return exercise.outcomes_of(function, as_arrays=True)
    return []


def _are_right(exercise: Exercise, outcomes: list[Outcome]) -> bool:
    return not exercise.failing(outcomes) and not exercise.fault_in_all([each.value for each in outcomes])


def _is_trapped(exercise: Exercise, on_lists: list[Outcome]) -> bool:
    failing = exercise.failing(on_lists) if exercise.list_traps else []
    return bool(failing) and known_slip(exercise, on_lists, failing[0]) in exercise.list_traps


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
        with in_order(SetOrder()):  # it passed in both orders, so its sets call for no second run
            return self.function(*(fresh_copy(value, as_arrays) for value in arguments), **named)


def working_steps(exercises: Iterable[Exercise], theirs: Mapping[str, Any]) -> dict[str, Step]:
    """Judge the steps in order, each with working versions of those before it."""
    steps: dict[str, Step] = {}
    for exercise in exercises:
        function = theirs.get(exercise.name)
        judgement = Judgement("not attempted")
        if function is not None:
            with using(steps, [function]):
                judgement = judge(exercise, function, explain=False)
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
