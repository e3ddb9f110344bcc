"""Where a run of hits leaves a player, as the pity state that the other questions start from."""

from msgspec.structs import replace

from lvbgui.engine.gacha.pity_state import NEW_PLAYER, PityState, can_follow, hides_a_counter
from lvbgui.engine.history.scenario import Summary

_LONGEST_RUN = 60


def pity_state_after(summary: Summary, situation: str, before: PityState) -> PityState:
    """`situation` is the one that the last hit led to. What the pulls cannot tell stays."""
    assert summary.banner
    if summary.pity >= summary.limit:  # a hit is missing, and it could be anywhere
        return before
    state = replace(before, pity=summary.pity)
    if not (summary.hits and summary.contest):
        return state
    rules = [model.rule for model in summary.banner.models if hides_a_counter(model.rule)]
    # Results that the counter's model cannot produce are trusted only as far as it can.
    fitting = (
        recent
        for recent in _accounts_of_counter(summary)
        if rules and all(can_follow(rule, situation, recent) for rule in rules)
    )
    return replace(state, situation=situation, recent=next(fitting, ""))


def _accounts_of_counter(summary: Summary) -> list[str]:
    """Values for `PityState.recent`, the most telling first."""
    counted = summary.hits[summary.earlier_hits :]
    results = "".join(hit.result for hit in reversed(counted) if hit.result != "G")
    if summary.guaranteed and not results:
        # A guarantee from before the counter began leaves it at its start, as these two do.
        results = "LW"
    # After two wins, what came before them no longer matters.
    since, wins, _ = results.partition("WW")
    return [(since + wins)[:_LONGEST_RUN] + NEW_PLAYER, results[:3]]
