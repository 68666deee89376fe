"""The pictures' font, and how much room a piece of text takes in it."""

from functools import cache
from typing import Any

from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

FONT = "DejaVu Sans"  # ships with matplotlib, so text measures the same everywhere

# A name such as "price $5 to $10" must not be read as mathematics.
AS_TYPED: dict[str, Any] = {"parse_math": False, "fontfamily": FONT}


@cache
def text_width(text: str, size: float, bold: bool = False) -> float:
    """In points."""
    font = FontProperties(family=FONT, size=size, weight="bold" if bold else "normal")
    return float(text_to_path.get_text_width_height_descent(text, font, ismath=False)[0])
