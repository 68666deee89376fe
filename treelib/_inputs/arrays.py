"""Short names for the kinds of array that treelib passes around, and a quick way to index one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]  # places and counts of rows: 64 bits on most computers, but 32 in a browser
Sums = NDArray[np.int64]  # whole numbers that need 64 bits everywhere
Bools = NDArray[np.bool_]


def pick(array: NDArray[Any], places: NDArray[Any]) -> NDArray[Any]:
    """``array.flat[places]``, for places known to exist. Clipping them is quicker than checking them."""
    return array.take(places, mode="clip")
