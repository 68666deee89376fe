"""What an author writes to make a code exercise, and how one is found by its key."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from types import FunctionType
from typing import Any

from treelib.course._engine.checking.running import Case, Function, Outcome, run
from treelib.course._engine.checking.values import same, show, size


@dataclass(frozen=True)
class Fault:
    """What went wrong: captioned values to show, the likely mistake, and how the right answer is reached."""

    evidence: Sequence[tuple[str, str]] = ()
    mistake: str = ""
    working: str = ""


@dataclass(frozen=True)
class Exercise:
    """One function for the learner to write. In its texts, `backticks` mark code."""

    solution: Function  # gives the exercise its name, its signature and every expected answer
    returns: str  # completes "It should return ..."
    hint: str
    cases: Sequence[Case]
    # Each known mistake, and a function that makes it. A learner who gets the same answers is told of it.
    slips: Mapping[str, Function] = field(default_factory=dict)
    working: Callable[..., str] | None = None  # takes a case and says how its answer is reached
    list_traps: Sequence[str] = ()  # slips that fail a function even though arrays would hide them
    builds_on: Sequence["Exercise"] = ()  # earlier steps that the learner's function may call

    def __post_init__(self) -> None:
        if not inspect.isfunction(self.solution) or self.name == "<lambda>":
            raise TypeError(
                "An exercise's solution gives it its name, so write it with def, and pass that name."
            )
        wanted = len(self.parameters)
        if not self.cases or any(not isinstance(case, tuple) or len(case) != wanted for case in self.cases):
            raise ValueError(
                f"cases must be a list of tuples, each with a value for {' and '.join(self.parameters)}. "
                "A tuple of one value needs its comma: cases=[([3, 1],), ([2, 2],)]."
            )
        if self.solution.__globals__.get("__name__", "__main__") == "__main__":
            # In a notebook, the learner's function will take the solution's name.
            keep = _keeper(self.solution.__globals__)
            slips = {message: keep(slip) for message, slip in self.slips.items()}
            vars(self).update(solution=keep(self.solution), working=keep(self.working), slips=slips)

    @property
    def name(self) -> str:
        return self.solution.__name__

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.solution).parameters)

    @property
    def header(self) -> str:
        return f"def {self.name}({', '.join(self.parameters)}):"

    @cached_property
    def ordered_cases(self) -> list[Case]:
        return sorted(self.cases, key=size)

    @cached_property
    def answers(self) -> list[Any]:
        return [outcome.value for outcome in self._solved]

    @cached_property
    def _solved(self) -> list[Outcome]:
        return [run(self.solution, case) for case in self.ordered_cases]

    def check_itself(self) -> None:
        """An author's slip must not be reported as the learner's."""
        for case, outcome in zip(self.ordered_cases, self._solved, strict=True):
            if outcome.error is not None:
                raise ValueError(
                    f"The exercise's own solution fails on {self.call_text(case)}, with {outcome.error!r}. "
                    "Mend the solution or that case."
                )

    @property
    def source(self) -> str:
        """The solution as a learner would type it: with its imports, and without type annotations."""
        lines = textwrap.dedent(inspect.getsource(self.solution)).splitlines()
        definition = ast.parse("\n".join(lines)).body[0]
        assert isinstance(definition, ast.FunctionDef)
        first = definition.body[0]
        opening = "    " + lines[first.lineno - 1][first.col_offset :]  # it may share the def's line
        code = "\n".join([self.header, opening, *lines[first.lineno :]])
        imports = [
            f"import {module.__name__}{'' if name == module.__name__ else f' as {name}'}\n\n"
            for name, module in self.solution.__globals__.items()
            if inspect.ismodule(module) and re.search(rf"\b{name}\.", code)
        ]
        return "".join(imports) + code

    def outcome_of(self, function: Function, index: int, as_arrays: bool = False) -> Outcome:
        """What happens on one case. If the order of a set decides that, the worse of the two."""
        outcome = run(function, self.ordered_cases[index], as_arrays)
        if (other := outcome.with_other_set_order) and self.accepts(index, outcome):
            return replace(other, with_other_set_order=outcome)
        return outcome

    def outcomes_of(self, function: Function, as_arrays: bool = False) -> list[Outcome]:
        """Run every case, or stop at one that never ends, since each of those is slow to find out."""
        outcomes = []
        for index in range(len(self.cases)):
            outcomes.append(self.outcome_of(function, index, as_arrays))
            if outcomes[-1].endless:
                break
        return outcomes

    def call_text(self, case: Case) -> str:
        arguments = [show(argument) for argument in case]
        if len(one_line := ", ".join(arguments)) <= 60:
            return f"{self.name}({one_line})"
        return f"{self.name}(\n" + "".join(f"  {a},\n".replace("\n ", "\n   ") for a in arguments) + ")"

    def accepts(self, index: int, outcome: Outcome) -> bool:
        """Whether this is a right outcome for one case. Override it when many answers are right."""
        return outcome.error is None and same(self.answers[index], outcome.value)

    def expectation(self, index: int) -> str:
        return run(self.solution, self.ordered_cases[index]).shown

    def fault_in_all(self, values: list[Any]) -> Fault | None:
        """Override this to judge the answers together, once each has been accepted alone."""
        return None


def _keeper(notebook: dict[str, Any]) -> Callable[[Any], Any]:
    """Makes copies of a notebook's functions that go on seeing its names as they stand now."""
    as_it_stands = dict(notebook)

    def keep(value: Any) -> Any:
        if not inspect.isfunction(value) or value.__globals__ is not notebook:
            return value
        kept = FunctionType(
            value.__code__, as_it_stands, value.__name__, value.__defaults__, value.__closure__
        )
        kept.__kwdefaults__ = value.__kwdefaults__
        return kept

    as_it_stands.update({name: keep(value) for name, value in notebook.items()})
    return keep
