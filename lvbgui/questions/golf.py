"""What the Golf tab takes from the library: a course, and a player for each role."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import ROLES, Golfer, GolfScenario
from lvbgui.engine.golf.model.course import Course, HoleSketch
from lvbgui.engine.golf.model.player import Player, summary
from lvbgui.ids import new_id
from lvbgui.library.entries import CourseEntry, Library, PlayerEntry, find, with_item
from lvbgui.library.snapshot import Snapshot
from lvbgui.presets.courses import shipped_courses

FIRST_TEE = {"played": 0, "standing": 0, "follows_review": False}


def snapshots(scenario: GolfScenario) -> Iterator[Snapshot[GolfScenario, Any]]:
    if scenario.course:
        yield GolfCourse(scenario.course.id)
    for role in ROLES:
        if player := scenario.golfer(role).player:
            yield GolfPlayer(player.id, role)


class GolfCourse(Snapshot[GolfScenario, CourseEntry]):
    kind = "courses"

    def read(self, scenario: GolfScenario, entry: CourseEntry) -> GolfScenario:
        assert scenario.course
        course = course_of(entry, scenario.course)
        return put(scenario, {"course": course, "shots": entry.shots, "overrides": entry.overrides})

    def write(self, scenario: GolfScenario, entry: CourseEntry | None) -> CourseEntry:
        assert scenario.course
        return CourseEntry(
            id=self.id,
            name=scenario.course.name,
            course=None if is_shipped(scenario.course) else scenario.course,
            sketches=entry.sketches if entry else drawn_on(scenario.course),
            shots=scenario.shots,
            overrides=scenario.overrides,
            first_hole=scenario.first_hole,
            playoff=scenario.playoff,
            review=scenario.review,
        )

    def recall(self, scenario: GolfScenario, entry: CourseEntry) -> GolfScenario:
        return put(self.read(scenario, entry), {"review": entry.review})

    def drop(self, scenario: GolfScenario) -> GolfScenario:
        return on_course(scenario, Library(), None)

    def default(self) -> CourseEntry | None:
        shipped = shipped_courses().get(self.id)
        return CourseEntry(id=self.id, name=shipped.name) if shipped else None


@dataclass(frozen=True)
class GolfPlayer(Snapshot[GolfScenario, PlayerEntry]):
    kind = "players"
    role: str

    def read(self, scenario: GolfScenario, entry: PlayerEntry) -> GolfScenario:
        player = Player(id=entry.id, name=entry.name, records=tuple(map(summary, entry.records)))
        return put(scenario, {self.role: golfer_of(entry, player, scenario.course)})

    def write(self, scenario: GolfScenario, entry: PlayerEntry | None) -> PlayerEntry:
        golfer = scenario.golfer(self.role)
        assert golfer.player
        entry = entry or PlayerEntry(
            id=self.id, name=golfer.player.name, records=golfer.player.records
        )
        return with_golfer(entry, golfer)

    def drop(self, scenario: GolfScenario) -> GolfScenario:
        return put(scenario, {f"{self.role}.player": None})


def golfer_of(entry: PlayerEntry, player: Player, course: Course | None) -> Golfer:
    tees = tuple(choice for choice in entry.tees if course and choice.id == course.id)
    return Golfer(index=entry.index, tees=tees, player=player, game=entry.game)


def with_golfer(entry: PlayerEntry, golfer: Golfer) -> PlayerEntry:
    tees = entry.tees
    for choice in golfer.tees:
        tees = with_item(tees, choice)
    return replace(entry, index=golfer.index, tees=tees, game=golfer.game)


def is_shipped(course: Course) -> bool:
    return course.id in shipped_courses()


def course_of(entry: CourseEntry, on_show: Course) -> Course:
    """The entry's own course, or else the one on show with the user's sketches over the app's."""
    shipped = shipped_courses().get(entry.id)
    # A round that was saved before its course had sketches keeps its answers.
    if entry.course or not shipped or (shipped.sketches and not on_show.sketches):
        return entry.course or on_show
    return replace(on_show, sketches=shipped.sketches).with_sketches(entry.sketches)


def drawn_on(course: Course) -> tuple[HoleSketch, ...]:
    """The sketches of a shipped course that the user drew or changed."""
    shipped = shipped_courses().get(course.id, course)
    return tuple(each for each in course.sketches if each not in shipped.sketches)


def entry_for(library: Library, course: Course) -> CourseEntry:
    """For one of the user's own. A new copy starts with what was set up on its original."""
    if entry := find(library.courses, course.id):
        return replace(entry, name=course.name, course=course)
    original = find(library.courses, course.copied_from) or CourseEntry(id="", name="")
    course = course.with_sketches(original.sketches)
    return replace(original, id=course.id, name=course.name, course=course, sketches=())


def known_courses(library: Library) -> dict[str, Course]:
    """By id: those that come with the app, then the user's own."""
    return shipped_courses() | {entry.id: entry.course for entry in library.courses if entry.course}


def on_course(scenario: GolfScenario, library: Library, course: Course | None) -> GolfScenario:
    """On its first tee, with its risky shots and each player's tee as they were left."""
    entry = find(library.courses, course and course.id) or CourseEntry(id="", name="")
    of_its_holes = ("shots", "overrides", "first_hole", "playoff", "review")
    values = {field: getattr(entry, field) for field in of_its_holes}
    course = course and course_of(entry, course)
    scenario = put(scenario, {"course": course, **values, **FIRST_TEE})
    for role in ROLES:
        player = scenario.golfer(role).player
        if kept := find(library.players, player and player.id):
            scenario = with_player(scenario, role, kept)
    return scenario


def with_player(scenario: GolfScenario, role: str, entry: PlayerEntry) -> GolfScenario:
    return GolfPlayer(entry.id, role).read(scenario, entry)


def new_player(name: str, golfer: Golfer) -> PlayerEntry:
    """The index, tees and game on show become theirs, unless they are another player's."""
    if golfer.player:
        return PlayerEntry(id=new_id(), name=name)
    return with_golfer(PlayerEntry(id=new_id(), name=name), golfer)
