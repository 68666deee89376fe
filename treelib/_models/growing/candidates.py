"""Batches of candidate cuts. Each kind can add up a per-row tally over the no side of all its cuts."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np

from treelib._inputs.arrays import Bools, Ints
from treelib._models.growing.level import Level, Numbers


class Candidates(ABC):
    level: Level

    @property
    @abstractmethod
    def no_rows(self) -> Ints:
        """How many rows each cut sends to its no side."""

    @abstractmethod
    def no_side(self, tally: Ints, cancels: bool = False) -> Ints:
        """Each cut's sum of a tally. ``cancels`` promises that every node's tally adds up to zero."""

    def spread(self, per_node: Numbers) -> Numbers:
        """Give each cut its node's value."""
        return self.level.spread(per_node)

    def side_weights(self) -> tuple[Ints, Ints]:
        """The weight of each cut's no side and yes side. An empty side gets 1, to be safe to divide by."""
        units = self.level.units
        no = self.no_rows if units is None else self.no_side(units)
        return no, np.maximum(self.spread(self.level.node_units) - no, 1)

    def allowed(self, min_rows: int) -> Bools:
        return (self.no_rows >= min_rows) & (self.no_rows <= self.spread(self.level.sizes - min_rows))


class Thresholds(Candidates):
    """A cut after each place in an order. Gaps come last, so they answer yes."""

    def __init__(self, level: Level, order: Ints) -> None:
        self.level, self.order = level, order

    @property
    def no_rows(self) -> Ints:
        return self.level.rows_so_far

    def no_side(self, tally: Ints, cancels: bool = False) -> Ints:
        steps = tally.take(self.order)
        return self.running_sum(steps, None if cancels else self.level.total(tally))

    def side_weights(self) -> tuple[Ints, Ints]:
        level = self.level
        if level.units is None:
            no = self.no_rows
        else:
            no = self.running_sum(level.units.take(self.order), level.node_units)
        return no, level.units_to_share - no

    def running_sum(self, steps: Ints, node_totals: Ints | None) -> Ints:
        """Add up along each line, starting again from zero at each node."""
        if node_totals is not None:
            steps[:, self.level.starts[1:]] -= node_totals[:-1]
        return steps.cumsum(axis=1, out=steps)


class ThresholdsWithGapsOnNoSide(Candidates):
    """The same cuts, with each node's gaps moved across."""

    def __init__(self, thresholds: Thresholds, is_gap: Bools) -> None:
        self.level, self.thresholds, self.is_gap = thresholds.level, thresholds, is_gap

    @cached_property
    def no_rows(self) -> Ints:
        return self.thresholds.no_rows + self.spread(self.level.total(self.is_gap))

    def no_side(self, tally: Ints, cancels: bool = False) -> Ints:
        in_gaps = self.level.total(tally.take(self.thresholds.order) * self.is_gap)
        return self.thresholds.no_side(tally, cancels) + self.spread(in_gaps)


class Subsets(Candidates):
    """Ways to share out categories, for nodes that hold equally many: a line a node, a column a way."""

    def __init__(self, level: Level, nodes: Ints, places: Ints, run_sizes: Ints, answers_no: Bools) -> None:
        """``places`` lists the nodes' rows, in runs of one category; ``answers_no`` has a line a way."""
        self.level, self.nodes, self.places = level, nodes, places
        self.run_sizes, self.run_starts = run_sizes, run_sizes.cumsum() - run_sizes
        self.ways = answers_no.T.astype(np.int64)

    @cached_property
    def no_rows(self) -> Ints:
        return self.run_sizes.reshape(len(self.nodes), -1) @ self.ways

    def no_side(self, tally: Ints, cancels: bool = False) -> Ints:
        per_run = np.add.reduceat(tally.take(self.places), self.run_starts)
        return per_run.reshape(len(self.nodes), -1) @ self.ways

    def spread(self, per_node: Numbers) -> Numbers:
        return per_node[self.nodes, None]
