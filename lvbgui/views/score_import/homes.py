"""Where rounds were played, if their file has no pars: one of the golfer's own courses."""

from lvbgui.engine.golf.course import Course
from lvbgui.library.golf import is_shipped, known_courses
from lvbgui.presets.courses import shipped_courses
from lvbgui.scorecards.conversion import indexes_of
from lvbgui.scorecards.reading import FoundCourse, Reading
from lvbgui.views.score_import.destination import Destination


def usual_course(destination: Destination) -> Course:
    return destination.course() or shipped_courses()["club"]


def courses_to_offer(destination: Destination) -> list[Course]:
    on_show = usual_course(destination)
    return list((known_courses(destination.library) | {on_show.id: on_show}).values())


def likely_homes(destination: Destination, reading: Reading) -> dict[FoundCourse, Course | None]:
    """For each course without pars. An export says nothing of where its rounds went last time, so
    those that are kept already do.
    """
    usual = usual_course(destination)
    known = sorted(courses_to_offer(destination), key=lambda c: (c != usual, is_shipped(c)))
    by_id = {course.id: course for course in known}
    kept = {
        (played.label, sum(played.strokes)): by_id[record.course]
        for player in destination.library.players
        for record in player.records
        if record.course in by_id
        for played in record.rounds
    }
    before = {
        played.course: home
        for played in reading.rounds
        if played.label and (home := kept.get((played.label, sum(played.strokes.values()))))
    }

    def home_of(found: FoundCourse) -> Course | None:
        if not found.name:
            return usual
        named = (course for course in known if course.name.casefold() == found.name.casefold())
        alike = (course for course in known if _has_its_indexes(course, found))
        return next(named, None) or before.get(found) or next(alike, None)

    without_pars = (c for c in reading.courses if not any(tee.pars for tee in c.tees))
    return {found: home_of(found) for found in without_pars}


def _has_its_indexes(course: Course, found: FoundCourse) -> bool:
    indexes = [index for _, index in sorted(indexes_of(found.tees[0]).items())]
    # Apps number the holes in order where they do not know the indexes.
    return indexes != sorted(indexes) and any(
        indexes == [hole.stroke_index for hole in tee.holes] for tee in course.tees
    )
