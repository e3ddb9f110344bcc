"""Gives format 1's banners and pity states ids for their names, labels and list positions."""

import re

from lvbgui.ids import id_from
from lvbgui.storage.decoding import Json

_ODDS = re.compile(r"^[\d.e+-]+/[\d.e+-]+")
"""A label such as 50/50, whose numbers change with the model."""


def slug(name: str) -> str:
    """Make an id of a name. Those in resources/games/ are of the names that format 1 had."""
    words = re.findall(r"[a-z0-9]+", name.lower())
    # Letters of other scripts would be dropped, and two names could end up alike.
    lossy = not words or any(letter.isalpha() and not letter.isascii() for letter in name)
    return id_from(name) if name and lossy else "-".join(words)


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


def pity_state(old: Json, old_banner: Json = None) -> Json:
    label = old.get("state", "")
    ids = _situations(old_banner["models"][0]["rule"]) if old_banner else {}
    new = {name: value for name, value in old.items() if name != "state"}
    return new | {"situation": ids.get(label) or _situation(label)}


def _model(old: Json) -> Json:
    rules = {name: _rule(old[name]) for name in ("rule", "both") if old.get(name)}
    return old | rules | {"id": slug(old.get("name", ""))}


def _rule(old: Json) -> Json:
    if "states" not in old:
        return old
    ids = _situations(old)
    return old | {"states": [s | {"situation": ids[s.get("label", "")]} for s in old["states"]]}


def _situations(old_rule: Json) -> dict[str, str]:
    """Map labels to ids. Of two that would get one id, such as 50/50 and 100/0, the first does."""
    ids = {"": ""}
    for label in (state.get("label", "") for state in old_rule.get("states", [])):
        usual = _situation(label)
        ids.setdefault(label, id_from(label) if usual in ids.values() else usual)
    return ids


def _situation(label: str) -> str:
    return slug(_ODDS.sub("open", label))
