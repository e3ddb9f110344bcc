"""A Markov renewal process, for a rule whose only clock is a streak.

The hit that resets the streak resets pity too, so the player starts afresh in some state. The wait
for many copies is then a sum of *cycles*, each worked out once for each state that it can begin in.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.gacha.model.rule import Rule, Start, odds
from lvbgui.engine.gacha.pity.markov_chain import EventTime, event_times
from lvbgui.engine.gacha.pity.state_space import CycleSpace
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT, Convolver, add_bands
from lvbgui.engine.work_budget import Task


class _Cycle(NamedTuple):
    """Holds the pulls up to the next reset of the streak, by the state that the reset `ends` in."""

    ends: dict[str, EventTime]
    open_ended: bool
    may_never_end: bool


def cycle_by_cycle(rule: Rule, start: Start, copies: int, task: Task) -> list[EventTime] | None:
    """Give the time of each copy, if each resets the streak. None if a cycle may never end."""
    space = CycleSpace(rule, odds(rule.hazard))
    opening, cycles = _cycle(space, start, task), dict[str, _Cycle]()
    for _ in range(min(copies - 1, len(rule.states))):  # each state that a cycle can begin in
        names = {name for each in (opening, *cycles.values()) for name in each.ends}
        for name in sorted(names - cycles.keys()):
            cycles[name] = _cycle(space, Start(states=((name, 1.0),)), task)
    if any(each.may_never_end for each in (opening, *cycles.values())):
        return None
    waits = {(old, new): end for old, each in cycles.items() for new, end in each.ends.items()}
    lengths = [len(end.band.masses) for end in waits.values()]
    # One cycle's band spans about 60 standard deviations, and a sum of many about 17 of its own.
    width = max(lengths, default=0) * (1 + 17 / 60 * math.sqrt(copies))
    task.expect(copies * width * sum(lengths) * SECONDS_PER_PRODUCT, 8 * copies * width)
    convolvers = {pair: Convolver(end.band) for pair, end in waits.items()}
    ends, open_ended = opening.ends, opening.open_ended
    events = [_either(list(ends.values()), open_ended)]
    while len(events) < copies:
        open_ended |= any(cycles[name].open_ended for name in ends)
        ways = defaultdict(list)
        for (old, new), wait in waits.items():
            if end := ends.get(old):
                band = convolvers[old, new](end.band).trimmed()
                ways[new].append(
                    EventTime(band, end.first + wait.first, end.last + wait.last, False, 0)
                )
                task.spend(len(end.band.masses) * len(wait.band.masses) * SECONDS_PER_PRODUCT)
        ends = {name: _either(way, open_ended) for name, way in ways.items()}
        events.append(_either(list(ends.values()), open_ended))
    return events


def _cycle(space: CycleSpace, start: Start, task: Task) -> _Cycle:
    start = replace(start, banner_pulls=start.streak)  # the clock that CycleSpace counts on
    events = event_times(space, start, task)
    return _Cycle(
        {name: end for name, end in zip(space.rule.names, events, strict=True) if end.first},
        any(event.open_ended for event in events),
        any(event.never for event in events),
    )


def _either(ways: list[EventTime], open_ended: bool) -> EventTime:
    """Give the time of an event that happens in exactly one of these ways."""
    first, last = min(way.first for way in ways), max(way.last for way in ways)
    return EventTime(add_bands([way.band for way in ways]), first, last, open_ended, 0.0)
