"""Which of a file's columns and rows to read."""

from itertools import compress

from treelib._inputs.arrays import Bools
from treelib._inputs.cells import ERROR_VALUES, GAP_SIGNS
from treelib._inputs.checks import listed, suggestion
from treelib._inputs.csv.columns import Plan
from treelib._inputs.csv.header import breaks_the_pattern, extra_headings
from treelib._inputs.csv.kinds import find_kind, marks_in, strays_in
from treelib._inputs.csv.layout import Sheet
from treelib._inputs.csv.refusal import Fix, Problem, refuse
from treelib._inputs.csv.summary import counted


def find_columns(sheet: Sheet, option: str, wanted: list[str]) -> list[str]:
    """The file's own spelling of the names that a setting gives."""
    names = {name.casefold(): name for name in sheet.columns}
    folded = {name: " ".join(name.split()).casefold() for name in wanted}
    if not (unknown := [name for name in wanted if folded[name] not in names]):
        return [names[folded[name]] for name in wanted]
    below = (row for row in sheet.top[:5] if folded[unknown[0]] in map(str.casefold, row.cells))
    fixes = [Fix({"header_line": row.line}, "if the names are on that line") for row in below][:1]
    hint = " If the file has more than one column, pass sep=." if len(names) == 1 else ""
    raise refuse(
        f"{option} names {listed(unknown, 20)}, but the file has no such column."
        f"{suggestion(unknown[0], sheet.columns)} Its columns are {listed(sheet.columns, most=20)}.{hint}",
        *fixes,
    )


def labelled_rows(plan: Plan, may_drop: bool, notes: list[str]) -> tuple[Bools, list[Problem]]:
    """The rows that have a target. A missing one must never pass for one more class."""
    labels = plan.column
    if (plan.kind or find_kind(labels, plan.decimal, [])) != "category":
        marks = marks_in(labels)
    else:  # words such as None may be classes
        known = {str(level).casefold() for level in plan.levels or ()}
        marks = [] if plan.as_written else marks_in(labels, (GAP_SIGNS | ERROR_VALUES) - known)
    missing = labels.rows_with(["", *marks])
    if not missing.any():
        return ~missing, []
    lines = list(compress(labels.lines, missing))
    rows = f"{counted(len(lines), 'row')} with no {labels.name!r} (line {listed(lines)})"
    fixes = [Fix({"text": [labels.name]}, f"if {marks[0]!r} is a class")] if marks else []
    if missing.all():
        cause = f"Every value of column {labels.name!r} is missing."
        raise refuse(cause, *fixes, edit="Fill it in or choose another target", column=labels.name)
    if may_drop:
        notes.append(f"Left out {rows}.")
        return ~missing, []
    if marks and "" in labels.texts:
        fixes = [Fix({**fixes[0].settings, "drop_unlabelled": True}, fixes[0].when)]
    fixes.insert(0, Fix({"drop_unlabelled": True}, "to leave out such rows"))
    return ~missing, [Problem(f"The file has {rows}.", fixes, "Fill in the target", labels.name)]


def refuse_extra_headings(sheet: Sheet, plans: list[Plan], may_guess: bool) -> None:
    """Stop at first rows that are more headings, such as a survey's questions under their codes."""
    if not (lines := extra_headings(sheet.top)):
        return
    fixes = []
    for plan in plans:
        kind = plan.kind or find_kind(plan.column, plan.decimal, [])
        if kind not in ("category", "empty") and (strays := strays_in(plan.column, kind)):
            odd = [line for line in plan.column.lines_with(strays) if line in lines]
            if odd[:1] == lines[:1]:
                lines = lines[: len(odd)]
                cause = f"{plan.column.first_place(strays)}, and nothing on that line is like the rows below."
                break
    else:
        headings, below = sheet.top[: len(lines)], sheet.top[len(lines) :]
        if not (may_guess and sheet.header and breaks_the_pattern(headings, below)):
            return
        cause = f"Nothing on line {lines[0]} is like the rows below it: {listed(headings[0].cells, 3)}."
        fixes = [Fix({"header_line": sheet.header.line}, "if it is a row of data")]
    skip = Fix({"skip_lines": lines}, "if it is another line of headings")
    raise refuse(cause, skip, *fixes, edit="" if fixes else "Correct it")
