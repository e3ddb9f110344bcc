"""The form for a user's own banner rule. Results stay live beside it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from lvbgui.changes import get, put
from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.average_rate import average_rate, with_average_rate
from lvbgui.engine.gacha.model.banner import Banner, Price
from lvbgui.engine.gacha.model.pity_state import featured_rate
from lvbgui.engine.gacha.model.recipe import (
    follows_a_recipe,
    is_spark,
    nearest_recipe,
    with_recipe,
    with_spark,
)
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Ramp
from lvbgui.engine.gacha.pity.compound import counts_only_pity
from lvbgui.engine.validation import InputError
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT, PERCENT, TEXT, Kind
from lvbgui.views.gacha.pity.edits import PityInputs, open_ended
from lvbgui.views.text.banners import rule_text
from lvbgui.views.text.formatting import capital, chance

RATE_TIP = "Successes for each try over a long run, pity included. Type a target to set the rise."
_OPTIONAL = COUNT.or_blank()
_RULE = "models.0.rule"
_HAZARD = f"{_RULE}.hazard"

Values: TypeAlias = dict[str, object]
"""New values by their path from the banner."""
Setter: TypeAlias = Callable[[Banner, Any], Values]
"""It gets the banner as it is by then: a refused entry is tried again after later edits."""


def editor_name(index: int) -> str:
    return f"rules {index}"


def shown_rate(rate: float) -> float:
    """Round to one figure fewer than a tuned rise has, so that a rate reads as it was typed."""
    return float(f"{rate:.5g}")


def describe_editor(form: Form, banner: Banner) -> None:
    editor = _Editor(form, banner)
    form.bind("banner", banner)
    form.back("Your own rules")
    editor.row("Name", "name", TEXT, "It is kept in your library, and listed in “My own rules”.")
    editor.chances()
    editor.featured()
    editor.summary()
    if form.more("Price and carry-over"):
        editor.price()


class _Editor:
    def __init__(self, form: Form, banner: Banner) -> None:
        self._form, self._banner = form, banner
        self._model, self._words = banner.models[0], banner.words

    def chances(self) -> None:
        hazard, pull = self._model.rule.hazard, self._words.pull
        self._form.heading(f"{capital(self._words.top)} chance")
        self.row("Base chance", f"{_HAZARD}.base", PERCENT, "The chance until it starts to rise.")
        for number, ramp in enumerate(hazard.ramps):
            at = f"{_HAZARD}.ramps.{number}"
            label = f"Then from {pull}" if number else f"Rises from {pull}"
            tip = f"The first {pull} on which the chance rises by the amount below."
            self._derived(label, f"{at}.first", COUNT, ramp.first, partial(_start, number), tip)
            self.row(f"Rise on each {pull}", f"{at}.step", PERCENT, "In percentage points.")
        links = [self._link("+ Add a rise", _one_more_rise)]
        if hazard.ramps:
            links.append(self._link("Remove a rise", _one_less_rise))
        self._form.add(*links)
        if hazard.overrides:
            self._removable(f"the {self._words.pulls} with a set chance", f"{_HAZARD}.overrides")
        tip = "Hard pity: this one cannot miss. Leave it empty if there is none."
        self.row(f"Certain on {pull}", f"{_HAZARD}.hard", _OPTIONAL, tip)
        rate = shown_rate(average_rate(hazard))
        self._derived("Long-run rate", "rate", PERCENT, rate, _tuned, RATE_TIP)

    def featured(self) -> None:
        form, rule, words = self._form, self._model.rule, self._words
        recipe = nearest_recipe(rule)

        def row(label: str, field: str, kind: Kind, tip: str) -> None:
            self._derived(
                label, field, kind, getattr(recipe, field), partial(_with_recipe_field, field), tip
            )

        form.heading("The featured item")
        if not follows_a_recipe(rule):
            form.note("These rules go beyond the fields below. Changing one replaces them.")
        row("Featured chance", "featured", PERCENT, f"The share of {words.top}s that are featured.")
        tip = "The featured items, which share the featured chance equally. You are after one."
        row("Rate-ups", "rate_ups", COUNT, tip)
        tip = "After this many losses in a row, the next is featured. 1 is the usual guarantee."
        row("Guarantee after losses", "losses", _OPTIONAL, tip)
        tip = f"Once a banner, the item is promised after this many {words.pulls} without it."
        row(f"Guarantee at {words.pull}", "guarantee", _OPTIONAL, tip)
        if recipe.guarantee:
            options = [(f"On that {words.pull}", "banner"), ("On the next hit after", "streak")]
            change = self._edit("clock", partial(_with_recipe_field, "clock"))
            choice = Choice(_path("clock"), options, value=recipe.clock, put=change)
            form.row("It comes", choice, f"At once, or as the next {words.top} after that.")
        tip = f"The {words.pulls} on the banner that can be exchanged for a copy."
        self._derived("Spark every", "spark", _OPTIONAL, recipe.spark, _sparked, tip)
        if (sparks := tuple(filter(is_spark, rule.gifts))) != rule.gifts:
            self._removable("the free copies", f"{_RULE}.gifts", sparks)
        if rule.side_pulls:
            self._removable(f"the free {words.pulls}", f"{_RULE}.side_pulls")

    def summary(self) -> None:
        text, rule = rule_text(self._banner, self._model), self._model.rule
        if follows_a_recipe(rule) or counts_only_pity(rule):  # so no guarantee repeats
            rate, pulls = chance(featured_rate(rule)), self._words.pulls
            text += f" In the long run, {rate} of {pulls} drop the featured item."
        self._form.note(text)

    def price(self) -> None:
        price, words = self._banner.price, self._words
        tip = "The name of the game's currency. Leave it empty to count pulls only."
        self._derived("Currency", "currency", TEXT, price.currency if price else "", _priced, tip)
        if price:
            tip = "Leave it empty if they are sold only in batches."
            self.row(f"Price of one {words.pull}", "price.each", _OPTIONAL, tip)
            self.row("Batch of", "price.batch", COUNT, f"The {words.pulls} that a batch gives.")
            self.row("Price of a batch", "price.batch_cost", _OPTIONAL, "Empty if there is none.")
        tip = "For the pull plan: whether pity and a lost 50/50 count on the next banner."
        carries = self._model.rule.pity_carries
        text, change = "Pity carries to the next banner", self._edit("carries", _carrying)
        self._form.add(Check(_path("carries"), text, value=carries, put=change, tip=tip))

    def row(self, label: str, path: str, kind: Kind, tip: str) -> None:
        hint = "none" if kind is _OPTIONAL else ""
        self._form.row(label, Entry(_path(path), kind, hint), tip)

    def _derived(
        self, label: str, key: str, kind: Kind, value: object, setter: Setter, tip: str
    ) -> None:
        hint = "none" if kind is _OPTIONAL else ""
        entry = Entry(_path(key), kind, hint, value=value, put=self._edit(key, setter))
        self._form.row(label, entry, tip)

    def _link(self, text: str, setter: Callable[[Banner], Values]) -> Link:
        change = self._edit("name", lambda banner, _: setter(banner))
        return Link(text, lambda inputs: change(inputs, None))

    def _removable(self, what: str, path: str, without: object = ()) -> None:
        """Offer to take out a part of a shipped rule that has no field here."""
        self._form.add(self._link(f"Remove {what}", lambda _: {path: without}))

    def _edit(self, key: str, setter: Setter) -> Callable[[PityInputs, Any], PityInputs]:
        def change(inputs: PityInputs, value: object) -> PityInputs:
            banner = find(inputs.library.banners, self._banner.id) or self._banner
            try:
                return inputs.editing(banner, setter(banner, value))
            except InputError as error:
                error.field = _path(key)
                raise

        return change


def _path(key: str) -> str:
    return f"banner.{key}"


def _start(number: int, _banner: Banner, first: int) -> Values:
    """Move the start of a rise, and so the end of the one before."""
    at = f"{_HAZARD}.ramps"
    return {f"{at}.{number}.first": first} | (
        {f"{at}.{number - 1}.last": first - 1} if number else {}
    )


def _one_more_rise(banner: Banner) -> Values:
    hazard = get(banner, _HAZARD)
    if not hazard.ramps:
        first = max((hazard.hard or 65) - 15, 1)
        return {f"{_HAZARD}.ramps": (Ramp(first=first, last=MAX_CERTAIN_PULL, step=0.05),)}
    *earlier, last = hazard.ramps
    split = put(last, {"last": last.first + 4}), put(last, {"first": last.first + 5})
    return {f"{_HAZARD}.ramps": (*earlier, *split)}


def _one_less_rise(banner: Banner) -> Values:
    return {f"{_HAZARD}.ramps": open_ended(get(banner, _HAZARD).ramps[:-1])}


def _tuned(banner: Banner, rate: float) -> Values:
    return {_HAZARD: with_average_rate(get(banner, _HAZARD), rate)}


def _with_recipe_field(field: str, banner: Banner, value: object) -> Values:
    rule = get(banner, _RULE)
    recipe = put(nearest_recipe(rule), {field: value})
    state = f"Next {banner.words.top}" if recipe.losses else "One-time guarantee"
    return {_RULE: with_recipe(rule, recipe), "models.0.summary": "", "words.state": state}


def _sparked(banner: Banner, spark: int | None) -> Values:
    rule = get(banner, _RULE)
    return {_RULE: with_spark(rule, put(nearest_recipe(rule), {"spark": spark}).spark)}


def _priced(banner: Banner, currency: str) -> Values:
    if banner.price and currency:
        return {"price.currency": currency}
    return {"price": Price(currency=currency, each=100) if currency else None}


def _carrying(banner: Banner, carries: bool) -> Values:
    rule = put(get(banner, _RULE), {"pity_carries": carries})
    return {_RULE: with_recipe(rule, nearest_recipe(rule)) if follows_a_recipe(rule) else rule}
