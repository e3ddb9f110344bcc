import pytest

from lvbgui.engine.gacha.model.banner import Banner, Model, Price
from lvbgui.engine.gacha.model.packs import Pack, PriceList, Spending
from lvbgui.engine.gacha.pity.chances import chance_by
from lvbgui.engine.gacha.pity.report import solve
from lvbgui.views.gacha.pity.presenter import present
from tests.support.rules import pity_state_of, rule_of
from tests.support.shopping import asking_cost, played, shopping_library


@pytest.mark.cases("top_ups.json")
def test_top_up(case, reference_rules):
    models = (Model(rule=rule_of(reference_rules[case["rule"]])),)
    banner = Banner(id="test", name="Test", price=Price(currency="Gems", each=160), models=models)
    packs = tuple(Pack(**pack) for pack in case["packs"])
    library = shopping_library(
        banner,
        case["copies"],
        pity_state_of(case["start"]),
        pulls=case["pulls"],
        currency=case["currency"],
        spending=Spending(own=PriceList(packs=packs), limit=case["cap"]),
    )
    report, expected = solve(asking_cost(library)), case["expected"]
    shop = report.shop
    assert shop.for_aim.price == expected["price_for_90"]
    assert shop.for_certain.price == expected["price_for_certain"]
    assert shop.within_limit.chance == pytest.approx(expected["chance_within_cap"], abs=1e-12)
    assert shop.within_limit.price <= case["cap"]

    def chance_with(bought):
        return chance_by(report.wait, case["pulls"] + (case["currency"] + bought) // 160)

    views = [view for pane in present(report).panes for view in pane if view.name == "Order"]
    lines = [line for view in views for line in view.chart().columns[0].values]
    mean, worst = played(lines, packs, chance_with)
    least = expected["least_mean_spend"]
    assert len(lines) <= 4
    assert least * (1 - 1e-9) <= mean <= 1.03 * least
    if lines:
        assert (shop.order.mean, shop.order.worst) == (pytest.approx(mean, rel=1e-9), worst)
