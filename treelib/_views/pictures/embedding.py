"""Figures as HTML images with alt text, for a notebook or a page."""

import base64
import html
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from treelib._views.pictures.fonts import SMALLEST_TEXT
from treelib._views.pictures.svg import themed_svg

SMALLEST_PIXELS = 11  # a picture whose text would have to shrink further scrolls instead
ROOMY_WIDTH, MOST_ZOOM = (
    4.7,
    1.2,
)  # pictures are drawn to fit a phone; one alone may grow towards these inches
PHONE = "screen and (max-width: 480px)"


@dataclass(frozen=True, repr=False)
class Pictures:
    """Finished pictures, ready for a notebook or a page."""

    html: str
    description: str

    def __repr__(self) -> str:
        return self.description

    def _repr_mimebundle_(self, **_: Any) -> dict[str, str]:
        return {"text/html": self.html, "text/plain": self.description}


def embed(described: Sequence[tuple[Figure, str]]) -> Pictures:
    """Each figure comes with its description."""
    images = " ".join(_image(figure, description, len(described) == 1) for figure, description in described)
    for figure, _ in described:
        plt.close(figure)  # or the notebook would show it a second time
    markup = f'<div class="treelib-pictures" style="overflow-x:auto" tabindex="0">{images}</div>'
    return Pictures(markup, "\n".join(description for _, description in described))


def _image(figure: Figure, description: str, is_alone: bool) -> str:
    width = figure.get_figwidth()
    zoom = min(max(ROOMY_WIDTH / width, 1), MOST_ZOOM) if is_alone else 1
    image = (
        f'<img src="{_address(figure, zoom)}" style="min-width:{_least_width(figure)}px;max-width:100%" '
        f'alt="{html.escape(description)}">'
    )
    if not (draw_narrow := getattr(figure, "draw_narrow", None)):
        return image
    narrow = draw_narrow()
    plt.close(narrow)
    source = f'<source media="{PHONE}" srcset="{_address(narrow)}">'
    return f'<picture style="--narrow:{_least_width(narrow)}px">{source}{image}</picture>'


def _least_width(figure: Figure) -> int:
    return math.ceil(figure.get_figwidth() * 72 * SMALLEST_PIXELS / SMALLEST_TEXT)


def _address(figure: Figure, zoom: float = 1) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(themed_svg(figure, zoom).encode()).decode()}"
