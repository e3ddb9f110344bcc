"""All that is true of a player in one game: savings, income, pity and goals."""

import datetime

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.gacha.model.banner import MAX_CURRENCY, Banner, Price
from lvbgui.engine.gacha.model.goal import MAX_WORTH, Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.pity_state import PityState, situations
from lvbgui.engine.gacha.model.refunds import check_maxed
from lvbgui.engine.gacha.model.rule import Rule, odds
from lvbgui.engine.validation import Frozen, check_name, check_range, require


class Counters(Frozen, frozen=True, kw_only=True):
    """Holds the part of a pity state that belongs to the pool, or the banner, with this id."""

    id: str
    pity_state: PityState = PityState()


class Account(Frozen, frozen=True, kw_only=True):
    """Holds a player's savings, income, pity and goals in one game.

    `game` is a game's id, or empty for the user's own rules.

    `pulls` and `currency` were `counted_on` that day: read them with `savings_on`. Goals come on
    their dates and `income` accrues only `by_date`. `maxed` is the share of lower-rarity characters
    that are maxed; with None, refunds are not counted. `confidence` is the chance wanted for the
    must-haves, and `saved_worth` the worth of each pull that is left after the last goal.
    """

    id: str
    game: str
    name: str
    pulls: int = 0
    currency: int = 0
    counted_on: datetime.date | None = None
    income: Income = Income()
    maxed: float | None = None
    pools: tuple[Counters, ...] = ()
    banners: tuple[Counters, ...] = ()
    goals: tuple[Goal, ...] = ()
    by_date: bool = True
    confidence: float | None = 0.99
    saved_worth: float = 0.0

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("pulls", self.pulls, 0, MAX_CURRENCY, "The pulls in hand")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The currency in hand")
        check_range("saved_worth", self.saved_worth, 0, MAX_WORTH, "A saved pull's worth")
        check_maxed(self.maxed)
        sensible = self.confidence is None or 0.01 <= self.confidence <= 0.999
        require(sensible, "confidence", "The confidence must be from 1% to 99.9%.")

    def savings_on(self, day: datetime.date) -> tuple[int, int]:
        """Give the pulls and the currency in hand on this day, if none is spent."""
        accrues = self.by_date and self.counted_on
        pulls, currency = self.income.earned(accrues, day) if accrues else (0, 0)
        return min(self.pulls + pulls, MAX_CURRENCY), min(self.currency + currency, MAX_CURRENCY)

    def pulls_on(self, day: datetime.date, price: Price | None) -> int:
        """Count the pulls that all the savings make on this day, if none is spent."""
        pulls, currency = self.savings_on(day)
        return pulls + (price.pulls_for(currency) if price else 0)

    def counted(self, day: datetime.date) -> "Account":
        """Bring the savings up to this day, as must happen before they or the income change."""
        pulls, currency = self.savings_on(day)
        return replace(self, pulls=pulls, currency=currency, counted_on=day)

    def pity_state_on(self, banner: Banner, rule: Rule) -> PityState:
        shared, own = _state_in(self.pools, banner.pool_id), _state_in(self.banners, banner.id)
        state = replace(own, pity=shared.pity, recent=shared.recent)
        if _shares_situation(rule):
            state = replace(state, situation=shared.situation)
        return fitted(state, rule)

    def with_pity_state(self, banner: Banner, rule: Rule, state: PityState) -> "Account":
        """Set the state on one banner. What its rule does not ask about stays, for the others."""
        shown, shared = self.pity_state_on(banner, rule), _state_in(self.pools, banner.pool_id)
        if state == shown:
            return self
        own = PityState(banner_pulls=state.banner_pulls, streak=state.streak)
        if not _shares_situation(rule):
            own = replace(own, situation=state.situation)
        elif state.situation != shown.situation:
            shared = replace(shared, situation=state.situation)
        if state.recent != shown.recent:
            shared = replace(shared, recent=state.recent)
        if state.pity != shown.pity:
            shared = replace(shared, pity=state.pity)
        return replace(
            self,
            pools=with_item(self.pools, Counters(id=banner.pool_id, pity_state=shared)),
            banners=with_item(self.banners, Counters(id=banner.id, pity_state=own)),
        )


def fitted(state: PityState, rule: Rule) -> PityState:
    """Drop what the form does not ask about for this rule, since it could not be put right."""
    if state.situation and state.situation not in situations(rule):
        state = replace(state, situation="", recent="")
    return replace(state, pity=0) if odds(rule.hazard).flat else state


def _state_in(counters: tuple[Counters, ...], counters_id: str) -> PityState:
    found = find(counters, counters_id)
    return found.pity_state if found else PityState()


def _shares_situation(rule: Rule) -> bool:
    """Tell whether the situation is the pool's. One that a count of pulls brings is not."""
    return not rule.triggers
