"""Tell the line of column names from the titles above it and the rows below it."""

import re
from collections import Counter
from itertools import zip_longest
from statistics import median_high

from treelib._inputs.checks import listed
from treelib._inputs.csv.dates import parse_date
from treelib._inputs.csv.numbers import parse_number
from treelib._inputs.csv.refusal import Fix, refuse
from treelib._inputs.csv.rows import Row
from treelib._inputs.tables import default_names

MOST_EXTRA_HEADINGS = 2  # a survey tool adds each question's wording, and perhaps its code
_YEAR = re.compile(r"(19|20)\d\d")


def find_header(rows: list[Row]) -> int:
    """The place of the first row that is not a title. If that row is data, the file is refused."""
    usual = median_high(row.filled for row in rows[len(rows) // 2 :])
    place = 0
    while place + 1 < len(rows) and _is_title(rows[place], rows[place + 1 :], usual):
        place += 1
    header, below = rows[place], rows[place + 1 :]
    if any(map(_is_amount, header.cells)):
        holds = "numbers"
    elif _has_no_names(header, below):
        holds = "the same values as the rows below it"
    else:
        return place
    titles = {"skip_lines": [row.line for row in rows[:place]]} if place else {}
    raise refuse(
        f"Line {header.line} should name the columns, but it holds {holds}: {listed(header.cells)}.",
        Fix({"names": default_names(len(header.cells)), **titles}, "(or better names) if the file has none"),
        Fix({"header_line": header.line}, "if these are the names"),
    )


def extra_headings(rows: list[Row]) -> list[int]:
    """The lines of the first rows under the header, for as long as they are nothing like the rest."""
    lines = []
    for place, row in enumerate(rows[: min(MOST_EXTRA_HEADINGS, len(rows) - 1)]):
        if _is_data(row, rows[place + 1 :]):
            break
        lines.append(row.line)
    return lines


def breaks_the_pattern(headings: list[Row], below: list[Row]) -> bool:
    """Whether these rows have words of their own in two columns where all other rows share a few.

    A line of dashes does too: it is a rule, or a line of units where there are none.
    """
    if len(headings[0].cells) > 2 and not "".join(headings[0].cells).strip("-"):
        return True
    counts = (Counter(filter(None, (row.cell(place) for row in below))) for place in _named(headings[0]))
    return sum(min(count.values(), default=0) > 1 and count.total() >= 5 * len(count) for count in counts) > 1


def _is_title(row: Row, below: list[Row], usual: int) -> bool:
    """A header names the table from edge to edge, perhaps apart from its row names. A title stops short."""
    if row.filled == 1 and row.cells[0] and (usual > 1 or below[0].filled > 1):
        return True
    place = next((place for place, other in enumerate(below) if other.filled >= usual), 0)
    fuller = below[place]
    if fuller.filled <= row.filled:
        return False
    if row.filled < usual / 2 and not row.cell(_named(fuller)[-1]):
        return True
    spans = row.cell(_named(fuller)[-1]) and 2 * row.filled >= fuller.filled
    is_from_r = row.is_quoted and row.filled == len(row.cells) == len(fuller.cells) - 1
    return not (spans or is_from_r or _is_data(fuller, below[place + 1 :]))


def _is_data(row: Row, below: list[Row]) -> bool:
    """Whether a row holds something that no name would be: an amount, a date, NA or a recurring value."""
    if any(_is_amount(cell) or parse_date(cell) or cell == "NA" for cell in row.cells):
        return True
    return any(other.cell(place) == row.cells[place] for place in _named(row) for other in below)


def _has_no_names(row: Row, below: list[Row]) -> bool:
    """Whether most of a row's cells are among their columns' values.

    That does not count a copy of the row, nor a tick-box column, whose one value is its own name.
    """
    others = [other for other in below if other.cells != row.cells]
    columns = zip_longest(*(other.cells for other in others), fillvalue="")
    among = sum(
        cell in values and len({*values, ""}) > 2
        for cell, values in zip(row.cells, columns, strict=False)
        if cell
    )
    return among > max(row.filled / 2, 1)


def _is_amount(cell: str) -> bool:
    return parse_number(cell) is not None and not _YEAR.fullmatch(cell)


def _named(row: Row) -> list[int]:
    return [place for place, cell in enumerate(row.cells) if cell]
