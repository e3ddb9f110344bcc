"""What a pull plan knows of each game, beyond its banners' rules."""

from lvbgui.engine.gacha.model.banner import Banner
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

NOT_COUNTED = {
    "arknights-endfield/operator": (
        "The ten free pulls that 60 pulls earn for the next banner are not counted."
    ),
}
"""What a plan leaves out on a banner, by the banner's id."""

_WEAPON_POOLS = {
    "agent": ("engine",),
    "character": ("weapon", "light cone"),
    "chronicled": ("weapon",),
    "collaboration character": ("collaboration light cone",),
    "doll": ("weapon",),
    "rerun": ("engine rerun",),
    "resonator": ("weapon",),
}
"""For a pool of characters, what games call the pool of those characters' weapons."""


def weapon_for(banner: Banner) -> Banner | None:
    """The banner of a character's own weapon, if the same savings pay for it."""
    pools = _WEAPON_POOLS.get(banner.pool, ())
    weapons = (each for each in games().get(banner.game_id, ()) if each.pool in pools)
    return next((each for each in weapons if each.price == banner.price), None)
