"""A level's rows, counted by value. No two values share a bin, so nothing is approximated."""

from dataclasses import dataclass, field, replace

import numpy as np

from treelib._inputs.arrays import Floats, Ints, Sums, pick
from treelib._models.growing.level import Level, Numbers, ranges
from treelib._models.growing.ranks import RankedFeatures, blocks

SPARSE = 3  # with more possible bins than this for each entry, sorting is quicker than counting


@dataclass
class Histogram:
    """A *bin* is one node's rows with one value of one feature. A *group* is a node's bins of one feature.

    Bins are in order of node, then feature, then value, with gaps last. None is empty.
    """

    level: Level
    bins: Ints  # the bin of each row: a line for each feature, a column for each place in the level
    rows: Ints  # for each bin: its count of rows, and its value
    values: Floats
    features: Ints  # for each group: its feature, its first bin, and its count of bins
    starts: Ints
    sizes: Ints
    _sums: dict[int, tuple[Numbers, Numbers]] = field(default_factory=dict, init=False)

    @classmethod
    def count(cls, table: RankedFeatures, level: Level, features: Ints) -> "Histogram":
        """Count afresh. ``features`` has a line for each feature, and a column for each node."""
        of_group = features.T.ravel()
        widths = table.n_values.take(of_group)
        ends = widths.cumsum(dtype=np.int64)
        firsts = ends - widths
        keys = level.spread(firsts.reshape(-1, len(features)).T)  # a key for every bin that there could be
        keys += table.ranks_of(level, features, level.rows)
        if ends[-1] <= SPARSE * keys.size:
            bins, rows, used, starts = _number_by_counting(keys, int(ends[-1]), firsts)
        else:
            bins, rows, used, starts = _number_by_sorting(keys, level.sizes.repeat(len(features)))
        sizes = _lengths(starts, len(rows))
        values = pick(table.values, used + (table.first_value.take(of_group) - firsts).repeat(sizes))
        return cls(level, bins, rows, values, of_group, starts, sizes)

    def descend(self, level: Level, came_from: Ints, no_rows: int) -> "Histogram":
        """The next level's histogram. Each bin splits in two at most, so nothing needs sorting."""
        n_bins = len(self.rows)
        keys = self.bins.take(came_from, axis=1, mode="clip")
        keys[:, no_rows:] += n_bins
        firsts = np.concatenate([self.starts, self.starts + n_bins])
        bins, rows, used, starts = _number_by_counting(keys, 2 * n_bins, firsts)
        sizes = _lengths(starts, len(rows))
        kept = sizes.nonzero()[0]
        values, features = self.values.take(used, mode="wrap"), self.features.take(kept, mode="wrap")
        return Histogram(level, bins, rows, values, features, starts.take(kept), sizes.take(kept))

    def with_targets_of(self, level: Level) -> "Histogram":
        """The histogram of a level with the same rows."""
        return replace(self, level=level)

    def node_of(self, groups: Ints) -> Ints:
        return groups // len(self.bins)

    def bins_of(self, groups: Ints) -> Ints:
        """These groups' bins, group after group."""
        return ranges(self.starts.take(groups), self.sizes.take(groups))

    @property
    def units(self) -> Numbers:
        """Each bin's weight."""
        return self.rows if self.level.units is None else self.sums(self.level.units)

    def sums(self, tally: Numbers) -> Numbers:
        """Each bin's sum of a per-row tally, worked out once."""
        if id(tally) not in self._sums:
            self._sums[id(tally)] = tally, self._add_up(self.bins, tally)  # keeping it keeps its id its own
        return self._sums[id(tally)][1]

    def class_sums(self, label: int) -> Sums:
        """Each bin's weight of one class."""
        places = (self.level.targets == label).nonzero()[0]
        bins = self.bins.take(places, axis=1, mode="clip")
        if self.level.units is None:
            return np.bincount(bins.ravel(), minlength=len(self.rows))
        return self._add_up(bins, self.level.units.take(places))

    def _add_up(self, bins: Ints, tally: Numbers) -> Numbers:
        sums = np.zeros(len(self.rows), dtype=tally.dtype)
        for block in blocks(len(bins), max(len(tally), 1)):
            lines = block.stop - block.start
            amounts = tally if lines == 1 else tally[None].repeat(lines, axis=0).ravel()
            np.add.at(sums, bins[block].ravel(), amounts)  # bincount would round them to floats
        return sums


def _number_by_counting(keys: Numbers, n_keys: int, firsts: Numbers) -> tuple[Ints, Ints, Numbers, Ints]:
    """Number the keys in use. Gives each row's bin, each bin's rows and key, and each group's first bin."""
    keys = keys.astype(np.intp, copy=False)
    counts = np.bincount(keys.ravel(), minlength=n_keys)
    in_use = counts > 0
    used = in_use.nonzero()[0]
    used_before = np.zeros(n_keys + 1, dtype=np.intp)
    used_before[1:] = in_use
    used_before.cumsum(out=used_before)
    return pick(used_before, keys), pick(counts, used), used, pick(used_before, firsts)


def _number_by_sorting(keys: Sums, group_rows: Ints) -> tuple[Ints, Ints, Numbers, Ints]:
    """The same, for when most keys are not in use."""
    bits = keys.size.bit_length()
    if int(keys.max()).bit_length() + bits < 64:  # sorting with each key's place attached beats argsort
        ascending = (keys << bits).ravel()
        ascending |= np.arange(keys.size)
        ascending.sort()
        order = ascending & (2**bits - 1)
        ascending >>= bits
    else:
        order = keys.argsort(axis=None)
        ascending = pick(keys, order)
    is_new = np.ones(keys.size, dtype=bool)
    np.not_equal(ascending[1:], ascending[:-1], out=is_new[1:])
    firsts = is_new.nonzero()[0]
    numbers = is_new.astype(np.intp).cumsum()
    numbers -= 1
    bins = np.empty(keys.shape, dtype=np.intp)
    bins.ravel()[order] = numbers
    starts = pick(numbers, group_rows.cumsum() - group_rows)
    return bins, _lengths(firsts, keys.size), pick(ascending, firsts), starts


def _lengths(starts: Ints, end: int) -> Ints:
    lengths = np.empty_like(starts)
    np.subtract(starts[1:], starts[:-1], out=lengths[:-1])
    lengths[-1] = end - starts[-1]
    return lengths
