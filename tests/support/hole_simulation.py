"""Plays a straight hole ball by ball, with continuous positions and its own geometry.

It takes from the engine only what is being checked, the plan, and the golfer's spreads and putting.
"""

import numpy as np

from lvbgui.engine.golf.shots.lies import Lie

KINDS = {"trees": Lie.TREES, "water": Lie.WATER, "out": Lie.OUT, "sand": Lie.SAND}
STEP = 1.5


def lies_at(case, z):
    x, y, length = z.real, z.imag, case["length"]
    lies = np.full(z.shape, Lie.ROUGH)
    if case["par"] > 3:
        lies[(x >= 100) & (x <= length) & (abs(y) <= case["fairway"] / 2)] = Lie.FAIRWAY
    lies[x >= length + 40] = Lie.TREES
    lies[y <= -case["left"]["at"]] = KINDS[case["left"]["kind"]]
    lies[y >= case["right"]["at"]] = KINDS[case["right"]["kind"]]
    for hazard in case["hazards"]:
        (near, far), (left, right) = hazard["along"], hazard["across"]
        lies[(near <= x) & (x <= far) & (left <= y) & (y <= right)] = KINDS[hazard["kind"]]
    to_flag = abs(z - length)
    lies[to_flag <= 17] = Lie.FAIRWAY
    lies[to_flag <= 14] = Lie.GREEN
    return lies


def strike(skill, lies, shots, random):
    """Where balls would stop on open ground, from where they are."""
    count, yards = len(shots), np.minimum(abs(shots), skill.reach[lies])
    direction_sd, length_sd = skill.spreads(lies, yards)
    mishit = random.random(count) < skill.mishits[lies]
    share = np.where(mishit, random.uniform(0.3, 0.85, count), random.normal(1, length_sd))
    side = np.where(random.random(count) < (1 + skill.skew) / 2, 1 + skill.skew, skill.skew - 1)
    turn = side * abs(random.normal(0, direction_sd)) * np.where(mishit, 1.5, 1)
    return yards * np.maximum(share, 0.01) * np.exp(1j * (np.angle(shots) + turn))


def follow(case, drive, starts, lies, flights):
    """Walk each ball's line. Gives where it is played from next, and whether at a penalty."""
    yards = abs(flights)
    landing = yards * (0.97 - 0.04 * np.minimum(yards / drive, 1))
    rest, drop = starts.copy(), starts.copy()
    in_first_trees, wet = lies == Lie.TREES, np.zeros(len(starts), bool)
    moving, gone = np.arange(len(starts)), 0.0
    while len(moving):
        gone += STEP
        far = np.minimum(gone, yards[moving])
        here = starts[moving] + flights[moving] * far / yards[moving]
        under = lies_at(case, here)
        rest[moving] = here
        in_first_trees[moving] &= under == Lie.TREES
        wet[moving] = (under == Lie.WATER) & (far >= landing[moving])
        dry = (under < Lie.WATER) & ((lies[moving] != Lie.TEE) | (far > 50))
        drop[moving[dry]] = here[dry]
        caught = (under == Lie.TREES) & ~in_first_trees[moving]
        moving = moving[~(wet[moving] | caught | (far >= yards[moving]))]
    out = lies_at(case, rest) == Lie.OUT
    return np.select([wet, out | in_first_trees], [drop, starts], rest), wet | out


def scores(case, solution, tee_target, plan_after, balls, seed=0):
    """`plan_after(strokes)` is the plan to follow once so many strokes are taken."""
    random, ground, skill = np.random.default_rng(seed), solution.ground, solution.skill
    places, taken = np.zeros(balls, complex), np.zeros(balls, int)
    while True:
        lies = np.where(places == 0, Lie.TEE, lies_at(case, places))
        if not len(live := np.flatnonzero(lies != Lie.GREEN)):
            break
        targets = np.full(len(live), tee_target)
        for lie in set(lies[live]) - {Lie.TEE}:
            states, mine = np.flatnonzero(ground.lies == lie), lies[live] == lie
            nearest = states[abs(places[live[mine], None] - ground.places[states]).argmin(axis=1)]
            plans = np.array([plan_after(count).targets for count in range(taken.max() + 1)])
            targets[mine] = plans[taken[live[mine]], nearest]
        flights = strike(skill, lies[live], targets - places[live], random)
        places[live], penalty = follow(case, skill.drive, places[live], lies[live], flights)
        taken[live] += 1 + penalty
    putts = skill.putts(np.maximum(abs(places - case["length"]), 0.01)).cumsum(axis=1)
    return taken + 1 + (random.random(balls)[:, None] > putts[:, :2]).sum(axis=1)
