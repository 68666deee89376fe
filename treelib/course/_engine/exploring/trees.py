"""A fitted tree as JSON. It needs NumPy alone, so the page's own Python can use it too."""

from collections.abc import Sequence
from typing import Any

from treelib._views.words.wording import question_text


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
