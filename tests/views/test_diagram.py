from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_hex

import treelib
from treelib import DecisionTreeClassifier, DecisionTreeRegressor, plot_tree
from treelib._views.palette import ACCENT


def words(ax):
    return [text.get_text() for text in ax.texts]


def cards(ax):
    return [patch for patch in ax.patches if (patch.get_gid() or "").startswith("card")]


def assert_nothing_overlaps(ax):
    ax.figure.canvas.draw()
    for artists in (cards(ax), ax.texts):
        extents = [artist.get_window_extent().padded(-0.3) for artist in artists]
        assert not any(a.overlaps(b) for a, b in combinations(extents, 2))
        frame = ax.get_window_extent().padded(1)
        assert all(frame.contains(*box.p0) and frame.contains(*box.p1) for box in extents)


def sixteen_leaves():
    X = pd.DataFrame({"resting_blood_pressure_mmhg": np.arange(16) * 5 + 100})
    return DecisionTreeRegressor().fit(X, np.arange(16))


@pytest.mark.parametrize("seed", range(8))
def test_random_trees_never_overlap(seed):
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.normal(size=(60, 2)), columns=["a", "a_rather_long_feature_name"])
    X["job"] = rng.choice(["fixed", "freelance", "part time", "other"], 60)
    X.loc[rng.random(60) < 0.2, "a"] = np.nan
    y = rng.choice(["x", "a long class name", "z", "w", "v"][: 2 + seed % 4], 60)
    assert_nothing_overlaps(plot_tree(DecisionTreeClassifier(max_depth=2 + seed).fit(X, y)))


def test_a_crowded_tree_fits_a_page_at_full_size():
    ax = plot_tree(sixteen_leaves())
    assert len(cards(ax)) == 31
    assert ax.figure.get_figwidth() < 8.5
    assert_nothing_overlaps(ax)
    assert min(text.get_fontsize() for text in ax.texts) > 8.9


def test_a_tree_too_wide_for_a_phone_has_a_narrow_twin_that_says_the_same():
    ax = plot_tree(sixteen_leaves(), highlight=[100], numbered=True)
    narrow = ax.figure.draw_narrow()
    assert narrow.get_figwidth() <= 4 < ax.figure.get_figwidth()
    assert words(narrow.axes[0]) == words(ax)
    assert_nothing_overlaps(narrow.axes[0])
    assert treelib.side_by_side(ax).html.count("<source") == 1
    stump = plot_tree(DecisionTreeClassifier(max_depth=1).fit(*treelib.datasets.pumps()))
    assert "<source" not in treelib.side_by_side(stump).html


def test_text_shrinks_with_the_users_axes():
    _, (left, _) = plt.subplots(1, 2, figsize=(12, 7))
    assert plot_tree(sixteen_leaves(), ax=left) is left
    assert_nothing_overlaps(left)


def test_nodes_show_questions_answers_and_counts():
    ax = plot_tree(DecisionTreeClassifier(max_depth=1).fit(*treelib.datasets.crescents()))
    root, no, yes = ["x2 > -0.09?", "50", "50", "no", "yes"], ["B", "6", "44"], ["A", "44", "6"]
    assert words(ax) == [*root, *no, *yes, "A", "B"]
    assert "If no, B (50 rows: 6 A, 44 B); if yes, A (50 rows: 44 A, 6 B)" in ax.get_label()


def test_a_very_deep_tree_is_folded_with_a_note():
    x = np.arange(1500)
    ax = plot_tree(DecisionTreeClassifier().fit(x[:, None], x % 2))
    assert len(cards(ax)) == 31
    assert "Dashed cards fold away 1,485 of the 1,500 leaves." in words(ax)


def test_the_highlighted_path_is_lit_and_never_folded():
    X, y = treelib.datasets.crescents()
    model = DecisionTreeClassifier().fit(X, y)
    deepest = model.tree_.depth[model.apply(X)].argmax()
    ax = plot_tree(model, highlight=X.iloc[deepest], max_leaves=10)
    assert sum(to_hex(card.get_edgecolor()) == ACCENT for card in cards(ax)) == model.get_depth() + 1
    assert f"path ends at {y[deepest]} (1 row" in ax.get_label()


def test_weighted_shares_are_not_passed_off_as_counts():
    model = DecisionTreeClassifier().fit([[0], [0], [0]], ["a", "a", "b"], sample_weight=[1, 1, 6])
    assert words(plot_tree(model))[:2] == ["b", "3 rows"]


@pytest.mark.parametrize("view", [plot_tree, treelib.export_text, treelib.rules_table])
def test_anything_but_one_fitted_tree_gets_the_fix(view):
    from sklearn.neighbors import KNeighborsClassifier

    X, y = treelib.datasets.pumps()
    with pytest.raises(treelib.NotFittedError, match=r"\.fit\(X, y\)"):
        view(DecisionTreeClassifier())
    with pytest.raises(TypeError, match="estimators_"):
        view(treelib.RandomForestClassifier(n_estimators=2).fit(X, y))
    with pytest.raises(TypeError, match="treelib.DecisionTreeClassifier"):
        view(KNeighborsClassifier().fit(X, y))
