"""Pictures next to each other."""

from matplotlib.axes import Axes

from treelib._views.pictures.canvas import ALONE, PANEL, Picture
from treelib._views.pictures.embedding import Pictures, embed


def side_by_side(*axes: Axes) -> Pictures:
    """Show pictures next to each other in a notebook; on a narrow screen they stack.

    >>> X, y = treelib.datasets.crescents()
    >>> model = treelib.DecisionTreeClassifier(max_depth=2).fit(X, y)
    >>> diagram, boxes = treelib.plot_tree(model), treelib.plot_boundary(model, X, y)
    >>> both = treelib.side_by_side(diagram, boxes)
    """
    for ax in axes:
        if not isinstance(ax, Axes):
            raise TypeError(
                f"side_by_side takes pictures, but got a {type(ax).__name__}. "
                "Pass what a plot function returns: side_by_side(plot_tree(model), plot_dots(X, y))."
            )
        figure = ax.figure.figure
        if len(axes) > 1 and isinstance(figure, Picture) and figure.get_figwidth() == ALONE[0]:
            figure.set_size_inches(PANEL[0], min(PANEL[1], figure.get_figheight()))
    return embed([(ax.figure.figure, str(ax.get_label())) for ax in axes])


def picture_html(*axes: Axes) -> str:
    return side_by_side(*axes).html
