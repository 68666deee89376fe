"""Illustrations for "Reading a tree"."""

from matplotlib.axes import Axes

from treelib._views.palette import MUTED
from treelib._views.pictures.arrange import draw_cards
from treelib._views.pictures.canvas import finish
from treelib._views.pictures.cards import Card


def film_tree(*, parts_named: bool = False) -> Axes:
    """A made-up tree for choosing a film."""
    cards = [
        Card(["Are children", "watching?"], children=(1, 2)),
        Card(["Are you tired?"], children=(3, 4)),
        Card(["Cartoon"]),
        Card(["Do you want", "a fright?"], children=(5, 6)),
        Card(["Comedy"]),
        Card(["Drama"]),
        Card(["Thriller"]),
    ]
    for index, card in enumerate(cards):
        card.colour = None if card.children else MUTED
        if parts_named:
            card.captions = ["(the root)" if index == 0 else "(a question)" if card.children else "(a leaf)"]
            card.lit = index in (0, 1, 3, 6)

    words = [" ".join(card.lines) for card in cards]
    steps = [
        f"{words[index]} If no: {words[card.children[0]]} If yes: {words[card.children[1]]}."
        for index, card in enumerate(cards)
        if card.children
    ]
    if parts_named:
        steps.append("The first question is the root, each film is a leaf, and the path to Thriller is lit.")
    return finish(draw_cards(cards, None, None), " ".join(["A tree for choosing a film.", *steps]), None)
