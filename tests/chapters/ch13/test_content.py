"""The upload box, exercises and questions of "Your own data", and the chapter on other people's files."""

import datetime
import warnings

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pandas as pd
import pytest

import treelib
from tools.chapters import ROOT
from treelib.course import upload
from treelib.course._engine.registry import find_question
from treelib.course.chapters.ch13_your_own_data.upload import PARCELS, Upload

CHAPTER = ROOT / "book" / "13-your-own-data.ipynb"


def flats(rows=120):
    """A learner's file, with nothing in common with the parcels, and a gap in every kind of column."""
    rng = np.random.default_rng(0)
    size = rng.integers(20, 120, rows)
    table = pd.DataFrame(
        {
            "size $m^2$": size,
            "<b>town</b>": rng.choice(["Ayr", "Bath", "Cork"], rows),
            "listed": pd.Timestamp("2023-01-01") + pd.to_timedelta(rng.integers(0, 300, rows), unit="D"),
            "garden": rng.random(rows) < 0.5,
        }
    ).mask(rng.random((rows, 4)) < 0.05)
    return table.assign(big=(size > 70).astype(int), rent=size * 10 + rng.integers(0, 50, rows))


def send(box, content, name="flats.csv"):
    """What the browser does when a file is chosen."""
    now = datetime.datetime(2024, 1, 1, tzinfo=datetime.UTC)
    details = {"name": name, "type": "text/csv", "size": len(content), "last_modified": now}
    box.button.set_trait("value", [{**details, "content": memoryview(content)}])


@pytest.fixture(autouse=True)
def fresh_kernel():
    yield
    Upload.latest = None
    plt.close("all")


def code_cells():
    return [cell.source for cell in nbformat.read(CHAPTER, as_version=4).cells if cell.cell_type == "code"]


def test_the_chapters_code_names_no_column_of_the_built_in_table():
    for name in treelib.read_csv(PARCELS, quiet=True):
        assert name not in "\n".join(code_cells())


@pytest.mark.parametrize(("target", "amounts"), [("rent", True), ("big", False)])
def test_the_whole_chapter_runs_on_an_upload(target, amounts, capsys):
    box = upload()
    send(box, flats().to_csv(index=False).encode())
    box.target.value = target
    plt.switch_backend("agg")
    notebook = {}
    with warnings.catch_warnings(action="error"):
        for source in code_cells():
            exec(source, notebook)
    assert notebook["mine"].amounts == amounts
    assert f"The tree predicts that {target} is" in capsys.readouterr().out
    assert notebook["scores"][0] > 0.8 > notebook["scores"][1]
    assert notebook["their_score"] > 0.8


def test_a_column_at_fault_is_reported_as_text_and_can_be_left_out():
    box = upload()
    send(box, b"a,b,c\n1,1,x\n<img>,2,y\n3,3,x", name="<i>.csv")
    assert "On line 3" in box.report.value and "&lt;img&gt;" in box.report.value
    assert "<img>" not in box.report.value and "<i>" not in box.report.value
    with pytest.raises(ValueError, match="On line 3"):  # and never the parcels in its place
        treelib.read_csv(box.file, **box.options)
    box.drop.value = ["a"]
    assert "Read 3 rows and 2 columns" in box.report.value


def test_running_the_cell_again_keeps_the_file_and_applies_a_setting():
    send(upload(), "café,n\nx,1\ny,2\n".encode("cp1252"))
    assert "encoding=" in Upload.latest.report.value
    box = upload(encoding="cp1252")
    assert box.target.options == ("café", "n")
    box.kind.value = "amounts"
    box = upload(encoding="cp1252")
    assert box.amounts and box.options == {"target": "n", "drop": [], "encoding": "cp1252"}
    box.back.click()
    assert not box.amounts and box.options == {"target": "Delivery", "drop": ["Order ID", "Refund"]}


@pytest.mark.parametrize(("content", "words"), [(b"PK\x03\x04", "workbook"), (b"", "could not be read")])
def test_a_file_that_is_no_table_is_reported(content, words):
    send(box := upload(), content)
    assert words in box.report.value


def test_a_wrong_setting_is_named():
    with pytest.raises(TypeError, match="no setting called 'day_first'.*dayfirst"):
        upload(day_first=True)


def test_the_leak_is_the_root_of_its_questions_tree():
    assert "Question 1: Refund is" in find_question("13.leak").picture
