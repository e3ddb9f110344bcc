"""What the Pity tab takes from the library: an account, and the user's own rules."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.scenario import PityGoal, PityScenario, Position, go_together
from lvbgui.library.entries import Account, Library, find, with_item
from lvbgui.library.gacha import accounts
from lvbgui.library.snapshot import Snapshot

FIRST_WHAT_IF = 100
"""An account with no savings yet still opens on an answer."""


def snapshots(scenario: PityScenario) -> Iterator[Snapshot[PityScenario, Any]]:
    banners = (goal.banner for goal in scenario.question.goals)
    yield from dict.fromkeys(PityBanner(banner.id) for banner in banners if not banner.game_id)
    if scenario.account:
        yield PityAccount(scenario.account.id)


class PityAccount(accounts.AccountSnapshot[PityScenario]):
    def read(self, scenario: PityScenario, entry: Account) -> PityScenario:
        values: dict[str, object] = {
            "account": entry.label,
            "question.pulls": entry.pulls,
            "question.currency": entry.currency,
            "question.maxed": entry.maxed,
        }
        if (entry.pulls, entry.currency) != (scenario.question.pulls, scenario.question.currency):
            values["question.what_if"] = None
        for index, goal in _on_open_banners(scenario.question.goals):
            state = accounts.pity_state_on(entry, goal.banner, goal.model.rule)
            values[f"question.goals.{index}.position.pity_state"] = state
            if goal.lower_copies:
                lower = lower_state_on(entry, goal.banner)
                values[f"question.goals.{index}.position.lower_state"] = lower
        return put(scenario, values)

    def write(self, scenario: PityScenario, entry: Account | None) -> Account:
        assert scenario.account
        question, account = scenario.question, entry or accounts.blank_account(scenario.account)
        goals = list(question.goals)
        for index, goal in _on_open_banners(question.goals):
            account = with_goal_on_banner(account, goal)
            # The pools have its pity, and a second copy would go stale.
            position = Position(model=goal.position.model, owned=goal.position.owned)
            goals[index] = replace(goal, position=position)
        savings = {"pulls": question.pulls, "currency": question.currency, "maxed": question.maxed}
        return put(account, {"goals": tuple(goals), **savings})

    def recall(self, scenario: PityScenario, entry: Account) -> PityScenario:
        goals = entry.goals or scenario.question.goals
        return self.read(put(scenario, {"question.goals": goals}), entry)

    def drop(self, scenario: PityScenario) -> PityScenario:
        return on_the_ramp(scenario)


class PityBanner(Snapshot[PityScenario, Banner]):
    kind = "rules"

    def read(self, scenario: PityScenario, entry: Banner) -> PityScenario:
        goals = (moved(g, entry) if g.banner.id == self.id else g for g in scenario.question.goals)
        return put(scenario, {"question.goals": tuple(goals)})

    def write(self, scenario: PityScenario, entry: Banner | None) -> Banner:
        return next(goal.banner for goal in scenario.question.goals if goal.banner.id == self.id)

    def drop(self, scenario: PityScenario) -> PityScenario:
        goals = tuple(goal for goal in scenario.question.goals if goal.banner.id != self.id)
        return put(scenario, {"question.goals": goals}) if goals else on_the_ramp(scenario)


def on_the_ramp(scenario: PityScenario) -> PityScenario:
    savings = {"question.pulls": 0, "question.currency": 0, "question.what_if": None}
    savings["question.maxed"] = None
    return put(scenario, {"account": None, "question.goals": (), "took": None, **savings})


def on_account(
    scenario: PityScenario, library: Library, account: Account, otherwise: Banner
) -> PityScenario:
    """With the goals that the account remembers, or else a first one on this banner."""
    goals: list[PityGoal] = []
    for goal in account.goals:
        banner = accounts.latest(library, goal.banner)
        if banner and all(go_together(earlier, moved(goal, banner)) for earlier in goals):
            goals.append(moved(goal, banner))
    what_if = None if account.pulls or account.currency else FIRST_WHAT_IF
    scenario = with_goals(scenario, account, goals or [goal_on(account, otherwise)])
    return put(scenario, {"question.what_if": what_if})


def with_goals(scenario: PityScenario, account: Account, goals: Iterable[PityGoal]) -> PityScenario:
    """Each where the account stands on its banner."""
    scenario = put(scenario, {"question.goals": tuple(goals), "took": None})
    return PityAccount(account.id).read(scenario, account)


def account_of(scenario: PityScenario, library: Library) -> Account:
    assert scenario.account
    snapshot = PityAccount(scenario.account.id)
    return snapshot.write(scenario, find(library.accounts, snapshot.id))


def goal_on(account: Account, banner: Banner) -> PityGoal:
    """As the account last left this banner."""
    entry = accounts.banner_entry(account, banner)
    model = entry.position.model if banner.has_model(entry.position.model) else ""
    state = accounts.pity_state_on(account, banner, banner.model(model).rule)
    position = Position(pity_state=state, model=model, owned=entry.position.owned)
    return PityGoal(banner=banner, position=position, wanted=entry.wanted)


def lower_state_on(account: Account, banner: Banner) -> PityState:
    lower = banner.lower_banner
    return accounts.pity_state_on(account, lower, lower.models[0].rule) if lower else PityState()


def with_goal_on_banner(account: Account, goal: PityGoal) -> Account:
    position = goal.position
    account = accounts.with_pity_state(account, goal.banner, goal.model.rule, position.pity_state)
    if goal.lower_copies and (lower := goal.banner.lower_banner):
        rule = lower.models[0].rule
        account = accounts.with_pity_state(account, lower, rule, position.lower_state)
    entry = accounts.banner_entry(account, goal.banner)
    asked = {"position.model": position.model, "position.owned": position.owned}
    entry = put(entry, asked | {"wanted": max(goal.wanted, 1)})
    return replace(account, banners=with_item(account.banners, entry))


def moved(goal: PityGoal, banner: Banner) -> PityGoal:
    """The goal on another version of its banner."""
    if banner == goal.banner:
        return goal
    model = goal.position.model if banner.has_model(goal.position.model) else ""
    rule, both = banner.model(model).rule, banner.model(model).both
    state = accounts.fitted(goal.position.pity_state, rule)
    position = replace(goal.position, model=model, pity_state=state)
    other = goal.other if both or rule.gives("B") else 0
    if not banner.lower_banner:
        goal = replace(goal, lower_copies=0, wanted=max(goal.wanted, 1))
    return replace(goal, banner=banner, position=position, other=other)


def _on_open_banners(goals: Iterable[PityGoal]) -> Iterator[tuple[int, PityGoal]]:
    """A second goal in one pool is on a later banner, whose counts are not the account's."""
    seen = set()
    for index, goal in enumerate(goals):
        if goal.banner.pool_id not in seen:
            yield index, goal
        seen.add(goal.banner.pool_id)
