"""Find the line that holds a mistake, by finding one small edit with which the function passes.

The idea is from Singh, Gulwani and Solar-Lezama (2013), "Automated feedback generation for introductory
programming assignments". The learner is told the line and the kind of edit, and never the edit itself.
"""

import ast
import builtins
import inspect
from collections.abc import Iterator
from dataclasses import dataclass

from treelib.course._engine.checking.edits import Stock
from treelib.course._engine.checking.exercise import Exercise
from treelib.course._engine.checking.running import MOST_NESTED_CALLS, EndlessRecursion, Function, Outcome
from treelib.course._engine.checking.sandbox import Sandbox, only_computes
from treelib.course._engine.checking.source import Definition, Line, Program
from treelib.course._engine.checking.stepping import Walk
from treelib.course._engine.checking.variants import Variant, variants

# The search's budget is in lines run, with a charge for the rest of its work, so it ends alike anywhere.
MOST_WORK = 1_250_000
WORK_OF_A_CALL = 100
WORK_OF_AN_OVERFLOW = 5000  # as when an answer holds itself
WORK_OF_COMPILING_A_NODE = 2
MOST_LINES_A_CALL = 40_000


@dataclass(frozen=True)
class Mend:
    kind: str
    lines: list[Line]


class Trial:
    """Tries a variant on the shown case, then first on those that failed other variants most lately."""

    def __init__(
        self, exercise: Exercise, shown: Exercise, outcome: Outcome, as_arrays: bool, budget: int
    ) -> None:
        """`shown` has the one case that the learner sees, and `outcome` is what happened on it."""
        self.exercise, self.shown, self.as_arrays = exercise, shown, as_arrays
        self.first_limit = 2000 + (0 if outcome.endless else 5 * outcome.lines_run)
        self.order = list(range(len(exercise.ordered_cases)))
        self.budget = budget

    def passes(self, function: Function) -> bool:
        if self._accepted(self.shown, function, 0, self.first_limit) is None:
            return False
        values = {}
        for place, index in enumerate(self.order):
            if (outcome := self._accepted(self.exercise, function, index, MOST_LINES_A_CALL)) is None:
                self.order.insert(0, self.order.pop(place))
                return False
            values[index] = outcome.value
        return self.exercise.fault_in_all([values[index] for index in sorted(values)]) is None

    def _accepted(self, exercise: Exercise, function: Function, index: int, limit: int) -> Outcome | None:
        outcome = exercise.outcome_of(function, index, self.as_arrays, limit)
        # A step on loan is not watched, so its lines are reckoned from the solution's.
        rounds = MOST_NESTED_CALLS if isinstance(outcome.error, EndlessRecursion) else 1
        on_loan = rounds * exercise.lines_to_solve(index) // 2 if exercise.builds_on else 0
        overflow = WORK_OF_AN_OVERFLOW * isinstance(outcome.error, RecursionError)
        self.budget -= WORK_OF_A_CALL + outcome.lines_run + on_loan + overflow
        return outcome if exercise.accepts(index, outcome) else None


def find_mend(trial: Trial, program: Program, walk: Walk) -> Mend | None:
    if not program.definitions or not only_computes(program):
        return None
    trees = [definition.tree for definition in program.definitions]
    compiling = WORK_OF_COMPILING_A_NODE * sum(1 for _ in program.nodes())
    sandbox = Sandbox(program)
    with sandbox.opened():
        unedited = sandbox.define(trees)
        if unedited is None or trial.passes(unedited):  # then its source does not account for its failing
            return None
        for place, variant in _in_turn(trial.exercise, program, walk):
            edited = [*trees[:place], variant.applied_to(trees[place]), *trees[place + 1 :]]
            if (function := sandbox.define(edited)) and trial.passes(function):
                return Mend(variant.kind, [Line(n, program.definitions[place].cell) for n in variant.lines])
            trial.budget -= compiling
            if trial.budget < 0:
                break
    return None


def _in_turn(exercise: Exercise, program: Program, walk: Walk) -> Iterator[tuple[int, Variant]]:
    """A variant of each definition in turn, so that a long function leaves some budget for its helpers."""
    queues = dict(enumerate(_variants_of(each, exercise, program, walk) for each in program.definitions))
    while queues:
        for place, queue in list(queues.items()):
            if variant := next(queue, None):
                yield place, variant
            else:
                del queues[place]


def _variants_of(
    definition: Definition, exercise: Exercise, program: Program, walk: Walk
) -> Iterator[Variant]:
    def matters(number: int) -> bool:
        return not walk.reached or Line(definition.statements[number].lineno, definition.cell) in walk.reached

    outside = program.data_from_outside()
    unknown = [
        name for name in program.global_names if name not in program.home and not hasattr(builtins, name)
    ]
    stock = Stock(
        variables=definition.variables,
        types=walk.types,
        strangers=[*outside, *unknown],
        steps=[step.name for step in exercise.builds_on],
        constants=_constants(definition.tree, exercise),
    )
    return variants(definition.tree, stock, matters)


def _constants(tree: ast.FunctionDef, exercise: Exercise) -> list[object]:
    ours = Program(inspect.unwrap(exercise.solution), ()).definitions[:1]
    nodes = [node for each in [tree, *(definition.tree for definition in ours)] for node in ast.walk(each)]
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    return [value for value in values if isinstance(value, int | float | str) and len(str(value)) < 20]
