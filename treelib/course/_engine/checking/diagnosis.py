"""Say why a function fails. Each thing said of it has been seen to be so, by reading it or by running it."""

import ast
import inspect
from dataclasses import replace

from treelib.course._engine.checking import errors, resemblance, troubles
from treelib.course._engine.checking.calls import MOST_CASES, first_wrong_call
from treelib.course._engine.checking.exercise import Exercise, Fault
from treelib.course._engine.checking.mending import MOST_WORK, Mend, Trial, find_mend
from treelib.course._engine.checking.running import Function, Outcome, agree
from treelib.course._engine.checking.source import Program
from treelib.course._engine.checking.stepping import Walk, step_through
from treelib.course._engine.checking.values import show

SET_ORDER = (
    "The answer depends on the order of a `set`, which changes each time Python starts, so this call may "
    "give you another answer. `sorted(...)` round the set gives it one order."
)
REMEMBERS = (
    "The same call gives different answers, so something lasts from one call to the next, or is random."
)


def wrong_signature(exercise: Exercise, function: Function) -> Fault | None:
    if not callable(function):
        return Fault(
            [("Handed to check", show(function))],
            f"`check` needs the function itself. Write `{exercise.name}` with no brackets or quotes, and "
            "make sure that no variable has taken over that name.",
        )
    try:
        inspect.signature(function).bind(*exercise.parameters)
    except TypeError:
        return Fault(
            [
                ("Should take", f"({', '.join(exercise.parameters)})"),
                ("Takes", str(inspect.signature(function))),
            ],
            f"The function takes the wrong arguments. Its first line should be `{exercise.header}`",
        )
    except ValueError:
        pass  # some built-in functions do not say what they take
    return None


def first_failure(exercise: Exercise, function: Function, outcomes: list[Outcome]) -> Fault:
    """What happens, with no search for why."""
    for index in exercise.failing(outcomes):
        return Fault(_evidence(exercise, index, outcomes[index], Program(function, ())))
    return Fault()


def _evidence(exercise: Exercise, index: int, outcome: Outcome, program: Program) -> list[tuple[str, str]]:
    call = exercise.call_text(exercise.ordered_cases[index])
    return [
        ("Call", call),
        ("Expected", exercise.expectation(index)),
        *errors.what_happened(outcome, program),
    ]


def diagnose(exercise: Exercise, function: Function, outcomes: list[Outcome], as_arrays: bool) -> Fault:
    """A small failing case, with all that can be found out about why it fails."""
    failing = exercise.failing(outcomes)
    if not failing:
        return exercise.fault_in_all([outcome.value for outcome in outcomes]) or Fault()
    first = failing[0]
    shown = exercise.narrowed(function, first, as_arrays)
    (case,) = shown.cases
    again = outcomes[first] if outcomes[first].endless else exercise.outcome_of(function, first, as_arrays)
    outcome = again if case is exercise.ordered_cases[first] else shown.outcome_of(function, 0, as_arrays)
    remembers = not agree(outcomes[first], again) and again.shown != outcomes[first].shown
    if remembers:  # no later run can be trusted to fail
        case, outcome = exercise.ordered_cases[first], outcomes[first]
        shown = exercise.with_only(case)

    program = Program(function, [step.name for step in exercise.builds_on])
    walk = step_through(program, case, as_arrays, outcome)
    slip = resemblance.known_slip(exercise, outcomes, first)
    budget = (
        MOST_WORK // 3 if slip else MOST_WORK
    )  # with the mistake named, its line is worth less waiting for
    mend = find_mend(Trial(exercise, shown, outcome, as_arrays, budget), program, walk)
    outside, outside_is_cause = _names_from_outside(program, mend)
    difference = resemblance.first_difference(shown.answers[0], outcome.value)
    mistake = (
        _swapped_arguments(exercise, function)
        or errors.slip_of_python(outcome, program, case)
        or _no_return(program, outcomes, outcome)
        or (outside if outside_is_cause else "")
        or (REMEMBERS if remembers else "")
        or slip
        or (SET_ORDER if outcome.with_other_set_order else "")
        or errors.error_advice(outcome, program)
        or _falls_off_the_end(outcome, walk)
        or resemblance.wrong_form(exercise, shown.answers[0], outcome)
        or resemblance.wrong_throughout(exercise.answers, outcomes)
        or (difference if "no key" in difference else "")
    )
    notes = [
        outside,
        REMEMBERS * remembers,
        difference,
        "It gives this same answer on every case." * resemblance.is_constant(outcomes),
        "It changes the list that it is given." * outcome.changed_input,
    ]
    fault = Fault(
        _evidence(shown, 0, outcome, program),
        program.true_part_of(mistake, mend.lines if mend and not outcome.error else ()),
        exercise.working(*case) if exercise.working else "",
        notes=[note for note in notes if note and note != mistake],
        walk=walk,
    )
    if mend:
        return replace(fault, pointer=_pointer(mend), lines=mend.lines)
    others = [exercise.with_only(exercise.ordered_cases[i]) for i in failing[1:MOST_CASES]]
    return fault if remembers else _with_wrong_call(fault, [shown, *others], function, as_arrays)


def _pointer(mend: Mend) -> str:
    *others, last = (str(line.number) for line in mend.lines)
    if mend.kind == troubles.MISSING_LINE:
        return f"With one more line at the end of the block that line {last} opens, it passes every case."
    if others:
        where = f"The same small change to lines {', '.join(others)} and {last}"
        return f"{where} makes the function pass every case. Take each line, and look at {mend.kind}."
    return f"One small change at line {last} makes the function pass every case. Look at {mend.kind}."


def _with_wrong_call(fault: Fault, failing: list[Exercise], function: Function, as_arrays: bool) -> Fault:
    if (call := first_wrong_call(failing, function, as_arrays)) is None:
        return fault
    name = call.callee.name
    calls = [
        (f"Your call number {call.number} to {name}", call.callee.call_text(call.theirs)),
        ("Our solution's", call.callee.call_text(call.ours)),
    ]
    pointer = (
        f"When its calls to `{name}` are handed what our solution hands over, your function gets this case "
        f"right. So look at how the arguments on line {call.line.number} are made."
    )
    return replace(fault, evidence=[*fault.evidence, *calls], pointer=pointer, lines=[call.line])


def _swapped_arguments(exercise: Exercise, function: Function) -> str:
    names = list(inspect.signature(function).parameters) if inspect.isfunction(function) else []
    if names != exercise.parameters and sorted(names) == sorted(exercise.parameters):
        return f"The arguments are in the wrong order. The first line should be `{exercise.header}`"
    return ""


def _no_return(program: Program, outcomes: list[Outcome], failed: Outcome) -> str:
    if failed.error is not None or any(outcome.value is not None for outcome in outcomes):
        return ""
    own = [node for definition in program.definitions[:1] for node in ast.walk(definition.tree)]
    if not own or any(isinstance(node, ast.Return) and node.value for node in own):
        return ""
    if failed.printed:
        return "The function prints, but returns nothing. `print` only shows a value; `return` hands it back."
    return "The function returns nothing, which Python calls `None`. Hand the answer back with `return`."


def _falls_off_the_end(outcome: Outcome, walk: Walk) -> str:
    last = walk.last_of_outer_call
    if outcome.error is not None or outcome.value is not None or last is None:
        return ""
    if any(
        isinstance(node, ast.Return) and node.lineno == last.line.number for node in ast.walk(last.statement)
    ):
        return ""
    return (
        f"On this case the function ends after line {last.line.number} without meeting a `return`, so it "
        "gives `None`. Every way through it must reach one."
    )


def _names_from_outside(program: Program, mend: Mend | None) -> tuple[str, bool]:
    """What it reads from the notebook, and whether to blame that: not if an edit elsewhere mends it."""
    blamed = mend.lines if mend and mend.kind == troubles.OUTSIDE else []
    outside = {
        name: line
        for name, line in program.data_from_outside().items()
        if line in blamed or not program.is_constant(name)
    }
    if not outside:
        return "", False
    uses = " ".join(f"Line {line.number} uses `{name}`." for name, line in outside.items())
    which = "That variable is" if len(outside) == 1 else "Those variables are"
    message = f"{uses} {which} made outside the function, and not handed to it as an argument."
    return message, mend is None or any(line in mend.lines for line in outside.values())
