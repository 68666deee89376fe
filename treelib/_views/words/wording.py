"""How numbers, questions and answers are put into words, so that every view says the same thing."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import numpy as np

from treelib._inputs.columns import Column
from treelib._models.tree import Tree
from treelib._views.fitted import FittedTree

MOST_CLASSES = 12  # named for one node; the largest are kept


def format_number(number: float) -> str:
    """The shortest text that reads back as exactly this number, so a printed rule routes as the tree does."""
    if number == 0 or 1e-6 <= abs(number) < 1e16:
        return np.format_float_positional(number + 0.0, trim="-")
    return repr(float(number))


def round_number(number: float) -> str:
    """A mean or a score to four significant digits, but never rounded left of the point."""
    return format_number(round(number) if 1000 <= abs(number) < 1e16 else float(f"{number:.4g}"))


def format_value(column: Column, value: float) -> str:
    """One of the model's encoded values, as the user would have written it."""
    if np.isnan(value):
        return "missing"
    if column.kind == "category":
        return str(column.levels[int(value)])
    if column.kind == "boolean":
        return "true" if value else "false"
    if column.kind == "date":
        moment = datetime(1970, 1, 1) + timedelta(seconds=float(value))
        return moment.date().isoformat() if column.whole_days else moment.isoformat(sep=" ")
    return format_number(value)


def counted(number: int, singular: str, plural: str | None = None) -> str:
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def listed(items: Sequence[Any], conjunction: str = "and") -> str:
    words = [str(item) for item in items]
    return "".join(words) if len(words) < 2 else f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def question_parts(tree: Tree, columns: Sequence[Column], node: int) -> tuple[str, str]:
    """The feature that a node asks about, and what it asks."""
    column, threshold = columns[tree.feature[node]], tree.threshold[node]
    if node in tree.categories:
        levels = [column.levels[code] for code in tree.categories[node][1]]
        return column.name, f"is {listed(levels, 'or')}?"
    if threshold == np.inf:
        return column.name + ":", "is it missing?"
    if column.kind == "boolean":
        return column.name, "is true?"
    return column.name, f"{'after' if column.kind == 'date' else '>'} {format_value(column, threshold)}?"


def question_text(tree: Tree, columns: Sequence[Column], node: int) -> str:
    return " ".join(question_parts(tree, columns, node))


def branch_names(tree: Tree, node: int) -> tuple[str, str]:
    """The no and yes branches, saying which takes the gaps if the node met any in training."""
    if not tree.saw_missing[node] or tree.threshold[node] == np.inf:
        return "no", "yes"
    return ("no or missing", "yes") if tree.missing_go_to_left[node] else ("no", "yes or missing")


def prediction_text(fitted: FittedTree, node: int) -> str:
    tree = fitted.tree
    if fitted.classes is not None:
        return str(fitted.classes[tree.majority[node]])
    return round_number(tree.value[node, 0])


def class_counts(tree: Tree, node: int) -> list[int] | None:
    """A node's training rows of each class, or None if weights have made its shares something else."""
    rows = tree.n_node_samples[node]
    counts = tree.value[node] * rows
    if tree.weighted_n_node_samples[node] != rows or not np.allclose(counts, counts.round(), rtol=1e-12):
        return None
    return [round(count) for count in counts]


def evidence_text(fitted: FittedTree, node: int) -> str:
    """The training rows behind a node: '9 rows: 2 A, 7 B'."""
    tree = fitted.tree
    rows = counted(tree.n_node_samples[node], "row")
    if fitted.classes is None:
        return rows
    counts = class_counts(tree, node)
    amounts = [f"{n:,}" for n in counts] if counts else [f"{share:.0%}" for share in tree.value[node]]
    present = np.flatnonzero(tree.value[node])
    shown = np.sort(present[np.argsort(-tree.value[node, present], kind="stable")[:MOST_CLASSES]])
    names = [str(label) for label in fitted.classes]
    link = " of class " if any(name.lstrip("-")[:1].isdigit() for name in names) else " "  # not "3 1"
    mix = ", ".join(f"{amounts[index]}{link}{names[index]}" for index in shown)
    if len(shown) < len(present):
        mix += f" and {counted(len(present) - len(shown), 'more class', 'more classes')}"
    return f"{rows}: {mix}" if counts else f"{rows}; by weight {mix}"
