"""How an object hands itself to `pickle`: as a format number, a class name and plain fields."""

from functools import cached_property
from typing import Any, ClassVar, Self

from treelib.stored import FORMAT, restore
from treelib.stored._homes import HOMES


class Storable:
    """A new field needs a default on its class, so that older files still open."""

    _stored_as: ClassVar[dict[str, str]] = {}  # private attributes, and the name that each has in a file

    def __reduce__(self) -> tuple[Any, ...]:
        kind = type(self)
        state = {
            self._stored_as.get(name, name): value
            for name, value in vars(self).items()
            if not isinstance(getattr(kind, name, None), cached_property)
        }
        if HOMES.get(kind.__name__) == kind.__module__:
            return restore, (FORMAT, kind.__name__, state)
        # A user's subclass goes by its own name. Its fields come second, since they may refer back to it.
        return restore, (FORMAT, kind, {}), state

    @classmethod
    def _from_fields(cls, fields: dict[str, Any]) -> Self:
        made = cls.__new__(cls)
        made.__setstate__(fields)
        return made

    def __setstate__(self, fields: dict[str, Any]) -> None:
        private = {stored: name for name, stored in self._stored_as.items()}
        vars(self).update({private.get(name, name): value for name, value in fields.items()})
