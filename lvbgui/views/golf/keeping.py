"""Keeping the scores of a review as a player's past round."""

from functools import partial

from lvbgui.engine.golf.review import reviewed_round
from lvbgui.engine.golf.scenario import GolfScenario, Role
from lvbgui.engine.rounds.cards import card_of
from lvbgui.engine.rounds.index import estimated_index
from lvbgui.engine.validation import InputError, unused_name
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.library.golf import new_player, with_player
from lvbgui.library.records import with_typed_round
from lvbgui.library.rounds import keeper
from lvbgui.views.forms.controls import Link
from lvbgui.views.golf import names
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.golf import kept_text
from lvbgui.views.toolkit import dialogs
from lvbgui.workbench import Workbench


def links(bench: Workbench, scenario: GolfScenario) -> list[Link]:
    """For your own ball, and for that of each other golfer who is in the library."""
    if not scenario.course or scenario.shares_ball:
        return []
    tip = "As today's round. The Rounds tab lists it, and can change its date and scores."
    found = []
    for role in scenario.roles:
        player = _kept_player(bench, scenario, role)
        if (player or role == "me") and reviewed_round(scenario, role).holes_played:
            text = f"Keep this round for {player.name}" if player else "Keep this round"
            found.append(Link(text, command=partial(_keep, role), tip=tip))
    return found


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
    try:
        player = with_typed_round(before, card, reviewed_round(scenario, role))
    except InputError as error:
        dialogs.announce(tab.widget, str(error))
        return
    plays = not known and not golfer.player
    tab.change(lambda now: with_player(now, role, player) if plays else now, keeping=[player])
    indexes = map(estimated_index, (before.records, player.records))
    dialogs.announce(tab.widget, kept_text(player.name, *indexes))
