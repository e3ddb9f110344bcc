"""Fast ways for rules that start afresh at each hit, or at each copy."""

import math
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.convolution import SECONDS_PER_PRODUCT, Band, Delay, overlay
from lvbgui.engine.distribution import Distribution
from lvbgui.engine.effort import Effort
from lvbgui.engine.pity.cells import Cycle
from lvbgui.engine.pity.rule import Rule, Start
from lvbgui.engine.pity.walk import Output, walk

_BLOCK = 32
_SPREAD = 24
"""A sum of many waits is negligible outside a band this many standard deviations wide."""


def in_pulls(
    hits: list[Output], first: Distribution, later: Distribution, effort: Effort
) -> list[Output]:
    """From hits needed to pulls needed: sum over h of P(h hits) * first * later^(h - 1).

    The powers are shared by all outputs, and are mixed a block at a time by a matrix product.
    """
    needed = [output.band for output in hits]
    most = max(1, *(band.end - 1 for band in needed))
    wait = later.band().trimmed()

    def width(count: int) -> float:
        spread = len(wait.masses) + _SPREAD * math.sqrt(later.variance * count)
        return min(spread, count * len(wait.masses))

    def power_seconds(length: float) -> float:
        return 2e-5 + length * (len(wait.masses) + 50) * SECONDS_PER_PRODUCT

    spans = [width(band.end) + len(band.masses) * later.mean for band in needed]
    mixing = sum(len(band.masses) * width(band.end) for band in needed) * 2e-10
    effort.expect(most * power_seconds(0.7 * width(most)) + mixing, 8 * sum(spans))
    parts: list[list[Band]] = [[] for _ in needed]
    power, delay = first.band(), Delay(wait)
    for low in range(1, most + 1, _BLOCK):
        high = min(low + _BLOCK, most + 1)
        powers = []
        for count in range(low, high):
            power = delay(power).trimmed() if count > 1 else power
            powers.append(power)
        using = [j for j, band in enumerate(needed) if band.offset < high and band.end > low]
        if using:
            offset, block = _stacked(powers)
            weights = np.zeros((len(using), high - low))
            for row, j in zip(weights, using, strict=True):
                begin, masses = needed[j].before(high)
                row[max(begin - low, 0) : begin + len(masses) - low] = masses[max(low - begin, 0) :]
            for j, masses in zip(using, weights @ block, strict=True):
                parts[j].append(Band(offset, masses))
                if needed[j].end <= high or len(parts[j]) == 2:
                    parts[j] = [overlay(parts[j])]
            effort.spend(len(using) * block.size * 2e-10)
        effort.spend(len(powers) * power_seconds(len(power.masses)))

    def pulls(count: int, one: int | None, each: int | None) -> int:
        return count and (one or 0) + (count - 1) * (each or 0)

    return [
        Output(
            overlay(part),
            pulls(output.first, first.earliest, later.earliest),
            pulls(output.last, first.latest, later.latest),
            output.open_ended or later.latest is None,
            output.never,
        )
        for output, part in zip(hits, parts, strict=True)
    ]


def _stacked(bands: list[Band]) -> Band:
    """One row for each band."""
    offset = min(band.offset for band in bands)
    block = np.zeros((len(bands), max(band.end for band in bands) - offset))
    for row, band in zip(block, bands, strict=True):
        row[band.offset - offset : band.end - offset] = band.masses
    return Band(offset, block)


class Lap(NamedTuple):
    """From one reset of the streak to the next, by the state that it ends in, or is stuck in."""

    ends: dict[str, Output]
    stuck: dict[str, float]
    open_ended: bool
    hits: float
    featured: float


def lap(rule: Rule, start: Start, effort: Effort) -> Lap:
    *outputs, hits, featured = walk(Cycle(rule), replace(start, banner_pulls=start.streak), effort)
    by_state = dict(zip(rule.names, outputs, strict=True))
    return Lap(
        {name: output for name, output in by_state.items() if output.first},
        {name: output.never for name, output in by_state.items() if output.never},
        any(output.open_ended for output in outputs),
        float(hits.band.masses.sum()),
        float(featured.band.masses.sum()),
    )


def laps_from(rule: Rule, names: list[str], count: int, effort: Effort) -> dict[str, Lap]:
    """The lap from each state that one of the next `count` laps can begin in."""
    laps: dict[str, Lap] = {}
    for _ in range(min(count, len(rule.states))):
        laps |= {name: lap(rule, Start(states=((name, 1.0),)), effort) for name in names}
        names = sorted({name for known in laps.values() for name in known.ends} - set(laps))
    return laps


def lap_by_lap(rule: Rule, start: Start, copies: int, effort: Effort) -> list[Output] | None:
    """Where each copy resets the streak. None if a lap may never end: then walk instead."""
    opening = lap(rule, start, effort)
    laps = laps_from(rule, list(opening.ends), copies - 1, effort)
    if any(each.stuck for each in (opening, *laps.values())):
        return None
    waits = {(old, new): end for old, each in laps.items() for new, end in each.ends.items()}
    lengths = [len(end.band.masses) for end in waits.values()]
    # A wait with a geometric tail is kept for about 60 standard deviations.
    width = max(lengths, default=0) * (1 + _SPREAD / 60 * 0.7 * math.sqrt(copies))
    effort.expect(copies * width * sum(lengths) * SECONDS_PER_PRODUCT, 8 * copies * width)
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
                effort.spend(len(end.band.masses) * len(wait.band.masses) * SECONDS_PER_PRODUCT)
        ends = {name: _either(way, open_ended) for name, way in ways.items()}
        outputs.append(_either(list(ends.values()), open_ended))
    return outputs


def _either(ways: list[Output], open_ended: bool) -> Output:
    first, last = min(way.first for way in ways), max(way.last for way in ways)
    return Output(overlay([way.band for way in ways]), first, last, open_ended, 0.0)
