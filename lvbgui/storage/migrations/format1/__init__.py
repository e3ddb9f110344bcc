"""Reads format 1, which had no library: its users' own things come out as held entries.

It knew things by name or by list position. Their ids follow from that, and so are the same each
time that a file is opened, and in each file that has the thing.
"""

from lvbgui.engine.knapsack import KnapsackScenario
from lvbgui.library.entries import Library
from lvbgui.storage.banner_table import Json
from lvbgui.storage.decoding import PartReader
from lvbgui.storage.migrations.format1.gacha import read_gacha
from lvbgui.storage.migrations.format1.golf import read_golf


def read(fields: Json, parts: PartReader) -> dict[str, object]:
    """The fields of a Document; None for one that is damaged."""
    pity, plan, gacha_entries = read_gacha(fields, parts)
    golf, golf_entries = read_golf(fields, parts)
    return {
        "pity": pity,
        "plan": plan,
        "golf": golf,
        "knapsack": parts.read("knapsack", KnapsackScenario, lambda: fields["knapsack"]),
        "held": Library().with_entries([*gacha_entries, *golf_entries]),
    }
