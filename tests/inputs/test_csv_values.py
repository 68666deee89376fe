"""What each cell of a file becomes."""

import pandas as pd
import pytest


@pytest.fixture
def values(read):
    def read_column(*cells, **options):
        column = read("a;b" + "".join(f" / {cell};x" for cell in cells), **options)["a"]
        return [None if pd.isna(value) else value for value in column]

    return read_column


def test_a_list_of_choices_does_not_turn_a_point_into_thousands(read):
    text = 'picks,bmi / "1,2",22.125 / "1,3",31.250'
    with pytest.raises(ValueError, match=r"decimal='\.', text=\['picks'\] if it means 22.125"):
        read(text)
    for options in {"decimal": "."}, {"text": "picks"}:
        assert read(text, **options).to_dict("list") == {"picks": ["1,2", "1,3"], "bmi": [22.125, 31.25]}


@pytest.mark.parametrize(
    "cells",
    ["AA Aa aa", "AA Aa Aa aa BB", "AA " * 30 + "Aa " * 9 + "aa", "a A b B", "AaBb AABb aabb", "mW MW"],
)
def test_letter_case_that_tells_categories_apart_is_kept(values, cells):
    assert values(*cells.split()) == cells.split()


@pytest.mark.parametrize(
    ("cells", "merged"),
    [
        ("Yes No yes", "Yes No Yes"),
        ("Yes No no", "Yes No No"),
        ("M F M m", "M F M M"),
        ("USA usa UK uk", "USA USA UK UK"),
        ("AA Aa aa aa.", "AA Aa aa aa"),
    ],
)
def test_slips_of_typing_are_merged(values, cells, merged):
    assert values(*cells.split()) == merged.split()


def test_rs_missing_value_is_the_na_without_quotes(values, read):
    assert values('"EU"', "NA", '"NA"') == ["EU", None, "NA"]
    assert values("EU", "NA") == ["EU", "NA"]
    assert values('"01"', "NA") == ["01", None]
    assert values('"say ""hi"""', '""""', '""', "NA") == ['say "hi"', '"', None, None]
    assert read('"a","b" / NA,1 / NA,2')["a"].isna().all()


@pytest.mark.parametrize(
    ("cells", "gaps", "expected"),
    [
        (["-999.0", "2.5"], [-999], [None, 2.5]),
        (["-999", "2,5"], [-999.0], [None, 2.5]),
        (["-999,000", "2,5"], "-999", [None, 2.5]),
        (["9 999", "2"], 9999, [None, 2]),
        (["1.000", "1", "2,5"], "1.000", [None, 1, 2.5]),
        (["-9.0", "red"], [-9], [None, "red"]),
        (["0", "00", "01"], [0], [None, "00", "01"]),
        (["Not  asked", "2"], "not asked", [None, 2]),
    ],
)
def test_a_stated_missing_value_is_matched_by_value(values, cells, gaps, expected):
    assert values(*cells, gaps=gaps) == expected


def test_what_spreadsheets_and_spss_write(values, capsys):
    assert values("$5.50", " $-   ", "$(1.25)", "($2.00)") == [5.5, 0, -1.25, -2]
    assert "read '$-' as 0" in capsys.readouterr().out
    assert values("1", "#NULL!", "#DIV/0!") == [1, None, None]
    assert values("red", "#NULL!") == ["red", None]
    assert values("red", "#NULL!", text="a") == ["red", "#NULL!"]
