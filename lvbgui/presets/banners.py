"""The banners that come with the app: one TOML file a game, as docs/formats/banners.md says."""

import tomllib
from functools import lru_cache
from importlib import resources
from typing import Any

import msgspec

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.recipe import Recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Rule

Toml = dict[str, Any]

_OTHER_TABLES = "plan", "wallet", "shop"


@lru_cache(maxsize=1)
def games() -> dict[str, tuple[Banner, ...]]:
    """Give each game's banners, the usual one first, by its id and in order of the games' names."""
    folder = resources.files("lvbgui.resources") / "games"
    found = [
        read_game(file.read_text(encoding="utf-8"))
        for file in folder.iterdir()
        if file.name.endswith(".toml")
    ]
    found.sort(key=lambda banners: banners[0].game)
    return {banners[0].game_id: banners for banners in found}


@lru_cache(maxsize=1)
def presets() -> dict[str, Banner]:
    return {banner.id: banner for banners in games().values() for banner in banners}


def game_table(game: str, key: str) -> Toml:
    """Give a table of a game's file that is not about its banners; empty if there is none."""
    if game not in games():
        return {}
    file = resources.files("lvbgui.resources") / "games" / f"{game}.toml"
    return dict(tomllib.loads(file.read_text(encoding="utf-8")).get(key, {}))


def read_game(text: str) -> tuple[Banner, ...]:
    """Read the banners in a game's file.

    A banner inherits the keys of the one that it is `like`, or else the file's top-level ones.
    A model inherits its banner's `rule` keys.
    """
    shared = tomllib.loads(text)
    shared = {key: value for key, value in shared.items() if key not in _OTHER_TABLES}
    tables: dict[str, Toml] = {}
    for table in shared.pop("banners"):
        parent = tables[table.pop("like")] if "like" in table else shared
        tables[table["id"]] = _merged(parent, table)
    return tuple(_banner(dict(table)) for table in tables.values())


def _banner(table: Toml) -> Banner:
    shared = {"rule": table.pop("rule", {})}
    shared |= {key: table.pop(key) for key in ("summary", "both") if key in table}
    models = [_merged(shared, model) for model in table.get("models", [{}])]
    for model in models:
        if "both" in model:
            model["both"] = _rule({"hazard": model["rule"].get("hazard")} | model["both"])
        model["rule"] = _rule(model["rule"])
    return msgspec.convert(
        table | {"id": f"{table['game_id']}/{table['id']}", "models": models}, Banner
    )


def _rule(table: Toml) -> Rule:
    """Read a rule, which has either `states` or the keys of a recipe."""
    if "states" in table:
        return msgspec.convert(table, Rule)
    shorthand = {key: table[key] for key in Recipe.__struct_fields__ if key in table}
    rest = {key: value for key, value in table.items() if key not in shorthand}
    return with_recipe(msgspec.convert(rest, Rule), msgspec.convert(shorthand, Recipe))


def _merged(shared: Toml, own: Toml) -> Toml:
    """Lay a table over its parent: some parts key by key, and anything else whole."""
    by_key = shared.keys() & {"words", "rule", "lower_rarity", "refunds"}
    return shared | own | {key: shared[key] | own.get(key, {}) for key in by_key}
