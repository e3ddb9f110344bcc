"""Fields for lengths, which are kept in yards and typed in the golfer's own unit."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import cache
from typing import Any

from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.views.forms.controls import Entry
from lvbgui.views.forms.kinds import DECIMAL, Kind
from lvbgui.views.text.holes import SYMBOLS, whole_length

UNITS: list[tuple[str, Unit]] = [("Yards", "yards"), ("Metres", "metres")]
_SPELLINGS: dict[Unit, str] = {"yards": r"y|yds?|yards?", "metres": r"m|metres?|meters?"}


@cache
def length_kind(unit: Unit, in_a_cell: bool = False) -> Kind:
    """Read and show numbers of `unit`. One that is typed with the other unit is converted."""

    def parse(text: str) -> float:
        for typed_in, words in _SPELLINGS.items():
            if found := re.fullmatch(rf"(.*?)\s*(?:{words})\.?", text.strip(), re.IGNORECASE):
                return round(
                    float(DECIMAL.parse(found[1])) * PER_YARD[unit] / PER_YARD[typed_in], 1
                )
        return float(DECIMAL.parse(text))

    suffix = "" if in_a_cell else f" {SYMBOLS[unit]}"
    return Kind(parse, lambda value: DECIMAL.show(value) + suffix, Decimal(1))


def length_entry(
    path: str,
    value: float | None,
    put: Callable[[Any, float | None], Any],
    unit: Unit,
    usual: float | None = None,
    in_a_cell: bool = False,
    **more: Any,
) -> Entry:
    """Edit a `value` in yards, as typed in `unit`. With a `usual` one, it may be left empty."""
    kind = length_kind(unit, in_a_cell)
    return Entry(
        path,
        kind if usual is None else kind.or_blank(),
        "" if usual is None else kind.show(whole_length(usual, unit)),
        value=value and round(value * PER_YARD[unit], 1),
        put=lambda inputs, typed: put(inputs, typed and typed / PER_YARD[unit]),
        **more,
    )
