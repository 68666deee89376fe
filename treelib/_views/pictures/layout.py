"""Where each node of a diagram goes: as close to its neighbours as it can be without touching them."""

from collections.abc import Sequence


def tidy_positions(children: Sequence[tuple[int, int] | None], sizes: Sequence[float]) -> list[float]:
    """Each node's centre along its level, given the room it needs there. Parents must come first.

    Working up from the leaves, we keep each subtree's outline (how far it reaches either way on every
    level) and slide two sibling subtrees together until their outlines meet.
    """
    outlines: dict[int, list[tuple[float, float]]] = {}
    half_gaps = {}
    for node in reversed(range(len(sizes))):
        outline = [(-sizes[node] / 2, sizes[node] / 2)]
        if pair := children[node]:
            left, right = (outlines.pop(child) for child in pair)
            half = half_gaps[node] = max(a[1] - b[0] for a, b in zip(left, right, strict=False)) / 2
            for level in range(max(len(left), len(right))):
                start = left[level][0] - half if level < len(left) else right[level][0] + half
                end = right[level][1] + half if level < len(right) else left[level][1] - half
                outline.append((start, end))
        outlines[node] = outline

    centres = [-min(start for start, _ in outlines[0])] * len(sizes)
    for node, pair in enumerate(children):
        if pair:
            centres[pair[0]] = centres[node] - half_gaps[node]
            centres[pair[1]] = centres[node] + half_gaps[node]
    return centres
