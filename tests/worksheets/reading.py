"""Reading the written files back, as a student or a marker would."""

import csv
import html
import re
from functools import cache
from itertools import groupby

CLASS, SEED = 120, 7


def pages(path):
    return re.findall(r"<section>(.*?)</section>", path.read_text(encoding="utf-8"), flags=re.S)


def blanks(page):
    return re.findall(r'<span class="blank">(.*?)</span>', page)


@cache
def words(page):
    """What a page says, without its markup."""
    return " ".join(
        html.unescape(re.sub(r"</?(?:i|b|sup)>", "", re.sub(r"</?(?!i>|b>|sup>)\w[^>]*>", " ", page))).split()
    )


def value(text):
    try:
        return float(text.replace("−", "-"))
    except ValueError:
        return text


def data(page):
    """The rows of a page's first table."""
    body = page.split("<tbody>")[1].split("</tbody>")[0]
    return [list(map(value, re.findall(r"<td>(.*?)</td>", row))) for row in body.split("</tr>")[:-1]]


def numbers(pattern, page):
    """Each number that stands where the pattern has #."""
    return list(map(float, re.findall(pattern.replace("#", r"(\d+(?:\.\d+)?)"), words(page))))


@cache
def answers(folder):
    """For each sheet, its rows of answers.csv."""
    with (folder / "answers.csv").open(encoding="ascii", newline="") as file:  # so no spreadsheet garbles it
        rows = list(csv.DictReader(file))
    for row in rows:
        slips = (slip.split(": ") for slip in row["slips"].split("; ") if slip)
        row["slips"] = {how: value(wrong) for how, wrong in slips}
        row |= {name: value(row[name]) for name in ("answer", "tolerance", "marks")}
    return [list(group) for _, group in groupby(rows, key=lambda row: row["sheet"])]
