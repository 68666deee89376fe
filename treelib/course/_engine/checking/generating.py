"""Make up cases, the same ones every time, and shrink one that fails.

A case is made from a list of choices. Shrinking drops and lowers choices and makes the case again, so a
shrunk case keeps every promise that its generator makes, such as two lists being of one length.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from treelib.course._engine.checking.running import Case

Item = TypeVar("Item")
MADE_UP_CASES = 40
MOST_DRAWS = 2000
MOST_SHRINKS = 300


class Draw:
    """What a generator makes its case from. The lowest number and the first option count as simplest."""

    def __init__(self, source: random.Random | Sequence[int]) -> None:
        self._source = source if isinstance(source, random.Random) else iter(source)
        self.choices: list[int] = []

    def whole(self, low: int, high: int) -> int:
        """A whole number, with both ends included."""
        return low + self._choose(high - low + 1)

    def pick(self, options: Sequence[Item]) -> Item:
        return options[self._choose(len(options))]

    def some(self, make: Callable[[], Item], fewest: int, most: int) -> list[Item]:
        """A list of what `make` returns. Each extra item has a choice of its own, so any can be dropped."""
        items = [make() for _ in range(fewest)]
        while len(items) < most and self._choose(most - len(items) + 1):
            items.append(make())
        return items

    def _choose(self, options: int) -> int:
        if isinstance(self._source, random.Random):
            choice = int(self._source.random() * options)  # only `random` is the same in every Python
        else:
            choice = min(next(self._source, 0), options - 1)
        self.choices.append(choice)
        return choice


Generator = Callable[[Draw], Case | None]


def made_up(generate: Generator) -> list[tuple[Case, list[int]]]:
    """Distinct cases, each with the choices that make it. A generator returns None to turn a draw down."""
    source = random.Random(0)
    found: dict[str, tuple[Case, list[int]]] = {}
    for _ in range(MOST_DRAWS):
        draw = Draw(source)
        if (case := generate(draw)) is not None:
            found[repr(case)] = case, draw.choices
        if len(found) == MADE_UP_CASES:
            break
    return list(found.values())


def shrunk(generate: Generator, choices: list[int], fails: Callable[[Case], bool]) -> Case:
    """The simplest case found that still fails, starting from the choices of one that does."""
    tried = {repr(smallest := generate(Draw(choices)))}
    while True:
        for fewer in islice(_simpler(choices), MOST_DRAWS):
            draw = Draw(fewer)
            case = generate(draw)
            is_simpler = (len(draw.choices), draw.choices) < (len(choices), choices)
            if case is None or not is_simpler or repr(case) in tried or len(tried) > MOST_SHRINKS:
                continue
            tried.add(repr(case))
            if fails(case):
                smallest, choices = case, draw.choices
                break
        else:
            assert smallest is not None
            return smallest


def _simpler(choices: list[int]) -> Iterator[list[int]]:
    for length in (8, 6, 5, 4, 3, 2, 1):
        for start in range(len(choices) - length, -1, -1):
            yield choices[:start] + choices[start + length :]
    for place, choice in enumerate(choices):
        for lower in sorted({0, choice // 2, choice - 1}) if choice else ():
            yield [*choices[:place], lower, *choices[place + 1 :]]
