"""Format 1's Pull plan tab. Its worths stay plain worths: it had no must-haves or links."""

from msgspec.structs import replace

from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.scenario import PlanGoal, PlanScenario, Pool, firsts
from lvbgui.ids import id_from
from lvbgui.library.entries import Account, PoolEntry, find
from lvbgui.library.gacha import accounts
from lvbgui.presets.banners import presets
from lvbgui.questions.plan import PlanAccount
from lvbgui.storage.banner_table import Json
from lvbgui.storage.migrations.format1.banners import banner, banner_id, model_id, pity_state, slug

_EXAMPLE_BANNER = "genshin-impact/character-event"
_EXAMPLE_GOALS = ("Current banner", 40.0, 0), ("My favourite", 100.0, 40), ("The rerun", 60.0, 60)


def converted(old: Json) -> Json:
    targets = [
        target
        | {
            "banner": banner(target["banner"]),
            "model": model_id(target["banner"], target.get("model", 0)),
        }
        for target in old["targets"]
    ]
    # A pool went by its name or, outside every pool, by its banner's.
    game = old["targets"][0]["banner"].get("game", "")
    pooled = {each.pool for each in presets().values() if each.game_id == slug(game)}
    pooled |= {target["banner"].get("pool") for target in old["targets"]}
    pools = [
        {
            "id": f"{slug(game)}:{name}" if name in pooled else banner_id(game, name),
            "pity_state": pity_state(pool.get("standing", {})),
        }
        for pool in old.get("pools", [])
        for name in [pool["name"]]
    ]
    new = {name: value for name, value in old.items() if name != "calendar"}
    if calendar := old.get("calendar"):
        # Its today stood still, and so its answers stay the same until the user moves it on.
        today, income = calendar["today"], {"per_day": calendar["per_day"]}
        new |= {"by_date": True, "income": income, "counted_on": today, "as_of": today}
    return new | {"targets": targets, "pools": pools}


def is_the_example(plan: PlanScenario) -> bool:
    """Its savings were made up, so they become nobody's account."""
    on = plan.targets[0].banner
    targets = (
        PlanGoal(name=name, banner=on, worths=(worth,), income=income)
        for name, worth, income in _EXAMPLE_GOALS
    )
    pool = Pool(id=on.pool_id, pity_state=PityState(pity=20))
    example = PlanScenario(pulls=120, pools=(pool,), targets=tuple(targets), confidence=0.99)
    return on.id == _EXAMPLE_BANNER and plan == example


def with_account(plan: PlanScenario, on_pity: Account | None) -> tuple[PlanScenario, Account]:
    """The Pity tab's account if the two tabs agree; or else a second, so that no answer changes."""
    in_use = firsts(plan.targets)
    idle = (pool for pool in plan.pools if pool.id not in in_use)
    own = Account(
        id=id_from(plan),
        game=plan.targets[0].banner.game_id,
        name="From Pull plan" if on_pity else accounts.FIRST_NAME,
        pools=tuple(PoolEntry(id=pool.id, pity_state=pool.pity_state) for pool in idle),
    )
    pools = tuple(find(plan.pools, pool) or Pool(id=pool) for pool in in_use)
    plan = replace(plan, pools=pools)
    on_pity = on_pity and replace(on_pity, counted_on=plan.counted_on)
    agreeing = on_pity and replace(plan, account=on_pity.label)
    if on_pity and PlanAccount(on_pity.id).read(plan, on_pity) == agreeing:
        own = on_pity
    plan = replace(plan, account=own.label)
    return plan, PlanAccount(own.id).write(plan, own)
