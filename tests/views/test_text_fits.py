"""Long names stay inside every picture, and letters that our font lacks come from the user's."""

import io
import warnings

import matplotlib as mpl
import pandas as pd
import pytest

import treelib

X, y = treelib.datasets.pumps()
X.columns = [
    f"How satisfied were you, all things considered, with the service that you got in {m}"
    for m in ("May", "June")
]
y = y.map(lambda state: f"The pump was judged by the engineer who visited it to be, on the whole, {state}")
TREE = treelib.DecisionTreeClassifier().fit(X, y)
AMOUNTS = pd.Series(range(10), name=X.columns[0] + " last year") / 3
PLOTS = {
    "tree": lambda: treelib.plot_tree(TREE, title=X.columns[0]),
    "boundary": lambda: treelib.plot_boundary(TREE, X, y, title=X.columns[0]),
    "dots": lambda: treelib.plot_dots(X, AMOUNTS),
    "cuts": lambda: treelib.plot_cuts(X, y),
    "importances": lambda: treelib.plot_importances(TREE),
    "dependence": lambda: treelib.plot_dependence(TREE, X, X.columns[0]),
    "curves": lambda: treelib.plot_curves([1, 2], dict.fromkeys(X, [1, 2]), xlabel=y[0], ylabel=y[0]),
}


@pytest.mark.filterwarnings("error")  # matplotlib warns when it has no room left for the axes
@pytest.mark.parametrize("name", PLOTS)
def test_names_of_eighty_characters_fit(name):
    ax = PLOTS[name]()
    figure = ax.figure
    figure.draw_without_rendering()
    drawn = figure.get_tightbbox()
    assert drawn.x0 > -0.02 and drawn.x1 < figure.get_figwidth() + 0.02
    assert drawn.y0 > -0.02 and drawn.y1 < figure.get_figheight() + 0.02
    assert figure.get_figwidth() < 8 and ax.get_position().width > 0.35


@pytest.mark.parametrize("chosen", [{"font.family": "STIXGeneral"}, {"font.sans-serif": ["STIXGeneral"]}])
@pytest.mark.parametrize("plot", ["tree", "boundary", "importances"])
def test_the_users_font_draws_the_letters_that_ours_lacks(plot, chosen):
    def save():
        table = pd.DataFrame({"Ⓐ": [1, 2]})  # STIX ships with matplotlib, and has this letter
        tree = treelib.DecisionTreeClassifier().fit(table, ["Ⓐ", "b"])
        ax = getattr(treelib, f"plot_{plot}")(tree, *([table, ["Ⓐ", "b"]] if plot == "boundary" else []))
        ax.figure.savefig(io.BytesIO(), format="png")

    with pytest.warns(UserWarning, match="missing from font"):
        save()
    with mpl.rc_context(chosen), warnings.catch_warnings(action="error"):
        save()
