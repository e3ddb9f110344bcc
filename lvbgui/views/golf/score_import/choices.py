"""What to take from a score file, and where to put it: as the golfer picked, or else as guessed."""

from collections import Counter
from collections.abc import Hashable
from typing import Any, NamedTuple

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Tee, Unit
from lvbgui.engine.validation import MAX_NAME
from lvbgui.importers.scores.conversion import is_complete, stated_unit
from lvbgui.importers.scores.found import FoundCourse, FoundRound, FoundTee
from lvbgui.library.golf.current import UNNAMED, home_course, known_courses, me, unit_of
from lvbgui.views.golf.lengths import UNITS
from lvbgui.views.golf.score_import.guesses import Guesses, agrees, player_called, with_name
from lvbgui.views.text import formatting

Picks = dict[Hashable, Any]
"""Has the golfer's answers, by the `key` of their fields."""

_DATE_ORDERS = {True: "03/04 is 3 April", False: "03/04 is March 4"}
_GAPS = {False: "Not played", True: "Picked up"}
_MOST_OPTIONS = 2000
_A_FLIGHT = 4  # on one card, the first name is usually its owner's


class ImportField(NamedTuple):
    """Holds a question to show with its answer. `options` has the words for each possible one."""

    key: Hashable
    value: Any
    options: dict[Any, str]


class ScoreChoices:
    """Settles all that a file leaves open. `fields` has the questions to show, by their names.

    `rounds` go to `player_name`, or with `are_mine` to the user, who takes that name. `course` and
    `tee` are those on show, with lengths in `unit`. It is kept if `keep_course` is set, and becomes
    the home course if `make_home` is too. `homes` says where the rounds without pars were played.
    """

    def __init__(self, guesses: Guesses, picks: Picks) -> None:
        self._guesses, self._picks = guesses, picks
        self._library, self._reading = guesses.library, guesses.reading
        # A pick names a course by its place in the file, which outlasts a change of roles.
        self._places = {course: at for at, course in enumerate(self._reading.courses)}
        self.fields: dict[str, ImportField] = {}
        self.bring_back: bool = picks.get(("Bring back", None), False)
        self._choose_rounds()
        self._choose_course()
        self._choose_unit()
        self._choose_homes()

    def _ask(
        self,
        name: str,
        guess: Any,
        options: dict[Any, str] | None = None,
        about: Hashable = None,
        when: object = True,
    ) -> Any:
        """Add a field and give its answer, which holds only for what it is `about`.

        Unless `when` holds, nothing is asked and the guess stands.
        """
        if not when:
            return guess
        value = self._picks.get((name, about), guess)
        value = guess if options and value not in options else value
        self.fields[name] = ImportField((name, about), value, options or {})
        return value

    def _choose_rounds(self) -> None:
        every, guesses = self._reading.rounds, self._guesses
        counts = Counter(played.player for played in every)
        # Rounds without a name come first either way: they are the card's owner's.
        names = sorted(counts, key=str.casefold if len(counts) > _A_FLIGHT else bool)
        players: dict[str | None, str] = {
            name: _with_rounds(name, counts[name]) for name in names[:_MOST_OPTIONS]
        }
        if len(counts) > 1:
            players[None] = "Everyone, as one player"
        usual = guesses.my_name if guesses.my_name in players else next(iter(players), "")
        player = self._ask("Player", usual, players, when=every)
        self.rounds = [played for played in every if player in (None, played.player)]

        self.day_first: bool = self._ask(
            "Dates", guesses.day_first, _DATE_ORDERS, when=guesses.are_dates_open
        )
        has_gaps = any(played.gaps for played in self.rounds)
        if self._ask("Gaps in a round", guesses.are_gaps_pick_ups, _GAPS, when=has_gaps):
            self.rounds = list(map(_with_gaps_picked_up, self.rounds))

        name = "Everyone" if player is None else guesses.kept_as(player)
        self.player_name: str = self._ask("Keep as", name, about=player, when=every).strip()
        is_new = not player_called(self._library, self.player_name)
        may_be_mine = is_new and me(self._library).name == UNNAMED
        # A file with one golfer in it is usually its owner's.
        self.are_mine: bool = may_be_mine and self._ask(
            "This is me", len(counts) == 1, None, player
        )

    def _choose_course(self) -> None:
        """Offer the home course first, and then those that the player has played most."""
        home, every = home_course(self._library), self._reading.courses
        counts = Counter(played.course for played in self.rounds)
        ranked = sorted(
            every, key=lambda c: (c.name.casefold() != home.name.casefold(), -counts[c])
        )
        courses = {self._places[c]: _with_rounds(c.name, counts[c]) for c in ranked[:_MOST_OPTIONS]}
        is_worth_showing = len(every) > 1 or (every[0].name and not every[0].has_pars)
        at = self._ask("Course", next(iter(courses)), courses, when=is_worth_showing)
        self.course: FoundCourse = every[at]

        tees, has_pars = self.course.tees[:_MOST_OPTIONS], self.course.has_pars
        plays, words = Counter(p.tee for p in self.rounds), dict(enumerate(map(_tee_words, tees)))
        usual = max(words, key=lambda place: plays[tees[place]])
        is_named = has_pars and words != {0: "Main"}
        self.tee: FoundTee = tees[self._ask("Tee", usual, words, at, when=is_named)]
        self._ask("Course name", self.name_of(self.course), about=at, when=has_pars)

        has_rounds = bool(self._reading.rounds)
        self._namesake = with_name(self._guesses.courses, self.name_of(self.course))
        self._differs = self._namesake and not any(agrees(t, self.tee) for t in self._namesake.tees)
        # Unasked, a file of rounds does not replace the card of a course that the golfer has.
        is_kept = has_pars and (not has_rounds or (is_complete(self.tee) and not self._differs))
        self.keep_course: bool = self._ask("Keep this course", is_kept, about=at, when=has_pars)
        # Rounds from elsewhere should not take the golfer off a course that they set up.
        moves = not (has_rounds and find(self._library.courses, home.id))
        self.make_home: bool = self._ask("Make it my home course", moves, when=self.keep_course)

    def _choose_unit(self) -> None:
        """Ask about new lengths that have no unit. Clubs near the golfer mostly use theirs."""
        stated = stated_unit(self.tee)
        guess = stated or (self._namesake and self._namesake.unit) or unit_of(self._library)
        is_new = self.keep_course and (self._differs or not self._namesake)
        is_open = is_new and self.tee.lengths and not stated
        options = {unit: words for words, unit in UNITS}
        self.unit: Unit = self._ask("Lengths in", guess, options, when=is_open)

    def _choose_homes(self) -> None:
        """Settle the known course of rounds without pars, and its tee if they name none."""
        known, at = known_courses(self._library), self._places[self.course]
        self.homes = {
            found: known.get(self._picks.get(("Played on", self._places[found]), guess))
            for found, guess in self._guesses.homes.items()
        }
        if self.course in self.homes:
            home = self.homes[self.course]
            names = {key: course.name for key, course in known.items()} | {"": "None of these"}
            self._ask("Played on", home.id if home else "", names, at)
        else:
            # A card that differs, and is kept, becomes a tee of its own.
            home = None if self._differs and self.keep_course else self._namesake
        if home and len(home.tees) > 1:
            here = (played for played in self.rounds if played.course is self.course)
            lacking = (p for p in here if _needs_a_tee(p) and not with_name(home.tees, p.tee.name))
            if (played := next(lacking, None)) and (tee := self.tee_on(home, played)):
                self._ask("Played from", tee.id, {each.id: each.name for each in home.tees}, at)

    def offer_deleted(self) -> None:
        self._ask("Bring back", False)

    def name_of(self, found: FoundCourse) -> str:
        """Give the name under which a course with pars, or its rounds, are kept."""
        typed: str | None = self._picks.get(("Course name", self._places[found]))
        return (
            self._guesses.name_of(found, found is self.course) if typed is None else typed.strip()
        )

    def tee_on(self, course: Course, played: FoundRound) -> Tee | None:
        """Find the known tee that has what the file lacks of a round's card."""
        namesake = with_name(course.tees, played.tee.name)
        if namesake or not _needs_a_tee(played):
            return namesake
        picked = find(course.tees, self._picks.get(("Played from", self._places[played.course])))
        return picked or self._guesses.tee_on(course, played.tee)


def _needs_a_tee(played: FoundRound) -> bool:
    """Tell whether a round must borrow a tee. With a name and pars, it has one of its own."""
    return not (played.tee.name and played.tee.pars)


def _with_gaps_picked_up(played: FoundRound) -> FoundRound:
    return played._replace(picked_up=tuple(sorted([*played.picked_up, *played.gaps])))


def _with_rounds(name: str, rounds: int) -> str:
    return f"{name[:MAX_NAME] or 'No name'} ({formatting.counted(rounds, 'round')})"


def _tee_words(tee: FoundTee) -> str:
    rated = [f"rating {formatting.number(tee.rating)}"] if tee.rating else []
    return ", ".join([tee.name or "Main", *rated, *[f"slope {tee.slope}"] * bool(tee.slope)])
