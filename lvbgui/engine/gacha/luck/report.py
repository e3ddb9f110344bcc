"""How a history compares with what the rules give every other player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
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
_MOST_SPREADS = 60


@dataclass(frozen=True)
class Luck:
    """Rates a run of items. `ahead[k]` is the pulls saved on the average player after k items.

    The middle `USUAL_SHARE` of players are from `low` to `high` ahead, after each of `counts`.
    """

    count: int
    pulls: int
    luck: float
    needed: Distribution
    average_each: float
    ahead: Floats
    counts: Ints
    low: Floats
    high: Floats

    @property
    def each(self) -> float:
        return self.pulls / self.count


@dataclass(frozen=True)
class OverallLuck:
    """Rates the featured items, or else all hits, and also the pulls `since` the last of them.

    `pulls` includes those, and `needed` is what others take to get as far.
    """

    pulls: int
    needed: Distribution = field(compare=False)
    of_featured: bool
    since: int

    @property
    def luck(self) -> float:
        return luck_of(self.pulls, self.needed)


@dataclass(frozen=True)
class HistoryReport:
    """Rates luck, without the hits in `gaps` or a first that may be cut off.

    `top` and `featured` stop at their last item. `start` is where the account stands in the rule.
    """

    scenario: HistoryScenario
    gaps: list[int]
    won: int
    contests: int
    top: Luck | None
    featured: Luck | None
    overall: OverallLuck | None
    start: Start | None


def solve(scenario: HistoryScenario, _checkpoint: Checkpoint = keep_going) -> HistoryReport:
    summary, start = scenario.summary, _start(scenario)
    results = [hit.result for hit in summary.hits]
    won, lost = results.count("W"), results.count("L")
    return HistoryReport(scenario, summary.gaps(), won, won + lost, *_lucks(summary), start)


@lru_cache(maxsize=8)
def _lucks(summary: Summary) -> tuple[Luck | None, Luck | None, OverallLuck | None]:
    """Rate all hits, and the featured ones. It is cached, since a typed pity changes neither."""
    if not ((rule := summary.rule) and is_bounded(rule.hazard)):
        return None, None, None
    wait, left_out = one_wait(rule.hazard), {*summary.gaps(), *([0] if summary.cut_off else [])}
    pulls = [hit.pulls for index, hit in enumerate(summary.hits) if index not in left_out]
    bands = [Band(count, np.ones(1)) for count in range(1, len(pulls) + 1)]
    top = _luck(pulls, bands, wait)
    items = list(_featured_items(summary, rule, left_out)) if summary.rates_featured else []
    rules = [*(rule for _, rule in items), rule] if summary.rates_featured else []
    needed = list(hits_needed(rules))
    featured_bands = needed[:-1]
    featured = _luck([pulls for pulls, _ in items], featured_bands, wait)

    pity = summary.pity if summary.tells_pity and summary.pity < len(wait) - 1 else 0
    if summary.rates_featured and summary.guaranteed and len(summary.hits) - 1 not in left_out:
        since = summary.hits[-1].pulls + pity
        made = (featured.pulls if featured else 0) + since
        return top, featured, OverallLuck(made, needed_so_far(needed[-1], wait, pity), True, since)
    if not (rated := featured or top):
        return None, None, None
    last = (featured_bands or bands)[-1]
    one_more = Band(last.offset + 1, last.masses)
    others = needed_so_far(one_more, wait, pity) if pity else rated.needed
    return top, featured, OverallLuck(rated.pulls + pity, others, featured is not None, pity)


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


def _luck(pulls: Sequence[int], hits: Sequence[Band], wait: Floats) -> Luck | None:
    """Compare the `pulls` of each item with the `hits` that others need for one, two and so on."""
    if not pulls:
        return None
    # The spread grows as a square root, so the early counts are sampled more densely.
    counts = np.unique(np.round(np.linspace(0, len(pulls) ** 0.5, _MOST_SPREADS) ** 2))
    counts = counts.astype(np.int64)
    sampled, wait_mean = set(counts.tolist()), mean_of(Band(0, wait))
    means, low, high = [0.0], [0.0], [0.0]
    for count, band in enumerate(hits, 1):
        means.append(mean_of(band) * wait_mean)
        if count in sampled:
            needed = pulls_needed(band, wait)
            offset, masses = needed.band()
            shares = (1 - USUAL_SHARE) / 2, (1 + USUAL_SHARE) / 2
            few, many = offset + np.searchsorted(masses.cumsum(), shares)
            low.append(means[-1] - many)
            high.append(means[-1] - few)
    return Luck(
        count=len(pulls),
        pulls=sum(pulls),
        luck=luck_of(sum(pulls), needed),
        needed=needed,
        average_each=means[-1] / len(pulls),
        ahead=np.array(means) - np.cumsum([0, *pulls]),
        counts=counts,
        low=np.array(low),
        high=np.array(high),
    )
