"""What the package offers, and what importing it costs."""

import subprocess
import sys

import pytest

import treelib

HEAVY = {"matplotlib", "pandas", "ipywidgets", "anywidget", "IPython", "sklearn", "scipy"}


def test_importing_and_fitting_load_only_numpy():
    script = (
        "import sys, treelib;"
        "treelib.DecisionTreeClassifier().fit([[1], [2]], ['a', 'b']).predict([[1]]);"
        "print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "numpy" in loaded.split()
    assert HEAVY.isdisjoint(loaded.split())


@pytest.mark.parametrize("name", treelib.__all__)
def test_every_public_name_loads_and_is_documented(name):
    assert getattr(treelib, name).__doc__
    assert name in dir(treelib)


def test_a_misspelt_name_is_an_attribute_error():
    with pytest.raises(AttributeError, match="plot_trees"):
        treelib.plot_trees  # noqa: B018
