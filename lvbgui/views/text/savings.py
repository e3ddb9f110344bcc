"""The kinds of savings, in the game's own words."""

from collections.abc import Mapping

from lvbgui.engine.gacha.model.banner import PULLS, SHOP, Banner
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.presets.wallets import wallet_facts
from lvbgui.views.text.banners import price_text
from lvbgui.views.text.formatting import listed, number


def savings_name(banner: Banner, kind: str) -> str:
    """Name a kind of savings that pays for this banner."""
    if banner.price and kind == banner.price.kind:
        return banner.price.currency
    plain = {PULLS: banner.words.pulls.capitalize(), SHOP: "Shop currency"}
    names = plain | wallet_facts(banner.game_id).names
    return names.get(kind, f"{banner.name} tickets")


def savings_names(library: Library, game: str) -> dict[str, str]:
    """Name each kind of savings in a game, those of its usual banner first."""
    names: dict[str, str] = {}
    for banner in banners_for(library, game):
        for kind in banner.paid_with:
            names.setdefault(kind, savings_name(banner, kind))
    return names


def savings_tip(library: Library, game: str, kind: str) -> str:
    banner = next(each for each in banners_for(library, game) if kind in each.paid_with)
    name, words = savings_name(banner, kind), banner.words
    if kind == SHOP:
        return f"The {name} that you will exchange, at {banner.shop_price} a {words.pull}."
    if banner.price and kind == banner.price.kind:
        return f"The {name} that you hold, at {price_text(words, banner.price)}."
    return f"The tickets, fates or passes that you hold for the {banner.name} banner."


def uncounted_text(game: str, tickets: Mapping[str, int]) -> str:
    """Say which tickets are left out, to be on the safe side; empty if none is."""
    names = wallet_facts(game).names
    amounts = [f"{number(count)} {names.get(kind, 'tickets')}" for kind, count in tickets.items()]
    if not amounts:
        return ""
    return (
        f"To be safe, {listed(amounts)} are not counted, since they cannot pay for every goal. "
        "With them, you will do better than this."
    )
