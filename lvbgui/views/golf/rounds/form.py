"""The Rounds tab's form: a player, and the list of their rounds."""

from datetime import date
from functools import partial

from lvbgui.engine.golf.season.index import Season, season_of
from lvbgui.engine.golf.season.report import RoundsReport
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.validation import require
from lvbgui.library.golf.current import index_or_example, me
from lvbgui.views.forms.controls import Choice, Entry, Form, Link, RowColumn, Rows
from lvbgui.views.forms.kinds import HANDICAP, TEXT
from lvbgui.views.golf.handicap import INDEX_TIP, estimate_links
from lvbgui.views.golf.rounds import commands, edits, sheet, wording
from lvbgui.views.golf.rounds.edits import RoundsInputs
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.golf import index_text

_ROUNDS_MEASURED = 200


def describe(form: Form, inputs: RoundsInputs) -> None:
    scenario = inputs.question.resolve(inputs.library, inputs.today)
    report: RoundsReport | None = form.report
    is_theirs = report and report.scenario.name == scenario.name
    season = report.season if report and is_theirs else season_of((), None)
    # First, so that Tab reaches the scorecard first.
    sheet.describe(form, inputs, scenario, season)
    _player(form, inputs)
    _rounds(form, scenario, season)
    if (player := edits.player_of(inputs)).tallies:
        form.note("Scores that came in a shared file without their rounds count only on Golf.")
        form.add(Link("Delete those scores", lambda old: old.editing(player, {"tallies": ()})))
    _merging(form, inputs)


def _player(form: Form, inputs: RoundsInputs) -> None:
    """Offer the other players, if there are any. The user's own name and index are in the bar."""
    player, user = edits.player_of(inputs), me(inputs.library)
    others = [(each.name, each.id) for each in inputs.library.players if each.id != user.id]
    if not others:
        return
    form.heading("Player")
    chosen = "" if player.id == user.id else player.id
    choice = Choice("player", [(user.name, ""), *others], value=chosen)
    form.row("Rounds of", choice, "You, or another player in your library.")
    if chosen:
        form.bind("other", player)
        form.row("Name", Entry("other.name", TEXT, put=_renamed), "Type over it to rename them.")
        hint = index_text(index_or_example(player))
        form.row("Handicap index", Entry("other.index", HANDICAP.or_blank(), hint), INDEX_TIP)
        for link in estimate_links("other.index", player):
            form.add(link)


def _renamed(inputs: RoundsInputs, name: str) -> RoundsInputs:
    player = edits.player_of(inputs)
    others = (each for each in inputs.library.players if each.id != player.id)
    taken = any(each.name.casefold() == name.casefold() for each in others)
    message = f"You have a player “{name}” already. To make the two one, use Merge."
    require(not taken, "other.name", message)
    return inputs.changed({"other.name": name}, {"other": player})


def _rounds(form: Form, scenario: RoundsScenario, season: Season) -> None:
    def texts(row: int) -> tuple[str, ...]:
        return wording.list_row(season, season.rounds[-row]) if row else ("+ New", "", "", "")

    if scenario.is_example:
        form.heading("An example season")
        form.note("It is made up. Keep a round or import a file, and yours take its place.")
    else:
        form.heading(counted(len(season.rounds), "round") if season.rounds else "Rounds")
    tip = "Choose a round to see, correct or delete it. ● marks those that make the index."
    courses = (wording.course_text(each.played) for each in season.rounds[-_ROUNDS_MEASURED:])
    columns = (
        RowColumn("Date", wording.short_date(date(2028, 12, 28))),
        # The spare letter is for a shorter name that has wider ones.
        RowColumn("Course", max(["Course", *courses], key=len) + "n"),
        RowColumn("Score", "108+", numeric=True),
        RowColumn("Diff.", "● 28.8", numeric=True),
    )
    values = ("", *season.latest_ids)
    form.add(Rows("shown", columns, values, texts, value=scenario.shown, name="Rounds", tip=tip))


def _merging(form: Form, inputs: RoundsInputs) -> None:
    """Offer to merge others into the player on show. The user is never merged away."""
    player, library = edits.player_of(inputs), inputs.library
    others = [each for each in library.players if each.id not in (player.id, library.profile.me)]
    if others and form.more("Merge players"):
        form.note(f"For one golfer under two names. The other's rounds move to {player.name}.")
        for other in others:
            text = f"Merge “{other.name}” ({counted(len(other.rounds), 'round')})"
            form.add(Link(text, command=partial(commands.merge, other)))
