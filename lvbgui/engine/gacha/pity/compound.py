"""A compound distribution: the pulls for a goal are a sum of a random number of waits for a hit.

This holds where nothing but pity counts pulls. Then what hits give is independent of when they
come, so the hits needed can be found first, on a chain that is far smaller for having no pity.
"""

import math

import numpy as np

from lvbgui.engine.gacha.model.rule import Odds, Rule, Start
from lvbgui.engine.gacha.pity.copies import Copies
from lvbgui.engine.gacha.pity.markov_chain import EventTime, event_times
from lvbgui.engine.gacha.pity.state_space import StateSpace
from lvbgui.engine.probability.convolution import SECONDS_PER_PRODUCT, Band, Convolver, add_bands
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.work_budget import Task

_EVERY_PULL_HITS = Odds(hit=np.ones(1), miss=np.zeros(1))
_BLOCK = 32
_MASSES_PER_EVENT = 30_000
_SECONDS_PER_MIX = 1.5e-10
_SPREAD = 24
"""A sum of many waits is negligible outside a band this many standard deviations wide."""


def counts_only_pity(rule: Rule) -> bool:
    """Tell whether what a rule's hits give is independent of when they come."""
    forces = any(state.force_top for state in rule.states)
    return not (rule.triggers or rule.gifts or rule.side_pulls or forces)


def hits_needed(rule: Rule, start: Start, goal: Copies, task: Task) -> list[EventTime]:
    """Give the hits until each step of the goal, which are its pulls if every pull is a hit."""
    return event_times(StateSpace(rule, goal, _EVERY_PULL_HITS), start, task)


def in_pulls(
    hits: list[EventTime], first: Distribution, later: Distribution, task: Task
) -> list[EventTime]:
    """Turn hits needed into pulls needed: sum over h of P(h hits) * first * later^(h - 1).

    `first` is the wait for the next hit and `later` for each after it; * and ^ are convolutions.
    Each power is made once for all events, and a block of them is weighted by one matrix product.
    """
    needed = [event.band for event in hits]
    most = max(1, *(band.end - 1 for band in needed))
    wait, mean, variance = later.band().trimmed(), later.mean, later.variance

    def width(count: int) -> float:
        spread = len(wait.masses) + _SPREAD * math.sqrt(variance * count)
        return min(spread, count * len(wait.masses))

    def power_seconds(length: float) -> float:
        return 2e-5 + length * (len(wait.masses) + 50) * SECONDS_PER_PRODUCT

    shapes = [(len(band.masses), width(band.end)) for band in needed]
    mixing = sum(counts * length for counts, length in shapes) * _SECONDS_PER_MIX
    size = 8 * sum(length + counts * mean for counts, length in shapes)
    task.expect(most * power_seconds(0.7 * width(most)) + mixing, size)
    totals = [add_bands([])] * len(needed)
    power, convolver = first.band(), Convolver(wait)
    powers: list[Band] = []
    least = min(band.offset for band in needed)
    for count in range(1, most + 1):
        if count >= least:
            powers.append(power)
        # Large blocks pay only where many events share them.
        full = len(powers) * len(power.masses) > _MASSES_PER_EVENT * len(needed)
        if full or len(powers) == _BLOCK or count == most:
            task.spend(_mix(powers, count + 1, needed, totals, mean) * _SECONDS_PER_MIX)
            powers = []
        if count % 4 == 0:
            power = power.trimmed()
            task.spend(4 * power_seconds(len(power.masses)))
        if count < most:
            power = convolver(power)

    def pulls(count: int, one: int | None, each: int | None) -> int:
        return count and (one or 0) + (count - 1) * (each or 0)

    return [
        EventTime(
            total,
            pulls(event.first, first.earliest, later.earliest),
            pulls(event.last, first.latest, later.latest),
            event.open_ended or later.latest is None,
            event.never,
        )
        for event, total in zip(hits, totals, strict=True)
    ]


def _mix(powers: list[Band], high: int, needed: list[Band], totals: list[Band], mean: float) -> int:
    """Add to each of `totals` its share of `powers`, the waits for the counts of hits below `high`.

    Returns the number of multiplications made.
    """
    low = high - len(powers)
    using = [j for j, band in enumerate(needed) if band.offset < high and band.end > low]
    offset = powers[0].offset
    block = np.zeros((len(powers), max(power.end for power in powers) - offset))
    for row, (begin, masses) in enumerate(powers):
        block[row, begin - offset : begin - offset + len(masses)] = masses
    weights = np.zeros((len(using), len(powers)))
    for row, j in enumerate(using):
        begin, masses = needed[j].before(high)
        place = slice(max(begin - low, 0), begin + len(masses) - low)
        weights[row, place] = masses[max(low - begin, 0) :]
    for row, j in enumerate(using):
        if row % _BLOCK == 0:
            mixed = weights[row : row + _BLOCK] @ block
        part, total = Band(offset, mixed[row % _BLOCK]), totals[j]
        to_come = needed[j].end - high
        if not len(total.masses) and to_come <= 0:
            totals[j] = part
            continue
        if total.end < part.end:  # grow by enough for the blocks to come
            room = np.zeros(len(part.masses) + int(1.2 * mean * max(to_come, 0)))
            total = add_bands([total, Band(offset, room)])
        total.masses[offset - total.offset : part.end - total.offset] += part.masses
        totals[j] = total if to_come > 0 else total.trimmed().copied()
    return len(using) * block.size
