"""How each kind of value is typed and shown. A ValueError's message is for the user."""

import contextlib
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from PySide6.QtCore import QDate, QLocale

from lvbgui.importers.scores.dates import MONTH, date_in, order_of
from lvbgui.views.text import formatting

_GROUPED = r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*"
_PLAIN = r"(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?"
_IN_DIGITS = r"\d{1,4}([-/. 年月년월]+\d{1,4}){1,2}[. 日일г]*"
_LONGEST_DATE = 100


@dataclass(frozen=True)
class Kind:
    """`step` is what the arrow keys add. `stretches` is for text, which takes the room it gets."""

    parse: Callable[[str], Any]
    show: Callable[[Any], str]
    step: Decimal | None = None
    stretches: bool = False
    has_calendar: bool = False

    def or_blank(self) -> "Kind":
        """The same, with an empty field for None."""
        return replace(
            self,
            parse=lambda text: self.parse(text) if text.strip() else None,
            show=lambda value: "" if value is None else self.show(value),
        )


def _plain(text: str) -> str:
    """Make any script's digits 0 to 9 and narrow spaces plain, and drop marks of direction."""
    letters = (c for c in unicodedata.normalize("NFKC", text) if unicodedata.category(c) != "Cf")
    return "".join(str(unicodedata.decimal(letter, letter)) for letter in letters).strip()


def _split_sign(text: str) -> tuple[int, str]:
    if len(text.strip()) > 30:
        raise ValueError("That is too long for a number.")
    locale = QLocale()
    # Qt knows the locale's own marks and groups, such as India's 12,34,567.
    whole, point, part = text.strip().partition(locale.decimalPoint())
    value, is_read = locale.toLongLong(whole)
    if is_read and abs(value) >= 1000 and whole == locale.toString(value):
        whole = formatting.number(value)
    text = _plain(whole + (point and formatting.marks()[0]) + part).replace("−", "-")
    sign = -1 if text.startswith("-") else 1
    return sign, text[1:].lstrip() if text.startswith(("+", "-")) else text


def parse_count(text: str) -> int:
    sign, digits = _split_sign(text)
    if not re.fullmatch(rf"{_GROUPED}|\d+", digits):
        raise ValueError(f"Enter a whole number, such as 12 or {formatting.number(1200)}.")
    return sign * int(re.sub(r"\D", "", digits))


def _small_decimal(text: str, example: str) -> Decimal:
    """Too small to have thousands, so a comma can only be a decimal point."""
    sign, digits = _split_sign(text)
    if not re.fullmatch(_PLAIN, digits):
        raise ValueError(f"Enter a number, such as {formatting.localised(example)}.")
    return sign * Decimal(digits.replace(",", "."))


def parse_decimal(text: str) -> float:
    sign, digits = _split_sign(text)
    grouped = re.fullmatch(rf"{_GROUPED}(?!\1)([.,]\d+)?", digits)
    if not grouped:
        return float(_small_decimal(text, "0.5"))
    mark = grouped[1]
    if mark in ".," and not grouped[2] and not grouped[3]:
        whole, part = digits.split(mark)
        if mark == (point := formatting.marks()[0]):
            return sign * float(f"{whole}.{part}")
        raise ValueError(f"This reads two ways. Enter {whole}{part} or {whole}{point}{part}0.")
    return sign * float(digits.replace(mark, "").replace(",", "."))


def parse_percent(text: str) -> float:
    return float(_small_decimal(text.strip().rstrip("%％"), "0.6 for 0.6%") / 100)


def parse_handicap(text: str) -> float:
    index = _small_decimal(text, "9.4 or +2.1")
    if index < 0:
        written = HANDICAP.show(index)
        raise ValueError(f"A handicap better than scratch is written with a plus: {written}.")
    return float(-index if text.strip().startswith(("+", "＋")) else index)


def parse_playing_handicap(text: str) -> int:
    if not (strokes := parse_handicap(text)).is_integer():
        raise ValueError("A playing handicap is whole strokes, such as 17. It is not your index.")
    return int(strokes)


def parse_date(text: str) -> date:
    """Read 2027-01-31, 31 Jan 2027, or a date as the system writes it. 31 Jan is the nearest."""
    # A date without a year is more likely to be ahead.
    soon = date.today() + timedelta(days=90)
    return min(_dates_meant(text), key=lambda day: abs(day - soon))


def parse_past_date(text: str) -> date:
    """As `parse_date`, or by a day's name. Sat and 31 Jan are the latest ones."""
    today, word = date.today(), text.strip().casefold()
    for back in range(7):
        day = today - timedelta(days=back)
        names = [each.dayName(day.isoweekday()) for each in (QLocale.c(), QLocale())]
        names += ["today", "yesterday"][back : back + 1]
        if len(word) >= 3 and any(name.casefold().startswith(word) for name in names):
            return day
    if past := [day for day in _dates_meant(text) if day <= today]:
        return max(past)
    raise ValueError("That date is still to come.")


def _dates_meant(text: str) -> list[date]:
    """Read a date. Without a year, it is one in the last year, this and the next."""
    this_year = date.today().year
    years = range(this_year - 1, this_year + 2)
    if len(text) <= _LONGEST_DATE:
        if day := _long_date(text):
            return [day]
        text = _plain(text)
        if found := _in_digits(text, years) or _among_words(text, years):
            return found
    example = formatting.date_digits(date(this_year, 1, 31))
    raise ValueError(f"Enter a date, such as {example} or 31 Jan.")


def _long_date(text: str) -> date | None:
    day: QDate = QLocale().toDate(text.strip(), QLocale.FormatType.LongFormat)
    return date(day.year(), day.month(), day.day()) if day.year() >= 1000 else None


def _in_digits(text: str, years: range) -> list[date]:
    """Read two or three numbers in the locale's order, unless they start with a full year."""
    if not re.fullmatch(_IN_DIGITS, text):
        return []
    numbers, order = re.findall(r"\d+", text), formatting.date_order()
    if len(numbers) == 2:
        order = order.replace("y", "")
    elif len(numbers[0]) == 4:
        order = "yMd"
    parts = dict(zip(order, map(int, numbers), strict=True))
    if (year := parts.get("y")) is not None:
        year += 2000 if year < 70 else 1900 if year < 100 else 0
        years = range(max(year, 1000), year + 1)
    days = []
    for year in years:
        with contextlib.suppress(ValueError):
            days.append(date(year, parts["M"], parts["d"]))
    return days


def _among_words(text: str, years: range) -> list[date]:
    """Read a date as a score file might have it, with a month in English or the locale's name."""
    text = re.sub(r"[^\W\d]+", lambda word: _in_english(word[0].casefold()), text)
    order = formatting.date_order()
    # Where the year comes first, the locale does not say what 03/04/2027 is.
    day_first = order_of([text]) if order == "yMd" else order == "dMy"
    if day := date_in(text, day_first):
        return [day]
    return [day for year in years if (day := date_in(f"{text} {year}", None))]


def _in_english(word: str) -> str:
    """Translate the locale's name of a month, and leave any other word."""
    if re.fullmatch(MONTH, word):
        return word
    lengths = QLocale.FormatType.LongFormat, QLocale.FormatType.ShortFormat
    for month in range(1, 13):
        if word in (QLocale().monthName(month, each).casefold().rstrip(".") for each in lengths):
            return QLocale.c().monthName(month)
    return word


def _digits(value: float, scale: int = 1) -> str:
    """All the digits of a number that was typed; six of one that was computed."""
    exact = (Decimal(repr(float(value) + 0.0)) * scale).normalize()
    if len(exact.as_tuple().digits) > 12:
        exact = Decimal(f"{exact:.6g}").normalize()
    return formatting.localised(f"{exact:f}")


COUNT = Kind(parse_count, formatting.number, Decimal(1))
DECIMAL = Kind(parse_decimal, _digits, Decimal("0.1"))
PERCENT = Kind(parse_percent, lambda value: _digits(value, 100) + "%", Decimal("0.01"))
HANDICAP = Kind(parse_handicap, lambda index: _digits(index).replace("-", "+"), Decimal("0.1"))
PLAYING_HANDICAP = Kind(parse_playing_handicap, HANDICAP.show, Decimal(1))
DATE = Kind(parse_date, formatting.date_digits, has_calendar=True)
PAST_DATE = replace(DATE, parse=parse_past_date)
TEXT = Kind(str.strip, str, stretches=True)
