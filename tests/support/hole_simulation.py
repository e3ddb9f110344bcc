"""Plays a straight hole ball by ball, with continuous positions and its own geometry and rules.

It takes from the engine only what is being checked: the plan, with its allowance for wind and its
opinion of each drop, and the golfer's spreads and putting.
"""

import numpy as np

from lvbgui.engine.golf.shots.air import Air
from lvbgui.engine.golf.shots.lies import Lie

KINDS = {
    "trees": Lie.TREES,
    "low_trees": Lie.TREES,
    "water": Lie.WATER,
    "out": Lie.OUT,
    "sand": Lie.SAND,
    "pot": Lie.POT,
    "gorse": Lie.GORSE,
}
STEP = 1.5


def covers(hazard, z):
    (near, far), (left, right) = hazard["along"], hazard["across"]
    return (near <= z.real) & (z.real <= far) & (left <= z.imag) & (z.imag <= right)


def lies_at(case, z):
    x, y, length = z.real, z.imag, case["length"]
    lies = np.full(z.shape, Lie.ROUGH, dtype=np.int8)
    if case["par"] > 3:
        lies[(x >= 100) & (x <= length) & (abs(y) <= case["fairway"] / 2)] = Lie.FAIRWAY
    lies[x >= length + 40] = Lie.TREES
    lies[y <= -case["left"]["at"]] = KINDS[case["left"]["kind"]]
    lies[y >= case["right"]["at"]] = KINDS[case["right"]["kind"]]
    for hazard in case["hazards"]:
        lies[covers(hazard, z)] = KINDS[hazard["kind"]]
    for along, right in (0, 0), case.get("drop_zone", (0, 0)):
        lies[(abs(x - along) <= 4.5) & (abs(y - right) <= 4.5)] = Lie.FAIRWAY
    green = {"depth": 28, "width": 28, "angle": 0} | case.get("green", {})
    on = (z - length) * np.exp(-1j * np.radians(green["angle"]))
    for lie, fringe in (Lie.FAIRWAY, 3), (Lie.GREEN, 0):
        deep, wide = green["depth"] / 2 + fringe, green["width"] / 2 + fringe
        lies[(on.real / deep) ** 2 + (on.imag / wide) ** 2 <= 1] = lie
    return lies


def tree_height(case, z):
    low = [covers(h, z) for h in case["hazards"] if h["kind"] == "low_trees"]
    return np.where(np.any(low, axis=0), 6, 20)


def strike(skill, lies, shots, random, widening=1):
    """Where balls would stop on open, level ground on a still day, from where they are."""
    count, yards = len(shots), np.minimum(abs(shots), skill.reach[lies])
    direction_sd, length_sd = skill.spreads(lies, yards)
    mishit = random.random(count) < skill.mishits[lies]
    share = np.where(mishit, random.uniform(0.3, 0.85, count), random.normal(1, length_sd))
    side = np.where(random.random(count) < (1 + skill.skew) / 2, 1 + skill.skew, skill.skew - 1)
    turn = side * abs(random.normal(0, direction_sd * widening)) * np.where(mishit, 1.5, 1)
    return yards * np.maximum(share, 0.01) * np.exp(1j * (np.angle(shots) + turn))


def fly(case, solution, lies, shots, random):
    """Hit the club that the plan takes, where it aims off, through the day's wind and rise."""
    skill, heading = solution.skill, np.angle(shots)
    air = Air(solution.ground.layout, skill.drive, heading)
    swing = np.minimum(air.plays_like(abs(shots)[:, None])[:, 0], skill.reach[lies])
    aim_off = air.drift(swing[:, None])[:, 0]

    # The hole runs north, so a wind from the east blows to the left.
    speed, source = case.get("wind", (0, 0))
    off = np.radians(source) - heading
    head, cross = speed * np.cos(off), -speed * np.sin(off)
    felt = np.clip((swing - 30) / 70 * 100 / swing, 0, 1)
    wood = np.clip((swing / skill.drive - 0.75) / 0.25, 0, 1)
    a, b, landing = 0.0081 - 0.0033 * wood, 0.00014 - 0.00004 * wood, np.radians(47 - 10 * wood)
    rise = case.get("rise", 0) * shots.real / case["length"]
    scale = 1 - felt * (a * head + b * head**2 + rise / np.tan(landing) / swing)
    drift = cross * np.interp(swing, [30, 100, 0.75 * skill.drive], [0, 0.8, 1.2])
    still = strike(skill, lies, swing * np.exp(1j * heading), random, np.exp(0.016 * head * felt))
    return still * scale + 1j * (drift - aim_off) * np.exp(1j * heading)


def may_be_stopped(case, starts, ends):
    """Tell which lines have some water or trees in the box round them. Only those need walking."""
    (near, far), (left, right) = (
        np.sort([starts.real, ends.real], 0),
        np.sort([starts.imag, ends.imag], 0),
    )
    sides = {"left": (-np.inf, -case["left"]["at"]), "right": (case["right"]["at"], np.inf)}
    boxes = [(case[side]["kind"], (-np.inf, np.inf), across) for side, across in sides.items()]
    boxes += [(hazard["kind"], hazard["along"], hazard["across"]) for hazard in case["hazards"]]
    meets = far >= case["length"] + 40
    for kind, along, across in boxes:
        if KINDS[kind] in (Lie.WATER, Lie.TREES):
            meets |= (
                (near <= along[1]) & (far >= along[0]) & (left <= across[1]) & (right >= across[0])
            )
    return meets


def follow(case, drive, starts, lies, flights):
    """Walk each ball's line. Gives where it stops, whether wet, and where it last crossed in."""
    yards = abs(flights)
    landing = yards * (0.97 - 0.04 * np.minimum(yards / drive, 1))
    peak = np.where(lies == Lie.TREES, 0, np.minimum(landing / 4, 0.11 * drive))
    walked = may_be_stopped(case, starts, starts + flights)
    rest, crossed, clump = np.where(walked, starts, starts + flights), starts.copy(), starts.copy()
    in_first_trees, wet, before = lies == Lie.TREES, np.zeros(len(starts), bool), lies.copy()
    moving, gone = np.flatnonzero(walked), 0.0
    while len(moving):
        gone += STEP
        far = np.minimum(gone, yards[moving])
        far = np.where(abs(far - landing[moving]) <= STEP / 2, landing[moving], far)
        far = np.where(gone >= yards[moving] + STEP / 2, yards[moving], far)
        here = starts[moving] + flights[moving] * far / yards[moving]
        under = lies_at(case, here)
        for lie, edge in (Lie.WATER, crossed), (Lie.TREES, clump):
            if not (enters := (under == lie) & (before[moving] != lie)).any():
                continue
            last_step = np.linspace(rest[moving[enters]], here[enters], 5)
            first = (lies_at(case, last_step) == lie).argmax(axis=0)
            edge[moving[enters]] = last_step[first, np.arange(len(first))]
        before[moving] = under
        in_first_trees[moving] &= under == Lie.TREES
        wet[moving] = (under == Lie.WATER) & (far >= landing[moving])
        flown = far / landing[moving]
        height = peak[moving] * np.minimum(np.minimum(flown / 0.5, (1 - flown) / 0.2), 1)
        caught = (under == Lie.TREES) & ~in_first_trees[moving] & (height < tree_height(case, here))
        rest[moving] = np.where(caught, clump[moving], here)
        moving = moving[~(wet[moving] | caught | (far >= yards[moving]))]
    return np.where(in_first_trees, starts, rest), wet, crossed


def nearest_states(case, ground, places):
    lies = np.where(places == 0, Lie.TEE, lies_at(case, places))
    nearest = np.full(places.shape, -1)
    for lie in set(np.unique(lies)) & set(ground.lies):
        states, mine = np.flatnonzero(ground.lies == lie), lies == lie
        if lie == Lie.GREEN:
            away = abs(places[mine, None] - case["length"]) - ground.to_flag[states]
        else:
            away = places[mine, None] - ground.places[states]
        nearest[mine] = states[abs(away).argmin(axis=1)]
    return nearest


def relief(case, solution, starts, splashes, crossed):
    """Take the drop that Rule 17.1d allows and the plan likes best."""
    flag = case["length"]
    away = ((crossed - flag) / abs(crossed - flag))[:, None]
    choices = [starts[:, None], crossed[:, None] + away * np.geomspace(2, 200, 16)]
    if case.get("stakes", "red") == "red":
        choices.append(crossed[:, None] + away * 2.5 * np.exp(1j * np.radians([-75, 75])))
    if "drop_zone" in case:
        zone = complex(*case["drop_zone"])
        serves = (case["par"] == 3) | (abs(splashes - flag) <= abs(zone - flag))
        choices.append(np.where(serves, zone, starts)[:, None])
    places = np.hstack(choices)
    states = nearest_states(case, solution.ground, places)
    values = np.where(states < 0, np.inf, solution.values[states])
    return places[np.arange(len(places)), values.argmin(axis=1)]


def scores(case, solution, tee_target, plan_after, balls, seed=0):
    """`plan_after(strokes)` is the plan to follow once so many strokes are taken."""
    random, ground, skill = np.random.default_rng(seed), solution.ground, solution.skill
    places, taken = np.zeros(balls, complex), np.zeros(balls, int)
    while True:
        lies = np.where(places == 0, Lie.TEE, lies_at(case, places))
        if not len(live := np.flatnonzero(lies != Lie.GREEN)):
            break
        starts, lies = places[live], lies[live]
        plans = np.array([plan_after(count).targets for count in range(taken.max() + 1)])
        states = nearest_states(case, ground, starts)
        targets = plans[taken[live], states]
        # Where the plan is to hit as far as possible, so it is from a little nearer the flag.
        planned = abs(targets - ground.places[states])
        longest = planned > 0.99 * solution.fans.origins.reach[states]
        targets = np.where(longest, starts + planned * np.sign(targets - starts), targets)
        targets[lies == Lie.TEE] = tee_target
        flights = fly(case, solution, lies, targets - starts, random)
        rest, wet, crossed = follow(case, skill.drive, starts, lies, flights)
        under = lies_at(case, rest)
        in_gorse = (under == Lie.GORSE) & (random.random(len(live)) < 0.5)
        lost = (under == Lie.OUT) | in_gorse
        rest[lost] = starts[lost]
        rest[wet] = relief(case, solution, starts[wet], rest[wet], crossed[wet])
        places[live] = rest
        taken[live] += 1 + (wet | lost)
    putts = skill.putts(np.maximum(abs(places - case["length"]), 0.01)).cumsum(axis=1)
    return taken + 1 + (random.random(balls)[:, None] > putts[:, :2]).sum(axis=1)
