"""Brute force in exact fractions: every way that some pulls can go, straight from the rule."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import NamedTuple


class Player(NamedTuple):
    state: str
    pity: int
    streak: int
    a: int = 0
    b: int = 0
    choices: int = 0

    def given(self, item):
        field = {"A": "a", "B": "b", "any": "choices"}.get(item)
        return self._replace(**{field: getattr(self, field) + 1}) if field else self

    def has(self, a, b):
        return max(a - self.a, 0) + max(b - self.b, 0) <= self.choices


@cache
def exact(number):
    return Fraction(str(number))


@cache
def hit_chance(hazard, pull):
    chance = exact(hazard.base)
    for ramp in hazard.ramps:
        if pull >= ramp.first:
            chance += exact(ramp.step) * (min(pull, ramp.last) - ramp.first + 1)
    chance = dict(hazard.overrides).get(pull, chance)
    return Fraction(1) if pull == hazard.hard else min(exact(chance), 1)


def one_pull(rule, player, made):
    """(chance, player) for each way that the pull after `made` banner pulls can go."""
    name = player.state
    for trigger in rule.triggers:
        if (made if trigger.clock == "banner" else player.streak) >= trigger.after:
            name = dict(trigger.renames).get(name, name)
    state = next(state for state in rule.states if state.name == name)
    hit = 1 if state.force_top else hit_chance(rule.hazard, player.pity + 1)
    resets = {trigger.reset_on for trigger in rule.triggers if trigger.clock == "streak"}
    ways = [(1 - hit, player._replace(state=name, pity=player.pity + 1, streak=player.streak + 1))]
    for edge in state.edges:
        streak = 0 if edge.item in resets else player.streak + 1
        after = player._replace(state=edge.to, pity=0, streak=streak).given(edge.item)
        ways.append((hit * exact(edge.chance), after))
    for side in rule.side_pulls:
        for _ in range(side.count if side.at == made + 1 else 0):
            won = [(chance * exact(side.chance), way.given(side.item)) for chance, way in ways]
            ways = won + [(chance * (1 - exact(side.chance)), way) for chance, way in ways]
    for gift in rule.gifts:
        since = made + 1 - gift.first
        if since == 0 or (since > 0 and gift.every and since % gift.every == 0):
            ways = [(chance, way.given(gift.item)) for chance, way in ways]
    return [(chance, way) for chance, way in ways if chance]


def outcomes(rule, start, pulls, most):
    """The chance of each Player after 0, 1, ..., `pulls` pulls, for a rule of small numbers.

    Counts stop at 8, and copies at `most`: beyond that they would only multiply the players.
    """
    certain = next((pity for pity in range(8) if hit_chance(rule.hazard, pity + 1) == 1), 8)
    players = Counter()
    for name, share in start.states:
        players[Player(name, min(start.pity, certain), start.streak)] += exact(share)
    limits = (8, 8 * bool(rule.streaks), *most, sum(most))

    @cache
    def moves(player, made):
        ways = Counter()
        for chance, way in one_pull(rule, player, made):
            ways[Player(way.state, *map(min, way[1:], limits))] += chance
        return ways.items()

    yield players
    for made in range(start.banner_pulls, start.banner_pulls + pulls):
        before, players = players, Counter()
        for player, reach in before.items():
            for way, chance in moves(player, made * rule.counts_banner_pulls):
                players[way] += reach * chance
        yield players
