"""Everything that a user has entered: one scenario for each tab."""

from typing import Any

from msgspec.structs import replace

from lvbgui.engine.base import MAX_NAME, Frozen
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.knapsack import KnapsackScenario
from lvbgui.engine.pity.scenario import PityScenario
from lvbgui.engine.plan.scenario import PlanScenario

# What users keep by name, as (tab, field). It is theirs rather than one document's.
_KEPT = (("pity", "own_banners"), ("golf", "courses"), ("golf", "players"))


class Document(Frozen, frozen=True, kw_only=True):
    pity: PityScenario
    plan: PlanScenario
    golf: GolfScenario
    knapsack: KnapsackScenario

    def keeping(self, previous: "Document") -> "Document":
        """With the own rules, courses and players of the document that this one replaces."""
        document = self
        for tab, field in _KEPT:
            scenario = getattr(document, tab)
            kept = _merged(getattr(scenario, field), getattr(getattr(previous, tab), field))
            document = replace(document, **{tab: replace(scenario, **{field: kept})})
        return document


def _merged(mine: tuple[Any, ...], others: tuple[Any, ...]) -> tuple[Any, ...]:
    """A different thing of the same name is kept too, as "name (2)"."""
    by_name = {thing.name: thing for thing in mine}
    for other in others:
        thing, number = other, 1
        while by_name.setdefault(thing.name, thing) != thing:
            number += 1
            suffix = f" ({number})"
            thing = replace(other, name=other.name[: MAX_NAME - len(suffix)] + suffix)
    return tuple(by_name.values())
