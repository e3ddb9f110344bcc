"""What a file leaves unsaid of its rounds: the course, the tee, and what a gap means."""

import re

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.handicap import EIGHTEEN
from lvbgui.engine.golf.model.round import PICKED_UP, Round
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.scores.cells import is_a_dash
from lvbgui.importers.scores.conversion import indexes_of
from lvbgui.importers.scores.found import FoundCourse, FoundTee, ScoreReading
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import home_course, known_courses, me
from lvbgui.presets.courses import shipped_courses


def likely_courses(library: Library) -> list[Course]:
    """List every course. Names may repeat, so the home course is first, then the user's own."""
    home, known = home_course(library), known_courses(library).values()
    return sorted(known, key=lambda course: (course.id != home.id, course.id in shipped_courses()))


def agrees(tee: Tee, found: FoundTee) -> bool:
    """Tell whether the file says nothing different of this tee."""
    card = dict(enumerate(tee.holes, 1))
    return (
        all(n in card and card[n].par == par for n, par in found.pars.items())
        and all(n in card and card[n].stroke_index == i for n, i in indexes_of(found).items())
        and all(n in card and card[n].length == far for n, far in found.lengths.items())
        and found.rating in (None, tee.rating)
        and found.slope in (None, tee.slope)
    )


class Guesses:
    """Guesses for one file. For rounds that are kept already, what was chosen then is the best."""

    def __init__(self, library: Library, reading: ScoreReading) -> None:
        self._library, self._reading = library, reading
        kept = {
            (played.scores, played.total, "" if played.gross else played.label): played
            for player in library.players
            for played in player.rounds
        }
        self._kept: dict[FoundTee, Round] = {}
        self._picked_up: bool | None = None
        for found in reading.rounds:
            # Eighteen scores tell a round, however its date is written.
            label = "" if found.strokes.keys() >= set(EIGHTEEN) else found.label[:MAX_NAME]
            if same := kept.get((tuple(found.strokes.items()), found.total, label)):
                self._kept[found.tee] = same
                if found.gaps and not same.typed:
                    self._picked_up = (min(found.gaps), PICKED_UP) in enumerate(same.strokes, 1)

    def homes(self) -> dict[FoundCourse, Course | None]:
        """Guess which known course each of those without pars is."""
        known = likely_courses(self._library)
        holed = {played.course for played in self._reading.rounds if not played.total}

        def home_of(found: FoundCourse) -> Course | None:
            before = (find(known, self._kept[t].course) for t in found.tees if t in self._kept)
            last = next(filter(None, before), None)
            if not found.name and found not in holed and all(tee.rating for tee in found.tees):
                return last  # totals with their own ratings need no course, and may be from any
            if not found.name:
                titled = (course for course in known if self._in_title(course.name))
                return last or max(titled, key=lambda course: len(course.name), default=known[0])
            named = (course for course in known if course.name.casefold() == found.name.casefold())
            alike = (course for course in known if _has_its_indexes(course, found))
            return next(named, None) or last or next(alike, None)

        without_pars = (c for c in self._reading.courses if not any(tee.pars for tee in c.tees))
        return {found: home_of(found) for found in without_pars}

    def tee_on(self, course: Course, found: FoundTee) -> Tee:
        """Guess the tee of rounds that name none of the course's."""
        before = self._kept.get(found)
        usual = me(self._library).tee_on(course)
        return max(
            course.tees,
            key=lambda tee: (
                bool(before and before.is_on(course) and before.tee.id == tee.id),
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
