"""Take off the notes and totals under a table. A row goes only on evidence that it is not data."""

import math
import re
from collections.abc import Callable
from statistics import fmean, median

from treelib._inputs.csv.numbers import MARKS, parse_number
from treelib._inputs.csv.rows import Row, Rows

MOST_FOOTERS = 20
FEWEST_UNNAMED = 10  # the numbers that a row with no word such as Total must add up, to rule out chance
Statistic = Callable[[list[float]], float]
_STATISTICS: dict[str, Statistic] = {"total": math.fsum, "sum": math.fsum, "count": len, "median": median}
_STATISTICS |= {"average": fmean, "avg": fmean, "mean": fmean, "min": min, "max": max}
_STATISTIC = re.compile(
    rf"(?:grand |overall |sub)?({'|'.join(_STATISTICS)})(?:s|imum)?\b.{{0,20}}", re.IGNORECASE
)
_SOURCE = re.compile(r"(?:data )?(?:source|note)s?:|©", re.IGNORECASE)
_REMARK = re.compile(r"[^\W\d][\w ]*: \S|[*#] ?\w+ \w")


def without_footer(body: Rows, width: int, notes: list[str]) -> Rows:
    notes_start = _start_of_notes(body, width)
    end = _start_of_totals(body.between(0, notes_start))
    notes += [
        f"Skipped line {line}, which sums up the rows above it." for line in body.lines[end:notes_start]
    ]
    notes += [
        f"Skipped line {row.line}, a note: {row.cells[0][:40]!r}."
        for row in body.between(notes_start).sample()
    ]
    last, above = body[end - 1], body.between(0, end - 1)
    if (word := _statistic_named(last)) and above and word not in above.column(last.cells.index(word)):
        notes.append(
            f"Kept line {last.line}, which says {word!r} but does not sum up the rows above it. "
            f"To leave it out, pass skip_lines=[{last.line}]."
        )
    return body.between(0, end)


def _start_of_notes(body: Rows, width: int) -> int:
    start = len(body)
    while start > max(1, len(body) - MOST_FOOTERS) and _could_be_a_note(body[start - 1], width):
        start -= 1
    # Judged from the top down, since a note makes notes of the lone cells under it.
    while start < len(body) and not _is_a_note(body[start], body.between(0, start), width):
        start += 1
    return start


def _start_of_totals(body: Rows) -> int:
    start = end = len(body)
    while start > max(1, end - MOST_FOOTERS) and _statistic_named(body[start - 1]):
        start -= 1
    # The first of these may be data, such as a brand called Total above the row of totals.
    for first in range(max(1, min(start, end - 1)), end):
        if all(_sums_up(body[place], body.between(0, first)) for place in range(first, end)):
            return first
    return end


def _could_be_a_note(row: Row, width: int) -> bool:
    """A note is one piece of text, which its own commas may have cut into a few cells."""
    if not all(row.cells[: row.filled]):
        return False
    if _SOURCE.match(row.cells[0]):
        return len(row.cells) != width or row.filled <= max(2, width / 2)
    return row.filled == 1 < width or (len(row.cells) < width and bool(_REMARK.match(row.cells[0])))


def _is_a_note(row: Row, above: Rows, width: int) -> bool:
    """Whether its text is unlike the first column's values, in a way that notes are."""
    text, values = row.cells[0], set(above.column(0))
    if any(pattern.match(text) and not any(map(pattern.match, values)) for pattern in (_SOURCE, _REMARK)):
        return True
    is_wordier = text.count(" ") > max(value.count(" ") for value in values)
    is_set_apart = len(row.cells) < width or row.line - 1 in above.empty_lines
    return row.filled == 1 and is_wordier and is_set_apart


def _statistic_named(row: Row) -> str | None:
    """The row's first word, if that is such as Total or Average."""
    word = next((cell for cell in row.cells if cell and not parse_number(cell)), "")
    return word if _STATISTIC.fullmatch(word) else None


def _sums_up(row: Row, data: Rows) -> bool:
    numbers = {place: cell for place, cell in enumerate(row.cells) if parse_number(cell)}
    word = _statistic_named(row)
    if word and word in data.column(row.cells.index(word)):
        return False  # a category like any other, as in Good, Average, Poor
    if not word:
        return _is_unnamed_total(row, numbers, data)
    if row.filled == 1:
        return len(row.cells) > 2
    statistic = _STATISTICS[_STATISTIC.sub(r"\1", word).lower()]
    # A row of totals may give a mean where a total would be senseless, and repeats what never varies.
    varied = {place: column for place in numbers if len(set(column := data.column(place)) - {""}) > 1}
    named = {place for place in numbers if _agrees(numbers[place], data.column(place), statistic)}
    means = {place for place in varied if _agrees(numbers[place], varied[place], fmean)}
    evidence = named if statistic in (math.fsum, len) and len(data) > 1 else named & varied.keys()
    if varied.keys() <= evidence | means:
        return bool(evidence)
    # Where some numbers disagree, one that merely repeats a value from above proves nothing.
    is_new = any(numbers[place] not in data.column(place) for place in evidence)
    return is_new and 2 * len(evidence | means) >= len(varied)


def _is_unnamed_total(row: Row, numbers: dict[int, str], data: Rows) -> bool:
    """Whether every number is its column's total, whatever the row is called and in whatever language."""
    if len(data) < 4 or len(data) * len(numbers) < FEWEST_UNNAMED or len(numbers) == len(row.cells):
        return False
    # A total outgrows the values that it adds up. Few rows do, and that is quick to see.
    nearby = data.between(max(0, len(data) - MOST_FOOTERS))
    if any(_size(cell) < max(map(_size, nearby.column(place)), default=0) for place, cell in numbers.items()):
        return False
    return all(
        cell not in (column := data.column(place)) and _agrees(cell, column, math.fsum)
        for place, cell in numbers.items()
    )


def _size(cell: str) -> float:
    number = parse_number(cell)
    return min(abs(float(reading)) for reading in number.readings.values()) if number else 0


def _agrees(cell: str, column: list[str], statistic: Statistic) -> bool:
    """Whether a cell is that statistic of a column, to the places shown, under either decimal mark."""
    shown = parse_number(cell)
    parsed = {text: parse_number(text) for text in set(column)}
    for mark in MARKS:
        if not shown or mark not in shown.readings:
            continue
        values = [float(n.readings[mark]) for text in column if (n := parsed[text]) and mark in n.readings]
        places = len(shown.readings[mark].partition(".")[2])
        if values and max(map(abs, values)) < 1e300:
            gap = abs(statistic(values) - float(shown.readings[mark]))
            if gap <= 0.5001 * 10.0**-places + 1e-12 * abs(float(shown.readings[mark])):
                return True
    return False
