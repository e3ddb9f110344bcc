"""A scenario laid out hole by hole, in order of play, and its best plan."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf import formats
from lvbgui.engine.golf.backward_induction import Plan, Steps, SuddenDeath, optimise, sudden_death
from lvbgui.engine.golf.course import SCORES
from lvbgui.engine.golf.player_model import Learned, learn
from lvbgui.engine.golf.scenario import GolfScenario, RiskyShot
from lvbgui.engine.golf.score_model import hole_chances
from lvbgui.engine.golf.sketched_plays import SketchedPlays, Sketches, chances_of, solve_sketches
from lvbgui.engine.golf.strategies import (
    BOLD,
    GO_FOR_IT,
    LAY_UP,
    STEADY,
    USUAL,
    shot_outcomes,
    steady_and_bold,
)
from lvbgui.engine.golf.strokes import strokes_of
from lvbgui.engine.validation import InputError, require, unused_name
from lvbgui.engine.work_budget import Checkpoint, keep_going

if TYPE_CHECKING:
    from lvbgui.engine.holes.plays import Play

CLASSIC_PAR = 4

_DIFFERENCES = np.arange(1 - len(SCORES), len(SCORES))
# [their score, my score * difference]: 1 where my score less theirs is that difference.
_PAIRS = ((SCORES - SCORES[:, None])[..., None] == _DIFFERENCES).reshape(len(SCORES), -1) * 1.0


class HolePlay(NamedTuple):
    """`mine` is (strategies, SCORES). A risky shot comes last, with its outcomes in `shot`.

    The plays of a `sketch` come first.
    """

    names: tuple[str, ...]
    mine: Floats
    theirs: Floats
    shot: Floats | None = None
    sketch: SketchedPlays | None = None

    def real_play(self, name: str) -> "Play | None":
        """The sketch's shots for it. Steady and bold are ways of making the sketch's best play."""
        if not self.sketch or name == GO_FOR_IT:
            return None
        names = self.sketch.names
        return self.sketch.plays[names.index(name) if name in names else 0]


@dataclass(frozen=True)
class Round:
    """Every array and tuple runs over the holes in order of play.

    `strokes` are those you receive, less the opponent's; `handicaps` as in Strokes.
    """

    scenario: GolfScenario
    numbers: tuple[int, ...]
    pars: Ints
    their_pars: Ints
    strokes: Ints
    handicaps: tuple[int, ...]
    plays: tuple[HolePlay, ...]
    sketches: Sketches

    @cached_property
    def par(self) -> int:
        return int(self.pars.sum())

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Every strategy that some hole offers, by hole number, so that the start moves none."""
        by_number = sorted(zip(self.numbers, (play.names for play in self.plays), strict=True))
        return tuple(dict.fromkeys(name for _, names in by_number for name in names))

    @cached_property
    def offered(self) -> Bools:
        """(holes, strategies): false where `mine` and `steps` only repeat the hole's first."""
        counts = np.array([len(play.names) for play in self.plays])
        return np.arange(counts.max()) < counts[:, None]

    @property
    def has_choices(self) -> bool:
        return any(len(play.names) > 1 for play in self.plays)

    def preferring(self, name: str, otherwise: Ints) -> Ints:
        """For each hole, the play of this name if it offers one."""
        pairs = zip(self.plays, otherwise, strict=True)
        return np.array([hole.names.index(name) if name in hole.names else k for hole, k in pairs])

    @cached_property
    def mine(self) -> Floats:
        """(holes, strategies, SCORES)."""
        most = max(len(play.names) for play in self.plays)
        return np.array([_padded(play.mine, most) for play in self.plays])

    @cached_property
    def steps(self) -> Steps:
        return self.steps_of(self.mine, slice(None))

    def steps_of(self, mine: Floats, holes: slice) -> Steps:
        """What chances of scores, (these holes, any number of rows, SCORES), do to the standing."""
        chances, net = mine, SCORES - self.strokes[holes, None]
        if self.scenario.versus:
            theirs = np.array([play.theirs for play in self.plays[holes]])
            chances = mine @ (theirs @ _PAIRS).reshape(len(theirs), len(SCORES), -1)
            net = _DIFFERENCES + (self.pars - self.their_pars - self.strokes)[holes, None]
        swings = formats.swings(self.scenario, net)
        occurring = swings[chances.any(axis=1)]
        axis = np.arange(occurring.min(initial=0), occurring.max(initial=0) + 1)
        return Steps(chances @ (swings[..., None] == axis), int(axis[0]))

    @cached_property
    def extra_holes(self) -> list[int]:
        """The places in this round of the holes that sudden death goes round."""
        for number in self.scenario.playoff:
            require(number in self.numbers, "playoff", f"Hole {number} is not in this round.")
        chosen = [self.numbers.index(number) for number in self.scenario.playoff]
        return chosen or list(range(len(self.numbers)))

    @cached_property
    def playoff(self) -> SuddenDeath | None:
        if not (self.scenario.versus and self.scenario.extra_holes):
            return None
        playoff = sudden_death(Steps(self.steps.chances[self.extra_holes], self.steps.lowest))
        require(playoff, "extra_holes", "With these chances every extra hole would be halved.")
        return playoff

    @property
    def tie_won(self) -> float:
        return float(self.playoff.chances[0]) if self.playoff else 0.0

    def best_plan(self, positions: Iterable[tuple[int, int]] = ()) -> Plan:
        """For the first tee, the current position and any other `positions`."""
        scenario = self.scenario
        payoff = partial(formats.payoff, scenario, self.par, self.tie_won)
        return optimise(self.steps, payoff, [(scenario.played, scenario.standing), *positions])


def _padded(rows: Floats, count: int) -> Floats:
    return rows if len(rows) == count else np.vstack([rows, *[rows[0]] * (count - len(rows))])


def learned_for(scenario: GolfScenario, side: str) -> Learned | None:
    """What the past rounds of "me" or "opponent" say; None if there are none that count."""
    golfer = getattr(scenario, side)
    if not (scenario.course and golfer.player):
        return None
    learned = learn(golfer.player, scenario.course, scenario.tee_of(golfer), golfer.index)
    return learned if learned.all_plays else None


def usual_chances(scenario: GolfScenario, side: str) -> Floats:
    """(holes of the course, SCORES) for "me" or "opponent", before any choice of strategy."""
    assert scenario.course
    golfer = getattr(scenario, side)
    tee = scenario.tee_of(golfer)
    tee.check(f"course.tees.{scenario.course.tees.index(tee)}")
    if learned := learned_for(scenario, side):
        return learned.chances
    if golfer.index is None and not tee.plays_as_field:
        raise InputError(f"{side}.index", "Enter a handicap index, or add past rounds.")
    return hole_chances(tee, golfer.index or 0.0)


def sketches_of(scenario: GolfScenario, checkpoint: Checkpoint = keep_going) -> Sketches:
    """The slow part of laying out a round, the first time that each hole is met."""
    if not (scenario.course and scenario.course.sketches):
        return Sketches({}, {})
    return solve_sketches(scenario, usual_chances(scenario, "me"), checkpoint)


def lay_out(
    scenario: GolfScenario,
    sketches: Sketches,
    mine: Floats | None = None,
    theirs: Floats | None = None,
) -> Round:
    """`mine` and `theirs` stand in for the `usual_chances`."""
    numbers = scenario.numbers
    size = scenario.course.size if scenario.course else scenario.holes
    require(scenario.first_hole <= size, "first_hole", f"Start on a hole from 1 to {size}.")
    if scenario.course:
        plays = _plays_on_course(scenario, sketches, mine, theirs)
        pars, their_pars = (
            np.array([hole.par for hole in scenario.tee_of(golfer).holes])
            for golfer in (scenario.me, scenario.opponent)
        )
    else:
        scenario.table.check("table", scenario.versus)
        rows = scenario.table.rows()
        plays = [HolePlay(scenario.table.names, rows[:-1], rows[-1])] * size
        pars = their_pars = np.full(size, CLASSIC_PAR)

    strokes, handicaps = strokes_of(scenario)
    order = np.array(numbers) - 1
    for at, override in enumerate(scenario.overrides):
        if override.hole in numbers:
            override.table.check(f"overrides.{at}.table", scenario.versus, override.hole)
            rows = override.table.rows()
            plays[override.hole - 1] = HolePlay(override.table.names, rows[:-1], rows[-1])
            if override.strokes is not None:
                strokes[order == override.hole - 1] = override.strokes
    for at, shot in enumerate(scenario.shots):
        require(shot.hole <= size, f"shots.{at}.hole", f"Choose a hole from 1 to {size}.")
        play = plays[shot.hole - 1]
        outcomes = shot_outcomes(play.mine[0], int(pars[shot.hole - 1]), shot, f"shots.{at}")
        own = any(override.hole == shot.hole for override in scenario.overrides)
        plays[shot.hole - 1] = _with_shot(play, shot, outcomes, own)
    in_order = tuple(plays[number - 1] for number in numbers)
    return Round(
        scenario, numbers, pars[order], their_pars[order], strokes, handicaps, in_order, sketches
    )


def _with_shot(play: HolePlay, shot: RiskyShot, outcomes: Floats, own_chances: bool) -> HolePlay:
    """The hole's first play is the shot's safe option."""
    gone = {GO_FOR_IT, BOLD} if shot.replaces_bold and not own_chances else {GO_FOR_IT}
    kept = [k for k, name in enumerate(play.names) if k and name not in gone]
    others = (*(play.names[k] for k in kept), GO_FOR_IT)
    safe = shot.safe or (LAY_UP if play.names[0] == USUAL else play.names[0])
    mine = np.vstack([play.mine[[0, *kept]], (shot.success, 1 - shot.success) @ outcomes])
    return play._replace(names=(unused_name(safe, others), *others), mine=mine, shot=outcomes)


def _plays_on_course(
    scenario: GolfScenario, sketches: Sketches, mine: Floats | None, theirs: Floats | None
) -> list[HolePlay]:
    if mine is None:
        mine = usual_chances(scenario, "me")
    if theirs is None:
        theirs = usual_chances(scenario, "opponent") if scenario.versus else mine
    names = (STEADY, BOLD) if scenario.spread else (USUAL,)
    ways = np.stack(steady_and_bold(mine, scenario.spread)[: len(names)], axis=1)
    plays = [HolePlay(names, *hole) for hole in zip(ways, theirs, strict=True)]
    for number, real in chances_of(sketches.plays, mine).items():
        sketch, assumed = sketches.plays[number], plays[number - 1]
        offered, rows = sketch.names, real
        if scenario.spread:
            offered, rows = offered + assumed.names, np.vstack([real, assumed.mine])
        plays[number - 1] = HolePlay(offered, rows, assumed.theirs, sketch=sketch)
    return plays
