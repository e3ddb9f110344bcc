"""Past rounds in the form: bringing them in, choosing whose count, and the players kept."""

from collections import Counter
from functools import partial
from pathlib import Path

from lvbgui.changes import put
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.validation import require
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link
from lvbgui.views.forms.kinds import TEXT
from lvbgui.views.golf import edits
from lvbgui.views.tab import OpenTab
from lvbgui.views.text import formatting

_MOST_LISTED = 100


def import_scores(tab: OpenTab, path: Path | None = None) -> None:
    # The reader's patterns are compiled on first use, not at start-up.
    from lvbgui.views.golf.import_dialog import ImportDialog

    dialog = ImportDialog(tab)
    dialog.open()
    if path:
        dialog.read_file(path)


def rounds_rows(form: Form, scenario: GolfScenario, sides: dict[str, str]) -> None:
    """`sides` maps "me" and "opponent" to "Your" and "Opponent's"."""
    if not scenario.players:
        form.add(Link("Add your past rounds…", command=import_scores))
        return
    options = [("None", None), *((player.name, player.name) for player in scenario.players)]
    for side, whose in sides.items():
        choice = Choice(f"{side}.player", options)
        tip = "Imported rounds sharpen the chances. With them, the index can be left empty."
        form.row(f"{whose} rounds", choice, tip)
    form.add(Link("Add rounds…", command=import_scores), Link("Kept players…", editor="players:0"))


def describe_players(form: Form, scenario: GolfScenario, at: int) -> None:
    form.back("Kept players")
    if scenario.players:
        at = min(at, len(scenario.players) - 1)
        _player(form, scenario, at)
    else:
        form.note("Nobody's rounds are kept.")
    form.add(Link("Add rounds…", command=import_scores))
    if len(scenario.players) > 1:
        form.heading("Other players")
    for other, player in enumerate(scenario.players):
        if other != at:
            count = formatting.counted(player.round_count, "round")
            form.add(Link(f"{player.name}, {count}", editor=f"players:{other}"))


def _player(form: Form, scenario: GolfScenario, at: int) -> None:
    player = scenario.players[at]
    name = Entry(f"players.{at}.name", TEXT, put=partial(_renamed, at=at))
    form.row("Name", name, "Rounds imported under this name are added to these.")
    counts: Counter[str] = Counter()
    for record in player.records:
        counts[record.course] += len(record.rounds)
    lines: list[list[Control | str]] = [
        [
            f"{course}: {formatting.counted(count, 'round')}",
            Link(
                "✕",
                partial(_without_course, at=at, course=course),
                name=f"Remove the rounds on {course}",
                tip="Remove these rounds.",
            ),
        ]
        for course, count in counts.most_common(_MOST_LISTED)
    ]
    form.grid(["", ""], lines, "")
    form.note(
        "Every round tells how well you play. A hole's own scores count when you play the course "
        "of that name."
    )
    form.add(Link("Delete this player", partial(_deleted, at=at)))


def _sides_as(scenario: GolfScenario, at: int, name: str | None) -> dict[str, object]:
    old = scenario.players[at].name
    return {f"{s}.player": name for s in ("me", "opponent") if getattr(scenario, s).player == old}


def _renamed(scenario: GolfScenario, name: str, at: int) -> GolfScenario:
    path = f"players.{at}.name"
    taken = any(p.name == name for other, p in enumerate(scenario.players) if other != at)
    require(not taken, path, "Another player has this name.")
    return put(scenario, {path: name, **_sides_as(scenario, at, name)})


def _deleted(scenario: GolfScenario, at: int) -> GolfScenario:
    return edits.without_item(put(scenario, _sides_as(scenario, at, None)), "players", at)


def _without_course(scenario: GolfScenario, at: int, course: str) -> GolfScenario:
    kept = tuple(record for record in scenario.players[at].records if record.course != course)
    return put(scenario, {f"players.{at}.records": kept}) if kept else _deleted(scenario, at)
