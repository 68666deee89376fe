"""Where each node of a diagram goes: as close to its neighbours as it can be without touching them."""

from collections.abc import Sequence


def tidy_positions(children: Sequence[Sequence[int] | None], sizes: Sequence[float]) -> list[float]:
    """Each node's centre along its level, given the room it needs there. Parents must come first.

    Working up from the leaves, we keep each subtree's outline (how far it reaches either way on every
    level) and slide sibling subtrees together until their outlines meet.
    """
    outlines: dict[int, list[tuple[float, float]]] = {}
    offsets = [0.0] * len(sizes)  # from the parent's centre
    for node in reversed(range(len(sizes))):
        below: list[tuple[float, float]] = []  # the outline of the children placed so far
        for child in (family := children[node] or ()):
            own = outlines.pop(child)
            shift = offsets[child] = max((a[1] - b[0] for a, b in zip(below, own, strict=False)), default=0)
            for level, (start, end) in enumerate(own):
                below[level : level + 1] = [
                    (below[level][0] if level < len(below) else start + shift, end + shift)
                ]
        middle = offsets[family[-1]] / 2 if family else 0
        for child in family:
            offsets[child] -= middle
        outlines[node] = [(-sizes[node] / 2, sizes[node] / 2), *((a - middle, b - middle) for a, b in below)]

    centres = [-min(start for start, _ in outlines[0])] * len(sizes)
    for node in range(len(sizes)):
        for child in children[node] or ():
            centres[child] = centres[node] + offsets[child]
    return centres
