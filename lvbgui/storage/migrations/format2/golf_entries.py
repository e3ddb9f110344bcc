"""Gives the cards, rounds and players of format 2 today's fields."""

from msgspec import convert

from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP
from lvbgui.storage.decoding import Json
from lvbgui.storage.migrations.format2.collector import picked


def course_of(old: Json) -> Course:
    def without_tally(hole: Json) -> Json:
        return picked(hole, "par", "stroke_index", "length")

    tees = [tee | {"holes": [*map(without_tally, tee["holes"])]} for tee in old["tees"]]
    return convert(picked(old, "id", "name", "unit", "sketches") | {"tees": tees}, Course)


def shots_of(old: Json) -> Json:
    """Give the `shots` field, if there is one."""
    fields = "hole", "name", "safe", "success", "gain", "cost"
    return {"shots": [picked(shot, *fields) for shot in old["shots"]]} if "shots" in old else {}


def card_of_record(record: Json) -> Tee:
    pairs = zip(record["pars"], record["stroke_indexes"], strict=True)
    holes = [{"par": par, "stroke_index": stroke_index} for par, stroke_index in pairs]
    names = {"id": record.get("tee", ""), "name": record.get("tee_name", "")}
    return convert(names | picked(record, "rating", "slope") | {"holes": holes}, Tee)


def strokes_of_round(played: Json, holes: int) -> list[int]:
    strokes = [*played["strokes"], *[NO_SCORE] * (holes - len(played["strokes"]))]
    picked_up = played.get("picked_up", ())
    return [PICKED_UP if number in picked_up else taken for number, taken in enumerate(strokes, 1)]


def player_of(old: Json) -> Player:
    """Convert a stored player, or a tab's golfer together with the player that it names."""
    old = old | (old.get("player") or {}) | picked(old, "index", "tees")
    rounds, tallies = [], []
    for record in old.get("records", []):
        where = picked(record, "course", "course_name") | {"tee": card_of_record(record)}
        for played in record.get("rounds", []):
            strokes = {"strokes": strokes_of_round(played, len(record["pars"]))}
            facts = picked(played, "id", "date", "label", "handicap", "typed")
            rounds.append(where | strokes | facts)
        if record.get("counts"):
            tallies.append(where | picked(record, "counts", "totals"))
    record = {"bag": old.get("game", {}), "rounds": rounds, "tallies": tallies}
    return convert(picked(old, "id", "name", "index", "tees") | record, Player)
