"""What a player earns from day to day."""

import datetime
import math

from lvbgui.engine.gacha.model.banner import MAX_CURRENCY
from lvbgui.engine.validation import Frozen, as_typed, check_range

MAX_ONE_OFFS = 24


class OneOff(Frozen, frozen=True, kw_only=True):
    """Holds an amount that comes once, such as an event's rewards or a top-up."""

    date: datetime.date
    currency: int = 0
    pulls: int = 0

    def __post_init__(self) -> None:
        for field in ("currency", "pulls"):
            check_range(field, getattr(self, field), 0, MAX_CURRENCY, "An amount")


class Income(Frozen, frozen=True, kw_only=True):
    """Holds what a player earns. `per_day` is currency, as is `pass_per_day` with `has_pass`."""

    per_day: float = 0.0
    pulls_per_day: float = 0.0
    has_pass: bool = False
    pass_per_day: float = 0.0
    one_offs: tuple[OneOff, ...] = ()

    def __post_init__(self) -> None:
        for field in ("per_day", "pulls_per_day", "pass_per_day"):
            check_range(field, getattr(self, field), 0, MAX_CURRENCY, "Daily income")
        check_range("one_offs", len(self.one_offs), 0, MAX_ONE_OFFS, "The number of amounts")

    def earned(self, after: datetime.date, until: datetime.date) -> tuple[int, int]:
        """Give the whole pulls and currency that come after one day, up to the end of another."""
        days = max((until - after).days, 0)
        daily = as_typed(self.per_day) + as_typed(self.pass_per_day) * self.has_pass
        due = [each for each in self.one_offs if after < each.date <= until]
        return (
            math.floor(as_typed(self.pulls_per_day) * days) + sum(each.pulls for each in due),
            math.floor(daily * days) + sum(each.currency for each in due),
        )
