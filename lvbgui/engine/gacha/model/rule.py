"""A banner's rule as data. docs/formats/banners.md defines every field.

One pull, in order: apply the triggers, by the pulls already made; roll for top rarity (a *hit*);
on a hit, pick an edge of the current state and reset pity; advance the clocks; roll side pulls;
hand out gifts.
"""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import (
    Frozen,
    as_typed,
    check_chance,
    check_range,
    check_total,
    require,
)

MAX_PULLS = 100_000
MAX_CERTAIN_PULL = 10_000
MAX_STATES = 64
MIN_RATE = 1e-6

Item: TypeAlias = Literal["A", "B", "off"]
"""A is the featured item that the player is after, B the other one, and off anything else."""

Renames: TypeAlias = tuple[tuple[str, str], ...]


def check_base(rate: float) -> None:
    check_chance("base", rate, "The base chance")
    message = f"The base chance must be 0% or at least {numeral(MIN_RATE * 100)}%."
    require(rate == 0 or rate >= MIN_RATE, "base", message)


class Ramp(Frozen, frozen=True, kw_only=True):
    """Raises the chance by `step` on each of the pulls `first` to `last` since the last hit."""

    first: int
    last: int
    step: float

    def __post_init__(self) -> None:
        check_range("first", self.first, 1, MAX_CERTAIN_PULL, "The first pull of a rise")
        check_range("last", self.last, self.first, MAX_CERTAIN_PULL, "The last pull of this rise")
        check_chance("step", self.step, "The rise")


class Hazard(Frozen, frozen=True, kw_only=True):
    """Holds the chance of a hit on each pull since the last one."""

    base: float
    ramps: tuple[Ramp, ...] = ()
    overrides: tuple[tuple[int, float], ...] = ()
    hard: int | None = None

    def __post_init__(self) -> None:
        check_base(self.base)
        check_range("hard", self.hard, 1, MAX_CERTAIN_PULL, "The certain pull")
        require(len(self.ramps) <= 10, "ramps", "A rule can have up to 10 rises.")
        for pull, chance in self.overrides:
            check_range("overrides", pull, 1, MAX_CERTAIN_PULL, "A pull with its own chance")
            check_chance("overrides", chance, "A pull's own chance")


class Odds(NamedTuple):
    """Holds the hit and miss chances by pity. The last entry stands for all higher pities too."""

    hit: Floats
    miss: Floats

    @property
    def certain(self) -> int | None:
        """Give the pull that cannot miss."""
        return len(self.miss) if self.miss[-1] == 0 else None

    @property
    def flat(self) -> bool:
        return bool((self.hit == self.hit[0]).all())


@lru_cache(maxsize=64)
def odds(hazard: Hazard) -> Odds:
    """Tabulate a hazard in whole numbers, so that each chance is rounded only once."""
    base = as_typed(hazard.base)
    steps = [as_typed(ramp.step) for ramp in hazard.ramps]
    fixed = {pull: as_typed(chance) for pull, chance in hazard.overrides}
    whole = math.lcm(*(rate.denominator for rate in (base, *steps, *fixed.values())))

    def scaled(rate: Fraction) -> int:
        return rate.numerator * whole // rate.denominator

    settled = max((*(ramp.last for ramp in hazard.ramps), *(pull + 1 for pull in fixed), 1))
    rises = [0] * (hazard.hard or settled)
    rises[0] = scaled(base)
    for ramp, step in zip(hazard.ramps, steps, strict=True):
        rise, during = scaled(step), slice(ramp.first - 1, ramp.last)
        rises[during] = [before + rise for before in rises[during]]
    parts = list(accumulate(rises))
    for pull, chance in fixed.items():
        if pull <= len(parts):
            parts[pull - 1] = scaled(chance)
    if hazard.hard:
        parts[-1] = whole
    if max(parts) >= whole:
        parts = [*takewhile(whole.__gt__, parts), whole]
    hit, miss = [part / whole for part in parts], [(whole - part) / whole for part in parts]
    return Odds(np.array(hit), np.array(miss))


class Edge(Frozen, frozen=True, array_like=True):
    chance: float
    item: Item
    to: str

    def __post_init__(self) -> None:
        check_chance("chance", self.chance, "An item's chance")


class State(Frozen, frozen=True, kw_only=True):
    """Says what the next hit gives.

    `situation` is the id of what a player sees here, and `label` its wording. States that share
    one differ only in a hidden counter; a state without one is reached by a trigger alone.
    """

    name: str
    edges: tuple[Edge, ...]
    force_top: bool = False
    situation: str = ""
    label: str = ""

    def __post_init__(self) -> None:
        check_total("edges", tuple(edge.chance for edge in self.edges), "The items' chances")


class Trigger(Frozen, frozen=True, kw_only=True):
    """Renames states once a clock reaches `after`. A streak counts pulls since `reset_on`."""

    clock: Literal["banner", "streak"]
    after: int
    renames: Renames
    reset_on: Item = "A"

    def __post_init__(self) -> None:
        check_range("after", self.after, 0, MAX_CERTAIN_PULL, "A guarantee's pull count")


class Gift(Frozen, frozen=True, kw_only=True):
    """Gives a copy at banner pull `first`, then each `every` pulls. "any" is a free choice."""

    item: Literal["A", "B", "any"] = "A"
    first: int
    every: int | None = None

    def __post_init__(self) -> None:
        check_range("first", self.first, 1, MAX_CERTAIN_PULL, "The pull of a free copy")
        check_range("every", self.every, 1, MAX_CERTAIN_PULL, "The gap between free copies")

    def next_after(self, pulls: int) -> int | None:
        """Give the first banner pull beyond `pulls` that brings this gift."""
        if pulls < self.first:
            return self.first
        return pulls + self.every - (pulls - self.first) % self.every if self.every else None


class SidePulls(Frozen, frozen=True, kw_only=True):
    """Gives `count` free pulls at banner pull `at`, which touch no counter."""

    at: int
    count: int
    chance: float
    item: Item = "A"

    def __post_init__(self) -> None:
        check_range("at", self.at, 1, MAX_CERTAIN_PULL, "The pull that brings free pulls")
        check_range("count", self.count, 1, 100, "The number of free pulls")
        check_chance("chance", self.chance, "A free pull's chance")


class Rule(Frozen, frozen=True, kw_only=True):
    """Describes a whole banner mechanic. A new player is in the first of `states`."""

    hazard: Hazard
    states: tuple[State, ...] = (State(name="open", edges=(Edge(1.0, "A", "open"),)),)
    triggers: tuple[Trigger, ...] = ()
    gifts: tuple[Gift, ...] = ()
    side_pulls: tuple[SidePulls, ...] = ()
    at_banner_end: Renames = ()
    pity_carries: bool = True

    def __post_init__(self) -> None:
        check_range("states", len(self.states), 1, MAX_STATES, "The number of states")
        for field in ("triggers", "gifts", "side_pulls"):
            require(len(getattr(self, field)) <= 10, field, f"A rule can have up to 10 {field}.")
        names = set(self.names)
        require(len(names) == len(self.states), "states", "Two states have the same name.")
        used = {edge.to for state in self.states for edge in state.edges}
        renamed: set[str] = set()
        for trigger in self.triggers:
            used.update(*trigger.renames)
            renamed.update(old for old, _ in trigger.renames)
            # Otherwise a state would go on changing from pull to pull with no clock passing a mark.
            settles = renamed.isdisjoint(new for _, new in trigger.renames)
            require(settles, "triggers", "A trigger leads back to a state that is renamed again.")
        used.update(*self.at_banner_end)
        require(used <= names, "states", f"No state is named {min(used - names, default='')!r}.")
        resets = {trigger.reset_on for trigger in self.streaks}
        require(len(resets) <= 1, "triggers", "All streaks must reset on the same item.")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(state.name for state in self.states)

    @property
    def streaks(self) -> tuple[Trigger, ...]:
        return tuple(trigger for trigger in self.triggers if trigger.clock == "streak")

    @property
    def reset_on(self) -> Item | None:
        """Give the item that ends a streak; None if no streak is counted."""
        return self.streaks[0].reset_on if self.streaks else None

    @property
    def counts_banner_pulls(self) -> bool:
        return bool(self.gifts or self.side_pulls) or len(self.streaks) < len(self.triggers)

    def gives(self, item: Item) -> bool:
        """Tell whether a hit can be this item."""
        return any(e.item == item and e.chance for state in self.states for e in state.edges)


class Start(Frozen, frozen=True, kw_only=True):
    """Says where a player stands in a rule. `states` has the chance of each possible state.

    Pity beyond the rule's certain pull counts as the last miss before it: some games state a
    later limit than the one they have.
    """

    states: tuple[tuple[str, float], ...]
    pity: int = 0
    banner_pulls: int = 0
    streak: int = 0
