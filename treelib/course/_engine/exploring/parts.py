"""What every explorer is put together from: trees as JSON, and the widget with its still."""

import html
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes

from treelib._views.pictures.display import picture_html
from treelib._views.words.wording import question_text
from treelib.course._engine.interactive import Interactive


def explorer(script: str, data: Any, state: dict[str, Any], summary: str, *pictures: Axes) -> Interactive:
    """An explorer that explorer_SCRIPT.js draws from `data`, starting at `state`.

    Where scripts do not run, it shows the pictures with the summary as their caption.
    """
    still = f'{picture_html(*pictures)}<p class="tl-note">{html.escape(summary)}</p>'
    return Interactive("explorer", script, data, still, f"Explorer: {summary}", state)


def tree_data(
    model: Any, classes: Sequence[Any] | None = None, *, diagram: bool = False, most_cuts: int | None = None
) -> dict[str, Any]:
    """A fitted tree for readTree in web/shared/tree.js, cut by cut and level by level.

    Predictions are places in `classes`, or means if there are none. `diagram` adds what a diagram shows.
    """
    tree = model.tree_
    nodes = [0]
    cuts: list[list[Any]] = []
    for place, node in enumerate(nodes):  # the list grows as it is walked
        if tree.children_left[node] >= 0 and len(cuts) != most_cuts:
            threshold = float(tree.threshold[node])
            # Category and "is it missing?" questions can be shown in a diagram, but have no threshold.
            cuts.append(
                [place, int(tree.feature[node]), threshold if abs(threshold) < float("inf") else None]
            )
            nodes += [tree.children_left[node], tree.children_right[node]]

    data: dict[str, Any] = {"cuts": cuts}
    if classes is None:
        data["says"] = [float(f"{mean:.6g}") for mean in tree.value[nodes, 0]]
    else:
        data["says"] = [classes.index(label) for label in model.classes_[tree.majority[nodes]].tolist()]
    if diagram:
        data["questions"] = [
            question_text(tree, model.schema_.columns, int(nodes[place])) for place, _, _ in cuts
        ]
        data["rows"] = tree.n_node_samples[nodes].tolist()
    if diagram and classes is not None:
        weights = tree.value[nodes] * tree.weighted_n_node_samples[nodes, None]
        by_label = [dict(zip(model.classes_.tolist(), row, strict=True)) for row in weights]
        data["counts"] = [[float(f"{row.get(label, 0):.6g}") for label in classes] for row in by_label]
    return data
