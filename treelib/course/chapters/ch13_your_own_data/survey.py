"""Read a learner's file, and say what stands between it and a tree. The page and the notebook share this.

`choices` is JSON: the settings of `read_csv`, and `amounts`, which is None until the learner has said.
"""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from treelib import datasets
from treelib._inputs.csv.core import Contents, column_names, read_table
from treelib._inputs.csv.refusal import MOST_PROBLEMS, Fix, Problem, Refusal
from treelib._inputs.targets import holds_classes
from treelib.course.authoring import counted

Choices = dict[str, Any]

PARCELS = Path(datasets.__file__).with_name("parcels.csv")
PARCELS_TARGET, PARCELS_DROP = "Delivery", ("Order ID", "Refund")
PARCELS_TITLE = "The built-in table of made-up parcels"
MOST_CLASSES = 100  # every split is scored for every class, and no picture could show more

_ACTIONS = {
    "gaps": "Read as missing",
    "text": "Read as text",
    "decimal": "Take “{}” as the decimal mark",
    "encoding": "Read as {}",
    "header_line": "Take the names from line {}",
    "names": "Make up a name for each unnamed column",
    "skip_lines": "Skip that line",
}


@dataclass
class Survey:
    choices: Choices  # with a target and columns to leave out that the file really has
    columns: list[str] = field(default_factory=list)
    lacking: list[str] = field(default_factory=list)  # chosen columns that this file does not have
    contents: Contents | None = None
    amounts: bool = False
    problems: list[Problem] = field(default_factory=list)

    @property
    def options(self) -> dict[str, Any]:
        return {name: value for name, value in self.choices.items() if name != "amounts"}

    @property
    def settings(self) -> str:
        """As they would be typed, leaving aside those that have a control of their own."""
        shown = {name: value for name, value in self.options.items() if name not in ("target", "drop")}
        return ", ".join(f"{name}={value!r}" for name, value in shown.items())

    def remarks(self) -> list[dict[str, Any]]:
        """Each problem and warning, as its text and its buttons. A button holds the choices that follow."""
        remarks = [self._remark(problem) for problem in self.problems[:MOST_PROBLEMS]]
        if more := len(self.problems[MOST_PROBLEMS:]):
            remarks.append(self._remark(Problem(f"There will be {counted(more, 'more column')} to settle.")))
        if self.lacking:
            cause = f"This file has no {', '.join(map(repr, self.lacking))}, so check the choices above."
            remarks.append(self._remark(Problem(cause)))
        if self.contents and not self.problems and (ids := self.contents.id_columns):
            seems = "looks like an ID" if len(ids) == 1 else "look like IDs"
            cause = f"{', '.join(map(repr, ids))} {seems}, which a tree can memorise but cannot learn from."
            fix = Fix({"drop": ids}, f"to leave {'it' if len(ids) == 1 else 'them'} out")
            remarks.append(self._remark(Problem(cause, [fix])))
        return remarks

    def _remark(self, problem: Problem) -> dict[str, Any]:
        fixes = list(problem.fixes)
        if problem.column not in (None, self.choices["target"]):
            fixes.append(Fix({"drop": [problem.column]}, "to leave the column out"))
        edit = f" {problem.edit}, then choose the file again" if problem.edit else ""
        ending = (", or press a button below." if fixes else ".") if edit else ""
        buttons = [{"label": _label(fix), "choices": fix.applied_to(self.choices)} for fix in fixes]
        return {"text": problem.cause + edit + ending, "buttons": buttons}


def parcels_choices() -> Choices:
    return {"target": PARCELS_TARGET, "drop": list(PARCELS_DROP)}


def survey(content: bytes, choices: Choices, fewest_rows: int, most_columns: int | None = None) -> Survey:
    found = Survey({"target": None, "drop": [], **choices})
    try:
        columns = column_names(content, **found.options)
        if most_columns and len(columns) > most_columns:
            cause = f"This file has {len(columns):,} columns, and the most here is {most_columns:,}."
            raise Refusal(Problem(cause, edit="Delete some"))
        known, chosen = (
            {name.casefold() for name in columns},
            [found.choices["target"], *found.choices["drop"]],
        )
        found.lacking = [name for name in chosen if name and str(name).casefold() not in known]
        found.columns, found.choices = columns, _fitted_to(columns, found.choices)
        if len(columns) == 1:
            cause = f"This file has one column, {columns[0]!r}, but a tree needs a target and a feature."
            raise Refusal(Problem(cause, edit="Put commas between its columns"))
        found.contents = read_table(content, **found.options)
    except (ValueError, TypeError, LookupError) as error:  # a typed setting may be at fault, too
        found.problems = list(error.problems) if isinstance(error, Refusal) else [Problem(str(error))]
        found.amounts = bool(found.choices.get("amounts"))
        return found
    said = found.choices.get("amounts")
    found.amounts = not holds_classes(found.contents.y) if said is None else said
    if objection := _objection(found.contents, found.amounts, fewest_rows):
        found.problems = [objection]
    return found


def _fitted_to(columns: list[str], choices: Choices) -> Choices:
    """Choices made for one file carry over to the next, as far as it has the same columns."""
    spelling = {name.casefold(): name for name in columns}
    target = spelling.get(str(choices["target"]).casefold()) if choices["target"] else None
    if target is None:
        target, choices = columns[-1], {**choices, "amounts": None}
    dropped = {name.casefold() for name in choices["drop"]} - {target.casefold()}
    return {**choices, "target": target, "drop": [name for name in columns if name.casefold() in dropped]}


def _objection(contents: Contents, amounts: bool, fewest_rows: int) -> Problem | None:
    """Why a table that was read cannot give a tested tree."""
    name, labels = contents.target, contents.y
    kind, distinct = contents.kinds[str(name)], set(labels.tolist())
    other = "Choose another column to predict."
    as_amounts = [Fix({"amounts": True}, "to treat the labels as amounts")] if kind == "number" else []
    if len(labels) < fewest_rows:
        cause = (
            f"This table has {counted(len(labels), 'row')}. Testing a tree here takes {fewest_rows} or more."
        )
        return Problem(cause, edit="Add rows")
    if kind == "date":
        return Problem(f"{name!r} holds dates, and a tree predicts classes or amounts. {other}")
    if len(distinct) == 1:
        return Problem(f"{name!r} is {distinct.pop()!r} in every row, so there is nothing to learn. {other}")
    if amounts and kind == "category":
        cause = f"{name!r} holds text, such as {str(labels[0])!r}, so its labels cannot be amounts."
        return Problem(cause, [Fix({"amounts": False}, "to treat the labels as classes")])
    if not amounts and kind == "number" and np.any(labels % 1):
        return Problem(f"{name!r} holds fractions, so its labels cannot be classes.", as_amounts)
    if not amounts and len(distinct) > MOST_CLASSES:
        cause = f"{name!r} would have {len(distinct):,} classes, and the most here is {MOST_CLASSES}."
        return Problem(cause if as_amounts else f"{cause} {other}", as_amounts)
    return None


def _label(fix: Fix) -> str:
    """A fix's own words complete "Pass these settings ...", but a button says what it does."""
    if fix.when.startswith("to "):
        return fix.when[3].upper() + fix.when[4:]
    name, value = next(iter(fix.settings.items()))
    if name == "dayfirst":
        return f"Read dates as {'day/month/year' if value else 'month/day/year'}"
    action = _ACTIONS[name].format(value) if name in _ACTIONS else f"Use {fix.typed({})}"
    return f"{action} ({fix.when.removeprefix('(or better names) ')})"
