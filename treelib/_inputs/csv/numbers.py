"""Numbers as spreadsheets write them: 1,234.5 or 1.234,5, perhaps with a currency or a per cent sign."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from treelib._inputs.csv.refusal import Fix
from treelib._inputs.csv.texts import Texts

MARKS = ".,"
_CURRENCY = "[$£€¥₹]"
_PARTS = re.compile(
    rf"(?P<sign>[-+]?)(?P<before>{_CURRENCY}?) ?(?P<late_sign>-?)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?\.?)(?P<power>[eE][-+]?\d+)?"
    rf" ?(?P<after>{_CURRENCY}|%|)(?P<last_sign>-?)"
)
# Thousands come in threes, or in India in twos before the last three.
_GROUPED = r"[1-9]\d{{0,2}}(?:[{0}' ]\d{{3}})+|[1-9]\d?(?:[{0}]\d\d)+[{0}]\d{{3}}"
_DIGITS = {
    mark: re.compile(rf"(?:\d*|{_GROUPED.format(thousands)})(?:[{mark}]\d*)?")
    for mark, thousands in (".,", ",.")
}
# A typeset minus and apostrophe, and the full-width forms that East Asian keyboards type.
_PLAIN = {0x2212: "-", 0x2019: "'"} | {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}
_ORDINARY = re.compile(r"-?\d+\.(?:\d\d?|\d{4,})")  # not three decimals, which might be thousands
_BARE = {mark: re.compile(rf"-?\d+(?:[{mark}]\d+)?(?:[eE][-+]?\d+)?") for mark in MARKS}
_ACCOUNTANTS_ZERO = re.compile(rf"({_CURRENCY}) ?-|- ?({_CURRENCY})")
_ACCOUNTANTS_MINUS = re.compile(rf"({_CURRENCY}?) ?\((.*)\)")
_DOUBTFUL = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_CODE = re.compile(r"0\d+|\d{16,}")


class Number(NamedTuple):
    """A value, tidied for `float` under each decimal mark that it could be using."""

    readings: dict[str, str]
    unit: str


def parse_number(text: str) -> Number | None:
    if text.isdecimal():
        return Number({".": text, ",": text}, "")
    if _ORDINARY.fullmatch(text):  # most cells of a large file, so worth a short cut
        return Number({".": text}, "")
    text = text.translate(_PLAIN)
    if zero := _ACCOUNTANTS_ZERO.fullmatch(text):
        return Number({".": "0", ",": "0"}, zero[1] or zero[2])
    if negative := _ACCOUNTANTS_MINUS.fullmatch(text):
        text = f"-{negative[1]}{negative[2]}"
    parts = _PARTS.fullmatch(text)
    if not parts or len(sign := parts["sign"] + parts["late_sign"] + parts["last_sign"]) > 1:
        return None
    readings = {
        mark: sign + re.sub(rf"[^\d{mark}]", "", parts["digits"]).replace(mark, ".") + (parts["power"] or "")
        for mark, pattern in _DIGITS.items()
        if pattern.fullmatch(parts["digits"])
    }
    return Number(readings, parts["before"] + parts["after"]) if readings else None


def is_code(text: str) -> bool:
    """Whether reading this as a number would lose something: a leading zero, or its last digits."""
    return bool(_CODE.fullmatch(text))


def certain_value(text: str) -> float | None:
    """The value of a bare number that means the same whichever the decimal mark is."""
    bare = text.replace(",", ".")
    return (
        float(bare)
        if _BARE["."].fullmatch(bare) and not (_DOUBTFUL.fullmatch(text) or is_code(text))
        else None
    )


def examples_of(column: Texts) -> dict[str, Number]:
    """One number of each shape in a column."""
    return {text: number for text in column.examples.values() if (number := parse_number(text))}


def mark_shown(column: Texts) -> str | None:
    """The decimal mark that a column's own values show. If they differ, the commoner shows up the misfits."""
    shapes = {
        shape: number.readings for shape, text in column.examples.items() if (number := parse_number(text))
    }
    fitting = [mark for mark in MARKS if all(mark in readings for readings in shapes.values())]
    if fitting:
        return fitting[0] if len(fitting) == 1 else None
    return max(MARKS, key=lambda mark: len(column.shaped({s for s in shapes if mark in shapes[s]})))


def borrow_mark(column: Texts, separator: str, shown: dict[str, str], notes: list[str]) -> str | None:
    """The mark for a column that shows none, or None if it makes no difference.

    Other columns may settle a doubt or raise one, but never turn one reading into another.
    """
    doubtful = {
        text: n.readings for text, n in examples_of(column).items() if n.readings["."] != n.readings[","]
    }
    if not doubtful:
        return None
    text, readings = next(iter(doubtful.items()))
    marks = set(shown.values())
    if separator == "," and marks != {","}:
        return "."
    if separator != "," and len(marks) == 1:
        witness, mark = next(iter(shown.items()))
        notes.append(f"{column.name}: took the decimal mark from {witness}, so {text} is {readings[mark]}.")
        return mark
    fixes = []
    for mark in MARKS:
        at_odds = [name for name in shown if shown[name] != mark]
        settings = {"decimal": mark, "text": at_odds} if at_odds else {"decimal": mark}
        fixes.append(Fix(settings, f"if it means {readings[mark]}"))
    raise column.refusal([text], "which could be read in two ways", *fixes)


def convert_numbers(column: Texts, mark: str, gaps: Collection[float], notes: list[str]) -> NDArray[Any]:
    examples = examples_of(column)
    if misfits := [text for text, number in examples.items() if mark not in number.readings]:
        other = MARKS.replace(mark, "")
        suits = all(other in number.readings for number in examples.values())
        raise column.refusal(
            misfits,
            f"which is not a number if the decimal mark is {mark!r}",
            *([Fix({"decimal": other}, "if that is this file's mark")] if suits else []),
            column.as_text,
            edit="Write the whole column with one decimal mark",
        )
    _check_units(column, examples, mark, notes)
    if all(map(_BARE[mark].fullmatch, examples)):
        tidy = "\n".join(column.texts).replace(mark, ".").split("\n")
    else:
        tidy = [number.readings[mark] if (number := parse_number(text)) else "" for text in column.texts]
    values = np.array([float(text or "nan") for text in tidy])
    if gaps:
        values[np.isin(values, list(gaps))] = np.nan
    whole = all(number.readings[mark].lstrip("+-").isdecimal() for number in examples.values())
    return (values.astype(np.int64) if whole and (np.abs(values) < 2**53).all() else values)[column.places]


def _check_units(column: Texts, examples: dict[str, Number], mark: str, notes: list[str]) -> None:
    units = {number.unit: text for text, number in reversed(examples.items())}
    if len(units) > 1 and ("%" in units or len(units.keys() - {""}) > 1):
        one, other, *_ = units.values()
        why = f"but it also holds {other!r}"
        raise column.refusal([one], why, column.as_text, edit="Write the whole column in one unit")
    if unit := max(units, default=""):
        text = units[unit]
        notes.append(f"{column.name}: dropped the {unit} sign, so {text} is {examples[text].readings[mark]}.")
    if zero := next(filter(_ACCOUNTANTS_ZERO.fullmatch, examples), None):
        notes.append(f"{column.name}: read {zero!r} as 0, as a spreadsheet means it.")
