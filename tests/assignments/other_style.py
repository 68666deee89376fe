"""Right answers that are unlike the solutions, in method, in the types they return and in how ties go."""

import statistics
from collections import Counter
from fractions import Fraction

import numpy as np


def count_sides(values, labels, threshold):
    tally = Counter(zip(np.array(values) > threshold, labels, strict=True))
    return tuple((tally[side, "A"], tally[side, "B"]) for side in (False, True))


def best_allowed_cut(xs, ys, least):
    def gini(box):
        return 1 - sum((count / len(box)) ** 2 for count in Counter(box).values())

    dots = sorted(zip(xs, ys, strict=True))
    ys = [label for _, label in dots]
    falls = [
        (
            gini(ys) - i / len(ys) * gini(ys[:i]) - (1 - i / len(ys)) * gini(ys[i:]),
            Fraction(dots[i - 1][0] + dots[i][0], 2),
        )
        for i in range(least, len(ys) - least + 1)
        if dots[i - 1][0] != dots[i][0]
    ]
    return max(falls)[1] if falls else None


def leaf_sizes(tree, rows):
    sizes, waiting = [], [(tree, np.array(rows))]
    while waiting:
        node, here = waiting.pop()
        if isinstance(node, str):
            sizes.append(len(here))
        else:
            yes = here[:, node["feature"]] > node["threshold"]
            waiting += [(node["yes"], here[yes]), (node["no"], here[~yes])]
    return np.array(sizes)


def tidy_tree(tree):
    if isinstance(tree, dict):
        tree.update(no=tidy_tree(tree["no"]), yes=tidy_tree(tree["yes"]))
        if tree["no"] == tree["yes"] and tree["no"] in ("A", "B"):
            return tree["no"]
    return tree


def leaf_means(values, labels, thresholds):
    leaf = np.searchsorted(thresholds, values)
    return np.bincount(leaf, labels) / np.bincount(leaf)


def absolute_loss(labels):
    return np.abs(np.array(labels) - statistics.median(labels)).sum()


def cheapest_tree(leaves, impurities, alpha):
    return min(zip(np.array(impurities) + alpha * np.array(leaves), leaves, strict=True))[1]


def prune_by_validation(tree, rows, labels):
    def pruned(node, X, y):
        if not isinstance(node, dict):
            return node, ((y - node) ** 2).sum()
        yes = X[:, node["feature"]] > node["threshold"]
        node["no"], no_sse = pruned(node["no"], X[~yes], y[~yes])
        node["yes"], yes_sse = pruned(node["yes"], X[yes], y[yes])
        return min(pruned(node["mean"], X, y), (node, no_sse + yes_sse), key=lambda pair: pair[1])

    return pruned(tree, np.array(rows), np.array(labels))[0]


def soft_vote(shares, classes):
    return np.array(classes)[::-1][np.mean(shares, axis=0)[::-1].argmax()]


def boosting_errors(labels, start, corrections, rate):
    return list(((start + rate * np.cumsum(corrections, axis=0) - labels) ** 2).mean(axis=1))


def count_outcomes(actual, predicted, classes):
    matrix = np.zeros((len(classes), len(classes)))
    while actual:
        matrix[classes.index(actual.pop()), classes.index(predicted.pop())] += 1
    return matrix


def cheapest_threshold(actual, scores, thresholds, cost):
    actual, scores = np.array(actual), np.array(scores)
    return min(
        reversed(thresholds),
        key=lambda t: np.mean((scores > t) * (1 - actual) + (scores <= t) * actual * cost),
    )
