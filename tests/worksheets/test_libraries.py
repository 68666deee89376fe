"""The sheets' stumps, trees and answers are those that treelib and scikit-learn find on the same data."""

import pytest
from sklearn import metrics
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor
from sklearn.tree import DecisionTreeRegressor

import treelib
from tests.course import paper
from tests.worksheets import students
from tests.worksheets.reading import answers, data, numbers, pages
from treelib.textbook.pruning import prune, weakest_link
from treelib.textbook.tree import Node

TRIED = 8


def some(folder):
    """A few sheets, each with its answers by name."""
    for sheet, rows in zip(pages(folder / "worksheets.html")[:TRIED], answers(folder), strict=False):
        yield sheet, {row["asked"]: pytest.approx(row["answer"], abs=0.000051) for row in rows}


def column(values):
    return [[each] for each in values]


def test_pumps(folder_of):
    for sheet, answer in some(folder_of("pumps")):
        rows = [list(pump.values()) for pump in paper.pumps_in(sheet)]
        X, y = [row[:2] for row in rows], [row[2] for row in rows]
        cuts = treelib.score_cuts(X, y)
        assert len(cuts) == answer["candidate cuts"]
        assert max(cut.fall for cut in cuts) == answer[f"fall in Gini, cut {answer['better cut'].expected}"]


def test_regression(folder_of):
    for sheet, answer in some(folder_of("regression")):
        xs, ys = zip(*data(sheet), strict=True)
        stump = DecisionTreeRegressor(max_depth=1).fit(column(xs), ys)
        threshold = stump.tree_.threshold[0]
        assert "AB"[numbers("above #", sheet).index(threshold)] == answer["better split"]
        assert metrics.mean_squared_error(ys, stump.predict(column(xs))) ** 0.5 == answer["RMSE"]
        on_it, far = stump.predict([[threshold], numbers("For # km", sheet)])
        assert on_it == answer["time on the threshold"] and far == answer["time for the long trip"]


def test_pruning(folder_of):
    def node(columns):
        """The drawn tree, on a feature that is each example's leaf."""
        if len(columns) == 1:
            return Node("A")
        lefts = [span for span in spans if span[0] == columns[0] and len(span) < len(columns)]
        left = max(lefts, key=len, default=columns[:1])
        return Node("A", 0, left[-1] + 0.5, node(left), node(columns[len(left) :]))

    def leaves_of(tree):
        return leaves_of(tree.no) + leaves_of(tree.yes) if tree.no else 1

    for sheet, answer in some(folder_of("pruning")):
        leaves, nodes = students.drawn_tree(sheet)
        spans = [span for span, _ in nodes.values()]
        examples = [
            ([x], "AB"[n]) for x, counts in leaves.items() for n in (0, 1) for _ in range(int(counts[n]))
        ]
        tree, table = node(range(len(leaves))), list(zip(*examples, strict=True))
        first, _ = weakest_link(tree, *table)
        assert first == answer[f"strength, {answer['weakest link'].expected}"]
        assert weakest_link(prune(tree, *table, first), *table)[0] == answer["second alpha"]
        cheapest = prune(tree, *table, *numbers("At an alpha of #", sheet))
        assert leaves_of(cheapest) == answer["leaves of the cheapest"]


def test_out_of_bag(folder_of):
    for sheet, _ in some(folder_of("out-of-bag")):
        xs, labels, trees = students.forest(sheet)
        for drawn, said in trees:
            tree = treelib.DecisionTreeClassifier().fit([[xs[n]] for n in drawn], [labels[n] for n in drawn])
            assert list(tree.predict(column(xs))) == said


def test_boosting(folder_of):
    for sheet, answer in some(folder_of("boosting")):
        xs, ys = zip(*data(sheet), strict=True)
        settings = {"max_depth": 1, "learning_rate": numbers("learning rate is #", sheet)[0]}
        model = GradientBoostingRegressor(n_estimators=2, **settings).fit(column(xs), ys)
        assert model.predict([numbers("prediction for #", sheet)])[0] == answer["final prediction"]
        labels = students.classes(sheet)
        line = column(range(1, len(labels) + 1))
        classifier = GradientBoostingClassifier(n_estimators=1, **settings).fit(line, labels)
        assert classifier.predict_proba(line)[-1, 1] == answer["probability of B"]
        stumps = [*model.estimators_[:, 0], *classifier.estimators_[:, 0]]
        assert [stump.tree_.threshold[0] for stump in stumps] == numbers("above #", sheet)


def test_confusion(folder_of):
    for sheet, answer in some(folder_of("confusion")):
        scores, bad = zip(*students.loans(sheet), strict=True)
        flagged = [int(score > 0.5) for score in scores]
        measures = metrics.precision_recall_fscore_support(bad, flagged, average="binary")
        assert measures[:3] == (answer["precision"], answer["recall"], answer["F1 score"])
        assert metrics.roc_auc_score(bad, scores) == answer["area"]


def test_id3(folder_of):
    for sheet, answer in some(folder_of("id3")):
        days = data(sheet)
        scores = treelib.score_attributes([day[:3] for day in days], [day[3] for day in days])
        for name, score in zip(students.ATTRIBUTES, scores, strict=True):
            assert score.gain == answer[f"gain, {name}"] and score.gain_ratio == answer[f"gain ratio, {name}"]
