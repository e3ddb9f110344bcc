"""Format 1's Golf tab, which held every course and player of its user."""

from msgspec.structs import replace

from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.model.course import Course
from lvbgui.ids import id_from
from lvbgui.importers.scores.dates import date_in, order_of
from lvbgui.library.entries import CourseEntry, Library, LibraryEntry, PlayerEntry
from lvbgui.library.golf.records import identified
from lvbgui.questions.golf import GolfCourse, GolfPlayer
from lvbgui.storage.banner_table import Json
from lvbgui.storage.decoding import PartReader
from lvbgui.storage.migrations.format1.banners import slug

_SHIPPED = {"Club, par 72": "club", "Augusta National, 2020 Masters": "augusta"}

_ROLES = ("me", "opponent")


def read_golf(fields: Json, parts: PartReader) -> tuple[GolfScenario | None, list[LibraryEntry]]:
    def listed(name: str) -> Json:
        return lambda: fields["golf"].get(name, [])

    courses = parts.read_each("held", Course, listed("courses"), _course)
    scenario = parts.read("golf", GolfScenario, lambda: _scenario(fields["golf"]))
    on_show = [scenario.course] if scenario and scenario.course else []
    course_ids = {name.casefold(): course_id for name, course_id in _SHIPPED.items()}
    course_ids |= {course.name.casefold(): course.id for course in (*courses, *on_show)}
    found = parts.read_each(
        "held", PlayerEntry, listed("players"), lambda old: _player(old, course_ids)
    )
    players = {each.name: replace(each, records=tuple(identified(each.records))) for each in found}

    held = Library().with_entries(CourseEntry(id=c.id, name=c.name, course=c) for c in courses)
    if scenario and scenario.course:
        snapshot = GolfCourse(scenario.course.id)
        if (entry := snapshot.write(scenario, None)) != snapshot.default():
            held = held.with_entries([entry])
    for role in _ROLES if scenario else ():
        if scenario and (name := fields["golf"].get(role, {}).get("player")):
            if not isinstance(name, str) or name not in players:
                parts.damaged.setdefault("held", f"the player {name!a:.70} is missing")
                continue
            golfer = getattr(scenario, role)
            players[name] = player = replace(players[name], index=golfer.index, tees=golfer.tees)
            scenario = GolfPlayer(player.id, role).read(scenario, player)
    return scenario, [*held.entries(), *players.values()]


def _course(old: Json) -> Json:
    """Only the courses that came with the app are known to be in yards."""
    shipped = _SHIPPED.get(old["name"])
    tees: list[Json] = []
    for tee in old["tees"]:
        taken = any(other["id"] == slug(tee["name"]) for other in tees)
        tees.append(tee | {"id": id_from(len(tees)) if taken else slug(tee["name"])})
    course_id = shipped or id_from("course", old["name"])
    return old | {"id": course_id, "unit": "yards" if shipped else None, "tees": tees}


def _scenario(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name not in ("courses", "players")}
    course = new["course"] = _course(old["course"]) if old.get("course") else None
    new.setdefault("spread", 0.2)
    new["shots"] = [shot | {"replaces_bold": True} for shot in old.get("shots", [])]
    return new | {role: _golfer(old[role], course) for role in _ROLES if role in old}


def _golfer(old: Json, course: Json) -> Json:
    """A tee that the course lacked stood for its first."""
    number = old.get("tee", 0)
    chosen = course and 0 < number < len(course["tees"])
    tees = [{"id": course["id"], "tee": course["tees"][number]["id"]}] if chosen else []
    new = {name: value for name, value in old.items() if name not in ("tee", "player")}
    return new | {"tees": tees}


def _player(old: Json, course_ids: dict[str, str]) -> Json:
    """Known by name and first round, so that a friend's "Me" is not the user's."""
    records = old.get("records", [])
    rounds = [played for record in records for played in record["rounds"]]
    day_first = order_of(played.get("label", "") for played in rounds)

    def dated(played: Json) -> Json:
        return played | {"id": "", "date": date_in(played.get("label", ""), day_first)}

    def filed(record: Json) -> Json:
        name = record["course"]
        course = {"course": course_ids.get(name.casefold(), ""), "course_name": name}
        return record | course | {"rounds": [dated(played) for played in record["rounds"]]}

    player_id = id_from("player", old["name"], rounds[:1])
    return old | {"id": player_id, "records": [filed(record) for record in records]}
