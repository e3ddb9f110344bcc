"""The Pull plan tab's charts and tables."""

import datetime
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from lvbgui.engine.gacha.plan.evaluation import GoalOutcome, PlanOutcome
from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.views.charts.specs import (
    Axis,
    Bars,
    Column,
    Curve,
    Key,
    NamedBars,
    Plot,
    ShadedRange,
    Table,
)
from lvbgui.views.gacha.goal_names import copy_name, goal_name, plain_name
from lvbgui.views.gacha.plan.edits import matters_text
from lvbgui.views.gacha.plan.wording import advice_text, day_text
from lvbgui.views.text.formatting import chance, number

IN_ORDER = "In order"


class PlanSeries(NamedTuple):
    name: str
    outcome: PlanOutcome
    colour: str


def plans_of(report: PlanReport) -> list[PlanSeries]:
    plans = [PlanSeries("This advice", report.outcome, "accent")]
    if report.refund:
        plans.append(PlanSeries("Without refunds", report.solution.outcome, "soft"))
    plans.append(PlanSeries(IN_ORDER, report.in_order, "neutral"))
    return plans + ([PlanSeries("Your plan", report.own, "marker")] if report.own else [])


def _names(report: PlanReport) -> list[str]:
    return [goal_name(report.scenario, index) for index in report.scenario.ahead]


def goals_table(report: PlanReport) -> Table:
    """Give the table that is edited on screen, as it is exported."""
    scenario, today = report.scenario, report.scenario.today
    if scenario.account.by_date:
        days = (scenario.days[index] for index in scenario.ahead)
        when = Column("By", list(days), lambda day: "Now" if day == today else day_text(day, today))
    else:
        totals = [scenario.pulls_on(today), *map(scenario.pulls_at, scenario.ahead)]
        gains = [after - before for before, after in pairwise(totals)]
        when = Column(
            f"{scenario.words.pulls.capitalize()} before", gains, lambda gain: f"+{number(gain)}"
        )
    return Table(
        [
            Column("Goal", _names(report)),
            when,
            Column("Matters", [matters_text(scenario.goals[index]) for index in scenario.ahead]),
            Column("What to do", [advice_text(report, n) for n in range(len(scenario.ahead))]),
            Column("Chance if you do", [goal.met for goal in report.outcome.goals], chance),
        ]
    )


def copies_table(report: PlanReport) -> Table:
    rows = [
        (goal, index, copies)
        for goal, index in enumerate(report.scenario.ahead)
        for copies in range(1, report.scenario.goals[index].needed + 1)
    ]
    names = [
        f"{plain_name(report.scenario, index)} {copy_name(report.scenario, index, copies)}"
        for _, index, copies in rows
    ]
    chances = (
        Column(name, [outcome.goals[goal].at_least(n) for goal, _, n in rows], chance)
        for name, outcome, _ in plans_of(report)
        if name != IN_ORDER or outcome is not report.outcome
    )
    return Table([Column("At least", names), *chances])


def chances_bars(report: PlanReport) -> NamedBars:
    return _bars(report, Axis("Chance", "percent", high=1), lambda goal: goal.met, chance)


def pulls_left_bars(report: PlanReport) -> NamedBars:
    return _bars(report, Axis("Left"), lambda goal: goal.mean_left, partial(number, places=0))


def _bars(
    report: PlanReport,
    axis: Axis,
    value: Callable[[GoalOutcome], float],
    label: Callable[[float], str],
) -> NamedBars:
    names, series = _names(report), []
    for plan in plans_of(report):
        values = list(map(value, plan.outcome.goals))
        series.append(Bars(plan.name, (), values, plan.colour, list(map(label, values))))
    table = Table([Column("Goal", names), *(Column(bars.name, bars.y) for bars in series)])
    # Pulling in order is drawn only where it makes a difference that shows.
    drawn = [bars for bars in series if bars.name != IN_ORDER or bars.labels != series[0].labels]
    return NamedBars(names, axis, drawn, lambda: table)


def saving_plot(scenario: PlanScenario) -> Plot:
    """Plot the savings of a player who spends nothing."""
    days = range((scenario.last_day - scenario.today).days + 1)
    pulls = [scenario.pulls_on(scenario.today + datetime.timedelta(day)) for day in days]
    return Plot(
        Axis("", "count", name=partial(_day_name, scenario)),
        Axis(scenario.words.pulls.capitalize(), "count", low=0, high=1.1 * max(*pulls, 10)),
        [Curve("If you save", days, pulls)],
    )


def _day_name(scenario: PlanScenario, day: int) -> str:
    day = min(day, (scenario.last_day - scenario.today).days)
    return day_text(scenario.today + datetime.timedelta(day), scenario.today) if day > 0 else "Now"


def savings_plot(report: PlanReport) -> Plot:
    scenario, points = report.scenario, report.savings_over_time()
    days, low, median, high = (list(part) for part in zip(*points, strict=True))
    pulls = scenario.words.pulls.capitalize()
    day_name = partial(_day_name, scenario)

    def date(day: int) -> datetime.date:
        return scenario.today + datetime.timedelta(min(max(day, 0), days[-1]))

    def readout(day: int) -> str:
        goals = [
            goal_name(report.scenario, n) for n in scenario.ahead if scenario.days[n] == date(day)
        ]
        here = [
            f"{number(p.median)} ({number(p.low)} to {number(p.high)})"
            for p in points
            if p.day == day
        ]
        if not goals:
            return f"{day_name(day)}\n{pulls}: {here[0]}"
        return f"{day_name(day)}: {', '.join(goals)}\nBefore: {here[0]}\nAfter: {here[1]}"

    columns = {"Date": [str(date(day)) for day in days], "10%": low, "Median": median, "90%": high}
    margin = days[-1] * 0.015
    return Plot(
        Axis("", "count", low=-margin, high=days[-1] + margin, name=day_name),
        Axis(pulls, "count", low=0),
        [Curve("Median", days, median)],
        legend=[Key("A typical player", "accent"), Key("8 players in 10", "soft")],
        readout=readout,
        table=lambda: Table([Column(*column) for column in columns.items()]),
        bands=[ShadedRange(days, low, high)],
    )
