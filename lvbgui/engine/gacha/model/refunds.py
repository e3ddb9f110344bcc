"""The rarity below the top one, and the pulls that duplicates of both pay back through a shop."""

import math

import numpy as np

from lvbgui.engine.gacha.model.average_rate import average_rate, hit_rate
from lvbgui.engine.gacha.model.recipe import MAX_RATE_UPS, Recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Hazard, Rule, odds
from lvbgui.engine.validation import Frozen, as_typed, check_chance, check_range, require

_LATEST_LOWER_HIT = 20
_MOST_PARTS = 10
_LARGEST_REFUND = 20


class LowerRarity(Frozen, frozen=True, kw_only=True):
    """Describes a rarity with its own pity, which a pull gives only if it is no top hit.

    `featured` of its hits are shared by `rate_ups`, with a guarantee after a loss; with no rate-ups
    it only pays refunds. `characters` is the share of its hits that can be maxed. With
    `reset_by_top`, a top hit resets its pity too.
    """

    name: str
    hazard: Hazard
    featured: float = 0.5
    rate_ups: int = 0
    characters: float = 0.5
    reset_by_top: bool = False

    def __post_init__(self) -> None:
        check_chance("featured", self.featured, "The featured chance")
        check_range("rate_ups", self.rate_ups, 0, MAX_RATE_UPS, "The number of rate-ups")
        check_chance("characters", self.characters, "The share of characters")
        certain = odds(self.hazard).certain or math.inf
        check_range("hazard", certain, 1, _LATEST_LOWER_HIT, "A lower rarity's certain pull")

    @property
    def rule(self) -> Rule:
        recipe = Recipe(featured=self.featured, rate_ups=self.rate_ups, losses=1)
        return with_recipe(Rule(hazard=self.hazard), recipe)

    def rate_beside(self, top: Hazard) -> float:
        """Give its hits a pull in the long run, if top hits come at their mean rate."""
        resets = average_rate(top) * self.reset_by_top
        return hit_rate(np.minimum(odds(self.hazard).hit + resets, 1)) - resets


class Refunds(Frozen, frozen=True, kw_only=True):
    """Says how many pulls each duplicate pays back.

    A hit pays `lower` or `top`, or the `_maxed` amount for a character past its last
    copy. A top hit that is not the item wanted pays `loss` besides. If that item is a `character`,
    its first copy pays nothing.
    """

    lower: float
    lower_maxed: float
    top: float
    top_maxed: float
    loss: float = 0.0
    character: bool = True

    def __post_init__(self) -> None:
        for field in ("lower", "lower_maxed"):
            check_range(field, getattr(self, field), 0, 1, "A lower rarity's refund")
        for field in ("top", "top_maxed", "loss"):
            check_range(field, getattr(self, field), 0, _LARGEST_REFUND, "A refund")
        message = f"Refunds must be whole parts of a pull that has up to {_MOST_PARTS}."
        require(self.parts <= _MOST_PARTS, "lower", message)

    @property
    def parts(self) -> int:
        """Give the fewest parts of a pull in which every refund is a whole number."""
        amounts = self.lower, self.lower_maxed, self.top, self.top_maxed, self.loss
        return math.lcm(*(as_typed(amount).denominator for amount in amounts))

    @property
    def for_another(self) -> float:
        """Give the refund for a top hit that is not the item wanted, and so is a duplicate."""
        return self.top + self.loss

    def for_copy(self, held: int, last: int) -> float:
        """Give the refund for copy number `held` of the item wanted, which `last` maxes."""
        if not self.character:
            return self.top
        return 0 if held == 1 else self.top_maxed if held > last else self.top


def check_maxed(maxed: float | None) -> None:
    check_range("maxed", maxed, 0, 1, "The share of characters maxed")
