"""The field for a handicap index, and the offer of the index that a player's rounds suggest."""

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import my_index
from lvbgui.views.forms.controls import Entry, Link
from lvbgui.views.forms.kinds import HANDICAP
from lvbgui.views.text.golf import index_text

INDEX_TIP = "From the club's app or handicap list. Put + before one that is better than scratch."


def my_index_entry(library: Library) -> Entry:
    """Edit the index of the role "me". Its hint is the one that I play off while it is empty."""
    return Entry("me.index", HANDICAP.or_blank(), index_text(my_index(library)))


def estimate_links(
    path: str, player: Player, text: str = "Use the estimated {index}"
) -> list[Link]:
    """Offer to set the index at `path` to the estimate, unless there is none or it is that already.

    `text` has places for the `index` and the player's `name`.
    """
    estimate = estimated_index(player)
    if estimate is None or estimate == player.index:
        return []
    tip = "Estimated from the rounds, as the Rounds tab explains. An official index is better."
    return [
        Link(text.format(index=index_text(estimate), name=player.name), {path: estimate}, tip=tip)
    ]
