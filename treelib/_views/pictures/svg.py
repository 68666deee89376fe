"""A figure as a small SVG file that follows the reader's light or dark theme."""

import io
import re
import warnings

import matplotlib as mpl
from matplotlib.figure import Figure

from treelib._views.palette import THEME
from treelib._views.pictures.fonts import FONT


def themed_svg(figure: Figure, zoom: float = 1) -> str:
    """Neutral colours become CSS variables, which the surrounding page's colour scheme switches."""
    file = io.StringIO()
    with mpl.rc_context({"svg.hashsalt": "treelib", "svg.fonttype": "none"}), warnings.catch_warnings():
        # The browser draws the text, so it does not matter which letters matplotlib's font lacks.
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(file, format="svg", dpi=150)
    svg = re.sub(r"(?s)^.*?(?=<svg)|<metadata>.*?</metadata>", "", file.getvalue())
    svg = re.sub(r"[\x00-\x1f]", " ", svg)  # a control character in a name would make the file invalid
    svg = re.sub(r'[\d.]+(?=pt")', lambda length: f"{zoom * float(length[0]):g}", svg, count=2)

    styles: dict[str, int] = {}
    svg = re.sub(r"\s*(<[^>]*>)", lambda tag: _shortened(tag[1], styles), svg)
    rules = "".join(f".s{number}{{{_themed(style)}}}" for style, number in styles.items())
    light, dark = (";".join(f"--{role}:{pair[side]}" for role, pair in THEME.items()) for side in (0, 1))
    themes = f"svg{{{light}}}@media (prefers-color-scheme:dark){{svg{{{dark}}}}}"
    return svg.replace("</svg>", f"<style>{themes}{rules}</style></svg>")


def _shortened(tag: str, styles: dict[str, int]) -> str:
    """Repeated styles, unused names and millionths of a point are most of what matplotlib writes."""
    tag = re.sub(
        r'style="([^"]*)"', lambda style: f'class="s{styles.setdefault(style[1], len(styles))}"', tag
    )
    tag = re.sub(
        r'^<g id="[^"]*"| transform="rotate\(-?0 [^"]*"', lambda found: "<g" * (found.start() == 0), tag
    )
    return re.sub(r"(\.\d\d)\d+", r"\1", " ".join(tag.split()))


def _themed(style: str) -> str:
    for role, (light, _) in THEME.items():
        style = style.replace(light, f"var(--{role})")
    # Room was measured in a wide font, so the reader's own always fits.
    return style.replace(f"'{FONT}'", f"system-ui, '{FONT}', sans-serif")
