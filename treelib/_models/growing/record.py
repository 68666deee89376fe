"""Noting nodes and questions as they are made, and turning the notes into trees."""

from collections import defaultdict
from typing import Any

import numpy as np

from treelib._inputs.arrays import Bools, Floats, Ints
from treelib._models.growing.criteria import Criterion
from treelib._models.growing.level import Level, Numbers
from treelib._models.growing.scoring import TOLERANCE
from treelib._models.growing.sorting import RankedFeatures
from treelib._models.growing.splitter import Splits
from treelib._models.thresholds import midpoints
from treelib._models.tree import LEAF, Tree


class Record:
    """Nodes are numbered level by level from left to right, but noted in whatever order a level has."""

    def __init__(self, table: RankedFeatures, criterion: Criterion, roots: Level) -> None:
        self.table, self.criterion, self.n_roots = table, criterion, len(roots.sizes)
        self.node_count = 0
        self.notes: dict[str, list[Numbers]] = defaultdict(list)  # an array for each level
        self.categories: dict[int, tuple[Ints, Ints]] = {}

    def number_children(self, parents: Ints) -> Ints:
        """Numbers for all the no sides, and then for all the yes sides."""
        no_sides = self.node_count + 2 * parents.argsort().argsort()
        return np.concatenate([no_sides, no_sides + 1])

    def add_nodes(self, numbers: Ints, level: Level, summary: Numbers) -> None:
        self.node_count += len(numbers)
        self._note(number=numbers, rows=level.sizes, weight=level.node_weights, summary=summary)
        if self.n_roots > 1:
            self._note(tree=level.tree)

    def add_questions(self, numbers: Ints, cut: Bools, best: Splits, level: Level, answers: Bools) -> None:
        for node in (cut & self.table.is_category[best.feature]).nonzero()[0]:
            places = slice(level.starts[node], level.ends[node])
            codes, yes = self.table.X[level.rows[places], best.feature[node]], answers[places]
            known = ~np.isnan(codes)
            best.gaps_answer_no[node] = not yes[~known].any()
            if (known & yes).any():
                no_codes, yes_codes = (np.unique(codes[known & side]).astype(np.intp) for side in (~yes, yes))
                self.categories[int(numbers[node])] = no_codes, yes_codes
            best.high[node] = np.nan  # with only gaps on the yes side, this asks "is it missing?"
        self._note(searched=numbers, cut=cut, **best._asdict())

    def _note(self, **arrays: Numbers) -> None:
        for name, array in arrays.items():
            self.notes[name].append(array)

    def _collect(self, name: str, order: Any = slice(None), dtype: type = float) -> Numbers:
        """Join one kind of note in the given order, letting go of the pieces."""
        return np.concatenate(self.notes.pop(name, [np.empty(0, dtype)]), dtype=dtype)[order]

    def finish(self, max_leaves: float) -> list[Tree]:
        """A tree for each root."""
        level_sizes = [len(numbers) for numbers in self.notes["number"]]
        nodes = self._collect("number", dtype=np.intp).argsort(kind="stable")
        searched = self._collect("searched", dtype=np.intp)
        questions = self._collect("cut", dtype=bool).nonzero()[0]
        questions = questions[searched[questions].argsort(kind="stable")]
        asking = searched[questions]
        del searched
        fall, slack = self._collect("fall", questions), self._collect("slack", questions)
        if self.n_roots == 1 and len(asking) < max_leaves:
            del fall, slack
            return [self._all_nodes(nodes, questions, asking, level_sizes)]

        everything = self._all_nodes(nodes, questions, asking, level_sizes)
        weight = everything.weighted_n_node_samples[asking]
        owner = self._collect("tree", nodes[asking]) if self.n_roots > 1 else np.zeros(len(asking))
        trees = []
        for root in range(self.n_roots):
            own = (owner == root).nonzero()[0]
            kept = asking[own]
            if len(kept) >= max_leaves:
                falls = fall[own] * weight[own], slack[own] * weight[own]
                kept = _best_first(everything, kept, *falls, int(max_leaves))
            trees.append(everything.keeping(kept, root))
        return trees

    def _all_nodes(self, nodes: Ints, questions: Ints, asking: Ints, level_sizes: list[int]) -> Tree:
        """``nodes`` and ``questions`` put the notes in order; ``asking`` is the node of each question."""

        def at_questions(values: Numbers, at_leaves: float) -> Numbers:
            per_node = np.full(self.node_count, at_leaves, dtype=values.dtype)
            per_node[asking] = values
            return per_node

        value, impurity = self.criterion.describe(self._collect("summary", nodes))
        threshold = _thresholds(self._collect("low", questions), self._collect("high", questions))
        threshold = at_questions(threshold, np.nan)
        threshold[list(self.categories)] = np.nan
        weight, rows = self._collect("weight", nodes), self._collect("rows", nodes, np.intp)
        no_sides = np.arange(self.n_roots, self.node_count, 2)
        saw_missing = self._collect("saw_missing", questions, bool)
        no_is_heavier = weight[no_sides] >= weight[no_sides + 1] * (1 - TOLERANCE)
        gaps_go_left = np.where(saw_missing, self._collect("gaps_answer_no", questions, bool), no_is_heavier)
        return Tree(
            feature=at_questions(self._collect("feature", questions, np.intp), LEAF),
            threshold=threshold,
            children_left=at_questions(no_sides, LEAF),
            children_right=at_questions(no_sides + 1, LEAF),
            missing_go_to_left=at_questions(gaps_go_left, False),
            saw_missing=at_questions(saw_missing, False),
            depth=np.arange(len(level_sizes)).repeat(level_sizes),
            n_node_samples=rows,
            weighted_n_node_samples=weight,
            value=value,
            impurity=impurity,
            categories=self.categories,
        )


def _thresholds(low: Floats, high: Floats) -> Floats:
    thresholds = np.full(len(low), np.inf)
    known = ~np.isnan(high)
    thresholds[known] = midpoints(low[known], high[known])
    return thresholds


def _best_first(tree: Tree, asking: Ints, fall: Floats, slack: Floats, max_leaves: int) -> Ints:
    """Which of these nodes a tree would cut if it always took the leaf with the largest fall next."""
    kept, waiting = [], np.array([0])  # places in ``asking``
    for _ in range(max_leaves - 1):
        ties = fall[waiting] + slack[waiting] >= (fall[waiting] - slack[waiting]).max()
        chosen = waiting[ties].min()
        kept.append(chosen)
        no_side = tree.children_left[asking[chosen]]
        children = np.arange(*asking.searchsorted([no_side, no_side + 2]))
        waiting = np.concatenate([waiting[waiting != chosen], children])
    return asking[kept]
