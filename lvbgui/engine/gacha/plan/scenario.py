"""What a player has, what is coming, and how much each copy matters to them."""

import datetime
from collections.abc import Iterable

from lvbgui.engine.gacha.model.banner import MAX_CURRENCY, Banner, Price
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.refunds import check_maxed
from lvbgui.engine.gacha.model.rule import Rule
from lvbgui.engine.validation import Frozen, check_name, check_range, require

MAX_GOALS = 12
MAX_PLAN_PULLS = 3_000
MAX_GOAL_COPIES = 7
MAX_POOLS = 2
MAX_WORTH = 1_000_000


class PlanGoal(Frozen, frozen=True, kw_only=True):
    """A goal as the player enters it. `worths` has one number for each copy beyond those `owned`.

    With `needs_previous` it is pulled for only once the goal before is met. With `same_banner`
    too, it is more copies from a banner that an earlier goal of those links has left open.
    It is pulled for on `date`, or in a plan without dates after `income` more pulls.
    `cap` and `reserve` are the player's own plan: at most so many pulls, and so many kept back.
    """

    name: str
    banner: Banner
    model: str = ""
    owned: int = 0
    worths: tuple[float, ...] = (100.0,)
    must: bool = False
    needs_previous: bool = False
    same_banner: bool = False
    met: bool = False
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
    def batch(self) -> int:
        return self.banner.price.step if self.banner.price else 1


class Pool(Frozen, frozen=True, kw_only=True):
    """Where the player stands on the banner of a pool's first goal."""

    id: str
    pity_state: PityState = PityState()


class PlanScenario(Frozen, frozen=True, kw_only=True):
    """`pulls` and `currency` were `counted_on` that day; None is today. A missing pool is new.

    `income` applies only `by_date`. `as_of` holds today at that day, until the savings are newer.
    `saved_worth` is the worth of each pull left at the end, and `confidence` the chance wanted
    for the must-haves. `maxed` is the account's share of lower-rarity characters that are maxed;
    with None, refunds are not counted. With `made_up`, the savings and pools are the example's.
    """

    pulls: int = 0
    currency: int = 0
    counted_on: datetime.date | None = None
    pools: tuple[Pool, ...] = ()
    targets: tuple[PlanGoal, ...]
    by_date: bool = False
    income: Income = Income()
    as_of: datetime.date | None = None
    saved_worth: float = 0.0
    confidence: float | None = None
    maxed: float | None = None
    made_up: bool = False

    def __post_init__(self) -> None:
        # The solve refuses too many: an account may hold more than a plan can spend.
        check_range("pulls", self.pulls, 0, MAX_CURRENCY, "The pulls in hand")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The currency in hand")
        check_range("targets", len(self.targets), 1, MAX_GOALS, "The number of goals")
        check_range("saved_worth", self.saved_worth, 0, MAX_WORTH, "A saved pull's worth")
        check_maxed(self.maxed)
        sensible = self.confidence is None or 0.01 <= self.confidence <= 0.999
        require(sensible, "confidence", "The confidence must be from 1% to 99.9%.")
        names = {pool.id for pool in self.pools}
        require(len(names) == len(self.pools) <= MAX_GOALS, "pools", "List each pool once.")

    @property
    def price(self) -> Price | None:
        return self.targets[0].banner.price

    def pity_state_in(self, pool: str) -> PityState:
        return next((each.pity_state for each in self.pools if each.id == pool), PityState())

    def could_continue(self, index: int) -> int | None:
        """The last goal of this one's pool, if it is on the same banner and linked up to here."""
        target = self.targets[index]
        for before in reversed(range(index)):
            earlier = self.targets[before]
            if not self.targets[before + 1].needs_previous:
                break
            if earlier.pool == target.pool:
                alike = (earlier.banner, earlier.model) == (target.banner, target.model)
                return before if alike else None
        return None

    def continues(self, index: int) -> int | None:
        """The earlier goal whose banner this one goes back to."""
        return self.could_continue(index) if self.targets[index].same_banner else None

    def owned_before(self, index: int) -> int:
        """The copies in hand on starting this goal."""
        if (earlier := self.continues(index)) is None:
            return self.targets[index].owned
        return self.owned_before(earlier) + len(self.targets[earlier].worths)


def firsts(targets: Iterable[PlanGoal]) -> dict[str, PlanGoal]:
    """The first goal of each pool, which is the one that its pity state describes."""
    found: dict[str, PlanGoal] = {}
    for target in targets:
        found.setdefault(target.pool, target)
    return found
