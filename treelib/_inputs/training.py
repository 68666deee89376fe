"""Everything that `fit` is given, checked and turned into arrays."""

from dataclasses import dataclass
from typing import Any

from numpy.typing import NDArray

from treelib._inputs.arrays import Floats
from treelib._inputs.features import read_features
from treelib._inputs.reading import reading_of
from treelib._inputs.schema import Schema
from treelib._inputs.targets import (
    notice_many_classes,
    read_labels,
    read_numbers,
    read_weights,
    weigh_classes,
)


@dataclass(frozen=True)
class Training:
    schema: Schema
    has_names: bool  # whether the table named its columns
    matrix: Floats
    targets: NDArray[Any]  # numbers, or places in `classes`
    classes: NDArray[Any] | None
    weights: Floats | None  # with any class weights in them; None when every row counts once


def read_training(
    X: Any, y: Any, sample_weight: Any = None, *, classifies: bool, class_weight: Any = None
) -> Training:
    matrix, columns = read_features(X)
    weights = read_weights(sample_weight, len(matrix))
    name = getattr(y, "name", None)
    schema = Schema(columns, None if name is None else str(name), reading_of(X))
    has_names = all(isinstance(label, str) for label in getattr(X, "columns", [None]))
    if not classifies:
        return Training(schema, has_names, matrix, read_numbers(y, len(matrix)), None, weights)
    classes, codes = read_labels(y, len(matrix))
    weights = weigh_classes(class_weight, classes, codes, weights)
    notice_many_classes(classes, len(matrix))
    return Training(schema, has_names, matrix, codes, classes, weights)
