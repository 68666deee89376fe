"""Working the reasons explorer at random, with its sentences held to explain's."""

import numpy as np
import pandas as pd

import treelib

# Work the real controls at random, and report the row, the sentences and the lit nodes after each move.
WANDER = """(root, moves) => moves.map(([which, where]) => {
    const controls = root.querySelectorAll("input, button");
    const control = controls[Math.floor(which * controls.length)];
    if (control.type === "range") {
        control.value = Math.floor(where * (Number(control.max) + 1));
        control.dispatchEvent(new Event("input"));
    } else if (where < 0.3 || !control.matches(".tl-gappy [aria-pressed=false]")) control.click();
    const lines = [...root.querySelectorAll(".tl-reasons :is(p, li)")];
    const text = lines.map((line) => (line.matches("li") ? "- " : "") + line.textContent).join("\\n");
    return [root.state.row, text, root.querySelectorAll(".tl-lit .tl-node").length];
})"""


def typed(column, text):
    if text is None or column.kind == "category":
        return text
    return {"number": float, "date": pd.Timestamp, "boolean": "true".__eq__}[column.kind](text)


def wander(root, model, moves=300):
    """Hold every move to Python's answer, and return the leaves that were reached."""
    reached = set()
    for shown, text, lit in root.evaluate(WANDER, np.random.default_rng(0).random((moves, 2)).tolist()):
        row = {column.name: typed(column, shown.get(column.name)) for column in model.schema_.columns}
        leaf = model.apply([row])[0]
        assert text == treelib.explain(model, row)
        assert lit == model.tree_.depth[leaf] + 1
        reached.add(leaf)
    return reached
