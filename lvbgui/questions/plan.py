"""What the Pull plan tab takes from the library: an account, and the user's own rules."""

import datetime
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.scenario import PlanGoal, PlanScenario, Pool, firsts
from lvbgui.library.entries import Account, Library, find
from lvbgui.library.gacha import accounts
from lvbgui.library.snapshot import Snapshot
from lvbgui.presets.banners import games, presets
from lvbgui.presets.plans import PASS_PER_DAY, weapon_for

MUST_HAVE, WANT, NICE_TO_HAVE = 100.0, 60.0, 40.0
BANNER_LENGTH = datetime.timedelta(weeks=3)
PULLS_A_DAY = 1.0

_NO_SAVINGS = {"pulls": 0, "currency": 0, "counted_on": None, "maxed": None}
"""The fields that a plan copies from its account, as the plan that an account keeps has them."""

_MADE_UP_SAVINGS = {"pulls": 160, "currency": 4_800, "counted_on": None}
_MADE_UP_PITY = {"genshin-impact/character-event": 20, "genshin-impact/weapon-event": 10}


def example() -> PlanScenario:
    """It belongs to no account until it is edited, or the user has one with something in it."""
    plan = _first_plan(presets()["genshin-impact/character-event"])
    return _made_up(put(plan, {"income.has_pass": True}))


def _made_up(scenario: PlanScenario) -> PlanScenario:
    pools = tuple(
        Pool(id=pool, pity_state=PityState(pity=_MADE_UP_PITY.get(target.banner.id, 0)))
        for pool, target in firsts(scenario.targets).items()
    )
    return replace(scenario, made_up=True, pools=pools, **_MADE_UP_SAVINGS)


def without_made_up(scenario: PlanScenario) -> PlanScenario:
    """Ready for the user's own savings and pity."""
    if not scenario.made_up:
        return scenario
    pools = tuple(Pool(id=pool) for pool in firsts(scenario.targets))
    return replace(scenario, made_up=False, pulls=0, currency=0, pools=pools)


def _has_figures(account: Account) -> bool:
    return bool(account.pulls or account.currency or account.pools)


def _first_plan(banner: Banner) -> PlanScenario:
    """Something now and a must-have later, each with its weapon where the game has them."""
    later = datetime.date.today() + 3 * BANNER_LENGTH
    targets = [
        PlanGoal(name="New character", banner=banner, worths=(WANT,)),
        PlanGoal(name="My favourite", banner=banner, must=True, date=later, income=40),
    ]
    if weapon := weapon_for(banner):
        for index, name in ((1, "Its weapon"), (3, "Favourite's weapon")):
            linked = PlanGoal(name=name, banner=weapon, worths=(NICE_TO_HAVE,), needs_previous=True)
            targets.insert(index, linked)
    return PlanScenario(
        targets=tuple(targets), by_date=True, income=usual_income(banner), confidence=0.99
    )


def usual_income(banner: Banner) -> Income:
    if not banner.price:
        return Income(pulls_per_day=PULLS_A_DAY)
    per_day = PULLS_A_DAY * (banner.price.cost_of(100) // 100)
    return Income(per_day=per_day, pass_per_day=float(PASS_PER_DAY.get(banner.game_id, 0)))


def game_of(scenario: PlanScenario) -> str:
    return scenario.account.game if scenario.account else scenario.targets[0].banner.game_id


def snapshots(scenario: PlanScenario) -> Iterator[Snapshot[PlanScenario, Any]]:
    banners = (target.banner for target in scenario.targets)
    yield from dict.fromkeys(PlanBanner(banner.id) for banner in banners if not banner.game_id)
    if scenario.account:
        yield PlanAccount(scenario.account.id)


class PlanAccount(accounts.AccountSnapshot[PlanScenario]):
    def read(self, scenario: PlanScenario, entry: Account) -> PlanScenario:
        if scenario.made_up and not _has_figures(entry):
            return replace(_made_up(scenario), account=entry.label, maxed=entry.maxed)
        pools = tuple(
            Pool(id=pool, pity_state=accounts.pity_state_on(entry, target.banner, target.rule))
            for pool, target in firsts(scenario.targets).items()
        )
        savings = {name: getattr(entry, name) for name in _NO_SAVINGS}
        return put(scenario, {"account": entry.label, "pools": pools, "made_up": False, **savings})

    def write(self, scenario: PlanScenario, entry: Account | None) -> Account:
        assert scenario.account
        account = entry or accounts.blank_account(scenario.account)
        question = replace(scenario, account=None, pools=(), **_NO_SAVINGS)
        if scenario.made_up:
            return replace(account, plan=question, maxed=scenario.maxed)
        for pool, target in firsts(scenario.targets).items():
            state = scenario.pity_state_in(pool)
            account = accounts.with_pity_state(account, target.banner, target.rule, state)
        savings = {name: getattr(scenario, name) for name in _NO_SAVINGS}
        return replace(account, plan=question, **savings)

    def recall(self, scenario: PlanScenario, entry: Account) -> PlanScenario:
        return self.read(entry.plan or scenario, entry)

    def drop(self, scenario: PlanScenario) -> PlanScenario:
        return example()


class PlanBanner(Snapshot[PlanScenario, Banner]):
    kind = "rules"

    def read(self, scenario: PlanScenario, entry: Banner) -> PlanScenario:
        targets = tuple(moved(t, entry) if t.banner.id == self.id else t for t in scenario.targets)
        pools = tuple(
            Pool(id=pool, pity_state=accounts.fitted(scenario.pity_state_in(pool), target.rule))
            for pool, target in firsts(targets).items()
        )
        return put(scenario, {"targets": targets, "pools": pools})

    def write(self, scenario: PlanScenario, entry: Banner | None) -> Banner:
        return next(target.banner for target in scenario.targets if target.banner.id == self.id)

    def drop(self, scenario: PlanScenario) -> PlanScenario:
        targets = tuple(target for target in scenario.targets if target.banner.id != self.id)
        if not targets:
            return example()
        pools = tuple(pool for pool in scenario.pools if pool.id in firsts(targets))
        return put(scenario, {"targets": targets, "pools": pools})


def on_account(library: Library, account: Account, otherwise: Banner) -> PlanScenario:
    """The plan that the account remembers, or else a first one on this banner."""
    plan = account.plan or _first_plan(otherwise)
    targets = tuple(
        moved(target, banner)
        for target in plan.targets
        if (banner := accounts.latest(library, target.banner))
    )
    plan = replace(plan, targets=targets) if targets else _first_plan(otherwise)
    return PlanAccount(account.id).read(plan, account)


def with_targets(
    scenario: PlanScenario, library: Library, targets: Iterable[PlanGoal]
) -> PlanScenario:
    """A pool that comes into the plan starts where the account has it."""
    scenario = claimed(scenario, library)
    assert scenario.account
    snapshot = PlanAccount(scenario.account.id)
    account = snapshot.write(scenario, find(library.accounts, snapshot.id))
    return snapshot.read(put(scenario, {"targets": tuple(targets)}), account)


def claimed(scenario: PlanScenario, library: Library) -> PlanScenario:
    """The example's goals, once edited, are kept with an account. Real savings get a date."""
    if scenario.by_date and not (scenario.counted_on or scenario.made_up):
        scenario = replace(scenario, counted_on=scenario.as_of or datetime.date.today())
    if scenario.account:
        return scenario
    own = accounts.accounts_for(library, game_of(scenario))
    unused = next((account for account in own if not _in_use(account)), None)
    account = unused or accounts.new_account(library, game_of(scenario))
    return replace(scenario, account=account.label)


def adopted(scenario: PlanScenario, library: Library) -> PlanScenario:
    """The example gives way to the user's own account, in its game or else in another."""
    if scenario.account:
        return scenario
    own = [each for each in library.accounts if each.game in games() and _in_use(each)]
    if not own:
        return example() if scenario.by_date else scenario  # whose dates are still ahead
    account = max(own, key=lambda each: (each.game == game_of(scenario), each.last_chosen))
    return on_account(library, account, games()[account.game][0])


def _in_use(account: Account) -> bool:
    """Unlike an account whose game was only looked at."""
    return bool(account.plan) or _has_figures(account)


def moved(target: PlanGoal, banner: Banner) -> PlanGoal:
    """The target on another version of its banner."""
    model = target.model if banner.has_model(target.model) else ""
    return replace(target, banner=banner, model=model)
