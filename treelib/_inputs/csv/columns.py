"""Convert a file's columns: as the user says, or else as the first file's were, or else as each looks."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treelib._inputs.cells import ERROR_VALUES, GAP_SIGNS
from treelib._inputs.checks import listed
from treelib._inputs.csv.dates import convert_dates
from treelib._inputs.csv.kinds import BOOLEANS, find_kind, gap_values, marks_in, refuse_strays
from treelib._inputs.csv.numbers import borrow_mark, convert_numbers, mark_shown
from treelib._inputs.csv.refusal import Problem, Refusal
from treelib._inputs.csv.texts import Texts
from treelib._inputs.csv.words import known_spellings, merged_spellings


@dataclass
class Plan:
    """How to read one column. What is None at first is filled in from the column, where it shows."""

    column: Texts
    is_target: bool = False
    kind: str | None = None
    as_written: bool = False  # no spelling is merged, and no mark is taken for a missing value
    levels: Any = None  # the categories that a model knows
    decimal: str | None = None
    doubts_mark: bool = False  # only the column's own values can settle the decimal mark
    dayfirst: bool | None = None
    notes: list[str] = field(default_factory=list)


def convert_columns(
    plans: list[Plan], separator: str, gaps: list[Any]
) -> tuple[dict[str, NDArray[Any]], list[Problem]]:
    """The columns that can be read, and the problem with each that cannot."""
    problems: dict[str, Problem] = {}
    shown = {}
    for plan in plans:
        try:
            _settle_kind(plan)
        except Refusal as refusal:
            problems[plan.column.name] = refusal.problems[0]
            continue
        if plan.kind == "number" and (mark := mark_shown(plan.column)):
            shown[plan.column.name] = mark
    converted = {}
    for plan in plans:
        name = plan.column.name
        if name in problems:
            continue
        try:
            if plan.kind == "number" and not plan.decimal:
                hints = ("", {}) if plan.doubts_mark else (separator, shown)
                plan.decimal = shown.get(name) or borrow_mark(plan.column, *hints, plan.notes)
                if separator == "," == plan.decimal:  # it might as well be a list of choices
                    plan.notes.append(f"{name}: read commas as decimal marks. If not, pass text={[name]!r}.")
            converted[name] = _convert(plan, gaps)
        except Refusal as refusal:
            problems[name] = refusal.problems[0]
    return converted, [problems[plan.column.name] for plan in plans if plan.column.name in problems]


def _settle_kind(plan: Plan) -> None:
    """Fix the column's kind, and blank what marks a missing value in a column of that kind."""
    column, is_known = plan.column, plan.kind is not None
    plan.kind = plan.kind or find_kind(column, plan.decimal, plan.notes)
    if plan.kind == "empty":
        missing = []
    elif plan.kind != "category":
        refuse_strays(column, plan.kind, is_known=is_known, is_target=plan.is_target)
        missing = marks_in(column)
    elif plan.levels is not None:
        folded = {str(level).casefold() for level in plan.levels}
        missing = marks_in(column, (GAP_SIGNS | ERROR_VALUES) - folded)
    else:
        missing = [] if plan.as_written else marks_in(column, ERROR_VALUES)
        if not plan.as_written and (
            kept := [mark for mark in dict.fromkeys(marks_in(column)) if mark not in missing]
        ):
            plan.notes.append(
                f"{column.name}: kept {listed(kept)} as text. If it means missing, pass gaps={kept!r}."
            )
    plan.column = column.without(missing)
    if marks := dict.fromkeys(["NA"] * column.had_bare_na + missing):
        plan.notes.append(f"{column.name}: read {listed(marks)} as missing.")


def _convert(plan: Plan, gaps: list[Any]) -> NDArray[Any]:
    column, notes = plan.column, plan.notes
    if plan.kind == "number":
        return convert_numbers(column, plan.decimal or ".", gap_values(gaps), notes)
    if plan.kind == "date":
        dates, plan.dayfirst = convert_dates(column, plan.dayfirst, notes)
        return dates
    if not column.present:
        return np.full(len(column.places), np.nan)
    if plan.kind == "boolean":
        answers = {text: BOOLEANS[text.lower()] for text in column.present}
        return column.spread(answers, None, object if "" in column.texts else bool)
    words = {text: text for text in column.present}
    if not plan.as_written:
        known = plan.levels is not None
        words |= known_spellings(column, plan.levels, notes) if known else merged_spellings(column, notes)
    return column.spread(words, None, object)
