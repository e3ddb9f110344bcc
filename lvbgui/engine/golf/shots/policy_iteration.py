"""The fewest strokes on average from every spot: a stochastic shortest-path problem.

    V(s) = 1 + min over shots of sum over outcomes o of P(o) * (penalty(o) + V(state(o)))

Policy iteration starts from the plain plan, "the middle, then at the flag", so it is never worse
than that. Nothing is sampled at random, but the answer is exact only for its grid.
"""

from dataclasses import dataclass, field

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.fans import WIDEST_AIM, Fans, Mesh
from lvbgui.engine.golf.shots.ground import TEE_STATE, Ground
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.origins import PLAIN_SHARES, origins_at
from lvbgui.engine.golf.shots.plane import Places, Reals
from lvbgui.engine.golf.shots.playable import check_confirmed, no_way_through
from lvbgui.engine.golf.shots.policy import STROKES, HolePolicy, by_outcome
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.large_caches import large_cache

# The shots on offer from each block: shares of the full one, and aims in SDs.
_SHARES = np.array([0.25, *PLAIN_SHARES, 0.945, 1.06, 1.13, 1.25])
_SIDEWAYS = np.array([0.35, 0.75, 1.2, 1.7, 2.4, 3.3, WIDEST_AIM])
_AIMS = np.concatenate([-_SIDEWAYS[::-1], [0], _SIDEWAYS])
_AHEAD = len(_SIDEWAYS)
_WORTH_CHANGING = 0.002
_MOST_ROUNDS = 25
_FEW_STATES = 80
_UNPLAYABLE = 25.0


@dataclass(eq=False)
class _Policy:
    """Holds the shot from each state, by the indexes of its length and aim, and its `chances`."""

    fans: Fans
    lengths: Ints
    aims: Ints
    chances: Reals

    @property
    def targets(self) -> Places:
        return self.fans.targets[np.arange(len(self.aims)), self.lengths, self.aims]

    def play(self, states: Ints, lengths: Ints, aims: Ints) -> None:
        """Take these states' shots from `lengths` and `aims`, which are for all states."""
        if len(states):
            self.lengths[states], self.aims[states] = lengths[states], aims[states]
            self.chances[states] = self.fans.chances(states, lengths[states], aims[states])


@dataclass(frozen=True, eq=False)
class HoleSolution:
    """Holds a solved hole. `values` are the best plan's mean strokes by state.

    `expected` are those of each shot in `fans`, from the last round of improvement. `plans`
    keeps those for a target score, as `plan_for` finds them.
    """

    ground: Ground
    skill: Skill
    fans: Fans
    values: Floats
    expected: Reals
    best: HolePolicy
    plain: HolePolicy
    plans: dict[int, HolePolicy] = field(default_factory=dict)


@large_cache(maxsize=2)
def solve_hole(hole: SketchedHole, bag: Bag, index: float, fineness: int = 1) -> HoleSolution:
    """Find the best and the plain plan. Raises InputError if the hole cannot be played.

    A `fineness` of 2 halves every step.
    """
    layout, skill = Layout(hole), Skill(bag, index)
    check_confirmed(hole.sketch)
    ground = Ground(layout, skill.drive, fineness)
    states = np.arange(ground.shots)
    origins = origins_at(ground, skill, ground.places[states], ground.lies[states], states)
    lengths = np.minimum(origins.full[:, None] * _SHARES, origins.reach[:, None])
    # Few states mean little dry ground, where a small error in a chance is paid many times over.
    more = 2 if ground.shots < _FEW_STATES else 1
    mesh = Mesh(radii=48 * fineness * more**2, angles=32 * fineness * more, alike=0.1 / fineness)
    # Until there are values, relief is taken nearest to the flag, and not in trouble.
    guess = ground.to_flag + 100 * ((ground.lies > Lie.ROUGH) & (ground.lies < Lie.GREEN))
    fans = Fans(ground, skill, origins, lengths, _AIMS, mesh, guess)
    putts = np.zeros((len(ground.lies) - ground.shots, len(STROKES)))
    putts[:, 1:4] = skill.putts(ground.to_flag[ground.shots :])

    plain_lengths = abs(lengths - origins.plain[:, None]).argmin(axis=1)
    ahead = np.full_like(states, _AHEAD)
    plain = _Policy(fans, plain_lengths, ahead, fans.chances(states, plain_lengths, ahead))
    best = _Policy(fans, plain.lengths.copy(), plain.aims.copy(), plain.chances.copy())
    strokes, expected, relieved = _improve(best, putts)
    values = strokes @ STROKES
    plain.play(relieved, plain.lengths, plain.aims)
    if values[TEE_STATE] > _UNPLAYABLE:
        raise no_way_through(ground, skill)

    # Nobody goes on hitting into a lake that they cannot carry.
    progress = ground.to_flag[states] - plain.chances @ np.tile(ground.to_flag, 2)
    hopeless = (progress < 0.15 * origins.plain) | (ground.lies_at(plain.targets) > Lie.GREEN)
    plain.play(np.flatnonzero(hopeless), best.lengths, best.aims)
    best_plan = HolePolicy(strokes, best.targets, by_outcome(strokes, strokes))
    strokes = _strokes_left(plain.chances, putts)
    plain_plan = HolePolicy(strokes, plain.targets, by_outcome(strokes, strokes))
    return HoleSolution(ground, skill, fans, values, expected, best_plan, plain_plan)


def best_shots(expected: Reals) -> tuple[Ints, Ints]:
    """Pick for each origin the length and the aim with the least of (origins, lengths, aims)."""
    return np.divmod(expected.reshape(len(expected), -1).argmin(axis=1), expected.shape[-1])


def _improve(policy: _Policy, putts: Floats) -> tuple[Floats, Reals, Ints]:
    """Change it in place to the best policy.

    Give its strokes left, the mean of every shot, and the states whose relief has changed.
    """
    fans, states = policy.fans, np.arange(len(policy.chances))
    strokes, relieved = _strokes_left(policy.chances, putts), states[:0]
    for _ in range(_MOST_ROUNDS):
        values = strokes @ STROKES
        changed = fans.flights.take_relief(values)
        relieved = np.union1d(relieved, changed)
        expected = fans.expected(np.concatenate([values + 1, values + 2]))
        lengths, aims = best_shots(expected)
        gains = values[states] - expected[states, lengths, aims]
        policy.play(np.union1d(np.flatnonzero(gains > _WORTH_CHANGING), changed), lengths, aims)
        strokes = _strokes_left(policy.chances, putts)
        if gains.max() < 10 * _WORTH_CHANGING:
            break
    return strokes, expected, relieved


def _strokes_left(chances: Reals, putts: Floats) -> Floats:
    """Give the distribution of the strokes left, as (states, STROKES), for a plan's chances.

    To hole out in k is to do so in k - 1 from the outcome, or in k - 2 from a penalised one. A ball
    that is stuck counts as taking the most.
    """
    shots, last = len(chances), len(STROKES) - 1
    # From the most strokes down, so that those for k - 1 and k - 2 lie side by side.
    by_count = np.zeros((len(STROKES), shots + len(putts)), dtype=np.float32)
    by_count[::-1, shots:] = putts.T
    for row in range(last - 2, 0, -1):
        by_count[row, :shots] = chances @ by_count[row + 1 : row + 3].ravel()
        if by_count[row : row + 2].max() < 1e-7:
            break
    strokes = by_count[::-1].T.astype(float)
    strokes[:, last] = np.maximum(1 - strokes.sum(axis=1), 0)
    return strokes
