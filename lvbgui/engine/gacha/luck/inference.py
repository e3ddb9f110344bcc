"""Where a run of hits leaves a player, as the pity state that the other questions start from."""

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.gacha.luck.pulls import LOWER, TOP, UNRANKED, Pulls
from lvbgui.engine.gacha.luck.scenario import Summary
from lvbgui.engine.gacha.model.pity_state import PityState, recent_for
from lvbgui.engine.gacha.model.refunds import LowerRarity
from lvbgui.engine.gacha.model.rule import odds


def pity_state_after(summary: Summary, situation: str, before: PityState) -> PityState:
    """`situation` is the one that the last hit led to. What the pulls cannot tell stays."""
    assert summary.banner
    if not summary.tells_pity:
        return before
    state = replace(before, pity=summary.pity)
    if not (summary.hits and summary.contest):
        return state
    recent = recent_for(summary.banner, situation, _results(summary), from_the_first=True)
    return replace(state, situation=situation, recent=recent)


def lower_pity_after(pulls: Pulls, lower: LowerRarity) -> int | None:
    """The pulls since the lower rarity's pity was reset. None if they cannot be told."""
    stars, certain = pulls.stars, odds(lower.hazard).certain
    assert certain
    resets = (stars == LOWER) | (lower.reset_by_top & (stars == TOP))
    since = stars[np.flatnonzero(resets).max(initial=-1) + 1 :]
    if (since == UNRANKED).any():
        return None
    # Only top hits can put off one that is due, and it is then still due.
    return min(len(since), certain - 1) if (since[certain - 1 :] == TOP).all() else None


def _results(summary: Summary) -> str:
    """Of the 50/50s since the counter began, the latest first."""
    counted = summary.hits[summary.earlier_hits :]
    results = "".join(hit.result for hit in reversed(counted) if hit.result != "G")
    # A guarantee from before the counter began leaves it at its start, as these two do.
    return "LW" if summary.guaranteed and not results else results
