"""The dates of rounds, as score files write them."""

import contextlib
import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
# Spelt out, so that Mark, Julia and Declan are no months.
MONTH = (
    "jan(?:uary?|uari|vier)?|feb(?:ruary?|ruari|rero)?|mar(?:ch|s|zo?)?|apr(?:ile?)?|may|jun[ei]?|"
    "jul[iy]?|aug(?:ust)?|sep(?:t|tember|tembre)?|oct(?:ober|obre)?|nov(?:ember|embre)?|"
    "dec(?:ember|embre)?"
)
_MONTH = rf"\b(?P<month>{MONTH})\.?"
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?", r"(?P<year>\d{4}|\d\d)(?!\d)"
_UNAMBIGUOUS = (
    r"(?P<year>\d{4})[-./](?P<month>\d\d?)[-./](?P<day>\d\d?)(?!\d)",
    r"(?P<year>(?:19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)\b",
    rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
    rf"{_DAY}[ -]{_MONTH},?[ -]{_YEAR}",
    rf"{_MONTH} {_DAY},? {_YEAR}",
)
_DAY_FIRST = rf"(?P<day>\d\d?)[-/](?P<month>\d\d?)[-/]{_YEAR}"
_MONTH_FIRST = rf"(?P<month>\d\d?)[-/](?P<day>\d\d?)[-/]{_YEAR}"
_TWO_DIGIT_YEARS = range(1970, 2070)
# A spreadsheet's date that has lost its format is a count of days, here from 1982 to 2064.
_SERIAL, _DAY_ZERO = r"([345]\d{4})(?:[.,]\d+)?(?:, .*)?", date(1899, 12, 30)


@lru_cache(maxsize=2**15)
def date_in(label: str, day_first: bool | None) -> date | None:
    """Find the date in a label.

    `day_first` decides 03/04/2026. While it is None, such a label has no date.
    """
    if serial := re.fullmatch(_SERIAL, label):
        return _DAY_ZERO + timedelta(int(serial[1]))
    either = {True: [_DAY_FIRST], False: [_MONTH_FIRST], None: []}[day_first]
    for pattern in (*_UNAMBIGUOUS, *either):
        if found := re.search(rf"(?<![\d./-]){pattern}", label.casefold()):
            year, month = int(found["year"]), found["month"]
            if year < 100:
                year = next(each for each in _TWO_DIGIT_YEARS if each % 100 == year)
            number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
            with contextlib.suppress(ValueError):
                return date(year, number, int(found["day"]))
    return None


def order_of(labels: Iterable[str]) -> bool | None:
    """Tell whether these labels put the day first. None if that is open, and changes a date."""
    readings = [(date_in(label, True), date_in(label, False)) for label in set(labels)]
    if all(by_day == by_month for by_day, by_month in readings):
        return True
    only_by_day = any(by_day and not by_month for by_day, by_month in readings)
    only_by_month = any(by_month and not by_day for by_day, by_month in readings)
    return only_by_day if only_by_day != only_by_month else None
