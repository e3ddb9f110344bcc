"""Banners, their rules and a player's place on them, in the game's own words."""

from collections.abc import Iterable, Iterator

from lvbgui.engine.gacha.model.banner import Banner, Model, Price, Words
from lvbgui.engine.gacha.model.pity_state import NEW_PLAYER, PityState, hides_a_counter, situations
from lvbgui.engine.gacha.model.recipe import nearest_recipe
from lvbgui.engine.gacha.model.rule import Hazard, Rule, odds
from lvbgui.views.text.formatting import counted, listed, number

OWN_RULES = "My own rules"
"""Stands where a game's name would, for banners that have no game."""

MAXED_SHARES = {
    0.0: "No",
    0.25: "A quarter of",
    0.5: "Half of",
    0.75: "Three quarters of",
    1.0: "All",
}


def pulls_text(words: Words, count: int) -> str:
    return counted(count, words.pull, words.pulls)


def copies_text(words: Words, count: int) -> str:
    """Word a number of copies: C2 where the game has a name for it, and otherwise 3 copies."""
    if 0 < count <= len(words.copies):
        return words.copies[count - 1]
    return counted(count, "copy", "copies")


def price_text(words: Words, price: Price) -> str:
    """Word a price: 160 a pull; 3 a summon, 30 for 11."""
    each = [f"{number(price.each)} a {words.pull}"] if price.each else []
    batch = [f"{number(price.batch_cost)} for {price.batch}"] if price.batch_cost else []
    return ", ".join(each + batch)


def rate_text(chance: float) -> str:
    """Word a rate that the user or the game gave, as it was given."""
    return f"{number(chance * 100)}%"


def recent_text(recent: str) -> str:
    if recent in ("", NEW_PLAYER):
        return "None yet" if recent else "Not sure"
    if recent.endswith(NEW_PLAYER):
        return "From your history"
    *earlier, last = ("won" if result == "W" else "lost" for result in reversed(recent))
    text = f"{', '.join(earlier)}, then {last}" if earlier else f"{last} the last one"
    return text.capitalize()


def pity_state_text(banner: Banner, rule: Rule, pity_state: PityState) -> str:
    """Word a pity state for a caption: pity 63, Next 5★: Guaranteed."""
    words = banner.words
    parts = [f"pity {number(pity_state.pity)}"] if not odds(rule.hazard).flat else []
    if rule.counts_banner_pulls:
        parts.append(f"{pulls_text(words, pity_state.banner_pulls)} on the banner")
    if rule.streaks:
        parts.append(f"{pulls_text(words, pity_state.streak)} without {words.item}")
    if len(known := situations(rule)) > 1:
        parts.append(f"{words.state}: {known.get(pity_state.situation, rule.states[0].label)}")
    if hides_a_counter(rule) and pity_state.recent:
        parts.append(f"recent 50/50s: {recent_text(pity_state.recent).lower()}")
    return ", ".join(parts)


def rule_text(banner: Banner, model: Model) -> str:
    words, rule = banner.words, model.rule
    featured = [model.summary] if model.summary else _recipe_sentences(words, rule)
    return " ".join((hazard_text(words, rule.hazard), *featured, *_extras(words, rule)))


def lower_rule_text(banner: Banner) -> str:
    if not (lower := banner.lower_banner):
        return ""
    rarity = lower.words.top
    return (
        f"{rarity}s, by players' estimates: {rule_text(lower, lower.models[0])} "
        f"The waits for {banner.words.top}s and for {rarity}s are treated as independent."
    )


def refunded_rarity(banners: Iterable[Banner]) -> str:
    """Give the name of the lower rarity, such as 4★; empty if none of these pays refunds."""
    return next((b.lower_rarity.name for b in banners if b.refunds and b.lower_rarity), "")


def maxed_text(rarity: str, maxed: float) -> str:
    return f"{MAXED_SHARES.get(maxed, f'{rate_text(maxed)} of')} {rarity}s maxed"


def sources_text(banner: Banner) -> str:
    return f"{banner.sources} Checked {banner.checked}." if banner.checked else banner.sources


def hazard_text(words: Words, hazard: Hazard) -> str:
    parts = [f"{rate_text(hazard.base)} a {words.pull}"]
    if ramps := [ramp for ramp in hazard.ramps if ramp.step]:
        points = "point" if ramps[0].step == 0.01 else "points"
        first = f"{number(ramps[0].step * 100)} {points} a {words.pull} from {words.pull}"
        later = (f"{number(ramp.step * 100)} from {number(ramp.first)}" for ramp in ramps[1:])
        parts.append(f"rising {listed((f'{first} {number(ramps[0].first)}', *later))}")
    parts += [
        f"{rate_text(chance)} on {words.pull} {number(pull)}" for pull, chance in hazard.overrides
    ]
    if certain := odds(hazard).certain:
        parts.append(f"certain on {number(certain)}")
    return ", ".join(parts) + "."


def one_of_text(rate_ups: int) -> str:
    return f"one of {('two', 'three', 'four', 'five', 'six')[rate_ups - 2]} rate-ups"


def _recipe_sentences(words: Words, rule: Rule) -> Iterator[str]:
    recipe = nearest_recipe(rule)
    if recipe.featured < 1 or recipe.rate_ups > 1:
        item = one_of_text(recipe.rate_ups) if recipe.rate_ups > 1 else words.item
        text = f"{rate_text(recipe.featured)} are {item}"
        if recipe.losses:
            losses = "a loss" if recipe.losses == 1 else f"{recipe.losses} losses in a row"
            text += f", guaranteed after {losses}"
        yield f"{text}."
    if recipe.guarantee and recipe.clock == "banner":
        yield f"{words.pull.capitalize()} {number(recipe.guarantee)} gives it if none has before."
    elif recipe.guarantee:
        streak = pulls_text(words, recipe.guarantee)
        yield f"After {streak} in a row without it, the next {words.top} is it, once a banner."


def _extras(words: Words, rule: Rule) -> Iterator[str]:
    for gift in rule.gifts:
        if gift.first == gift.every:
            copy = "a rate-up of your choice" if gift.item == "any" else "a copy"
            yield f"Every {pulls_text(words, gift.first)} on the banner earn {copy}."
        else:
            again = f", then every {number(gift.every)}" if gift.every else ""
            yield f"A free copy at {words.pull} {number(gift.first)}{again}."
    for side in rule.side_pulls:
        free = f"{side.count} free ones, at {rate_text(side.chance)} each"
        yield f"{words.pull.capitalize()} {number(side.at)} brings {free}."


def model_options(banner: Banner) -> list[tuple[str, str]]:
    usual, *others = banner.models
    return [(usual.name, ""), *((model.name, model.id) for model in others)]


def owned_options(words: Words, owned: int) -> list[tuple[str, int]]:
    counts = sorted({*range(len(words.copies)), owned})
    return [(copies_text(words, count) if count else "None yet", count) for count in counts]
