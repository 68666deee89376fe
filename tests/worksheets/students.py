"""Every topic worked from what its sheet prints, with nothing from the tool or from treelib.

Each function yields the blanks in order: an answer, or an answer and where its slips lead, by a few words
of each slip. `r` is how the student rounds each step.
"""

import re
from collections import Counter
from math import exp, log, log2, log10, sqrt
from statistics import mean, median

from tests.course import paper
from tests.worksheets.reading import data, numbers, words


def gini(counts, r):
    return 1 - sum(r(r(n / sum(counts)) ** 2) for n in counts)


def entropy(counts, r):
    shares = [r(n / sum(counts)) for n in counts if n]
    return -sum(r(p * r(log2(p))) for p in shares)


def weighted(children, impurity, r):
    return sum(r(r(sum(child) / sum(map(sum, children))) * impurity(child, r)) for child in children)


def pumps(page, r):
    rows = paper.pumps_in(page)
    cuts = [paper.sides(rows, *cut) for cut in paper.cuts_in(page)]
    parent = [sum(row["state"] == state for row in rows) for state in ("healthy", "faulty")]
    yield from parent
    yield gini(parent, r), {"error rate": min(parent) / len(rows), "squares": 1 - gini(parent, r)}
    yield entropy(parent, r), {"ln": entropy(parent, r) * log(2)}
    yield from (count for side in (0, 1) for cut in cuts for count in cut[side])
    for impurity in (gini, entropy):
        yield from (impurity(cut[side], r) for side in (0, 1) for cut in cuts)
        before, after = impurity(parent, r), [weighted(cut, impurity, r) for cut in cuts]
        plain = [mean(impurity(side, r) for side in cut) for cut in cuts]
        yield from ((after[n], {"no weights": plain[n]}) for n in (0, 1))
        for n in (0, 1):
            fall = before - after[n]
            yield fall, {"no weights": before - plain[n], "stopping": after[n], "ln": fall * log(2)}
    winner = after.index(min(after))  # by entropy, where the tool goes by Gini
    no, yes = cuts[winner]
    yield "AB"[winner]
    yield min(no) + min(yes)
    yield r(no[1] / sum(no)), {"yes side": yes[1] / sum(yes)}
    candidates = sum(len({row[name] for row in rows}) - 1 for name in ("vibration", "temperature"))
    yield candidates, {"equal": 2 * len(rows) - 2}


def sides(xs, labels, threshold):
    return [[y for x, y in zip(xs, labels, strict=True) if (x > threshold) == yes] for yes in (False, True)]


def regression(page, r):
    def sse(labels):
        return sum(r((y - r(mean(labels))) ** 2) for y in labels)

    xs, ys = zip(*data(page), strict=True)
    n, splits = len(ys), [sides(xs, ys, at) for at in numbers("above #", page)]
    yield r(mean(ys)), {"median": median(ys)}
    yield sse(ys), {"squaring": sum(abs(y - mean(ys)) for y in ys)}
    yield r(sse(ys) / n), {"one less": sse(ys) / (n - 1)}
    yield from (r(mean(split[side])) for side in (0, 1) for split in splits)
    yield from (sse(split[side]) for side in (0, 1) for split in splits)
    totals = [sum(map(sse, split)) for split in splits]
    for split, total in zip(splits, totals, strict=True):
        yield total, {"by size": sum(len(side) * sse(side) for side in split) / n}
    for split, total in zip(splits, totals, strict=True):
        plain = sse(ys) / n - mean(sse(side) / len(side) for side in split)
        yield (
            r(sse(ys) / n) - r(total / n),
            {"no weights": plain, "in SSE": sse(ys) - total, "stop": total / n},
        )
    best = totals.index(min(totals))
    no, yes = map(mean, splits[best])
    yield "AB"[best]
    yield r(sqrt(r(totals[best] / n))), {"root": totals[best] / n}
    yield r(no), {"yes side": yes}
    assert numbers("For # km", page) == [2 * xs[-1]]
    yield r(yes), {"doubling": 2 * ys[-1]}


def drawn_tree(page):
    """The counts of a pruning sheet's leaves from left to right, and the leaves below each numbered node."""
    leaves, below = {}, {}
    for row in page.split('<table class="tree">')[1].split("</table>")[0].split("</tr>"):
        column = 0
        for span, text in re.findall(r'<td(?: colspan="(\d)")?[^>]*>(.*?)</td>', row):
            if "leaf" in text:
                leaves[column] = numbers("# [AB]", text)
            elif text:
                below[words(text)[:6]] = (range(column, column + int(span)), numbers("# [AB]", text))
            column += int(span or 1)
    return dict(sorted(leaves.items())), dict(sorted(below.items()))


def pruning(page, r):
    whole, nodes = drawn_tree(page)
    [total], [alpha] = numbers("grown on #", page), numbers("At an alpha of #", page)

    def adds(*leaves):
        return sum(r(r(sum(counts) / total) * gini(counts, r)) for counts in leaves)

    def under(node, tree):
        return [counts for column, counts in tree.items() if column in nodes[node][0]]

    def strengths(tree):
        rises = {node: adds(nodes[node][1]) - adds(*under(node, tree)) for node in nodes}
        return {node: r(rises[node] / saved) for node in nodes if (saved := len(under(node, tree)) - 1) > 0}

    def snip(node, tree):
        columns, counts = nodes[node]
        return {column: leaf for column, leaf in tree.items() if column not in columns} | {columns[0]: counts}

    def prunings(tree):
        return [tree, *(each for node in strengths(tree) for each in prunings(snip(node, tree)))]

    def cost(tree):
        return adds(*tree.values()) + alpha * len(tree)

    leaves, first = whole.values(), strengths(whole)
    yield adds(*leaves), {"unweighted": sum(map(paper.gini, leaves)), "error": sum(map(min, leaves)) / total}
    yield from ((adds(counts), {"unweighted": paper.gini(counts)}) for _, counts in nodes.values())
    yield from (adds(*under(node, whole)) for node in nodes)
    yield from ((len(columns) - 1, {"every leaf": len(columns)}) for columns, _ in nodes.values())
    for node, (columns, _) in nodes.items():
        rise = first[node] * (len(columns) - 1)
        yield first[node], {"every leaf": rise / len(columns), "rise": rise}
    yield (weakest := min(first, key=first.get)), {"highest": max(first, key=first.get)}
    yield len(snip(weakest, whole))
    second = strengths(snip(weakest, whole))
    yield second["node 1"], {"old": first["node 1"]}
    yield (weakest := min(second, key=second.get))
    yield second[weakest], {"old": first[weakest]}
    cheapest = min(prunings(whole), key=cost)  # of every pruned tree, where the tool follows the sequence
    yield cost(whole), {"each split": cost(whole) - alpha}
    yield len(cheapest)
    yield cost(cheapest), {"each split": cost(cheapest) - alpha}


def forest(page):
    """The rows' x and classes, and each tree's drawn rows and predictions."""
    xs, labels, *trees = (row[1:] for row in data(page))
    return xs[1:], labels[1:], [([int(n) - 1 for n in drawn.split()], said) for drawn, *said in trees]


def majority(votes):
    (winner, most), *others = Counter(votes).most_common()
    assert all(count < most for _, count in others), "a tie"
    return winner


def out_of_bag(page, r):
    _, labels, trees = forest(page)
    rows = range(len(labels))
    votes = [[said[row] for drawn, said in trees if row not in drawn] for row in rows]
    yield sum(row not in trees[0][0] for row in rows)
    yield from ((len(cast), {"drew": len(trees) - len(cast)}) for cast in votes)
    yield from map(majority, votes)
    error = mean(majority(votes[row]) != labels[row] for row in rows)
    training = mean(majority(said[row] for _, said in trees) != labels[row] for row in rows)
    single = mean(vote != labels[row] for row in rows for vote in votes[row])
    yield r(error), {"every tree": training, "right": 1 - error, "no vote": single}
    yield r(training)
    [n], [size] = numbers("Another table has #", page), numbers("In a forest of #", page)
    missed = r(r(1 - 1 / n) ** n)
    yield missed, {"one draw": 1 - 1 / n, "being drawn": 1 - missed}
    yield r((1 - missed) ** size), {"leave it out": missed**size}


def classes(page):
    return [int(label == "B") for label in re.search(r"labelled ([AB, ]+)\.", words(page))[1].split(", ")]


def boosting(page, r):
    xs, ys = zip(*data(page), strict=True)
    [rate], [far] = numbers("learning rate is #", page), numbers("prediction for #", page)
    first_at, second_at, classes_at = numbers("above #", page)

    def stump(labels, at):
        return [r(mean(side)) for side in sides(xs, labels, at)]

    yield (start := r(mean(ys)))
    residuals = [y - start for y in ys]
    yield from ((residual, {"subtracting": -residual}) for residual in residuals)
    first = stump(residuals, first_at)
    yield from ((first[n], {"labels": stump(ys, first_at)[n]}) for n in (0, 1))
    predictions = [r(start + rate * first[x > first_at]) for x in xs]
    yield from ((predictions[n], {"rate": start + first[x > first_at]}) for n, x in enumerate(xs))
    yield from (left := [y - prediction for y, prediction in zip(ys, predictions, strict=True)])
    second = stump(left, second_at)
    yield from ((second[n], {"first residuals": stump(residuals, second_at)[n]}) for n in (0, 1))
    one, two = first[far > first_at], second[far > second_at]
    yield start + r(rate * one) + r(rate * two), {"rate": start + one + two, "last": start + rate * two}

    labels = classes(page)
    p, (_, yes) = mean(labels), sides(range(1, len(labels) + 1), labels, classes_at)
    yield (odds := r(log(r(p / (1 - p))))), {"base 10": log10(p / (1 - p))}
    yield (step := r(sum(y - p for y in yes) / r(len(yes) * p * (1 - p)))), {"mean": mean(yes) - p}
    slips = {"to the probability": p + rate * step, "rate": 1 / (1 + exp(-odds - step))}
    yield r(1 / (1 + r(exp(-odds - r(rate * step))))), slips


def loans(page):
    """Each loan's score, and whether it is bad."""
    return [
        (score, bad) for _, score, *counts in data(page) for bad in (0, 1) for _ in range(int(counts[bad]))
    ]


def confusion(page, r):
    each = Counter(loans(page))
    [alarm], [miss] = numbers("positive costs #", page), numbers("negative costs #", page)

    def matrix(threshold):
        cells = Counter((score > threshold, bad) for score, bad in each.elements())
        return cells[True, 1], cells[True, 0], cells[False, 1], cells[False, 0]

    def cost(threshold):
        _, fp, fn, _ = matrix(threshold)
        return alarm * fp + miss * fn, {"costs": miss * fp + alarm * fn}

    tp, fp, fn, tn = matrix(0.5)
    yield from [tp, (fp, {"kinds": fn}), (fn, {"kinds": fp}), tn]
    yield from [r((tp + tn) / each.total()), r((fp + tn) / each.total())]
    precision, recall = r(tp / (tp + fp)), r(tp / (tp + fn))
    yield from [(precision, {"swapping": recall}), (recall, {"swapping": precision})]
    yield r(fp / (fp + tn)), {"specificity": tn / (fp + tn), "all the loans": fp / each.total()}
    yield r(2 * r(precision * recall) / (precision + recall)), {"averaging": (precision + recall) / 2}
    yield cost(0.5)
    yield (threshold := r(alarm / (alarm + miss))), {"costs": 1 - threshold}
    yield cost(threshold)
    pairs = [(a[0] - b[0], each[a] * each[b]) for a in each for b in each if a[1] and not b[1]]
    won, tied = sum(n for lead, n in pairs if lead > 0), sum(n for lead, n in pairs if lead == 0)
    total = sum(n for _, n in pairs)
    yield from [won, tied]
    yield r((won + tied / 2) / total), {"nothing": won / total, "in full": (won + tied) / total}


ATTRIBUTES = ["outlook", "temperature", "wind"]


def id3(page, r):
    def counts(rows, column=-1):
        return list(Counter(row[column] for row in rows).values())

    def children(rows, column):
        return [
            counts([row for row in rows if row[column] == each]) for each in {row[column] for row in rows}
        ]

    def gains(rows):
        return [entropy(counts(rows), r) - weighted(children(rows, n), entropy, r) for n in range(3)]

    def best(scores):
        return ATTRIBUTES[scores.index(max(scores))]

    days = data(page)
    parent, gain = entropy(counts(days), r), gains(days)
    plain = [mean(entropy(child, r) for child in children(days, n)) for n in range(3)]
    split = [entropy(counts(days, n), r) for n in range(3)]
    ratios = [r(gain[n] / split[n]) for n in range(3)]
    yield parent, {"ln": parent * log(2)}
    yield from ((parent - gain[n], {"no weights": plain[n]}) for n in range(3))
    for n in range(3):
        yield gain[n], {"no weights": parent - plain[n], "stopping": parent - gain[n], "ln": gain[n] * log(2)}
    yield from ((split[n], {"equal": log2(len(counts(days, n)))}) for n in range(3))
    yield from ((ratios[n], {"labels": gain[n] / parent}) for n in range(3))
    yield from [best(gain), best(ratios)]
    branch = majority(day[gain.index(max(gain))] for day in days)
    below = gains([day for day in days if branch in day])
    yield best(below)
    yield max(below), {"whole table": gain[below.index(max(below))]}


def work(topic, page, places=None):
    """Each blank's answer and slips."""
    steps = globals()[topic.replace("-", "_")](page, lambda x: x if places is None else round(x, places))
    return [step if isinstance(step, tuple) else (step, {}) for step in steps]
