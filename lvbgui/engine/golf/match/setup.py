"""A scenario laid out hole by hole, in order of play, and its best plan."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match import formats
from lvbgui.engine.golf.match.backward_induction import (
    RoundPolicy,
    Steps,
    SuddenDeath,
    optimise,
    sudden_death,
)
from lvbgui.engine.golf.match.pairs import better_balls, shared_index
from lvbgui.engine.golf.match.player_model import Learned, learn
from lvbgui.engine.golf.match.scenario import Ball, GolfScenario, RiskyShot
from lvbgui.engine.golf.match.score_model import hole_chances
from lvbgui.engine.golf.match.sketched_plays import (
    SketchedPlays,
    Sketches,
    chances_of,
    solve_sketches,
)
from lvbgui.engine.golf.match.strategies import (
    BOLD,
    GO_FOR_IT,
    LAY_UP,
    STEADY,
    USUAL,
    shot_outcomes,
    steady_and_bold,
)
from lvbgui.engine.golf.match.strokes import CLASSIC_PAR, net_offsets, pars_of, strokes_of
from lvbgui.engine.golf.model.course import SCORES
from lvbgui.engine.validation import InputError, require, unused_name
from lvbgui.engine.work_budget import Checkpoint, keep_going

if TYPE_CHECKING:
    from lvbgui.engine.golf.shots.plays import Play


@cache
def _differences(count: int) -> tuple[Ints, Floats]:
    """Between two of `count` scores in a row: every difference, and an array in which
    [their score, my score * difference] is 1 where my score less theirs is that difference.
    """
    scores, differences = np.arange(count), np.arange(1 - count, count)
    matches = (scores - scores[:, None])[..., None] == differences
    return differences, matches.reshape(count, -1) * 1.0


class HolePlay(NamedTuple):
    """`mine` is (strategies, SCORES). A risky shot comes last, with its outcomes in `shot`.

    The plays of a `sketch` come first. `theirs` is for the other side's first ball.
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
class RoundSetup:
    """Every array and tuple runs over the holes in order of play.

    `ball_pars`, `received` and `usual` have a row for each of `scenario.balls`. `received` and
    `handicaps` are as in Strokes. `usual` has the chances that `plays` start from, on a course.
    """

    scenario: GolfScenario
    numbers: tuple[int, ...]
    ball_pars: Ints
    received: Ints
    handicaps: tuple[int, ...]
    usual: Sequence[Floats]
    plays: tuple[HolePlay, ...]
    sketches: Sketches

    @property
    def pars(self) -> Ints:
        """Of your ball."""
        pars: Ints = self.ball_pars[0]
        return pars

    @cached_property
    def par(self) -> int:
        return int(self.pars.sum())

    @cached_property
    def strokes(self) -> Ints:
        """Those that your ball receives, less those of the other side if that has one ball."""
        one_each = self.scenario.versus and not self.scenario.is_four_ball
        strokes: Ints = self.received[0] - self.received[1] if one_each else self.received[0]
        return strokes

    @property
    def is_net(self) -> bool:
        return bool(self.received.any())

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
        versus = self.scenario.versus
        offsets = net_offsets(self.scenario, self.ball_pars, self.received)[:, holes]
        sides, scores = [mine], SCORES
        if versus:
            sides.append(np.array([play.theirs for play in self.plays[holes]])[:, None])
        if self.scenario.is_four_ball:
            partners = (usual[holes, None] for usual in self.usual[1::2])
            balls = [ball for pair in zip(sides, partners, strict=True) for ball in pair]
            sides, scores = better_balls(balls, offsets)
            offsets = np.zeros_like(offsets)  # Their scores are net already.
        if versus:
            differences, matches = _differences(len(scores))
            chances = sides[0] @ (sides[1][:, 0] @ matches).reshape(len(mine), len(scores), -1)
            net = differences + (offsets[0] - offsets[1])[:, None]
        else:
            chances, net = sides[0], scores + offsets[0][:, None]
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

    def best_plan(self, positions: Iterable[tuple[int, int]] = ()) -> RoundPolicy:
        """For the first tee, the current position and any other `positions`."""
        scenario = self.scenario
        payoff = partial(formats.payoff, scenario, self.par, self.tie_won)
        return optimise(self.steps, payoff, [(scenario.played, scenario.standing), *positions])


def _padded(rows: Floats, count: int) -> Floats:
    return rows if len(rows) == count else np.vstack([rows, *[rows[0]] * (count - len(rows))])


def learned_for(scenario: GolfScenario, role: str) -> Learned | None:
    """What this golfer's past rounds say; None if none count, as with a shared ball."""
    golfer = scenario.golfer(role)
    if not (scenario.course and golfer.player) or scenario.shares_ball:
        return None
    learned = learn(golfer.player, scenario.course, scenario.tee_of(golfer), golfer.index)
    return learned if learned.all_plays else None


def usual_chances(scenario: GolfScenario, ball: Ball) -> Floats:
    """(holes of the course, SCORES), before any choice of strategy."""
    assert scenario.course
    role, tee = ball[0], scenario.ball_tee(ball)
    tee.check(f"course.tees.{scenario.course.tees.index(tee)}")
    if learned := learned_for(scenario, role):
        return learned.chances
    if tee.plays_as_field:
        return hole_chances(tee, 0.0)
    index = shared_index(scenario, ball) if scenario.shares_ball else scenario.golfer(role).index
    if index is None:
        raise InputError(f"{role}.index", "Enter a handicap index, or add past rounds.")
    return hole_chances(tee, index)


def sketches_of(scenario: GolfScenario, checkpoint: Checkpoint = keep_going) -> Sketches:
    """The slow part of laying out a round, the first time that each hole is met.

    A shared ball has none: a sketch's clubs and aims are for one golfer who hits every shot.
    """
    if not (scenario.course and scenario.course.sketches) or scenario.shares_ball:
        return Sketches({}, {})
    return solve_sketches(scenario, usual_chances(scenario, ("me",)), checkpoint)


def lay_out(scenario: GolfScenario, sketches: Sketches, usual: Sequence[Floats] = ()) -> RoundSetup:
    """`usual` stands in for each ball's `usual_chances`."""
    numbers = scenario.numbers
    size = scenario.course.size if scenario.course else scenario.holes
    require(scenario.first_hole <= size, "first_hole", f"Start on a hole from 1 to {size}.")
    if scenario.course:
        usual = usual or [usual_chances(scenario, ball) for ball in scenario.balls]
        # The first ball of the other side; without one, your own stands in.
        theirs = usual[len(usual) // 2 if scenario.versus else 0]
        plays = _plays_on_course(scenario, sketches, usual[0], theirs)
        usual = [chances[np.array(numbers) - 1] for chances in usual]
    else:
        scenario.table.check("table", scenario.versus)
        rows = scenario.table.rows()
        plays = [HolePlay(scenario.table.names, rows[:-1], rows[-1])] * size

    received, handicaps = strokes_of(scenario)
    for at, override in enumerate(scenario.overrides):
        if override.hole in numbers:
            override.table.check(f"overrides.{at}.table", scenario.versus, override.hole)
            rows = override.table.rows()
            plays[override.hole - 1] = HolePlay(override.table.names, rows[:-1], rows[-1])
    for at, shot in enumerate(scenario.shots):
        require(shot.hole <= size, f"shots.{at}.hole", f"Choose a hole from 1 to {size}.")
        play = plays[shot.hole - 1]
        card = scenario.tee_of(scenario.me).holes if scenario.course else ()
        par = card[shot.hole - 1].par if card else CLASSIC_PAR
        outcomes = shot_outcomes(play.mine[0], par, shot, f"shots.{at}")
        own = any(override.hole == shot.hole for override in scenario.overrides)
        plays[shot.hole - 1] = _with_shot(play, shot, outcomes, own)
    in_order = tuple(plays[number - 1] for number in numbers)
    return RoundSetup(
        scenario, numbers, pars_of(scenario), received, handicaps, usual, in_order, sketches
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
    scenario: GolfScenario, sketches: Sketches, mine: Floats, theirs: Floats
) -> list[HolePlay]:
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
