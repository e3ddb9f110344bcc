"""A Markov renewal process, for a rule whose only clock is a streak.

The hit that resets the streak resets pity too, so the player starts afresh in some state. The wait
for many copies is then a sum of *cycles*, each worked out once for each state that it can begin in.
"""

import math
from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.gacha.model.rule import Rule, Start
from lvbgui.engine.gacha.pity.markov_chain import EventTime, event_times
from lvbgui.engine.gacha.pity.state_space import CycleSpace
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT, Convolver, add_bands
from lvbgui.engine.work_budget import Task


class Cycle(NamedTuple):
    """Holds the pulls up to the next reset of the streak.

    `ends` has their number by the state that the reset leads to, and `stuck` the chance of each
    state from which no reset can come. `hits` and `featured` are mean counts along the way.
    """

    ends: dict[str, EventTime]
    stuck: dict[str, float]
    open_ended: bool
    hits: float
    featured: float


def first_cycle(rule: Rule, start: Start, task: Task) -> Cycle:
    start = replace(start, banner_pulls=start.streak)  # the clock that CycleSpace counts on
    *events, hits, featured = event_times(CycleSpace(rule), start, task)
    by_state = dict(zip(rule.names, events, strict=True))
    return Cycle(
        {name: event for name, event in by_state.items() if event.first},
        {name: event.never for name, event in by_state.items() if event.never},
        any(event.open_ended for event in events),
        float(hits.band.masses.sum()),
        float(featured.band.masses.sum()),
    )


def cycles_from(rule: Rule, names: list[str], count: int, task: Task) -> dict[str, Cycle]:
    """Give the cycle from each state that one of the next `count` cycles can begin in."""
    cycles: dict[str, Cycle] = {}
    for _ in range(min(count, len(rule.states))):
        cycles |= {name: first_cycle(rule, Start(states=((name, 1.0),)), task) for name in names}
        names = sorted({name for known in cycles.values() for name in known.ends} - set(cycles))
    return cycles


def cycle_by_cycle(rule: Rule, start: Start, copies: int, task: Task) -> list[EventTime] | None:
    """Give the time of each copy, if each resets the streak. None if a cycle may never end."""
    opening = first_cycle(rule, start, task)
    cycles = cycles_from(rule, list(opening.ends), copies - 1, task)
    if any(each.stuck for each in (opening, *cycles.values())):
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


def _either(ways: list[EventTime], open_ended: bool) -> EventTime:
    """Give the time of an event that happens in exactly one of these ways."""
    first, last = min(way.first for way in ways), max(way.last for way in ways)
    return EventTime(add_bands([way.band for way in ways]), first, last, open_ended, 0.0)
