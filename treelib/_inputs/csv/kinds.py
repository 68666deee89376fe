"""Decide what one column holds, from that column alone."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from treelib._inputs.cells import GAP_MARKS, KIND_WORDS
from treelib._inputs.checks import listed
from treelib._inputs.csv.dates import parse_date
from treelib._inputs.csv.numbers import certain_value, is_code, parse_number
from treelib._inputs.csv.refusal import Fix
from treelib._inputs.csv.texts import Texts

BOOLEANS = {"true": True, "false": False}
MOST_STRAYS = 10  # more different words than this are not marks for a missing value
_PARSERS: dict[str, Callable[[str], Any]] = {
    "number": parse_number,
    "date": parse_date,
    "boolean": lambda text: BOOLEANS.get(text.lower()),
}
_COULD_PARSE = re.compile(r"\d|[$£€¥₹]|^true$|^false$", re.IGNORECASE)


def marks_in(column: Texts, marks: set[str] = GAP_MARKS) -> list[str]:
    """The column's texts that are among these marks for a missing value."""
    return column.shaped(found) if (found := _mark_shapes(column, marks)) else []


def gap_values(gaps: Sequence[Any]) -> set[float]:
    """The numbers among the user's marks. These match by value, so that -999 is also -999.0."""
    values = (certain_value(mark) if isinstance(mark, str) else mark for mark in gaps)
    return {value for value in values if value is not None}


def without_gaps(column: Texts, gaps: Sequence[Any]) -> Texts:
    if not gaps:
        return column
    marks, values = {str(mark).casefold() for mark in gaps}, gap_values(gaps)
    return column.without(
        [
            text
            for text in column.present
            if text.casefold() in marks or (values and certain_value(text) in values)
        ]
    )


def find_kind(column: Texts, decimal: str | None, notes: list[str]) -> str:
    """The kind of at least half of the values, leaving aside any that may mark a missing one."""
    if not column.present:
        return "empty"
    shapes = column.examples.keys() - _mark_shapes(column, GAP_MARKS)
    candidates = list(filter(_COULD_PARSE.search, shapes))
    for kind, parse in _PARSERS.items():
        fitting = {shape for shape in candidates if parse(column.examples[shape]) is not None}
        if not fitting or not _are_most(column, fitting, shapes):
            continue
        if kind != "number":
            return kind
        if code := next((text for text in column.examples.values() if is_code(text)), None):
            notes.append(f"{column.name}: kept as text, because {code} would lose digits as a number.")
            return "category"
        readings = {shape: number.readings for shape in fitting if (number := parse(column.examples[shape]))}
        if decimal and not any(decimal in marks for marks in readings.values()):
            break
        return kind
    if (digits := {shape for shape in candidates if shape[0].isdigit()}) and _are_most(
        column, digits, shapes
    ):
        notes.append(
            f"{column.name}: kept as text, as {listed(column.shaped(digits), 2)} are not all numbers."
        )
    return "category"


def strays_in(column: Texts, kind: str) -> list[str]:
    """The texts that are neither of this kind nor a mark for a missing value."""
    shapes = {shape for shape, text in column.examples.items() if _PARSERS[kind](text) is None}
    shapes -= _mark_shapes(column, GAP_MARKS)
    return list(dict.fromkeys(column.shaped(shapes))) if shapes else []


def refuse_strays(column: Texts, kind: str, *, is_known: bool, is_target: bool) -> None:
    if not (strays := strays_in(column, kind)):
        return
    words = KIND_WORDS[kind]
    why = (
        f"but the model was fitted with {words} there"
        if is_known
        else f"but its other values are mostly {words}"
    )
    fixes = [] if is_known else [column.as_text]  # text would only move the refusal to `predict`
    if len(strays) <= MOST_STRAYS or is_known:
        settings = {"gaps": strays, "drop_unlabelled": True} if is_target else {"gaps": strays}
        fixes.insert(
            0, Fix(settings, f"if {'it marks' if len(strays) == 1 else 'they mark'} a missing value")
        )
    raise column.refusal(strays, why, *fixes, edit="Correct it")


def _mark_shapes(column: Texts, marks: set[str]) -> set[str]:
    return {shape for shape, text in column.examples.items() if text.casefold() in marks}


def _are_most(column: Texts, some: set[str], shapes: set[str]) -> bool:
    if some == shapes:
        return True
    return bool(
        2 * column.rows_with(column.shaped(some)).sum() >= column.rows_with(column.shaped(shapes)).sum()
    )
