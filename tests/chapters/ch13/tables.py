"""Learners' files, made up."""

import numpy as np
import pandas as pd

AWKWARD_NAMES = [
    "<img src=x onerror=alert(1)>",
    'it\'s "$5" {or} $6\\',
    "''');raise SystemExit#",
    "größe\x01",
]
AWKWARD_LABELS = ["</svg><b>&amp;", '"""); raise SystemExit #']


def flats(rows=120):
    """A learner's file, with nothing in common with the parcels, and a gap in every kind of column."""
    rng = np.random.default_rng(0)
    size = rng.integers(20, 120, rows)
    table = pd.DataFrame(
        {
            "size $m^2$": size,
            "<b>town</b>": rng.choice(["Ayr", "Bath", "Cork"], rows),
            "listed": pd.Timestamp("2023-01-01") + pd.to_timedelta(rng.integers(0, 300, rows), unit="D"),
            "garden": rng.random(rows) < 0.5,
        }
    ).mask(rng.random((rows, 4)) < 0.05)
    return table.assign(big=(size > 70).astype(int), rent=size * 10 + rng.integers(0, 50, rows))


def awkward(rows=160):
    """Names and values that would break a page, a picture or a program if they were not kept as text."""
    rng = np.random.default_rng(1)
    size, side = rng.integers(0, 100, rows), rng.choice(["<i>a", "b'\\"], rows)
    label = np.where((size > 40) & (side == "<i>a") | (rng.random(rows) < 0.1), *AWKWARD_LABELS)
    ids = [f"r{row}" for row in range(rows)]
    return pd.DataFrame(dict(zip(AWKWARD_NAMES, [size, side, ids, label], strict=True)))


def as_csv(table, encoding="utf-8"):
    return table.to_csv(index=False).encode(encoding)


def send(box, content, name="flats.csv"):
    """What the browser does when a file is chosen in a notebook's box."""
    for start in range(0, len(content) or 1, 1000):
        piece = {"name": name, "size": len(content), "start": start}
        box.button._handle_custom_msg(piece, [memoryview(content[start : start + 1000])])
    return box
