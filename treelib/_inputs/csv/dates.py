"""Dates, in any spelling that leaves no doubt which number is the day."""

import re
from datetime import datetime, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from treelib._inputs.csv.refusal import Fix
from treelib._inputs.csv.texts import Texts

_ZONE = r"(?P<zone> ?(?:Z|UTC|(?P<side>[-+])(?P<zone_hours>\d\d):?(?P<zone_minutes>\d\d)?))"
_CLOCK = r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<seconds>\d\d)(?:\.(?P<fraction>\d+))?)?"
_TIME = rf"(?:(?:,? |T){_CLOCK}(?: ?(?P<half>[ap])m)?{_ZONE}?)?"
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_SPELLINGS = [
    re.compile(spelling + _TIME, re.IGNORECASE)
    for spelling in (
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        # The look-ahead leaves out version numbers such as 1.2.10.
        rf"(?!\d\.\d\d?\.\d\d$|\d\d\.\d\.\d\d$)(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark){_YEAR}",
        rf"{_WEEKDAY}{_DAY}\.?[-/ ]?{_MONTH},?[-/ ]?{_YEAR}",
        rf"{_WEEKDAY}{_MONTH}[-/ ]{_DAY},?[-/ ]{_YEAR}",
    )
]
_LAST_SHORT_YEAR = 68  # the usual convention: 68 is 2068, and 69 is 1969

_EPOCH, _MICROSECOND = datetime(1970, 1, 1), timedelta(microseconds=1)

Date = dict[str, str]


def parse_date(text: str) -> Date | None:
    """The named parts of something that is shaped like a date."""
    for spelling in _SPELLINGS:
        if match := spelling.fullmatch(text):
            return match.groupdict("")
    return None


def convert_dates(column: Texts, dayfirst: bool | None, notes: list[str]) -> tuple[NDArray[Any], bool | None]:
    """The dates, and whether the day came first, which is None if it was neither given nor shown."""
    dates = {text: parts for text in column.present if (parts := parse_date(text))}
    if dayfirst is None:
        dayfirst = _day_comes_first(column, dates)
    moments = {text: _moment(parts, bool(dayfirst)) for text, parts in dates.items()}
    if impossible := [text for text, moment in moments.items() if moment is None]:
        order = f" with the {'day' if dayfirst else 'month'} first" if "first" in dates[impossible[0]] else ""
        fixes = [column.as_text]
        if order and all(_moment(parts, not dayfirst) for parts in dates.values()):
            fixes.insert(0, Fix({"dayfirst": not dayfirst}, "if this file has them the other way round"))
        elif len(impossible) <= 5:
            fixes.insert(0, Fix({"gaps": impossible}, "if the date is unknown"))
        raise column.refusal(impossible, f"which is not a real date{order}", *fixes, edit="Correct it")
    if short := next((text for text, parts in dates.items() if len(parts["year"]) == 2), None):
        notes.append(
            f"{column.name}: took two-digit years as 1969 to 2068, so {short} is {moments[short]:%Y-%m-%d}."
        )
    if any(parts["zone"] for parts in dates.values()):
        notes.append(f"{column.name}: converted the times to UTC.")
    ticks = {text: (moment - _EPOCH) // _MICROSECOND for text, moment in moments.items() if moment}
    return column.spread(ticks, np.iinfo(np.int64).min, np.int64).view(
        "datetime64[us]"
    ), dayfirst  # min is NaT


def _day_comes_first(column: Texts, dates: dict[str, Date]) -> bool | None:
    pairs = {
        text: (int(parts["first"]), int(parts["second"])) for text, parts in dates.items() if "first" in parts
    }
    day_first = sum(first > 12 for first, _ in pairs.values())
    month_first = sum(second > 12 for _, second in pairs.values())
    if day_first or month_first:
        return day_first >= month_first
    if doubtful := [text for text, (first, second) in pairs.items() if first != second]:
        raise column.refusal(
            doubtful,
            "and no date in it shows whether the day or the month comes first",
            Fix({"dayfirst": True}, "for day/month/year"),
            Fix({"dayfirst": False}, "for month/day/year"),
        )
    return None


def _moment(parts: Date, dayfirst: bool) -> datetime | None:
    """The date and time in UTC, or None if there is no such thing."""
    year = int(parts["year"])
    if len(parts["year"]) == 2:
        year += 2000 if year <= _LAST_SHORT_YEAR else 1900
    if "first" in parts:
        day, month = (parts["first"], parts["second"])[:: 1 if dayfirst else -1]
    else:
        day, month = parts["day"], parts["month"]
    hour, minute, second = int(parts["hour"] or 0), int(parts["minute"] or 0), int(parts["seconds"] or 0)
    if parts["half"] and hour <= 12:
        hour = hour % 12 + 12 * (parts["half"] in "pP")
    try:
        number = int(month) if month.isdecimal() else _MONTHS.index(month.lower()) + 1
        moment = datetime(
            year, number, int(day), hour, minute, second, int(parts["fraction"][:6].ljust(6, "0"))
        )
        if not parts["side"]:
            return moment
        ahead = timedelta(hours=int(parts["zone_hours"]), minutes=int(parts["zone_minutes"] or 0))
        return moment - ahead if parts["side"] == "+" else moment + ahead
    except (ValueError, OverflowError):
        return None
