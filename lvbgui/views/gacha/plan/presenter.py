"""What the Pull plan tab says about a result. Every figure is an outcome of the printed advice."""

import math
from collections.abc import Iterator
from functools import partial

from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import firsts
from lvbgui.presets.plans import NOT_COUNTED
from lvbgui.views.gacha.plan import charts
from lvbgui.views.gacha.plan.wording import goal_name, headline
from lvbgui.views.results.page import Figure, Page, View
from lvbgui.views.text.banners import (
    OWN_RULES,
    maxed_text,
    pity_state_text,
    pulls_text,
    rate_text,
    refunded_rarity,
)
from lvbgui.views.text.formatting import chance, number

_USEFUL_BOUND = 0.05
"""A looser bound on what the advice gives up says more about the bound than the advice."""


def present(report: PlanReport) -> Page:
    schedule, pulls = report.schedule, report.targets[0].banner.words.pulls.capitalize()
    title = f"{pulls} left after each goal, on average"
    savings = [View("Left over", title, partial(charts.pulls_left_bars, report))]
    if schedule.dates[schedule.ahead[-1]] > schedule.today:
        savings.insert(
            0, View("Savings", "Your savings over time", partial(charts.savings_plot, report))
        )
    return Page(
        answer=headline(report),
        advice=" ".join((_gain(report), *_shortfall(report))),
        note=" ".join(
            (
                *_refunds(report),
                _against_the_best(report),
                *_own_plan(report),
                *_not_counted(report),
            )
        ),
        figures=_figures(report),
        panes=[
            [View("Goals", "Your goals, in order", partial(charts.goals_table, report))],
            savings,
            [
                View("Compare", "Against pulling in order", partial(charts.chances_bars, report)),
                View("Copies", "The chance of each copy", partial(charts.copies_table, report)),
            ],
        ],
        caption=_caption(report),
        subject=f"{report.targets[0].banner.game or OWN_RULES}: Pull plan",
    )


def _name(report: PlanReport, goal: int) -> str:
    return goal_name(report.scenario, report.schedule.ahead[goal])


def _lift(report: PlanReport, goal: int) -> float:
    return round(report.outcome.goals[goal].met - report.in_order.goals[goal].met, 9)


def _main_goal(report: PlanReport) -> int:
    """The must-have most at risk, or else the goal that matters most."""
    targets, goals = report.targets, report.outcome.goals
    numbers = range(len(targets))
    if musts := [goal for goal in numbers if targets[goal].must]:
        return min(musts, key=lambda goal: (goals[goal].met, -_lift(report, goal)))
    return max(numbers, key=lambda goal: (max(targets[goal].worths), _lift(report, goal)))


def _gain(report: PlanReport) -> str:
    solution = report.solution
    if solution.outcome is solution.in_order:
        if solution.outcome.everything == 1:
            return "You have enough for everything, whatever your luck."
        if not report.schedule.pulls_on(report.schedule.today):
            return "This counts your income alone. If you have savings, enter them on the left."
        if len(report.targets) == 1:
            return "No gain was found in holding back."
        return "Take your goals in order: no gain was found in holding back."
    goal = _main_goal(report)
    if _lift(report, goal) <= 0:
        goal = max(range(len(report.targets)), key=partial(_lift, report))
    ours, theirs = (chance(o.goals[goal].met) for o in (report.outcome, report.in_order))
    if ours == theirs or _lift(report, goal) <= 0:
        return "The advice below holds back where a later copy or your savings matter more."
    name = _name(report, goal)
    result = f"makes {name} certain" if ours == "100%" else f"lifts {name} to {ours}"
    return f"The advice below {result}. Pulling in order would leave it at {theirs}."


def _shortfall(report: PlanReport) -> Iterator[str]:
    if not report.shortfall or report.shortfall.pulls == 0:
        return
    words, price = report.targets[0].banner.words, report.scenario.price
    musts = [goal for goal, target in enumerate(report.targets) if target.must]
    name = _name(report, musts[0]) if len(musts) == 1 else "all your must-haves"
    aim, pulls = f"{rate_text(report.scenario.confidence or 0)} for {name}", report.shortfall.pulls
    if pulls is None:
        yield f"Even {report.shortfall.searched:,} more {words.pulls} would not give {aim}."
    else:
        cost = f" ({price.cost_of(pulls):,} {price.currency})" if price else ""
        more = f"{pulls:,} more {words.pull if pulls == 1 else words.pulls}"
        yield f"It would take {more}{cost} to reach {aim}."


def _refunds(report: PlanReport) -> Iterator[str]:
    if not report.refund:
        return
    plain, pulls = report.solution.outcome, report.targets[0].banner.words.pulls
    goal = max(
        range(len(plain.goals)), key=lambda n: report.outcome.goals[n].met - plain.goals[n].met
    )
    before, after = (chance(each.goals[goal].met) for each in (plain, report.outcome))
    lift = f", and lift {_name(report, goal)} from {before} to {after}" if before != after else ""
    yield (
        f"Refunds give back about {number(100 * report.refund, 0)} {pulls} in 100{lift}. "
        "That is their average, so chances under 100% can be several points out."
    )


def _not_counted(report: PlanReport) -> list[str]:
    banners = dict.fromkeys(target.banner.id for target in report.targets)
    return [NOT_COUNTED[banner] for banner in banners if banner in NOT_COUNTED]


def _against_the_best(report: PlanReport) -> str:
    solution, aside = report.solution, ", refunds aside" if report.refund else ""
    if not (share := solution.most_given_up):
        return f"No plan does better{aside}."
    if share > _USEFUL_BOUND and solution.best_worth is None:
        return "How near this comes to the best possible plan is unknown."
    places = 2 if share < 0.001 else 1
    rounded_up = number(math.ceil(share * 10 ** (2 + places)) / 10**places)
    return f"By how much your goals matter, this is within {rounded_up}% of the best plan{aside}."


def _own_plan(report: PlanReport) -> Iterator[str]:
    if own := report.own:
        goal = _main_goal(report)
        yield (
            f"Your own plan gives {chance(own.goals[goal].met)} for {_name(report, goal)} and "
            f"{chance(own.everything)} for everything, and meets {number(own.goals_met, 1)} goals."
        )


def _figures(report: PlanReport) -> list[Figure]:
    outcome, goal, count = report.outcome, _main_goal(report), len(report.targets)
    musts = sum(target.must for target in report.targets)
    kind = ("which matters most", "your must-have", "the least sure must-have")[min(musts, 2)]
    name = _name(report, goal)
    figures = [Figure(chance(outcome.goals[goal].met), f"{name}, {kind}" if count > 1 else name)]
    if count > 1:
        figures.append(Figure(chance(outcome.everything), "that you get everything"))
        figures.append(Figure(f"{number(outcome.goals_met, 1)} of {count}", "goals met on average"))
    pulls = report.targets[0].banner.words.pulls
    return [*figures, Figure(number(outcome.pulls_left, 0), f"{pulls} left on average")]


def _caption(report: PlanReport) -> str:
    scenario, schedule = report.scenario, report.schedule
    first = scenario.targets[0].banner
    held = pulls_text(first.words, schedule.pulls_on(schedule.today))
    total = f"{report.problem.goals[-1].pulls:,} by the last goal"
    day = f" on {schedule.today}" if scenario.by_date else ""
    parts = [first.game or OWN_RULES, f"{held} in all{day}, {total}"]
    if report.refund and scenario.maxed is not None:
        rarity = refunded_rarity(target.banner for target in report.targets)
        parts.append(f"Refunds at their average rate: {maxed_text(rarity, scenario.maxed)}")
    for pool, target in firsts(scenario.targets).items():
        if state := pity_state_text(target.banner, target.rule, scenario.pity_state_in(pool)):
            parts.append(f"{target.banner.name}: {state}")
    for banner in dict.fromkeys(t.banner for t in report.targets if t.banner != first):
        names = dict.fromkeys(target.name for target in report.targets if target.banner == banner)
        parts.append(f"On {banner.name}: {', '.join(names)}")
    for target in report.targets:
        facts = [f"your cap {target.cap:,}"] if target.cap is not None else []
        facts += [f"your reserve {target.reserve:,}"] if target.reserve is not None else []
        parts += [f"{target.name}: {', '.join(facts)}"] if facts else []
    if scenario.saved_worth:
        parts.append(f"A saved {first.words.pull} is worth {number(scenario.saved_worth)}")
    return ". ".join(parts) + "."
