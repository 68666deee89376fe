"""Numbers, counts and tables as a question prints them."""

from collections.abc import Iterable, Sequence
from html import escape

from treelib._views.words.wording import listed


def figure(value: float) -> str:
    """Four decimal places, or fewer where they are exact: 0.48, but 0.4200 for 0.41997."""
    short = round(float(value), 4) + 0.0  # adding zero turns -0.0 into 0.0
    text = f"{short:.10g}" if abs(short - value) < 1e-12 else f"{short:.4f}"
    return text.replace("-", "−")


def mix(counts: Sequence[int], classes: Sequence[str] = "ABCD") -> str:
    """As in "6 A and 2 B"."""
    return listed([f"{count}&nbsp;{name}" for count, name in zip(counts, classes, strict=False)])


def table(header: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """A table whose cells are plain text."""
    head = "".join(f'<th scope="col">{escape(str(cell))}</th>' for cell in header)
    body = "".join(
        "<tr>" + "".join(f"<td>{escape(str(cell))}</td>" for cell in row) + "</tr>" for row in rows
    )
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
