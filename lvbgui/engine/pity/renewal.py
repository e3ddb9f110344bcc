"""Rules with a streak, which start afresh each time that it is reset."""

import math
from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.gacha.rule import Rule, Start
from lvbgui.engine.pity.markov_chain import Output, walk
from lvbgui.engine.pity.state_space import Cycle
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT, Delay, overlay
from lvbgui.engine.work_budget import WorkBudget


class Lap(NamedTuple):
    """From one reset of the streak to the next, by the state that it ends in, or is stuck in."""

    ends: dict[str, Output]
    stuck: dict[str, float]
    open_ended: bool
    hits: float
    featured: float


def lap(rule: Rule, start: Start, work: WorkBudget) -> Lap:
    *outputs, hits, featured = walk(Cycle(rule), replace(start, banner_pulls=start.streak), work)
    by_state = dict(zip(rule.names, outputs, strict=True))
    return Lap(
        {name: output for name, output in by_state.items() if output.first},
        {name: output.never for name, output in by_state.items() if output.never},
        any(output.open_ended for output in outputs),
        float(hits.band.masses.sum()),
        float(featured.band.masses.sum()),
    )


def laps_from(rule: Rule, names: list[str], count: int, work: WorkBudget) -> dict[str, Lap]:
    """The lap from each state that one of the next `count` laps can begin in."""
    laps: dict[str, Lap] = {}
    for _ in range(min(count, len(rule.states))):
        laps |= {name: lap(rule, Start(states=((name, 1.0),)), work) for name in names}
        names = sorted({name for known in laps.values() for name in known.ends} - set(laps))
    return laps


def lap_by_lap(rule: Rule, start: Start, copies: int, work: WorkBudget) -> list[Output] | None:
    """Where each copy resets the streak. None if a lap may never end: then walk instead."""
    opening = lap(rule, start, work)
    laps = laps_from(rule, list(opening.ends), copies - 1, work)
    if any(each.stuck for each in (opening, *laps.values())):
        return None
    waits = {(old, new): end for old, each in laps.items() for new, end in each.ends.items()}
    lengths = [len(end.band.masses) for end in waits.values()]
    # A geometric tail is kept for 60 standard deviations, and a sum of many for some 17 on average.
    width = max(lengths, default=0) * (1 + 17 / 60 * math.sqrt(copies))
    work.expect(copies * width * sum(lengths) * SECONDS_PER_PRODUCT, 8 * copies * width)
    delays = {pair: Delay(end.band) for pair, end in waits.items()}
    ends, open_ended = opening.ends, opening.open_ended
    outputs = [_either(list(ends.values()), open_ended)]
    while len(outputs) < copies:
        open_ended |= any(laps[name].open_ended for name in ends)
        ways = defaultdict(list)
        for (old, new), wait in waits.items():
            if end := ends.get(old):
                band = delays[old, new](end.band).trimmed()
                ways[new].append(
                    Output(band, end.first + wait.first, end.last + wait.last, False, 0)
                )
                work.spend(len(end.band.masses) * len(wait.band.masses) * SECONDS_PER_PRODUCT)
        ends = {name: _either(way, open_ended) for name, way in ways.items()}
        outputs.append(_either(list(ends.values()), open_ended))
    return outputs


def _either(ways: list[Output], open_ended: bool) -> Output:
    first, last = min(way.first for way in ways), max(way.last for way in ways)
    return Output(overlay([way.band for way in ways]), first, last, open_ended, 0.0)
