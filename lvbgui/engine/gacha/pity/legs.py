"""Where the player stands as each goal begins.

The first goal in a pool begins where the player says. A later one is on the pool's next banner, and
begins where the earlier goal ends: on a hit, so at pity 0. If the state there is certain, the two
waits are independent. If it is not, as with a hidden counter, it is correlated with the earlier
wait, so both goals are solved as one run of copies.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import start_of
from lvbgui.engine.gacha.model.pull import hit_outcomes, state_at_banner_end, state_on_next_banner
from lvbgui.engine.gacha.model.rule import Rule, Start
from lvbgui.engine.gacha.pity.lower_wait import lower_waits
from lvbgui.engine.gacha.pity.scenario import Pursuit, Target
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.validation import InputError, require
from lvbgui.engine.work_budget import WorkBudget


class Leg(NamedTuple):
    """Holds target number `number`, as it is solved.

    Its waits are counted from `start`, and so include those of the `earlier` goals of its run.
    """

    number: int
    target: Target
    start: Start
    earlier: tuple["Leg", ...] = ()
    lower_start: Start | None = None

    @property
    def goal(self) -> Goal:
        return self.target.goal

    @property
    def earlier_copies(self) -> int:
        return sum(leg.goal.needed for leg in self.earlier)

    def lower_waits(self, work: WorkBudget) -> tuple[Distribution, ...]:
        """Give the waits for one copy of the lower rarity, two, and so on up to the goal's."""
        target, lower, start = self.target, self.target.banner.lower_rarity, self.lower_start
        if not (lower and start):
            return ()
        return lower_waits(
            work, lower, start, target.rule.hazard, self.start.pity, self.goal.lower_copies
        )


@contextmanager
def blaming(path: str, whole: bool = False) -> Iterator[None]:
    """Put an InputError's field under `path` or, with `whole`, replace it."""
    try:
        yield
    except InputError as error:
        error.field = path if whole else f"{path}.{error.field}"
        raise


def legs_of(pursuit: Pursuit) -> list[Leg]:
    legs: list[Leg] = []
    for number, target in enumerate(pursuit.targets):
        path = f"goals.{number}"
        if target.goal.other and target.model.both:  # it turns to the other item after one copy
            message = "On this banner, both rate-ups can be worked out for one new copy of each."
            require((target.goal.needed, target.goal.other) == (1, 1), f"{path}.both", message)
        if (previous := pursuit.predecessor(number)) is None:
            with blaming(f"{path}.pity_state"):
                start = _start(target.banner, target.rule, target.pity_state)
            lower_start = None
            if target.goal.lower_copies and (lower := target.banner.lower_banner):
                with blaming(f"{path}.lower_state"):
                    lower_start = _start(lower, lower.models[0].rule, target.lower_state)
            legs.append(Leg(number, target, start, lower_start=lower_start))
        else:
            with blaming(path):
                legs.append(_following(legs[previous], number, target))
    return legs


_start = lru_cache(maxsize=64)(start_of)


def _following(previous: Leg, number: int, target: Target) -> Leg:
    if target.banner.id == previous.target.banner.id:  # one banner cannot go by two models
        target = replace(target, goal=replace(target.goal, model=previous.goal.model))
    before, rule = previous.target.model.rule, target.rule
    if not before.pity_carries:
        return Leg(number, target, Start(states=((rule.names[0], 1.0),)))
    copies = previous.earlier_copies + previous.goal.needed
    if not copies and not previous.goal.other:  # no pull is made there
        states = ((state_on_next_banner(before, s, rule), p) for s, p in previous.start.states)
        return Leg(number, target, Start(states=tuple(states), pity=previous.start.pity))
    ends = _end_states(before, previous.start, copies, bool(previous.goal.other))
    if len(begins := {state_on_next_banner(before, state, rule) for state in ends}) == 1:
        return Leg(number, target, Start(states=((begins.pop(), 1.0),)))
    unchanged = all(state_at_banner_end(rule, state) == state for state in ends)
    clockless = not (rule.triggers or rule.counts_banner_pulls)
    singly = not target.banner.price or target.banner.price.step == 1
    one_item = not (target.goal.other or previous.goal.other)
    message = "This goal cannot follow the earlier one exactly. Use Pull plan for the two."
    require(rule == before and unchanged and clockless and singly and one_item, "banner", message)
    return Leg(number, target, previous.start, (*previous.earlier, previous))


@lru_cache(maxsize=16)
def _end_states(rule: Rule, start: Start, copies: int, both: bool) -> set[str]:
    """Find every state in which the last copy may leave a player, if any trigger can fire."""

    def after(states: set[str], *items: str) -> set[str]:
        return {to for name in states for _, item, to in hit_outcomes(rule, name) if item in items}

    if both:
        return after(set(rule.names), "A", "B")
    states = {name for name, _ in start.states}
    for _ in range(copies):
        for _ in rule.states:
            states |= {new for t in rule.triggers for old, new in t.renames if old in states}
            states |= after(states, "B", "off")
        states = after(states, "A")
    return states
