"""The edits of a plan that touch more than one field."""

import datetime
import math

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.income import Income, OneOff
from lvbgui.engine.gacha.plan.pulled import without
from lvbgui.engine.gacha.plan.scenario import PlanGoal, PlanScenario
from lvbgui.engine.gacha.plan.schedule import Schedule, schedule_of
from lvbgui.engine.validation import unused_name
from lvbgui.library.entries import Account, Library
from lvbgui.library.gacha.accounts import banners_for, usual_account
from lvbgui.presets.plans import weapon_for
from lvbgui.questions.plan import (
    BANNER_LENGTH,
    MUST_HAVE,
    NICE_TO_HAVE,
    WANT,
    moved,
    on_account,
    usual_income,
    with_targets,
    without_made_up,
)
from lvbgui.views.text.formatting import number

MATTERS = {"Must have": MUST_HAVE, "Want": WANT, "Nice to have": NICE_TO_HAVE}


def schedule_today(scenario: PlanScenario) -> Schedule:
    return schedule_of(scenario, datetime.date.today())


def _worths(first: float, copies: int) -> tuple[float, ...]:
    return (first, *(min(first, NICE_TO_HAVE),) * (copies - 1))


def matters_text(target: PlanGoal) -> str:
    """One of `MATTERS`, or the player's own numbers."""
    for text, worth in MATTERS.items():
        if (
            target.must
            if worth == MUST_HAVE
            else target.worths == _worths(worth, len(target.worths))
        ):
            return text
    return f"Worth {', '.join(map(number, target.worths))}"


def choose_matters(index: int, scenario: PlanScenario, text: str) -> PlanScenario:
    worths = _worths(MATTERS[text], len(scenario.targets[index].worths))
    must = MATTERS[text] == MUST_HAVE
    return put(scenario, {f"targets.{index}.worths": worths, f"targets.{index}.must": must})


def choose_game(library: Library, scenario: PlanScenario, game: str) -> PlanScenario:
    return choose_account(library, scenario, usual_account(library, game))


def choose_account(library: Library, scenario: PlanScenario, account: Account) -> PlanScenario:
    usual = banners_for(library, account.game) or [scenario.targets[0].banner]
    return on_account(library, account, usual[0])


def choose_banner(
    library: Library, index: int, scenario: PlanScenario, banner: Banner
) -> PlanScenario:
    targets = list(scenario.targets)
    model = next((each.model for each in targets if each.banner == banner), "")
    targets[index] = replace(targets[index], banner=banner, model=model, owned=0)
    return with_targets(scenario, library, targets)


def renew_banner(library: Library, banner: Banner, scenario: PlanScenario) -> PlanScenario:
    targets = (moved(t, banner) if t.banner.id == banner.id else t for t in scenario.targets)
    return with_targets(scenario, library, targets)


def choose_model(
    library: Library, banner: Banner, scenario: PlanScenario, model: str
) -> PlanScenario:
    targets = (replace(t, model=model) if t.banner == banner else t for t in scenario.targets)
    return with_targets(scenario, library, targets)


def want_copies(index: int, scenario: PlanScenario, copies: int) -> PlanScenario:
    worths = scenario.targets[index].worths
    further = (min(worths[-1], NICE_TO_HAVE),) * copies
    return put(scenario, {f"targets.{index}.worths": (worths + further)[:copies]})


def add_goal(library: Library, with_weapon: bool, scenario: PlanScenario) -> PlanScenario:
    """It comes one banner after the last goal. A weapon needs its character."""
    targets, schedule = scenario.targets, schedule_today(scenario)
    like, taken = character_goal(scenario), [target.name for target in targets]
    latest = min(max(*schedule.dates, schedule.today), datetime.date.max - BANNER_LENGTH)
    added = [
        PlanGoal(
            name=unused_name(f"Goal {len(targets) + 1}", taken),
            banner=like.banner,
            model=like.model,
            worths=(WANT,),
            income=next((each.income for each in reversed(targets) if each.income), 0),
            date=latest + BANNER_LENGTH if scenario.by_date else None,
        )
    ]
    if with_weapon and (weapon := weapon_for(like.banner)):
        name = unused_name(f"{added[0].name}'s weapon", taken)
        model = next((each.model for each in targets if each.banner == weapon), "")
        added.append(
            PlanGoal(
                name=name, banner=weapon, model=model, worths=(NICE_TO_HAVE,), needs_previous=True
            )
        )
    return with_targets(scenario, library, (*targets, *added))


def character_goal(scenario: PlanScenario) -> PlanGoal:
    """The goal that new ones take after: the first that is not a weapon."""
    return next((each for each in scenario.targets if weapon_for(each.banner)), scenario.targets[0])


def add_later_copies(library: Library, index: int, scenario: PlanScenario) -> PlanScenario:
    """After the goal at `index`, go back to the banner of the one before it."""
    targets, earlier = scenario.targets, scenario.targets[index - 1]
    more = PlanGoal(
        name=earlier.name,
        banner=earlier.banner,
        model=earlier.model,
        worths=(NICE_TO_HAVE,),
        needs_previous=True,
        same_banner=True,
    )
    return with_targets(scenario, library, (*targets[: index + 1], more, *targets[index + 1 :]))


def remove_goal(library: Library, index: int, scenario: PlanScenario) -> PlanScenario:
    """The next goal keeps its day, and the link to this one goes with it."""
    over = index not in schedule_today(scenario).ahead
    shorter = without(scenario, [index])
    return shorter if over else with_targets(scenario, library, shorter.targets)


def swap_with_next(library: Library, index: int, scenario: PlanScenario) -> PlanScenario:
    """Income and dates belong to the calendar rather than to a goal, so they stay in place."""
    targets = list(scenario.targets)
    early, late = targets[index : index + 2]
    targets[index] = replace(late, income=early.income, date=early.date)
    targets[index + 1] = replace(early, income=late.income, date=late.date)
    # Each of these now follows another goal than the one that it needed.
    for moved_on in range(index, min(index + 3, len(targets))):
        targets[moved_on] = replace(targets[moved_on], needs_previous=False)
    return with_targets(scenario, library, targets)


def count_savings(field: str, scenario: PlanScenario, amount: int) -> PlanScenario:
    """Savings are dated as they are typed. The amount that was not typed keeps its income."""
    scenario = without_made_up(scenario)
    schedule = schedule_today(scenario)
    pulls, currency = schedule.savings_on(schedule.today)
    dated = {"counted_on": datetime.date.today(), "as_of": None}
    return put(scenario, {"pulls": pulls, "currency": currency, field: amount, **dated})


def use_dates(scenario: PlanScenario, by_date: bool) -> PlanScenario:
    """A plan's first dates keep its pace. What was typed either way stays, for a return to it."""
    targets, income = scenario.targets, scenario.income
    if by_date and not any(target.date for target in targets):
        day, dated = datetime.date.today(), []
        for index, target in enumerate(targets):
            moves_on = target.income or (index and not target.needs_previous)
            day += BANNER_LENGTH * bool(moves_on)
            dated.append(replace(target, date=day if moves_on else None))
        days, pulls = (day - datetime.date.today()).days, sum(each.income for each in targets)
        targets = tuple(dated)
        if income == Income():
            income = usual_income(targets[0].banner)
            if pulls and scenario.price:
                income = replace(
                    income, per_day=float(math.ceil(scenario.price.cost_of(pulls) / days))
                )
            elif pulls:
                income = replace(income, pulls_per_day=round(pulls / days, 2))
    return replace(scenario, by_date=by_date, targets=targets, income=income)


def add_one_off(scenario: PlanScenario) -> PlanScenario:
    amount = OneOff(date=datetime.date.today() + datetime.timedelta(weeks=1))
    return put(scenario, {"income.one_offs": (*scenario.income.one_offs, amount)})


def remove_one_off(number: int, scenario: PlanScenario) -> PlanScenario:
    amounts = scenario.income.one_offs
    return put(scenario, {"income.one_offs": amounts[:number] + amounts[number + 1 :]})
