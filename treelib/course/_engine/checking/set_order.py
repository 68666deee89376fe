"""Take chance out of sets. Python orders a set of strings differently each time that it starts.

While a learner's function runs, its sets go in an order that we choose. Running it with two opposite orders
shows whether its answer depends on the order, and gives the same verdict in every session.
"""

import ast
import dis
import inspect
import linecache
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from types import CodeType
from typing import Any


@dataclass
class SetOrder:
    descending: bool = False
    was_used: bool = False  # whether anything went through a set whose order is chance


_in_force = [SetOrder()]


class SteadySet(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        members = list(super().__iter__())
        if len(members) < 2 or not any(map(_hash_is_chance, members)):
            return iter(members)  # numbers come in the same order every time
        _in_force[-1].was_used = True
        return iter(sorted(members, key=repr, reverse=_in_force[-1].descending))

    def pop(self) -> Any:
        for first in self:
            self.remove(first)
            return first
        return super().pop()

    def __repr__(self) -> str:
        return f"{{{', '.join(sorted(map(repr, super().__iter__())))}}}" if self else "set()"


def _staying_steady(name: str) -> Any:
    def method(self: SteadySet, *others: Any) -> Any:
        result = getattr(set, name)(self, *others)
        return result if result is NotImplemented else SteadySet(result)

    return method


for _name in (
    *("copy", "union", "intersection", "difference", "symmetric_difference"),
    *(f"__{side}{sign}__" for sign in ("or", "and", "sub", "xor") for side in ("", "r")),
):
    setattr(SteadySet, _name, _staying_steady(_name))
SteadySet.__name__ = "set"  # as an error message should call it


class SteadyFrozenSet(frozenset[Any]):
    def __iter__(self) -> Iterator[Any]:
        return iter(SteadySet(super().__iter__()))


SteadyFrozenSet.__name__ = "frozenset"


@contextmanager
def in_order(order: SetOrder) -> Iterator[None]:
    _in_force.append(order)
    try:
        yield
    finally:
        _in_force.pop()


@contextmanager
def steady_sets(home: dict[str, Any], order: SetOrder) -> Iterator[None]:
    """For a while, every set that the functions of this namespace make goes in the given order."""
    if "__steady_set__" in home:  # they are steady already
        with in_order(order):
            yield
        return
    ours = {"set": SteadySet, "frozenset": SteadyFrozenSet, "__steady_set__": SteadySet}
    lent = {name: kind for name, kind in ours.items() if name not in home}
    functions = [each for each in home.values() if inspect.isfunction(each) and each.__globals__ is home]
    originals = [function.__code__ for function in functions]
    home.update(lent)
    for function, code in zip(functions, originals, strict=True):
        function.__code__ = _with_steady_braces(code, code.co_filename)
    try:
        with in_order(order):
            yield
    finally:
        for function, code in zip(functions, originals, strict=True):
            function.__code__ = code
        for name in lent:
            home.pop(name, None)


def _hash_is_chance(member: Any) -> bool:
    if isinstance(member, tuple):
        return any(map(_hash_is_chance, member))
    return member is None or isinstance(member, str | bytes)


@lru_cache(maxsize=4096)
def _with_steady_braces(code: CodeType, filename: str) -> CodeType:
    """The same code with a call round each set that is written with braces, which looks up no name."""
    if not any(map(_has_braces, nested_code(code))):
        return code
    try:
        cell = _WrapBraces().visit(ast.parse("".join(linecache.getlines(filename))))
        compiled = compile(ast.fix_missing_locations(cell), filename, "exec")
    except SyntaxError:
        return code
    place = (code.co_qualname, code.co_firstlineno, code.co_freevars)
    twins = (
        new
        for new in nested_code(compiled)
        if (new.co_qualname, new.co_firstlineno, new.co_freevars) == place
    )
    return next(twins, code)


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """The code itself, and that of each function and comprehension inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def _has_braces(code: CodeType) -> bool:
    steps = dis.get_instructions(code)
    return any(step.opname == "BUILD_SET" or isinstance(step.argval, frozenset) for step in steps)


class _WrapBraces(ast.NodeTransformer):
    def visit_Set(self, node: ast.Set | ast.SetComp) -> ast.Call:
        self.generic_visit(node)
        return ast.copy_location(ast.Call(ast.Name("__steady_set__", ast.Load()), [node], []), node)

    visit_SetComp = visit_Set
