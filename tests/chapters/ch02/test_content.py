"""What is particular to chapter 2."""

import sklearn.tree

from treelib import score_cuts
from treelib.course._engine.registry import find_question
from treelib.course.chapters._shared.trees import row_of_dots


def test_a_pure_side_explains_the_log_of_zero():
    assert "log₂ 0" in find_question("2.entropy").nan_reply


def test_the_curve_has_the_dip_and_the_peak_that_its_replies_name():
    heights = {cut.threshold: cut.impurity for cut in score_cuts(*row_of_dots("AAABBAAAABBB"))}
    assert heights[9.5] < heights[3.5] < min(heights[2.5], heights[4.5])
    assert len(find_question("2.curve").options) == 4  # the peak is none of the other three


def test_scikit_learn_settles_a_tie_between_features_by_its_seed():
    X, y = row_of_dots("AABBBBAA")
    X = X.assign(copy=X["x"] / 10)

    def root(seed):
        return sklearn.tree.DecisionTreeClassifier(random_state=seed).fit(X, y).tree_.feature[0]

    roots = [root(seed) for seed in range(10)]
    assert set(roots) == {0, 1}
    assert roots == [root(seed) for seed in range(10)]
