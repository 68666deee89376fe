"""Sending many rows down a tree at once."""

from typing import Protocol

import numpy as np

from treelib._inputs.arrays import Bools, Floats, Ints

ROWS_AT_A_TIME = 8192  # few enough to stay in the processor's cache all the way down
STEPS_AT_A_TIME = 4  # setting finished rows aside costs about as much as a step


class Nodes(Protocol):
    """What a router reads of a `Tree`."""

    @property
    def feature(self) -> Ints: ...
    @property
    def threshold(self) -> Floats: ...
    @property
    def children_left(self) -> Ints: ...
    @property
    def children_right(self) -> Ints: ...
    @property
    def missing_go_to_left(self) -> Bools: ...
    @property
    def depth(self) -> Ints: ...
    @property
    def is_leaf(self) -> Bools: ...
    @property
    def node_count(self) -> int: ...
    @property
    def categories(self) -> dict[int, tuple[Ints, Ints]]: ...


class Router:
    """A tree laid out for quick steps. A leaf is its own child, so a row that arrives early just waits."""

    def __init__(self, tree: Nodes) -> None:
        self.tree = tree
        self.asks = ~tree.is_leaf
        children = np.column_stack([tree.children_left, tree.children_right])
        self.children = np.where(self.asks[:, None], children, np.arange(tree.node_count)[:, None]).ravel()
        self.steps = min(STEPS_AT_A_TIME, int(tree.depth.max()))
        if tree.categories:
            self._list_categories()

    def leaves(self, X: Floats) -> Ints:
        # X is read where it lies, whether it is stored row by row or column by column.
        by_column = X.flags.f_contiguous
        cells = X.ravel("F" if by_column else "C")
        row_step, column_step = (1, len(X)) if by_column else (X.shape[1], 1)
        column_starts = np.maximum(self.tree.feature, 0) * column_step
        leaves = np.empty(len(X), dtype=np.intp)
        for first in range(0, len(X), ROWS_AT_A_TIME):
            rows = np.arange(first, min(first + ROWS_AT_A_TIME, len(X)))
            nodes = np.zeros_like(rows)
            while len(rows):
                row_starts = rows * row_step
                for _ in range(self.steps):
                    values = cells.take(row_starts + column_starts.take(nodes))
                    nodes = self.children.take(2 * nodes + self._answers(nodes, values))
                leaves[rows] = nodes
                going_on = self.asks.take(nodes).nonzero()[0]
                rows, nodes = rows.take(going_on), nodes.take(going_on)
        return leaves

    def _answers(self, nodes: Ints, values: Floats) -> Bools:
        yes = values > self.tree.threshold.take(nodes)
        gaps = np.isnan(values)
        if np.count_nonzero(gaps):
            yes |= gaps & ~self.tree.missing_go_to_left.take(nodes)
        if self.tree.categories:
            asked = (self.asks_category.take(nodes) & ~gaps).nonzero()[0]
            keys = self._keys(nodes[asked], values[asked].astype(np.intp))
            found = self.known.searchsorted(keys).clip(max=len(self.known) - 1)
            like_gaps = ~self.tree.missing_go_to_left[nodes[asked]]
            yes[asked] = np.where(self.known[found] == keys, self.known_answers[found], like_gaps)
        return yes

    def _list_categories(self) -> None:
        """Every (node, category) pair met in training, sorted for searching, with its answer."""
        sides = [codes for pair in self.tree.categories.values() for codes in pair]
        sizes = [len(codes) for codes in sides]
        nodes = np.array(list(self.tree.categories))
        keys = self._keys(nodes.repeat(2).repeat(sizes), np.concatenate(sides))
        order = keys.argsort()
        self.known = keys[order]
        self.known_answers = np.tile([False, True], len(nodes)).repeat(sizes)[order]
        self.asks_category = np.zeros(self.tree.node_count, dtype=bool)
        self.asks_category[nodes] = True

    def _keys(self, nodes: Ints, codes: Ints) -> Ints:
        return codes.astype(np.int64) * self.tree.node_count + nodes
