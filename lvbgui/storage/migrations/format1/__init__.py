"""Turns the fields of a format 1 document into those of format 2.

Format 1 had no library, so its user's own things come out as held entries. It knew them by name
or by list position. Their ids follow from that, and so are the same in each file that has them.
"""

from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.migrations.format1.gacha import upgraded_gacha
from lvbgui.storage.migrations.format1.golf import upgraded_golf


def upgraded(fields: Json, parts: PartReader) -> Json:
    """Convert the four tabs that format 1 had. One that is damaged comes out as None."""
    pity, plan, rules, accounts = upgraded_gacha(fields, parts)
    golf, courses, players = upgraded_golf(fields, parts)
    held = {"accounts": accounts, "rules": rules, "courses": courses, "players": players}
    return fields | {"pity": pity, "plan": plan, "golf": golf, "held": held}
