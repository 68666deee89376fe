"""Partial dependence: how a model's average prediction changes as one feature is changed."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import FuncFormatter, MaxNLocator

from treelib._inputs.arrays import Floats
from treelib._inputs.checks import check_whole, listed, suggestion
from treelib._inputs.columns import Column
from treelib._models.base import Encoded, Estimator
from treelib._views.fitted import encoded, schema_of
from treelib._views.palette import ACCENT, MUTED
from treelib._views.pictures.canvas import Key, finish
from treelib._views.pictures.charts import chart_axes, describe_curve, plot_bars
from treelib._views.words.wording import counted, format_value, round_number

GRID_POINTS = 30
MOST_CATEGORIES = 20  # the commonest are drawn


def plot_dependence(
    model: Any,
    X: Any,
    feature: str,
    *,
    label: Any = None,
    individuals: int = 0,
    title: str | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Give every row of X the same value of one feature, and draw the average prediction at each value.

    For classes it draws the probability of `label`, or else of the last of `classes_`. `individuals` adds
    that many of the first rows' own curves. A category gets a bar for each value. If the feature has missing
    values in X, "missing" is tried too. Ticks along the bottom mark each tenth of the rows.

    >>> X, y = treelib.datasets.pumps()
    >>> forest = treelib.RandomForestClassifier().fit(X, y)
    >>> ax = treelib.plot_dependence(forest, X, "vibration_mm_s", label="faulty")
    """
    if not isinstance(model, Estimator):
        raise TypeError(
            f"plot_dependence takes one of treelib's fitted models first, but got a {type(model).__name__}. "
            "For scikit-learn's, use its PartialDependenceDisplay."
        )
    check_whole("individuals", individuals, 0)
    schema = schema_of(model)
    if feature not in schema.names:
        raise ValueError(
            f"The model has no feature called {feature!r}.{suggestion(feature, schema.names)} "
            f"Its features are {listed(schema.names, most=12)}."
        )
    place, measure = schema.names.index(feature), _measure(model, label)
    column, matrix = schema.columns[place], np.array(encoded(model, X))
    seen = matrix[:, place].copy()
    present = np.sort(seen[~np.isnan(seen)])
    if not len(present):
        raise ValueError(f"X has no values of {feature!r} to try. Pass rows that have some.")
    grid = np.append(_grid(column, present), [np.nan] * (len(present) < len(seen)))

    means, own = np.empty(len(grid)), np.empty((len(grid), min(individuals, len(matrix))))
    for step, value in enumerate(grid):
        matrix[:, place] = value
        predicted = _output(model, Encoded(matrix), label)
        means[step], own[step] = predicted.mean(), predicted[:individuals]
    if column.kind in ("category", "boolean"):
        return _draw_bars(column, grid, means, own, measure, title, ax)
    return _draw_curve(column, grid, means, own, present, measure, title, ax)


def _measure(model: Any, label: Any) -> str:
    if not hasattr(model, "classes_"):
        if label is not None:
            raise ValueError(
                f"label picks a class, but {type(model).__name__} predicts numbers. Leave it out."
            )
        return f"predicted {model.schema_.target_name or 'value'}"
    if label is not None and label not in model.classes_.tolist():
        raise ValueError(
            f"label is {label!r}, but the model's classes are {listed(model.classes_, most=12)}."
        )
    return f"probability of {model.classes_[-1] if label is None else label}"


def _output(model: Any, rows: Encoded, label: Any) -> Floats:
    if not hasattr(model, "classes_"):
        return model.predict(rows)
    return model.predict_proba(rows)[:, -1 if label is None else model.classes_.tolist().index(label)]


def _grid(column: Column, rising: Floats) -> Floats:
    """Values that real rows have: all of them, or some spread evenly through the rows."""
    values, counts = np.unique(rising, return_counts=True)
    if column.kind == "category":
        return np.sort(values[np.argsort(-counts, kind="stable")[:MOST_CATEGORIES]])
    if len(values) <= GRID_POINTS:
        return values
    # The outermost rows are left out, since one extreme value would squeeze the rest into a corner.
    return np.unique(np.quantile(rising, np.linspace(0.02, 0.98, GRID_POINTS), method="nearest"))


def _draw_bars(
    column: Column, grid: Floats, means: Floats, own: Floats, measure: str, title: str | None, ax: Axes | None
) -> Axes:
    names = ["(missing)" if np.isnan(value) else format_value(column, value) for value in grid]
    some = (
        f" (its {MOST_CATEGORIES} commonest values)"
        if len(column.levels) > MOST_CATEGORIES <= len(grid)
        else ""
    )
    bars = dict(zip(names, means, strict=True))
    ax = plot_bars(bars, xlabel=f"average {measure}, by {column.name}{some}", title=title, ax=ax)
    if own.size:
        below_the_bars = np.arange(len(grid)) + 0.44
        ax.plot(own, below_the_bars, "|", color=MUTED, ms=4)
        low, high = ax.get_xlim()
        ax.set_xlim(min(low, 1.05 * own.min()), max(high, 1.05 * own.max()))
        ax.set_label(f"{ax.get_label()} Ticks under each bar mark {counted(own.shape[1], 'single row')}.")
    return ax


def _draw_curve(
    column: Column,
    grid: Floats,
    means: Floats,
    own: Floats,
    rising: Floats,
    measure: str,
    title: str | None,
    ax: Axes | None,
) -> Axes:
    known = ~np.isnan(grid)
    xs = grid[known]
    ax = chart_axes(ax, xs, column.name, measure)
    (average,) = ax.plot(xs, means[known], color=ACCENT, lw=2.4, marker="o" * (len(xs) == 1), zorder=3)
    key: Key = [(average, "average")]
    words = [f"Chart of the average {measure} against {column.name}: {describe_curve(xs, means[known])}."]
    if column.kind == "date":
        ax.xaxis.set_major_locator(MaxNLocator(3))
        ax.xaxis.set_major_formatter(FuncFormatter(lambda value, _: format_value(column, value)[:10]))
        ends = [f"{round_number(means[known][end])} at {format_value(column, xs[end])}" for end in (0, -1)]
        words = [f"Chart of the average {measure} against {column.name}: from {ends[0]} to {ends[1]}."]
    if own.size:
        key.append((ax.plot(xs, own[known], color=MUTED, lw=0.7, alpha=0.6)[0], "one row"))
        words.append(f"Thin lines show {counted(own.shape[1], 'single row')}.")
    if not known.all():
        key.append((ax.axhline(means[-1], color=ACCENT, ls=":", lw=1.6), "average if missing"))
        words.append(f"When it is missing, the average is {round_number(means[-1])}.")
    tenths = np.quantile(rising, np.arange(1, 10) / 10, method="nearest")
    rug: dict[str, Any] = {"marker": "|", "ls": "", "color": MUTED, "ms": 8}
    ax.plot(tenths, np.full(9, 0.02), transform=ax.get_xaxis_transform(), **rug)
    key.append((Line2D([], [], **rug), "each tenth of the rows"))
    if measure.startswith("probability"):
        ax.set_ylim(-0.04, 1.02)
    return finish(ax, " ".join(words), title, key)
