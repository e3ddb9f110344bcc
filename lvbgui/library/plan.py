"""What the Pull plan tab takes from the library: an account, and the user's own rules."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.banner import Banner
from lvbgui.engine.gacha.pity_state import PityState
from lvbgui.engine.plan.scenario import MUST_HAVE, PlanScenario, Pool, Target
from lvbgui.library import accounts
from lvbgui.library.entries import Account, Library, find
from lvbgui.library.snapshot import Snapshot
from lvbgui.presets.banners import presets

WANT, NICE_TO_HAVE = 60.0, 40.0


def example() -> PlanScenario:
    """It belongs to no account until it is edited, or its game has one."""
    banner = presets()["genshin-impact/character-event"]
    pool = Pool(id=banner.pool_id, pity_state=PityState(pity=20))
    return replace(_first_plan(banner), pulls=120, pools=(pool,))


def _first_plan(banner: Banner) -> PlanScenario:
    targets = (
        Target(name="Current banner", banner=banner, worths=(NICE_TO_HAVE,)),
        Target(name="My favourite", banner=banner, worths=(MUST_HAVE,), income=40),
        Target(name="The rerun", banner=banner, worths=(WANT,), income=60),
    )
    return PlanScenario(targets=targets, confidence=0.99)


def game_of(scenario: PlanScenario) -> str:
    return scenario.account.game if scenario.account else scenario.targets[0].banner.game_id


def snapshots(scenario: PlanScenario) -> Iterator[Snapshot[PlanScenario, Any]]:
    banners = (target.banner for target in scenario.targets)
    yield from dict.fromkeys(PlanBanner(banner.id) for banner in banners if not banner.game_id)
    if scenario.account:
        yield PlanAccount(scenario.account.id)


class PlanAccount(Snapshot[PlanScenario, Account]):
    kind = "accounts"

    def read(self, scenario: PlanScenario, entry: Account) -> PlanScenario:
        pools = tuple(
            Pool(id=pool, pity_state=accounts.pity_state_on(entry, target.banner, target.rule))
            for pool, target in firsts(scenario.targets).items()
        )
        savings = {"pulls": entry.pulls, "currency": entry.currency}
        return put(scenario, {"account": entry.label, "pools": pools, **savings})

    def write(self, scenario: PlanScenario, entry: Account | None) -> Account:
        assert scenario.account
        account = entry or accounts.blank_account(scenario.account)
        for pool, target in firsts(scenario.targets).items():
            state = scenario.pity_state_in(pool)
            account = accounts.with_pity_state(account, target.banner, target.rule, state)
        question = replace(scenario, account=None, pulls=0, currency=0, pools=())
        return replace(account, pulls=scenario.pulls, currency=scenario.currency, plan=question)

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
    scenario: PlanScenario, library: Library, targets: Iterable[Target]
) -> PlanScenario:
    """A pool that comes into the plan starts where the account has it."""
    scenario = claimed(scenario, library)
    assert scenario.account
    snapshot = PlanAccount(scenario.account.id)
    account = snapshot.write(scenario, find(library.accounts, snapshot.id))
    return snapshot.read(put(scenario, {"targets": tuple(targets)}), account)


def claimed(scenario: PlanScenario, library: Library) -> PlanScenario:
    """The example, once edited, becomes an account of the user's."""
    if scenario.account:
        return scenario
    return replace(scenario, account=accounts.new_account(library, game_of(scenario)).label)


def adopted(scenario: PlanScenario, library: Library) -> PlanScenario:
    """The example gives way to the user's own account for its game."""
    own = accounts.accounts_for(library, game_of(scenario))
    if scenario.account or not own:
        return scenario
    return on_account(library, own[0], scenario.targets[0].banner)


def firsts(targets: Iterable[Target]) -> dict[str, Target]:
    """The first banner of each pool, which is the one that its pity state describes."""
    found: dict[str, Target] = {}
    for target in targets:
        found.setdefault(target.pool, target)
    return found


def moved(target: Target, banner: Banner) -> Target:
    """The target on another version of its banner."""
    model = target.model if banner.has_model(target.model) else ""
    return replace(target, banner=banner, model=model)
