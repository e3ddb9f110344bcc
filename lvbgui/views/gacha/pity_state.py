"""The rows that ask where a player stands on a banner: only those that its rule needs."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from lvbgui.changes import get, put
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.pity_state import (
    NEW_PLAYER,
    PityState,
    can_follow,
    hides_a_counter,
    situations,
)
from lvbgui.engine.gacha.model.rule import Rule, odds
from lvbgui.views.forms.controls import Choice, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.text.banners import recent_text

# After two wins, what came before them no longer matters.
_HISTORIES = ("", NEW_PLAYER, "W", "WW", "WLW", "WLL", "L", "LWW", "LWL", "LLW", "LLL")


def pity_state_rows(
    form: Form, path: str, banner: Banner, rule: Rule, pity_state: PityState
) -> None:
    """`path` leads from the scenario to `pity_state`."""
    words = banner.words
    pulls = words.pulls.capitalize()
    if rule.counts_banner_pulls:
        tip = "Count them in this banner's history, or read off its exchange points."
        form.row(f"{pulls} on this banner", Entry(f"{path}.banner_pulls", COUNT), tip)
    if not odds(rule.hazard).flat:
        tip = (
            f"Your pity. In the game's history, count the {words.pulls} after the last {words.top}"
        )
        tip += ", on earlier banners of this kind too." if rule.pity_carries else " on this banner."
        form.row(f"{pulls} since your last {words.top}", Entry(f"{path}.pity", COUNT), tip)
    if rule.streaks:
        tip = f"On this banner only: all your {words.pulls}, or those since {words.item} last came."
        label = f"{pulls} on this banner without {words.item}"
        form.row(label, Entry(f"{path}.streak", COUNT), tip)
    clocks = ["banner_pulls"] * rule.counts_banner_pulls + ["streak"] * bool(rule.streaks)
    if pity_state.pity and clocks and not any(getattr(pity_state, clock) for clock in clocks):
        here = {f"{path}.{clock}": pity_state.pity for clock in clocks}
        form.add(Link(f"Count these {pity_state.pity:,} as made on this banner", here))
    if len(known := situations(rule)) > 1:
        first, *others = known.items()
        options = [(first[1], ""), *((label, situation) for situation, label in others)]
        tip = (
            f"See in the game's history what your last {words.top} was, and on which {words.pull}."
        )
        choice = Choice(f"{path}.situation", options, put=_put_situation(path, banner))
        form.row(words.state, choice, tip)
    if any(hides_a_counter(model.rule) for model in banner.models):
        histories = dict.fromkeys(
            (*(h for h in _HISTORIES if _fits(banner, pity_state.situation, h)), pity_state.recent)
        )
        tip = (
            "The game hides a counter of lost 50/50s, so it is worked out from these, oldest "
            f"first. A guaranteed {words.top} is not a 50/50."
        )
        options = [(recent_text(history), history) for history in histories]
        form.row("Recent 50/50s", Choice(f"{path}.recent", options), tip)


@lru_cache(maxsize=256)
def _fits(banner: Banner, situation: str, recent: str) -> bool:
    return all(can_follow(model.rule, situation, recent) for model in banner.models)


def _put_situation(path: str, banner: Banner) -> Callable[[Any, str], Any]:
    """A history that the new situation contradicts goes back to "Not sure"."""

    def change(scenario: Any, situation: str) -> Any:
        recent = get(scenario, f"{path}.recent")
        recent = recent if _fits(banner, situation, recent) else ""
        return put(scenario, {f"{path}.situation": situation, f"{path}.recent": recent})

    return change
