"""How each kind of value is typed and shown. A ValueError's message is for the user."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from PySide6.QtCore import QLocale

from lvbgui.importers.scores.dates import date_in

_GROUPED = r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*"
_PLAIN = r"(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?"
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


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


def _split_sign(text: str) -> tuple[int, str]:
    # NFKC turns full-width digits and the narrow spaces of pasted numbers into plain ones.
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip()
    if len(text) > 30:
        raise ValueError("That is too long for a number.")
    sign = -1 if text.startswith("-") else 1
    return sign, text[1:].lstrip() if text.startswith(("+", "-")) else text


def parse_count(text: str) -> int:
    sign, digits = _split_sign(text)
    if not re.fullmatch(rf"{_GROUPED}|\d+", digits):
        raise ValueError("Enter a whole number, such as 12 or 1,200.")
    return sign * int(re.sub(r"\D", "", digits))


def _small_decimal(text: str, example: str) -> Decimal:
    """Too small to have thousands, so a comma can only be a decimal point."""
    sign, digits = _split_sign(text)
    if not re.fullmatch(_PLAIN, digits):
        raise ValueError(f"Enter a number, such as {example}.")
    return sign * Decimal(digits.replace(",", "."))


def parse_decimal(text: str) -> float:
    sign, digits = _split_sign(text)
    grouped = re.fullmatch(rf"{_GROUPED}(?!\1)([.,]\d+)?", digits)
    if not grouped:
        return float(_small_decimal(text, "0.5"))
    mark = grouped[1]
    if mark in ".," and not grouped[2] and not grouped[3]:
        if mark == QLocale().decimalPoint() == ".":
            return sign * float(digits)
        whole, part = digits.split(mark)
        raise ValueError(f"This reads two ways. Enter {whole}{part} or {whole}.{part}0.")
    return sign * float(digits.replace(mark, "").replace(",", "."))


def parse_percent(text: str) -> float:
    return float(_small_decimal(text.strip().rstrip("%％"), "0.6 for 0.6%") / 100)


def parse_handicap(text: str) -> float:
    index = _small_decimal(text, "9.4 or +2.1")
    if index < 0:
        raise ValueError(f"A handicap better than scratch is written with a plus: +{-index}.")
    return float(-index if text.strip().startswith(("+", "＋")) else index)


def parse_playing_handicap(text: str) -> int:
    if not (strokes := parse_handicap(text)).is_integer():
        raise ValueError("A playing handicap is whole strokes, such as 17. It is not your index.")
    return int(strokes)


def parse_date(text: str) -> date:
    """As 2027-01-31, as 31 Jan 2027, or in the order of the system. 31 Jan is the nearest one."""
    # A date without a year is more likely to be ahead.
    soon = date.today() + timedelta(days=90)
    return min(_dates_meant(text), key=lambda day: abs(day - soon))


def parse_past_date(text: str) -> date:
    """As `parse_date`, or by a day's name. Sat and 31 Jan are the latest ones."""
    today, word = date.today(), text.strip().casefold()
    for back in range(7):
        day = today - timedelta(days=back)
        names = (_WEEKDAYS[day.weekday()], *("today", "yesterday")[back : back + 1])
        if len(word) >= 3 and any(name.startswith(word) for name in names):
            return day
    if past := [day for day in _dates_meant(text) if day <= today]:
        return max(past)
    raise ValueError("That date is still to come.")


def _dates_meant(text: str) -> list[date]:
    """Without a year: in the last, this and the next."""
    pattern = QLocale().dateFormat(QLocale.FormatType.ShortFormat)
    day_first, this_year = pattern.find("d") < pattern.find("M"), date.today().year
    if found := date_in(text, day_first):
        return [found]
    gap = "/" if "/" in text else "." if re.fullmatch(r"[\d.]+", text.strip()) else " "
    years = range(this_year - 1, this_year + 2)
    near = (date_in(f"{text.strip().rstrip('.')}{gap}{year}", day_first) for year in years)
    if days := [day for day in near if day]:
        return days
    raise ValueError(f"Enter a date, such as {this_year}-01-31 or 31 Jan.")


def _digits(value: float, scale: int = 1) -> str:
    """All the digits of a number that was typed; six of one that was computed."""
    exact = (Decimal(repr(float(value) + 0.0)) * scale).normalize()
    if len(exact.as_tuple().digits) > 12:
        exact = Decimal(f"{exact:.6g}").normalize()
    return f"{exact:f}"


COUNT = Kind(parse_count, "{:,}".format, Decimal(1))
DECIMAL = Kind(parse_decimal, _digits, Decimal("0.1"))
PERCENT = Kind(parse_percent, lambda value: _digits(value, 100) + "%", Decimal("0.01"))
HANDICAP = Kind(parse_handicap, lambda index: _digits(index).replace("-", "+"), Decimal("0.1"))
PLAYING_HANDICAP = Kind(parse_playing_handicap, HANDICAP.show, Decimal(1))
DATE = Kind(parse_date, date.isoformat, has_calendar=True)
PAST_DATE = replace(DATE, parse=parse_past_date)
TEXT = Kind(str.strip, str, stretches=True)
