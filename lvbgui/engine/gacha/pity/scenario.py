"""The Pity tab's inputs: a three-number ramp or goals on banners, and one budget."""

from itertools import combinations

from lvbgui.engine.gacha.model.banner import MAX_CURRENCY, Banner, Model, Price
from lvbgui.engine.gacha.model.goal import MAX_COPIES
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.pull import state_at_banner_end
from lvbgui.engine.gacha.model.refunds import check_maxed
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, MAX_PULLS, Rule, check_rate
from lvbgui.engine.gacha.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.validation import (
    MAX_NAME,
    Frozen,
    check_chance,
    check_range,
    require,
)

MAX_GOALS = 6
MAX_LOWER_COPIES = 20


class SimpleRamp(Frozen, frozen=True, kw_only=True):
    """The three numbers, the tries already `failed`, and what is asked of them."""

    base: float = 0.02
    increment: float = 0.02
    threshold: int = 50
    failed: int = 0
    successes: int = 1
    special: float = 0.5
    tries: int = 55

    def __post_init__(self) -> None:
        check_rate("base", self.base, "The base chance")
        check_chance("increment", self.increment, "The increment")
        check_range("threshold", self.threshold, 0, MAX_CERTAIN_PULL - 1, "The threshold")
        check_range("failed", self.failed, 0, MAX_FLAT_PULLS, "The tries already failed")
        check_range("successes", self.successes, 0, MAX_COPIES, "The number of successes")
        check_chance("special", self.special, "The special share")
        check_range("tries", self.tries, 0, MAX_FLAT_PULLS, "The budget")


class Position(Frozen, frozen=True, kw_only=True):
    """A player on one banner. `model` is the id of the one that they go by."""

    pity_state: PityState = PityState()
    lower_state: PityState = PityState()
    model: str = ""
    owned: int = 0

    def __post_init__(self) -> None:
        check_range("owned", self.owned, 0, MAX_COPIES, "The copies you own")


class PityGoal(Frozen, frozen=True, kw_only=True):
    """`wanted` counts the copies owned too. `other` is copies to win of the second rate-up, and
    `lower_copies` of one featured item of the lower rarity, all from the same pulls.
    """

    banner: Banner
    position: Position = Position()
    wanted: int = 1
    other: int = 0
    lower_copies: int = 0
    name: str = ""

    def __post_init__(self) -> None:
        known = self.banner.has_model(self.position.model)
        require(known, "position.model", "This banner has no such model.")
        check_range("lower_copies", self.lower_copies, 0, MAX_LOWER_COPIES, "The copies to win")
        offered = not self.lower_copies or self.banner.lower_banner
        require(offered, "lower_copies", "This banner features no lower rarity.")
        least = 0 if self.lower_copies else 1
        check_range("wanted", self.wanted, least, MAX_COPIES, "The copies you want")
        require(len(self.name) <= MAX_NAME, "name", f"A name can have up to {MAX_NAME} characters.")
        check_range("other", self.other, 0, MAX_COPIES, "The copies of the other rate-up")

    @property
    def model(self) -> Model:
        return self.banner.model(self.position.model)

    @property
    def rule(self) -> Rule:
        return self.model.both if self.other and self.model.both else self.model.rule

    @property
    def needed(self) -> int:
        return max(self.wanted - self.position.owned, 0)

    @property
    def earns_refunds(self) -> bool:
        """Refunds take the lower rarity as chance, which it is not where it decides the wait."""
        return bool(self.banner.refunds) and not self.lower_copies


class Pursuit(Frozen, frozen=True, kw_only=True):
    """Goals, chased in order from one budget; with none, the ramp.

    `pulls` and `currency` are the savings for the goals. `what_if` is a budget to try instead.
    `maxed` is the share of lower-rarity characters that the player has maxed; with None, refunds
    are not counted.
    """

    ramp: SimpleRamp = SimpleRamp()
    goals: tuple[PityGoal, ...] = ()
    pulls: int = 0
    currency: int = 0
    what_if: int | None = None
    maxed: float | None = None

    def __post_init__(self) -> None:
        check_range("pulls", self.pulls, 0, MAX_FLAT_PULLS, "The budget")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The amount")
        check_range("what_if", self.what_if, 0, MAX_FLAT_PULLS, "The budget")
        check_maxed(self.maxed)
        require(len(self.goals) <= MAX_GOALS, "goals", f"There can be up to {MAX_GOALS} goals.")
        for (_, first), (index, second) in combinations(enumerate(self.goals), 2):
            message = "Goals from one budget need the same price."
            require(first.banner.price == second.banner.price, f"goals.{index}.banner", message)
            message = "This goal shares its pity with an earlier one that it cannot follow."
            require(go_together(first, second), f"goals.{index}.banner", message)

    def predecessor(self, index: int) -> int | None:
        """The last earlier goal in this one's pool. This one begins where that ends."""
        banner, earlier = self.goals[index].banner, reversed(range(index))
        return next((i for i in earlier if self.goals[i].banner.shares_pity_with(banner)), None)

    @property
    def leading_goals(self) -> list[tuple[int, PityGoal]]:
        """The goals that follow none in their pool, by index. Only their pity states are used."""
        return [(i, goal) for i, goal in enumerate(self.goals) if self.predecessor(i) is None]

    @property
    def counts_refunds(self) -> bool:
        return self.maxed is not None and any(goal.earns_refunds for goal in self.goals)

    @property
    def price(self) -> Price | None:
        return self.goals[0].banner.price if self.goals else None

    @property
    def savings(self) -> int:
        """In pulls."""
        return self.pulls + (self.price.pulls_for(self.currency) if self.price else 0)

    @property
    def budget(self) -> int:
        """All the pulls that can be made."""
        if not self.goals:
            return self.ramp.tries
        pulls = self.savings if self.what_if is None else self.what_if
        return pulls - pulls % self.price.step if self.price else pulls

    @property
    def budget_field(self) -> str:
        """The field to lower when the budget is too large."""
        if not self.goals:
            return "ramp.tries"
        if self.what_if is not None:
            return "what_if"
        return "currency" if self.pulls <= MAX_PULLS else "pulls"


def go_together(first: PityGoal, second: PityGoal) -> bool:
    """Whether one budget can serve both. In one pool, either must be able to follow the other."""
    one, other = first.banner, second.banner
    if one.price != other.price or not one.shares_pity_with(other):
        return one.price == other.price
    rules = first.model.rule, second.model.rule
    # A goal that ends on a gift, a side pull or a lower rarity leaves the pity uncertain.
    extras = any(rule.pity_carries and (rule.gifts or rule.side_pulls) for rule in rules)
    if extras or first.lower_copies or second.lower_copies:
        return False
    return one.id == other.id or not any(map(_carries_a_state, rules))


def _carries_a_state(rule: Rule) -> bool:
    return len({state_at_banner_end(rule, name) for name in rule.names}) > 1


class PityScenario(Frozen, frozen=True, kw_only=True):
    """`money` is the price of a pull in `money_unit`. `took` is a count to rate the luck of."""

    question: Pursuit = Pursuit()
    confidence: float = 0.9
    money: float | None = None
    money_unit: str = ""
    took: int | None = None
    pinned: Pursuit | None = None

    def __post_init__(self) -> None:
        message = "The chance to aim for must be above 0% and at most 100%."
        require(0 < self.confidence <= 1, "confidence", message)
        check_range("money", self.money, 0, MAX_CURRENCY, "The price of a pull")
        message = f"The name of your money can have up to {MAX_NAME} characters."
        require(len(self.money_unit) <= MAX_NAME, "money_unit", message)
        check_range("took", self.took, 1, MAX_FLAT_PULLS, "The count")
