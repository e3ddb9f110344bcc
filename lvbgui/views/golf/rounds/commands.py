"""What the tab's links do beyond editing its scenario."""

from functools import partial

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.validation import InputError, require
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.library.golf.records import merged_into, with_typed_round
from lvbgui.questions import rounds
from lvbgui.questions.golf import entry_for
from lvbgui.views.golf.rounds import edits
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.golf import kept_text
from lvbgui.views.toolkit import dialogs
from lvbgui.workbench import Workbench


def keeper(bench: Workbench) -> PlayerEntry:
    """Always one of the user's own, even while a file's player or the example is on show."""
    library, document = bench.library, bench.document
    own = rounds.keeper(library, document.rounds.player, document.golf.me.player)
    return own or edits.new_player(library)


def keep(handicap: int | None, tab: OpenTab) -> None:
    scenario: RoundsScenario = tab.scenario
    before = keeper(tab.bench)
    try:
        played = put(scenario.new_round, {"handicap": handicap})
        require(played.holes_played, "", "Type the scores first.")
        player = with_typed_round(before, scenario.new_card, played)
    except InputError as error:
        dialogs.announce(tab.widget, str(error))
        return
    shown = rounds.with_player(scenario, tab.bench.library, player)
    tab.change(lambda _: edits.cleared(shown), keeping=[player])
    indexes = map(estimated_index, (before.records, player.records))
    dialogs.announce(tab.widget, kept_text(player.name, *indexes))


def delete(tab: OpenTab) -> None:
    tab.change(edits.without_round)
    dialogs.announce(tab.widget, "The round is deleted. Undo brings it back.")


def take_course(tab: OpenTab, course: Course) -> None:
    entry = entry_for(tab.bench.library, course)
    tab.change(partial(edits.on_course, course=course), keeping=[entry])


def merge(other: PlayerEntry, tab: OpenTab) -> None:
    if not (player := find(tab.bench.library.players, tab.scenario.player.id)):
        return
    try:
        merged = merged_into(player, other)
    except InputError as error:
        dialogs.complain(tab.widget, str(error))
        return
    tab.merge(other, merged)
    added = counted(len(merged.rounds) - len(player.rounds), "round")
    text = f"“{other.name}” is now part of “{player.name}”, which adds {added}."
    dialogs.announce(tab.widget, f"{text} Undo parts them again.")
