"""What a file leaves unsaid of its rounds: the course, the tee, and what a gap means."""

import re

from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import Record
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.scores.cells import is_a_dash
from lvbgui.importers.scores.conversion import indexes_of
from lvbgui.importers.scores.reading import FoundCourse, FoundTee, ScoreReading
from lvbgui.library.entries import find
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import is_shipped, known_courses
from lvbgui.views.golf.score_import.destination import Destination


def usual_course(destination: Destination) -> Course:
    return destination.course() or shipped_courses()["club"]


def courses_to_offer(destination: Destination) -> list[Course]:
    on_show = usual_course(destination)
    return list((known_courses(destination.library) | {on_show.id: on_show}).values())


def agrees(tee: Tee, found: FoundTee) -> bool:
    """Whether the file says nothing different of it."""
    card = dict(enumerate(tee.holes, 1))
    return (
        all(n in card and card[n].par == par for n, par in found.pars.items())
        and all(n in card and card[n].stroke_index == i for n, i in indexes_of(found).items())
        and all(n in card and card[n].length == far for n, far in found.lengths.items())
        and found.rating in (None, tee.rating)
        and found.slope in (None, tee.slope)
    )


class Guesses:
    """For rounds that are kept already, what was chosen then is the best guess."""

    def __init__(self, destination: Destination, reading: ScoreReading) -> None:
        self._destination, self._reading = destination, reading
        kept = {
            (played.label, played.scores): (record, played)
            for player in destination.library.players
            for record in player.records
            for played in record.rounds
        }
        self._cards: dict[FoundTee, Record] = {}
        self._picked_up: bool | None = None
        for found in reading.rounds:
            if same := kept.get((found.label[:MAX_NAME], tuple(found.strokes.items()))):
                self._cards[found.tee], played = same
                if found.gaps and not played.typed:
                    self._picked_up = min(found.gaps) in played.picked_up

    def homes(self) -> dict[FoundCourse, Course | None]:
        """For each course without pars."""
        usual = usual_course(self._destination)
        known = sorted(
            courses_to_offer(self._destination), key=lambda c: (c != usual, is_shipped(c))
        )

        def home_of(found: FoundCourse) -> Course | None:
            before = (find(known, self._cards[t].course) for t in found.tees if t in self._cards)
            last = next(filter(None, before), None)
            if not found.name:
                titled = (course for course in known if self._in_title(course.name))
                return last or max(titled, key=lambda course: len(course.name), default=usual)
            named = (course for course in known if course.name.casefold() == found.name.casefold())
            alike = (course for course in known if _has_its_indexes(course, found))
            return next(named, None) or last or next(alike, None)

        without_pars = (c for c in self._reading.courses if not any(tee.pars for tee in c.tees))
        return {found: home_of(found) for found in without_pars}

    def tee_on(self, course: Course, found: FoundTee) -> Tee:
        """For rounds that name none of its tees."""
        before = self._cards.get(found)
        usual = self._destination.tee_on(course)
        return max(
            course.tees,
            key=lambda tee: (
                bool(before and before.is_on(course) and before.tee == tee.id),
                agrees(tee, found),
                self._in_title(tee.name),
                tee == usual,
            ),
        )

    def are_gaps_pick_ups(self) -> bool:
        cells = (cell for played in self._reading.rounds for cell in played.gaps.values())
        return any(map(is_a_dash, cells)) if self._picked_up is None else self._picked_up

    def _in_title(self, name: str) -> bool:
        return bool(re.search(rf"(?i)(?<!\w){re.escape(name)}s?(?!\w)", self._reading.title))


def _has_its_indexes(course: Course, found: FoundCourse) -> bool:
    indexes = [index for _, index in sorted(indexes_of(found.tees[0]).items())]
    # Apps number the holes in order where they do not know the indexes.
    return indexes != sorted(indexes) and any(
        indexes == [hole.stroke_index for hole in tee.holes] for tee in course.tees
    )
