"""What a file leaves unsaid of its rounds: the player, the course, the tee, and what gaps mean."""

import re
from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.handicap import EIGHTEEN
from lvbgui.engine.golf.model.player import MAX_ROUNDS, Player
from lvbgui.engine.golf.model.round import PICKED_UP, Round
from lvbgui.engine.validation import MAX_NAME, unused_name
from lvbgui.importers.scores.cells import is_a_dash
from lvbgui.importers.scores.conversion import Venue, indexes_of, rounds_from
from lvbgui.importers.scores.dates import order_of
from lvbgui.importers.scores.found import FoundCourse, FoundTee, ScoreReading
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import UNNAMED, home_course, known_courses, me
from lvbgui.library.golf.recognising import are_theirs, traces_of
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.text import formatting

Named = TypeVar("Named", Course, Tee, Player)

# Up to three words, before one that only the names of courses end in.
_COURSE_NAME = re.compile(
    r"(?i)(?:\b(?!(?:score\w*|cards?|rounds?|at|my)\b)[^\W\d][\w'’.&]* (?:& )?){1,3}"
    r"(?:golf (?:club|course|links)|country club|links|park|g ?c|cc)\b"
)


def with_name(things: Iterable[Named], name: str) -> Named | None:
    """Find the first that has this name, in any letter case."""
    wanted = name[:MAX_NAME].casefold()
    return next((each for each in things if each.name.casefold() == wanted), None)


def player_called(library: Library, name: str) -> Player | None:
    """Find a player by name. The user comes first, and also answers to "Me"."""
    named = with_name((me(library), *library.players), name)
    return named or (me(library) if name.casefold() == UNNAMED.casefold() else None)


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
    """Guesses for one file. For rounds that are kept already, what was chosen then is the best.

    `homes` has, for each course without pars, the id of the known one that it may be. `my_name`
    is the file's name for the user, or else empty.
    """

    def __init__(self, library: Library, reading: ScoreReading, file_name: str) -> None:
        self.library, self.reading, self._file_name = library, reading, file_name
        self.courses = likely_courses(library)
        order = order_of(played.label for played in reading.rounds)
        self.are_dates_open = order is None
        self.day_first = formatting.date_order() != "Mdy" if order is None else order
        gaps = (cell for played in reading.rounds for cell in played.gaps.values())
        self.are_gaps_pick_ups = any(map(is_a_dash, gaps))
        self._kept: dict[FoundTee, Round] = {}
        self._follow_kept_rounds()
        self._holed = {played.course for played in reading.rounds if not played.total}
        homes = {found: self._home_of(found) for found in reading.courses if not found.has_pars}
        self.homes = {found: home.id if home else "" for found, home in homes.items()}
        self.my_name = _name_for(me(library).name, {played.player for played in reading.rounds})
        self.kept_as = cache(self._kept_as)

    def _follow_kept_rounds(self) -> None:
        kept = {
            (played.scores, played.total, "" if played.gross else played.label): played
            for player in self.library.players
            for played in player.rounds
        }
        for found in self.reading.rounds:
            # Eighteen scores tell a round, however its date is written.
            label = "" if found.strokes.keys() >= set(EIGHTEEN) else found.label[:MAX_NAME]
            if same := kept.get((tuple(found.strokes.items()), found.total, label)):
                self._kept[found.tee] = same
                if found.gaps and not same.typed:
                    gap = min(found.gaps), PICKED_UP
                    self.are_gaps_pick_ups = gap in enumerate(same.strokes, 1)

    def _kept_as(self, name: str) -> str:
        """Give the name of the player who has a golfer's rounds already, or else the file's."""
        if name and (known := player_called(self.library, name)):
            return known.name
        # Partners in a scramble have the same scores, and are still two people.
        in_file = {played.player.casefold() for played in self.reading.rounds}
        others = [each for each in self.library.players if each.name.casefold() not in in_file]
        theirs = [played for played in self.reading.rounds if played.player == name][:MAX_ROUNDS]
        rounds = rounds_from(theirs, lambda _: Venue("Anywhere"), self.day_first) if others else ()
        traces = [played.trace for played in rounds]
        owners = (each.name for each in others if are_theirs(traces, traces_of(each)))
        return next(owners, me(self.library).name if name in ("", self.my_name) else name)

    def name_of(self, found: FoundCourse, is_shown: bool) -> str:
        """Give the file's name for a course, or else that of one with its card, or a new one."""
        if found.name:
            known = with_name(self.courses, found.name)
            return known.name if known else found.name[:MAX_NAME]
        for course in self.courses:
            if any(agrees(tee, found.tees[0]) for tee in course.tees):
                return course.name
        said = _COURSE_NAME.search(
            f"{self.reading.title[:500]}\n{self._file_name}".replace("_", " ")
        )
        name = (said[0] if said else "My course") if is_shown else "Another course"
        return unused_name(name, (course.name for course in self.courses))

    def _home_of(self, found: FoundCourse) -> Course | None:
        known = self.courses
        before = (find(known, self._kept[tee].course) for tee in found.tees if tee in self._kept)
        last = next(filter(None, before), None)
        if found.name:
            alike = (course for course in known if _has_its_indexes(course, found))
            return with_name(known, found.name) or last or next(alike, None)
        if found not in self._holed and all(tee.rating for tee in found.tees):
            return last  # totals with their own ratings need no course, and may be from any
        titled = (course for course in known if self._in_title(course.name))
        return last or max(titled, key=lambda course: len(course.name), default=known[0])

    def tee_on(self, course: Course, found: FoundTee) -> Tee:
        """Guess the tee of rounds that name none of the course's."""
        before = self._kept.get(found)
        usual = me(self.library).tee_on(course)
        return max(
            course.tees,
            key=lambda tee: (
                bool(before and before.is_on(course) and before.tee.id == tee.id),
                agrees(tee, found),
                self._in_title(tee.name),
                tee == usual,
            ),
        )

    def _in_title(self, name: str) -> bool:
        return bool(re.search(rf"(?i)(?<!\w){re.escape(name)}s?(?!\w)", self.reading.title))


def _name_for(golfer: str, names: set[str]) -> str:
    """Find the only one of these names that is the golfer's, or a longer form: Ann Lee for Ann."""
    words = set(re.findall(r"\w+", golfer.casefold()))
    found = [name for name in names if words and words <= set(re.findall(r"\w+", name.casefold()))]
    return found[0] if len(found) == 1 else ""


def _has_its_indexes(course: Course, found: FoundCourse) -> bool:
    indexes = [index for _, index in sorted(indexes_of(found.tees[0]).items())]
    # Apps number the holes in order where they do not know the indexes.
    return indexes != sorted(indexes) and any(
        indexes == [hole.stroke_index for hole in tee.holes] for tee in course.tees
    )
