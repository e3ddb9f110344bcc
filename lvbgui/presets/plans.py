"""What a pull plan knows of each game, beyond its banners' rules."""

from lvbgui.engine.gacha.banner import Banner
from lvbgui.presets.banners import games

PASS_PER_DAY = {
    "arknights": 200,
    "genshin-impact": 90,
    "honkai-star-rail": 90,
    "reverse-1999": 90,
    "wuthering-waves": 90,
    "zenless-zone-zero": 90,
}
"""The currency that a monthly pass gives each day. The player can change it."""

_WEAPON_POOLS = ("weapon", "light cone", "engine")


def weapon_for(banner: Banner) -> Banner | None:
    """The banner of a character's own weapon, if the same savings pay for it."""
    weapons = (each for each in games().get(banner.game_id, ()) if each.pool in _WEAPON_POOLS)
    return next((each for each in weapons if each.price == banner.price and each != banner), None)
