"""Solving a course's sketched holes, on every core, and naming their real plays."""

import os
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.ranks import carried_on, coupling, narrowed, to_par
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import hole_chances
from lvbgui.engine.golf.match.strategies import PLAIN, Manner, PlayId
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import shot_index
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.large_caches import clear_large_caches
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going

if TYPE_CHECKING:
    from lvbgui.engine.golf.shots.plays import HolePlays, Play

_SELDOM = 0.1
_STEADIER = 1.2
"""The shot-by-shot model has fewer birdies and fewer disasters than real cards do, by this factor
in the log odds. That is a trait of the model, which must not be taken for one of a hole.
"""


@dataclass(frozen=True, eq=False)
class SketchedPlays:
    """Holds today's best play, its real rivals and, if it costs enough to matter, the plain one.

    Each is measured against `calm`, the best play in still air. `moves[play, i, j]` is the chance
    that SCORES[i] with that would be SCORES[j] with this one, and `costs` are in mean strokes.
    """

    found: "HolePlays"
    calm: "Play"
    plays: tuple["Play", ...]
    ids: tuple[PlayId, ...]
    moves: Floats
    costs: Floats


class KeptHole:
    """Keeps a hole's plays for one golfer, or else why it has none, once they have been found."""

    def __init__(self, hole: SketchedHole, bag: Bag, index: float) -> None:
        self._hole, self._bag, self._index = hole, bag, index
        self.result: SketchedPlays | str | None = None

    def solve(self) -> SketchedPlays | str:
        if self.result is None:
            try:
                self.result = _sketched_plays(self._hole, self._bag, self._index)
            except InputError as error:
                self.result = str(error)
        return self.result


kept_hole = lru_cache(maxsize=256)(KeptHole)


@dataclass(frozen=True, eq=False)
class SolvedCourse:
    """Holds a course's sketches by hole number. An `unplayable` one has the reason.

    `typical` has the handicap model's chances, (holes, SCORES), at the index that they were
    solved for.
    """

    plays: dict[int, SketchedPlays] = field(default_factory=dict)
    unplayable: dict[int, str] = field(default_factory=dict)
    typical: Floats = field(default_factory=lambda: np.empty(0))

    @cached_property
    def places(self) -> list[int]:
        """List where the holes of `plays` are on the card."""
        return [number - 1 for number in self.plays]

    @cached_property
    def moves(self) -> Floats:
        """Give, for each of `plays`, the moves from its `typical` scores to those in still air."""
        calm = [to_par(hole.calm.strokes, hole.found.hole.par) for hole in self.plays.values()]
        typical = self.typical[self.places]
        moves = coupling(narrowed(typical, _STEADIER), np.array(calm))
        # The shots say little of scores that this golfer seldom makes, and others make often.
        return carried_on(moves, typical[:, ::-1].cumsum(axis=1)[:, ::-1] < _SELDOM)


class SketchedCourse:
    """Stands for all the sketches of a course, as one golfer plays them in one wind."""

    def __init__(self, course: Course, tee: Tee, wind: Wind, bag: Bag, index: float) -> None:
        self._tee, self._index = tee, shot_index(index)
        self._holes, self._refused = dict[int, KeptHole](), dict[int, str]()
        for number in (each.id for each in course.sketches if each.id <= course.size):
            try:
                if hole := course.sketched(tee, number, wind):
                    self._holes[number] = kept_hole(hole, bag, self._index)
                else:
                    self._refused[number] = f"The {tee.name} tee has no length for it."
            except InputError as error:
                self._refused[number] = str(error)

    @property
    def holes(self) -> Iterable[KeptHole]:
        return self._holes.values()

    def so_far(self) -> SolvedCourse:
        """Give the holes that are solved by now."""
        found = {number: hole.result for number, hole in self._holes.items()} | self._refused
        in_order = sorted(found.items())
        plays = {number: each for number, each in in_order if isinstance(each, SketchedPlays)}
        unplayable = {number: each for number, each in in_order if isinstance(each, str)}
        return SolvedCourse(plays, unplayable, hole_chances(self._tee, self._index))


def solve_holes(holes: Iterable[KeptHole], checkpoint: Checkpoint = keep_going) -> None:
    """Solve those that are new, a hole to a core, with a checkpoint after each."""
    new = [hole for hole in dict.fromkeys(holes) if hole.result is None]
    if not new:
        return
    checkpoint(0)
    pool = ThreadPoolExecutor(os.cpu_count(), "hole")
    try:
        for done, future in enumerate(as_completed([pool.submit(hole.solve) for hole in new]), 1):
            future.result()
            checkpoint(done / len(new))
    finally:
        pool.shutdown(cancel_futures=True)
        clear_large_caches()  # They hold whichever holes came last, whose plays are now kept.


class Sketches(NamedTuple):
    """Holds the `plays` that a round offers, and its `unplayable` sketches, by hole number.

    The whole `course` sets everyone's chances. An unplayable hole plays as one without a sketch.
    """

    plays: Mapping[int, SketchedPlays]
    unplayable: Mapping[int, str]
    course: SolvedCourse = SolvedCourse()


def sketches_of(scenario: GolfScenario, checkpoint: Checkpoint = keep_going) -> Sketches:
    """Solve the course's sketched holes. This is slow the first time that each hole is met."""
    if scenario.uses_sketches:
        solve_holes(_sketched_course(scenario).holes, checkpoint)
    return sketches_so_far(scenario)


def sketches_so_far(scenario: GolfScenario) -> Sketches:
    """Give those that are solved by now.

    A shared ball is offered no plays: their clubs and aims are for one golfer who hits every shot.
    """
    if not scenario.uses_sketches:
        return Sketches({}, {})
    course, numbers = _sketched_course(scenario).so_far(), scenario.untyped_numbers
    plays = {number: hole for number, hole in course.plays.items() if number in numbers}
    unplayable = {number: why for number, why in course.unplayable.items() if number in numbers}
    return Sketches({} if scenario.shares_ball else plays, unplayable, course)


def _sketched_course(scenario: GolfScenario) -> SketchedCourse:
    assert scenario.course
    tee, index = scenario.tee_of("me"), scenario.index_of("me")
    return SketchedCourse(scenario.course, tee, scenario.wind, scenario.me.bag, index)


def _sketched_plays(hole: SketchedHole, bag: Bag, index: float) -> SketchedPlays:
    # The shot-by-shot solver is imported on first use, not at start-up.
    from lvbgui.engine.golf.shots.plays import plays_of

    calm = plays_of(replace(hole, wind=Wind()), bag, index).plays[0]
    found = plays_of(hole, bag, index)
    plays = list(found.plays)
    ids = [PlayId("sketched", play.tee.club.name, _manner(play, found)) for play in plays]
    if found.plain:
        plays, ids = [*plays, found.plain], [*ids, PLAIN]
    moves, costs = against_calm(calm, [play.strokes for play in plays], hole.par)
    return SketchedPlays(found, calm, tuple(plays), tuple(ids), moves, costs)


def against_calm(calm: "Play", strokes: list[Floats], par: int) -> tuple[Floats, Floats]:
    """Give the moves and the costs of ways to play a hole that have these chances of strokes."""
    rows = np.array([to_par(each, par) for each in strokes])
    costs = (np.array(strokes) - calm.strokes) @ np.arange(len(calm.strokes))
    return coupling(to_par(calm.strokes, par), rows), costs


def _manner(play: "Play", found: "HolePlays") -> tuple[Manner, ...]:
    """Tell a play from its hole's others by where it lays up. Its aim is for its full wording."""
    first: tuple[Manner, ...] = ("lay_up",) if play.lay_ups[0] else ()
    has_twin = sum(other.tee == play.tee for other in found.plays) > 1
    if play.lay_ups[1]:
        return (*first, "then_lay_up")
    # On a par 4 it goes without saying, unless the advice is to lay up.
    if has_twin and (found.hole.par > 4 or play is not found.plays[0]):
        return (*first, "then_go")
    return first
