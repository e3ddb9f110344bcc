"""Stores each card of a player's rounds once, however many rounds were played on it."""

import msgspec
from msgspec.structs import asdict

from lvbgui.engine.golf.model.course import Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.storage.decoding import Json


def packed(part: object) -> object:
    """Give a player's fields, with a place in "cards" as each round's tee. Pass the rest on."""
    if not isinstance(part, Player):
        return part
    cards: dict[Tee, int] = {}
    rounds = [
        asdict(played) | {"tee": cards.setdefault(played.tee, len(cards))} for played in part.rounds
    ]
    return asdict(part) | {"rounds": rounds, "cards": list(cards)}


def unpacked(struct: type, fields: Json) -> Json:
    """Undo `packed`. Rounds on one card get the same object, which is checked only once."""
    if struct is not Player:
        return fields
    cards = dict(enumerate(msgspec.convert(fields.pop("cards"), list[Tee])))
    for played in fields["rounds"]:
        played["tee"] = cards[played["tee"]]
    return fields
