"""Illustrations that the chapters need and a user's own trees do not.

>>> from treelib.course import figures
>>> ax = figures.one_cut(*treelib.datasets.pumps(), "vibration_mm_s", 4)
"""

from typing import Any as _Any

from treelib.course._engine import registry as _registry

__all__ = list(_registry.figure_files())


def __getattr__(name: str) -> _Any:
    return _registry.function_in(_registry.figure_files(), name, __name__)


def __dir__() -> list[str]:
    return __all__
