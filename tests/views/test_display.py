import base64
import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib.colors import to_rgb

import treelib
from treelib._views.palette import CLASS_COLOURS, THEME


def svg_words(ax):
    image = BeautifulSoup(treelib.side_by_side(ax).html, "html.parser").img
    svg = ElementTree.fromstring(base64.b64decode(image["src"].split(",")[1]))
    return [text.text for text in svg.iterfind(".//{*}text")], image["alt"]


@pytest.mark.parametrize(
    "name", ["cost_$_per_$", "price $5 to $10", "R&D", "<b>x</b>", '_a "1.23456"', "体重"]
)
@pytest.mark.filterwarnings("ignore:Glyph")
def test_names_are_shown_as_typed(name):
    X, y = pd.DataFrame({name: [1, 2], "other": [0, 0]}), [name, "plain"]
    model = treelib.DecisionTreeClassifier().fit(X, y)
    for ax in (
        treelib.plot_tree(model, title=name),
        treelib.plot_boundary(model, X, y),
        treelib.plot_importances(model),
        treelib.plot_curves([1, 2], {name: [1, 2], "b": [2, 1]}, xlabel=name, ylabel=name, marks={name: 1}),
    ):
        words, alt = svg_words(ax)
        assert words.count(name) >= 1
        assert name in alt
    table = BeautifulSoup(treelib.rules_table(model)._repr_html_(), "html.parser")
    assert table.td.get_text() == f"{name} is at most 1.5"


def test_a_fitted_tree_draws_itself_and_an_unfitted_one_does_not():
    model = treelib.DecisionTreeClassifier()
    assert "text/html" not in model._repr_mimebundle_()
    assert "A tree of depth 3" in model.fit(*treelib.datasets.pumps())._repr_mimebundle_()["text/html"]


def test_alt_text_follows_the_data():
    ax = treelib.plot_curves([1, 2], {"new": [22, 9]}, xlabel="depth", ylabel="mistakes")
    assert svg_words(ax)[1] == "Chart of mistakes against depth. new: 22 at 1, 9 at 2."


def test_every_neutral_colour_has_a_dark_twin():
    X, y = treelib.datasets.crescents()
    model = treelib.DecisionTreeClassifier(max_depth=2).fit(X, y)
    pruning = treelib.plot_pruning(treelib.prune_cv(model, X, y))
    for ax in (
        treelib.plot_tree(model),
        treelib.plot_boundary(model, X, y),
        treelib.plot_cuts(X, y),
        pruning,
    ):
        svg = base64.b64decode(re.search(r"base64,([^\"]+)", treelib.side_by_side(ax).html)[1]).decode()
        assert set(re.findall(r"(?:fill|stroke): (#\w{6})", svg)) <= set(CLASS_COLOURS)


def contrast(*colours):
    channels = np.array([to_rgb(colour) for colour in colours])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dim, bright = sorted(linear @ [0.2126, 0.7152, 0.0722] + 0.05)
    return bright / dim


@pytest.mark.parametrize("theme", [0, 1])
def test_text_stands_out_on_both_themes(theme):
    for text in ("ink", "muted", "accent"):
        for background in ("paper", "panel"):
            assert contrast(THEME[text][theme], THEME[background][theme]) > 4.5


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda: treelib.plot_curves([1, 2], {"a": [1]}, xlabel="", ylabel=""), "one height for each x"),
        (lambda: treelib.plot_cuts(*treelib.datasets.pumps(), "heat"), "vibration_mm_s or temperature_c"),
        (lambda: treelib.side_by_side(treelib.DecisionTreeClassifier()), "what a plot function returns"),
        (lambda: treelib.plot_boundary(*treelib.datasets.pumps(), None), "needs a fitted model first"),
    ],
)
def test_misuse_gets_the_fix(draw, message):
    with pytest.raises((TypeError, ValueError), match=message):
        draw()


@pytest.mark.filterwarnings("ignore:Glyph")
def test_a_control_character_does_not_break_the_picture():
    assert "a b" in svg_words(treelib.plot_bars({"a\x0bb": 1}, xlabel="x"))[0]


@pytest.mark.parametrize(("xs", "each"), [([1, 2, 3, 5, 10], True), ([0, 5, 45, 85, 90], False)])
def test_each_whole_x_gets_a_tick_unless_two_would_touch(xs, each):
    ax = treelib.plot_curves(xs, {"line": xs}, xlabel="x", ylabel="y")
    assert (list(ax.get_xticks()) == xs) == each
