"""Find the table in a CSV file's text: its separator, its column names and its rows."""

from dataclasses import dataclass

import numpy as np

from treelib._inputs.checks import listed
from treelib._inputs.csv.footer import without_footer
from treelib._inputs.csv.header import find_header
from treelib._inputs.csv.like import Precedent
from treelib._inputs.csv.refusal import Fix, refuse
from treelib._inputs.csv.rows import (
    SEPARATORS,
    Row,
    Rows,
    find_separator,
    first_rows,
    read_rows,
    rival_separator,
    split_lines,
    tidy,
)
from treelib._inputs.csv.settings import Settings
from treelib._inputs.csv.summary import counted

MOST_SKIPPED = 20  # more broken lines than this need mending, not skipping


@dataclass(frozen=True)
class Sheet:
    columns: dict[str, int]  # each one's place in a row
    body: Rows
    separator: str
    header: Row | None  # None if the file has no line of names
    top: list[Row]  # the first rows


def read_sheet(text: str, settings: Settings, first: Precedent, notes: list[str]) -> Sheet:
    lines, declared = split_lines(text, settings.header_line or 1, settings.skip_lines)
    separator = settings.sep or declared or _separator(lines, settings, first)
    rows = read_rows(lines, separator)
    if not rows:
        below = f" from line {settings.header_line} on" if settings.header_line else ""
        raise refuse(f"This file is empty{below}. It needs a line of column names, then a line a row.")
    names, header, start = _find_names(rows.sample(), settings, first)
    body = rows.between(start)
    if not body:
        raise refuse(f"This file has column names on line {rows.lines[-1]} but no rows below them. Add some.")
    if titles := start - bool(header):
        below = f"column names, which are on line {header.line}" if header else "first row"
        notes.append(f"Skipped {counted(titles, 'line')} above the {below}.")
    if not (settings.sep or declared or first.required) and (rival := rival_separator(lines, separator)):
        notes.append(
            f"Split the lines at {separator!r}, though {rival!r} fits them too: for that, pass sep={rival!r}."
        )
    if settings.skip_lines:
        notes.append(f"Skipped line {listed(sorted(settings.skip_lines))}, as asked.")
    if empty := sum((header or body[0]).line < line < body.lines[-1] for line in rows.empty_lines):
        notes.append(f"Skipped {counted(empty, 'empty line')}.")
    body = without_footer(body, max(place for place, name in enumerate(names, 1) if name), notes)
    if header and not settings.names and _has_row_names(names, body):
        if separator == "," and not header.is_quoted:  # as likely a comma inside every row's value
            raise refuse(
                f"Every row has one more value than line {header.line} has names.",
                Fix({"names": ["row name", *names], "header_line": header.line}, "if the first is its name"),
                edit="Put values that contain ',' in double quotes",
            )
        notes.append(f"Line {header.line} is one name short, so the first column holds row names, as in R.")
        names = ["", *names]
    _check_widths(names, header, body, separator, stated=bool(settings.names))
    columns = _as_columns(names, header, body, notes)
    return Sheet(columns, body, separator, header, body.sample())


def _separator(lines: list[str], settings: Settings, first: Precedent) -> str:
    if first.required and not settings.names:
        for separator in first.reading.separator + "," + SEPARATORS:
            if any(first.is_header(list(map(tidy, cells))) for cells in first_rows(lines, separator)):
                return separator
        if first.reading.names and any(len(row) > 1 for row in first_rows(lines, first.reading.separator)):
            return first.reading.separator
    return find_separator(lines, len(settings.names) or None)


def _find_names(top: list[Row], settings: Settings, first: Precedent) -> tuple[list[str], Row | None, int]:
    """The column names, the row that holds them if there is one, and the place of the first row of data."""
    if settings.header_line:
        return settings.names or top[0].cells, top[0], 1
    names = settings.names
    if not names:
        known = (place for place, row in enumerate(top) if first.required and first.is_header(row.cells))
        if (place := next(known, None)) is None and first.reading.names:
            names = first.names_for(len(top[-1].cells))
        else:
            place = find_header(top) if place is None else place
            return top[place].cells, top[place], place + 1
    start = next((place for place, row in enumerate(top) if len(row.cells) > 1 or len(names) == 1), 0)
    if [cell.casefold() for cell in top[start].cells] == [name.casefold() for name in names]:
        return names, top[start], start + 1
    return names, None, start


def _has_row_names(names: list[str], body: Rows) -> bool:
    if set(body.widths.tolist()) != {len(names) + 1} or not all(names):
        return False
    return any(body.column(len(names))) and len(set(body.column(0)) - {""}) == len(body)


def _check_widths(names: list[str], header: Row | None, body: Rows, separator: str, stated: bool) -> None:
    named = max(place for place, name in enumerate(names, 1) if name)
    # A row longer than the header may have had a value pushed into the empty columns that end every line.
    odd = np.flatnonzero((body.widths < named) | (body.widths > len(names)))
    ragged = [
        row
        for row in map(body.__getitem__, odd.tolist())
        if len(row.raw) < named or any(map(tidy, row.raw[named:]))
    ]
    if not ragged:
        return
    row, source = ragged[0], "names= gives" if stated or not header else f"line {header.line} names"
    cause = (
        f"Line {row.line} has {counted(len(row.cells), 'value')}, but {source} {counted(named, 'column')}."
    )
    if len(ragged) > 1:
        cause += f" Other lines that do not fit: {listed(other.line for other in ragged[1:])}."
    edit = f"If a value contains {separator!r}, put it in double quotes"
    if len(row.cells) < named:
        edit = f"Add what is lacking, with an empty place between two {separator!r} for each missing value"
    fixes = []
    if len(ragged) < len(body) and len(ragged) <= MOST_SKIPPED:
        fixes.append(Fix({"skip_lines": [other.line for other in ragged]}, "to leave out what does not fit"))
    if len(ragged) == len(body) and len(set(body.widths.tolist())) == 1:
        if stated or not header:
            edit = "Give one name for each value"
        elif len(body) > 1:
            fixes.append(Fix({"header_line": row.line}, "if the names are on that line"))
    raise refuse(cause, *fixes, edit=edit)


def _as_columns(names: list[str], header: Row | None, body: Rows, notes: list[str]) -> dict[str, int]:
    if header:
        _refuse_repeated_header(header, body)
        _refuse_repeated_names(names, header)
    columns = {}
    for place, name in enumerate(names, start=1):
        if not name and not any(map(tidy, body.distinct(place - 1)[0])):
            continue
        if not name:
            name = _unused(f"unnamed {place}", names)
            notes.append(f"Column {place} has no name, so it is called {name!r}.")
        columns[name] = place - 1
    if empty := max(len(names), int(body.widths.max())) - len(columns):
        notes.append(f"Skipped {counted(empty, 'empty column')}.")
    return columns


def _refuse_repeated_header(header: Row, body: Rows) -> None:
    place = next(place for place, name in enumerate(header.cells) if name)
    same_start = body.numbers_at(place) == body.different.index(header.raw[place])
    alike = map(body.__getitem__, np.flatnonzero(same_start).tolist())
    if repeats := [row.line for row in alike if row.cells == header.cells]:
        raise refuse(
            f"Line {repeats[0]} repeats the column names.",
            Fix({"skip_lines": repeats}, "to leave out every repeat"),
            edit="Delete that line",
        )


def _refuse_repeated_names(names: list[str], header: Row) -> None:
    places: dict[str, int] = {}
    renamed, clashes = list(names), []
    for place, name in enumerate(names, start=1):
        if not name:
            renamed[place - 1] = _unused(f"unnamed {place}", renamed)
        elif (earlier := places.setdefault(name.casefold(), place)) != place:
            renamed[place - 1] = _unused(f"{name} {place}", renamed)
            clashes.append(f"Columns {earlier} and {place} are both called {name!r} on line {header.line}.")
    if clashes:
        fix = Fix({"names": renamed, "header_line": header.line}, "to number them")
        raise refuse(" ".join(clashes[:MOST_SKIPPED]), fix, edit="Rename one")


def _unused(name: str, names: list[str]) -> str:
    while any(name.casefold() == other.casefold() for other in names):
        name += "'"
    return name
