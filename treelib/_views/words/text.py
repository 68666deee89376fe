"""A tree as indented text."""

from typing import Any

from treelib._views.fitted import fitted_tree, reading_order
from treelib._views.words.wording import branch_names, evidence_text, prediction_text, question_text


def export_text(model: Any) -> str:
    """The whole tree as text, a line a node. Thresholds are printed exactly, never rounded.

    >>> model = treelib.DecisionTreeClassifier(max_depth=1).fit(*treelib.datasets.pumps())
    >>> print(treelib.export_text(model))
    vibration_mm_s > 4?
    ├─ no: healthy (4 rows: 4 healthy)
    └─ yes: faulty (6 rows: 4 faulty, 2 healthy)
    """
    fitted = fitted_tree(model, "export_text")
    tree = fitted.tree
    is_leaf = tree.is_leaf
    margins = {0: ("", "")}  # what starts a node's own line, and what starts its descendants' lines
    lines = []
    for node in reading_order(tree):
        own, below = margins.pop(node)
        if is_leaf[node]:
            lines.append(f"{own}{prediction_text(fitted, node)} ({evidence_text(fitted, node)})")
            continue
        lines.append(own + question_text(tree, fitted.columns, node))
        no, yes = branch_names(tree, node)
        margins[tree.children_left[node]] = (f"{below}├─ {no}: ", below + "│  ")
        margins[tree.children_right[node]] = (f"{below}└─ {yes}: ", below + "   ")
    return "\n".join(lines)
