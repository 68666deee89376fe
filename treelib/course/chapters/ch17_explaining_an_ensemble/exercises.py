"""Code exercises for "Explaining an ensemble"."""

import itertools
from statistics import fmean

from treelib.course.authoring import Draw, Exercise


def dependence(model: list[list[float]], rows: list[list[int]]) -> list[float]:
    curve = []
    for value in range(len(model)):
        predictions = [model[value][b] for a, b in rows]
        curve.append(sum(predictions) / len(rows))
    return curve


def shapley(known: dict[str, float], feature: str) -> float:
    everything = max(known, key=len)
    changes = []
    for order in itertools.permutations(everything):
        before = order[: order.index(feature)]
        after = [*before, feature]
        changes.append(known["".join(sorted(after))] - known["".join(sorted(before))])
    return sum(changes) / len(changes)


def _added(known: dict[str, float], feature: str) -> list[float]:
    """What the feature adds to each subset of the others, from the smallest subset to the largest."""
    others = sorted((key for key in known if feature not in key), key=len)
    return [known["".join(sorted(key + feature))] - known[key] for key in others]


def _orders_working(known: dict[str, float], feature: str) -> str:
    changes = []
    everything = max(known, key=len)
    for order in itertools.permutations(everything):
        before = sorted(order[: order.index(feature)])
        change = known["".join(sorted([*before, feature]))] - known["".join(before)]
        changes.append(f"{change} in the order {''.join(order)}")
    return f"Learning {feature} adds {', '.join(changes)}."


def _table_and_rows(draw: Draw) -> tuple[list[list[float]], list[list[int]]]:
    a_values, b_values = draw.whole(1, 4), draw.whole(1, 4)
    model: list[list[float]] = [
        [draw.pick([0, 1, 4, 10, -3, 2.5, 36]) for _ in range(b_values)] for _ in range(a_values)
    ]
    return model, draw.some(lambda: [draw.whole(0, a_values - 1), draw.whole(0, b_values - 1)], 1, 6)


def _predictions(draw: Draw) -> tuple[dict[str, float], str]:
    letters = draw.pick(["ab", "abc", "xy", "dhs"])
    subsets = (each for size in range(len(letters) + 1) for each in itertools.combinations(letters, size))
    return {"".join(subset): draw.pick([0, 6, 1, 12, -6, 25, 90]) for subset in subsets}, draw.pick(letters)


_THREE = {"": 10, "a": 16, "b": 13, "c": 9, "ab": 25, "ac": 18, "bc": 14, "abc": 44}

EXERCISES = {
    "dependence": Exercise(
        dependence,
        returns="a list with one average for each value of a",
        hint="For each `value` in `range(len(model))`, look up `model[value][b]` with every row's own `b`, "
        "and take the mean.",
        cases=[
            ([[10, 40], [20, 80]], [[0, 0], [1, 1], [0, 0]]),
            ([[1, 5], [3, 11]], [[0, 1], [1, 0], [1, 1], [0, 1]]),
            ([[0, 6, 12], [9, 3, 30]], [[0, 0], [1, 2], [1, 2], [0, 1]]),
            ([[2, 4], [6, 16], [7, 27]], [[0, 0], [1, 0], [2, 1], [2, 0], [1, 0]]),
            ([[5, 8, 2], [1, 9, 4], [7, 0, 6]], [[2, 2], [0, 1], [1, 1], [0, 0], [2, 1]]),
        ],
        generate=_table_and_rows,
        working=lambda model, rows: (
            f"With a set to 0, the rows are predicted {[model[0][b] for _, b in rows]}, "
            "and their mean is the first point."
        ),
        slips={
            "Each point uses only the rows that already have that value of a. Give the value to every row.": (
                lambda model, rows: [
                    fmean(line[b] for a, b in rows if a == v) for v, line in enumerate(model)
                ]
            ),
            "Each value of b counts once. Average over `rows`, so that a common value counts for more.": (
                lambda model, rows: [fmean(line) for line in model]
            ),
            "Those are totals. Divide each by the number of rows.": (
                lambda model, rows: [sum(line[b] for _, b in rows) for line in model]
            ),
            "Each total is divided by the number of values of a. Divide by the number of rows.": (
                lambda model, rows: [sum(line[b] for _, b in rows) / len(model) for line in model]
            ),
            "The rows keep their own a, so every point is the same. Use the value being tried instead.": (
                lambda model, rows: [fmean(model[a][b] for a, b in rows)] * len(model)
            ),
            "That is the first row's individual curve. Average the curves of all the rows.": (
                lambda model, rows: [line[rows[0][1]] for line in model]
            ),
        },
    ),
    "shapley": Exercise(
        shapley,
        returns="one number",
        hint="The longest key, `max(known, key=len)`, has every feature. In each order, take the "
        'letters before `feature`, and make their key with `"".join(sorted(letters))`. '
        "Look it up with and without `feature`.",
        cases=[
            ({"": 10, "a": 16, "b": 12, "ab": 30}, "a"),
            ({"": 50, "a": 55, "b": 40, "ab": 25}, "b"),
            ({"": 4, "a": 4, "b": 9, "ab": 11}, "a"),
            *((_THREE, feature) for feature in "abc"),
            ({"": 2, "a": 2, "b": 2, "c": 5, "ab": 8, "ac": 1, "bc": 11, "abc": 2}, "c"),
        ],
        generate=_predictions,
        working=_orders_working,
        slips={
            "That is the change when the feature is learned first. Average over every order.": (
                lambda known, feature: _added(known, feature)[0]
            ),
            "That is the change when the feature is learned last. Average over every order.": (
                lambda known, feature: _added(known, feature)[-1]
            ),
            "That averages only first and last. With three features, it can also come second.": (
                lambda known, feature: (_added(known, feature)[0] + _added(known, feature)[-1]) / 2
            ),
            "Each subset counts once. Average over the orders, in which some subsets come up twice.": (
                lambda known, feature: fmean(_added(known, feature))
            ),
            "That is the total over the orders. Divide by how many there are.": (
                lambda known, feature: (
                    shapley(known, feature) * len([*itertools.permutations(max(known, key=len))])
                )
            ),
            "That shares the whole change equally. Follow what this feature adds in each order.": (
                lambda known, feature: (known[max(known, key=len)] - known[""]) / max(map(len, known))
            ),
        },
    ),
}
