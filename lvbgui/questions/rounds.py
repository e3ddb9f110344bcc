"""What the Rounds tab asks."""

import datetime
from functools import lru_cache
from typing import Literal, Self

from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Hole, Tee, check_slope
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import (
    NO_SCORE,
    Round,
    blank_round,
    check_handicap,
    check_strokes,
    check_total,
)
from lvbgui.engine.golf.model.scoring import card_for_total, card_of
from lvbgui.engine.golf.season.report import needs_course
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.engine.validation import Frozen, check_name, check_range, require
from lvbgui.library.entries import Library, Profile
from lvbgui.library.golf.courses import trimmed_course
from lvbgui.library.golf.current import home_course, index_or_example, known_courses, me
from lvbgui.presets.rounds import example_season
from lvbgui.questions.question import Question


class TypedTotal(Frozen, frozen=True, kw_only=True):
    """Holds a round that is being typed as just its adjusted `total`.

    It was played at `course_name`, or else on the home course. What is known of that course gives
    the `rating` and `slope` that are left empty.
    """

    total: int | None = None
    holes: Literal[9, 18] = 18
    course_name: str = ""
    rating: float | None = None
    slope: int | None = None

    def __post_init__(self) -> None:
        check_total(self.total)
        if self.course_name:
            check_name("course_name", self.course_name)
        check_range("rating", self.rating, 20, 90, "The course rating")
        check_slope(self.slope)

    def on(self, played: Round) -> Round:
        """Put it in place of a round's scores, and of whatever else it gives."""
        card = played.tee
        card = replace(card, rating=self.rating or card.rating, slope=self.slope or card.slope)
        card = card_for_total(card, self.holes)
        return replace(played, tee=card, strokes=(NO_SCORE,) * self.holes, total=self.total)


class RoundsQuestion(Question, frozen=True, kw_only=True):
    """Asks about the rounds of `player`, which is an id, or empty for the user.

    `shown` is the id of the kept round on the scorecard. Without one the scorecard has the new
    round, whose `date`, `strokes` and `handicap` are held here until it is kept. While it is
    typed `as_total`, that stands in for the strokes.
    """

    player: str = ""
    shown: str = ""
    date: datetime.date | None = None
    strokes: tuple[int, ...] = (NO_SCORE,) * 18
    handicap: int | None = None
    as_total: TypedTotal | None = None

    def __post_init__(self) -> None:
        require(len(self.strokes) == 18, "strokes", "A new round has a place for each of 18 holes.")
        check_strokes("strokes", self.strokes)
        check_handicap(self.handicap)

    def player_in(self, library: Library) -> Player:
        return find(library.players, self.player) or me(library)

    def new_round(self, library: Library) -> Round:
        """Give the round being typed, from the player's tee. Only a total can be away."""
        player = self.player_in(library)
        blank = _next_round(library, player)
        if self.as_total:
            if name := self.as_total.course_name:
                blank = _round_at(name, library, player)
            return self.as_total.on(replace(blank, date=self.date))
        return replace(blank, date=self.date, strokes=self.strokes, handicap=self.handicap)

    def resolve(self, library: Library, today: datetime.date) -> RoundsScenario:
        player = self.player_in(library)
        if not player.rounds and not find(library.players, self.player):
            scenario = example_season()
        else:
            names = tuple((course.id, course.name) for course in library.courses)
            scenario = RoundsScenario(
                name=player.name,
                index=index_or_example(player),
                stated=player.index,
                rounds=_under_names(player.rounds, names),
                next_round=replace(_next_round(library, player), date=today),
            )
        is_kept = self.shown and find(scenario.rounds, self.shown)
        return replace(scenario, shown=self.shown) if is_kept else scenario

    def trim(self, library: Library, today: datetime.date) -> tuple[Self, Library]:
        scenario, player = self.resolve(library, today), self.player_in(library)
        if scenario.is_example:
            return type(self)(shown=scenario.shown), Library()
        rounds = tuple(map(_trimmed_round, scenario.rounds))
        index = player.index if rounds else None
        shared = Player(id=player.id, name=player.name, index=index, rounds=rounds)
        # A player without rounds is asked for by id, or the example would take their place.
        question = type(self)(player="" if rounds else player.id, shown=scenario.shown)
        trimmed = Library(profile=Profile(me=player.id), players=(shared,))
        if not needs_course(scenario, _next_round(trimmed, shared)):
            return question, trimmed
        course = home_course(library)
        tee = player.tee_on(course)
        course = trimmed_course(course, [tee if tee.guess else _without_lengths(tee)])
        return question, trimmed.with_entries(course).with_profile(course=course.id)


def _next_round(library: Library, player: Player) -> Round:
    course = home_course(library)
    return blank_round(course, card_of(player.tee_on(course)))


def _round_at(name: str, library: Library, player: Player) -> Round:
    """Start a round on the course of this name, or else on the card that was last kept for it."""
    for course in home_course(library), *known_courses(library).values():
        if course.name.casefold() == name.casefold():
            return blank_round(course, card_of(player.tee_on(course)))
    there = (each.tee for each in player.rounds if each.course_name.casefold() == name.casefold())
    *_, card = Tee(holes=(Hole(par=0, stroke_index=0),)), *there
    return Round(id="", course_name=name, tee=card, strokes=(NO_SCORE,) * len(card.holes))


@lru_cache(maxsize=4)
def _under_names(
    rounds: tuple[Round, ...], names: tuple[tuple[str, str], ...]
) -> tuple[Round, ...]:
    """Give each round the name that its course has today. `names` pairs them with their ids."""
    today = dict(names)
    return tuple(
        played
        if today.get(played.course, played.course_name) == played.course_name
        else replace(played, course_name=today[played.course])
        for played in rounds
    )


def _trimmed_round(played: Round) -> Round:
    return Round(
        id=played.id,
        date=played.date,
        course=played.course,
        course_name=played.course_name,
        tee=played.tee,
        strokes=played.strokes,
        handicap=played.handicap,
        total=played.total,
        counts=played.counts,
    )


def _without_lengths(tee: Tee) -> Tee:
    holes = tuple(replace(hole, length=None) for hole in tee.holes)
    return Tee(id=tee.id, name=tee.name, holes=holes, rating=tee.rating, slope=tee.slope)
