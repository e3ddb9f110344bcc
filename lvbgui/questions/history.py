"""What the History tab asks: how lucky the current account has been in one pool."""

from datetime import date
from typing import Self

from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.scenario import HistoryScenario, Hit, Summary
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.library.entries import Library
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.accounts import banner_of, current_account, library_on, shared_account
from lvbgui.library.gacha.goals import pity_state_now
from lvbgui.library.gacha.typed_hits import pool_names, summary_with_typed
from lvbgui.questions.question import Question

_EXAMPLE_HITS = (
    Hit(76, "W", "2024", "Mualani"),
    Hit(34, "L", "2024", "Qiqi"),
    Hit(79, "G", "2024", "Xilonen"),
    Hit(75, "W", "2025", "Mavuika"),
    Hit(12, "W", "2025", "Citlali"),
    Hit(81, "L", "2025", "Diluc"),
    Hit(77, "G", "2025", "Furina"),
    Hit(58, "L", "2025", "Mona"),
    Hit(78, "G", "2025", "Skirk"),
    Hit(74, "W", "2025", "Flins"),
    Hit(80, "W", "2026", "Columbina"),
    Hit(23, "L", "2026", "Jean"),
    Hit(76, "G", "2026", "Neuvillette"),
    Hit(45, "W", "2026", "Varka"),
    Hit(82, "W", "2026", "Nahida"),
    Hit(77, "L", "2026", "Keqing"),
)


class HistoryQuestion(Question, frozen=True, kw_only=True):
    """Asks about one `pool` of the current account's history.

    A file holds no history, but a `summary` without days, which it shows instead.
    """

    pool: str = ""
    summary: Summary | None = None

    def resolve(self, library: Library, today: date) -> HistoryScenario:
        if pools := list(pool_names(library)):
            summary = summary_with_typed(library, self.pool if self.pool in pools else pools[0])
        elif self.summary and library.profile.game in (None, self.summary.game):
            summary = self.summary
        else:
            return _example(library)
        account, state = current_account(library), PityState()
        if account and find(library.accounts, account.id):
            if summary.shares_pity and summary.banner and summary.rule:
                state = pity_state_now(library, account, today, summary.banner, summary.rule)
        elif summary.shares_pity:
            state = history_pools.inferred(summary, state)
        return HistoryScenario(summary=summary, pity_state=state)

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        scenario = self.resolve(library, today)
        summary, banner, rule = scenario.summary, scenario.summary.banner, scenario.summary.rule
        if scenario.is_example and banner:
            return type(self)(), Library(banners=(banner,))
        hits = tuple(replace(hit, day=hit.day[:4]) for hit in summary.hits)
        question = type(self)(summary=replace(summary, hits=hits))
        if not ((own := current_account(library)) and summary.shares_pity and banner and rule):
            return question, Library()
        account = shared_account(own).with_pity_state(banner, rule, scenario.pity_state)
        return question, library_on(account, [banner])


def _example(library: Library) -> HistoryScenario:
    banner, pity = banner_of(library, "genshin-impact/character-event"), 41
    assert banner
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
    return HistoryScenario(summary=summary, pity_state=state, is_example=True)
