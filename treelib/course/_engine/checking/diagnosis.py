"""Name the likely mistake from how a function behaves. Its source is never read."""

import inspect
import re
from typing import Any

from treelib.course._engine.checking.exercise import Exercise, Fault
from treelib.course._engine.checking.running import (
    EndlessLoop,
    EndlessRecursion,
    Function,
    Outcome,
    agree,
    run,
)
from treelib.course._engine.checking.values import is_number, kind, same, shorten, show

# A learner may make two mistakes at once, so a slip need not account for every wrong answer.
LEAST_LIKENESS = 0.6

CHANGES_INPUT = "The function changes the list it is given, so its later lines see a different list."
SET_ORDER = (
    "The answer depends on the order of a `set`, which changes each time Python starts, so this call will "
    "sometimes come out right for you. `sorted(...)` round the set gives it one order."
)
UNRECOGNISED = (
    "This is not a mistake that the checker knows. Work this call out by hand. Then make it in a new cell, "
    "with a `print` after each step, to see where the two part."
)
MESSAGE_ADVICE = {  # by a pattern in the error's message
    "not supported between.*NoneType": "`None` cannot be compared with a number, by `<`, `min` or `max`. "
    "If it stands for no value yet, test `is None` first. If not, look for a missing `return`.",
    r"(min|max)\(\).*empty": "`min` or `max` was given an empty list. Decide on the answer when there is "
    "nothing to choose from, and deal with that case first.",
    "NoneType": "A value on this line is `None`. It may come from a function with no `return`, or from "
    "`.sort()`, which sorts in place. `sorted` returns the new list.",
    "values to unpack": "The names on the left of `=` do not match the number of values on its right. "
    "Does the line assume that there are always two?",
    r"zip\(\) argument": "`zip` was given lists of different lengths. If you made one of them shorter, such "
    "as the labels of one side, do the same to the other.",
    "ellipsis": "There is still a `...` in the function. Put your own code in its place.",
    r"for \^:": "In Python `^` does not mean a power. A square is `p ** 2`.",
    "object is not callable": "Brackets follow something that is not a function. To multiply, Python needs a "
    "`*`: write `p * (1 - p)`, not `p(1 - p)`. Or has a variable taken the name of a function, such as `sum` "
    "or `max`? Rename it, then choose Kernel, Restart Kernel, so that the notebook forgets it.",
}
ERROR_ADVICE: dict[type[BaseException], str] = {
    EndlessRecursion: "The function calls itself without end. It needs a case that returns without calling "
    "itself, and each call must be handed a smaller job than the one before.",
    EndlessLoop: "A loop never ends. Something inside it must change what its condition tests.",
    UnboundLocalError: "A variable is read before it has a value. Give it a starting value inside the "
    "function, above any loop or `if` that changes it.",
    NameError: "Python does not know that name. Check its spelling, and that you have run the cell that "
    "defines or imports it. A label such as `'A'` needs its quotes.",
    ZeroDivisionError: "Something is divided by zero. Which count or length is 0 for this input?",
    IndexError: "The code asks for a place that does not exist. Places start at 0, so the last is one less "
    "than the length. Does a loop run one step too far?",
    KeyError: "The code looks up a key that the dictionary does not hold. Check its spelling, and that it "
    "was stored first.",
    AttributeError: "The value before the dot has no such method. Print it to see what it really is.",
    TypeError: "A value is not of the kind that this line needs. Print the values it uses to see which.",
}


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


def diagnose(
    exercise: Exercise, function: Function, outcomes: list[Outcome], as_arrays: bool = False
) -> Fault | None:
    """The smallest failing case with its likely cause, or None if the function is right."""
    failing = [i for i, outcome in enumerate(outcomes) if not exercise.accepts(i, outcome)]
    if not failing:
        return exercise.fault_in_all([outcome.value for outcome in outcomes])
    index = failing[0]
    case, outcome = exercise.ordered_cases[index], outcomes[index]
    mistake = (
        _swapped_arguments(exercise, function)
        or _nothing_returned(outcomes, outcome)
        or _known_slip(exercise, outcomes, index)
        or _set_order(outcome)
        or _error_advice(outcome)
        or _wrong_form(exercise, exercise.answers[index], outcome.value)
        or _remembers(outcome, run(function, case, as_arrays))
        or _wrong_throughout(exercise.answers, outcomes)
        or _first_difference(exercise.answers[index], outcome.value, "tree")
        or (CHANGES_INPUT if outcome.changed_input else UNRECOGNISED)
    )
    evidence = [("Call", exercise.call_text(case)), ("Expected", exercise.expectation(index))]
    return Fault(
        evidence + _what_happened(outcome), mistake, exercise.working(*case) if exercise.working else ""
    )


def _what_happened(outcome: Outcome) -> list[tuple[str, str]]:
    if outcome.endless:
        result = ("Came back", "nothing: it had to be stopped")
    elif outcome.error is not None:
        result = ("Error", shorten(f"{type(outcome.error).__name__}: {outcome.error}"))
    else:
        result = ("Came back", outcome.shown)
    extras = [("Your line", outcome.line), ("Printed", shorten(outcome.printed.strip()))]
    return [result, *((caption, text) for caption, text in extras if text)]


def _swapped_arguments(exercise: Exercise, function: Function) -> str:
    names = list(inspect.signature(function).parameters) if inspect.isfunction(function) else []
    if names != exercise.parameters and sorted(names) == sorted(exercise.parameters):
        return f"The arguments are in the wrong order. The first line should be `{exercise.header}`"
    return ""


def _nothing_returned(outcomes: list[Outcome], failed: Outcome) -> str:
    if failed.error is not None or any(outcome.value is not None for outcome in outcomes):
        return ""
    if failed.printed:
        return "The function prints, but returns nothing. `print` only shows a value; `return` hands it back."
    return "The function returns nothing, which Python calls `None`. Hand the answer back with `return`."


def _known_slip(exercise: Exercise, outcomes: list[Outcome], index: int) -> str:
    """The slip that gives this same wrong answer, and is most like the function on the other cases."""
    if outcomes[index].endless or isinstance(outcomes[index].error, NameError):
        return ""
    likeness = {}
    for message, slip in exercise.slips.items():
        if _alike(exercise.outcome_of(slip, index), outcomes[index]):
            likeness[message] = _likeness(
                exercise, exercise.outcomes_of(slip), outcomes, outcomes[index].broke
            )
    best = max(likeness, key=likeness.__getitem__, default="")
    # One answer for every input resembles many slips by chance.
    return best if best and likeness[best] >= (1 if _constant(outcomes) else LEAST_LIKENESS) else ""


def _likeness(exercise: Exercise, slips: list[Outcome], theirs: list[Outcome], about_breaking: bool) -> float:
    """The share of agreement, among the cases where either goes wrong in the way being explained."""
    pairs = list(enumerate(zip(slips, theirs, strict=False)))
    if about_breaking:
        votes = [slip.broke == their.broke for _, (slip, their) in pairs if slip.broke or their.broke]
    else:
        votes = [
            _alike(slip, their)
            for i, (slip, their) in pairs
            if not their.broke and not (exercise.accepts(i, slip) and exercise.accepts(i, their))
        ]
    return sum(votes) / len(votes)


def _alike(slip: Outcome, theirs: Outcome) -> bool:
    same_cause = (slip.with_other_set_order is None) == (theirs.with_other_set_order is None)
    return same_cause and agree(slip, theirs)


def _set_order(outcome: Outcome) -> str:
    return SET_ORDER if outcome.with_other_set_order else ""


def _constant(outcomes: list[Outcome]) -> bool:
    return all(not outcome.broke and same(outcomes[0].value, outcome.value) for outcome in outcomes)


def _error_advice(outcome: Outcome) -> str:
    if outcome.error is None:
        return "NumPy gives `nan` or `inf` for a division by 0 or the log of 0." if outcome.broke else ""
    advice = [text for clue, text in MESSAGE_ADVICE.items() if re.search(clue, str(outcome.error))]
    advice += [text for error, text in ERROR_ADVICE.items() if isinstance(outcome.error, error)]
    return advice[0] if advice else "The function stopped with an error. Make this call in a new cell."


def _wrong_form(exercise: Exercise, expected: Any, got: Any) -> str:
    if got is None:
        return "For this input the function returns `None`. Does every way through it reach a `return`?"
    if got is ...:
        return MESSAGE_ADVICE["ellipsis"]
    if isinstance(got, list) and isinstance(expected, list) and got == expected:
        return "A number that serves as a place in a list must be an `int`, such as 0 and not 0.0."
    if kind(got) != kind(expected):
        return f"The function returns {kind(got)}. It should return {exercise.returns}."
    if isinstance(got, str) and got.strip().lower() == expected.lower():
        return "The label must match exactly, capitals and spaces included."
    return ""


def _remembers(first: Outcome, again: Outcome) -> str:
    if _alike(first, again):
        return ""
    return (
        "The same call gives a different answer each time. Look for a total or a list that is made outside "
        "the function, or as a default argument, and so lasts from one call to the next."
    )


def _wrong_throughout(answers: list[Any], outcomes: list[Outcome]) -> str:
    if _constant(outcomes):
        return (
            "The answer is the same whatever the input. Does the function use its own arguments, or "
            "variables left over from another cell?"
        )
    pairs = [(answer, o.value) for answer, o in zip(answers, outcomes, strict=False) if not o.broke]
    if not all(is_number(answer) and is_number(got) for answer, got in pairs):
        return ""
    if all(same(-answer, got) for answer, got in pairs):
        return "Every answer has the right size and the wrong sign. Is a subtraction the wrong way round?"
    if all(same(100 * answer, got) for answer, got in pairs):
        return "That is a percentage. Leave out the multiplication by 100."
    if any(all(same(round(answer, places), got) for answer, got in pairs) for places in range(1, 9)):
        return "The answer is rounded. Return it in full, and round only when you print."
    return ""


def _first_difference(expected: Any, got: Any, path: str) -> str:
    """Two nested dictionaries are hard to compare by eye, so say where they part."""
    if not (isinstance(expected, dict) and isinstance(got, dict)):
        return ""
    key = next(key for key in expected if key not in got or not same(expected[key], got[key], inside=True))
    if key not in got:
        return f"`{path}` has no key `{key!r}`. It needs the keys `{list(expected)}`."
    path = f"{path}[{key!r}]"
    return _first_difference(expected[key], got[key], path) or f"The first difference is at `{path}`."
