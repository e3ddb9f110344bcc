"""The summary of one pool's pulls, and the rules to judge it by."""

from typing import Literal, TypeAlias

from lvbgui.engine.gacha.luck.pulls import MAX_HISTORY
from lvbgui.engine.gacha.model.account import MAX_TYPED_HITS
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.rule import Rule
from lvbgui.engine.validation import Frozen, check_range, require

MAX_HITS = 50_000
"""The most that can be imported on one banner. Typed hits come on top."""

Result: TypeAlias = Literal["W", "L", "G", ""]
"""Won, lost or guaranteed. Empty in a pool that has no 50/50."""
RESULTS: tuple[Result, ...] = ("", "W", "L", "G")


class Hit(Frozen, frozen=True, array_like=True):
    """Describes a hit. `pulls` counts from the last. `day` is an ISO date, or only its year."""

    pulls: int
    result: Result
    day: str
    name: str = ""

    def __post_init__(self) -> None:
        check_range("pulls", self.pulls, 1, MAX_HISTORY, "The pulls that it took")


class Summary(Frozen, frozen=True, kw_only=True):
    """What the answer needs of one pool. `pity` is the pulls after the last hit.

    `banner` has the pool's rules, if they are known; with `shares_pity`, its pity too. The first
    `earlier_hits` came under `earlier_rule`. `contest` is what players call the pool's 50/50.
    With `cut_off`, pulls may have come before the first. With `pity_in_doubt`, one of the
    `unranked` pulls came after the last hit, and may be a hit itself.
    """

    game: str
    pool: str
    name: str
    pulls: int
    pity: int
    first_month: str
    last_month: str
    hits: tuple[Hit, ...]
    unranked: int = 0
    pity_in_doubt: bool = False
    cut_off: bool = False
    banner: Banner | None = None
    shares_pity: bool = False
    contest: str = ""
    rates_featured: bool = False
    earlier_rule: Rule | None = None
    earlier_hits: int = 0

    def __post_init__(self) -> None:
        check_range("hits", len(self.hits), 0, MAX_HITS + MAX_TYPED_HITS, "The top-rarity items")
        require(self.banner or not self.shares_pity, "banner", "The banner is missing.")

    @property
    def rule(self) -> Rule | None:
        return self.banner.models[0].rule if self.banner else None

    @property
    def limit(self) -> int:
        """The most pulls that a hit can take."""
        stated = self.banner.pity_limit(self.rule) if self.banner and self.rule else None
        return stated or MAX_HISTORY + 1

    @property
    def guaranteed(self) -> bool:
        return bool(self.hits) and self.hits[-1].result == "L"

    @property
    def ends_in_gap(self) -> bool:
        """Whether a hit is missing from the last pulls, where it could be anywhere."""
        return self.pity >= self.limit

    @property
    def tells_pity(self) -> bool:
        return not (self.ends_in_gap or self.pity_in_doubt)

    def count(self, *results: Result) -> int:
        return sum(hit.result in results for hit in self.hits)

    def gaps(self) -> list[int]:
        """The hits before which pulls must be missing: too late, or a loss under a guarantee."""
        limit, before = self.limit, ("", *(hit.result for hit in self.hits))
        return [
            index
            for index, hit in enumerate(self.hits)
            if hit.pulls > limit or hit.result == before[index] == "L"
        ]


class HistoryScenario(Frozen, frozen=True, kw_only=True):
    """Joins a summary to the account's `pity_state`, which may have moved on since."""

    summary: Summary
    pity_state: PityState = PityState()
    is_example: bool = False
