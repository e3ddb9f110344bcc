"""Numbers and dates as every tab writes them, by the system's locale.

They stand in English sentences, so their digits are 0 to 9 and their words are English.
"""

import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date

from PySide6.QtCore import QDate, QLocale

_LARGE = ((1e12, "trillion"), (1e9, "billion"), (1e6, "million"))
# Just under 0.1% and 0.01%, so that rounding errors leave 99.9% and 0.01% as they are.
_NEARLY_SURE, _RARE = 0.999999e-3, 0.999999e-4
_is_local = ContextVar("is_local", default=True)


@contextmanager
def without_locale() -> Iterator[None]:
    """Write as on every system, for a file that programs read. Other threads are not affected."""
    token = _is_local.set(False)
    try:
        yield
    finally:
        _is_local.reset(token)


def _locale() -> QLocale:
    return QLocale() if _is_local.get() else QLocale.c()


def marks() -> tuple[str, str]:
    """Give the decimal mark and the thousands mark. Those of other scripts give way to . and ,"""
    locale = _locale()
    point, group = locale.decimalPoint(), locale.groupSeparator()
    is_latin = point in (".", ",") and (group.isspace() or group in (".", ",", "'", "’"))
    return (point, group) if is_latin and point != group else (".", ",")


def localised(digits: str) -> str:
    """Put the locale's marks into a number that Python has formatted."""
    point, group = marks()
    return digits.translate({ord("."): point, ord(","): group})


def chance(value: float, otherwise: float | None = None) -> str:
    """Every chance that was worked out: 74.4%, 0.65%, >99.9%, 1 in 2.6 million.

    Give `otherwise`, the chance of the opposite, wherever `value` may have rounded to 1.
    """
    otherwise = 1 - value if otherwise is None else otherwise
    if value <= 0 or otherwise <= 0:
        return "0%" if value <= 0 else "100%"
    if otherwise < _NEARLY_SURE:
        return localised(">99.9%")
    if value < _RARE:
        return _one_in(value)
    return localised(f"{value:.1%}" if value >= 0.00995 else f"{value * 100:.2g}%")


def is_remote(value: float) -> bool:
    """Tell whether a chance is possible, but too small to change a decision."""
    return 0 < value < _RARE


def narrow_chance(value: float) -> str:
    """For a column with no room for "1 in 2.6 million"."""
    return localised("<0.01%") if is_remote(value) else chance(value)


def _one_in(value: float) -> str:
    if value < 1e-15:
        return f"1 in 10{superscript(round(-math.log10(value)))}"
    odds = float(f"{1 / value:.2g}")
    size, name = next((large for large in _LARGE if odds >= large[0]), (1, ""))
    return f"1 in {number(odds / size)} {name}".rstrip()


def number(value: float, places: int | None = None) -> str:
    """Write 1,234.5 with a real minus sign. Without `places`, a float gets six figures."""
    if places is not None:
        text = f"{value:z,.{places}f}"
    elif isinstance(value, int):
        text = f"{value:,}"
    else:
        text = f"{value:z,.0f}" if abs(value) >= 1e5 else f"{value:z,.6g}"
        digits, _, power = text.partition("e")
        text = f"{digits}×10{superscript(int(power))}" if power else text
    return localised(text).replace("-", "−")


def signed(value: float, places: int | None = None) -> str:
    text = number(value, places)
    return f"+{text}" if value > 0 and text.strip("0.,") else text


def counted(count: int, noun: str, plural: str = "") -> str:
    """1 pull, 1,200 pulls, 3 tries."""
    return f"{number(count)} {noun if count == 1 else plural or noun + 's'}"


def listed(parts: Iterable[str], joint: str = "and") -> str:
    """a, b and c."""
    *first, last = [*parts] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def capital(text: str) -> str:
    """Start with a capital, and leave the rest, such as SSR, as it is."""
    return text[:1].upper() + text[1:]


def superscript(power: int) -> str:
    return str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def whole_percent(chance: float, otherwise: float) -> str:
    """For a narrow cell or bar, without the sign. `otherwise` is the rest of the chance."""
    if not chance or not otherwise:
        return "100" if chance else "0"
    return "<1" if chance < 0.01 else ">99" if chance > 0.99 else f"{chance * 100:.0f}"


def date_pattern() -> str:
    """Give the locale's short date as a pattern for Qt, with the year in full."""
    if _locale().language() == QLocale.Language.C:
        return "yyyy-MM-dd"
    pattern = _locale().dateFormat(QLocale.FormatType.ShortFormat)
    # Words and spaces after a dot would not fit a field, and marks of direction reverse it.
    return re.sub(r"\s'.*|(?<=\.) |\u200f", "", re.sub("y+", "yyyy", pattern))


def date_order() -> str:
    """Give the order of the locale's short date: "dMy", "Mdy" or "yMd"."""
    return "".join(sorted("dMy", key=_locale().dateFormat(QLocale.FormatType.ShortFormat).find))


def date_digits(day: date) -> str:
    """Write a day for a field: 20/01/2027, 20.01.2027, 2027/1/20."""
    return _written(day, date_pattern())


def date_text(day: date, with_year: bool = True) -> str:
    """Write a day for a sentence: 20 Jan 2027 or Jan 20, 2027, and in other languages in digits."""
    if not _is_english():
        return date_digits(day)
    if date_order() == "Mdy":
        return _written(day, "MMM d, yyyy" if with_year else "MMM d")
    return _written(day, "d MMM yyyy" if with_year else "d MMM")


def month_text(day: date) -> str:
    """Write a day's month: Jan 2027, and in other languages 01/2027 or 2027/01."""
    in_digits = "yyyy/MM" if date_order() == "yMd" else "MM/yyyy"
    return _written(day, "MMM yyyy" if _is_english() else in_digits)


def _is_english() -> bool:
    return _locale().language() in (QLocale.Language.English, QLocale.Language.C)


def _written(day: date, pattern: str) -> str:
    return QLocale.c().toString(QDate(day.year, day.month, day.day), pattern)
