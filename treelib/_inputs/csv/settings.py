"""What the user has said about a file, which always beats what the reader would guess."""

from dataclasses import dataclass
from numbers import Real
from typing import Any

from treelib._inputs.checks import check_choice, check_whole, listed
from treelib._inputs.csv.refusal import as_list


@dataclass
class Settings:
    """The arguments of `read_csv`, checked, and with a list wherever one value or several may be given."""

    target: str | None = None
    drop: Any = ()
    text: Any = ()
    gaps: Any = ()
    drop_unlabelled: bool = False
    decimal: str | None = None
    dayfirst: bool | None = None
    sep: str | None = None
    header_line: int | None = None
    names: Any = None
    skip_lines: Any = ()
    like: Any = None
    encoding: str = "utf-8"

    def __post_init__(self) -> None:
        check_choice("decimal", self.decimal, (".", ",", None))
        check_choice("dayfirst", self.dayfirst, (True, False, None))
        check_whole("header_line", self.header_line, 1, or_none=True)
        sep = self.sep
        if sep is not None and not (isinstance(sep, str) and len(sep) == 1 and sep not in '"\r\n\0'):
            raise ValueError(f"sep must be one character, such as ',', ';' or '\\t', not {sep!r}.")
        self.drop, self.text = ([str(name) for name in as_list(names)] for names in (self.drop, self.text))
        self.gaps = list(map(_plain_mark, as_list(self.gaps)))
        self.skip_lines = as_list(self.skip_lines)
        for line in self.skip_lines:
            check_whole("Each of skip_lines", line, 1)
        self.names = [" ".join(str(name).split()) for name in as_list(self.names)]
        if not all(self.names) or len({name.casefold() for name in self.names}) < len(self.names):
            raise ValueError(f"names must give each column a name of its own, not {listed(self.names, 20)}.")


def _plain_mark(mark: Any) -> Any:
    if isinstance(mark, Real) and not isinstance(mark, bool) and abs(float(mark)) < 2**53:
        return float(mark) if float(mark) % 1 else int(float(mark))
    return " ".join(str(mark).split())
