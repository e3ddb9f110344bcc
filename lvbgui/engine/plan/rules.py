"""Short rules that a person can follow."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lvbgui.engine.arrays import Ints
from lvbgui.engine.gacha.rule import odds
from lvbgui.engine.plan.stage import Stage


class Reserve(NamedTuple):
    """With `copies` in hand and the state `label`, pull while more than `pulls` are left.

    None is never.
    """

    copies: int
    label: str
    pulls: int | None


class Push(NamedTuple):
    """An exception: pull on when a milestone, or else the certain hit, is `within` so many pulls.

    Only so long as `keep` pulls will be left, at the milestone or else after this pull.
    """

    to_milestone: bool
    within: int
    keep: int


@dataclass(frozen=True)
class ShortRule:
    """`reserves` has only the situations that the best plan meets, the likeliest first for each
    number of copies. Other situations follow that one."""

    reserves: tuple[Reserve, ...]
    push: Push | None = None

    def reserve(self, copies: int, label: str) -> int | None:
        known = {each.label: each.pulls for each in self.reserves if each.copies == copies}
        return known.get(label, next(iter(known.values()), None))


def pulls_needed(stage: Stage, rule: ShortRule | int) -> Ints:
    """[spot, pity or 1]: the fewest in hand with which the rule pulls. A number is one reserve."""
    if isinstance(rule, int):
        floors, push = np.full((len(stage.spots), 1), rule), None
    else:
        situations, which = situations_of(stage)
        reserves = [rule.reserve(*situation) for situation in situations]
        floors = np.array([[stage.pulls if kept is None else kept] for kept in reserves])[which]
        push = rule.push
    needed = floors + stage.target.step
    if push:
        away, cost = countdown(stage, push.to_milestone)
        needed = np.where(
            (away > 0) & (away <= push.within), np.minimum(needed, push.keep + cost), needed
        )
    needed[~stage.open] = stage.pulls + 1
    needed[stage.committed] = 0
    return np.asarray(needed)


def situations_of(stage: Stage) -> tuple[list[tuple[int, str]], Ints]:
    """The pairs of copies and label that a rule tells apart, and the one of each spot."""
    pairs = list(zip(stage.copies.tolist(), stage.labels, strict=True))
    numbers = {pair: number for number, pair in enumerate(dict.fromkeys(pairs))}
    return list(numbers), np.array([numbers[pair] for pair in pairs])


def countdown(stage: Stage, to_milestone: bool) -> tuple[Ints, Ints]:
    """[spot, pity], or what broadcasts to it: the pulls to go, and those to be sure of having."""
    step = stage.target.step
    if to_milestone:
        away = stage.to_milestone[:, None]
        return away, -(-away // step) * step
    certain = odds(stage.target.rule.hazard).certain or 0
    away = np.maximum(certain - np.arange(stage.shape[2]), 1)[None]
    return away, np.full_like(away, step)
