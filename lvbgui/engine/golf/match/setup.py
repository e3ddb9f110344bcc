"""A scenario laid out hole by hole, in order of play, and its best plan."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import product
from math import prod
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match import formats
from lvbgui.engine.golf.match.backward_induction import RoundPolicy, optimise
from lvbgui.engine.golf.match.choices import Ball
from lvbgui.engine.golf.match.course_chances import CourseChances, course_chances
from lvbgui.engine.golf.match.nassau import nassau_plan
from lvbgui.engine.golf.match.pairs import better_balls, shared_index
from lvbgui.engine.golf.match.player_model import learned_for
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import (
    chances_of_forms,
    doubt_of,
    form_chances,
    over_forms,
    over_rounds,
)
from lvbgui.engine.golf.match.sketched_plays import SketchedPlays, Sketches
from lvbgui.engine.golf.match.steps import Steps, leads
from lvbgui.engine.golf.match.strategies import RISKY, USUAL, PlayId, shot_outcomes, typed_ids
from lvbgui.engine.golf.match.strokes import net_offsets, pars_of, strokes_of
from lvbgui.engine.golf.match.sudden_death import SuddenDeath, sudden_death
from lvbgui.engine.golf.model.chance_table import ChanceTable
from lvbgui.engine.golf.model.course import SCORES, RiskyShot
from lvbgui.engine.validation import require

if TYPE_CHECKING:
    from lvbgui.engine.golf.shots.plays import Play


class HoleOptions(NamedTuple):
    """Holds the plays that a hole offers. `mine_by_form` is (forms, plays, SCORES).

    Those of a `sketch` come first. A risky shot comes last, with its outcomes in `shot`.
    `theirs_by_form` is (forms, 1, SCORES), for the other side's first ball.
    """

    ids: tuple[PlayId, ...]
    mine_by_form: Floats
    theirs_by_form: Floats
    shot: Floats | None = None
    sketch: SketchedPlays | None = None

    @property
    def mine(self) -> Floats:
        return over_forms(self.mine_by_form)

    @property
    def theirs(self) -> Floats:
        return over_forms(self.theirs_by_form[:, 0])

    def real_play(self, play: PlayId) -> "Play | None":
        """Give the sketch's shots for a play, unless it is the user's own risky shot."""
        return self.sketch.plays[self.ids.index(play)] if self.sketch and play != RISKY else None


@dataclass(frozen=True)
class RoundSetup:
    """Lays out a round. Every array and tuple runs over the holes in order of play.

    `ball_pars`, `received` and `usual` have a row for each of `scenario.balls`. `received` and
    `handicaps` are as in Strokes. On a course, `usual` has the chances that `plays` start from,
    as (holes, forms, SCORES).
    """

    scenario: GolfScenario
    numbers: tuple[int, ...]
    ball_pars: Ints
    received: Ints
    handicaps: tuple[int, ...]
    usual: Sequence[Floats]
    plays: tuple[HoleOptions, ...]
    sketches: Sketches

    @property
    def pars(self) -> Ints:
        """Give the pars of your ball."""
        pars: Ints = self.ball_pars[0]
        return pars

    @cached_property
    def par(self) -> int:
        return sum(self.pars.tolist())

    @cached_property
    def strokes(self) -> Ints:
        """Give the strokes that your ball receives, less the other side's if that has one ball."""
        one_each = self.scenario.versus and not self.scenario.is_four_ball
        strokes: Ints = self.received[0] - self.received[1] if one_each else self.received[0]
        return strokes

    @property
    def is_net(self) -> bool:
        return bool(self.received.any())

    @cached_property
    def ids(self) -> tuple[PlayId, ...]:
        """List every play that some hole offers, by hole number, so that the start moves none."""
        by_number = sorted(zip(self.numbers, (play.ids for play in self.plays), strict=True))
        return tuple(dict.fromkeys(each for _, ids in by_number for each in ids))

    @cached_property
    def offered(self) -> Bools:
        """Give (holes, plays): false where `mine` and `steps` only repeat the hole's first."""
        counts = np.array([len(play.ids) for play in self.plays])
        return np.arange(counts.max()) < counts[:, None]

    @property
    def has_choices(self) -> bool:
        return any(len(play.ids) > 1 for play in self.plays)

    def preferring(self, play: PlayId, otherwise: Ints) -> Ints:
        """Choose this play on each hole that offers it."""
        pairs = zip(self.plays, otherwise, strict=True)
        return np.array([hole.ids.index(play) if play in hole.ids else k for hole, k in pairs])

    @cached_property
    def mine_by_form(self) -> Floats:
        """Give your chances as (holes, forms, plays, SCORES)."""
        return _stacked([play.mine_by_form for play in self.plays])

    @cached_property
    def mine(self) -> Floats:
        """Give your chances over all forms, as (holes, plays, SCORES)."""
        return over_forms(self.mine_by_form.swapaxes(0, 1))

    @cached_property
    def steps(self) -> Steps:
        """Work out what each hole does to the standing, once for all that are laid out alike."""
        layouts = list(zip(map(id, self.plays), *self.received.tolist(), strict=True))
        hole_of = {layout: hole for hole, layout in enumerate(layouts)}
        place_of = {layout: place for place, layout in enumerate(hole_of)}
        chances, lowest, prior = self._steps_on(list(hole_of.values()))
        return Steps(chances.take([place_of[each] for each in layouts], axis=0), lowest, prior)

    def _steps_on(self, holes: list[int]) -> Steps:
        versus, plays = self.scenario.versus, [self.plays[hole] for hole in holes]
        offsets = net_offsets(self.scenario, self.ball_pars, self.received).take(holes, axis=1)
        mine = _stacked([play.mine_by_form for play in plays])
        sides, scores = [mine], SCORES
        if versus:
            sides.append(_stacked([play.theirs_by_form for play in plays]))
        balls = sides
        if self.scenario.is_four_ball:
            partners = (usual[holes, :, None] for usual in self.usual[1::2])
            balls = [ball for pair in zip(sides, partners, strict=True) for ball in pair]
            sides, scores = better_balls(balls, offsets)
            offsets = np.zeros_like(offsets)  # Their scores are net already.
        count, _, rows, _ = mine.shape
        if versus:
            chances = leads(sides[0], sides[1][:, :, 0])
            net = (offsets[0] - offsets[1])[:, None] - np.arange(1 - len(scores), len(scores))
        else:
            chances, net = sides[0], scores + offsets[0][:, None]
        chances = chances.reshape(count, -1, net.shape[1])
        swings = formats.swings(self.scenario, net)
        occurring = {0, *swings[chances.any(axis=1)].tolist()}
        axis = np.arange(min(occurring), max(occurring) + 1)
        moves = (chances @ (swings[..., None] == axis)).reshape(count, -1, rows, len(axis))
        forms = product(*[chances_of_forms(ball.shape[1]) for ball in balls])
        return Steps(moves, min(occurring), np.array([prod(each) for each in forms]))

    @cached_property
    def extra_holes(self) -> list[int]:
        """List the places in this round of the holes that sudden death goes round."""
        for number in self.scenario.playoff:
            require(number in self.numbers, "playoff", f"Hole {number} is not in this round.")
        chosen = [self.numbers.index(number) for number in self.scenario.playoff]
        return chosen or list(range(len(self.numbers)))

    @cached_property
    def playoff(self) -> SuddenDeath | None:
        if not (self.scenario.versus and self.scenario.extra_holes):
            return None
        playoff = sudden_death(self.steps._replace(chances=self.steps.chances[self.extra_holes]))
        require(playoff, "extra_holes", "With these chances every extra hole would be halved.")
        return playoff

    @property
    def ties_won(self) -> Floats:
        """Give the chance of winning the extra holes, in each of the forms."""
        return self.playoff.win if self.playoff else np.zeros(len(self.steps.prior))

    def best_plan(self, positions: Iterable[tuple[int, int]] = ()) -> RoundPolicy:
        """Optimise for the first tee, the current position and any other `positions`."""
        scenario = self.scenario
        payoff = partial(formats.payoff, scenario, self.par, self.ties_won)
        plan = optimise(self.steps, payoff, [(scenario.played, scenario.standing), *positions])
        if not scenario.nassau:
            return plan
        return nassau_plan(plan, scenario.at_turn if scenario.past_turn else None)


def _stacked(holes: list[Floats]) -> Floats:
    """Stack (forms, plays, SCORES). A hole with fewer forms or fewer plays repeats its first."""
    shapes = {hole.shape for hole in holes}
    if len(shapes) == 1:
        return np.array(holes)
    stacked = np.empty((len(holes), *np.max(list(shapes), axis=0)))
    for place, hole in zip(stacked, holes, strict=True):
        place[:] = hole[:, :1]
        place[:, : hole.shape[1]] = hole
    return stacked


def usual_chances(scenario: GolfScenario, ball: Ball) -> Floats:
    """Give (forms, holes of the course, SCORES), before any sketch or choice of play."""
    assert scenario.course
    role, tee = ball[0], scenario.tee_of(ball[0])
    tee.check(f"course.tees.{scenario.course.tees.index(tee)}")
    if learned := learned_for(scenario, role):
        return over_rounds(learned.by_form, learned.doubt, scenario.holes)
    index = _index_of(scenario, ball)
    by_form = form_chances(tee, index)
    return over_rounds(by_form, doubt_of(index), scenario.holes)


def _chances_of(scenario: GolfScenario, ball: Ball, sketches: Sketches) -> CourseChances:
    usual, learned = usual_chances(scenario, ball), learned_for(scenario, ball[0])
    tee, index = scenario.tee_of(ball[0]), _index_of(scenario, ball)
    return course_chances(sketches.course, tee, index, usual, learned)


def _index_of(scenario: GolfScenario, ball: Ball) -> float:
    return shared_index(scenario, ball) if scenario.shares_ball else scenario.index_of(ball[0])


def lay_out(scenario: GolfScenario, sketches: Sketches) -> RoundSetup:
    """Find each hole's plays and strokes."""
    numbers, size = scenario.numbers, scenario.size
    require(scenario.first_hole <= size, "first_hole", f"Start on a hole from 1 to {size}.")
    usual: list[Floats] = []
    if scenario.course:
        balls = [_chances_of(scenario, ball, sketches) for ball in scenario.balls]
        # The first ball of the other side; without one, your own stands in.
        theirs = balls[len(balls) // 2 if scenario.versus else 0].today
        plays = _plays_on_course(sketches, balls[0], theirs)
        usual = [ball.today.swapaxes(0, 1)[np.array(numbers) - 1] for ball in balls]
    else:
        scenario.table.check("table", scenario.versus)
        plays = [_typed_plays(scenario.table)] * size

    for at, override in enumerate(scenario.overrides):
        if override.hole in numbers:
            override.table.check(f"overrides.{at}.table", scenario.versus, override.hole)
            plays[override.hole - 1] = _typed_plays(override.table)
    pars = pars_of(scenario)
    for at, shot in enumerate(scenario.shots):
        path = f"{scenario.shots_path}.{at}"
        require(shot.hole <= size, f"{path}.hole", f"Choose a hole from 1 to {size}.")
        if shot.hole in numbers:
            play, par = plays[shot.hole - 1], int(pars[0, numbers.index(shot.hole)])
            outcomes = shot_outcomes(play.mine_by_form[:, 0], par, shot, path)
            plays[shot.hole - 1] = _with_shot(play, shot, outcomes)
    in_order = tuple([plays[number - 1] for number in numbers])
    return RoundSetup(scenario, numbers, pars, *strokes_of(scenario), usual, in_order, sketches)


def _typed_plays(table: ChanceTable) -> HoleOptions:
    rows = table.rows()
    return HoleOptions(typed_ids(table), rows[None, :-1], rows[None, -1:])


def _with_shot(play: HoleOptions, shot: RiskyShot, outcomes: Floats) -> HoleOptions:
    """Add a risky shot to a hole, whose first play becomes the safe option."""
    first, *others = play.ids
    safe = PlayId("safe", shot.safe or "") if shot.safe or first == USUAL else first
    risky = np.array([[shot.success, 1 - shot.success]]) @ outcomes
    mine = np.concatenate([play.mine_by_form, risky], axis=1)
    return play._replace(ids=(safe, *others, RISKY), mine_by_form=mine, shot=outcomes)


def _plays_on_course(sketches: Sketches, mine: CourseChances, theirs: Floats) -> list[HoleOptions]:
    holes = range(theirs.shape[1])
    plays = [HoleOptions((USUAL,), mine.today[:, at, None], theirs[:, at, None]) for at in holes]
    for number, sketch in sketches.plays.items():
        real = mine.plays[number]
        plays[number - 1] = HoleOptions(sketch.ids, real, theirs[:, number - 1, None], None, sketch)
    return plays
