"""The plan that the tab opens on, and the changes that touch more than one field."""

import datetime
import math
from collections.abc import Iterable

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.banner import MAX_CURRENCY, Banner
from lvbgui.engine.gacha.pity_state import PityState, labels
from lvbgui.engine.pity.scenario import PityScenario
from lvbgui.engine.plan.scenario import MAX_BANNERS, MUST_HAVE, Calendar, PlanScenario, Pool, Target
from lvbgui.engine.validation import unused_name
from lvbgui.presets.banners import preset

WANT, NICE_TO_HAVE = 60.0, 40.0
WORTHS = {"Must have": MUST_HAVE, "Want": WANT, "Nice to have": NICE_TO_HAVE}
BANNER_LENGTH = datetime.timedelta(weeks=3)
PULLS_A_DAY = 1


def example() -> PlanScenario:
    banner = preset("Genshin Impact", "Character event")
    return PlanScenario(
        pulls=120,
        pools=(Pool(name=banner.pool, standing=PityState(pity=20)),),
        targets=(
            Target(name="Current banner", banner=banner, worths=(NICE_TO_HAVE,)),
            Target(name="My favourite", banner=banner, worths=(MUST_HAVE,), income=40),
            Target(name="The rerun", banner=banner, worths=(WANT,), income=60),
        ),
        confidence=0.99,
    )


def firsts(targets: Iterable[Target]) -> dict[str, Target]:
    """The first banner of each pool, which is the one that its standing describes."""
    found: dict[str, Target] = {}
    for target in targets:
        found.setdefault(target.pool, target)
    return found


def with_targets(scenario: PlanScenario, targets: Iterable[Target]) -> PlanScenario:
    """Every pool gets a standing that its first banner knows. A pool out of use keeps its own."""
    targets = tuple(targets)
    pools = []
    for name, target in firsts(targets).items():
        standing = scenario.standing_in(name)
        if standing.state not in ("", *labels(target.rule)):
            standing = PityState(pity=standing.pity)
        pools.append(Pool(name=name, standing=standing))
    pools += [pool for pool in scenario.pools if pool.name not in firsts(targets)]
    return put(scenario, {"targets": targets, "pools": tuple(pools[:MAX_BANNERS])})


def choose_game(scenario: PlanScenario, banner: Banner) -> PlanScenario:
    """The banners keep their names and worths; what was counted in the old game goes."""
    targets = (replace(each, banner=banner, model=0, owned=0) for each in scenario.targets)
    calendar, old, new = scenario.calendar, scenario.price, banner.price
    if calendar and old and new:  # the same pulls a day
        per_day = round(calendar.per_day * new.cost_of(100) / old.cost_of(100))
        calendar = replace(calendar, per_day=min(per_day, MAX_CURRENCY))
    else:
        calendar = None
    return with_targets(replace(scenario, pools=(), currency=0, calendar=calendar), targets)


def choose_banner(scenario: PlanScenario, banner: Banner, index: int) -> PlanScenario:
    targets = list(scenario.targets)
    model = next((each.model for each in targets if each.banner == banner), 0)
    targets[index] = replace(targets[index], banner=banner, model=model, owned=0)
    return with_targets(scenario, targets)


def renew_banner(scenario: PlanScenario, banner: Banner) -> PlanScenario:
    targets = (
        replace(each, banner=banner, model=min(each.model, len(banner.models) - 1))
        if each.banner.key == banner.key
        else each
        for each in scenario.targets
    )
    return with_targets(scenario, targets)


def choose_model(scenario: PlanScenario, model: int, banner: Banner) -> PlanScenario:
    targets = (replace(t, model=model) if t.banner == banner else t for t in scenario.targets)
    return with_targets(scenario, targets)


def want_copies(scenario: PlanScenario, copies: int, index: int) -> PlanScenario:
    worths = scenario.targets[index].worths
    further = (min(worths[-1], NICE_TO_HAVE),) * copies
    return put(scenario, {f"targets.{index}.worths": (worths + further)[:copies]})


def add_target(scenario: PlanScenario) -> PlanScenario:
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
    return with_targets(scenario, (*scenario.targets, added))


def remove_target(scenario: PlanScenario, index: int) -> PlanScenario:
    return with_targets(scenario, scenario.targets[:index] + scenario.targets[index + 1 :])


def swap_with_next(scenario: PlanScenario, index: int) -> PlanScenario:
    """Income and dates belong to the calendar rather than to a banner, so they stay in place."""
    targets = list(scenario.targets)
    early, late = targets[index : index + 2]
    targets[index] = replace(late, income=early.income, date=early.date)
    targets[index + 1] = replace(early, income=late.income, date=late.date)
    return with_targets(scenario, targets)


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


def take_standings(scenario: PlanScenario, pity: PityScenario) -> PlanScenario:
    for name, target in firsts(scenario.targets).items():
        position = pity.position_on(target.banner)
        others = tuple(pool for pool in scenario.pools if pool.name != name)
        pools = (Pool(name=name, standing=position.standing), *others)
        scenario = choose_model(replace(scenario, pools=pools), position.model, target.banner)
    return scenario
