"""Models that users pickled must keep opening. Add a file for a new format; never remake an old one."""

import copy
import pickle
import pickletools
import subprocess
import sys
from pathlib import Path

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

import treelib
from treelib import stored

STORED = Path(__file__).with_name("stored")


@pytest.fixture(params=["format-1-whole", "format-2"])
def saved(request):
    """Seven models, each with its rows and what it then said; and other results, each with its repr."""
    return pickle.loads((STORED / f"{request.param}.pickle").read_bytes())


def answers(model, X):
    return getattr(model, "predict_proba", model.predict)(X)


@pytest.mark.filterwarnings("ignore:.*no out-of-bag prediction")
def test_every_model_opens_whole_predicts_draws_and_refits(saved):
    assert len({type(entry["model"]) for entry in saved["models"]}) == 7
    for entry in saved["models"]:
        model, X, y = entry["model"], pd.DataFrame(entry["X"]), entry["y"]
        assert repr(model) == entry["repr"]
        assert set(entry["fitted"]) <= vars(model).keys()
        assert (model.schema_.names, model.schema_.target_name) == (list(X), "outcome")
        tree = getattr(model, "estimators_", [model])[0]
        assert treelib.export_text(tree) == entry["text"]
        assert treelib.plot_tree(tree, highlight=X.iloc[0]).get_label().startswith("A tree of depth")
        assert treelib.plot_importances(model).get_label().startswith("Bars")
        plt.close("all")
        for again in (model, pickle.loads(pickle.dumps(model)), copy.deepcopy(model).fit(X, y)):
            np.testing.assert_allclose(answers(again, X), entry["predictions"])


def test_other_results_open_whole(saved):
    assert [repr(result) for result, _ in saved["others"]] == [text for _, text in saved["others"]]
    pruned, _, _, unfitted, *_ = (result for result, _ in saved["others"])
    X, y = saved["models"][0]["X"], saved["models"][0]["y"]
    assert "leaves" in treelib.plot_pruning(pruned).get_label()
    assert pruned.model.predict(X).tolist() == copy.copy(pruned.model).fit(X, y).predict(X).tolist()
    assert len(unfitted.fit(X, y).estimators_) == 7


@pytest.mark.parametrize("file", sorted(STORED.glob("*.pickle")), ids=lambda path: path.stem)
def test_a_file_opens_in_a_program_that_has_not_imported_treelib(file):
    script = "import pickle, sys; print(len(pickle.load(open(sys.argv[1], 'rb'))))"
    assert subprocess.check_output([sys.executable, "-c", script, file], text=True) == "2\n"


def test_todays_format_names_nothing_private(saved):
    for model in (entry["model"] for entry in saved["models"]):
        model.predict(saved["models"][2 if "Optimal" in repr(model) else 0]["X"])  # which may fill a cache
    things = [entry["model"] for entry in saved["models"]] + [result for result, _ in saved["others"][:4]]
    words = {word for _, word, _ in pickletools.genops(pickle.dumps(things)) if isinstance(word, str)}
    assert {word for word in words if "treelib" in word} == {"treelib.stored"}
    assert {word for word in words if word.startswith("_")} <= {"_reconstruct", "_frombuffer"}  # NumPy's


def test_a_newer_format_is_refused_with_the_fix(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr("treelib.stored._storable.FORMAT", stored.FORMAT + 1)
        file = pickle.dumps(treelib.DecisionTreeClassifier().fit([[1], [2]], ["a", "b"]))
    with pytest.raises(ValueError, match=f"newer treelib.*format {stored.FORMAT + 1}.*Upgrade"):
        pickle.loads(file)
    with pytest.raises(ValueError, match="newer treelib.*LaterModel"):
        stored.restore(stored.FORMAT, "LaterModel", {})


class Stump(treelib.DecisionTreeClassifier):
    def __init__(self):
        super().__init__(max_depth=1)
        self._guess = self.predict


def test_a_users_subclass_keeps_its_class_and_its_own_fields():
    model = copy.deepcopy(Stump().fit([[1], [2]], ["a", "b"]))
    assert type(model) is Stump and model._guess.__self__ is model
    assert model._guess([[2]]).tolist() == ["b"]


def test_the_first_stored_models_predict_and_read_as_they_did():
    rows, models = pickle.loads((STORED / "format-1.pickle").read_bytes())
    assert len(models) == 7
    for model, predictions, text in models:
        assert model.predict(rows).tolist() == pytest.approx(predictions)
        assert treelib.export_text(getattr(model, "estimators_", [model])[0]) == text
