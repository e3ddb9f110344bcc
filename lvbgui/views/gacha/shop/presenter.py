"""The page that says what it would cost. What is free comes first, and nothing is urged."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from lvbgui.engine.gacha.model.packs import Pack, PriceList
from lvbgui.engine.gacha.shop.order import Order
from lvbgui.engine.gacha.shop.report import ShopReport, Way
from lvbgui.engine.gacha.shop.scenario import days_after
from lvbgui.views.charts.specs import Axis, Column, Curve, Marker, Plot, Table
from lvbgui.views.results.page import Figure, Page, Pane, View
from lvbgui.views.text.banners import rate_text
from lvbgui.views.text.formatting import chance, counted, date_text, listed, narrow_chance, number
from lvbgui.views.text.money import money_text


def cost_page(page: Page, report: ShopReport, goals: str, note: str = "") -> Page:
    """Turn a tab's page into that of the cost of these goals. Its subject and inputs stay."""
    prices = report.scenario.shopper.prices
    panes: list[Pane] = [[View("Ways", "Ways to get there", partial(_ways, report))]]
    if order := report.order:
        panes += [
            [View("Order", "If you buy only on running out", partial(_steps, prices, order))],
            [View("Spend", "What you would then spend", partial(_spend, prices, order))],
        ]
    bonuses = sum(pack.first_amount > pack.amount for pack in prices.packs)
    counts = f"This counts the bonus on {counted(bonuses, 'first purchase')}."
    counts = counts if bonuses and report.free_chance < 1 else ""
    return replace(
        page,
        answer=f"{chance(report.free_chance)} chance of {goals} without spending anything",
        advice=_advice(report),
        note=f"{note} {counts}".strip(),
        figures=list(_figures(report)) if report.free_chance < 1 else [],
        panes=panes,
        caption=f"{page.caption} {counts}".strip(),
    )


def _advice(report: ShopReport) -> str:
    scenario = report.scenario
    if report.free_chance == 1:
        return "Your savings are enough, whatever your luck."
    if not scenario.shopper.prices.packs:
        return "Add the packs that your shop sells, to see what more would cost."
    if report.for_aim and not report.for_aim.price:
        return f"That already meets your aim of {rate_text(scenario.aim)}."
    if free := next((way for way in report.for_less if not way.price), None):
        days, aim = counted(free.delay, "more day"), _aim_text(report)
        when = "in time" if scenario.waits_in_time else "on a later banner"
        return f"Saving for {days} would make it {aim} for nothing, {when}."
    if report.order:
        return "If you do buy, buy only on running out, and stop once you are done."
    return "No sum that can be worked out makes it certain."


def _aim_text(report: ShopReport) -> str:
    return "certain" if report.scenario.aim == 1 else rate_text(report.scenario.aim)


def _short_of_certain(report: ShopReport) -> Way | None:
    """Give the packs for the player's aim, unless it takes none or certainty costs the same."""
    way, certain = report.for_aim, report.for_certain
    return way if way and way.price and not (certain and certain.price == way.price) else None


def _figures(report: ShopReport) -> Iterator[Figure]:
    money = partial(money_text, report.scenario.shopper.prices)
    if order := report.order:
        yield Figure(money(order.mean), "on average, buying on running out")
        yield Figure(money(order.worst) if order.worst else "No limit", "at worst, that way")


def _pack_text(prices: PriceList, pack: Pack) -> str:
    """Name a pack by its price, and by what it gives too if another costs the same."""
    is_twin = any(each.price == pack.price and each != pack for each in prices.packs)
    return money_text(prices, pack.price) + f" (for {number(pack.first_amount)})" * is_twin


def _ways(report: ShopReport) -> Table:
    shopper = report.scenario.shopper
    money, ways = partial(money_text, shopper.prices), {"Spend nothing": Way(report.free_chance)}
    for way in report.for_less:
        day = date_text(days_after(report.scenario.dues[-1].day, way.delay))
        name = f"Use the pass until {day}" if way.passes else f"Save until {day}"
        name += "" if report.scenario.waits_in_time else ", for a later banner"
        ways[name if way.delay else "Use the pass, with no delay"] = way
    if report.within_limit and report.free_chance < 1 and (limit := shopper.account.spending.limit):
        ways[f"Spend at most {money(limit)}"] = report.within_limit
    if for_aim := _short_of_certain(report):
        ways[f"Make it {_aim_text(report)}"] = for_aim
    if report.for_certain and report.for_certain.price:
        ways["Make it certain"] = report.for_certain

    def bought(way: Way) -> str:
        passes = [counted(way.passes, "monthly pass", "monthly passes")] * bool(way.passes)
        packs = (f"{number(n)} × {_pack_text(shopper.prices, pack)}" for pack, n in way.basket.runs)
        return listed([*passes, *(each.replace(" ", "\N{NBSP}") for each in packs)]) or "Nothing"

    return Table(
        [
            Column("Way", list(ways)),
            Column("What to buy", [bought(way) for way in ways.values()]),
            Column("Cost", [way.price / 100 for way in ways.values()], lambda x: money(100 * x)),
            Column("Chance", [way.chance for way in ways.values()], narrow_chance),
        ]
    )


def _steps(prices: PriceList, order: Order) -> Table:
    lines: list[str] = []
    for runs in order.lines:
        packs = ", then the ".join(_pack_text(prices, run.pack) for run in runs)
        times = runs[0].times
        length = f"up to {number(times)} times" if times > 1 else "once" + " each" * (len(runs) > 1)
        if len(lines) == len(order.lines) - 1 and (times > 1 or order.worst is None):
            length = "repeating the last" if len(runs) > 1 else "until you are done"
        lines.append(f"{'Then the' if lines else 'The'} {packs} pack, {length}")
    return Table([Column("One pack at a time, and stop once you are done", lines)])


def _spend(prices: PriceList, order: Order) -> Plot:
    sums, money = order.sums / 100, partial(money_text, prices)
    shown = len(sums) if order.worst else max(int(np.searchsorted(order.chances, 0.999)) + 1, 2)
    edges = np.append(sums[:shown], 1.05 * sums[shown - 1])  # so that the last step has a top
    steps = np.repeat(edges, 2)[1:-1], np.repeat(order.chances[:shown], 2)
    chances = dict(zip(steps[0].tolist(), steps[1].tolist(), strict=True))
    return Plot(
        x=Axis(f"Money spent, in {prices.money}" if prices.money else "Money spent", low=0),
        y=Axis("Chance it is enough", "percent"),
        series=[Curve("Chance that it is enough", *steps, labelled=False)],
        markers=[Marker(order.mean / 100, "average")],
        readout=lambda x: f"{chance(chances[x])} chance of spending {money(100 * x)} or less",
        table=lambda: Table([Column("Spent", sums), Column("At most that", order.chances, chance)]),
    )
