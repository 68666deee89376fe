"""Decide what each column of text holds, and convert it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import pandas as pd

from treelib._inputs.cells import plain_spelling
from treelib._inputs.checks import listed
from treelib._inputs.csv.dates import convert_dates, parse_date
from treelib._inputs.csv.numbers import convert_numbers, is_code, parse_number, usual_mark
from treelib._inputs.csv.summary import first_place

# Among numbers these can only mean a gap. Among words they may mean something, as NA does North America.
GAP_SIGNS = {"na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "nat", "null", "\\n", "..", "--", *"?.-–—"}
GAP_WORDS = {"none", "nil", "missing", "unknown"}
_BOOLEANS = {"true": True, "false": False}
_PARSERS = {
    "numbers": parse_number,
    "dates": parse_date,
    "True or False": lambda text: _BOOLEANS.get(text.lower()),
}


@dataclass(frozen=True)
class Spelling:
    """What the user has said about how the file is written."""

    text: Collection[str]
    decimal: str | None
    dayfirst: bool | None


def convert_columns(
    cells: pd.DataFrame, separator: str, spelling: Spelling, notes: list[str]
) -> pd.DataFrame:
    kinds = {
        name: ("text", {}) if name in spelling.text else _find_kind(cells[name], notes)
        for name in cells.columns
    }
    usual = usual_mark((values for kind, values in kinds.values() if kind == "numbers"), separator)
    table = {}
    for name, (kind, values) in kinds.items():
        column = cells[name]
        if kind == "numbers":
            table[name] = convert_numbers(column, values, spelling.decimal, usual, notes)
        elif kind == "dates":
            table[name] = convert_dates(column, values, spelling.dayfirst, notes)
        elif kind == "True or False":
            answers = column.map(values)
            table[name] = answers.astype("boolean" if answers.hasnans else "bool")
        else:
            words = column if name in spelling.text else _merge_spellings(column, notes)
            table[name] = words.where(words != "").infer_objects()
    return pd.DataFrame(table)


def find_gap_cells(labels: pd.Series) -> pd.Series:
    """Where a target is missing. Words such as None may be classes, unless the rest are not words."""
    folded = labels.str.casefold()
    gaps = folded.isin(["", *GAP_SIGNS])
    doubtful = folded.isin(GAP_WORDS)
    if doubtful.any() and _find_kind(labels, [])[0] != "text":
        return gaps | doubtful
    return gaps


def _find_kind(cells: pd.Series, notes: list[str]) -> tuple[str, dict[str, Any]]:
    """The column's kind, and what each different value in it was parsed as."""
    counts = Counter(cells[cells != ""].tolist())
    marks = [text for text in counts if text.casefold() in GAP_SIGNS or text.casefold() in GAP_WORDS]
    for mark in marks:
        del counts[mark]
    for kind, parse in _PARSERS.items():
        values = {text: value for text in counts if (value := parse(text)) is not None}
        if not values or 2 * sum(counts[text] for text in values) < counts.total():
            continue
        if kind == "numbers" and (code := next(filter(is_code, values), None)):
            notes.append(f"{cells.name}: kept as text, because {code} would lose digits as a number.")
            break
        if strays := [text for text in counts if text not in values]:
            raise ValueError(
                f"{first_place(cells, strays)}, but its other values are mostly {kind}. Correct it, or pass "
                f"gaps=[{strays[0]!r}] if it marks a gap, "
                f"or text=[{cells.name!r}] to read the column as text."
            )
        if marks:
            notes.append(f"{cells.name}: read {listed(marks)} as a gap.")
        return kind, values
    else:
        if counts and 2 * sum(count for text, count in counts.items() if text[0].isdigit()) > counts.total():
            notes.append(f"{cells.name}: kept as text, as {listed(counts, 2)} are not all numbers.")
    if marks:
        notes.append(f"{cells.name}: kept {listed(marks)} as text. For a gap, pass gaps={marks!r}.")
    return "text", {}


def _merge_spellings(cells: pd.Series, notes: list[str]) -> pd.Series:
    """Merge the spellings of each word into the commonest."""
    usual: dict[str, str] = {}
    merged = {}
    for word, _ in Counter(cells.tolist()).most_common():
        plain = plain_spelling(word)
        if usual.setdefault(plain, word) != word:
            merged[word] = usual[plain]
    if not merged:
        return cells
    examples = ", ".join(f"{odd!r} into {word!r}" for odd, word in list(merged.items())[:3])
    more = f" and {len(merged) - 3} more" if len(merged) > 3 else ""
    notes.append(f"{cells.name}: merged {examples}{more}.")
    return cells.map(lambda word: merged.get(word, word))
