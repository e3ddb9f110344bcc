"""The edits of a plan that touch more than one field."""

import datetime
import math

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.banner import Banner
from lvbgui.engine.plan.scenario import MUST_HAVE, Calendar, PlanScenario, Target
from lvbgui.engine.validation import unused_name
from lvbgui.library.accounts import banners_for, usual_account
from lvbgui.library.entries import Account, Library
from lvbgui.library.plan import NICE_TO_HAVE, WANT, moved, on_account, with_targets

WORTHS = {"Must have": MUST_HAVE, "Want": WANT, "Nice to have": NICE_TO_HAVE}
BANNER_LENGTH = datetime.timedelta(weeks=3)
PULLS_A_DAY = 1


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


def want_copies(scenario: PlanScenario, copies: int, index: int) -> PlanScenario:
    worths = scenario.targets[index].worths
    further = (min(worths[-1], NICE_TO_HAVE),) * copies
    return put(scenario, {f"targets.{index}.worths": (worths + further)[:copies]})


def add_target(library: Library, scenario: PlanScenario) -> PlanScenario:
    """It follows the last banner as that one followed its own."""
    first, last = scenario.targets[0], scenario.targets[-1]
    taken = [target.name for target in scenario.targets]
    added = Target(
        name=unused_name(f"Banner {len(taken) + 1}", taken),
        banner=first.banner,
        model=first.model,
        worths=(WANT,),
        income=last.income,
        date=last.date and min(last.date, datetime.date.max - BANNER_LENGTH) + BANNER_LENGTH,
    )
    return with_targets(scenario, library, (*scenario.targets, added))


def remove_target(library: Library, index: int, scenario: PlanScenario) -> PlanScenario:
    return with_targets(scenario, library, scenario.targets[:index] + scenario.targets[index + 1 :])


def swap_with_next(library: Library, index: int, scenario: PlanScenario) -> PlanScenario:
    """Income and dates belong to the calendar rather than to a banner, so they stay in place."""
    targets = list(scenario.targets)
    early, late = targets[index : index + 2]
    targets[index] = replace(late, income=early.income, date=early.date)
    targets[index + 1] = replace(early, income=late.income, date=late.date)
    return with_targets(scenario, library, targets)


def use_dates(scenario: PlanScenario, dated: bool) -> PlanScenario:
    if not dated or not scenario.price:
        return replace(scenario, calendar=None)
    today = datetime.date.today()
    targets = tuple(
        replace(target, date=target.date or today + BANNER_LENGTH * number)
        for number, target in enumerate(scenario.targets)
    )
    days = BANNER_LENGTH.days * (len(targets) - 1)
    income = sum(target.income for target in targets[1:])
    per_day = math.ceil(scenario.price.cost_of(income) / days) if income else 0
    calendar = Calendar(today=today, per_day=per_day or scenario.price.cost_of(PULLS_A_DAY))
    return replace(scenario, calendar=calendar, targets=targets)
