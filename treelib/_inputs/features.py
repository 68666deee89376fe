"""Turn X into the float64 matrix that trees work on: learning its columns at fit, matching them later."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from treelib._inputs.arrays import Floats
from treelib._inputs.cells import (
    KIND_WORDS,
    as_floats,
    find_gaps,
    in_order,
    is_declared_category,
    kind_of,
    plain_spelling,
    present_cells,
)
from treelib._inputs.checks import listed, notify, suggestion
from treelib._inputs.columns import Column
from treelib._inputs.tables import Table, as_table, default_names

SECONDS_A_DAY = 86_400
FEWEST_ROWS_FOR_ID_NOTICE = 20  # in a smaller table, any column may be all different by chance
_ID_WORD = re.compile(r"(?i:(?<![a-z])(id|index|key|serial|ref|unnamed)(?![a-z]))|[a-z](Id|ID)\b")
_NUMBER_AS_TEXT = re.compile(r"\s*[-+]?[\d.,]*\d\s*")


def read_features(X: Any) -> tuple[Floats, tuple[Column, ...]]:
    """Training rows as a matrix (X itself, if it is one already), and what each column holds."""
    table = as_table(X)
    names = table.names or default_names(len(table.columns))
    if table.numbers is not None:
        columns = tuple(map(Column, names))
    else:
        columns = tuple(map(_learn_column, names, table.columns))
    matrix = _encode_table(table, columns)
    for column, values, encoded in zip(columns, table.columns, matrix.T, strict=True):
        _notice_oddities(column, values, encoded, among_others=len(columns) > 1 and table.names is not None)
    return matrix, columns


def encode(X: Any, columns: Sequence[Column], model_name: str = "the model") -> Floats:
    """New rows as a matrix. Columns are matched by name if both sides have names, else by position."""
    table = as_table(X)
    names = [column.name for column in columns]
    if table.names is not None:
        given = dict(zip(_respelled(table.names, names), table.columns, strict=True))
        absent = [name for name in names if name not in given]
        if not absent and table.names != names:
            return _encode_table(Table([given[name] for name in names], names, table.n_rows), columns)
        if absent and (names != default_names(len(names)) or len(absent) < len(names)):
            raise ValueError(
                f"X has no column called {listed(absent)}, which {model_name} was fitted with. "
                f"Add it, or rename one of: {listed(given, most=12)}."
                + suggestion(absent[0], given.keys() - names).replace("Did you mean", "Is it called")
            )
    if len(table.columns) != len(columns):
        raise ValueError(
            f"X has {len(table.columns)} features, but {model_name} is expecting {len(columns)} features "
            f"as input. Give each row a value for {listed(names, most=12)}."
        )
    return _encode_table(table, columns)


def _respelled(given: list[str], fitted: list[str]) -> list[str]:
    """The given names, in the fitted names' letter case where that is all that differs."""
    absent = {name.casefold(): name for name in set(fitted).difference(given)}
    return [name if name in fitted else absent.get(name.casefold(), name) for name in given]


def _learn_column(name: str, values: Any) -> Column:
    kind = kind_of(values, f"Column {name!r}") or "number"
    if kind == "date":
        return Column(name, kind, whole_days=not (as_floats(values, kind) % SECONDS_A_DAY > 0).any())
    if kind != "category":
        return Column(name, kind)
    seen = set(present_cells(values, find_gaps(values)).tolist())
    return Column(name, kind, tuple(in_order(seen)))


def _encode_table(table: Table, columns: Sequence[Column]) -> Floats:
    if table.numbers is not None and all(column.kind == "number" for column in columns):
        matrix = np.asarray(table.numbers, dtype=np.float64)
    else:
        matrix = np.empty((table.n_rows, len(columns)), order="F")
        for place, column in enumerate(columns):
            matrix[:, place] = _encode_column(table.columns[place], column)
    if np.isinf(matrix).any():
        row, place = np.argwhere(np.isinf(matrix))[0]
        raise ValueError(
            f"Column {columns[place].name!r} holds an infinity in row {row}, perhaps from dividing by zero. "
            "Replace it with a finite number, or with NaN for a gap."
        )
    return matrix


def _encode_column(values: Any, column: Column) -> Floats:
    if column.kind == "category":
        return _encode_categories(values, column)
    if is_declared_category(values):
        values = np.asarray(values, dtype=object)
    kind = kind_of(values, f"Column {column.name!r}")
    if kind in (None, column.kind) or {kind, column.kind} == {"number", "boolean"}:
        return as_floats(values, kind)
    example = listed(present_cells(values, find_gaps(values))[:1])
    fix = "pandas.to_datetime" if column.kind == "date" else "pandas.to_numeric"
    raise ValueError(
        f"Column {column.name!r} held {KIND_WORDS[column.kind]} when the model was fitted, but now holds "
        f"{KIND_WORDS[kind or 'number']}, such as {example}. "
        f"Check the order of the columns, or convert it with {fix}."
    )


def _encode_categories(values: Any, column: Column) -> Floats:
    gaps = find_gaps(values)
    cells = present_cells(values, gaps).tolist()
    code_of = {level: code for code, level in enumerate(column.levels)}
    code_of |= _other_spellings(set(cells) - code_of.keys(), column)
    codes = np.full(len(gaps), np.nan)
    codes[~gaps] = [code_of.get(cell, np.nan) for cell in cells]
    if unseen := set(cells) - code_of.keys():
        notify(
            f"Column {column.name!r} holds {listed(in_order(unseen))}, which the model never saw. "
            "Such rows go where gaps go: to the side learned for gaps, "
            "or else the side with more training rows."
        )
    return codes


def _other_spellings(unseen: set[Any], column: Column) -> dict[Any, int]:
    """Those that are another spelling of just one known category, each with its code.

    `read_csv` keeps each file's commonest spelling, so a file of new rows may well keep another.
    """

    codes: dict[str, list[int]] = {}
    for code, level in enumerate(column.levels if unseen else ()):
        codes.setdefault(plain_spelling(str(level)), []).append(code)
    matches = {cell: codes.get(plain_spelling(str(cell)), []) for cell in unseen}
    return {cell: found[0] for cell, found in matches.items() if len(found) == 1}


def _notice_oddities(column: Column, values: Any, encoded: Floats, among_others: bool) -> None:
    """Point out a column that is legal but is unlikely to mean what its owner thinks."""
    if column.kind == "category" and not is_declared_category(values):
        numeric = [level for level in column.levels if _NUMBER_AS_TEXT.fullmatch(str(level))]
        if len(numeric) > max(len(column.levels) / 2, 1):
            notify(
                f"Column {column.name!r} holds numbers written as text, such as {listed(numeric[:2])}, "
                "so each is a category with no order. Use pandas.to_numeric if they are amounts, "
                "or .astype('category') if they are codes."
            )
    if getattr(values.dtype, "kind", "") in ("i", "u") and max(encoded.max(), -encoded.min()) >= 2**53:
        notify(
            f"Column {column.name!r} holds whole numbers too long to store exactly, so close ones may "
            "count as equal. Subtract the smallest from them all."
        )
    if (column.kind == "category" or among_others) and _looks_like_id(column, encoded):
        notify(
            f"Column {column.name!r} looks like an ID: nearly every row has a value of its own. A tree can "
            "use it to memorise the training rows, which is no help with new ones. Leave it out of X: "
            f"read_csv does so with drop=[{column.name!r}]."
        )


def _looks_like_id(column: Column, encoded: Floats) -> bool:
    values = encoded[~np.isnan(encoded)]
    if len(values) < FEWEST_ROWS_FOR_ID_NOTICE:
        return False
    if column.kind == "number":
        counts_the_rows = values.max() == values.min() + len(values) - 1
        if not (counts_the_rows or _ID_WORD.search(column.name)) or (values % 1).any():
            return False
    return column.kind != "date" and len(np.unique(values)) > 0.9 * len(values)
