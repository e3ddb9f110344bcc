"""Changing a course, and trimming one for sharing."""

from collections.abc import Container, Iterable

from msgspec.structs import replace

from lvbgui.engine.by_id import without_item
from lvbgui.engine.golf.model.course import Course, HoleSketch, RiskyShot, Tee
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import known_courses
from lvbgui.library.golf.records import with_ratings_from
from lvbgui.presets.courses import shipped_courses


def with_course(library: Library, course: Course) -> Library:
    """Keep a course. One that is just as it comes with the app needs no entry, and has none.

    Rounds that were kept without its rating follow its card.
    """
    old = known_courses(library).get(course.id)
    if old and old.tees != course.tees:
        players = tuple(with_ratings_from(player, course) for player in library.players)
        library = replace(library, players=players)
    is_as_shipped = course == shipped_courses().get(course.id)
    return library.without(course) if is_as_shipped else library.with_entries(course)


def with_home_course(library: Library, course: Course) -> Library:
    """Keep a course, and make it the one that the golf tabs are about."""
    return with_course(library, course).with_profile(course=course.id)


def with_sketch(course: Course, number: int, sketch: Sketch | None) -> Course:
    """Give the hole with this number a sketch in place of any that it has, or none."""
    if sketch is None:
        return replace(course, sketches=without_item(course.sketches, number))
    return course.with_sketches([HoleSketch(id=number, sketch=sketch)])


def trimmed_course(
    course: Course,
    tees: Iterable[Tee],
    sketched: Container[int] = (),
    shots: Iterable[RiskyShot] = (),
) -> Course:
    """Build a course to share, with only these tees and shots, and these holes' sketches."""
    return Course(
        id=course.id,
        name=course.name,
        unit=course.unit,
        sketches=tuple(each for each in course.sketches if each.id in sketched),
        shots=tuple(shots),
        tees=tuple(tees),
    )
