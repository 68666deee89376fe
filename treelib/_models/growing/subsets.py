"""Finding the best way to share a feature's categories between the two sides. A gap counts as one more."""

from functools import cache

import numpy as np

from treelib._inputs.arrays import Bools, Floats, Ints
from treelib._models.growing.candidates import BinThresholds, Subsets
from treelib._models.growing.criteria import Criterion
from treelib._models.growing.histogram import Histogram
from treelib._models.growing.ranks import blocks
from treelib._models.growing.scoring import Scorer

MAX_EXACT_CATEGORIES = 12  # 2,047 ways to share them out; each one more doubles that


class SubsetSearch:
    """Shares out the bins of some of a histogram's groups, and notes each bin's side in ``says_yes``."""

    def __init__(self, histogram: Histogram, criterion: Criterion, scorer: Scorer, min_rows: int) -> None:
        self.histogram, self.criterion, self.scorer, self.min_rows = histogram, criterion, scorer, min_rows
        self.says_yes = np.zeros(len(histogram.rows), dtype=bool)

    def best_scores(self, groups: Ints) -> Floats:
        """Each group's best score. Every group must hold two categories or more."""
        best = np.empty(len(groups))
        counts = np.minimum(self.histogram.sizes.take(groups), MAX_EXACT_CATEGORIES + 1)
        for count in np.bincount(counts).nonzero()[0].tolist():
            alike = (counts == count).nonzero()[0]
            if count > MAX_EXACT_CATEGORIES:
                best[alike] = self._try_lines(groups[alike])
            else:
                for block in blocks(len(alike), 2 ** (count - 1)):
                    best[alike[block]] = self._try_every_subset(groups[alike[block]], count)
        return best

    def _try_every_subset(self, groups: Ints, count: int) -> Floats:
        ways = _ways_to_share(count)
        cuts = Subsets(self.histogram, groups, ways)
        scores = self.scorer.score(cuts)
        if self.min_rows > 1:
            scores[~cuts.allowed(self.min_rows)] = -np.inf
        best = scores.max(axis=1, keepdims=True)
        self.says_yes[cuts.bins] = ~ways[(scores >= best - cuts.spread(self.scorer.slack)).argmax(axis=1)]
        return best[:, 0]

    def _try_lines(self, groups: Ints) -> Floats:
        """Line the categories up by each key's mean in turn, and cut the line as if it were a number."""
        histogram = self.histogram
        bins, slack = histogram.bins_of(groups), self.scorer.slack[histogram.node_of(groups)]
        group = np.arange(len(groups)).repeat(histogram.sizes[groups])
        best = np.full(len(groups), -np.inf)
        for key in self.criterion.category_keys(histogram):
            line = bins[np.lexsort((key[bins] / histogram.units[bins], group))]
            cuts = BinThresholds(histogram, groups, line)
            scores = cuts.bar(self.scorer.score(cuts), self.min_rows)
            top = np.maximum.reduceat(scores, cuts.starts)
            hits = np.flatnonzero(scores >= (top - slack)[group])
            last_no = hits[hits.searchsorted(cuts.starts)]
            better = top > best + slack
            best[better] = top[better]
            changed = np.flatnonzero(better[group])
            self.says_yes[line[changed]] = changed > last_no[group[changed]]
        return best


@cache
def _ways_to_share(count: int) -> Bools:
    """Count in binary, a digit a category. The last is always on the other side, so no way comes twice."""
    return (np.arange(1, 2 ** (count - 1))[:, None] >> np.arange(count)) & 1 == 1
