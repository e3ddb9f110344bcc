"""The Rounds tab's form: a player, and the list of their rounds."""

from functools import partial

from lvbgui.engine.golf.season.report import RoundsReport, Season
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.library.entries import find
from lvbgui.views.forms.controls import Choice, Entry, Form, Link, RowColumn, Rows
from lvbgui.views.forms.kinds import HANDICAP, TEXT
from lvbgui.views.golf.handicap import INDEX_TIP, estimate_links
from lvbgui.views.golf.rounds import commands, edits, scorecard, wording
from lvbgui.views.text.formatting import counted

_NEW_PLAYER = "+"
_COLUMNS = (
    RowColumn("Date", "28 May 28"),
    RowColumn("Course"),
    RowColumn("Score", "108+", numeric=True),
    RowColumn("Diff.", "● 28.8", numeric=True),
)


def describe(form: Form, scenario: RoundsScenario) -> None:
    # First, so that Tab reaches the scorecard first.
    scorecard.describe(form, scenario)
    _player(form, scenario)
    report: RoundsReport | None = form.report
    is_theirs = report and report.scenario.player.id == scenario.player.id
    _rounds(form, scenario, report.season if report and is_theirs else Season(()))
    _merging(form, scenario)


def _player(form: Form, scenario: RoundsScenario) -> None:
    library, player = form.library, scenario.player
    form.heading("Player")
    options = [(form.name_of(each), each.id) for each in library.players]
    options = [("Example", "")] * (not player.id) + options + [("+ New player", _NEW_PLAYER)]
    choice = Choice("player.id", options, put=partial(edits.on_player, library))
    form.row("Player", choice, "The players in your library, whom the other golf tabs share.")
    if not player.id:
        form.note("Keep a round or import a file, and your own record takes the example's place.")
        return
    name = Entry("player.name", TEXT, put=partial(edits.renamed, library))
    form.row("Name", name, "Type over it to rename this player everywhere.")
    form.row("Handicap index", Entry("index", HANDICAP.or_blank()), INDEX_TIP)
    for link in estimate_links(library, "index", scenario.index, player):
        form.add(link)


def _rounds(form: Form, scenario: RoundsScenario, season: Season) -> None:
    def texts(row: int) -> tuple[str, ...]:
        return wording.list_row(season, season.rounds[-row]) if row else ("+ New", "", "", "")

    form.heading(counted(len(season.rounds), "round") if season.rounds else "Rounds")
    tip = "Choose a round to see, correct or delete it. ● marks those that make your index."
    values = ("", *season.latest_ids)
    form.add(Rows("shown", _COLUMNS, values, texts, name="Rounds", tip=tip))


def _merging(form: Form, scenario: RoundsScenario) -> None:
    own = form.bench.library.players
    player = find(own, scenario.player.id)
    if player and len(own) > 1 and not form.is_held(player) and form.more("Merge players"):
        form.note(f"For one golfer under two names. The other's rounds move to {player.name}.")
        for other in (each for each in own if each is not player):
            text = f"Merge “{other.name}” ({counted(len(other.rounds), 'round')})"
            form.add(Link(text, command=partial(commands.merge, other)))
