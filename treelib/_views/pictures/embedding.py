"""Figures as HTML images with alt text, for a notebook or a page."""

import base64
import html
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from treelib._views.pictures.svg import themed_svg

SMALLEST_SCALE = 0.68  # a picture that would have to shrink further scrolls instead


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
    images = " ".join(_image(figure, description) for figure, description in described)
    for figure, _ in described:
        plt.close(figure)  # or the notebook would show it a second time
    markup = f'<div class="treelib-pictures" style="overflow-x:auto" tabindex="0">{images}</div>'
    return Pictures(markup, "\n".join(description for _, description in described))


def _image(figure: Figure, description: str) -> str:
    source = base64.b64encode(themed_svg(figure).encode()).decode()
    least_width = round(figure.get_figwidth() * 96 * SMALLEST_SCALE)
    return (
        f'<img src="data:image/svg+xml;base64,{source}" style="min-width:{least_width}px;max-width:100%" '
        f'alt="{html.escape(description)}">'
    )
