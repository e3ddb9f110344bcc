"""Who and where the golf tabs are about."""

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Unit
from lvbgui.engine.golf.model.player import BEST_INDEX, Player
from lvbgui.engine.golf.season.index import estimated_index
from lvbgui.library.entries import Library
from lvbgui.presets.courses import EXAMPLE_COURSE, shipped_courses

EXAMPLE_INDEX = 18.4
"""Stands in, on every tab, for a golfer who has no index, and too few rounds to suggest one."""

UNNAMED = "Me"


def me(library: Library) -> Player:
    """Give the user. Until they are set up that is a blank player, who is not in the library."""
    return find(library.players, library.profile.me) or Player(id=library.profile.me, name=UNNAMED)


def suggested_index(player: Player) -> float | None:
    """Estimate the index from their rounds, if they have enough."""
    estimate = estimated_index(player.rounds)
    # A card with the wrong rating can earn an index that nobody has.
    return None if estimate is None or estimate < BEST_INDEX else estimate


def known_index(player: Player) -> float | None:
    """Give the index that they stated, or else the one that their rounds suggest."""
    return suggested_index(player) if player.index is None else player.index


def index_of(player: Player) -> float:
    """Give the index that they play off on every tab: the known one, or else the example's."""
    index = known_index(player)
    return EXAMPLE_INDEX if index is None else index


def known_courses(library: Library) -> dict[str, Course]:
    """List by id those that come with the app, and then the user's own."""
    return shipped_courses() | {course.id: course for course in library.courses}


def home_course(library: Library) -> Course:
    courses = known_courses(library)
    return courses.get(library.profile.course, courses[EXAMPLE_COURSE])


def unit_of(library: Library) -> Unit:
    return library.profile.unit or home_course(library).unit or "yards"
