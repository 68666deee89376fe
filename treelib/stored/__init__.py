"""Saving models. Use `pickle`: a model saved by one release opens in every later one.

>>> import pickle
>>> tree = treelib.DecisionTreeClassifier().fit([[1], [9]], ["A", "B"])
>>> pickle.loads(pickle.dumps(tree)).predict([[2]]).tolist()
['A']
"""

from importlib import import_module
from typing import Any

from treelib.stored._homes import HOMES

__all__ = ["restore"]

FORMAT = 2


def restore(format: int, kind: str | type, fields: dict[str, Any]) -> Any:
    """Rebuild a saved object from its format's number, its class's name and its fields.

    `pickle` calls this; you need not. It is the only part of treelib that a saved model names.
    """
    if format > FORMAT or (isinstance(kind, str) and kind not in HOMES):
        name = kind if isinstance(kind, str) else kind.__name__
        raise ValueError(
            f"This file was saved by a newer treelib: it holds a {name} in format {format}, which this "
            "release cannot read. Upgrade treelib, then open the file again."
        )
    made: Any = getattr(import_module(HOMES[kind]), kind) if isinstance(kind, str) else kind
    return made._from_fields(fields)
