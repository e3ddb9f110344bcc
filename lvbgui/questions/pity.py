"""What the Pity tab asks: which goals of the current account, and what is tried on top of them."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Self

from msgspec.structs import asdict, replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account, fitted
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.packs import Spending
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.gacha.pity.report import solve
from lvbgui.engine.gacha.pity.scenario import (
    MAX_TARGETS,
    PityScenario,
    Pursuit,
    SimpleRamp,
    Target,
    go_together,
)
from lvbgui.engine.gacha.plan.schedule import is_met, last_days
from lvbgui.engine.gacha.plan.translation import state_on
from lvbgui.engine.gacha.shop.scenario import LONGEST_WAIT, days_after, takes_packs
from lvbgui.engine.validation import Frozen, InputError, check_range, require
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import (
    banner_of,
    current_account,
    library_on,
    shared_account,
    usual_banner,
)
from lvbgui.library.gacha.goals import goals_ahead, pity_state_now, plan_of
from lvbgui.library.gacha.shopping import shopper_of, used_by_cost, used_income, used_spending
from lvbgui.questions.question import Question

FIRST_GOAL = "first"
"""The id of the what-if goal that an account with nothing to ask about opens on."""


class GoalChange(Frozen, frozen=True, kw_only=True):
    """Holds what is tried on the account's goal with this id. None leaves a field as it is kept."""

    id: str
    wanted: int | None = None
    other: int | None = None
    lower_copies: int | None = None
    model: str | None = None

    @classmethod
    def between(cls, kept: Goal, tried: Goal) -> Self:
        differ = (f for f in cls.__struct_fields__ if getattr(tried, f) != getattr(kept, f))
        return cls(id=kept.id, **{field: getattr(tried, field) for field in differ})

    def over(self, goal: Goal) -> Goal:
        """Give the goal as it is tried, or as it is kept once the change has been overtaken."""
        values = {field: value for field, value in asdict(self).items() if value is not None}
        try:
            tried = Goal(**asdict(goal) | values)
        except InputError:
            return goal
        return goal if is_met(tried) else tried


class PityWhatIf(Frozen, frozen=True, kw_only=True):
    """Holds what is asked and tried on the account with this id, which is empty for no account.

    `asked` has the ids of the goals on show, in order: the account's, or of the `goals` here, which
    are not kept. The budget is `more_pulls` than the savings, or `pulls` until those are counted.
    `took` is a count to rate the luck of.
    """

    id: str = ""
    on_ramp: bool = False
    asked: tuple[str, ...] = ()
    goals: tuple[Goal, ...] = ()
    changes: tuple[GoalChange, ...] = ()
    pulls: int = 100
    more_pulls: int = 0
    took: int | None = None

    def __post_init__(self) -> None:
        check_range("pulls", self.pulls, 0, MAX_FLAT_PULLS, "The budget")
        check_range("what_if", abs(self.more_pulls), 0, 3 * MAX_FLAT_PULLS, "A change of budget")
        check_range("took", self.took, 1, MAX_FLAT_PULLS, "The count")

    def goals_offered(self, library: Library, account: Account, today: date) -> list[Goal]:
        """List all that can be asked about: the account's goals as tried, then the what-ifs."""
        kept = (
            change.over(goal) if (change := find(self.changes, goal.id)) else goal
            for goal in goals_ahead(account, today)
        )
        tried = (goal for goal in self.goals if not find(account.goals, goal.id))
        return [goal for goal in (*kept, *tried) if banner_of(library, goal.banner)]

    def goals_asked(self, library: Library, account: Account, today: date) -> list[Goal]:
        """List the goals on show, at least one. Any that cannot share the budget are left out."""
        ahead = self.goals_offered(library, account, today)
        first = Goal(id=FIRST_GOAL, banner=usual_banner(library, account.game).id)
        chosen = [goal for each in dict.fromkeys(self.asked) if (goal := find(ahead, each))]
        goals: list[Goal] = []
        for goal in chosen or ahead[:1] or [first]:
            if can_join(library, goals, goal):
                goals.append(goal)
        return goals


class PityQuestion(Question, frozen=True, kw_only=True):
    """Asks about the current account's goals, or about the `ramp`.

    `asks_cost` turns the tab to what the goals would cost. `pinned` is an earlier result to compare
    with, and so stays as it was whatever changes.
    """

    ramp: SimpleRamp = SimpleRamp()
    what_ifs: tuple[PityWhatIf, ...] = ()
    confidence: float = 0.9
    asks_cost: bool = False
    pinned: Pursuit | None = None

    def __post_init__(self) -> None:
        message = "The chance to aim for must be above 0% and at most 100%."
        require(0 < self.confidence <= 1, "confidence", message)
        if self.pinned:
            check_range("pinned", self.pinned.budget, 0, MAX_FLAT_PULLS, "The budget")

    def what_if(self, library: Library) -> PityWhatIf:
        """Give what is tried on the current account."""
        account = current_account(library)
        account_id = account.id if account else ""
        return find(self.what_ifs, account_id) or PityWhatIf(id=account_id)

    def resolve(self, library: Library, today: date) -> PityScenario:
        pursuit, own, shopper = self.pursuit(library, today), current_account(library), None
        if own and self.asks_cost and can_be_priced(pursuit):
            account = _shopping_account(pursuit, own, today, used_spending(own), LONGEST_WAIT)
            shopper = shopper_of(account, today)
        return PityScenario(
            pursuit=pursuit,
            confidence=self.confidence,
            shopper=shopper,
            took=self.what_if(library).took,
            pinned=self.pinned and _as_shown(self.pinned),
        )

    def pursuit(self, library: Library, today: date) -> Pursuit:
        """Give the goals and the budget, with nothing that the answer does not use."""
        account, what_if = current_account(library), self.what_if(library)
        if not account or what_if.on_ramp:
            return Pursuit(ramp=self.ramp)
        goals = what_if.goals_asked(library, account, today)
        targets = tuple(_targets(library, account, today, goals))
        pursuit = Pursuit(targets=targets, maxed=account.maxed)
        if not has_savings(account):
            return replace(pursuit, what_if=what_if.pulls)
        pursuit = _with_tickets(pursuit, account.held_on(today))
        pulls, currency = account.savings_on(today, [target.banner for target in targets])
        saved = replace(pursuit, pulls=pulls, currency=currency)
        if what_if.more_pulls:
            return replace(pursuit, what_if=max(saved.savings + what_if.more_pulls, 0))
        return saved

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        scenario, own = self.resolve(library, today), current_account(library)
        pursuit, shared, what_if = scenario.pursuit, Library(), PityWhatIf(took=scenario.took)
        if own and pursuit.targets:
            account = _account_for(pursuit, own, today)
            if scenario.shopper:
                used = used_by_cost(own, lambda: solve(scenario).shop)
                account = _shopping_account(pursuit, own, today, *used)
            shared = library_on(account, (target.banner for target in pursuit.targets))
            goals = [target.goal for target in pursuit.targets]
            what_if = replace(
                what_if,
                id=account.id,
                asked=tuple(goal.id for goal in goals),
                goals=tuple(goal for goal in goals if not find(account.goals, goal.id)),
            )
            if pursuit.what_if is not None:
                field = "more_pulls" if has_savings(account) else "pulls"
                what_if = replace(what_if, **{field: min(pursuit.what_if, MAX_FLAT_PULLS)})
        question = type(self)(
            ramp=pursuit.ramp,
            what_ifs=(what_if,),
            confidence=self.confidence,
            asks_cost=scenario.shopper is not None,
            pinned=scenario.pinned,
        )
        return question, shared


def has_savings(account: Account) -> bool:
    return bool(account.counted_on or account.pulls or account.currency or account.holdings)


def can_be_priced(pursuit: Pursuit) -> bool:
    return bool(pursuit.targets) and takes_packs(pursuit.targets[0].banner)


def can_join(library: Library, goals: list[Goal], new: Goal) -> bool:
    """Tell whether one more goal can be chased from the same budget as these."""
    target = target_of(library, new)
    fits = all(go_together(target_of(library, goal), target) for goal in goals)
    return fits and len(goals) < MAX_TARGETS


def target_of(library: Library, goal: Goal) -> Target:
    """Join a goal to its banner. It loses what only a plan reads, and what the banner lacks."""
    banner = banner_of(library, goal.banner)
    assert banner
    model = banner.model(goal.model)
    lower_copies = goal.lower_copies if banner.lower_banner else 0
    plain = Goal(
        id=goal.id,
        name=goal.name,
        banner=banner.id,
        model=goal.model if banner.has_model(goal.model) else "",
        owned=goal.owned,
        wanted=goal.wanted if lower_copies else max(goal.wanted, 1),
        other=goal.other if model.both or model.rule.gives("B") else 0,
        lower_copies=lower_copies,
        lower_owned=goal.lower_owned if lower_copies else 0,
    )
    return Target(goal=plain, banner=banner)


def state_on_later_banner(
    library: Library, account: Account, today: date, goal: Goal
) -> PityState | None:
    """Give the pity state that a plan starts a kept goal from, if its banner is yet to open.

    The open banner of each pool is that of its first goal ahead.
    """
    plan = plan_of(library, account, today)
    index = next((n for n in plan.followed if account.goals[n].id == goal.id), None)
    if index is None:
        return None
    ahead = [n for n in plan.in_pool(index) if n in plan.ahead or n == index]
    return state_on(plan, index) if any(plan.continues(n) is None for n in ahead[1:]) else None


def _as_shown(pinned: Pursuit) -> Pursuit:
    """Reduce a pinned result to what the page says of it. It may be another account's."""
    if not pinned.targets:
        return Pursuit(ramp=pinned.ramp)
    maxed = pinned.maxed if pinned.counts_refunds else None
    return Pursuit(targets=pinned.targets, what_if=pinned.budget, maxed=maxed)


def _targets(
    library: Library, account: Account, today: date, goals: list[Goal]
) -> Iterator[Target]:
    """Put each goal where the account stands, unless it follows another in the same pool."""
    pools = set()
    for goal in goals:
        target = target_of(library, goal)
        if (banner := target.banner).pool_id not in pools:
            later, rule = state_on_later_banner(library, account, today, goal), target.model.rule
            state = later or pity_state_now(library, account, today, banner, rule)
            target = replace(
                target,
                pity_state=fitted(state, rule),
                lower_state=_lower_state(account, banner) if goal.lower_copies else PityState(),
            )
        pools.add(banner.pool_id)
        yield target


def _lower_state(account: Account, banner: Banner) -> PityState:
    lower = banner.lower_banner
    return account.pity_state_on(lower, lower.models[0].rule) if lower else PityState()


def _shopping_account(
    pursuit: Pursuit, own: Account, today: date, spending: Spending, days: int
) -> Account:
    """Add what the cost uses: the `spending`, the goals' last days, and so many days' income."""
    account, ends = _account_for(pursuit, own, today), last_days(own)
    goals = tuple(replace(goal, date=ends.get(goal.id)) for goal in account.goals)
    account = replace(account, goals=goals, spending=spending)
    income = used_income(own, _shared_kinds(pursuit), today, days_after(today, days))
    return account if income == Income() else replace(account, income=income, counted_on=today)


def _with_tickets(pursuit: Pursuit, held: Mapping[str, int]) -> Pursuit:
    """Give each goal the tickets that are left out of the savings, since not all can use them."""
    shared = _shared_kinds(pursuit)
    targets = (
        each if each.banner.ticket in shared else replace(each, tickets=held[each.banner.ticket])
        for each in pursuit.targets
    )
    return replace(pursuit, targets=tuple(targets))


def _shared_kinds(pursuit: Pursuit) -> set[str]:
    return set.intersection(*(set(target.banner.paid_with) for target in pursuit.targets))


def _account_for(pursuit: Pursuit, own: Account, today: date) -> Account:
    """Make an account with only the savings, pity and kept goals that this pursuit uses."""
    goals = (target.goal for target in pursuit.targets)
    account = shared_account(
        own,
        maxed=pursuit.maxed,
        goals=tuple(goal for goal in goals if find(own.goals, goal.id) and not is_met(goal)),
    )
    if pursuit.what_if is None:
        held = own.held_on(today)
        account = account.counted(today, {kind: held[kind] for kind in _shared_kinds(pursuit)})
    if pursuit.tickets:
        account = account.counted(today, pursuit.tickets)
    for target in reversed(pursuit.targets):  # so that the first in each pool has the last word
        account = account.with_pity_state(target.banner, target.model.rule, target.pity_state)
        if target.goal.lower_copies and (lower := target.banner.lower_banner):
            account = account.with_pity_state(lower, lower.models[0].rule, target.lower_state)
    return account
