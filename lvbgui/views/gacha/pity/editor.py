"""The form for a user's own banner rule. Results stay live beside it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from lvbgui.changes import get, put
from lvbgui.engine.gacha.model.average_rate import average_rate, with_average_rate
from lvbgui.engine.gacha.model.banner import Price
from lvbgui.engine.gacha.model.recipe import (
    follows_a_recipe,
    is_spark,
    nearest_recipe,
    with_recipe,
    with_spark,
)
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Ramp
from lvbgui.engine.gacha.pity.scenario import PityGoal, PityScenario
from lvbgui.engine.validation import InputError
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT, PERCENT, TEXT, Kind
from lvbgui.views.gacha.pity.edits import edit_own, open_ended
from lvbgui.views.gacha.pity.wording import capital
from lvbgui.views.text.banners import rule_text
from lvbgui.views.text.formatting import chance

RATE_TIP = "Successes for each try over a long run, pity included. Type a target to set the rise."
_OPTIONAL = COUNT.or_blank()
_RULE = "models.0.rule"
_HAZARD = f"{_RULE}.hazard"

Values: TypeAlias = dict[str, object]
"""New values by their path from the banner."""
Setter: TypeAlias = Callable[[PityGoal, Any], Values]
"""It gets the goal as it is by then: a refused entry is tried again after later edits."""


def editor_name(index: int) -> str:
    return f"rules {index}"


def shown_rate(rate: float) -> float:
    """One figure fewer than a tuned rise has, so that a target reads the same once it is met."""
    return float(f"{rate:.5g}")


def describe_editor(form: Form, index: int, goal: PityGoal) -> None:
    editor = _Editor(form, index, goal)
    form.back("Your own rules")
    editor.row("Name", "name", TEXT, "It is kept in your library, and listed in “My own rules”.")
    editor.chances()
    editor.featured()
    editor.summary()
    if form.more("Price and carry-over"):
        editor.price()


class _Editor:
    def __init__(self, form: Form, index: int, goal: PityGoal) -> None:
        self._form, self._index, self._banner = form, index, goal.banner
        self._model, self._words = goal.banner.models[0], goal.banner.words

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
            self._derived(label, field, kind, getattr(recipe, field), partial(_cooked, field), tip)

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
            change = self._edit("clock", partial(_cooked, "clock"))
            choice = Choice(self._path("clock"), options, value=recipe.clock, put=change)
            form.row("It comes", choice, f"At once, or as the next {words.top} after that.")
        tip = f"The {words.pulls} on the banner that can be exchanged for a copy."
        self._derived("Spark every", "spark", _OPTIONAL, recipe.spark, _sparked, tip)
        if (sparks := tuple(filter(is_spark, rule.gifts))) != rule.gifts:
            self._removable("the free copies", f"{_RULE}.gifts", sparks)
        if rule.side_pulls:
            self._removable(f"the free {words.pulls}", f"{_RULE}.side_pulls")

    def summary(self) -> None:
        text, report = rule_text(self._banner, self._model), self._form.report
        if report and self._index < len(report.rates) and (rates := report.rates[self._index]):
            text += f" In the long run, {chance(rates.featured)} of {self._words.pulls}"
            text += " drop the featured item."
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
        self._check("Pity carries to the next banner", "carries", carries, _carrying, tip)

    def row(self, label: str, path: str, kind: Kind, tip: str) -> None:
        self._derived(label, path, kind, get(self._banner, path), lambda _, v: {path: v}, tip)

    def _derived(
        self, label: str, key: str, kind: Kind, value: object, setter: Setter, tip: str
    ) -> None:
        hint = "none" if kind is _OPTIONAL else ""
        entry = Entry(self._path(key), kind, hint, value=value, put=self._edit(key, setter))
        self._form.row(label, entry, tip)

    def _check(self, text: str, key: str, value: bool, setter: Setter, tip: str) -> None:
        change = self._edit(key, setter)
        self._form.add(Check(self._path(key), text, value=value, put=change, tip=tip))

    def _link(self, text: str, setter: Callable[[PityGoal], Values]) -> Link:
        change = self._edit("name", lambda goal, _: setter(goal))
        return Link(text, lambda scenario: change(scenario, None))

    def _removable(self, what: str, path: str, without: object = ()) -> None:
        """A part of a preset that has no field here can still be taken out."""
        self._form.add(self._link(f"Remove {what}", lambda _: {path: without}))

    def _path(self, key: str) -> str:
        return f"question.goals.{self._index}.banner.{key}"

    def _edit(self, key: str, setter: Setter) -> Callable[[PityScenario, Any], PityScenario]:
        def change(scenario: PityScenario, value: object) -> PityScenario:
            try:
                values = setter(scenario.question.goals[self._index], value)
                return edit_own(scenario, self._index, values)
            except InputError as error:
                error.field = self._path(key)
                raise

        return change


def _start(number: int, _goal: PityGoal, first: int) -> Values:
    """A rise ends where the next begins."""
    at = f"{_HAZARD}.ramps"
    return {f"{at}.{number}.first": first} | (
        {f"{at}.{number - 1}.last": first - 1} if number else {}
    )


def _one_more_rise(goal: PityGoal) -> Values:
    hazard = get(goal.banner, _HAZARD)
    if not hazard.ramps:
        first = max((hazard.hard or 65) - 15, 1)
        return {f"{_HAZARD}.ramps": (Ramp(first=first, last=MAX_CERTAIN_PULL, step=0.05),)}
    *earlier, last = hazard.ramps
    split = put(last, {"last": last.first + 4}), put(last, {"first": last.first + 5})
    return {f"{_HAZARD}.ramps": (*earlier, *split)}


def _one_less_rise(goal: PityGoal) -> Values:
    return {f"{_HAZARD}.ramps": open_ended(get(goal.banner, _HAZARD).ramps[:-1])}


def _tuned(goal: PityGoal, rate: float) -> Values:
    return {_HAZARD: with_average_rate(get(goal.banner, _HAZARD), rate)}


def _cooked(field: str, goal: PityGoal, value: object) -> Values:
    rule = get(goal.banner, _RULE)
    recipe = put(nearest_recipe(rule), {field: value})
    state = f"Next {goal.banner.words.top}" if recipe.losses else "One-time guarantee"
    return {_RULE: with_recipe(rule, recipe), "models.0.summary": "", "words.state": state}


def _sparked(goal: PityGoal, spark: int | None) -> Values:
    rule = get(goal.banner, _RULE)
    return {_RULE: with_spark(rule, put(nearest_recipe(rule), {"spark": spark}).spark)}


def _priced(goal: PityGoal, currency: str) -> Values:
    if goal.banner.price and currency:
        return {"price.currency": currency}
    return {"price": Price(currency=currency, each=100) if currency else None}


def _carrying(goal: PityGoal, carries: bool) -> Values:
    rule = put(get(goal.banner, _RULE), {"pity_carries": carries})
    return {_RULE: with_recipe(rule, nearest_recipe(rule)) if follows_a_recipe(rule) else rule}
