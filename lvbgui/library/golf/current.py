"""Who and where the golf tabs are about."""

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Unit
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.season.index import index_of
from lvbgui.library.entries import Library
from lvbgui.presets.courses import EXAMPLE_COURSE, shipped_courses

EXAMPLE_INDEX = 18.4
"""Stands in, on every tab, for a golfer who has no index, and too few rounds to suggest one."""

UNNAMED = "Me"
"""Is the user's name until they give one."""


def me(library: Library) -> Player:
    """Give the user. Until they are set up that is a blank player, who is not in the library."""
    return find(library.players, library.profile.me) or Player(id=library.profile.me, name=UNNAMED)


def index_or_example(player: Player) -> float:
    """Give the index that a player plays off on every tab: stated, estimated, or the example's."""
    index = index_of(player)
    return EXAMPLE_INDEX if index is None else index


def my_index(library: Library) -> float:
    return index_or_example(me(library))


def known_courses(library: Library) -> dict[str, Course]:
    """List by id those that come with the app, and then the user's own."""
    return shipped_courses() | {course.id: course for course in library.courses}


def home_course(library: Library) -> Course:
    courses = known_courses(library)
    return courses.get(library.profile.course, courses[EXAMPLE_COURSE])


def unit_of(library: Library) -> Unit:
    return library.profile.unit or home_course(library).unit or "yards"
