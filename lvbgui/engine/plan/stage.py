"""One banner as arrays, and one pull on it in each direction of time.

Within a banner, values and chances are [idle, spot, pity]: `idle` runs over where the player
stands in the other pools. Between banners they are a table, [pulls in hand, *pools], whose axis
for a pool runs over its beliefs, then its pities.
"""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.gacha.rule import Odds, Rule, odds
from lvbgui.engine.plan.belief_states import (
    Belief,
    Explored,
    due,
    is_forced,
    label_of,
    pulls_to_milestone,
    renamed,
)
from lvbgui.engine.plan.scenario import Target
from lvbgui.engine.plan.sparse import Links

BLOCK_CELLS = 60_000
"""Pull counts are worked on in blocks of about this size, which stay in the processor's cache."""


class Rest(NamedTuple):
    """Where a player can stand in a pool between two of its banners."""

    beliefs: tuple[Belief, ...]
    pities: range

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.beliefs), len(self.pities)

    @property
    def size(self) -> int:
        return math.prod(self.shape)


class Stage:
    """The player arrives with `income` pulls more than they left the last banner with.

    They hold at most `pulls`. `rests` has each pool on arrival, and `following` is the rule of
    this pool's next banner. Pity is counted up to `width` - 1.
    """

    def __init__(
        self,
        target: Target,
        found: Explored,
        *,
        pool: int,
        rests: tuple[Rest, ...],
        following: Rule | None,
        width: int,
        income: int,
        pulls: int,
    ) -> None:
        self.target, self.found, self.spots = target, found, found.spots
        self.pool, self.income, self.pulls = pool, income, pulls
        self.arrival = rests[pool]
        self._idle_shape = [rest.size for number, rest in enumerate(rests) if number != pool]
        self.shape = math.prod(self._idle_shape), len(self.spots), width
        self.copies = np.array([spot.copies for spot in self.spots])
        self.worths = np.cumsum((0.0, *target.worths))
        self.committed: Bools = np.array([spot.owed > 0 for spot in self.spots])
        self.finished: Bools = (self.copies == len(target.worths)) & ~self.committed
        self.open: Bools = ~self.finished & ~self.committed
        self.has_clocks = any(origin != to for origin, to, _ in found.on_miss)
        self.keeps_pity = following is not None and target.rule.pity_carries
        beliefs = dict.fromkeys(spot.belief for spot in self.spots)
        carried = {belief: _carried(belief, target.rule, following) for belief in beliefs}
        numbers = {belief: n for n, belief in enumerate(dict.fromkeys(carried.values()))}
        self.exits: Ints = np.array([numbers[carried[spot.belief]] for spot in self.spots])
        self.departure = Rest(tuple(numbers), range(width if self.keeps_pity else 1))

    @property
    def cells(self) -> int:
        return math.prod(self.shape)

    def blocks(self, cells: int) -> Iterator[range]:
        """The counts of pulls in hand, for work that has so many cells for each."""
        size = max(BLOCK_CELLS // cells, 1)
        for first in range(0, self.pulls + 1, size):
            yield range(first, min(first + size, self.pulls + 1))

    def arriving(self, held: range) -> tuple[slice, slice]:
        """The rows of a block that a player can arrive with, and those rows of the last table."""
        first, stop = held.start - self.income, held.stop - self.income
        return slice(max(-first, 0), None), slice(max(first, 0), max(stop, 0))

    def facing(self, table: Floats) -> Floats:
        """A table as [pulls, idle, this pool]."""
        return np.moveaxis(table, 1 + self.pool, -1).reshape(len(table), self.shape[0], -1)

    def table(self, facing: Floats) -> Floats:
        return np.moveaxis(facing.reshape(len(facing), *self._idle_shape, -1), -1, 1 + self.pool)

    def entrance(self, cells: Floats) -> Floats:
        """A view of the cells that a player arrives in, [..., belief, pity]."""
        beliefs, pities = self.arrival
        return cells[..., : len(beliefs), pities.start : pities.stop]

    def leave(self, mass: Floats, among: Ints | None = None) -> tuple[Floats, Floats]:
        """For players who stop, [..., spot, pity]: their place in the pool, and their spots.

        `among` lists the spots that `mass` has, if not all.
        """
        links = self._leaving if among is None else self._exit_links(self.exits[among])
        by_spot = sum_pity(mass)
        leaving = links(mass if self.keeps_pity else by_spot[..., None])
        return leaving.reshape(*mass.shape[:-2], self.departure.size), by_spot

    def value_of_pull(self, after: Floats, out: Floats) -> None:
        """out[s, p] = hit[s, p] * after[on_hit(s), 0] + miss[s, p] * after[on_miss(s), p + 1]."""
        pull = self.pull
        missed = pull.on_miss(after) if self.has_clocks else after
        landed = pull.on_hit(after[:, :, 0].T).T
        if pull.forced:
            np.multiply(landed[:, :, None], pull.hit, out=out)
        else:
            np.dot(landed.reshape(-1, 1), pull.hit[:1], out=out.reshape(-1, self.shape[2]))
        rows = len(after)
        out.reshape(rows, -1)[:, :-1] += missed.reshape(rows, -1)[:, 1:] * pull.onward
        if pull.stays is not None:
            out[:, :, -1] += missed[:, :, -1] * pull.stays

    def after_pull(self, mass: Floats, out: Floats) -> None:
        """The transpose of `value_of_pull`: where players are once they have all pulled."""
        pull = self.pull
        rows, spots, width = mass.shape
        if pull.forced:
            hits = np.einsum("isp,sp->is", mass, pull.hit)
        else:
            hits = mass.reshape(-1, width).dot(pull.hit[0]).reshape(rows, spots)
        np.multiply(mass.reshape(rows, -1)[:, :-1], pull.onward, out=out.reshape(rows, -1)[:, 1:])
        landed = pull.on_hit.reversed(hits.T).T
        if pull.stays is None and not self.has_clocks:
            out[:, :, 0] = landed
            return
        out[:, 0, 0] = 0
        if pull.stays is not None:
            out[:, :, -1] += mass[:, :, -1] * pull.stays
        if self.has_clocks:
            out[:] = pull.on_miss.reversed(out)
        out[:, :, 0] += landed

    @cached_property
    def labels(self) -> list[str]:
        """How a player knows each spot's state. One that has fallen due goes by what it was."""
        rule = self.target.rule
        origins = {new: old for trigger in rule.triggers for old, new in trigger.renames}
        beliefs = dict.fromkeys(spot.belief for spot in self.spots)
        known = {
            belief: label_of(rule, belief)
            or label_of(rule, renamed(belief, lambda name: origins.get(name, name)))
            for belief in beliefs
        }
        return [known[spot.belief] for spot in self.spots]

    @cached_property
    def to_milestone(self) -> Ints:
        """For each spot; 0 where none lies ahead."""
        return np.array([pulls_to_milestone(self.target.rule, spot) or 0 for spot in self.spots])

    @cached_property
    def _leaving(self) -> Links:
        return self._exit_links(self.exits)

    def _exit_links(self, exits: Ints) -> Links:
        shape = len(self.departure.beliefs), len(exits)
        return Links(shape, exits, np.arange(len(exits)), np.ones(len(exits)))

    @cached_property
    def chances(self) -> Odds:
        """The rule's own, carried on to the pool's widest pity."""
        hit, miss = odds(self.target.rule.hazard)
        pities = np.minimum(np.arange(self.shape[2]), len(hit) - 1)
        return Odds(hit[pities], miss[pities])

    @cached_property
    def pull(self) -> "Pull":
        return _pull(self.target.rule, self.found, self.chances)


class Pull(NamedTuple):
    """`hit` is [spot, pity]. `onward` is the chance of a miss, flat so that one multiplication
    moves every pity on by one; it is 0 on the last pity, where a miss `stays`."""

    on_hit: Links
    on_miss: Links
    forced: bool
    hit: Floats
    onward: Floats
    stays: Floats | None


def _pull(rule: Rule, found: Explored, chances: Odds) -> Pull:
    spots, width = len(found.spots), len(chances.hit)
    forced = np.array([[is_forced(rule, due(rule, spot))] for spot in found.spots])
    hit = np.where(forced, 1.0, chances.hit)
    miss = np.zeros((spots, width))
    missing = [origin for origin, _, _ in found.on_miss]
    miss[missing] = chances.miss
    stays = miss[:, -1].copy()
    miss[:, -1] = 0
    return Pull(
        Links.of((spots, spots), found.on_hit),
        Links.of((spots, spots), found.on_miss),
        bool(forced.any()),
        hit,
        miss.ravel()[:-1],
        stays if stays.any() else None,
    )


def sum_pity(mass: Floats) -> Floats:
    """As `mass.sum(-1)`, several times faster."""
    width = mass.shape[-1]
    total: Floats = mass.reshape(-1, width).dot(np.ones(width))
    return total.reshape(mass.shape[:-1])


def _carried(belief: Belief, rule: Rule, following: Rule | None) -> Belief:
    """A state goes on under its name, or else under its label; otherwise it is lost."""
    if following is None:
        return ()

    def carry(name: str) -> str:
        name = dict(rule.at_banner_end).get(name, name)
        label = rule.states[rule.names.index(name)].label
        alike = (state.name for state in following.states if label and state.label == label)
        return name if name in following.names else next(alike, following.names[0])

    return renamed(belief, carry)
