"""Form controls for the parts of a Holes scenario, with lengths in the golfer's own unit."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import cache
from typing import Any

from lvbgui.changes import get
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.views.forms.controls import Choice, Entry
from lvbgui.views.forms.kinds import DECIMAL, Kind
from lvbgui.views.golf.holes.edits import Part, unit_of
from lvbgui.views.text.holes import METRES, YARDS, Unit

_UNIT_WORDS = {YARDS: r"y|yds?|yards?", METRES: r"m|metres?|meters?"}


@cache
def length_kind(unit: Unit, in_a_cell: bool) -> Kind:
    """Its values are in `unit`. A length typed with the other unit's name is converted."""

    def parse(text: str) -> float:
        for typed_in, words in _UNIT_WORDS.items():
            if found := re.fullmatch(rf"(.*?)\s*(?:{words})\.?", text.strip(), re.IGNORECASE):
                return round(float(DECIMAL.parse(found[1])) * PER_YARD[unit] / typed_in.per_yard, 1)
        return float(DECIMAL.parse(text))

    suffix = "" if in_a_cell else f" {SYMBOLS[unit]}"
    return Kind(parse, lambda value: DECIMAL.show(value) + suffix, Decimal(1))


DEGREES = Kind(
    lambda text: DECIMAL.parse(text.strip().rstrip("°")),
    lambda value: f"{DECIMAL.show(value)}°",
    Decimal(1),
)


class Fields:
    """Of one part. Paths are the part's own."""

    def __init__(self, scenario: HolesScenario, part: Part[Any]) -> None:
        self._part, self._value, self._unit = part, part.of(scenario), unit_of(scenario)

    def _bound(self, path: str) -> dict[str, Any]:
        return {
            "path": f"{self._part.name}.{path}",
            "value": get(self._value, path),
            "put": lambda scenario, value: self._part.put(scenario, {path: value}),
        }

    def entry(self, path: str, kind: Kind, **more: Any) -> Entry:
        return Entry(kind=kind, **self._bound(path) | more)

    def choice(self, path: str, options: Sequence[tuple[str, Any]], **more: Any) -> Choice:
        return Choice(options=options, **self._bound(path) | more)

    def length(
        self, path: str, usual: float | None = None, in_a_cell: bool = False, **more: Any
    ) -> Entry:
        """With a `usual` length, it may be left empty."""
        unit, kind, bound = self._unit, length_kind(self._unit, in_a_cell), self._bound(path)
        yards, put = bound["value"], bound["put"]
        return self.entry(
            path,
            kind if usual is None else kind.or_blank(),
            value=yards and round(yards * PER_YARD[unit], 1),
            put=lambda scenario, typed: put(scenario, typed and typed / PER_YARD[unit]),
            hint="" if usual is None else kind.show(whole_length(usual, unit)),
            **more,
        )
