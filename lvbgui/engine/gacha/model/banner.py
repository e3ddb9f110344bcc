"""A banner as a player knows it: its rules, its game's words and its price."""

from functools import lru_cache

from lvbgui.engine.gacha.model.refunds import LowerRarity, Refunds
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Rule, odds
from lvbgui.engine.validation import Frozen, check_name, check_range, require

MAX_CURRENCY = 1_000_000_000

PULLS, CURRENCY, SHOP = "pulls", "currency", "shop"
"""The usual kinds of savings: tickets, what buys them, and what duplicates pay."""


class Price(Frozen, frozen=True, kw_only=True):
    """Prices a pull at `each` (None if only batches are sold) and a `batch` at `batch_cost`.

    `currency` is the name of the `kind` of savings that pays.
    """

    currency: str
    kind: str = CURRENCY
    each: int | None = None
    batch: int = 1
    batch_cost: int | None = None

    def __post_init__(self) -> None:
        check_name("currency", self.currency)
        check_range("each", self.each, 1, 1_000_000, "The price of a pull")
        check_range("batch", self.batch, 1, 100, "The pulls in a batch")
        check_range("batch_cost", self.batch_cost, 1, 1_000_000, "The price of a batch")
        require(self.each or self.batch_cost, "each", "Give the price of a pull.")

    @property
    def step(self) -> int:
        """Give the fewest pulls that can be made at once."""
        return 1 if self.each else self.batch

    @property
    def _cheapest_batch(self) -> int:
        """Give the price of a batch, or of as many singles if that is less."""
        return min(filter(None, (self.batch_cost, self.each and self.each * self.batch)))

    def pulls_for(self, amount: int) -> int:
        batches, rest = divmod(amount, self._cheapest_batch)
        return batches * self.batch + (rest // self.each if self.each else 0)

    def cost_of(self, pulls: int) -> int:
        """Give the least that buys at least this many pulls."""
        batches, rest = divmod(pulls, self.batch)
        cost = self._cheapest_batch
        return batches * cost + min(rest * (self.each or cost), cost)


class Words(Frozen, frozen=True, kw_only=True):
    """Holds the game's own names. `copies` names one copy, two copies and so on: C0, C1, ..."""

    top: str = "top prize"
    item: str = "the featured item"
    pull: str = "pull"
    pulls: str = "pulls"
    copies: tuple[str, ...] = ()
    state: str = "Guarantee"


class Model(Frozen, frozen=True, kw_only=True):
    """Holds one estimate of a banner's rule, and in `both` any other for chasing both rate-ups.

    `summary` says what a hit gives, for states that no recipe describes.
    """

    id: str = ""
    name: str = ""
    summary: str = ""
    rule: Rule
    both: Rule | None = None


class Banner(Frozen, frozen=True, kw_only=True):
    """Describes a shipped banner, or the user's own rule, which has no game.

    Banners of one game and `pool` share their pity.

    A banner with no pool shares it with none. `sources` says what is official and what estimated.
    A pull takes one of the kind of savings `ticket`, or its `price`, or `shop_price` of `SHOP`.
    """

    id: str
    game_id: str = ""
    game: str = ""
    name: str
    pool: str = ""
    words: Words = Words()
    price: Price | None = None
    ticket: str = PULLS
    shop_price: int | None = None
    models: tuple[Model, ...]
    lower_rarity: LowerRarity | None = None
    refunds: Refunds | None = None
    stated_limit: int | None = None
    sources: str = ""
    checked: str = ""

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("models", len(self.models), 1, 10, "The number of models")
        check_range("stated_limit", self.stated_limit, 1, MAX_CERTAIN_PULL, "The stated limit")
        check_range("shop_price", self.shop_price, 1, 1_000_000, "The shop's price of a pull")
        require(self.lower_rarity or not self.refunds, "refunds", "Refunds need a lower rarity.")

    @property
    def paid_with(self) -> tuple[str, ...]:
        """List the kinds of savings that can pay for a pull."""
        kinds = self.ticket, self.price.kind if self.price else "", SHOP if self.shop_price else ""
        return tuple(filter(None, kinds))

    @property
    def lower_banner(self) -> "Banner | None":
        """Give the featured items of the lower rarity, as a banner with a pool of its own."""
        return _lower_banner(self) if self.lower_rarity and self.lower_rarity.rate_ups else None

    @property
    def pool_id(self) -> str:
        """Name the pool, across all games. A banner without one shares only with its reruns."""
        return f"{self.game_id}:{self.pool}" if self.pool else self.id

    def shares_pity_with(self, other: "Banner") -> bool:
        return bool(self.pool) and self.pool_id == other.pool_id

    def has_model(self, model_id: str) -> bool:
        return not model_id or any(model.id == model_id for model in self.models)

    def model(self, model_id: str) -> Model:
        """Find the model with this id, or else the first, which is the usual one."""
        return next((model for model in self.models if model.id == model_id), self.models[0])

    def pity_limit(self, rule: Rule) -> int | None:
        """Give the pull by which the game promises a hit."""
        certain = odds(rule.hazard).certain
        return certain and max(certain, rule.hazard.hard or 0, self.stated_limit or 0)


@lru_cache(maxsize=16)
def _lower_banner(banner: Banner) -> Banner:
    assert banner.lower_rarity
    name, words = banner.lower_rarity.name, banner.words
    return Banner(
        id=f"{banner.id}/lower",
        game_id=banner.game_id,
        name=banner.name,
        pool=banner.pool and f"{banner.pool}/lower",
        words=Words(
            top=name, item=f"the {name}", pull=words.pull, pulls=words.pulls, state=f"Next {name}"
        ),
        models=(Model(rule=banner.lower_rarity.rule),),
    )
