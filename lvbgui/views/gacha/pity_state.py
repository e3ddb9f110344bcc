"""The rows that ask where the current account stands on a banner, as far as its rule needs."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any, NamedTuple

from lvbgui.changes import put
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.pity_state import (
    NEW_PLAYER,
    PityState,
    can_follow,
    check_pity,
    hides_a_counter,
    situations,
)
from lvbgui.engine.gacha.model.rule import Rule, odds
from lvbgui.engine.validation import InputError, require
from lvbgui.library.gacha.accounts import usual_banner
from lvbgui.library.gacha.goals import pity_state_now
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.gacha.account import account_of
from lvbgui.views.text.banners import recent_text
from lvbgui.views.text.formatting import number

# After two wins, what came before them no longer matters.
_HISTORIES = ("", NEW_PLAYER, "W", "WW", "WLW", "WLL", "L", "LWW", "LWL", "LLW", "LLL")


class PityRow(NamedTuple):
    """Asks for one `field` of a PityState."""

    field: str
    label: str
    control: Entry | Choice
    tip: str


def bar_rows(inputs: Inputs[Any]) -> list[PityRow]:
    """Give the rows that the bar has: the pity and the guarantee of the game's usual banner."""
    banner = usual_banner(inputs.library, account_of(inputs).game)
    rows = _rows(inputs, "pity_state", banner, banner.models[0].rule)
    return [row for row in rows if row.field in ("pity", "situation")]


def pity_state_rows(
    form: Form, inputs: Inputs[Any], path: str, banner: Banner, rule: Rule, counts: bool = True
) -> None:
    """Add the rows that the bar lacks, and only with `counts` those of pulls on this one banner.

    `path` is where the solver's errors name this pity state.
    """
    usual = usual_banner(inputs.library, account_of(inputs).game)
    state = _shown(inputs, banner, rule)
    in_bar = {row.field for row in bar_rows(inputs)} if banner.pool_id == usual.pool_id else set()
    if banner.id != usual.id and (rule.triggers or usual.models[0].rule.triggers):
        in_bar.discard("situation")  # a guarantee that a count brings is one banner's own
    clocks = ["banner_pulls"] * rule.counts_banner_pulls + ["streak"] * bool(rule.streaks)
    for row in _rows(inputs, path, banner, rule):
        if row.field not in in_bar and (counts or row.field not in clocks):
            form.row(row.label, row.control, row.tip)
    if counts and state.pity and clocks and not any(getattr(state, clock) for clock in clocks):
        here = partial(_with_values, banner, rule, dict.fromkeys(clocks, state.pity))
        with suppress(InputError):  # it is offered only where it would be accepted
            here(inputs)
            form.add(Link(f"Count these {number(state.pity)} as made on this banner", here))


def _shown(inputs: Inputs[Any], banner: Banner, rule: Rule) -> PityState:
    return pity_state_now(inputs.library, account_of(inputs), inputs.today, banner, rule)


def _rows(inputs: Inputs[Any], path: str, banner: Banner, rule: Rule) -> Iterator[PityRow]:
    state, words = _shown(inputs, banner, rule), banner.words
    pulls = words.pulls.capitalize()

    def row(field: str, label: str, tip: str, *options: tuple[str, str]) -> PityRow:
        def change(inputs: Inputs[Any], value: object) -> Inputs[Any]:
            return _with_values(banner, rule, {field: value}, inputs)

        at, value = f"{path}.{field}", getattr(state, field)
        if options:
            return PityRow(field, label, Choice(at, options, value=value, put=change), tip)
        return PityRow(field, label, Entry(at, COUNT, value=value, put=change), tip)

    if rule.counts_banner_pulls:
        tip = "Count them in this banner's history, or read off its exchange points."
        yield row("banner_pulls", f"{pulls} on this banner", tip)
    if not odds(rule.hazard).flat:
        tip = (
            f"Your pity. In the game's history, count the {words.pulls} after the last {words.top}"
        )
        tip += ", on earlier banners of this kind too." if rule.pity_carries else " on this banner."
        yield row("pity", f"{pulls} since your last {words.top}", tip)
    if rule.streaks:
        tip = f"On this banner only: all your {words.pulls}, or those since {words.item} last came."
        yield row("streak", f"{pulls} on this banner without {words.item}", tip)
    if len(known := situations(rule)) > 1:
        first, *others = known.items()
        tip = (
            f"See in the game's history what your last {words.top} was, and on which {words.pull}."
        )
        options = ((label, situation) for situation, label in others)
        yield row("situation", words.state, tip, (first[1], ""), *options)
    if any(hides_a_counter(model.rule) for model in banner.models):
        fitting = (each for each in _HISTORIES if _fits(banner, state.situation, each))
        histories = ((recent_text(each), each) for each in dict.fromkeys((*fitting, state.recent)))
        tip = (
            "The game hides a counter of lost 50/50s, so it is worked out from these, oldest "
            f"first. A guaranteed {words.top} is not a 50/50."
        )
        yield row("recent", "Recent 50/50s", tip, *histories)


def _with_values(
    banner: Banner, rule: Rule, values: dict[str, Any], inputs: Inputs[Any]
) -> Inputs[Any]:
    """Set fields of the pity state. Recent 50/50s that a new situation contradicts are dropped."""
    state: PityState = put(account_of(inputs).pity_state_on(banner, rule), values)
    if "pity" in values:
        check_pity(banner, rule, state.pity)
    if "situation" in values and not _fits(banner, state.situation, state.recent):
        state = put(state, {"recent": ""})
    if (new := account_of(inputs).with_pity_state(banner, rule, state)) != account_of(inputs):
        inputs = inputs.keeping(new.with_pity_known(banner, inputs.today))
    kept, shown = account_of(inputs).pity_state_on(banner, rule), _shown(inputs, banner, rule)
    lasts = all(getattr(shown, field) == getattr(kept, field) for field in values)
    message = "To count this for your next goal, first remove the finished ones in Pull plan."
    require(lasts, "", message)
    return inputs


@lru_cache(maxsize=256)
def _fits(banner: Banner, situation: str, recent: str) -> bool:
    return all(can_follow(model.rule, situation, recent) for model in banner.models)
