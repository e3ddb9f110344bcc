"""The common featured-item mechanics as a few numbers, from which a rule's states follow."""

from itertools import product
from typing import Literal

from msgspec.structs import replace

from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Edge, Gift, Rule, State, Trigger
from lvbgui.engine.validation import Frozen, as_typed, check_chance, check_range

MAX_LOSSES = 10
MAX_RATE_UPS = 6


class Recipe(Frozen, frozen=True, kw_only=True):
    """Describes a common kind of rule in a few numbers.

    `featured` is the chance that a hit is a rate-up, shared equally among `rate_ups`.

    After `losses` other hits in a row, the next is a rate-up. `guarantee` works once a banner:
    on the "banner" clock that very pull gives the item unless it has come; on the "streak" clock
    the first hit after that many pulls without the item does. Each `spark` pulls buy a copy,
    of the player's choice where there are several rate-ups. All but the player's own are item B.
    """

    featured: float = 1.0
    rate_ups: int = 1
    losses: int | None = None
    guarantee: int | None = None
    clock: Literal["banner", "streak"] = "banner"
    spark: int | None = None

    def __post_init__(self) -> None:
        check_chance("featured", self.featured, "The featured chance")
        check_range("rate_ups", self.rate_ups, 1, MAX_RATE_UPS, "The number of rate-ups")
        check_range("losses", self.losses, 1, MAX_LOSSES, "The losses before a guarantee")
        check_range("guarantee", self.guarantee, 1, MAX_CERTAIN_PULL, "The guaranteed pull")
        check_range("spark", self.spark, 1, MAX_CERTAIN_PULL, "The pulls for a spark")


def with_recipe(rule: Rule, recipe: Recipe) -> Rule:
    """Give the rule's hazard and other gifts, with the recipe's states and spark."""
    counts = range((recipe.losses or 0) + 1)
    phases = ("open", "spent", "due") if recipe.guarantee else ("open",)
    triggers: tuple[Trigger, ...] = ()
    if recipe.guarantee:
        after = recipe.guarantee - (recipe.clock == "banner")
        falls_due = tuple((f"open{lost}", f"due{lost}") for lost in counts)
        triggers = (Trigger(clock=recipe.clock, after=after, renames=falls_due),)
    rule = replace(
        rule,
        states=tuple(_state(recipe, phase, lost) for phase, lost in product(phases, counts)),
        triggers=triggers,
        at_banner_end=tuple(
            (f"{phase}{lost}", f"open{lost * rule.pity_carries}")
            for phase, lost in product(phases, counts)
            if phase != "open" or (lost and not rule.pity_carries)
        ),
    )
    return with_spark(rule, recipe.spark)


def with_spark(rule: Rule, spark: int | None) -> Rule:
    others = tuple(gift for gift in rule.gifts if not is_spark(gift))
    item: Literal["A", "any"] = "any" if rate_ups(rule) > 1 else "A"
    sparks = (Gift(item=item, first=spark, every=spark),) if spark else ()
    return replace(rule, gifts=others + sparks)


def is_spark(gift: Gift) -> bool:
    return gift.first == gift.every


def rate_ups(rule: Rule) -> int:
    return min(1 + sum(edge.item == "B" for edge in rule.states[0].edges), MAX_RATE_UPS)


def nearest_recipe(rule: Rule) -> Recipe:
    """Give the recipe that gave this rule; for other rules, one that starts out the same."""
    states = {state.name: state for state in rule.states}
    state = rule.states[0]
    featured = float(sum(as_typed(edge.chance) for edge in state.edges if edge.item != "off"))
    if rate_ups(rule) > 2:  # thirds were rounded
        featured = round(featured, 14)
    losses = None
    for lost in range(1, MAX_LOSSES + 1):
        state = states[next((edge.to for edge in state.edges if edge.item == "off"), state.name)]
        if state != rule.states[0] and all(edge.item != "off" for edge in state.edges):
            losses = lost
            break
    trigger = rule.triggers[0] if rule.triggers else None
    guarantee = trigger.after + (trigger.clock == "banner") if trigger else None
    return Recipe(
        featured=min(featured, 1.0),
        rate_ups=rate_ups(rule),
        losses=losses,
        guarantee=guarantee and min(guarantee, MAX_CERTAIN_PULL),
        clock=trigger.clock if trigger else "banner",
        spark=next((gift.first for gift in rule.gifts if is_spark(gift)), None),
    )


def follows_a_recipe(rule: Rule) -> bool:
    """Tell whether a recipe gives this rule, labels aside, since those may be reworded."""
    made, own = (
        [replace(state, label="") for state in each.states]
        for each in (with_recipe(rule, nearest_recipe(rule)), rule)
    )
    return made == own or rule.states == Rule(hazard=rule.hazard).states


def _state(recipe: Recipe, phase: str, lost: int) -> State:
    name = f"{phase}{lost}"
    if phase == "due":
        return State(
            name=name, edges=(Edge(1.0, "A", "spent0"),), force_top=recipe.clock == "banner"
        )
    share = as_typed(1 if lost == recipe.losses else recipe.featured)
    # A streak starts again when the item comes early; a guaranteed banner pull is then gone.
    uses_it_up = recipe.guarantee and recipe.clock == "banner"
    each = float(share / recipe.rate_ups)
    edges = [Edge(each, "A", "spent0" if uses_it_up else f"{phase}0")]
    edges += [Edge(each, "B", f"{phase}0")] * (recipe.rate_ups - 1)
    if lost != recipe.losses and (share < 1 or recipe.losses):
        edges.append(Edge(float(1 - share), "off", f"{phase}{lost + bool(recipe.losses)}"))
    situation, label = _as_seen(recipe, phase, lost)
    return State(name=name, edges=tuple(edges), situation=situation, label=label)


def _as_seen(recipe: Recipe, phase: str, lost: int) -> tuple[str, str]:
    """Give the state's situation and label."""
    spent = phase == "spent"
    if not (recipe.losses or recipe.guarantee):
        return "", ""
    if not recipe.losses:
        return ("used-up", "Used up") if spent else ("still-to-come", "Still to come")
    if lost == recipe.losses:
        situation, label = "guaranteed", "Guaranteed"
    elif lost:
        situation, label = f"{lost}-lost-in-a-row", f"{lost} lost in a row"
    else:
        situation, label = "open", f"{recipe.featured * 100:.3g}/{100 - recipe.featured * 100:.3g}"
    if spent:
        return f"{situation}-one-time-used", f"{label}, one-time used"
    return situation, label
