"""The Pity tab's inputs: a three-number ramp or goals on banners, and one budget."""

from itertools import combinations

from lvbgui.engine.gacha.model.banner import MAX_CURRENCY, Banner, Model, Price
from lvbgui.engine.gacha.model.goal import MAX_COPIES, Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.pull import state_at_banner_end
from lvbgui.engine.gacha.model.refunds import check_maxed
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, MAX_PULLS, Rule, check_base
from lvbgui.engine.gacha.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.gacha.shop.scenario import Shopper
from lvbgui.engine.validation import Frozen, check_chance, check_range, require

MAX_TARGETS = 6


class SimpleRamp(Frozen, frozen=True, kw_only=True):
    """Holds the three numbers, the tries already `failed`, and what is asked of them."""

    base: float = 0.02
    increment: float = 0.02
    threshold: int = 50
    failed: int = 0
    successes: int = 1
    special: float = 0.5
    tries: int = 55

    def __post_init__(self) -> None:
        check_base(self.base)
        check_chance("increment", self.increment, "The increment")
        check_range("threshold", self.threshold, 0, MAX_CERTAIN_PULL - 1, "The threshold")
        check_range("failed", self.failed, 0, MAX_FLAT_PULLS, "The tries already failed")
        check_range("successes", self.successes, 0, MAX_COPIES, "The number of successes")
        check_chance("special", self.special, "The special share")
        check_range("tries", self.tries, 0, MAX_FLAT_PULLS, "The budget")


class Target(Frozen, frozen=True, kw_only=True):
    """Joins a goal to the banner that it names, and to where the player stands on that.

    `tickets` are those of its banner's kind, where another goal cannot use them. Goals of one kind
    have the same ones between them. They are spent first, and are no part of the budget or a wait.
    """

    goal: Goal
    banner: Banner
    pity_state: PityState = PityState()
    lower_state: PityState = PityState()
    tickets: int = 0

    def __post_init__(self) -> None:
        check_range("tickets", self.tickets, 0, MAX_CURRENCY, "The tickets in hand")
        offered = not self.goal.lower_copies or self.banner.lower_banner
        require(offered, "goal.lower_copies", "This banner features no lower rarity.")

    @property
    def model(self) -> Model:
        return self.banner.model(self.goal.model)

    @property
    def rule(self) -> Rule:
        return self.model.both if self.goal.other and self.model.both else self.model.rule

    @property
    def earns_refunds(self) -> bool:
        """Tell whether refunds can be counted: not where the lower rarity decides the wait."""
        return bool(self.banner.refunds) and not self.goal.lower_copies


class Pursuit(Frozen, frozen=True, kw_only=True):
    """Holds the targets that are chased in order from one budget, or with none the ramp.

    `pulls` and `currency` are the savings for the goals. `what_if` is a budget to try instead.
    `maxed` is the share of lower-rarity characters that the player has maxed; with None, refunds
    are not counted.
    """

    ramp: SimpleRamp = SimpleRamp()
    targets: tuple[Target, ...] = ()
    pulls: int = 0
    currency: int = 0
    what_if: int | None = None
    maxed: float | None = None

    def __post_init__(self) -> None:
        check_maxed(self.maxed)
        message = f"There can be up to {MAX_TARGETS} goals."
        require(len(self.targets) <= MAX_TARGETS, "goals", message)
        for (_, first), (index, second) in combinations(enumerate(self.targets), 2):
            message = "Goals from one budget need the same price."
            require(first.banner.price == second.banner.price, f"goals.{index}.banner", message)
            message = "This goal shares its pity with an earlier one that it cannot follow."
            require(go_together(first, second), f"goals.{index}.banner", message)

    def predecessor(self, index: int) -> int | None:
        """Find the last earlier target in this one's pool. This one begins where that ends."""
        banner, earlier = self.targets[index].banner, reversed(range(index))
        return next((i for i in earlier if self.targets[i].banner.shares_pity_with(banner)), None)

    @property
    def leading_targets(self) -> list[tuple[int, Target]]:
        """List by index those that follow none in their pool. Only their pity states are used."""
        return [(i, target) for i, target in enumerate(self.targets) if self.predecessor(i) is None]

    @property
    def counts_refunds(self) -> bool:
        return self.maxed is not None and any(target.earns_refunds for target in self.targets)

    @property
    def tickets(self) -> dict[str, int]:
        """Give the targets' own tickets, by kind."""
        return {each.banner.ticket: each.tickets for each in self.targets if each.tickets}

    @property
    def price(self) -> Price | None:
        return self.targets[0].banner.price if self.targets else None

    @property
    def savings(self) -> int:
        """Give the savings in pulls."""
        return self.pulls + (self.price.pulls_for(self.currency) if self.price else 0)

    @property
    def held(self) -> int:
        """Give the pulls that are asked about: the what-if, or else the savings."""
        return self.savings if self.what_if is None else self.what_if

    @property
    def budget(self) -> int:
        """Give all the pulls that can be made."""
        if not self.targets:
            return self.ramp.tries
        return self.held - self.held % self.price.step if self.price else self.held

    def currency_for(self, more: int) -> int:
        """Price so many pulls beyond the budget. Saved currency too little for a pull counts."""
        assert self.price
        if self.what_if is not None:
            return self.price.cost_of(more)
        return self.price.cost_of(self.budget + more - self.pulls) - self.currency

    @property
    def budget_field(self) -> str:
        """Name the field to lower when the budget is too large."""
        if not self.targets:
            return "ramp.tries"
        if self.what_if is not None:
            return "what_if"
        return "currency" if self.pulls <= MAX_PULLS else "pulls"


def go_together(first: Target, second: Target) -> bool:
    """Tell whether one budget can serve both. In one pool, each must be able to come second."""
    one, other = first.banner, second.banner
    if one.price != other.price or not one.shares_pity_with(other):
        return one.price == other.price
    rules = first.model.rule, second.model.rule
    # A goal that ends on a gift, a side pull or a lower rarity leaves the pity uncertain.
    extras = any(rule.pity_carries and (rule.gifts or rule.side_pulls) for rule in rules)
    if extras or first.goal.lower_copies or second.goal.lower_copies:
        return False
    return one.id == other.id or not any(map(_carries_a_state, rules))


def _carries_a_state(rule: Rule) -> bool:
    return len({state_at_banner_end(rule, name) for name in rule.names}) > 1


class PityScenario(Frozen, frozen=True, kw_only=True):
    """Holds a pursuit, and what else is asked about it.

    `took` is a count to rate the luck of. With a `shopper`, it asks what the goals would cost.
    """

    pursuit: Pursuit = Pursuit()
    confidence: float = 0.9
    shopper: Shopper | None = None
    took: int | None = None
    pinned: Pursuit | None = None
