"""What the Holes tab takes from the library: a course with its sketches, and a player's game."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.library.entries import CourseEntry, Library, PlayerEntry, find, with_item
from lvbgui.library.snapshot import Snapshot
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import (
    GolfCourse,
    course_of,
    drawn_on,
    golfer_of,
    is_shipped,
    with_golfer,
)

EXAMPLE_COURSE = "club"


def snapshots(scenario: HolesScenario) -> Iterator[Snapshot[HolesScenario, Any]]:
    yield HolesCourse(scenario.course.id)
    if scenario.me.player:
        yield HolesPlayer(scenario.me.player.id)


class HolesCourse(Snapshot[HolesScenario, CourseEntry]):
    kind = "courses"

    def read(self, scenario: HolesScenario, entry: CourseEntry) -> HolesScenario:
        return _showing(scenario, course_of(entry, scenario.course))

    def write(self, scenario: HolesScenario, entry: CourseEntry | None) -> CourseEntry:
        course = scenario.course
        entry = entry or CourseEntry(id=self.id, name=course.name)
        if is_shipped(course):
            return replace(entry, sketches=drawn_on(course))
        return replace(entry, course=course)

    def drop(self, scenario: HolesScenario) -> HolesScenario:
        return _showing(scenario, shipped_courses()[EXAMPLE_COURSE])

    def default(self) -> CourseEntry | None:
        return GolfCourse(self.id).default()


class HolesPlayer(Snapshot[HolesScenario, PlayerEntry]):
    """Without their rounds, which the answer does not use. Looking at a tee does not choose it."""

    kind = "players"

    def read(self, scenario: HolesScenario, entry: PlayerEntry) -> HolesScenario:
        player = Player(id=entry.id, name=entry.name)
        me = golfer_of(entry, player, None)
        return replace(scenario, me=replace(me, tees=scenario.me.tees))

    def write(self, scenario: HolesScenario, entry: PlayerEntry | None) -> PlayerEntry:
        assert scenario.me.player
        entry = entry or PlayerEntry(id=self.id, name=scenario.me.player.name)
        return with_golfer(entry, replace(scenario.me, tees=()))

    def drop(self, scenario: HolesScenario) -> HolesScenario:
        return replace(scenario, me=replace(scenario.me, player=None))


def on_course(scenario: HolesScenario, library: Library, course: Course) -> HolesScenario:
    """With the user's sketches of it, and their tee on it."""
    entry = find(library.courses, course.id)
    scenario = _showing(scenario, course_of(entry, course) if entry else course)
    player = find(library.players, scenario.me.player and scenario.me.player.id)
    return with_player(scenario, player) if player else scenario


def as_sketched(example: HolesScenario, library: Library) -> HolesScenario:
    return on_course(example, library, example.course)


def with_player(scenario: HolesScenario, entry: PlayerEntry) -> HolesScenario:
    """From their own tee, if they have one on this course."""
    scenario = HolesPlayer(entry.id).read(scenario, entry)
    own = find(entry.tees, scenario.course.id)
    return put(scenario, {"me.tees": with_item(scenario.me.tees, own)}) if own else scenario


def _showing(scenario: HolesScenario, course: Course) -> HolesScenario:
    return replace(scenario, course=course, hole=min(scenario.hole, course.size))
