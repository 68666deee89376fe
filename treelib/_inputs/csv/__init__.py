"""Read a spreadsheet's export into a table that a tree can learn from."""

from collections.abc import Iterable
from typing import Any

from treelib._inputs.csv.core import read_table
from treelib._inputs.to_pandas import to_pandas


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
    names: Iterable[str] | None = None,
    skip_lines: int | Iterable[int] = (),
    like: Any = None,
    encoding: str = "utf-8",
    quiet: bool = False,
) -> Any:
    """Read a CSV file of up to 50 MB, and print what was found.

    Returns `X, y` (a DataFrame and a Series), or the whole table if there is no target.
    `path` is a file's path, an open file, or the bytes of an upload. `target` names the column to predict.
    Where the file could be read in two ways, an error says which of these settles it:

    - `drop`: columns to leave out, such as an ID.
    - `text`: columns to keep as text, with no spellings merged.
    - `gaps`: more values that mean missing, in any column, such as `[-999, "not asked"]`.
    - `drop_unlabelled`: leave out the rows that have no target.
    - `decimal`: the decimal mark, `"."` or `","`.
    - `dayfirst`: whether 01/02/2024 is 1 February (True) or 2 January (False).
    - `sep`, `header_line`: the separator, and the line that names the columns, counting from 1.
    - `names`: the columns' names, for a file that has none. With `header_line`, they replace that line's.
    - `skip_lines`: lines to leave out, such as a second line of headings.
    - `like`: a fitted model. The file is read as that model's training table was, so use it for new rows.
    - `encoding`: for a file that is not UTF-8, such as `"cp1252"`.
    - `quiet`: print nothing.

    >>> X, y = treelib.read_csv(b"heat;state\\n61,5;healthy\\nn/a;faulty\\n", target="state")
    Read 2 rows and 2 columns, counting the target.
    Numbers: heat.
    Target: state (faulty: 1, healthy: 1).
    Missing values: heat (1).
    heat: read 'n/a' as missing.
    """
    contents = read_table(
        path,
        target,
        drop=drop,
        text=text,
        gaps=gaps,
        drop_unlabelled=drop_unlabelled,
        decimal=decimal,
        dayfirst=dayfirst,
        sep=sep,
        header_line=header_line,
        names=names,
        skip_lines=skip_lines,
        like=like,
        encoding=encoding,
    )
    if not quiet:
        print(contents.summary)
    return to_pandas(contents.X) if target is None else (to_pandas(contents.X), to_pandas(contents.y))
