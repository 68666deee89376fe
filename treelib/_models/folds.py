"""Deal rows into folds, and fit a copy of any model, treelib's or scikit-learn's, without each."""

import copy
import warnings
from collections.abc import Iterator
from typing import Any

import numpy as np

from treelib._inputs.arrays import Ints
from treelib._inputs.checks import DataNotice, check_whole, random_generator
from treelib._inputs.tables import as_table, take_rows
from treelib._inputs.targets import read_labels, read_numbers
from treelib._models.base import Classifier, Estimator


def fit_folds(model: Any, X: Any, y: Any, folds: int, random_state: Any) -> Iterator[tuple[Any, Ints]]:
    """For each fold, a copy of the model fitted to the other rows, and the fold's own rows."""
    classifies, n_rows = predicts_classes(model), as_table(X).n_rows
    check_whole("folds", folds, 2)
    if folds > n_rows:
        raise ValueError(f"folds={folds} is more than the {n_rows} rows of X. Use fewer folds.")
    if isinstance(model, Estimator):
        # Reading all the rows once gives each notice once, and errors that name the user's own rows.
        model._read_training(X, y)
    order = shuffled_by_class(y, n_rows, classifies, random_generator(random_state))
    for fold in range(folds):
        held_out = np.sort(order[fold::folds])  # dealt like cards
        rest = np.delete(np.arange(n_rows), held_out)
        with without_notices():
            fitted = fresh_copy(model).fit(take_rows(X, rest), take_rows(y, rest))
        yield fitted, held_out


def fresh_copy(model: Any) -> Any:
    """An unfitted model with the same settings."""
    if hasattr(model, "__sklearn_clone__"):
        return model.__sklearn_clone__()
    return type(model)(**copy.deepcopy(model.get_params(deep=False)))


def predicts_classes(model: Any) -> bool:
    check_model(model)
    if isinstance(model, Estimator):
        return isinstance(model, Classifier)
    if hasattr(model, "__sklearn_tags__"):
        return model.__sklearn_tags__().estimator_type == "classifier"
    return getattr(model, "_estimator_type", "classifier") == "classifier"


def check_model(model: Any) -> None:
    if isinstance(model, type):
        raise TypeError(f"{model.__name__} is a kind of model. Add brackets to make one: {model.__name__}().")
    if not hasattr(model, "predict"):
        raise TypeError(f"The first argument must be a model, not {type(model).__name__}. X and y follow it.")


def without_notices() -> Any:
    return warnings.catch_warnings(action="ignore", category=DataNotice)


def shuffled_by_class(y: Any, n_rows: int, has_classes: bool, generator: Any) -> Ints:
    order = generator.permutation(n_rows)
    if not has_classes:
        read_numbers(y, n_rows)
        return order
    _, codes = read_labels(y, n_rows)
    return order[codes[order].argsort(kind="stable")]
