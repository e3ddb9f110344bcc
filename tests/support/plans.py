"""Plans to test with: those of the reference files, and short ways to write others."""

import json

from msgspec.structs import replace

from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.plan.scenario import PlanGoal, PlanScenario, Pool
from lvbgui.storage import documents
from lvbgui.views.shell.tabs import example_document
from tests.support.banner_goals import preset
from tests.support.paths import DATA
from tests.support.rules import pity_state_of, rule_of

CHARACTER = preset("Genshin Impact", "Character event")
WEAPON = preset("Genshin Impact", "Weapon event")
ORDINARY = sorted((DATA / "plans").glob("*.lvb"))
BEST_WORTHS = json.loads((DATA / "plans/best_worths.json").read_bytes())


def plan_in(path):
    document, damaged = documents.load(path, example_document())
    assert not damaged
    return document.plan


def scenario_of(case):
    banners = {name: _banner_of(name, pool) for name, pool in case["pools"].items()}
    return PlanScenario(
        pulls=case["pulls"],
        pools=tuple(
            Pool(id=banners[name].pool_id, pity_state=pity_state_of(pool["start"]))
            for name, pool in case["pools"].items()
        ),
        targets=tuple(
            PlanGoal(
                name=f"Banner {number}",
                banner=banners[banner["pool"]],
                worths=tuple(banner["worth"]),
                income=banner["income"],
                must=banner.get("must", False),
                needs_previous=banner.get("needs_previous", False),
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
    return Banner(id=name, name=name, pool=name, models=(Model(rule=rule),))


def plan_of(pulls, *targets, pity_state=None, **fields):
    """Each target is (banner, worths, income), then optionally a dict of its other fields."""
    made = tuple(
        PlanGoal(
            name=f"Banner {number}", banner=banner, worths=worths, income=income, **dict(*more)
        )
        for number, (banner, worths, income, *more) in enumerate(targets, 1)
    )
    if pity_state:
        fields["pools"] = (Pool(id=made[0].pool, pity_state=pity_state),)
    return PlanScenario(pulls=pulls, targets=made, **fields)
