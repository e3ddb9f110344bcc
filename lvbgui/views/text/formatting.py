"""Numbers as every tab writes them."""

import math
from collections.abc import Iterable

_LARGE = ((1e12, "trillion"), (1e9, "billion"), (1e6, "million"))
# Just under 0.1% and 0.01%, so that rounding errors leave 99.9% and 0.01% as they are.
_NEARLY_SURE, _RARE = 0.999999e-3, 0.999999e-4


def chance(value: float, otherwise: float | None = None) -> str:
    """Every chance that was worked out: 74.4%, 0.65%, >99.9%, 1 in 2.6 million.

    Give `otherwise`, the chance of the opposite, wherever `value` may have rounded to 1.
    """
    otherwise = 1 - value if otherwise is None else otherwise
    if value <= 0 or otherwise <= 0:
        return "0%" if value <= 0 else "100%"
    if otherwise < _NEARLY_SURE:
        return ">99.9%"
    if value < _RARE:
        return _one_in(value)
    return f"{value:.1%}" if value >= 0.00995 else f"{value * 100:.2g}%"


def is_remote(value: float) -> bool:
    """Tell whether a chance is possible, but too small to change a decision."""
    return 0 < value < _RARE


def narrow_chance(value: float) -> str:
    """For a column with no room for "1 in 2.6 million"."""
    return "<0.01%" if is_remote(value) else chance(value)


def _one_in(value: float) -> str:
    if value < 1e-15:
        return f"1 in 10{superscript(round(-math.log10(value)))}"
    odds = float(f"{1 / value:.2g}")
    size, name = next((large for large in _LARGE if odds >= large[0]), (1, ""))
    return f"1 in {odds / size:,g} {name}".rstrip()


def number(value: float, places: int | None = None) -> str:
    """1,234.5 with a real minus sign; to six significant figures unless `places` is given."""
    if places is not None:
        text = f"{value:z,.{places}f}"
    else:
        text = f"{value:z,.0f}" if abs(value) >= 1e5 else f"{value:z,.6g}"
        digits, _, power = text.partition("e")
        text = f"{digits}×10{superscript(int(power))}" if power else text
    return text.replace("-", "−")


def signed(value: float, places: int | None = None) -> str:
    text = number(value, places)
    return f"+{text}" if value > 0 and text.strip("0.") else text


def counted(count: int, noun: str, plural: str = "") -> str:
    """1 pull, 1,200 pulls, 3 tries."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(parts: Iterable[str], joint: str = "and") -> str:
    """a, b and c."""
    *first, last = [*parts] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def superscript(power: int) -> str:
    return str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def whole_percent(chance: float, otherwise: float) -> str:
    """For a narrow cell or bar, without the sign. `otherwise` is the rest of the chance."""
    if not chance or not otherwise:
        return "100" if chance else "0"
    return "<1" if chance < 0.01 else ">99" if chance > 0.99 else f"{chance * 100:.0f}"
