"""Format 1's banners and pity states, with ids for its names, labels and list positions."""

import re

from lvbgui.ids import id_from
from lvbgui.storage.banner_table import Json

_ODDS = re.compile(r"^[\d.e+-]+/[\d.e+-]+")
"""A label such as 50/50, whose numbers change with the model."""


def slug(name: str) -> str:
    """The ids in resources/games/ are these, of the names that format 1 was released with."""
    return "-".join(re.findall(r"[a-z0-9]+", name.lower())) or (name and id_from(name))


def banner_id(game: str, name: str) -> str:
    return f"{slug(game)}/{slug(name)}" if game else id_from("rule", name)


def banner(old: Json) -> Json:
    game = old.get("game", "")
    models = [_model(model) for model in old["models"]]
    return old | {"id": banner_id(game, old["name"]), "game_id": slug(game), "models": models}


def model_id(old_banner: Json, number: int) -> str:
    if number < 0:
        raise ValueError("This banner has no such model.")
    return slug(old_banner["models"][number].get("name", "")) if number else ""


def pity_state(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name != "state"}
    return new | {"situation": _situation(old.get("state", ""))}


def _model(old: Json) -> Json:
    rules = {name: _rule(old[name]) for name in ("rule", "both") if old.get(name)}
    return old | rules | {"id": slug(old.get("name", ""))}


def _rule(old: Json) -> Json:
    if "states" not in old:
        return old
    states = [state | {"situation": _situation(state.get("label", ""))} for state in old["states"]]
    return old | {"states": states}


def _situation(label: str) -> str:
    return slug(_ODDS.sub("open", label))
