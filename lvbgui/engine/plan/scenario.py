"""What a player has, what is coming, and how much each copy matters to them."""

import datetime
from itertools import accumulate

from lvbgui.engine.gacha.account import AccountLabel
from lvbgui.engine.gacha.banner import MAX_CURRENCY, Banner, Price
from lvbgui.engine.gacha.pity_state import PityState
from lvbgui.engine.gacha.rule import Rule
from lvbgui.engine.validation import Frozen, check_name, check_range, require

MAX_BANNERS = 12
MAX_PLAN_PULLS = 3_000
MAX_GOAL_COPIES = 7
MAX_POOLS = 2
MAX_WORTH = 1_000_000
MUST_HAVE = 100.0


class Target(Frozen, frozen=True, kw_only=True):
    """A coming banner. `worths` has one number for each copy wanted, on top of those `owned`.

    `income` arrives before it, or with a calendar whatever is earned by `date`. `cap` and
    `reserve` are the player's own plan: at most so many pulls here, and so many kept back.
    """

    name: str
    banner: Banner
    model: str = ""
    owned: int = 0
    worths: tuple[float, ...] = (MUST_HAVE,)
    income: int = 0
    date: datetime.date | None = None
    cap: int | None = None
    reserve: int | None = None

    def __post_init__(self) -> None:
        check_name("name", self.name)
        require(self.banner.has_model(self.model), "model", "This banner has no such model.")
        check_range("owned", self.owned, 0, 100, "The copies you own")
        check_range("worths", len(self.worths), 1, MAX_GOAL_COPIES, "The copies wanted")
        for copy, worth in enumerate(self.worths):
            check_range(f"worths.{copy}", worth, 0, MAX_WORTH, "A copy's worth")
        for field, what in (("income", "Income"), ("cap", "A cap"), ("reserve", "A reserve")):
            check_range(field, getattr(self, field), 0, MAX_PLAN_PULLS, what)

    @property
    def rule(self) -> Rule:
        return self.banner.model(self.model).rule

    @property
    def pool(self) -> str:
        return self.banner.pool_id

    @property
    def step(self) -> int:
        return self.banner.price.step if self.banner.price else 1

    @property
    def must_have(self) -> int:
        """The copies up to the last one that is a must-have; 0 if none is."""
        needed = (copies for copies, worth in enumerate(self.worths, 1) if worth >= MUST_HAVE)
        return max(needed, default=0)


class Pool(Frozen, frozen=True, kw_only=True):
    """Where the player stands on the first banner of a pool."""

    id: str
    pity_state: PityState = PityState()


class Calendar(Frozen, frozen=True, kw_only=True):
    """Income as currency `per_day`, from `today` on."""

    today: datetime.date
    per_day: int

    def __post_init__(self) -> None:
        check_range("per_day", self.per_day, 0, MAX_CURRENCY, "Daily income")


class PlanScenario(Frozen, frozen=True, kw_only=True):
    """A pool that is missing from `pools` is a new player's.

    `saved_worth` is the worth of each pull left at the end. `confidence` is the chance wanted
    for each must-have.
    """

    account: AccountLabel | None = None
    pulls: int = 0
    currency: int = 0
    pools: tuple[Pool, ...] = ()
    targets: tuple[Target, ...]
    calendar: Calendar | None = None
    saved_worth: float = 0.0
    confidence: float | None = None

    def __post_init__(self) -> None:
        # The solve refuses too many: an account may hold more than a plan can spend.
        check_range("pulls", self.pulls, 0, MAX_CURRENCY, "The pulls in hand")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The currency in hand")
        check_range("targets", len(self.targets), 1, MAX_BANNERS, "The number of banners")
        check_range("saved_worth", self.saved_worth, 0, MAX_WORTH, "A saved pull's worth")
        sensible = self.confidence is None or 0.01 <= self.confidence <= 0.999
        require(sensible, "confidence", "The confidence must be from 1% to 99.9%.")
        names = {pool.id for pool in self.pools}
        require(len(names) == len(self.pools) <= MAX_BANNERS, "pools", "List each pool once.")

    @property
    def price(self) -> Price | None:
        return self.targets[0].banner.price

    def pity_state_in(self, pool: str) -> PityState:
        return next((each.pity_state for each in self.pools if each.id == pool), PityState())


def check_banners(scenario: PlanScenario) -> None:
    """Left to the solve, so that a plan can be changed over one banner at a time."""
    first = scenario.targets[0]
    pools = set()
    for number, target in enumerate(scenario.targets):
        field, banner = f"targets.{number}.banner", target.banner
        message = f"This is not paid for like {first.name}. Give it a plan of its own."
        require(banner.price == scenario.price, field, message)
        if banner.pool or target.rule.pity_carries:
            pools.add(target.pool)
        message = f"A plan can follow {MAX_POOLS} pity counters, and this banner adds a third."
        require(len(pools) <= MAX_POOLS, field, message)


def pulls_by_banner(scenario: PlanScenario) -> tuple[int, ...]:
    """The pulls that a player who spends none holds on each banner."""
    price, calendar = scenario.price, scenario.calendar
    unpriced = "These banners have no price, so count in pulls."
    require(price or not scenario.currency, "currency", unpriced)
    require(price or not calendar, "calendar", unpriced)
    if calendar:
        tickets = [0] * len(scenario.targets)
        earned = [days * calendar.per_day for days in _days(scenario.targets, calendar)]
    else:
        tickets = list(accumulate(target.income for target in scenario.targets))
        earned = [0] * len(tickets)
    totals = tuple(
        scenario.pulls + given + (price.pulls_for(scenario.currency + amount) if price else 0)
        for given, amount in zip(tickets, earned, strict=True)
    )
    message = f"With income, that makes {totals[-1]:,} pulls. A plan can have {MAX_PLAN_PULLS:,}."
    require(totals[-1] <= MAX_PLAN_PULLS, "calendar.per_day" if calendar else "pulls", message)
    return totals


def _days(targets: tuple[Target, ...], calendar: Calendar) -> list[int]:
    days = []
    latest = calendar.today
    for number, target in enumerate(targets):
        date = target.date or latest
        message = f"Banners run in order from today, so this must be {latest} or later."
        require(date >= latest, f"targets.{number}.date", message)
        days.append((date - calendar.today).days)
        latest = date
    return days
