"""Every function that is one edit away from the learner's, likeliest first."""

import ast
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

from treelib.course._engine.checking import edits
from treelib.course._engine.checking.edits import Edit, Stock, changed, written

Path = tuple[str | int, ...]  # the fields and places that lead from a definition down to one of its parts
Change = tuple[Path, Any]
LONGEST_MOVED = 3  # statements


@dataclass(frozen=True)
class Variant:
    kind: str
    lines: tuple[int, ...]
    changes: tuple[Change, ...]  # made in order

    def applied_to(self, tree: ast.FunctionDef) -> ast.FunctionDef:
        for path, new in self.changes:
            tree = _with(tree, path, new)
        return tree


def variants(tree: ast.FunctionDef, stock: Stock, matters: Callable[[int], bool]) -> Iterator[Variant]:
    """`matters` says whether a line ran on the failing case. If it did not, no edit of it can help."""
    parts = list(_parts(tree.body, ("body",)))
    expressions = [(path, node) for path, node in parts if isinstance(node, ast.expr) and path[-1] != "func"]
    blocks = [(path, node) for path, node in parts if isinstance(node, list)]
    values = [(path, node) for path, node in expressions if edits.is_value(node) and matters(node.lineno)]
    found = list(_around(expressions, edits.replacements, stock))
    for path, block in blocks:
        found += _rewritten(path, block, stock)
    found = [variant for variant in found if any(map(matters, variant.lines))] + [
        variant for variant in _repeated(found, dict(parts)) if any(map(matters, variant.lines))
    ]
    for path, block in blocks:
        found += _moved(path, block, blocks)
    yield from sorted(found, key=lambda variant: edits.KINDS.index(variant.kind))
    arguments = [(path, node) for path, node in expressions if path[-2] == "args" and edits.is_value(node)]
    yield from _repeated(list(_around(arguments, edits.off_by_one, stock)), dict(parts))
    yield from _around(values, edits.additions, stock)
    for path, block in blocks:
        yield from _lengthened(path, block, _at(tree, path[:-1]), stock)
    yield from _borrowed(parts)
    yield from _around(values, edits.terms, stock)


def _borrowed(parts: list[tuple[Path, Any]]) -> Iterator[Variant]:
    """One line returns what another line works out."""
    givers = [node for _, node in parts if isinstance(node, ast.Return | ast.Assign) and node.value]
    for path, node in parts:
        for giver in givers if isinstance(node, ast.Return) else ():
            yield Variant(edits.TERM, (node.lineno,), ((path, changed(node, value=giver.value)),))


def _around(
    values: Collection[tuple[Path, ast.expr]], make: Callable[[ast.expr, Stock], Iterator[Edit]], stock: Stock
) -> Iterator[Variant]:
    for path, node in values:
        yield from (Variant(kind, (node.lineno,), ((path, new),)) for kind, new in make(node, stock))


def _repeated(singles: list[Variant], nodes: dict[Path, Any]) -> Iterator[Variant]:
    """One slip is often made in several places, so make the same edit in all of them at once."""
    groups = defaultdict(list)
    for variant in singles:
        ((path, new),) = variant.changes
        if (edit := _described(nodes[path], new, variant.kind)) is not None:
            groups[edit].append(variant)
    for group in groups.values():
        paths = [variant.changes[0][0] for variant in group]
        if len(group) > 1 and not any(a != b and a == b[: len(a)] for a in paths for b in paths):
            lines = tuple(sorted({variant.lines[0] for variant in group}))
            yield Variant(group[0].kind, lines, tuple(variant.changes[0] for variant in group))


def _described(old: Any, new: Any, kind: str) -> tuple[Any, ...] | None:
    """What two edits share if they are the same edit."""
    if kind in (edits.NAME, edits.OUTSIDE, edits.NUMBER, edits.MISSING):
        return ast.dump(old), ast.dump(new)
    if (kind, type(new)) in [(edits.UNUSED, ast.Return), (edits.SHARED, ast.Assign)]:
        return (kind,)
    if kind == edits.CALLED:
        return ast.dump(old.func), ast.dump(new.func)
    if kind == edits.COMPARISON and isinstance(old, ast.Compare):
        return type(old.ops[0]), type(new.ops[0])
    if kind == edits.OPERATOR and hasattr(old, "op") and hasattr(new, "op"):
        return type(old.op), type(new.op)
    if kind == edits.EXTRA and isinstance(old, ast.Call) and old.args[:1] == [new]:
        return (ast.dump(old.func),)
    if kind == edits.EXTRA and isinstance(old, ast.BinOp):
        return type(old.op), new is old.left, type(old.right)
    return None


def _rewritten(path: Path, block: list[ast.stmt], stock: Stock) -> Iterator[Variant]:
    for place, statement in enumerate(block):
        if _is_remark(statement):
            continue
        before = block[place - 1] if place else None
        if isinstance(statement, ast.If) and isinstance(before, ast.If) and not before.orelse:
            joined = [*block[: place - 1], changed(before, orelse=[statement]), *block[place + 1 :]]
            yield Variant(edits.KEYWORD, (statement.lineno,), ((path, joined),))
        for kind, new in _other_statements(statement, stock):
            whole = [*block[:place], *new, *block[place + 1 :]] or [written("pass", statement)]
            change = ((*path, place), new[0]) if len(new) == 1 else (path, whole)
            yield Variant(kind, (statement.lineno,), (change,))


def _other_statements(node: ast.stmt, stock: Stock) -> Iterator[tuple[str, list[ast.stmt]]]:
    match node:
        case ast.Expr(value=value):
            is_print = isinstance(value, ast.Call) and getattr(value.func, "id", "") == "print"
            for result in value.args[-1:] if isinstance(value, ast.Call) and is_print else [value]:
                for form in ["return __", *(f"{name} = __" for name in stock.variables if not is_print)]:
                    yield edits.UNUSED, [written(form, node, __=result)]
            if isinstance(value, ast.Compare) and isinstance(value.left, ast.Name):
                yield edits.OPERATOR, [written(f"{value.left.id} = __", node, __=value.comparators[0])]
        case ast.Assign(targets=[target], value=value):
            if isinstance(target, ast.Name | ast.Subscript):
                for sign in ("+", "-", "*"):
                    yield edits.OPERATOR, [written(f"t {sign}= x", node, t=target, x=value)]
            if isinstance(value, ast.Call) and isinstance(value.func, ast.Attribute):
                yield edits.UNUSED, [ast.copy_location(ast.Expr(value), node)]
        case ast.Assign(targets=targets):
            names, copies = (
                ast.Tuple(targets, ast.Store()),
                ast.Tuple([node.value] * len(targets), ast.Load()),
            )
            names, copies = (ast.copy_location(each, node) for each in (names, copies))
            yield edits.SHARED, [changed(node, targets=[names], value=copies)]
        case ast.AugAssign(target=target, value=value):
            yield edits.OPERATOR, [written("t = x", node, t=target, x=value)]
            yield from ((edits.OPERATOR, [changed(node, op=sign())]) for sign in edits.ARITHMETIC)
        case ast.If(test=test, body=body, orelse=orelse):
            yield edits.COMPARISON, [changed(node, test=written("not x", test, x=test))]
            yield edits.EXTRA, body
            if orelse:
                yield edits.KEYWORD, [changed(node, orelse=[]), *orelse]
            else:
                yield edits.KEYWORD, [ast.copy_location(ast.While(test, body, []), node)]
        case ast.Break() | ast.Continue() | ast.Pass() | ast.Return():
            yield from ((edits.KEYWORD, [written(word, node)]) for word in ("break", "continue"))
    yield edits.EXTRA, []


def _moved(path: Path, block: list[ast.stmt], blocks: list[tuple[Path, list[ast.stmt]]]) -> Iterator[Variant]:
    """Take a few statements out, and put them down in this block, or in one inside or round it."""
    for start in range(len(block)):
        for end in range(start + 1, len(block) + 1):
            run = block[start:end]
            if any(map(_is_remark, run)):
                break
            is_short = end - start == 1 or (
                end - start <= LONGEST_MOVED and not any(hasattr(each, "body") for each in run)
            )
            # Stand-ins keep every other path good.
            lifted = path, [*block[:start], *(written("pass", each) for each in run), *block[end:]]
            for to, target in blocks:
                if path[: len(to)] == to:
                    target = _with(target, path[len(to) :], lifted[1])
                elif to[: len(path)] != path or start <= int(to[len(path)]) < end:
                    continue
                for place in range(len(target) + 1):
                    if to == path and start <= place <= end:
                        continue
                    kind = (
                        edits.INDENT
                        if _keeps_its_turn(run, target, place, to != path, blocks)
                        else edits.PLACE
                    )
                    if is_short or kind == edits.INDENT:
                        put = to, [*target[:place], *run, *target[place:]]
                        yield Variant(kind, tuple(sorted({each.lineno for each in run})), (lifted, put))


def _keeps_its_turn(
    run: list[ast.stmt], target: list[ast.stmt], place: int, is_elsewhere: bool, blocks: list[Any]
) -> bool:
    """Whether the move passes no other line, so that only the indentation changes."""
    if not is_elsewhere or place == 0:
        return False
    before, first, last = target[place - 1], run[0].lineno, run[-1].end_lineno or 0
    low, high = sorted([(before.end_lineno or 0) + 0.5, first if (before.end_lineno or 0) < first else last])
    return not any(low < each.lineno < high for _, block in blocks for each in block)


def _lengthened(path: Path, block: list[ast.stmt], owner: Any, stock: Stock) -> Iterator[Variant]:
    """A forgotten line at the end of a block: an update, a `break` or the `return`."""
    if isinstance(owner, ast.FunctionDef):
        forms = [f"return {name}" for name in stock.variables]
    else:
        read = {node.id for node in ast.walk(owner) if isinstance(node, ast.Name)}
        names = [name for name in stock.variables if name in read]
        forms = [
            "break",
            *(f"{name} {update}" for name in names for update in ("+= 1", "-= 1", "= 0", "= []")),
        ]
        forms += [f"{name} = {other}" for name in names for other in names if name != other]
    for form in forms:
        yield Variant(edits.MISSING_LINE, (owner.lineno,), ((path, [*block, written(form, block[-1])]),))


def _parts(part: Any, path: Path) -> Iterator[tuple[Path, Any]]:
    """Each node, and each block of statements, in reading order. Text that is only printed is passed over."""
    if isinstance(part, list):
        if part and isinstance(part[0], ast.stmt):
            yield path, part
        for place, item in enumerate(part):
            yield from _parts(item, (*path, place))
    elif isinstance(part, ast.AST) and not isinstance(part, ast.JoinedStr) and not _is_remark(part):
        yield path, part
        for field, child in ast.iter_fields(part):
            yield from _parts(child, (*path, field))


def _is_remark(node: ast.AST) -> bool:
    """A docstring, or a `...` left from the stub."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _at(part: Any, path: Path) -> Any:
    for step in path:
        part = part[step] if isinstance(step, int) else getattr(part, step)
    return part


def _with(part: Any, path: Path, new: Any) -> Any:
    """A copy with one part replaced, sharing everything that is not on the way to it."""
    if not path:
        return new
    step = path[0]
    if isinstance(step, int):
        return [*part[:step], _with(part[step], path[1:], new), *part[step + 1 :]]
    return changed(part, **{step: _with(getattr(part, step), path[1:], new)})
