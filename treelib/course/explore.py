"""Pictures to play with. Put one at the end of a cell; give it your own two features, or use the course's.

In a notebook each is a widget, and its `state` tells you where you have got to:

>>> from treelib.course import explore
>>> growing = explore.growth()
>>> growing.state["step"]
0
"""

from typing import Any as _Any

from treelib.course._engine import registry as _registry

__all__ = list(_registry.explorer_files())


def __getattr__(name: str) -> _Any:
    return _registry.function_in(_registry.explorer_files(), name, __name__)


def __dir__() -> list[str]:
    return __all__
