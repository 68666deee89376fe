"""Finding the best question for every node of a level."""

from typing import NamedTuple

import numpy as np

from treelib._inputs.arrays import Bools, Floats, Ints
from treelib._models.growing.candidates import Thresholds, ThresholdsWithGapsOnNoSide
from treelib._models.growing.criteria import Criterion
from treelib._models.growing.level import Level, Numbers
from treelib._models.growing.sorting import RankedFeatures, blocks
from treelib._models.growing.subsets import best_subsets


class Splits(NamedTuple):
    """The best question for each node."""

    feature: Ints
    low: Floats  # the values on either side of the threshold; ``high`` is NaN for "is it missing?"
    high: Floats
    saw_missing: Bools
    gaps_answer_no: Bools
    fall: Floats  # -inf where no cut is allowed
    slack: Floats  # how far the fall could be out through rounding


class Splitter:
    def __init__(self, table: RankedFeatures, level: Level, criterion: Criterion, min_rows: int) -> None:
        self.table, self.level, self.criterion, self.min_rows = table, level, criterion, min_rows
        self.scorer = criterion.scorer(level)
        self.barred = level.ends - 1  # the places where a cut leaves too few rows on a side
        if min_rows > 1:
            self.barred = (~Thresholds(level, level.rows).allowed(min_rows)).nonzero()[0]

    def best_splits(self, features: Ints, order: Ints) -> tuple[Splits, Bools]:
        """Each node's best question among those features, and whether each row answers it with yes."""
        level = self.level
        best, all_scores = self._best_thresholds(features, order)
        subset_answers = self._score_categories(features, order, best)
        top = best.max(axis=0)
        good_enough = top - self.scorer.slack
        line = (best >= good_enough).argmax(axis=0)  # the first of those that tie: the lower feature
        del best
        feature = features[line, np.arange(len(line)) if features.shape[1] > 1 else 0]

        # From here on there is one line: each node's rows in order of its own winning feature.
        winning = level.spread(line * len(level)) + np.arange(len(level))
        order = order.take(winning)
        if all_scores is None:
            scores, if_gaps_answer_no = self._score_thresholds(feature[None], order[None])
        else:
            scores, if_gaps_answer_no = all_scores.take(winning), None
        is_category = self.table.is_category[feature]
        good_enough[is_category] = -np.inf
        hits = (scores.ravel() >= level.spread(good_enough)).nonzero()[0]
        cut = hits[hits.searchsorted(level.starts)]  # the first of those that tie: the lower threshold
        gaps_answer_no = np.zeros(len(cut), dtype=bool)
        if if_gaps_answer_no is not None:
            gaps_answer_no = if_gaps_answer_no[0, cut] >= good_enough

        answers = self._answers(feature, order, cut, gaps_answer_no)
        for category_line, yes in subset_answers.items():
            np.copyto(answers, yes, where=level.spread(is_category & (line == category_line)))
        places = order.take([cut, cut + 1, level.ends - 1], mode="clip")  # a root may have only one row
        low, high, last = self.table.X[level.rows.take(places), feature]
        fall = top * self.scorer.unit
        slack = self.scorer.slack * self.scorer.unit
        return Splits(feature, low, high, np.isnan(last), gaps_answer_no, fall, slack), answers

    def _best_thresholds(self, features: Ints, order: Ints) -> tuple[Floats, Floats | None]:
        """The best score for each line and node. If one block held every score, those too, to use again."""
        best = np.empty((len(order), len(self.level.sizes)))
        for block in blocks(*order.shape):
            scores, _ = self._score_thresholds(features[block], order[block])
            np.maximum.reduceat(scores, self.level.starts, axis=1, out=best[block])
        return best, scores if len(scores) == len(order) and not self.table.any_gaps else None

    def _answers(self, feature: Ints, order: Ints, cut: Ints, gaps_answer_no: Bools) -> Bools:
        """Whether each row answers yes, when each node is cut just after the given place in the order."""
        level = self.level
        beyond = np.arange(len(level)) > level.spread(cut)
        if self.table.any_gaps:
            is_gap = self._ranks(feature[None], order)[0] == self.table.gap_rank
            beyond &= ~(is_gap & level.spread(gaps_answer_no))
        answers = np.empty_like(beyond)
        answers[order] = beyond
        return answers

    def _score_thresholds(self, features: Ints, order: Ints) -> tuple[Floats, Floats | None]:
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
        is_gap = ranks == self.table.gap_rank
        moved = ThresholdsWithGapsOnNoSide(cuts, is_gap)
        allowed = moved.allowed(self.min_rows) & ~between_equals & ~is_gap
        moved_scores = np.where(allowed, self.scorer.score(moved), -np.inf)
        return np.maximum(scores, moved_scores), moved_scores

    def _score_categories(self, features: Ints, order: Ints, best: Floats) -> dict[int, Bools]:
        """Where a feature is a category, put its best subset's score in ``best``. Return the answers."""
        answers: dict[int, Bools] = {}
        if not self.table.any_categories:
            return answers
        is_category = self.table.is_category[features]
        for line in np.flatnonzero(is_category.any(axis=1)):
            ranks = self._ranks(features[line, None], order[line, None])[0]
            wanted = np.broadcast_to(is_category[line], len(self.level.sizes))
            scores, answers[int(line)] = best_subsets(
                self.level, self.criterion, self.scorer, order[line], ranks, wanted, self.min_rows
            )
            best[line, wanted] = scores[wanted]
        return answers

    def _ranks(self, features: Ints, order: Ints) -> Numbers:
        return self.table.ranks_of(self.level, features, self.level.rows.take(order))
