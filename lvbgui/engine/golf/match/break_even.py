"""How often a risky shot must come off to be worth taking."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from lvbgui.engine.golf.match.backward_induction import TIE, RoundPolicy
from lvbgui.engine.golf.match.setup import RoundSetup


class BreakEven(NamedTuple):
    """Says that a risky shot pays, on this tee at this standing, above this `chance`.

    0 is always and 1 never. None when no chance makes a difference.
    """

    hole: int
    standing: int
    chance: float | None


def break_evens(
    round_: RoundSetup, plan: RoundPolicy, standing_on: Callable[[int], int]
) -> Iterator[BreakEven]:
    """Find where each risky shot to come pays: exactly, as its value is linear in its chance."""
    # The steps of a round in which a shot's hole has two plays: it comes off, and it misses.
    plays = (
        each if each.shot is None else each._replace(mine_by_form=each.shot)
        for each in round_.plays
    )
    outcomes = replace(round_, plays=tuple(plays))
    for hole, play in enumerate(round_.plays):
        if play.shot is not None and hole >= round_.scenario.played:
            standing, steps = standing_on(hole), outcomes.steps
            here = steps._replace(chances=steps.chances[hole : hole + 1, :, :2])
            made, missed = plan.value_of(hole, standing, here)
            without = plan.options[hole, : len(play.ids) - 1, plan.column(standing)].max()
            yield BreakEven(hole, standing, _chance_needed(made, missed, without))


def _chance_needed(made: float, missed: float, without: float) -> float | None:
    if made - without < TIE:
        return 1.0 if without - missed >= TIE else None
    return 0.0 if without - missed < TIE else float((without - missed) / (made - missed))
