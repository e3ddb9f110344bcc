"""The `top_up` row: Pity's whole solve of Genshin C6 from nothing, with every cost asked for."""

from functools import partial

from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.packs import Spending
from lvbgui.engine.gacha.pity.report import solve
from tests.support.plans import CHARACTER
from tests.support.shopping import asking_cost, shopping_library
from tests.tools.benchmarks.timing import Row, race_unit


def _top_up():
    facts = {"spending": Spending(limit=100_000), "income": Income(per_day=160)}
    scenario = asking_cost(shopping_library(CHARACTER, 7, **facts))
    shop = solve(scenario).shop
    assert shop.within_limit.price <= 100_000 < shop.order.mean < shop.for_certain.price
    return race_unit(partial(solve, scenario))


ROWS = {"top_up": Row(_top_up, at_most=15_000)}
