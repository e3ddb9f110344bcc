"""How a history compares with what the rules give every other player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.gacha.luck.luck import (
    hits_needed,
    is_bounded,
    luck_of,
    mean_of,
    needed_so_far,
    one_wait,
    pulls_needed,
)
from lvbgui.engine.gacha.luck.scenario import HistoryScenario, Summary
from lvbgui.engine.gacha.model.pity_state import start_of
from lvbgui.engine.gacha.model.rule import Rule, Start
from lvbgui.engine.probability.convolution import Band
from lvbgui.engine.probability.distribution import Distribution
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint, keep_going

USUAL_SHARE = 0.8
_MOST_SPREADS = 30


@dataclass(frozen=True)
class Luck:
    """Rates `count` items, which took `pulls`. `needed` is what other players take."""

    count: int
    pulls: int
    needed: Distribution = field(compare=False)

    @property
    def luck(self) -> float:
        return luck_of(self.pulls, self.needed)


@dataclass(frozen=True)
class RunLuck(Luck):
    """Rates the pulls up to the last item."""

    average_each: float

    @property
    def each(self) -> float:
        return self.pulls / self.count


@dataclass(frozen=True)
class OverallLuck(Luck):
    """Rates the featured items, or else all hits. `pulls` includes those `since` the last."""

    of_featured: bool
    since: int


@dataclass(frozen=True)
class Lead:
    """`ahead[k]` is the pulls saved on the average player after k items.

    The middle `USUAL_SHARE` of players are from `low` to `high` ahead, after each of `counts`.
    """

    ahead: Floats
    counts: Ints
    low: Floats
    high: Floats


@dataclass(frozen=True)
class HistoryReport:
    """Rates luck, without the hits after a gap or a first that may be cut off.

    `lead` is over the featured items, or else all hits. `start` is the account's place in the rule.
    """

    scenario: HistoryScenario
    start: Start | None
    top: RunLuck | None = None
    featured: RunLuck | None = None
    overall: OverallLuck | None = None
    lead: Lead | None = None


def solve(scenario: HistoryScenario, _checkpoint: Checkpoint = keep_going) -> HistoryReport:
    return replace(_rated(scenario.summary), scenario=scenario, start=_start(scenario))


@lru_cache(maxsize=8)
def _rated(summary: Summary) -> HistoryReport:
    """Rate the pulls alone. It is cached, since a typed pity changes no luck."""
    report = HistoryReport(HistoryScenario(summary=summary), None)
    if not ((rule := summary.rule) and is_bounded(rule.hazard)):
        return report
    wait, left_out = one_wait(rule.hazard), {*summary.gaps(), *([0] if summary.cut_off else [])}
    pulls = [hit.pulls for index, hit in enumerate(summary.hits) if index not in left_out]
    bands = [Band(count, np.ones(1)) for count in range(1, len(pulls) + 1)]
    report = replace(report, top=_luck(pulls, bands, wait))
    pity = summary.pity if summary.tells_pity and summary.pity < len(wait) - 1 else 0
    if summary.rates_featured:
        items = list(_featured_items(summary, rule, left_out))
        *so_far, one_more = hits_needed([*(rule for _, rule in items), rule])
        if items:
            pulls, bands = [pulls for pulls, _ in items], so_far
            report = replace(report, featured=_luck(pulls, bands, wait))
        if summary.guaranteed and len(summary.hits) - 1 not in left_out:
            since = summary.hits[-1].pulls + pity
            made, needed = sum(n for n, _ in items) + since, needed_so_far(one_more, wait, pity)
            report = replace(report, overall=OverallLuck(len(items), made, needed, True, since))
    if not (rated := report.featured or report.top):
        return report
    if not (overall := report.overall):
        next_hit = Band(bands[-1].offset + 1, bands[-1].masses)
        needed = needed_so_far(next_hit, wait, pity) if pity else rated.needed
        overall = OverallLuck(rated.count, rated.pulls + pity, needed, bool(report.featured), pity)
    return replace(report, overall=overall, lead=_lead(pulls, bands, wait))


def _start(scenario: HistoryScenario) -> Start | None:
    banner = scenario.summary.banner
    if not (banner and scenario.summary.shares_pity):
        return None
    try:
        return start_of(banner, banner.models[0].rule, scenario.pity_state)
    except InputError as error:
        error.field = f"pity_state.{error.field}"
        raise


def _featured_items(summary: Summary, rule: Rule, left_out: set[int]) -> Iterator[tuple[int, Rule]]:
    """The pulls that each took, with its losses, and the rule under which it came."""
    pulls, whole = 0, True
    for index, hit in enumerate(summary.hits):
        pulls, whole = pulls + hit.pulls, whole and index not in left_out
        if hit.result != "L":
            if whole:
                earlier_rule = summary.earlier_rule if index < summary.earlier_hits else None
                yield pulls, earlier_rule or rule
            pulls, whole = 0, True


def _luck(pulls: Sequence[int], hits: Sequence[Band], wait: Floats) -> RunLuck | None:
    """Compare the `pulls` of each item with the `hits` that others need for one, two and so on."""
    if not pulls:
        return None
    average = mean_of(hits[-1]) * mean_of(Band(0, wait))
    return RunLuck(len(pulls), sum(pulls), pulls_needed(hits[-1], wait), average / len(pulls))


def _lead(pulls: Sequence[int], hits: Sequence[Band], wait: Floats) -> Lead:
    means = np.array([0.0, *map(mean_of, hits)]) * mean_of(Band(0, wait))
    # The spread grows as a square root, so the early counts are sampled more densely.
    counts = np.unique(np.round(np.linspace(0, len(pulls) ** 0.5, _MOST_SPREADS) ** 2))
    counts = counts.astype(np.int64)
    shares = (1 - USUAL_SHARE) / 2, (1 + USUAL_SHARE) / 2
    bands = (pulls_needed(hits[count - 1], wait).band() for count in counts[1:])
    ends = [offset + np.searchsorted(masses.cumsum(), shares) for offset, masses in bands]
    few, many = np.array([(0, 0), *ends]).T
    return Lead(means - np.cumsum([0, *pulls]), counts, means[counts] - many, means[counts] - few)
