"""The index that a player's rounds suggest, offered wherever an index is asked for."""

from lvbgui.engine.golf.match.scenario import BEST_INDEX
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.library.entries import Library, find
from lvbgui.views.forms.controls import Link
from lvbgui.views.text.golf import index_text

INDEX_TIP = "From the club's app or handicap list: 9.4, or +2.1 if better than scratch."


def estimate_for(library: Library, player: Player | None) -> float | None:
    entry = find(library.players, player and player.id)
    estimate = estimated_index(entry.records) if entry else None
    # A card with the wrong rating can earn an index that no field would take.
    return None if estimate is None or estimate < BEST_INDEX else estimate


def estimate_links(
    library: Library, path: str, index: float | None, player: Player | None, named: bool = False
) -> list[Link]:
    """One that sets the `index` at `path`, unless it is the estimate already."""
    estimate = estimate_for(library, player)
    if not player or estimate is None or estimate == index:
        return []
    text = f"Use the estimated {index_text(estimate)}" + f" for {player.name}" * named
    tip = "From their rounds, as the Rounds tab explains. An official index is better."
    return [Link(text, {path: estimate}, tip=tip)]
