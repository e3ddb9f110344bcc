"""The index that a player's rounds suggest, offered wherever an index is asked for."""

from lvbgui.engine.golf.players import Player
from lvbgui.engine.rounds.index import estimated_index
from lvbgui.library.entries import Library, find
from lvbgui.views.forms.controls import Form, Link
from lvbgui.views.text.golf import index_text

INDEX_TIP = "From the club's app or handicap list: 9.4, or +2.1 if better than scratch."


def estimate_for(library: Library, player: Player | None) -> float | None:
    entry = find(library.players, player and player.id)
    return estimated_index(entry.records) if entry else None


def offer_estimate(form: Form, path: str, index: float | None, player: Player | None) -> None:
    """Unless the index at `path` is that already."""
    estimate = estimate_for(form.library, player)
    if player and estimate is not None and estimate != index:
        text = f"Use {index_text(estimate)}, from {player.name}'s rounds"
        tip = "An estimate, which the Rounds tab explains. An official index is better."
        form.add(Link(text, {path: estimate}, tip=tip))
