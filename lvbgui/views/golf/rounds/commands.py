"""The tab's links that say in the status bar what they did."""

from functools import partial

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.validation import InputError
from lvbgui.views.golf.keeping import keep_round
from lvbgui.views.golf.rounds import edits
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted
from lvbgui.views.toolkit import dialogs


def keep(tab: OpenTab) -> None:
    """Keep the new round, and be ready for the next one's date."""
    before = tab.inputs
    keep_round(tab, edits.with_round_kept, edits.player_of)
    if tab.inputs != before:
        tab.focus_first()


def delete(tab: OpenTab) -> None:
    tab.change("Delete a round", edits.without_round)
    dialogs.announce(tab.widget, "The round is deleted. Undo brings it back.")


def merge(other: Player, tab: OpenTab) -> None:
    player = edits.player_of(tab.inputs)
    try:
        tab.change("Merge players", partial(edits.merged, other))
    except InputError as error:
        dialogs.complain(tab.widget, str(error))
        return
    added = counted(len(edits.player_of(tab.inputs).rounds) - len(player.rounds), "round")
    text = f"“{other.name}” is now part of “{player.name}”, which adds {added}."
    dialogs.announce(tab.widget, f"{text} Undo parts them again.")
