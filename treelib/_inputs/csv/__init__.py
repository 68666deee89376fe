"""Read a spreadsheet's export into a table that a tree can learn from."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from treelib._inputs.checks import check_choice, check_whole, listed, suggestion
from treelib._inputs.csv.columns import Spelling, convert_columns, find_gap_cells
from treelib._inputs.csv.layout import read_sheet
from treelib._inputs.csv.source import read_text
from treelib._inputs.csv.summary import counted, first_place, summarise


def read_csv(
    path: Any,
    target: str | None = None,
    *,
    drop: str | Iterable[str] = (),
    text: str | Iterable[str] = (),
    gaps: Any = (),
    drop_unlabelled: bool = False,
    decimal: str | None = None,
    dayfirst: bool | None = None,
    sep: str | None = None,
    header_line: int | None = None,
    encoding: str = "utf-8",
    quiet: bool = False,
) -> Any:
    """Read a CSV file of up to 50 MB, and print what was found.

    Returns `X, y` (a DataFrame and a Series), or the whole table if there is no target.
    `path` is a file's path, an open file, or the bytes of an upload. `target` names the column to predict.
    Where the file could be read in two ways, an error says which of these settles it:

    - `drop`: columns to leave out, such as an ID.
    - `text`: columns to keep as text, with no spellings merged.
    - `gaps`: more values that mark a gap, in any column, such as `["-999", "not asked"]`.
    - `drop_unlabelled`: leave out the rows that have no target.
    - `decimal`: the decimal mark, `"."` or `","`.
    - `dayfirst`: whether 01/02/2024 is 1 February (True) or 2 January (False).
    - `sep`, `header_line`: the separator, and the line that names the columns, counting from 1.
    - `encoding`: for a file that is not UTF-8, such as `"cp1252"`.
    - `quiet`: print nothing.

    >>> X, y = treelib.read_csv(b"heat;state\\n61,5;healthy\\nn/a;faulty\\n", target="state")
    Read 2 rows and 2 columns, counting the target.
    Numbers: heat.
    Target: state (faulty: 1, healthy: 1).
    Gaps: heat (1).
    heat: read 'n/a' as a gap.
    """
    check_choice("decimal", decimal, (".", ",", None))
    check_choice("dayfirst", dayfirst, (True, False, None))
    check_whole("header_line", header_line, 1, or_none=True)
    if sep is not None and not (isinstance(sep, str) and len(sep) == 1 and sep not in '"\r\n'):
        raise ValueError(f"sep must be one character, such as ',', ';' or '\\t', not {sep!r}.")

    notes: list[str] = []
    sheet = read_sheet(read_text(path, encoding), sep, header_line, notes)
    cells = sheet.cells
    target = None if target is None else _find_column(cells, "target", target)
    as_text = [_find_column(cells, "text", name) for name in _as_list(text)]
    cells = _without_columns(
        cells, [_find_column(cells, "drop", name) for name in _as_list(drop)], target, notes
    )
    if marks := {mark.strip().casefold() for mark in _as_list(gaps)}:
        cells = cells.map(lambda cell: "" if cell.casefold() in marks else cell)
    if target is not None:
        cells = _labelled_rows(cells, target, target in as_text, drop_unlabelled, notes)
    table = convert_columns(cells, sheet.separator, Spelling(as_text, decimal, dayfirst), notes)
    table = table.reset_index(drop=True)
    if not quiet:
        print(summarise(table, target, notes))
    return table if target is None else (table.drop(columns=target), table[target])


def _as_list(values: Any) -> list[str]:
    is_many = isinstance(values, Iterable) and not isinstance(values, str)
    return [] if values is None else [str(value) for value in (values if is_many else [values])]


def _find_column(cells: pd.DataFrame, option: str, wanted: str) -> str:
    """The file's own spelling of a column's name."""
    for name in cells.columns:
        if name.casefold() == " ".join(str(wanted).split()).casefold():
            return name
    hint = " If the file has more than one column, pass sep=." if cells.shape[1] == 1 else ""
    raise ValueError(
        f"{option} names {wanted!r}, but the file has no such column.{suggestion(wanted, cells.columns)} "
        f"Its columns are {listed(cells.columns, most=20)}.{hint}"
    )


def _without_columns(
    cells: pd.DataFrame, names: list[str], target: str | None, notes: list[str]
) -> pd.DataFrame:
    if target in names:
        raise ValueError(f"{target!r} is both the target and in drop. Take it out of drop.")
    if set(cells.columns) <= {*names, target}:
        raise ValueError("No column is left to learn from. Keep at least one besides the target.")
    if names:
        notes.append(f"Left out {listed(names, most=len(names))}.")
    return cells.drop(columns=names)


def _labelled_rows(
    cells: pd.DataFrame, target: str, as_written: bool, may_drop: bool, notes: list[str]
) -> pd.DataFrame:
    """The rows that have a target. A gap there must never pass for one more class."""
    labels = cells[target]
    missing = (labels == "") if as_written else find_gap_cells(labels)
    if not missing.any():
        return cells
    rows = f"{counted(int(missing.sum()), 'row')} with no {target!r} (line {listed(cells.index[missing])})"
    if missing.all():
        raise ValueError(f"Column {target!r} holds only gaps. Fill it in, or choose another target.")
    if not may_drop:
        marks = labels[missing & (labels != "")]
        aside = (
            f" {first_place(labels, marks)}: if that is a class, pass text=[{target!r}]."
            if len(marks)
            else ""
        )
        raise ValueError(f"The file has {rows}. Fill in the target, or pass drop_unlabelled=True.{aside}")
    notes.append(f"Left out {rows}.")
    return cells[~missing]
