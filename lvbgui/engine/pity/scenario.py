"""The Pity tab's inputs: a three-number ramp or goals on banners, and one budget."""

from itertools import combinations

from lvbgui.engine.gacha.banner import MAX_CURRENCY, Banner, Model, Price
from lvbgui.engine.gacha.pity_state import PityState
from lvbgui.engine.gacha.rule import MAX_CERTAIN_PULL, Rule, check_rate
from lvbgui.engine.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.pity.waiting_time import MAX_COPIES
from lvbgui.engine.validation import (
    MAX_NAME,
    Frozen,
    check_chance,
    check_range,
    check_unique,
    require,
)

MAX_GOALS = 6


class SimpleRamp(Frozen, frozen=True, kw_only=True):
    """The three numbers, the tries already `failed`, and what is asked of them."""

    base: float = 0.02
    increment: float = 0.02
    threshold: int = 50
    failed: int = 0
    successes: int = 1
    special: float = 0.5

    def __post_init__(self) -> None:
        check_rate("base", self.base, "The base chance")
        check_chance("increment", self.increment, "The increment")
        check_range("threshold", self.threshold, 0, MAX_CERTAIN_PULL - 1, "The threshold")
        check_range("failed", self.failed, 0, MAX_FLAT_PULLS, "The tries already failed")
        check_range("successes", self.successes, 0, MAX_COPIES, "The number of successes")
        check_chance("special", self.special, "The special share")


class Position(Frozen, frozen=True, kw_only=True):
    """A player on one banner. `model` is the index of the one that they go by."""

    standing: PityState = PityState()
    model: int = 0
    owned: int = 0

    def __post_init__(self) -> None:
        require(self.model >= 0, "model", "This banner has no such model.")
        check_range("owned", self.owned, 0, MAX_COPIES, "The copies you own")


class Goal(Frozen, frozen=True, kw_only=True):
    """`wanted` counts the copies owned too. `other` is copies to win of the second rate-up."""

    banner: Banner
    position: Position = Position()
    wanted: int = 1
    other: int = 0

    def __post_init__(self) -> None:
        known = self.position.model < len(self.banner.models)
        require(known, "position.model", "This banner has no such model.")
        check_range("wanted", self.wanted, 1, MAX_COPIES, "The copies you want")
        check_range("other", self.other, 0, MAX_COPIES, "The copies of the other rate-up")

    @property
    def model(self) -> Model:
        return self.banner.models[self.position.model]

    @property
    def rule(self) -> Rule:
        return self.model.both if self.other and self.model.both else self.model.rule

    @property
    def needed(self) -> int:
        return max(self.wanted - self.position.owned, 0)


class Question(Frozen, frozen=True, kw_only=True):
    """Goals, chased in order from one budget; with none, the ramp. `currency` is for goals only."""

    ramp: SimpleRamp = SimpleRamp()
    goals: tuple[Goal, ...] = ()
    pulls: int = 55
    currency: int = 0

    def __post_init__(self) -> None:
        check_range("pulls", self.pulls, 0, MAX_FLAT_PULLS, "The budget")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The amount")
        require(len(self.goals) <= MAX_GOALS, "goals", f"There can be up to {MAX_GOALS} goals.")
        for (_, first), (index, second) in combinations(enumerate(self.goals), 2):
            message = "Goals from one budget need the same price, and a pity counter each."
            require(go_together(first.banner, second.banner), f"goals.{index}.banner", message)

    @property
    def price(self) -> Price | None:
        return self.goals[0].banner.price if self.goals else None

    @property
    def budget(self) -> int:
        """All the pulls that can be made."""
        if not self.price:
            return self.pulls
        pulls = self.pulls + self.price.pulls_for(self.currency)
        return pulls - pulls % self.price.step


def go_together(first: Banner, second: Banner) -> bool:
    return first.price == second.price and not first.shares_pity_with(second)


class Remembered(Frozen, frozen=True, kw_only=True):
    """Where the player was when they last looked at a banner, what they wanted and held."""

    game: str
    banner: str
    position: Position
    wanted: int = 1
    currency: int = 0

    def __post_init__(self) -> None:
        check_range("wanted", self.wanted, 1, MAX_COPIES, "The copies you want")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The amount")

    @property
    def key(self) -> tuple[str, str]:
        return self.game, self.banner


class PityScenario(Frozen, frozen=True, kw_only=True):
    """`money` is the price of a pull in `money_unit`. `took` is a count to rate the luck of."""

    question: Question = Question()
    confidence: float = 0.9
    money: float | None = None
    money_unit: str = ""
    took: int | None = None
    pinned: Question | None = None
    remembered: tuple[Remembered, ...] = ()
    own_banners: tuple[Banner, ...] = ()

    def __post_init__(self) -> None:
        message = "The chance to aim for must be above 0% and at most 100%."
        require(0 < self.confidence <= 1, "confidence", message)
        check_range("money", self.money, 0, MAX_CURRENCY, "The price of a pull")
        message = f"The name of your money can have up to {MAX_NAME} characters."
        require(len(self.money_unit) <= MAX_NAME, "money_unit", message)
        check_range("took", self.took, 1, MAX_FLAT_PULLS, "The count")
        check_unique("own_banners", [banner.name for banner in self.own_banners], "banners")

    def position_on(self, banner: Banner) -> Position:
        known = {seen.key: seen.position for seen in self.remembered}
        known |= {goal.banner.key: goal.position for goal in reversed(self.question.goals)}
        position = known.get(banner.key, Position())
        if position.model < len(banner.models):
            return position
        return Position(standing=position.standing, owned=position.owned)
