"""Numbers as spreadsheets write them: 1,234.5 or 1.234,5, perhaps with a currency or a per cent sign."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from treelib._inputs.csv.summary import first_place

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
    if text.startswith("(") and text.endswith(")"):  # how accountants write a negative
        text = "-" + text[1:-1]
    parts = _PARTS.fullmatch(text)
    if not parts or len(sign := parts["sign"] + parts["late_sign"] + parts["last_sign"]) > 1:
        return None
    readings = {
        mark: sign + re.sub(rf"[^\d{mark}]", "", parts["digits"]).replace(mark, ".") + (parts["power"] or "")
        for mark, pattern in _DIGITS.items()
        if pattern.fullmatch(parts["digits"])
    }
    return Number(readings, parts["before"] + parts["after"]) if readings else None


def looks_like_number(text: str) -> bool:
    return parse_number(text) is not None


def is_code(text: str) -> bool:
    """Whether reading this as a number would lose something: a leading zero, or its last digits."""
    return bool(_CODE.fullmatch(text))


def possible_marks(numbers: Iterable[Number]) -> set[str]:
    """The decimal marks that all these values could be using."""
    return set(_DIGITS).intersection(*{tuple(number.readings) for number in numbers})


def usual_mark(columns: Iterable[dict[str, Number]], separator: str) -> str | None:
    """The decimal mark of a whole file, for columns that do not settle it themselves."""
    shown = {marks.pop() for column in columns if len(marks := possible_marks(column.values())) == 1}
    if len(shown) == 1:
        return shown.pop()
    return "." if separator == "," and not shown else None


def convert_numbers(
    cells: pd.Series, numbers: dict[str, Number], decimal: str | None, usual: str | None, notes: list[str]
) -> pd.Series:
    """The cells as numbers. Any that `numbers` does not hold are gaps."""
    mark = decimal or _decimal_mark(cells, numbers, usual)
    if misfits := [text for text, number in numbers.items() if mark not in number.readings]:
        raise ValueError(
            f"{first_place(cells, misfits)}, which is not a number if the decimal mark is {mark!r}. "
            "Write the whole column with one decimal mark, and check decimal= if you gave it."
        )
    units = {number.unit: text for text, number in reversed(numbers.items())}
    if len(units) > 1 and ("%" in units or len(units.keys() - {""}) > 1):
        one, other, *_ = units.values()
        raise ValueError(
            f"{first_place(cells, [one])}, but it also holds {other!r}. Write the whole column in one unit."
        )
    if unit := max(units):
        example = units[unit]
        notes.append(
            f"{cells.name}: dropped the {unit} sign, so {example} is {numbers[example].readings[mark]}."
        )
    tidy = {text: number.readings[mark] for text, number in numbers.items()}
    values = cells.map({text: float(reading) for text, reading in tidy.items()}).astype("float64")
    whole = all(reading.lstrip("+-").isdecimal() for reading in tidy.values())
    return values.astype("int64") if whole and (values.abs() < 2**53).all() else values


def _decimal_mark(cells: pd.Series, numbers: dict[str, Number], usual: str | None) -> str:
    marks = possible_marks(numbers.values())
    if len(marks) < 2:  # if no mark suits every value, the commoner one shows up the misfits
        return max(_DIGITS, key=lambda mark: sum(mark in number.readings for number in numbers.values()))
    doubtful = [text for text, number in numbers.items() if number.readings["."] != number.readings[","]]
    if doubtful and not usual:
        readings = numbers[doubtful[0]].readings
        raise ValueError(
            f"{first_place(cells, doubtful)}, which could be read in two ways. Pass decimal='.' if it means "
            f"{readings['.']}, or decimal=',' if it means {readings[',']}."
        )
    return usual or "."
