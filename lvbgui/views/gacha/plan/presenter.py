"""What the Pull plan tab says about a result. Every figure is an outcome of the printed advice."""

from collections.abc import Iterator
from functools import partial
from itertools import compress

from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.plan.evaluation import PlanOutcome
from lvbgui.engine.gacha.plan.must_haves import MAX_EXTRA_PULLS
from lvbgui.engine.gacha.plan.report import EmptyPlan, PlanReport
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH
from lvbgui.presets.plans import not_counted
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.gacha.goal_names import goal_name, plain_name
from lvbgui.views.gacha.plan import charts
from lvbgui.views.gacha.plan.reminders import with_reminders
from lvbgui.views.gacha.plan.wording import day_text, headline, pity_texts
from lvbgui.views.gacha.shop.presenter import cost_page
from lvbgui.views.results.page import Figure, Page, View
from lvbgui.views.text.banners import (
    OWN_RULES,
    maxed_text,
    pulls_text,
    rate_text,
    refunded_rarity,
)
from lvbgui.views.text.formatting import chance, is_remote, narrow_chance, number


def present(report: PlanReport | EmptyPlan) -> Page:
    page = _without_goals(report.scenario) if isinstance(report, EmptyPlan) else _advised(report)
    return with_reminders(page, report.scenario)


def _advised(report: PlanReport) -> Page:
    scenario, pulls = report.scenario, report.scenario.words.pulls.capitalize()
    title = f"{pulls} left after each goal, on average"
    left_over = View("Left over", title, partial(charts.pulls_left_bars, report))
    savings = [left_over] if len(scenario.ahead) > 1 else []
    if scenario.days[scenario.ahead[-1]] > scenario.today:
        savings.insert(
            0, View("Savings", "Your savings over time", partial(charts.savings_plot, report))
        )
    chances = [View("Copies", "The chance of each copy", partial(charts.copies_table, report))]
    bars = charts.chances_bars(report)
    if any(each.labels != bars.series[0].labels for each in bars.series):
        title = (
            "Against pulling in order" if len(charts.plans_of(report)) == 2 else "Plans compared"
        )
        chances.insert(0, View("Compare", title, lambda: bars))
    elif all(goal.needed == 1 for goal in _goals(report)):
        chances = []  # the goals' own rows have them all
    page = Page(
        answer=headline(report),
        advice=" ".join((_gain(report), *_certainty(report))),
        note=" ".join((*_refunds(report), *_own_plan(report), *_not_counted(scenario))),
        figures=_figures(report),
        panes=[
            [View("Goals", "Your goals, in order", partial(charts.goals_table, report))],
            *filter(None, (savings, chances)),
        ],
        caption=_caption(report),
        subject=_subject(scenario),
    )
    if not report.shop:
        return page
    return cost_page(page, report.shop, _must_name(report), "This skips any other goals.")


def _without_goals(scenario: PlanScenario) -> Page:
    words, today = scenario.words, scenario.today
    now = scenario.pulls_on(today)
    figures = []
    for day in (today + BANNER_LENGTH, scenario.last_day):
        if (then := scenario.pulls_on(day)) > now:
            figures.append(Figure(number(then), f"by {day_text(day, today)}, if you save"))
    panes = [[View("Goals", "Your goals, in order", lambda: Table([Column("Goal", [])]))]]
    if scenario.pulls_on(scenario.last_day) > now:
        plot = partial(charts.saving_plot, scenario)
        panes.append([View("Savings", "Your savings over time", plot)])
    return Page(
        answer=f"You have {pulls_text(words, now)}, and no goal ahead" if now else "No goal ahead",
        advice=f"Add what you want next, to learn whether to {words.pull} or to save.",
        figures=figures,
        panes=panes,
        caption=f"{_savings_text(scenario)}.",
        subject=_subject(scenario),
    )


def _goals(report: PlanReport) -> list[Goal]:
    return [report.scenario.goals[index] for index in report.scenario.ahead]


def _name(report: PlanReport, goal: int) -> str:
    return goal_name(report.scenario, report.scenario.ahead[goal])


def _lift(report: PlanReport, goal: int) -> float:
    return round(report.outcome.goals[goal].met - report.in_order.goals[goal].met, 9)


def _main_goal(report: PlanReport) -> int:
    """Find the must-have most at risk, or else the goal that matters most."""
    wanted, goals = report.problem.goals, report.outcome.goals
    numbers = range(len(wanted))
    if musts := [goal for goal in numbers if wanted[goal].must]:
        return min(musts, key=lambda goal: (goals[goal].met, -_lift(report, goal)))
    return max(numbers, key=lambda goal: (max(wanted[goal].worths), _lift(report, goal)))


def _gain(report: PlanReport) -> str:
    solution = report.solution
    if solution.outcome is solution.in_order:
        if solution.outcome.everything == 1:
            return "You have enough for everything, whatever your luck."
        if not report.scenario.pulls_on(report.scenario.today):
            return "This counts your income alone. Enter your savings, if you have any."
        if len(report.problem.goals) == 1:
            return "Add what you want after it, to learn whether to hold back."
        return "Take your goals in order: no gain was found in holding back."
    goal = _main_goal(report)
    if _lift(report, goal) <= 0:
        goal = max(range(len(report.problem.goals)), key=partial(_lift, report))
    ours, theirs = (chance(o.goals[goal].met) for o in (report.outcome, report.in_order))
    if ours == theirs or _lift(report, goal) <= 0:
        return "The advice below holds back where a later copy or your savings matter more."
    return f"Holding back lifts {_name(report, goal)} from {theirs} to {ours}."


def _certainty(report: PlanReport) -> Iterator[str]:
    """Say what it would take to bring the must-haves to the confidence, and to certainty."""
    if not report.shortfall or report.outcome.must_haves == 1:
        return
    name, words = _must_name(report), report.scenario.words
    short, to_be_certain = report.shortfall.for_confidence, report.shortfall.for_certain
    aim = f"{rate_text(report.scenario.account.confidence)} for {name}"
    if short is None:
        yield f"Even {number(MAX_EXTRA_PULLS)} more {words.pulls} would not give {aim}."
    elif short and to_be_certain and to_be_certain > short:
        more = _more(report, short)
        yield f"It would take {more} to reach {aim}, and {number(to_be_certain)} for 100%."
    elif short:
        yield f"It would take {_more(report, short)} to reach {aim}."
    elif certain := report.if_certain:
        lost, now, then = _hardest_hit(report, certain)
        yield f"Making {name} certain would cut {lost} from {chance(now)} to {chance(then)}."
    elif to_be_certain:
        yield f"Making {name} certain would take {_more(report, to_be_certain)}."
    else:
        yield f"Even {number(MAX_EXTRA_PULLS)} more {words.pulls} would not give 100%."


def _must_name(report: PlanReport) -> str:
    musts = [place for place, goal in enumerate(_goals(report)) if goal.must]
    return _name(report, musts[0]) if len(musts) == 1 else "all your must-haves"


def _more(report: PlanReport, pulls: int) -> str:
    scenario, words, cost = report.scenario, report.scenario.words, ""
    if price := scenario.price:
        needed = compress(scenario.ahead, report.problem.needed_for_musts())
        cost = f" ({number(max(scenario.currency_for(pulls, n) for n in needed))} {price.currency})"
    return f"{number(pulls)} more {words.pull if pulls == 1 else words.pulls}{cost}"


def _hardest_hit(report: PlanReport, other: PlanOutcome) -> tuple[str, float, float]:
    """Name the copy that loses most by another plan, with its chances now and then."""
    copies = (
        (goal_name(report.scenario, index, copy), now.at_least(copy), then.at_least(copy))
        for index, now, then in zip(
            report.scenario.ahead, report.outcome.goals, other.goals, strict=True
        )
        for copy in range(1, len(now.copies))
    )
    return max(copies, key=lambda each: each[1] - each[2])


def _refunds(report: PlanReport) -> Iterator[str]:
    if report.rests_on_mean_refund:
        rate = f"{number(100 * report.refund, 0)} {report.scenario.words.pulls} in 100"
        yield f"Some chances count refunds at their average, {rate}, so can be several points out."


def _not_counted(scenario: PlanScenario) -> Iterator[str]:
    return filter(None, dict.fromkeys(not_counted(scenario.banner(n)) for n in scenario.ahead))


def _own_plan(report: PlanReport) -> Iterator[str]:
    if own := report.own:
        goal = _main_goal(report)
        yield (
            f"Your own plan gives {chance(own.goals[goal].met)} for {_name(report, goal)} and "
            f"{chance(own.everything)} for everything, and meets {number(own.goals_met, 1)} goals."
        )


def _figures(report: PlanReport) -> list[Figure]:
    outcome, goal, count = report.outcome, _main_goal(report), len(report.problem.goals)
    musts = sum(goal.must for goal in _goals(report))
    label = _name(report, goal) + ", your must-have" * (musts > 0 and count > 1)
    figures = [Figure(narrow_chance(outcome.goals[goal].met), label)]
    if musts > 1:
        figures = [Figure(narrow_chance(outcome.must_haves), "that you get every must-have")]
    if count > 1:
        if musts < count and outcome.everything and not is_remote(outcome.everything):
            figures.append(Figure(chance(outcome.everything), "that you get everything"))
        figures.append(Figure(f"{number(outcome.goals_met, 1)} of {count}", "goals met on average"))
    pulls = report.scenario.words.pulls
    return [*figures, Figure(number(outcome.pulls_left, 0), f"{pulls} left on average")]


def _caption(report: PlanReport) -> str:
    scenario, account, first = report.scenario, report.scenario.account, report.scenario.next_banner
    banners = {index: scenario.banner(index) for index in scenario.ahead}
    parts = [
        f"{_savings_text(scenario)}, {number(report.problem.goals[-1].pulls)} by the last goal"
    ]
    if report.refund and account.maxed is not None:
        rarity = refunded_rarity(banners.values())
        parts.append(f"Refunds at their average rate: {maxed_text(rarity, account.maxed)}")
    parts += pity_texts(scenario, scenario.firsts)
    for banner in dict.fromkeys(each for each in banners.values() if each != first):
        names = dict.fromkeys(plain_name(scenario, n) for n in banners if banners[n] == banner)
        parts.append(f"On {banner.name}: {', '.join(names)}")
    for index, goal in zip(scenario.ahead, _goals(report), strict=True):
        facts = [f"your cap {number(goal.cap)}"] if goal.cap is not None else []
        facts += [f"your reserve {number(goal.reserve)}"] if goal.reserve is not None else []
        parts += [f"{plain_name(scenario, index)}: {', '.join(facts)}"] if facts else []
    if report.shortfall:
        parts.append(f"Confidence in must-haves: {rate_text(account.confidence)}")
    if account.saved_worth:
        parts.append(f"A saved {first.words.pull} is worth {number(account.saved_worth)}")
    return ". ".join(parts) + "."


def _savings_text(scenario: PlanScenario) -> str:
    pulls = pulls_text(scenario.words, scenario.pulls_on(scenario.today))
    day = f" on {scenario.today}" if scenario.account.by_date else ""
    return f"{scenario.next_banner.game or OWN_RULES}. {pulls} in all{day}"


def _subject(scenario: PlanScenario) -> str:
    return f"{scenario.next_banner.game or OWN_RULES}: Pull plan"
