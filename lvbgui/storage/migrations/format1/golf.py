"""Converts format 1's Golf tab, which held every course and player of its user."""

from collections import Counter

from lvbgui.ids import id_from
from lvbgui.importers.scores.dates import date_in, order_of
from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.migrations.format1.banners import slug

_SHIPPED = {"Club, par 72": "club", "Augusta National, 2020 Masters": "augusta"}


def upgraded_golf(fields: Json, parts: PartReader) -> tuple[Json, Json, Json]:
    """Give the tab, the user's courses and their players."""

    def listed(name: str) -> Json:
        return lambda: fields["golf"].get(name, [])

    def scenario() -> Json:
        old = fields["golf"]
        course = old.get("course") and _course(old["course"])
        shots = [shot | {"replaces_bold": True} for shot in old.get("shots", [])]
        roles = [role for role in ("me", "opponent") if role in old]
        golfers = {role: _golfer(old[role], course, players, parts) for role in roles}
        return {"spread": 0.2} | old | golfers | {"course": course, "shots": shots}

    courses = parts.read_each("library", dict, listed("courses"), _course)
    ids = {name.casefold(): course_id for name, course_id in _SHIPPED.items()}
    ids |= {str(course["name"]).casefold(): course["id"] for course in courses}
    players = parts.read_each("library", dict, listed("players"), lambda old: _player(old, ids))
    entries = [{"id": course["id"], "course": course} for course in courses]
    return parts.read("golf", dict, scenario), entries, players


def _course(old: Json) -> Json:
    """Give a course its ids. Only those that came with the app are known to be in yards."""
    shipped = _SHIPPED.get(old["name"])
    tees: list[Json] = []
    for tee in old["tees"]:
        taken = any(other["id"] == slug(tee["name"]) for other in tees)
        tees.append(tee | {"id": id_from(len(tees)) if taken else slug(tee["name"])})
    course_id = shipped or id_from("course", old["name"])
    return old | {"id": course_id, "unit": "yards" if shipped else None, "tees": tees}


def _golfer(old: Json, course: Json, players: list[Json], parts: PartReader) -> Json:
    """Convert a golfer, and give their player the index and tee, which only the tab held."""
    number = old.get("tee", 0)
    chosen = course and 0 < number < len(course["tees"])
    tees = [{"id": course["id"], "tee": course["tees"][number]["id"]}] if chosen else []
    golfer, name = {"index": old.get("index"), "tees": tees}, old.get("player")
    player = next((each for each in players if each["name"] == name), None)
    if player and "index" not in player:
        player |= golfer
    elif name and not player:
        parts.damaged.setdefault("library", f"the player {name!a:.70} is missing")
    return golfer | {"player": player}


def _player(old: Json, course_ids: dict[str, str]) -> Json:
    """Identify a player by name and first round, so that a friend's "Me" is not the user's."""
    records = old.get("records", [])
    rounds = [played for record in records for played in record["rounds"]]
    day_first = order_of(played.get("label", "") for played in rounds)
    seen = Counter[object]()

    def dated(played: Json) -> Json:
        # The id is that of the same round in a score file, which then counts once.
        seen[facts := (played.get("label", ""), tuple(played["strokes"]))] += 1
        return played | {"id": id_from(*facts, seen[facts]), "date": date_in(facts[0], day_first)}

    def filed(record: Json) -> Json:
        name = record["course"]
        course = {"course": course_ids.get(name.casefold(), ""), "course_name": name}
        return record | course | {"rounds": [dated(played) for played in record["rounds"]]}

    player_id = id_from("player", old["name"], rounds[:1])
    return old | {"id": player_id, "records": [filed(record) for record in records]}
