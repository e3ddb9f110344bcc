"""The edits of the account that the plan is about: the current one, or else the example."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace as replace_control
from typing import Any, TypeAlias, TypeVar

from msgspec.structs import replace

from lvbgui.changes import get, put
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import MUST_HAVE, NICE_TO_HAVE, WANT, Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.plan.scenario import MAX_GOAL_COPIES, PlanScenario, copy_worths
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH
from lvbgui.library.gacha import goals
from lvbgui.presets.plans import weapon_for
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.plan import PlanQuestion
from lvbgui.views.forms.controls import Input
from lvbgui.views.text.formatting import number

PlanInputs: TypeAlias = Inputs[PlanQuestion]
C = TypeVar("C", bound=Input)

MATTERS = {"Must have": MUST_HAVE, "Want": WANT, "Nice to have": NICE_TO_HAVE}


def is_example(inputs: PlanInputs) -> bool:
    return inputs.library.profile.game is None


def planned_account(inputs: PlanInputs) -> Account:
    return inputs.question.account(inputs.library, inputs.today)


def scenario_of(inputs: PlanInputs) -> PlanScenario:
    return inputs.question.resolve(inputs.library, inputs.today)


def with_edited(inputs: PlanInputs, account: Account) -> PlanInputs:
    """Keep the edited account. The example stays in the question, out of the library."""
    if account == planned_account(inputs):
        return inputs
    return inputs.asking({"example": account}) if is_example(inputs) else inputs.keeping(account)


def applying(edit: Callable[..., Account], *arguments: object) -> Callable[..., PlanInputs]:
    """Make a link's change, or a field's `put`, of `edit(account, *arguments[, value])`."""
    return lambda inputs, *value: with_edited(
        inputs, edit(planned_account(inputs), *arguments, *value)
    )


def setting(inputs: PlanInputs, values: Mapping[str, object]) -> PlanInputs:
    """Set fields of the account by path. Savings are counted before they or the income change."""
    account = planned_account(inputs)
    if any(path.startswith(("income", "pulls", "currency")) for path in values):
        account = account.counted(inputs.today)
    return with_edited(inputs, put(account, values))


def on_account(scenario: PlanScenario, control: C) -> C:
    """Let a control whose path leads into the account show and edit that field."""
    path = control.path
    return replace_control(
        control,
        path=f"account.{path}",
        value=get(scenario.account, path),
        put=control.put or (lambda inputs, value: setting(inputs, {path: value})),
    )


def _worths(first: float, copies: int) -> tuple[float, ...]:
    return (first, *(min(first, NICE_TO_HAVE),) * (copies - 1))


def matters_text(goal: Goal) -> str:
    """Give one of `MATTERS`, or the player's own numbers."""
    worths = copy_worths(goal)[:MAX_GOAL_COPIES] or goal.worths[:1]
    for text, worth in MATTERS.items():
        if goal.must if worth == MUST_HAVE else worths == _worths(worth, len(worths)):
            return text
    return f"Worth {', '.join(map(number, worths))}"


def choose_matters(account: Account, index: int, text: str) -> Account:
    worths = _worths(MATTERS[text], account.goals[index].needed)
    return _with_fields(account, index, worths=worths, must=MATTERS[text] == MUST_HAVE)


def want_copies(account: Account, index: int, copies: int) -> Account:
    goal = account.goals[index]
    known = copy_worths(goal) or goal.worths[:1]
    worths = (known + (min(known[-1], NICE_TO_HAVE),) * copies)[:copies]
    return _with_fields(account, index, worths=worths, wanted=goal.owned + copies)


def set_worth(account: Account, index: int, copy: int, worth: float) -> Account:
    worths = put(copy_worths(account.goals[index]), {str(copy): worth})
    return _with_fields(account, index, worths=worths)


def own_copies(account: Account, index: int, owned: int) -> Account:
    """Set the copies owned, and want as many more as before."""
    wanted = owned + max(account.goals[index].needed, 1)
    return _with_fields(account, index, owned=owned, wanted=wanted)


def _with_fields(account: Account, index: int, **fields: Any) -> Account:
    return put(account, {f"goals.{index}.{field}": value for field, value in fields.items()})


def character_banner(scenario: PlanScenario) -> Banner:
    """Find the banner for a new goal: that of the first goal which is not a weapon."""
    banners: Iterator[Banner] = map(scenario.banner, scenario.followed)
    if any(map(weapon_for, scenario.banners)):
        banners = filter(weapon_for, banners)
    return next(banners, scenario.banners[0])


def add_goal(inputs: PlanInputs, with_weapon: bool = False) -> PlanInputs:
    account, banner = planned_account(inputs), character_banner(scenario_of(inputs))
    account = goals.add_goal(account, goals.new_goal(account, banner), inputs.today)
    if with_weapon and (weapon := weapon_for(banner)):
        beside = [account.goals[-1].id]
        account = goals.add_goal(account, goals.new_goal(account, weapon), inputs.today, beside)
    return with_edited(inputs, account)


def remove_goal(inputs: PlanInputs, index: int) -> PlanInputs:
    account = goals.remove_goal(inputs.library, planned_account(inputs), index, inputs.today)
    return with_edited(inputs, account)


def use_dates(inputs: PlanInputs, by_date: bool) -> PlanInputs:
    """Switch between dates and pulls between goals. What was typed either way stays.

    A plan's first dates keep its pace.
    """
    account = replace(planned_account(inputs).counted(inputs.today), by_date=by_date)
    if not by_date or any(goal.date for goal in account.goals):
        return with_edited(inputs, account)
    day, dated, income = inputs.today, [], account.income
    for index, goal in enumerate(account.goals):
        moves_on = goal.income or (index and not goal.needs_previous)
        day += BANNER_LENGTH * bool(moves_on)
        dated.append(replace(goal, date=day if moves_on else None))
    days, pulls = (day - inputs.today).days, sum(goal.income for goal in account.goals)
    if pulls and income == Income():
        if price := scenario_of(inputs).price:
            income = Income(per_day=float(math.ceil(price.cost_of(pulls) / days)))
        else:
            income = Income(pulls_per_day=round(pulls / days, 2))
    return with_edited(inputs, replace(account, goals=tuple(dated), income=income))
