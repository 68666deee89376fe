"""Dates, in any spelling that leaves no doubt which number is the day."""

import re

import pandas as pd

from treelib._inputs.csv.summary import first_place

_ZONE = r"(?P<zone> ?(?:Z|UTC|[-+]\d\d:?(?:\d\d)?))"
_TIME = rf"(?P<time>(?:,? |T)\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?{_ZONE}?)?"
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_SPELLINGS = [
    re.compile(spelling + _TIME, re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})(?P<mark>[-/.])\d\d?(?P=mark)\d\d?",
        # The look-ahead leaves out version numbers such as 1.2.10.
        rf"(?!\d\.\d\d?\.\d\d$|\d\d\.\d\.\d\d$)(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){_YEAR}",
        rf"{_WEEKDAY}(?P<day>{_DAY})\.?[-/ ]?(?P<month>{_MONTH}),?[-/ ]?{_YEAR}",
        rf"{_WEEKDAY}(?P<month>{_MONTH})[-/ ](?P<day>{_DAY}),?[-/ ]{_YEAR}",
    )
]
_LAST_SHORT_YEAR = 68  # the usual convention: 68 is 2068, and 69 is 1969

Date = dict[str, str]


def parse_date(text: str) -> Date | None:
    """The named parts of something that is shaped like a date."""
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(text):
            return match.groupdict("")
    return None


def convert_dates(
    cells: pd.Series, dates: dict[str, Date], dayfirst: bool | None, notes: list[str]
) -> pd.Series:
    """The cells as dates. Any that `dates` does not hold are gaps."""
    if dayfirst is None:
        dayfirst = _day_comes_first(cells, dates)
    spelled = pd.Series({text: _unmistakable(text, parts, dayfirst) for text, parts in dates.items()})
    moments = pd.to_datetime(spelled, format="mixed", errors="coerce", utc=True).dt.tz_localize(None)
    if len(impossible := moments.index[moments.isna()]):
        order = f" with the {'day' if dayfirst else 'month'} first" if "first" in dates[impossible[0]] else ""
        raise ValueError(
            f"{first_place(cells, impossible)}, which is not a real date{order}. Correct it, "
            f"or pass text=[{cells.name!r}] if these are not dates."
        )
    if short := next((text for text, parts in dates.items() if len(parts["year"]) == 2), None):
        notes.append(
            f"{cells.name}: took two-digit years as 1969 to 2068, so {short} is {moments[short].date()}."
        )
    if any(parts["zone"] for parts in dates.values()):
        notes.append(f"{cells.name}: converted the times to UTC.")
    return pd.Series(moments.reindex(cells).to_numpy("datetime64[us]"), cells.index, name=cells.name)


def _day_comes_first(cells: pd.Series, dates: dict[str, Date]) -> bool:
    pairs = {
        text: (int(parts["first"]), int(parts["second"])) for text, parts in dates.items() if "first" in parts
    }
    day_first = sum(first > 12 for first, _ in pairs.values())
    month_first = sum(second > 12 for _, second in pairs.values())
    doubtful = [text for text, (first, second) in pairs.items() if first != second]
    if doubtful and not day_first and not month_first:
        raise ValueError(
            f"{first_place(cells, doubtful)}, and no date in it shows whether the day or the month comes "
            "first. Pass dayfirst=True for day/month/year, or dayfirst=False for month/day/year."
        )
    return day_first >= month_first


def _unmistakable(text: str, parts: Date, dayfirst: bool) -> str:
    """The date with its year in full and first, which pandas cannot read in a second way."""
    year, time = parts["year"], parts["time"].lstrip(", Tt")
    if len(year) == 2:
        year = ("20" if int(year) <= _LAST_SHORT_YEAR else "19") + year
    if "month" in parts:
        return f"{year}-{parts['month'][:3]}-{parts['day'].rstrip('stndrhSTNDRH')} {time}".strip()
    if "first" in parts:
        day, month = (parts["first"], parts["second"])[:: 1 if dayfirst else -1]
    else:
        _, month, day = text.removesuffix(parts["time"]).split(parts["mark"])
    return f"{year}-{month:0>2}-{day:0>2} {time}".strip() if int(month) <= 12 else ""
