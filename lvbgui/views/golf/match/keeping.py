"""Keeping the scores of a review as a player's past round."""

from functools import partial

from lvbgui.engine.golf.match.review import reviewed_round
from lvbgui.engine.golf.match.scenario import GolfScenario, Role
from lvbgui.engine.golf.season.cards import card_of
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.engine.validation import InputError, unused_name
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.library.golf.records import with_typed_round, without_start_of
from lvbgui.questions.golf import new_player, with_player
from lvbgui.questions.rounds import keeper
from lvbgui.views.forms.controls import Form, Link
from lvbgui.views.golf.match import names
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.golf import kept_text
from lvbgui.views.toolkit import dialogs
from lvbgui.workbench import Workbench


def describe(form: Form, scenario: GolfScenario) -> None:
    """For your own ball, and for that of each other golfer who is in the library."""
    tip = "As today's round. The Rounds tab lists it, and can change its date and scores."
    for role in scenario.roles if scenario.course and not scenario.shares_ball else ():
        player, played = _kept_player(form.bench, scenario, role), reviewed_round(scenario, role)
        if not played.holes_played:
            continue
        # On any date, because a review stays on show for days.
        if player and any(kept.padded(18) == played.strokes for kept in player.rounds):
            form.note(f"This round is kept for {player.name}.")
        elif player or role == "me":
            text = f"Keep this round for {player.name}" if player else "Keep this round"
            form.add(Link(text, command=partial(_keep, role), tip=tip))


def _kept_player(bench: Workbench, scenario: GolfScenario, role: Role) -> PlayerEntry | None:
    golfer, players = scenario.golfer(role), bench.library.players
    if golfer.player and (own := find(players, golfer.player.id)):
        return own
    if golfer.called:
        return next((p for p in players if p.name.casefold() == golfer.called.casefold()), None)
    # The usual keeper of your rounds may be today's opponent.
    usual = keeper(bench.library, bench.document.rounds.player) if role == "me" else None
    others = (scenario.golfer(other).player for other in scenario.roles)
    return None if usual and usual.id in {other.id for other in others if other} else usual


def _keep(role: Role, tab: OpenTab) -> None:
    scenario: GolfScenario = tab.scenario
    assert scenario.course
    golfer, known = scenario.golfer(role), _kept_player(tab.bench, scenario, role)
    taken = (player.name for player in tab.bench.library.players)
    before = known or new_player(unused_name(names.name_of(scenario, role), taken), golfer)
    card = card_of(scenario.course, scenario.tee_of(golfer))
    played = reviewed_round(scenario, role)
    try:
        player = with_typed_round(without_start_of(before, card, played), card, played)
    except InputError as error:
        dialogs.announce(tab.widget, str(error))
        return
    plays = not known and not golfer.player
    tab.change(lambda now: with_player(now, role, player) if plays else now, keeping=[player])
    indexes = map(estimated_index, (before.records, player.records))
    dialogs.announce(tab.widget, kept_text(player.name, *indexes))
