"""Plans to test with: those of the reference files, and short ways to write others."""

import datetime
import json

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.library.entries import Library
from lvbgui.questions.plan import PlanQuestion
from lvbgui.storage import documents
from tests.support.banner_goals import preset
from tests.support.paths import DATA
from tests.support.rules import pity_state_of, rule_of

CHARACTER = preset("Genshin Impact", "Character event")
WEAPON = preset("Genshin Impact", "Weapon event")
TODAY = datetime.date(2027, 1, 1)
ORDINARY = sorted((DATA / "plans").glob("*.lvb"))
BEST_WORTHS = json.loads((DATA / "plans/best_worths.json").read_bytes())


def plan_in(path):
    loaded = documents.load(path)
    assert not loaded.damaged
    return loaded.document.scenario("plan")


def resolved(account, banners, today=TODAY):
    """The plan that the window makes of this account."""
    library = Library(accounts=(account,), banners=tuple(dict.fromkeys(banners)))
    return PlanQuestion().resolve(library.with_profile(game=account.game), today)


def changed(scenario, values=None, today=None):
    """With new values by their paths in the account, or on another day."""
    account = put(scenario.account, values or {})
    return resolved(account, scenario.banners, today or scenario.today)


def scenario_of(case):
    banners = {name: _banner_of(name, pool) for name, pool in case["pools"].items()}
    goals = [
        (
            banners[each["pool"]],
            tuple(each["worth"]),
            each["income"],
            {field: each.get(field, False) for field in ("must", "needs_previous")},
        )
        for each in case["banners"]
    ]
    states = {banners[name]: pity_state_of(pool["start"]) for name, pool in case["pools"].items()}
    fields = {"saved_worth": case.get("leftover_worth", 0), "confidence": case.get("confidence", 1)}
    return plan_of(case["pulls"], *goals, states=states, **fields)


def _banner_of(name, pool):
    rule = rule_of(pool["rule"])
    rule = replace(
        rule,
        at_banner_end=tuple(pool.get("at_banner_end", {}).items()) or rule.at_banner_end,
        pity_carries=pool.get("pity_carries", True),
    )
    return Banner(id=name, name=name, pool=name, models=(Model(rule=rule),))


def plan_of(pulls, *goals, pity_state=None, states=None, today=TODAY, **fields):
    """Each goal is (banner, worths, income), then optionally a dict of its other fields.

    `pity_state` is that on the first goal's banner, and `states` has one by banner.
    """
    made = tuple(
        Goal(
            **{"id": str(number), "name": f"Banner {number}", "wanted": len(worths)} | dict(*more),
            banner=banner.id,
            worths=worths,
            income=income,
        )
        for number, (banner, worths, income, *more) in enumerate(goals, 1)
    )
    banners, fields = [goal[0] for goal in goals], {"by_date": False} | fields
    account = Account(id="a", game=banners[0].game_id, name="A", pulls=pulls, goals=made, **fields)
    for banner, state in (states or {banners[0]: pity_state or PityState()}).items():
        account = account.with_pity_state(banner, banner.models[0].rule, state)
    return resolved(account, banners, today)
