"""Any table as the plain lists that the textbook grower reads."""

from typing import Any

import numpy as np

from treelib._inputs.features import read_features
from treelib._inputs.targets import read_labels, read_numbers


def as_lists(X: Any, y: Any, *, numbers: bool = False) -> tuple[list[list[float]], list[Any]]:
    """A list of rows, each a list of numbers, and a list of labels: classes, or else `numbers`."""
    matrix, columns = read_features(X)
    if np.isnan(matrix).any() or any(column.kind == "category" for column in columns):
        raise ValueError(
            "The textbook grower takes only numbers, with none missing. "
            "Use treelib.DecisionTreeClassifier for a table with words or missing values."
        )
    if numbers:
        return matrix.tolist(), read_numbers(y, len(matrix)).tolist()
    classes, codes = read_labels(y, len(matrix))
    return matrix.tolist(), classes[codes].tolist()
