"""Permutation importance: how much worse a model does when one feature is shuffled."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from treelib._inputs.arrays import Floats, Ints
from treelib._inputs.checks import check_whole, random_generator
from treelib._inputs.tables import Table, as_table, default_names, take_rows
from treelib._models.folds import check_model, without_notices
from treelib.stored._storable import Storable


@dataclass(frozen=True, eq=False, repr=False)
class Importances(Storable):
    """What `permutation_importance` found, in the order of the model's features."""

    feature_names: list[str]
    importances: Floats  # a row for each feature, a column for each shuffle

    @property
    def importances_mean(self) -> Floats:
        return self.importances.mean(axis=1)

    @property
    def importances_std(self) -> Floats:
        return self.importances.std(axis=1)

    def __repr__(self) -> str:
        means, spreads, width = self.importances_mean, self.importances_std, max(map(len, self.feature_names))
        return "\n".join(
            f"{self.feature_names[place]:<{width}}  {means[place]:z6.3f} ± {spreads[place]:.3f}"
            for place in (-means).argsort(kind="stable")
        )


def permutation_importance(
    model: Any, X: Any, y: Any, n_repeats: int = 10, random_state: Any = 0
) -> Importances:
    """How far a fitted model's score falls when each feature in turn is shuffled.

    The score is accuracy for classes and R squared for numbers. Use rows that the model has not seen:
    on its training rows, a feature that it only memorised looks important too. The result has
    `importances_mean` and `importances_std` over the shuffles, all the `importances`, and `feature_names`.

    >>> X, y = [[x, 0] for x in range(10)], list("AAAAABBBBB")
    >>> tree = treelib.DecisionTreeClassifier().fit(X, y)
    >>> (treelib.permutation_importance(tree, X, y).importances_mean > 0).tolist()
    [True, False]
    """
    check_model(model)
    check_whole("n_repeats", n_repeats, 1)
    generator, table = random_generator(random_state), as_table(X)
    unshuffled = model.score(X, y)
    names = model.schema_.names if hasattr(model, "schema_") else []
    if names and set(names) <= set(table.names or ()):
        places = list(map((table.names or []).index, names))  # X's columns may come in another order
    else:
        names, places = (
            table.names or names or default_names(len(table.columns)),
            list(range(len(table.columns))),
        )
    falls = np.empty((len(names), n_repeats))
    with without_notices():
        for feature, repeat in np.ndindex(falls.shape):
            shuffled = _reorder_column(X, table, places[feature], generator.permutation(table.n_rows))
            falls[feature, repeat] = unshuffled - model.score(shuffled, y)
    return Importances(names, falls)


def _reorder_column(X: Any, table: Table, place: int, order: Ints) -> Any:
    if hasattr(X, "iloc"):
        frame = X.copy()
        frame.isetitem(place, X.iloc[order, place].array)  # without its index, which would undo the shuffle
        return frame
    columns = list(table.columns)
    columns[place] = take_rows(columns[place], order)
    return np.column_stack(columns) if table.names is None else dict(zip(table.names, columns, strict=True))
