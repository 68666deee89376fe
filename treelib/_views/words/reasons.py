"""A tree's paths as reasons: one decision read aloud, or every rule in a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from treelib._inputs.columns import Column
from treelib._models.tree import Tree
from treelib._views.fitted import FittedTree, fitted_tree, leaf_numbers
from treelib._views.words.wording import evidence_text, format_value, listed, prediction_text, round_number


@dataclass
class Condition:
    """All that a path requires of one feature, however many times it asks about it."""

    column: Column
    levels: set[int]
    above: float = -np.inf
    at_most: float = np.inf
    takes_gaps: bool = True
    met_gaps: bool = False

    def narrow(self, tree: Tree, node: int, yes: bool) -> None:
        gaps_come = bool(tree.missing_go_to_left[node]) != yes
        self.takes_gaps &= gaps_come
        self.met_gaps |= bool(tree.saw_missing[node])
        if node in tree.categories:
            this_side, other_side = (set(tree.categories[node][side].tolist()) for side in (yes, not yes))
            self.levels = self.levels - other_side if gaps_come else self.levels & this_side
        elif yes:
            self.above = max(self.above, tree.threshold[node])
        else:
            self.at_most = min(self.at_most, tree.threshold[node])

    @property
    def barred(self) -> list[Any]:
        """The levels that fail, if naming them is much shorter than naming those that pass."""
        others = [level for code, level in enumerate(self.column.levels) if code not in self.levels]
        return others if len(self.levels) > len(others) + 1 else []

    @property
    def values(self) -> str:
        """The values that pass, leaving gaps aside."""
        column, has_floor, has_ceiling = self.column, self.above > -np.inf, self.at_most < np.inf
        if self.above == np.inf or (column.kind == "category" and not self.levels):
            return "missing"
        if self.barred:
            return f"anything but {listed(self.barred, 'or')}"
        if len(self.levels) < len(column.levels):
            return listed([column.levels[code] for code in sorted(self.levels)], "or")
        if column.kind == "boolean" and (has_floor or has_ceiling):
            return "true" if has_floor else "false"
        over, under = ("after", "no later than") if column.kind == "date" else ("above", "at most")
        limits = [f"{over} {format_value(column, self.above)}"] if has_floor else []
        limits += [f"{under} {format_value(column, self.at_most)}"] if has_ceiling else []
        return " and ".join(limits) or "not missing"

    @property
    def after_value(self) -> str:
        """What follows "age is 30" in a reason, for any value that passes."""
        if self.column.kind == "boolean" or len(self.levels) == 1:
            return ""
        if self.barred:
            return f", not {listed(self.barred, 'or')}"
        if len(self.levels) < len(self.column.levels):
            return f", which is one of {listed([self.column.levels[code] for code in sorted(self.levels)])}"
        return f", which is {self.values}"

    @property
    def gap_reason(self) -> str:
        gap = f"{self.column.name} is missing"
        gap += " (or new to the tree)" if self.column.kind == "category" else ""
        if self.values == "missing":
            return gap
        why = "as gaps did in training" if self.met_gaps else "the way most training rows went"
        return f"{gap}, so it goes with the rows where it is {self.values}, {why}"

    def reason(self, value: float) -> str:
        if np.isnan(value):
            return self.gap_reason
        return f"{self.column.name} is {format_value(self.column, value)}{self.after_value}"

    def __str__(self) -> str:
        if not (self.takes_gaps and self.met_gaps) or self.values == "missing":
            return f"{self.column.name} is {self.values}"
        if self.barred:  # "anything but red (or missing)" could be read as barring gaps
            return f"{self.column.name} is missing or {self.values}"
        return f"{self.column.name} is {self.values} (or missing)"


class Explanation(str):
    """Text that a notebook shows as it reads, without quotes."""

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(self)


def explain(model: Any, row: Any) -> str:
    """Read one decision aloud. ``row`` is a list of values, a dict, or one row of a DataFrame.

    >>> model = treelib.DecisionTreeClassifier().fit(*treelib.datasets.pumps())
    >>> print(treelib.explain(model, {"vibration_mm_s": 5.0, "temperature_c": 75}))
    The tree predicts that state is faulty, because:
    - vibration_mm_s is 5, which is above 4.
    - temperature_c is 75, which is above 69.
    In training, this leaf held 3 rows: 3 faulty.
    """
    fitted = fitted_tree(model, "explain")
    tree = fitted.tree
    values = fitted.encode_row(row)
    leaf = fitted.leaf_of(values)
    conditions = conditions_along(tree, fitted.columns, tree.path_to(leaf))
    reasons = [f"- {condition.reason(values[feature])}." for feature, condition in conditions.items()]
    return Explanation("\n".join([opening_line(fitted, leaf), *reasons, closing_line(fitted, leaf)]))


def opening_line(fitted: FittedTree, leaf: int) -> str:
    # A bare "yes" or "12.5" says little without the name of what is predicted.
    subject = f"that {fitted.schema.target_name} is " if fitted.schema.target_name else ""
    because = "because:" if leaf else "as it does for every row: it asks no questions."
    return f"The tree predicts {subject}{prediction_text(fitted, leaf)}, {because}"


def closing_line(fitted: FittedTree, leaf: int) -> str:
    mean = "" if fitted.classes is not None else ", and the prediction is their mean"
    return f"In training, this leaf held {evidence_text(fitted, leaf)}{mean}."


def rules_table(model: Any) -> pd.DataFrame:
    """A row for each leaf, numbered as in ``plot_tree(model, numbered=True)``: its rule and its prediction.

    >>> model = treelib.DecisionTreeClassifier(max_depth=1).fit(*treelib.datasets.pumps())
    >>> list(treelib.rules_table(model)["rule"])
    ['vibration_mm_s is at most 4', 'vibration_mm_s is above 4']
    """
    fitted = fitted_tree(model, "rules_table")
    tree = fitted.tree
    rules = {}
    for leaf, number in leaf_numbers(tree).items():
        conditions = conditions_along(tree, fitted.columns, tree.path_to(leaf)).values()
        rule = {"rule": "; ".join(map(str, conditions)) or "always", "prediction": tree.value[leaf, 0]}
        rule["rows"] = tree.n_node_samples[leaf]
        if fitted.classes is not None:
            rule |= {"prediction": fitted.classes[tree.majority[leaf]], "share": tree.value[leaf].max()}
        rules[number] = rule
    return _Rules(list(rules.values()), index=list(rules)).rename_axis(columns="leaf")


class _Rules(pd.DataFrame):
    """A table whose rules a notebook shows whole and as typed; pandas would cut them at 50 characters."""

    @property
    def _constructor(self) -> type["_Rules"]:
        return _Rules

    def __repr__(self) -> str:
        return self.to_string(max_rows=60, float_format=round_number)

    def _repr_html_(self) -> str:
        table = self.to_html(max_rows=60, float_format=round_number, border=0, justify="left")
        return table.replace("$", "<span>$</span>")  # or a pair of dollar signs would be typeset as maths


def conditions_along(tree: Tree, columns: Sequence[Column], path: Sequence[int]) -> dict[int, Condition]:
    """One condition for each feature on a path, in the order first asked."""
    conditions: dict[int, Condition] = {}
    for node, child in pairwise(path):
        column = columns[feature := int(tree.feature[node])]
        condition = conditions.setdefault(feature, Condition(column, set(range(len(column.levels)))))
        condition.narrow(tree, node, yes=bool(child == tree.children_right[node]))
    return conditions
