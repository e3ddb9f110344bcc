"""All that is true of a player in one game: savings, income, pity and goals."""

import datetime
from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.gacha.model.banner import CURRENCY, MAX_CURRENCY, PULLS, SHOP, Banner
from lvbgui.engine.gacha.model.goal import MAX_WORTH, Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.packs import Spending
from lvbgui.engine.gacha.model.pity_state import PityState, situations
from lvbgui.engine.gacha.model.refunds import check_maxed
from lvbgui.engine.gacha.model.rule import MAX_PULLS, Item, Rule, odds
from lvbgui.engine.validation import Frozen, check_name, check_range, require

USUAL_CONFIDENCE = 0.99
MAX_TYPED_HITS = 10_000


class Counters(Frozen, frozen=True, kw_only=True):
    """Holds the part of a pity state that belongs to the pool, or the banner, with this id.

    A pool's was last known to be right on the day `known_on`.
    """

    id: str
    pity_state: PityState = PityState()
    known_on: datetime.date | None = None


class Holding(Frozen, frozen=True, kw_only=True):
    """Holds the `amount` in hand of the kind of savings with this id."""

    id: str
    amount: int

    def __post_init__(self) -> None:
        check_range("amount", self.amount, 0, MAX_CURRENCY, "The amount in hand")


class TypedHit(Frozen, frozen=True, kw_only=True):
    """Holds a hit that the player typed on `day`, which took `pulls` from the one before."""

    banner: str
    day: datetime.date
    pulls: int
    item: Item
    was_guaranteed: bool = False
    name: str = ""

    def __post_init__(self) -> None:
        check_range("pulls", self.pulls, 1, MAX_PULLS, "The pulls that it took")


class Account(Frozen, frozen=True, kw_only=True):
    """Holds a player's savings, income, pity and goals in one game.

    `game` is a game's id, or empty for the user's own rules.

    `typed_hits` are those that no imported history has yet. `pulls`, `currency` and the `holdings`
    of other kinds were `counted_on` that day: read them with `held_on`. Goals come on
    their dates and `income` accrues only `by_date`. `maxed` is the share of lower-rarity characters
    that are maxed; with None, refunds are not counted. `confidence` is the chance wanted for the
    must-haves, and `saved_worth` the worth of each pull that is left after the last goal.
    """

    id: str
    game: str
    name: str
    pulls: int = 0
    currency: int = 0
    holdings: tuple[Holding, ...] = ()
    counted_on: datetime.date | None = None
    income: Income = Income()
    maxed: float | None = None
    pools: tuple[Counters, ...] = ()
    banners: tuple[Counters, ...] = ()
    typed_hits: tuple[TypedHit, ...] = ()
    goals: tuple[Goal, ...] = ()
    by_date: bool = True
    confidence: float = USUAL_CONFIDENCE
    saved_worth: float = 0.0
    spending: Spending = Spending()

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("pulls", self.pulls, 0, MAX_CURRENCY, "The pulls in hand")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The currency in hand")
        check_range("saved_worth", self.saved_worth, 0, MAX_WORTH, "A saved pull's worth")
        check_range("typed_hits", len(self.typed_hits), 0, MAX_TYPED_HITS, "The results typed in")
        check_maxed(self.maxed)
        message = "The confidence must be from 1% to 100%."
        require(0.01 <= self.confidence <= 1, "confidence", message)

    def held_on(self, day: datetime.date) -> Counter[str]:
        """Give the amount of each kind of savings on this day, if none is spent."""
        held = Counter({each.id: each.amount for each in self.holdings})
        held.update({PULLS: self.pulls, CURRENCY: self.currency})
        if self.by_date and self.counted_on:
            held.update(self.income.earned(self.counted_on, day))
        return Counter({kind: min(amount, MAX_CURRENCY) for kind, amount in held.items()})

    def savings_on(self, day: datetime.date, banners: Sequence[Banner]) -> tuple[int, int]:
        """Give the pulls and the currency that can go to any of these banners, of one price.

        Tickets count only if every one of them takes those.
        """
        held, first = self.held_on(day), banners[0]
        kinds = set(first.paid_with).intersection(*(each.paid_with for each in banners))
        pulls = held[first.ticket] if first.ticket in kinds else 0
        if SHOP in kinds:
            pulls += held[SHOP] // max(each.shop_price or 1 for each in banners)
        return min(pulls, MAX_CURRENCY), held[first.price.kind] if first.price else 0

    def pulls_on(self, day: datetime.date, banners: Sequence[Banner]) -> int:
        """Count the pulls that those savings make."""
        (pulls, currency), price = self.savings_on(day, banners), banners[0].price
        return pulls + (price.pulls_for(currency) if price else 0)

    def counted(self, day: datetime.date, amounts: Mapping[str, int] | None = None) -> "Account":
        """Bring the savings up to this day, as must happen before they or the income change.

        `amounts` replace those of their kinds.
        """
        held = {**self.held_on(day), **(amounts or {})}
        pulls, currency = held.pop(PULLS), held.pop(CURRENCY)
        others = tuple(Holding(id=kind, amount=n) for kind, n in sorted(held.items()) if n)
        return replace(self, pulls=pulls, currency=currency, holdings=others, counted_on=day)

    def pity_state_on(self, banner: Banner, rule: Rule) -> PityState:
        shared, own = _state_in(self.pools, banner.pool_id), _state_in(self.banners, banner.id)
        state = replace(own, pity=shared.pity, recent=shared.recent)
        if _shares_situation(rule):
            state = replace(state, situation=shared.situation)
        return fitted(state, rule)

    def pity_known_on(self, banner: Banner) -> datetime.date | None:
        pool = find(self.pools, banner.pool_id)
        return pool.known_on if pool else None

    def with_pity_known(self, banner: Banner, day: datetime.date) -> "Account":
        """Note that the pity of this banner's pool, as it stands, was right on this day."""
        pool = find(self.pools, banner.pool_id) or Counters(id=banner.pool_id)
        return replace(self, pools=with_item(self.pools, replace(pool, known_on=day)))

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
        pool = Counters(id=banner.pool_id, pity_state=shared, known_on=self.pity_known_on(banner))
        return replace(
            self,
            pools=with_item(self.pools, pool),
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
