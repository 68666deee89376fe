"""The words that read_csv says: what it read, and where a problem is."""

from collections.abc import Iterable

import pandas as pd

MOST_NAMES = 12
_KINDS = {"i": "Numbers", "f": "Numbers", "b": "True or False", "M": "Dates"}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def first_place(cells: pd.Series, values: Iterable[str]) -> str:
    """The start of a message that points to the first of these values in a column."""
    found = cells[cells.isin(list(values))]
    return f"On line {found.index[0]}, column {cells.name!r} holds {found.iloc[0]!r}"


def summarise(table: pd.DataFrame, target: str | None, notes: list[str]) -> str:
    features = [name for name in table.columns if name != target]
    by_kind: dict[str, list[str]] = {}
    for name in features:
        by_kind.setdefault(_KINDS.get(table[name].dtype.kind, "Text"), []).append(name)
    size = f"{counted(len(table), 'row')} and {counted(table.shape[1], 'column')}"
    lines = [f"Read {size}{'' if target is None else ', counting the target'}."]
    lines += [f"{kind}: {_some(names)}." for kind, names in by_kind.items()]
    if target is not None:
        lines.append(f"Target: {target} ({_describe(table[target])}).")
    gaps = [f"{name} ({count:,})" for name, count in table.isna().sum().items() if count]
    lines.append(f"Gaps: {_some(gaps)}." if gaps else "No gaps.")
    return "\n".join(lines + notes)


def _describe(labels: pd.Series) -> str:
    counts = labels.value_counts().sort_index()
    if labels.dtype.kind in "if" and len(counts) > MOST_NAMES:
        return f"numbers from {labels.min():g} to {labels.max():g}"
    return _some([f"{label}: {count:,}" for label, count in counts.items()])


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + more
