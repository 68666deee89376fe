"""An explorer's widget, with its still."""

import html
from typing import Any

from matplotlib.axes import Axes

from treelib._views.pictures.display import picture_html
from treelib.course._engine.interactive import Interactive


def explorer(script: str, data: Any, state: dict[str, Any], summary: str, *pictures: Axes) -> Interactive:
    """An explorer that explorer_SCRIPT.js draws from `data`, starting at `state`.

    Where scripts do not run, it shows the pictures with the summary as their caption.
    """
    still = f'{picture_html(*pictures)}<p class="tl-note">{html.escape(summary)}</p>'
    return Interactive("explorer", script, data, still, f"Explorer: {summary}", state)
