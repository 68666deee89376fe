"""Searching features with many different values: score a cut after every row, in sorted order."""

import numpy as np

from treelib._inputs.arrays import Bools, Floats, Ints, pick
from treelib._models.growing.candidates import Thresholds, ThresholdsWithGapsOnNoSide
from treelib._models.growing.level import Numbers
from treelib._models.growing.ranks import RankedFeatures, blocks
from treelib._models.growing.scoring import Scorer
from treelib._models.growing.sorting import SortedRows
from treelib._models.growing.splitter import Splits


class SortedSearch:
    def __init__(self, table: RankedFeatures, rows: SortedRows, scorer: Scorer, min_rows: int) -> None:
        self.table, self.rows, self.level, self.scorer, self.min_rows = (
            table,
            rows,
            rows.level,
            scorer,
            min_rows,
        )
        self.barred = self.level.ends - 1  # the places where a cut leaves too few rows on a side
        if min_rows > 1:
            self.barred = (~Thresholds(self.level, self.level.rows).allowed(min_rows)).nonzero()[0]
        self.best = np.empty((len(rows.order), len(self.level.sizes)))  # for each line and node
        for block in blocks(*rows.order.shape):
            scores, _ = self._score(rows.features[block], rows.order[block])
            np.maximum.reduceat(scores, self.level.starts, axis=1, out=self.best[block])
        # If one block held every score, they need not be worked out again.
        self.scores = scores if len(scores) == len(rows.order) and not table.any_gaps else None
        self.top = self.best.max(axis=0)

    def first_splits(self, good_enough: Floats) -> tuple[Splits, Bools]:
        level, features = self.level, self.rows.features
        good_enough = np.minimum(good_enough, self.top)
        line = (self.best >= good_enough).argmax(axis=0)  # the first of those that tie: the lower feature
        del self.best
        feature = features[line, np.arange(len(line)) if features.shape[1] > 1 else 0]

        # From here on there is one line: each node's rows in order of its own winning feature.
        winning = level.spread(line * len(level)) + np.arange(len(level))
        order = pick(self.rows.order, winning)
        if self.scores is None:
            scores, if_gaps_answer_no = self._score(feature[None], order[None])
        else:
            scores, if_gaps_answer_no = pick(self.scores, winning), None
        hits = (scores.ravel() >= level.spread(good_enough)).nonzero()[0]
        cut = hits[hits.searchsorted(level.starts)]  # the first of those that tie: the lower threshold
        gaps_answer_no = np.zeros(len(cut), dtype=bool)
        if if_gaps_answer_no is not None:
            gaps_answer_no = if_gaps_answer_no[0, cut] >= good_enough

        places = order.take([cut, cut + 1, level.ends - 1], mode="clip")  # a root may have only one row
        low, high, last = self.table.X[level.rows.take(places), feature]
        splits = Splits(feature, low, high, np.isnan(last), gaps_answer_no, np.empty(len(cut), dtype=object))
        return splits, self._answers(feature, order, cut, gaps_answer_no)

    def _answers(self, feature: Ints, order: Ints, cut: Ints, gaps_answer_no: Bools) -> Bools:
        """Whether each row answers yes, when each node is cut just after the given place in the order."""
        level = self.level
        beyond = np.arange(len(level)) > level.spread(cut)
        if self.table.any_gaps:
            is_gap = self._is_gap(feature[None], self._ranks(feature[None], order))[0]
            beyond &= ~(is_gap & level.spread(gaps_answer_no))
        answers = np.empty_like(beyond)
        answers[order] = beyond
        return answers

    def _score(self, features: Ints, order: Ints) -> tuple[Floats, Floats | None]:
        """The score of a cut after each place, and, if there are gaps, its score when they answer no."""
        cuts = Thresholds(self.level, order)
        scores = self.scorer.score(cuts)
        scores[:, self.barred] = -np.inf
        if not np.count_nonzero(self.table.has_repeats[features]):
            return scores, None
        ranks = self._ranks(features, order)
        between_equals = np.ones(ranks.shape, dtype=bool)
        np.equal(ranks[:, :-1], ranks[:, 1:], out=between_equals[:, :-1])
        np.putmask(scores, between_equals, -np.inf)
        if not (self.table.any_gaps and self.table.has_gaps[features].any()):
            return scores, None
        # A cut with only gaps beyond it is "is it missing?". Moving them leaves no yes side, so it is barred.
        is_gap = self._is_gap(features, ranks)
        moved = ThresholdsWithGapsOnNoSide(cuts, is_gap)
        allowed = moved.allowed(self.min_rows) & ~between_equals & ~is_gap
        moved_scores = np.where(allowed, self.scorer.score(moved), -np.inf)
        return np.maximum(scores, moved_scores), moved_scores

    def _ranks(self, features: Ints, order: Ints) -> Numbers:
        return self.table.ranks_of(self.level, features, pick(self.level.rows, order))

    def _is_gap(self, features: Ints, ranks: Numbers) -> Bools:
        gap_ranks = self.table.gap_rank[features]
        return np.equal(ranks, gap_ranks if features.shape[1] == 1 else self.level.spread(gap_ranks))
