"""Plans to test with: those of the reference files, and short ways to write others."""

from msgspec.structs import replace

from lvbgui.engine.gacha.banner import Banner, Model
from lvbgui.engine.gacha.pity_state import PityState
from lvbgui.engine.plan.scenario import PlanScenario, Pool, Target
from lvbgui.presets.banners import preset
from tests.support.rules import rule_of

CHARACTER = preset("Genshin Impact", "Character event")
WEAPON = preset("Genshin Impact", "Weapon event")


def scenario_of(case):
    banners = {name: _banner_of(name, pool) for name, pool in case["pools"].items()}
    return PlanScenario(
        pulls=case["pulls"],
        pools=tuple(
            Pool(name=name, standing=PityState(**pool["start"]))
            for name, pool in case["pools"].items()
        ),
        targets=tuple(
            Target(
                name=f"Banner {number}",
                banner=banners[banner["pool"]],
                worths=tuple(banner["worth"]),
                income=banner["income"],
            )
            for number, banner in enumerate(case["banners"], 1)
        ),
        saved_worth=case.get("leftover_worth", 0),
    )


def _banner_of(name, pool):
    rule = rule_of(pool["rule"])
    rule = replace(
        rule,
        at_banner_end=tuple(pool.get("at_banner_end", {}).items()) or rule.at_banner_end,
        pity_carries=pool.get("pity_carries", True),
    )
    return Banner(name=name, pool=name, models=(Model(rule=rule),))


def plan_of(pulls, *targets, standing=None, **fields):
    """Each target is (banner, worths, income), then optionally a dict of its other fields."""
    made = tuple(
        Target(name=f"Banner {number}", banner=banner, worths=worths, income=income, **dict(*more))
        for number, (banner, worths, income, *more) in enumerate(targets, 1)
    )
    if standing:
        fields["pools"] = (Pool(name=made[0].pool, standing=standing),)
    return PlanScenario(pulls=pulls, targets=made, **fields)
