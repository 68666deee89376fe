"""The published solutions to the six steps of "Build your own tree"."""

from typing import Any


def gini_of(labels: list[str]) -> float:
    shares = [labels.count(label) / len(labels) for label in set(labels)]
    return 1 - sum(p**2 for p in shares)


def fall_of(no_labels: list[str], yes_labels: list[str]) -> float:
    box = no_labels + yes_labels
    no_part = len(no_labels) / len(box) * gini_of(no_labels)
    yes_part = len(yes_labels) / len(box) * gini_of(yes_labels)
    return gini_of(box) - (no_part + yes_part)


def candidate_thresholds(values: list[float]) -> list[float]:
    distinct = sorted(set(values))
    gaps = range(len(distinct) - 1)
    return [(distinct[i] + distinct[i + 1]) / 2 for i in gaps]


def best_cut(rows: list[list[float]], labels: list[str]) -> tuple[int, float] | None:
    best, best_fall = None, -1.0  # so that even a fall of 0 wins
    for feature in range(len(rows[0])):
        values = [row[feature] for row in rows]
        for threshold in candidate_thresholds(values):
            no = [labels[i] for i, x in enumerate(values) if x <= threshold]
            yes = [labels[i] for i, x in enumerate(values) if x > threshold]
            fall = fall_of(no, yes)
            if fall > best_fall + 1e-12:  # a tie keeps the earlier cut
                best, best_fall = (feature, threshold), fall
    return best


def grow(rows: list[list[float]], labels: list[str], max_depth: int) -> Any:
    majority = max(sorted(set(labels)), key=labels.count)
    if max_depth == 0 or len(set(labels)) == 1:
        return majority
    cut = best_cut(rows, labels)
    if cut is None:
        return majority
    feature, threshold = cut
    tree = {"feature": feature, "threshold": threshold}
    for side, above in [("no", False), ("yes", True)]:
        side_rows, side_labels = [], []
        for i, row in enumerate(rows):
            if (row[feature] > threshold) == above:
                side_rows.append(row)
                side_labels.append(labels[i])
        tree[side] = grow(side_rows, side_labels, max_depth - 1)
    return tree


def predict(tree: Any, row: list[float]) -> str:
    while isinstance(tree, dict):  # not at a leaf yet
        above = row[tree["feature"]] > tree["threshold"]
        tree = tree["yes"] if above else tree["no"]
    return tree
