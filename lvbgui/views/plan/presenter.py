"""What the Pull plan tab says about a result."""

from collections.abc import Iterator
from functools import partial

from lvbgui.engine.plan.report import PlanReport
from lvbgui.engine.plan.shortfall import Shortfall
from lvbgui.library.plan import firsts
from lvbgui.views.plan import charts
from lvbgui.views.plan.wording import goal_name, share_text, today_text
from lvbgui.views.results.page import Figure, Page, View
from lvbgui.views.text.banners import OWN_RULES, pity_state_text, pulls_text, rate_text
from lvbgui.views.text.formatting import chance, number


def present(report: PlanReport) -> Page:
    pulls = report.scenario.targets[0].banner.words.pulls.capitalize()
    panes = [
        [
            View("Rules", "What to do on each banner", partial(charts.rules_table, report)),
            View("Outcomes", "How each banner ends", partial(charts.outcomes_table, report)),
        ],
        [
            View("Chances", "Chance of getting it", partial(charts.chances_plot, report)),
            View(
                "Savings",
                f"{pulls} left after it, on average",
                partial(charts.pulls_left_plot, report),
            ),
        ],
        list(charts.map_views(report)),
    ]
    return Page(
        answer=today_text(report),
        advice=" ".join(_advice(report)),
        note=" ".join(_notes(report)),
        figures=_figures(report),
        panes=panes,
        caption=_caption(report),
    )


def _dearest(report: PlanReport) -> tuple[int, int]:
    """The banner and copy that matter most; among equals, the one that saving helps most."""

    def weight(goal: tuple[int, int]) -> tuple[float, float]:
        banner, copies = goal
        best, plain = (plan.banners[banner] for plan in (report.best, report.in_order))
        lift = round(best.at_least(copies) - plain.at_least(copies), 9)
        return report.scenario.targets[banner].worths[copies - 1], lift

    targets = enumerate(report.scenario.targets)
    return max(((n, copy + 1) for n, at in targets for copy in range(len(at.worths))), key=weight)


def _advice(report: PlanReport) -> Iterator[str]:
    if report.today.spend:
        first = report.best.banners[0]
        yield f"The chance of a copy there is {chance(first.at_least(1), first.exactly(0))}."
    if loss := report.loss(report.in_order):
        yield f"Pulling in order would give up {share_text(loss)} of what the best plan is worth."
    else:
        yield "Pulling in order is already the best plan: holding back gains nothing here."
    if report.own:
        loss = report.loss(report.own)
        yield (
            f"Your own plan gives up {share_text(loss)}."
            if loss
            else "Your own is as good as the best."
        )
    yield from (_shortfall_text(report, short, "For") for short in report.shortfalls)


def _notes(report: PlanReport) -> Iterator[str]:
    if loss := report.loss(report.by_rules):
        yield f"The short rules below come close to the best plan: they give up {share_text(loss)}."
    elif report.loss(report.in_order):
        yield "The short rules below are as good as the best plan."
    for short in report.own_shortfalls:
        yield _shortfall_text(report, short, "With your own plan, for")


def _shortfall_text(report: PlanReport, short: Shortfall, lead: str) -> str:
    target = report.scenario.targets[short.banner]
    words, price = target.banner.words, target.banner.price
    odds = rate_text(report.scenario.confidence or 0)
    aim = f"{lead} {odds} on “{goal_name(target, target.must_have)}”"
    if not short.enough:
        return f"{aim}, even {short.pulls:,} more {words.pulls} are too few."
    if not short.pulls:
        return f"{aim}, spend all you have on it."
    cost = f" ({price.cost_of(short.pulls):,} {price.currency})" if price else ""
    more = f"{short.pulls:,} more {words.pull if short.pulls == 1 else words.pulls}"
    return f"{aim}, keep {more}{cost} for it, outside this plan."


def _figures(report: PlanReport) -> list[Figure]:
    banner, copies = _dearest(report)
    target = report.scenario.targets[banner]
    figures = [
        Figure(
            chance(outcome.banners[banner].at_least(copies)),
            f"{goal_name(target, copies)}: {name.lower()}",
        )
        for name, outcome, _ in charts.plans_of(report)
    ]
    worth = f"expected worth; {number(report.in_order.worth, 1)} in order"
    figures.append(Figure(number(report.worth, 1), worth))
    left = number(report.best.banners[-1].pulls_left, 1)
    figures.append(Figure(left, f"{target.banner.words.pulls} left at the end"))
    return figures[:4]


def _caption(report: PlanReport) -> str:
    scenario = report.scenario
    first = scenario.targets[0].banner
    parts = [first.game or OWN_RULES]
    for pool, target in firsts(scenario.targets).items():
        if pity_state := pity_state_text(target.banner, target.rule, scenario.pity_state_in(pool)):
            parts.append(f"{target.banner.name}: {pity_state}")
    for target, earlier, total in zip(
        scenario.targets, (0, *report.pulls), report.pulls, strict=False
    ):
        facts = [
            target.banner.name,
            f"+{pulls_text(first.words, total - earlier)}",
            f"worth {', '.join(map(number, target.worths))}",
            *([f"cap {target.cap:,}"] if target.cap is not None else []),
            *([f"reserve {target.reserve:,}"] if target.reserve is not None else []),
        ]
        parts.append(f"{target.name}: {'; '.join(facts)}")
    if scenario.saved_worth:
        parts.append(f"A saved {first.words.pull} is worth {number(scenario.saved_worth)}")
    return ". ".join(parts) + "."
