"""Every spot that a player can reach on one banner, and where a pull leads from each.

A spot is all that matters on the banner apart from pity and the pulls in hand. It holds only
what the player can know: for a hidden counter, the chance of each of its values given what they
have seen. So no plan ever acts on a number that the game does not show.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from lvbgui.engine.gacha.rule import Item, Rule
from lvbgui.engine.validation import require

Belief: TypeAlias = tuple[tuple[str, float], ...]
"""The chance of each state that the player may be in."""

Entries: TypeAlias = list[tuple[int, int, float]]


class Spot(NamedTuple):
    """`owed` counts the pulls of a batch that are paid for and not yet made."""

    copies: int
    belief: Belief
    banner_pulls: int = 0
    streak: int = 0
    owed: int = 0


class Explored(NamedTuple):
    """Entries are (from, to, chance). The first spots are those that the explore began with."""

    spots: list[Spot]
    on_hit: Entries
    on_miss: Entries


def belief_of(chances: Iterable[tuple[str, float]]) -> Belief:
    """Scaled to 1, and rounded so that two ways to the same knowledge meet again."""
    merged: dict[str, float] = defaultdict(float)
    for name, chance in chances:
        merged[name] += chance
    total = sum(merged.values())
    return tuple((name, round(merged[name] / total, 14)) for name in sorted(merged))


def renamed(belief: Belief, rename: Callable[[str], str]) -> Belief:
    names = [(rename(name), chance) for name, chance in belief]
    return belief if tuple(names) == belief else belief_of(names)


def due(rule: Rule, spot: Spot) -> Belief:
    """The belief in which the next pull is made."""
    if not rule.triggers:
        return spot.belief
    return renamed(spot.belief, lambda name: rule.triggered(name, spot.banner_pulls, spot.streak))


@lru_cache(maxsize=1024)
def is_forced(rule: Rule, belief: Belief) -> bool:
    forced = {rule.states[rule.names.index(name)].force_top for name, _ in belief}
    require(len(forced) == 1, "", "A plan needs to know whether the next pull is a certain hit.")
    return forced.pop()


def label_of(rule: Rule, belief: Belief) -> str:
    return rule.states[rule.names.index(belief[0][0])].label


def pulls_to_milestone(rule: Rule, spot: Spot) -> int | None:
    """Until the next free copy or pull-count guarantee."""
    waits = [
        pull - spot.banner_pulls
        for gift in rule.gifts
        if gift.item != "B" and (pull := gift.next_after(spot.banner_pulls))
    ]
    for trigger in rule.triggers:
        if spot.belief[0][0] in dict(trigger.renames):
            clock = spot.banner_pulls if trigger.clock == "banner" else spot.streak
            waits.append(max(trigger.after - clock, 0) + 1)
    return min(waits, default=None)


def explore(
    rule: Rule, starts: list[Spot], copies: int, pulls: int, step: int, most: int
) -> Explored:
    """All spots within `pulls` pulls of `starts`, stopping early once there are over `most`.

    Clocks stop at the last count that changes anything, which keeps the spots few.
    """
    last_count = _last_count(rule, starts[0].banner_pulls + pulls)
    last_streak = max((trigger.after for trigger in rule.streaks), default=0)
    reset = rule.streaks[0].reset_on if rule.streaks else None
    found = Explored(list(starts), [], [])
    numbers = {spot: number for number, spot in enumerate(starts)}

    def link(entries: Entries, origin: int, chance: float, item: Item | None, to: Belief) -> None:
        spot = found.spots[origin]
        counting = spot.banner_pulls < last_count
        count = spot.banner_pulls + counting
        streak = 0 if item and item == reset else min(spot.streak + 1, last_streak)
        owed = (spot.owed - 1) % step
        for extra, share in _free_copies(rule, count) if counting else ((0, 1.0),):
            held = min(spot.copies + (item == "A") + extra, copies)
            finished = held == copies and not owed
            after = Spot(held, to) if finished else Spot(held, to, count, streak, owed)
            if after not in numbers:
                numbers[after] = len(found.spots)
                found.spots.append(after)
            entries.append((origin, numbers[after], chance * share))

    explored = 0
    for _ in range(pulls):
        for origin in range(explored, explored := len(found.spots)):
            spot = found.spots[origin]
            if spot.copies < copies or spot.owed:
                belief = due(rule, spot)
                for chance, item, to in _hits(rule, belief):
                    link(found.on_hit, origin, chance, item, to)
                if not is_forced(rule, belief):
                    link(found.on_miss, origin, 1.0, None, belief)
        if explored == len(found.spots) or len(found.spots) > most:
            break
    return found


def _last_count(rule: Rule, reach: int) -> int:
    marks = [trigger.after for trigger in rule.triggers if trigger.clock == "banner"]
    marks += [side.at for side in rule.side_pulls if side.item == "A"]
    for gift in rule.gifts:
        if gift.item != "B":
            marks += range(gift.first, reach + 1, gift.every or reach + 1)
    return max((mark for mark in marks if mark <= reach), default=0)


@lru_cache(maxsize=1024)
def _hits(rule: Rule, belief: Belief) -> list[tuple[float, Item, Belief]]:
    """What the player can see a hit do: its chance, its item, and what they then believe."""
    states = dict(zip(rule.names, rule.states, strict=True))
    seen: dict[tuple[Item, str], list[tuple[str, float]]] = defaultdict(list)
    for name, chance in belief:
        for edge in states[name].edges:
            if share := chance * edge.chance:
                seen[edge.item, states[edge.to].label or edge.to].append((edge.to, share))
    total = math.fsum(share for shares in seen.values() for _, share in shares)
    return [
        (math.fsum(share for _, share in shares) / total, item, belief_of(shares))
        for (item, _), shares in seen.items()
    ]


@lru_cache(maxsize=4096)
def _free_copies(rule: Rule, pull: int) -> tuple[tuple[int, float], ...]:
    """Each number of copies that gifts and side pulls can bring on this pull, with its chance."""
    gifts = sum(gift.item != "B" and gift.next_after(pull - 1) == pull for gift in rule.gifts)
    chances = [0.0] * gifts + [1.0]
    for side in rule.side_pulls:
        for _ in range(side.count if (side.at, side.item) == (pull, "A") else 0):
            chances = [
                same * (1 - side.chance) + fewer * side.chance
                for same, fewer in zip([*chances, 0.0], [0.0, *chances], strict=True)
            ]
    return tuple((extra, chance) for extra, chance in enumerate(chances) if chance)
