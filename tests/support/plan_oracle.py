"""A plan worked out pull by pull in exact fractions, sharing no code with the engine.

What the player knows of a pool is its counts and a weight for each state that they may be in.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import comb
from typing import NamedTuple

from tests.support.pull_oracle import exact, hit_chance


def known(weights):
    merged = defaultdict(Fraction)
    for name, weight in weights:
        merged[name] += weight
    total = sum(merged.values())
    return total, tuple(sorted((name, weight / total) for name, weight in merged.items()))


def triggered(rule, name, made, streak):
    for trigger in rule.triggers:
        if (made if trigger.clock == "banner" else streak) >= trigger.after:
            name = dict(trigger.renames).get(name, name)
    return name


def one_pull(rule, states, pity, made, streak):
    """Yields (chance, copies won, states, pity, streak)."""
    by_name = {state.name: state for state in rule.states}
    pull = min(pity + 1, rule.hazard.hard or pity + 1)  # pity may come from a longer rule
    seen = defaultdict(list)
    for name, weight in states:
        state = by_name[triggered(rule, name, made, streak)]
        hit = 1 if state.force_top else hit_chance(rule.hazard, pull)
        if hit < 1:
            seen[None, ""].append((state.name, weight * (1 - hit)))
        for edge in (edge for edge in state.edges if hit and edge.chance):
            look = by_name[edge.to].label or edge.to
            seen[edge.item, look].append((edge.to, weight * hit * exact(edge.chance)))
    count = made + 1
    gifts = sum(
        gift.item != "B" and count in range(gift.first, count + 1, gift.every or count + 1)
        for gift in rule.gifts
    )
    free = [(gifts, 1)]
    for side in rule.side_pulls:
        if (side.at, side.item) == (count, "A"):
            p, n = exact(side.chance), side.count
            won = [(k, comb(n, k) * p**k * (1 - p) ** (n - k)) for k in range(n + 1)]
            free = [(had + k, share * chance) for had, share in free for k, chance in won]
    for (item, _), weights in seen.items():
        chance, after = known(weights)
        run = 0 if any(item == trigger.reset_on for trigger in rule.streaks) else streak + 1
        for extra, share in free:
            yield chance * share, (item == "A") + extra, after, 0 if item else pity + 1, run


class Sight(NamedTuple):
    """What a player sees before a pull. `began_with` is the pulls that they brought to the goal."""

    goal: int
    held: int
    began_with: int
    copies: int
    guaranteed: bool
    pity: int
    banner_pulls: int
    streak: int


class Place(NamedTuple):
    states: tuple
    pity: int
    banner_pulls: int
    streak: int


def opening(problem):
    return tuple(
        Place(
            known((name, Fraction(share)) for name, share in start.states)[1],
            start.pity,
            start.banner_pulls,
            start.streak,
        )
        for start in problem.starts
    )


def moved(pools, pool, place):
    return (*pools[:pool], place, *pools[pool + 1 :])


@lru_cache(maxsize=4096)
def every_end(rule, place):
    return list(one_pull(rule, *place))


def after_pull(goal, pools, copies):
    for chance, won, states, pity, streak in every_end(goal.rule, pools[goal.pool]):
        place = Place(states, pity, pools[goal.pool].banner_pulls + 1, streak)
        if chance:
            yield chance, moved(pools, goal.pool, place), min(copies + won, len(goal.worths))


def after_leaving(problem, number, pools):
    goal = problem.goals[number]
    rule, place = goal.rule, pools[goal.pool]
    later = [each for each in problem.goals[number + 1 :] if each.pool == goal.pool]
    if not later:
        return moved(pools, goal.pool, None)
    if later[0].same_banner:
        return pools

    def carried(name):
        name = dict(rule.at_banner_end).get(name, name)
        seen = next(state.situation for state in rule.states if state.name == name)
        states = later[0].rule.states
        same = [state.name for state in states if state.name == name]
        alike = [state.name for state in states if seen and state.situation == seen]
        return [*same, *alike, states[0].name][0]

    states = known((carried(name), weight) for name, weight in place.states)[1]
    return moved(pools, goal.pool, Place(states, place.pity * rule.pity_carries, 0, 0))


def is_guaranteed(rule, place):
    """Whether every state that looks like the one of the next pull is sure to give a copy."""
    name = triggered(rule, place.states[0][0], place.banner_pulls, place.streak)
    seen = next(state.situation for state in rule.states if state.name == name)
    alike = [s for s in rule.states if s.name == name or (seen and s.situation == seen)]
    return all(edge.item == "A" or not edge.chance for state in alike for edge in state.edges)


def best(problem):
    """The most worth that a plan can expect."""
    goals = problem.goals

    @cache
    def arrive(number, spent, pools, met):
        if number == len(goals):
            return (goals[-1].pulls - spent) * exact(problem.saved_worth)
        if goals[number].needs_previous and not met:
            return arrive(number + 1, spent, after_leaving(problem, number, pools), False)
        return choose(number, spent, pools, 0, 0)

    @cache
    def choose(number, spent, pools, copies, owed):
        goal, options = goals[number], []
        met = copies == len(goal.worths)
        if not owed:
            worth = arrive(number + 1, spent, after_leaving(problem, number, pools), met)
            here = (0, *accumulate(map(exact, goal.worths)))[copies]
            options.append(worth + here)
        if owed or (not met and goal.pulls - spent >= problem.batch):
            ends = [
                (chance, choose(number, spent + 1, after, won, (owed - 1) % problem.batch))
                for chance, after, won in after_pull(goal, pools, copies)
            ]
            options.append(sum(p * end for p, end in ends))
        return max(options)

    return float(arrive(0, 0, opening(problem), True))


class Played(NamedTuple):
    """For each goal, the chances by copies won and by pulls left."""

    copies: list
    left: list
    everything: float
    must_haves: float


def play(problem, pulls_when, number_type=Fraction):
    """Follow `pulls_when(sight)`. Floats as the `number_type` are quicker on large plans."""
    players = {(0, opening(problem), True, (True, True)): number_type(1)}
    by_copies, by_left = [], []
    for number, goal in enumerate(problem.goals):
        wanted, done = len(goal.worths), defaultdict(number_type)
        by_copies.append([0.0] * (wanted + 1))
        by_left.append([0.0] * (goal.pulls + 1))
        pulling = defaultdict(number_type)
        for (spent, pools, met, met_all), chance in players.items():
            pulling[spent, spent, pools, 0, goal.needs_previous and not met, met_all] += chance
        while pulling:
            now, pulling = pulling, defaultdict(number_type)
            for (before, spent, pools, copies, skips, met_all), chance in now.items():
                place, held, met = pools[goal.pool], goal.pulls - spent, copies == wanted
                sure = is_guaranteed(goal.rule, place)
                sight = Sight(number, held, goal.pulls - before, copies, sure, *place[1:])
                may = not (met or skips) and held >= problem.batch
                if (spent - before) % problem.batch or (may and pulls_when(sight)):
                    for share, after, won in after_pull(goal, pools, copies):
                        pulling[before, spent + 1, after, won, False, met_all] += chance * share
                else:
                    after = after_leaving(problem, number, pools)
                    record = met and met_all[0], (met or not goal.must) and met_all[1]
                    done[spent, after, met, record] += chance
                    by_copies[-1][copies] += chance
                    by_left[-1][held] += chance
        players = done
    everything, must_haves = (
        float(sum(chance for (*_, met_all), chance in players.items() if met_all[part]))
        for part in (0, 1)
    )
    return Played(by_copies, by_left, everything, must_haves)
