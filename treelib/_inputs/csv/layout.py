"""Find the table in a CSV file's text: its separator, its header and its rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from statistics import median_high
from typing import NamedTuple

import pandas as pd

from treelib._inputs.checks import listed
from treelib._inputs.csv.numbers import looks_like_number
from treelib._inputs.csv.summary import counted

SEPARATORS = "\t;,|"  # in order of preference: a comma often turns up inside a value, a tab hardly ever
SAMPLE = 200  # the rows that are enough to tell a file's layout
_SEPARATOR_LINE = re.compile(r'\s*"?sep=(.)"?[,;\t ]*\s*', re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)
_YEAR = re.compile(r"(19|20)\d\d")


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def has_numbers(self) -> bool:
        return any(looks_like_number(cell) and not _YEAR.fullmatch(cell) for cell in self.cells)


@dataclass(frozen=True)
class Sheet:
    cells: pd.DataFrame  # all text, indexed by line number so that a message can name the line
    separator: str


def read_sheet(text: str, separator: str | None, header_line: int | None, notes: list[str]) -> Sheet:
    lines = list(io.StringIO(text, newline=""))
    if lines and (declared := _SEPARATOR_LINE.fullmatch(lines[0])):
        separator, lines[0] = separator or declared[1], ""
    if header_line:
        lines[: header_line - 1] = [""] * len(lines[: header_line - 1])
    separator = separator or max(SEPARATORS, key=lambda candidate: _evenness(lines, candidate))
    rows = list(_rows(lines, separator))
    if not rows:
        below = f" from line {header_line} on" if header_line else ""
        raise ValueError(f"This file is empty{below}. It needs a line of column names, then a line a row.")
    start = 0 if header_line else _find_header(rows[:SAMPLE])
    header, body = rows[start], rows[start + 1 :]
    if not body:
        raise ValueError(
            f"This file has column names on line {header.line} but no rows below them. Add some."
        )
    if start:
        notes.append(
            f"Skipped {counted(start, 'line')} above the column names, which are on line {header.line}."
        )
    if empty := sum(not line.strip(f'{separator}" \r\n') for line in lines[header.line : body[-1].line]):
        notes.append(f"Skipped {counted(empty, 'empty line')}.")
    if len(body) > 1 and [row for row in body if _TOTAL.fullmatch(row.cells[0])] == body[-1:]:
        notes.append(f"Skipped line {body.pop().line}, which is a row of totals.")
    _check_rows(header, body, separator)
    return Sheet(_as_frame(header, body, notes), separator)


def _rows(lines: list[str], separator: str, check_quotes: bool = True) -> Iterator[Row]:
    """The rows that are not empty, with stray spaces removed."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if check_quotes and reader.line_num > done + 1:
                # A value may run over several lines, but so does a stray quote, swallowing whole rows.
                list(csv.reader(lines[done : reader.line_num], reader.dialect, strict=True))
            if any(cells := [" ".join(cell.split()) for cell in cells]):
                yield Row(done + 1, cells)
            done = reader.line_num
    except csv.Error:
        if check_quotes:
            raise ValueError(
                f'Line {done + 1} opens a quotation mark (") that is not closed properly, or holds an '
                "enormous value. Close the quotation mark or remove it."
            ) from None


def _evenness(lines: list[str], separator: str) -> int:
    """How many of the first rows this separator cuts into the same number of pieces."""
    widths = Counter(len(row.cells) for row in islice(_rows(lines, separator, False), SAMPLE))
    even = max((count for width, count in widths.items() if width > 1), default=0)
    # In a file of one column no separator cuts most rows, and a comma is the one to assume.
    return even if even >= widths[1] / 2 and even else -(separator != ",")


def _find_header(rows: list[Row]) -> int:
    """The place of the first row that is not a title. A title fills few of the table's columns."""
    usual = median_high(row.filled for row in rows[len(rows) // 2 :])
    place = 0
    for row, following in zip(rows, rows[1:], strict=False):
        names_follow = not following.has_numbers and rows[-1].has_numbers
        is_sparse = row.filled < usual / 2 or (row.filled == 1 and bool(row.cells[0]))
        if row.filled >= usual or not (is_sparse or names_follow):
            break
        place += 1
    # Rows with many gaps can make a title look full enough, but the names below it are fuller still.
    while place + 1 < len(rows) and rows[place].filled == 1 < rows[place + 1].filled and usual == 1:
        place += 1
    if rows[place].has_numbers:
        raise ValueError(
            f"Line {rows[place].line} should name the columns, but it holds numbers: "
            f"{listed(rows[place].cells)}. Add a line of names above it, or, if the names are there, "
            f"give their line, as in header_line={rows[place].line}."
        )
    return place


def _check_rows(header: Row, body: list[Row], separator: str) -> None:
    named = max(place for place, name in enumerate(header.cells) if name) + 1
    for row in body:
        if len(row.cells) < named or any(row.cells[len(header.cells) :]) or _spills(row, header, named):
            fix = (
                f"Add what is missing, with an empty place between two {separator!r} for each gap."
                if len(row.cells) < named
                else f"If a value contains {separator!r}, put it in double quotes."
            )
            raise ValueError(
                f"Line {row.line} has {counted(len(row.cells), 'value')}, but line {header.line} names "
                f"{counted(named, 'column')}. {fix} If the names are on another line, pass header_line=."
            )
        if row.cells == header.cells:
            raise ValueError(f"Line {row.line} repeats the column names. Delete that line.")


def _spills(row: Row, header: Row, named: int) -> bool:
    """Whether a stray separator has pushed a value into the empty columns that end every line."""
    return len(row.cells) > len(header.cells) and any(row.cells[named:])


def _as_frame(header: Row, body: list[Row], notes: list[str]) -> pd.DataFrame:
    columns: dict[str, tuple[str, ...]] = {}
    places: dict[str, int] = {}
    empty = 0
    by_column = zip_longest(header.cells, *(row.cells for row in body), fillvalue="")
    for place, (name, *cells) in enumerate(by_column, start=1):
        if not name and not any(cells):
            empty += 1
            continue
        if not name:
            name = f"unnamed {place}"
            notes.append(f"Column {place} has no name, so it is called {name!r}.")
        if (first := places.setdefault(name.casefold(), place)) != place:
            raise ValueError(
                f"Columns {first} and {place} are both called {name!r} on line {header.line}. Rename one."
            )
        columns[name] = tuple(cells)
    if empty:
        notes.append(f"Skipped {counted(empty, 'empty column')}.")
    return pd.DataFrame(columns, index=[row.line for row in body], dtype=object)
