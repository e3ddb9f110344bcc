"""Players in the form: who is on each side, and bringing in their rounds."""

from functools import partial

from lvbgui.changes import put
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.validation import unused_name
from lvbgui.library.entries import Library, find
from lvbgui.library.golf import SIDES, new_player, with_player
from lvbgui.views.forms.controls import Choice, Form, Link
from lvbgui.views.golf.importing import import_scores
from lvbgui.views.golf.wording import USUAL_NAMES

_NEW = "new"


def player_rows(form: Form, scenario: GolfScenario, sides: dict[str, str]) -> None:
    """`sides` maps "me" and "opponent" to "Your" and "Opponent's"."""
    playing = {side: getattr(scenario, side).player for side in SIDES}
    for side, whose in sides.items():
        taken = [player.id for other, player in playing.items() if player and other != side]
        current = playing[side].id if playing[side] else ""
        players = [p for p in form.library.players if p.id not in taken or p.id == current]
        options = [(form.name_of(player), player.id) for player in players]
        choice = Choice(
            f"{side}.player",
            [("Unnamed", ""), *options, ("+ Keep as a player", _NEW)],
            value=current,
            put=partial(_with_player, form.library, side),
        )
        tip = "A player in your library keeps their index, tees and rounds. Rename them there."
        form.row(f"{whose} name", choice, tip)
    has_rounds = scenario.me.player and scenario.me.player.records
    form.add(Link("Add rounds…" if has_rounds else "Add your past rounds…", command=import_scores))


def _with_player(library: Library, side: str, scenario: GolfScenario, chosen: str) -> GolfScenario:
    if chosen == _NEW:
        name = unused_name(USUAL_NAMES[side], (player.name for player in library.players))
        return with_player(scenario, side, new_player(name, getattr(scenario, side)))
    entry = find(library.players, chosen)
    return with_player(scenario, side, entry) if entry else put(scenario, {f"{side}.player": None})
