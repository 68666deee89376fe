"""Draw the picture for the README and the welcome page: python -m tools.cover"""

import matplotlib.pyplot as plt

import treelib
from tools.chapters import BOOK
from treelib._views.pictures.svg import themed_svg

if __name__ == "__main__":
    X, y = treelib.datasets.crescents()
    model = treelib.DecisionTreeClassifier(max_depth=2).fit(X, y)
    figure, (left, right) = plt.subplots(1, 2, figsize=(8, 3.4), layout="constrained")
    treelib.plot_tree(model, numbered=True, ax=left)
    treelib.plot_boundary(model, X, y, numbered=True, ax=right)
    (BOOK / "_static" / "cover.svg").write_text(themed_svg(figure), encoding="utf-8")
