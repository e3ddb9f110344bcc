"""From a scenario to its stages, refusing a plan that is too large before any of it is solved."""

from typing import NamedTuple

from lvbgui.engine.gacha.pity_state import start_of
from lvbgui.engine.gacha.rule import Start, odds
from lvbgui.engine.plan.belief_states import Spot, belief_of, explore
from lvbgui.engine.plan.scenario import PlanScenario, Target, check_banners, pulls_by_banner
from lvbgui.engine.plan.stage import Rest, Stage
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import MAX_BYTES

MAX_SECONDS = 30
MAX_SPOTS = 40_000


class Size(NamedTuple):
    """An estimate for a whole solve, on a modest laptop."""

    seconds: float
    bytes: float


def lay_out(scenario: PlanScenario) -> list[Stage]:
    check_banners(scenario)
    totals = pulls_by_banner(scenario)
    targets = scenario.targets
    pools = list(dict.fromkeys(target.pool for target in targets))
    members = [[target for target in targets if target.pool == pool] for pool in pools]
    widths = [max(len(odds(each.rule.hazard).hit) for each in pool) for pool in members]
    starts = [_start(scenario, pool[0]) for pool in members]
    rests = [
        Rest((belief_of(start.states),), range(pity := min(start.pity, width - 1), pity + 1))
        for start, width in zip(starts, widths, strict=True)
    ]
    stages: list[Stage] = []
    for target, earlier, total in zip(targets, (0, *totals), totals, strict=False):
        pool = pools.index(target.pool)
        clocks = starts[pool].banner_pulls, starts[pool].streak
        starts[pool] = Start(states=())
        members[pool].pop(0)
        entries = [Spot(0, belief, *clocks) for belief in rests[pool].beliefs]
        room = MAX_SPOTS - sum(len(stage.spots) for stage in stages)
        found = explore(target.rule, entries, len(target.worths), total, target.step, room)
        stage = Stage(
            target,
            found,
            pool=pool,
            rests=tuple(rests),
            following=members[pool][0].rule if members[pool] else None,
            width=widths[pool],
            income=total - earlier,
            pulls=total,
        )
        stages.append(stage)
        rests[pool] = stage.departure
        size = size_of(stages)
        if len(found.spots) > room or size.seconds > MAX_SECONDS or size.bytes > MAX_BYTES:
            raise InputError("targets", _what_to_trim(stages))
    return stages


def seconds_for(stage: Stage, rows: int, pulls: int) -> float:
    """To make `pulls` pulls on `rows` copies of the banner's cells."""
    _, spots, width = stage.shape
    per_spot = (15 + width * 4) if stage.has_clocks else (10 + width * 3)
    beyond_cache = 1.6 if rows * spots * width > 100_000 else 1
    return pulls * (30e-6 + rows * spots * per_spot * beyond_cache * 1e-9)


def size_of(stages: list[Stage]) -> Size:
    """Memory holds one bit for each choice, and the tables on both sides of one banner.

    Time is one pass backward, and one forward each for the best plan, its short rules and pulling
    in order. Without clocks the last two are quick.
    """
    choices = sum(stage.cells * (stage.pulls + 1) / 8 for stage in stages)
    tables = max(
        8 * stage.shape[0] * stage.arrival.size * (stage.pulls - stage.income + 1)
        + 8 * stage.shape[0] * stage.departure.size * (stage.pulls + 1)
        + 8 * stage.shape[0] * stage.shape[1] * (stage.pulls + 1) * (not stage.has_clocks)
        + 80 * stage.cells
        for stage in stages
    )
    seconds = sum(
        seconds_for(stage, stage.shape[0], stage.pulls + 1) * (4 if stage.has_clocks else 3)
        for stage in stages
    )
    return Size(seconds, choices + tables)


def _start(scenario: PlanScenario, target: Target) -> Start:
    try:
        return start_of(target.banner, target.rule, scenario.pity_state_in(target.pool))
    except InputError as error:
        number = [pool.id for pool in scenario.pools].index(target.pool)
        raise InputError(f"pools.{number}.pity_state.{error.field}", str(error)) from None


def _what_to_trim(stages: list[Stage]) -> str:
    largest = max(stages, key=lambda stage: stage.cells * stage.pulls)
    cures = ["plan with fewer pulls or banners"]
    if len(largest.target.worths) > 1:
        cures.insert(0, f"want fewer copies of {largest.target.name}")
    if any(len(stage.arrival.beliefs[0]) > 1 for stage in stages):
        cures.insert(0, "fill in your recent 50/50s")
    if largest.shape[0] > 1:
        cures.insert(0, "keep to one kind of banner")
    return (
        f"This plan would take over {MAX_SECONDS} seconds or {MAX_BYTES / 1e9:g} GB. "
        f"To trim it, {', or '.join(cures)}."
    )
