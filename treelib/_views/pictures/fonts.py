"""The pictures' font, and fitting text into the room that there is."""

import re
import warnings
from functools import cache
from typing import Any

import matplotlib as mpl
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

FONT = "DejaVu Sans"  # ships with matplotlib, so text measures the same everywhere
SMALLEST_TEXT, TITLE_WIDTH = 9, 258  # points

# A name such as "price $5 to $10" must not be read as mathematics.
AS_TYPED: dict[str, Any] = {"parse_math": False}


def families() -> tuple[str, ...]:
    """Ours, then any font that the user has chosen in rcParams, for the letters that ours lacks."""
    chosen = mpl.rcParams["font.family"]
    is_default = chosen == ["sans-serif"] and mpl.rcParams["font.sans-serif"][0] == FONT
    return (FONT,) if is_default else (FONT, *chosen)


def text_width(text: str, size: float, bold: bool = False) -> float:
    """In points."""
    return max(_line_width(line, size, bold, families()) for line in text.split("\n"))


def wrapped(text: str, length: int, most_lines: int = 4) -> str:
    """Short lines, broken after spaces and underscores. The middle of a very long text is left out."""
    lines = [""]
    for piece in re.findall(r"[^ _]{1,30}[ _]?|[ _]", " ".join(text.split())):
        if lines[-1] and len(lines[-1] + piece.rstrip()) > length:
            lines.append("")
        lines[-1] += piece
    lines = [line.strip() for line in lines]
    return "\n".join(lines if len(lines) <= most_lines else [*lines[: most_lines - 2], "…", lines[-1]])


def wrapped_title(title: str) -> str:
    """In the longest lines that fit the narrowest picture."""
    tries = (wrapped(title, length) for length in range(48, 20, -2))
    return next((lines for lines in tries if text_width(lines, 10, True) <= TITLE_WIDTH), wrapped(title, 20))


def shortened(text: str, length: int = 36) -> str:
    """For a place with room for one line only. Names often differ at the end, so the middle goes."""
    return text if len(text) <= length else f"{text[: length // 2]}…{text[1 - length // 2 :]}"


@cache
def _line_width(line: str, size: float, bold: bool, family: tuple[str, ...]) -> float:
    font = FontProperties(family=list(family), size=size, weight="bold" if bold else "normal")
    # A missing letter matters only if matplotlib comes to draw it, and then it warns again.
    with warnings.catch_warnings(action="ignore"):
        return float(text_to_path.get_text_width_height_descent(line, font, ismath=False)[0])
