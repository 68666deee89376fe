"""The kinds of question. Their text is HTML, written by a chapter's author and never by a reader."""

from collections.abc import Sequence
from dataclasses import dataclass

# Wide enough for working that was rounded to three decimal places along the way.
TOLERANCE = 0.002


@dataclass(frozen=True)
class Option:
    """One answer to pick, and what to tell the reader who picks it."""

    text: str
    reply: str
    right: bool = False


@dataclass(frozen=True)
class Slip:
    """The number that a known mistake leads to, and what to tell the reader who types it."""

    value: float
    reply: str


@dataclass(frozen=True, kw_only=True)
class Posed:
    """What every question shows, in this order."""

    setup: str
    picture: str = ""  # from picture_html, or a table
    prompt: str


@dataclass(frozen=True, kw_only=True)
class Guess(Posed):
    """Asked before the idea is taught, so every option gets a reply and none is marked."""

    options: Sequence[Option]
    outcome: str = ""  # what the chapter goes on to show, if no reply says: for the answer key and the PDF


@dataclass(frozen=True, kw_only=True)
class Choice(Posed):
    """Several options, of which exactly one is right."""

    options: Sequence[Option]
    hint: str
    solution: Sequence[str]  # one step a paragraph

    def __post_init__(self) -> None:
        _check_steps(self.solution)
        right = [option.text for option in self.options if option.right]
        if len(right) != 1:
            raise ValueError(f"{self.prompt!r} needs exactly one right option, but has {right}.")

    @property
    def answer(self) -> str:
        return next(option.text for option in self.options if option.right)


@dataclass(frozen=True, kw_only=True)
class Number(Posed):
    """A number to work out."""

    answer: float
    reply: str  # to the right answer
    slips: Sequence[Slip]
    hint: str
    solution: Sequence[str]
    tolerance: float = TOLERANCE  # 0 asks for a whole number
    percent: bool = False  # whether 25% may stand for 0.25
    unit: str = ""
    nan_reply: str = ""  # for a reader whose sum gave "nan" or "error"

    def __post_init__(self) -> None:
        _check_steps(self.solution)


@dataclass(frozen=True)
class Practice:
    """Problems of one sort, shown one at a time."""

    problems: Sequence[Number]


Single = Guess | Choice | Number
Question = Single | Practice


def telling(answer: float, slips: Sequence[Slip], tolerance: float = TOLERANCE) -> list[Slip]:
    """The slips that can be told from the answer and from those before them.

    On some data a wrong method gives the right number: equal sides need no weighting, for one.
    """
    kept: list[Slip] = []
    for slip in slips:
        taken = [answer, *(earlier.value for earlier in kept)]
        if all(abs(slip.value - value) > 2 * tolerance for value in taken):
            kept.append(slip)
    return kept


def _check_steps(solution: Sequence[str]) -> None:
    if isinstance(solution, str):
        raise TypeError(f"A solution is a list of steps. Put it in square brackets: solution=[{solution!r}].")
