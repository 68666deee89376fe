"""Finding the best way to share a feature's categories between the two sides. A gap counts as one more."""

from functools import cache

import numpy as np

from treelib._inputs.arrays import Bools, Floats, Ints
from treelib._models.growing.candidates import Subsets, Thresholds
from treelib._models.growing.criteria import Criterion
from treelib._models.growing.level import Level, Numbers
from treelib._models.growing.scoring import Scorer
from treelib._models.growing.sorting import blocks

MAX_EXACT_CATEGORIES = 12  # 2,047 ways to share them out; each one more doubles that


def best_subsets(
    level: Level,
    criterion: Criterion,
    scorer: Scorer,
    order: Ints,
    ranks: Numbers,
    wanted: Bools,
    min_rows: int,
) -> tuple[Floats, Bools]:
    """The best score of each wanted node, and whether each row then answers yes."""
    runs = _Runs(level, scorer, order, ranks, min_rows)
    for count in np.unique(runs.per_node[wanted]):
        if 2 <= count <= MAX_EXACT_CATEGORIES:
            nodes = np.flatnonzero(wanted & (runs.per_node == count))
            for block in blocks(len(nodes), 2 ** (int(count) - 1)):
                runs.try_every_subset(nodes[block], int(count))
    crowded = wanted & (runs.per_node > MAX_EXACT_CATEGORIES)
    if crowded.any():
        for key in criterion.category_keys(level):
            runs.try_in_line(crowded, key)
    return runs.best, runs.answers()


class _Runs:
    """In sorted order, the rows of one category in one node form a run. Keeps each node's best sharing."""

    def __init__(self, level: Level, scorer: Scorer, order: Ints, ranks: Numbers, min_rows: int) -> None:
        self.level, self.scorer, self.order, self.min_rows = level, scorer, order, min_rows
        begins = np.append(True, ranks[1:] != ranks[:-1])
        begins[level.starts] = True
        self.starts = np.flatnonzero(begins)
        self.sizes = np.diff(self.starts, append=len(level))
        self.node = level.node[self.starts]
        self.per_node = level.total(begins)
        self.first = self.per_node.cumsum() - self.per_node
        self.best = np.full(len(level.sizes), -np.inf)
        self.says_no = np.zeros(len(self.starts), dtype=bool)

    def try_every_subset(self, nodes: Ints, count: int) -> None:
        runs = self.first[nodes, None] + np.arange(count)
        ways = _ways_to_share(count)
        cuts = Subsets(self.level, nodes, self._places(runs.ravel()), self.sizes[runs.ravel()], ways)
        scores = np.where(cuts.allowed(self.min_rows), self.scorer.score(cuts), -np.inf)
        self.best[nodes] = scores.max(axis=1)
        self.says_no[runs] = ways[(scores >= cuts.spread(self.best - self.scorer.slack)).argmax(axis=1)]

    def try_in_line(self, wanted: Bools, key: Numbers) -> None:
        """Line the categories up by their mean key, and cut the line as if it were a number."""
        level = self.level
        totals, weights = (
            np.add.reduceat(level.weighted(per_row).take(self.order), self.starts)
            for per_row in (key.astype(float), np.ones(len(level)))
        )
        line = np.lexsort((totals / weights, self.node))
        cuts = Thresholds(level, self._places(line)[None])
        run_ends = self.sizes[line].cumsum() - 1
        scores = np.where(cuts.allowed(self.min_rows), self.scorer.score(cuts)[0], -np.inf)[run_ends]
        top = np.maximum.reduceat(scores, self.first)
        hits = np.flatnonzero(scores >= (top - self.scorer.slack)[self.node])
        last_no = hits[hits.searchsorted(self.first)]
        better = wanted & (top > self.best + self.scorer.slack)
        self.best[better] = top[better]
        changed = np.flatnonzero(better[self.node])
        self.says_no[line[changed]] = changed <= last_no[self.node[changed]]

    def answers(self) -> Bools:
        """Make yes the side with fewer categories, or if level the side without the first category."""
        on_no_side = np.add.reduceat(self.says_no, self.first)
        level_sides = 2 * on_no_side == self.per_node
        swap = np.where(level_sides, ~self.says_no[self.first], 2 * on_no_side < self.per_node)
        answers = np.empty(len(self.level), dtype=bool)
        answers[self.order] = (self.says_no == swap[self.node]).repeat(self.sizes)
        return answers

    def _places(self, runs: Ints) -> Ints:
        """The places of these runs' rows, run after run."""
        sizes = self.sizes[runs]
        jumps = self.starts[runs] - (sizes.cumsum() - sizes)
        return self.order.take(jumps.repeat(sizes) + np.arange(sizes.sum()))


@cache
def _ways_to_share(count: int) -> Bools:
    """Count in binary, a digit a category. The last is always on the other side, so no way comes twice."""
    return (np.arange(1, 2 ** (count - 1))[:, None] >> np.arange(count)) & 1 == 1
