"""Paths from the root, for many rows at once."""

from typing import Any

import numpy as np

from treelib._inputs.arrays import Ints
from treelib._models.tree import Tree


def parents(tree: Tree) -> Ints:
    """Each node's parent. The root is its own."""
    parent = np.zeros(tree.node_count, dtype=np.intp)
    asking = np.flatnonzero(~tree.is_leaf)
    parent[tree.children_left[asking]] = parent[tree.children_right[asking]] = asking
    return parent


def path_matrix(tree: Tree, leaves: Ints) -> Any:
    """What scikit-learn's `decision_path` returns, for rows that end in these leaves."""
    try:
        from scipy.sparse import csr_matrix
    except ImportError:
        raise ImportError("decision_path returns a SciPy matrix. Install SciPy: pip install scipy") from None
    parent, ends = parents(tree), (tree.depth[leaves] + 1).cumsum()
    on_path = np.zeros(ends[-1], dtype=np.intp)
    nodes, places = leaves, ends - 1
    while len(nodes):  # climb from the leaves, filling each row's path from its end
        on_path[places] = nodes
        nodes, places = parent[nodes[nodes > 0]], places[nodes > 0] - 1
    return csr_matrix((np.ones_like(on_path), on_path, np.append(0, ends)), (len(leaves), tree.node_count))
