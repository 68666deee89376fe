"""The exact box that each node of a tree covers on the plane."""

import numpy as np

from treelib._inputs.arrays import Floats
from treelib._models.tree import Tree


def node_boxes(tree: Tree, window: Floats) -> Floats:
    """For each node, [[left, right], [bottom, top]], clipped to a window of the same shape."""
    boxes = np.tile(window, (tree.node_count, 1, 1))
    for node in np.flatnonzero(~tree.is_leaf):
        feature, no, yes = tree.feature[node], tree.children_left[node], tree.children_right[node]
        boxes[no] = boxes[yes] = boxes[node]
        boxes[no, feature, 1] = boxes[yes, feature, 0] = np.clip(tree.threshold[node], *boxes[node, feature])
    return boxes


def cut_segments(tree: Tree, boxes: Floats) -> tuple[Floats, np.ndarray]:
    """Each cut that falls inside the window, as a line across its own box, and its depth counted from 1."""
    segments, depths = [], []
    for node in np.flatnonzero(~tree.is_leaf):
        feature, threshold = tree.feature[node], tree.threshold[node]
        if boxes[node, feature, 0] < threshold < boxes[node, feature, 1] and has_area(boxes[node]):
            ends = boxes[node].T.copy()
            ends[:, feature] = threshold
            segments.append(ends)
            depths.append(tree.depth[node] + 1)
    return np.reshape(segments, (-1, 2, 2)), np.array(depths, dtype=int)


def has_area(box: Floats) -> bool:
    return bool((box[:, 0] < box[:, 1]).all())


def corners(box: Floats) -> list[tuple[float, float]]:
    (left, right), (bottom, top) = box
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def emptiest_spot(box: Floats, points: Floats, window: Floats) -> Floats:
    """The place in a box that is furthest from its edges and from every dot: room for a label."""
    steps = np.linspace(0.1, 0.9, 9)
    spots = box[:, 0] + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2) * np.ptp(box, axis=1)
    scale = np.ptp(window, axis=1)
    to_edge = (np.minimum(spots - box[:, 0], box[:, 1] - spots) / scale).min(axis=1)
    to_dot = np.linalg.norm((spots[:, None] - points[:2000]) / scale, axis=2).min(axis=1)
    return spots[np.minimum(to_edge, to_dot).argmax()]


def boundary_segments(tree: Tree, window: Floats) -> Floats:
    """The stretches of line where two boxes of different classes touch."""
    leaves = np.flatnonzero(tree.is_leaf)
    boxes, classes = node_boxes(tree, window)[leaves], tree.majority[leaves]
    first, second = np.nonzero(classes[:, None] < classes)
    starts = np.maximum(boxes[first, :, 0], boxes[second, :, 0])
    ends = np.minimum(boxes[first, :, 1], boxes[second, :, 1])
    touching = (starts <= ends).all(axis=1) & (starts < ends).any(axis=1)
    return np.stack([starts[touching], ends[touching]], axis=1)
