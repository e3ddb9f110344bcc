"""Keeping the round on a scorecard, on whichever tab that is."""

from collections.abc import Callable
from typing import Any

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.engine.validation import InputError
from lvbgui.questions.inputs import Change, Inputs
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.golf import index_text
from lvbgui.views.toolkit import dialogs


def keep_round(tab: OpenTab, change: Change, whose: Callable[[Inputs[Any]], Player]) -> None:
    """Make the change that keeps a round, and say what it did to that player's estimated index."""
    before = estimated_index(whose(tab.inputs))
    try:
        tab.change("Keep a round", change)
    except InputError as error:
        dialogs.announce(tab.widget, str(error))
        return
    player = whose(tab.inputs)
    text, after = f"Kept for {player.name}.", estimated_index(player)
    if after is not None and before is not None and before != after:
        text += f" The estimated index goes from {index_text(before)} to {index_text(after)}."
    elif after is not None:
        text += f" The estimated index is {index_text(after)}."
    dialogs.announce(tab.widget, text)
