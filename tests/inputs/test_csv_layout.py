"""Which lines of a file are names, rows, titles and footers."""

import pytest

BRANDS = "brand,sales,staff / Shell,10,4 / BP,25,7 / Esso,41,9"


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        (
            '"","sex","age","y" / "Ann","F",NA,"a" / "Bob","M",34,"b" / "Cy","M",35,"a"',
            "unnamed 1,sex,age,y",
            3,
        ),
        (",pet,town / Ann,cat,Ely / Bob,dog,Rye", "unnamed 1,pet,town", 2),
        ("name,,town / Ann,cat,Ely / Bob,dog,Rye", "name,unnamed 2,town", 2),
        ("name,pet, / Ann,cat,old / Bob,cat,new / Cy,dog,old", "name,pet,unnamed 3", 3),
        ("Survey,March 2024,, / a,b,c,d / w,x,y,z / s,t,u,v", "a,b,c,d", 2),
        ("Survey,March 2024, / By,Ann, / a,b,c / x,y,z / t,u,v", "a,b,c", 2),
        (",Survey,, / a,b,c,d / w,x,y,z / s,t,u,v", "a,b,c,d", 2),
        ('"pet","town" / "Ann","cat","Ely" / "Bob","dog","Rye"', "unnamed 1,pet,town", 2),
        ("x\ty / 1\t5.5\ta / 2\t6.5\tb", "unnamed 1,x,y", 2),
        ("a,b / 1,2, / 3,4,", "a,b", 2),
        ("Tea,Milk,y / Tea,,a / ,Milk,b / Tea,Milk,a", "Tea,Milk,y", 3),
    ],
)
def test_the_header_is_told_from_titles_and_rows(read, text, names, rows):
    table = read(text)
    assert (",".join(table), len(table)) == (names, rows)


@pytest.mark.parametrize(
    "footer",
    [
        "Total,76,20",
        "Grand total:,76,6.7",
        "Average,25.3,6.67",
        "Mean,25,7",
        "Total,76,20 / Average,25.33,6.7 / Max,41,9",
        "Total,,",
        "Source: company reports",
        "Source: reports, 2024",
        "Source: company reports,,",
        "Total,76,20 /  / Prepared by: Ann,, / Draft",
        "(3 rows affected)",
    ],
)
def test_a_footer_is_skipped_with_a_note(read, footer, capsys):
    assert read(f"{BRANDS} / {footer}")["sales"].tolist() == [10, 25, 41]
    assert "Skipped line 5" in capsys.readouterr().out


@pytest.mark.parametrize("row", ["Total,30,8", "Average,12,3", "Gulf,76,20", "Gulf,25.3,6.67", "Gulf Oil,,"])
def test_a_last_row_stays_unless_there_is_evidence_against_it(read, row):
    assert len(read(f"{BRANDS} / {row}")) == 4


def test_the_evidence_is_in_the_numbers_not_the_word(read):
    assert len(read("brand,y / Shell,a / BP,b / Total,a")) == 3
    assert len(read("rating,n / Average,1 / Good,3 / Average,2")) == 3
    assert len(read("brand,year,n / Shell,2024,1 / BP,2024,5 / Total,2024,2")) == 3
    assert read(f"{BRANDS} / Total,30,8 / Grand Total,106,28")["brand"].iloc[-1] == "Total"
    assert len(read("Ort;a;b / A;1,5;2 / B;2;3 / C;3;4 / D;4;5 / E;5;6 / Summe;15,5;20")) == 5


def test_names_read_a_file_with_no_header(read):
    for text in "5.1,3.5,setosa / 4.9,3.0,setosa", "|a remark / 5.1,3.5,setosa / 4.9,3.0,setosa":
        X, y = read(text, "kind", names=["length", "width", "kind"])
        assert X["length"].tolist() == [5.1, 4.9] and y.tolist() == ["setosa"] * 2
    assert read("a,b / 1,2", names=["c", "d"], header_line=1).to_dict("list") == {"c": [1], "d": [2]}
    with pytest.raises(ValueError, match="names= gives 3 columns. .*Give one name for each value"):
        read("1,2 / 3,4", names=list("abc"))
    with pytest.raises(ValueError, match="a name of its own"):
        read("1,2 / 3,4", names=["a", "A"])
