"""What the History tab takes from the library: an account, and a summary of its history.

The account is an ordinary snapshot. The history is not, because a document must never hold one:
its summary is only ever read, by `followed`.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec.structs import replace

from lvbgui.engine.gacha.luck.scenario import HistoryScenario, Hit, Summary
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.library.entries import Account, Library, find
from lvbgui.library.gacha import accounts, history_pools
from lvbgui.library.history import History
from lvbgui.library.snapshot import Snapshot
from lvbgui.presets.banners import presets

_EXAMPLE_HITS = (
    Hit(76, "W", "2024"),
    Hit(34, "L", "2024"),
    Hit(79, "G", "2024"),
    Hit(75, "W", "2025"),
    Hit(12, "W", "2025"),
    Hit(81, "L", "2025"),
    Hit(77, "G", "2025"),
    Hit(58, "L", "2025"),
    Hit(78, "G", "2025"),
    Hit(74, "W", "2025"),
    Hit(80, "W", "2026"),
    Hit(23, "L", "2026"),
    Hit(76, "G", "2026"),
    Hit(45, "W", "2026"),
    Hit(82, "W", "2026"),
    Hit(77, "L", "2026"),
)


@cache
def example() -> HistoryScenario:
    banner, pity = presets()["genshin-impact/character-event"], 41
    summary = Summary(
        game=banner.game_id,
        pool="character",
        name=banner.name,
        pulls=sum(hit.pulls for hit in _EXAMPLE_HITS) + pity,
        pity=pity,
        first_month="2024-09",
        last_month="2026-08",
        hits=_EXAMPLE_HITS,
        banner=banner,
        shares_pity=True,
        contest="50/50",
        rates_featured=True,
    )
    state = PityState(pity=pity, situation="guaranteed", recent="LWW")
    return HistoryScenario(summary=summary, pity_state=state)


def snapshots(scenario: HistoryScenario) -> Iterator[Snapshot[HistoryScenario, Any]]:
    if scenario.account:
        yield HistoryAccount(scenario.account.id)


class HistoryAccount(accounts.AccountSnapshot[HistoryScenario]):
    def read(self, scenario: HistoryScenario, entry: Account) -> HistoryScenario:
        if entry.id != self.id:  # these are not that account's pulls
            return example()
        state = history_pools.pity_state_of(entry, scenario.summary)
        return replace(scenario, account=entry.label, pity_state=state)

    def write(self, scenario: HistoryScenario, entry: Account | None) -> Account:
        assert scenario.account
        account = entry or accounts.blank_account(scenario.account)
        return history_pools.with_pity_state(account, scenario.summary, scenario.pity_state)

    def drop(self, scenario: HistoryScenario) -> HistoryScenario:
        return example()


def on_account(account: Account, history: History, pool: str = "") -> HistoryScenario:
    """On this pool if it has pulls, or else on the first that has."""
    pools = history_pools.pools_of(history)
    summary = history_pools.summary_of(history, pool if pool in pools else pools[0])
    state = history_pools.pity_state_of(account, summary)
    return HistoryScenario(account=account.label, summary=summary, pity_state=state)


def with_histories(library: Library) -> list[tuple[Account, History]]:
    pairs = ((find(library.accounts, history.id), history) for history in library.histories)
    return [(account, history) for account, history in pairs if account and history.runs]


def history_of(scenario: HistoryScenario, library: Library) -> History | None:
    history = find(library.histories, scenario.account.id) if scenario.account else None
    return history if history and history.runs else None


def current(scenario: HistoryScenario, library: Library, pool: str = "") -> HistoryScenario | None:
    """As the library has this account's history now. None if it has none."""
    history = history_of(scenario, library)
    account = find(library.accounts, history.id) if history else None
    return (
        on_account(account, history, pool or scenario.summary.pool) if account and history else None
    )


def followed(
    scenario: HistoryScenario, library: Library, before: Library | None
) -> HistoryScenario:
    """Summarised anew if its history is not as it was `before`; with None, in any case."""
    history, old = history_of(scenario, library), before and history_of(scenario, before)
    if old and not history:
        return example()
    now = current(scenario, library) if history != old else None
    return now if now and now != scenario else scenario


def adopted(scenario: HistoryScenario, library: Library) -> HistoryScenario:
    """The example gives way to the user's own history."""
    if scenario.account:
        return scenario
    return next((on_account(*pair) for pair in with_histories(library)), scenario)


def opened(scenario: HistoryScenario, library: Library) -> HistoryScenario:
    """With the names and days that `to_save` left out, if the library has this very history."""
    now = current(scenario, library)
    if now and _anonymous(now.summary) == scenario.summary:
        return replace(scenario, summary=now.summary)
    return scenario


def to_save(scenario: HistoryScenario) -> HistoryScenario:
    """The answer needs neither what was pulled nor on which day."""
    return replace(scenario, summary=_anonymous(scenario.summary))


@lru_cache(maxsize=2)
def _anonymous(summary: Summary) -> Summary:
    hits = tuple(Hit(hit.pulls, hit.result, hit.day[:4]) for hit in summary.hits)
    return replace(summary, hits=hits)
