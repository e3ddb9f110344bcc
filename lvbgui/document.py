"""Everything that a user has entered: one scenario for each tab."""

import re
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from lvbgui.engine.gacha.banner import Banner
from lvbgui.engine.golf.course import Course
from lvbgui.engine.golf.players import Player
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.knapsack import KnapsackScenario
from lvbgui.engine.pity.scenario import PityScenario
from lvbgui.engine.plan.scenario import PlanScenario
from lvbgui.engine.validation import Frozen, unused_name

Kept = TypeVar("Kept", Banner, Course, Player)
"""What users keep by name. It is theirs rather than one document's."""


class Document(Frozen, frozen=True, kw_only=True):
    pity: PityScenario
    plan: PlanScenario
    golf: GolfScenario
    knapsack: KnapsackScenario

    def keeping(self, previous: "Document") -> "Document":
        """With the own rules, courses and players of the document that this one replaces."""
        banners, _ = _merged(self.pity.own_banners, previous.pity.own_banners)
        courses, renamed = _merged(self.golf.courses, previous.golf.courses)
        moved = (player.with_courses_renamed(renamed) for player in previous.golf.players)
        players, _ = _merged(self.golf.players, _without_older_copies(moved))
        return replace(
            self,
            pity=replace(self.pity, own_banners=banners),
            golf=replace(self.golf, courses=courses, players=players),
        )


def _merged(
    first: tuple[Kept, ...], others: tuple[Kept, ...]
) -> tuple[tuple[Kept, ...], dict[str, str]]:
    """A different thing of the same name is kept too, as "name (2)". Also gives the new names."""
    by_name = {thing.name: thing for thing in first}
    taken = {thing.name for thing in (*first, *others)}
    names = {}
    for other in others:
        stem = _stem(other.name)
        namesakes = (thing for thing in first if _stem(thing.name) == stem)
        if same := next((thing for thing in namesakes if _includes(thing, other)), None):
            names[other.name] = same.name
            continue
        name = unused_name(stem, taken) if other.name in by_name else other.name
        names[other.name], by_name[name] = name, replace(other, name=name)
        taken.add(name)
    return tuple(by_name.values()), names


def _without_older_copies(players: Iterable[Player]) -> tuple[Player, ...]:
    """An old document's "Me" gives the name back to the "Me (2)" who has all its rounds."""
    by_name = {player.name: player for player in players}
    for name, player in list(by_name.items()):
        older = by_name.get(stem := _stem(name))
        if older and name != stem and _includes(player, older):
            by_name[stem] = replace(by_name.pop(name), name=stem)
    return tuple(by_name.values())


def _stem(name: str) -> str:
    return re.sub(r" \(\d\d?\)$", "", name)


def _includes(whole: Kept, part: Kept) -> bool:
    if isinstance(whole, Player) and isinstance(part, Player):
        return part.rounds <= whole.rounds
    return replace(part, name=whole.name) == whole
