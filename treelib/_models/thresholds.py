"""Where a threshold goes: halfway between two neighbouring values, as a person would write it."""

from decimal import Decimal

import numpy as np

from treelib._inputs.arrays import Floats

SURE_DIGITS = 15  # a float64 always holds this many decimal digits
EXACT_TENS = np.array([float(10**power) for power in range(23)])  # 10**23 no longer fits exactly


def midpoints(low: Floats, high: Floats) -> Floats:
    """For each pair, a threshold that ``low`` is not above and ``high`` is."""
    middle = low / 2 + high / 2  # halving first cannot overflow
    size = np.maximum(np.abs(low), np.abs(high))
    tidy = _rounded(middle, size)
    only_rounding_error = np.abs(tidy - middle) <= 2 * np.spacing(size / 2)
    middle = np.where(only_rounding_error & (low < tidy) & (tidy < high), tidy, middle)
    # Two neighbouring floats have nothing between them, and then the lower one does the job.
    return np.where((low <= middle) & (middle < high), middle, low) + 0.0  # adding 0 turns -0 into 0


def midpoint(low: float, high: float) -> float:
    """The threshold between two values: 0.4 for 0.1 and 0.7, not 0.39999999999999997."""
    return float(midpoints(np.array([low], dtype=float), np.array([high], dtype=float))[0])


def _rounded(values: Floats, size: Floats) -> Floats:
    """Drop the digits that arithmetic on numbers of this size cannot be sure of."""
    decimals = SURE_DIGITS - 1 - np.floor(np.log10(size)).astype(np.intp)
    scale = EXACT_TENS.take(decimals, mode="clip")
    rounded = np.rint(values * scale) / scale
    for extreme in np.flatnonzero((decimals < 0) | (decimals >= len(EXACT_TENS))):
        rounded[extreme] = float(round(Decimal(values[extreme]), int(decimals[extreme])))
    return rounded
