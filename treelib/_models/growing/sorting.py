"""Putting each node's rows in order of a feature, and keeping them so.

An *order* is an array with a line for each feature. A line lists a level's places node by node,
and within a node from the lowest value to the highest, with gaps last.
"""

from collections.abc import Sequence

import numpy as np

from treelib._inputs.arrays import Floats, Ints
from treelib._inputs.columns import Column
from treelib._models.growing.level import Level, Numbers

BLOCK = 32_768  # array entries worked on at a time: few enough to stay in the cache


def blocks(lines: int, length: int) -> list[slice]:
    """Take lines of this length a few at a time."""
    step = max(1, BLOCK // length)
    return [slice(first, min(first + step, lines)) for first in range(0, lines, step)]


class RankedFeatures:
    """The training features, with each value's rank in its column. Equal values share a rank."""

    def __init__(self, X: Floats, columns: Sequence[Column]) -> None:
        self.X = X
        self.n_rows, self.n_features = X.shape
        self.is_category = np.array([column.kind == "category" for column in columns])
        self.gap_rank = self.n_rows
        self.ranks = np.empty(X.shape[::-1], dtype=np.min_scalar_type(self.gap_rank))
        for block in blocks(self.n_features, self.n_rows):
            self._rank(np.ascontiguousarray(X[:, block].T), self.ranks[block])
        highest = self.ranks.max(axis=1)
        self.has_gaps = highest == self.gap_rank
        self.has_repeats = highest != self.n_rows - 1
        self.any_gaps, self.any_categories = bool(self.has_gaps.any()), bool(self.is_category.any())

    def _rank(self, values: Floats, ranks: Numbers) -> None:
        gaps = np.isnan(values)
        values = np.where(gaps, np.inf, values)  # NumPy sorts much more slowly when it meets a NaN
        order = values.argsort(axis=1) + np.arange(0, values.size, self.n_rows)[:, None]
        ascending = values.take(order)
        rises = np.zeros(values.shape, dtype=np.int32)
        rises[:, 1:] = ascending[:, 1:] > ascending[:, :-1]
        ranks.ravel()[order] = rises.cumsum(axis=1, dtype=np.int32)
        ranks[gaps] = self.gap_rank

    def ranks_of(self, level: Level, features: Ints, rows: Ints) -> Numbers:
        """These rows' ranks. ``features`` has a column for each node, or one column for them all."""
        offsets = features * self.n_rows
        if features.shape[1] == 1:
            return self.ranks.take(offsets + rows)
        cells = level.spread(offsets)
        cells += rows
        return self.ranks.take(cells)

    def sort(self, level: Level, features: Ints) -> Ints:
        """Put a level in order of each line of features."""
        order = np.empty((len(features), len(level)), dtype=np.intp)
        by_node = [level.spread(piece) for piece in _pieces(np.arange(len(level.sizes)), len(level.sizes))]
        for block in blocks(*order.shape):
            for line, ranks in zip(
                order[block], self.ranks_of(level, features[block], level.rows), strict=True
            ):
                line[:] = np.lexsort(_pieces(ranks, self.gap_rank) + by_node)
        return order


def _pieces(numbers: Numbers, largest: int) -> list[Numbers]:
    """Numbers in 16-bit pieces, lowest first. NumPy sorts those by counting, with no comparisons."""
    low = numbers.astype(np.uint16, copy=False)
    return [low] if largest < 2**16 else [low, (numbers >> 16).astype(np.uint16)]


class AllFeatures:
    """Gives each node every feature. Sorts at the root, and never again."""

    def __init__(self, remember: bool = False) -> None:
        """With ``remember``, one sort serves a whole series of trees, which must have the same rows."""
        self.remember = remember
        self.root_order: Ints | None = None

    def start(self, table: RankedFeatures, root: Level) -> None:
        self.features = np.arange(table.n_features)[:, None]
        self.order = table.sort(root, self.features) if self.root_order is None else self.root_order.copy()
        if self.remember and self.root_order is None:
            self.root_order = self.order.copy()

    def descend(self, level: Level, came_from: Ints, no_rows: int) -> None:
        """Follow the rows to the next level, whose first ``no_rows`` places are in no sides."""
        old = self.order
        new_place = np.full(old.shape[1], -1)  # -1 for rows that have reached their leaf
        new_place[came_from] = np.arange(len(level))
        # The new order overwrites the old one, always behind the lines that are still to be read.
        self.order = old.ravel()[: len(old) * len(level)].reshape(len(old), -1)
        for block in blocks(*old.shape):
            places = new_place.take(old[block].ravel())
            lines = block.stop - block.start
            on_no_side = places.view(np.uintp) < no_rows  # read without its sign, -1 is huge
            self.order[block, :no_rows] = places.compress(on_no_side).reshape(lines, -1)
            self.order[block, no_rows:] = places.compress(places >= no_rows).reshape(lines, -1)


class RandomFeatures:
    """Gives each node a few features drawn at random. Sorting those anew beats keeping them all in order."""

    def __init__(self, count: int, randoms: Sequence["np.random.Generator"]) -> None:
        """Each tree has its own source of chance, so that it does not matter which others grow with it."""
        self.count, self.randoms = count, randoms

    def start(self, table: RankedFeatures, root: Level) -> None:
        self.table = table
        self._draw(root)

    def descend(self, level: Level, came_from: Ints, no_rows: int) -> None:
        self._draw(level)

    def _draw(self, level: Level) -> None:
        decks = np.arange(self.table.n_features)[None].repeat(len(level.sizes), axis=0)
        ends = np.bincount(level.tree).cumsum().tolist()
        for random, start, end in zip(self.randoms, [0, *ends], ends, strict=False):
            random.permuted(decks[start:end], axis=1, out=decks[start:end])
        shuffled = decks[level.tree.argsort(kind="stable").argsort(kind="stable")].T
        drawn = shuffled[: self.count]
        if self.table.has_repeats.sum() >= self.count:
            self._redraw_constants(level, shuffled)
        self.features = np.sort(drawn, axis=0, kind="stable")  # so that a tie still goes to the lower feature
        self.order = self.table.sort(level, self.features)

    def _redraw_constants(self, level: Level, shuffled: Ints) -> None:
        """Where no drawn feature varies within a node, go on drawing until one does."""
        stuck = self._varies(level, shuffled[: self.count]).sum(axis=0) == 0
        if stuck.any():
            part = level.select(np.flatnonzero(level.spread(stuck)), level.sizes[stuck], level.tree[stuck])
            first = self._varies(part, shuffled[:, stuck]).argmax(axis=0)
            shuffled[0, stuck] = shuffled[first, stuck]

    def _varies(self, level: Level, features: Ints) -> Numbers:
        ranks = self.table.ranks_of(level, features, level.rows)
        highest = np.maximum.reduceat(ranks, level.starts, axis=1)
        return np.minimum.reduceat(ranks, level.starts, axis=1) < highest


FeatureSampler = AllFeatures | RandomFeatures
