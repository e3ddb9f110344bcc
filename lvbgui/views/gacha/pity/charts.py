"""The Pity tab's charts."""

from functools import partial

import numpy as np

from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.pity.chances import chances_by
from lvbgui.engine.gacha.pity.hit_counts import chance_on
from lvbgui.engine.gacha.pity.report import Report, grid
from lvbgui.views.charts.specs import Axis, Bars, Curve, Marker, Plot
from lvbgui.views.gacha.pity import tables
from lvbgui.views.gacha.pity.edits import with_budget
from lvbgui.views.gacha.pity.wording import (
    chance_text,
    goal_text,
    outcome_text,
    subgoal_text,
    words_of,
)
from lvbgui.views.text import formatting

_CHANCE = Axis("Chance", "percent")
_MOST_CURVES = 12
_MOST_LABELS = 14
_FEW_BARS = 8


def curves(report: Report) -> Plot:
    pursuit, pulls = report.scenario.pursuit, grid(report.span)
    series: list[Curve] = []
    place = 0
    for subgoal in report.some_subgoals(_MOST_CURVES):
        if subgoal.wait is report.wait:
            place = len(series)
        elif (chances := chances_by(subgoal.wait, pulls))[-1] > 0.05:
            series.append(Curve(subgoal_text(pursuit, subgoal), pulls, chances, "soft", "thin"))
    goal = next((r for r in report.subgoals if r.wait is report.wait), None)
    name = subgoal_text(pursuit, goal) if goal and len(pursuit.targets) < 2 else goal_text(pursuit)
    series.insert(place, Curve(name, pulls, chances_by(report.wait, pulls)))
    if (ramp := report.ramp) and not odds(report.hazards[0]).flat:
        plain = chances_by(ramp.without_pity, pulls)
        series.append(Curve("without pity", pulls, plain, "muted", "dashed"))
    if report.without_refunds:
        plain = chances_by(report.without_refunds, pulls)
        series.append(Curve("without refunds", pulls, plain, "muted", "dashed"))
    if ramp and 0 < pursuit.ramp.special < 1:
        series.append(Curve("a special one", *ramp.special_curve, "series2", "thin"))
    if report.pinned and (pinned := report.scenario.pinned):
        chances = chances_by(report.pinned, pulls)
        series.append(Curve(f"pinned: {goal_text(pinned)}", pulls, chances, "series3", "dashed"))
    markers = [_budget_marker(report, report.chance)]
    if (took := report.scenario.took) and took <= report.span:
        markers.append(Marker(took, "it took you", colour="good"))
    chance = Axis("Chance", "percent", high=1)
    return Plot(_from_now(report), chance, series, markers)


def arrival(report: Report) -> Plot:
    pulls = grid(report.span, dense=True)  # thinning could step over a spark's spike
    within = np.where(pulls <= report.scenario.pursuit.budget, "accent", "neutral")
    bars = Bars("Chance that it arrives then", pulls, report.wait.exactly(pulls), within, width=1)
    return Plot(_from_now(report), _CHANCE, [bars], [_budget_marker(report, None)])


def hazard(report: Report) -> Plot:
    pursuit, own = report.scenario.pursuit, words_of(report.scenario.pursuit)
    rises = [
        (target.banner.name, report.hazards[index], target.pity_state.pity)
        for index, target in pursuit.leading_targets
    ] or [("Chance", report.hazards[0], pursuit.ramp.failed)]
    series, markers = [], []
    for index, (name, rise, pity) in enumerate(rises):
        table, chance = odds(rise), chance_on(rise)
        pulls = np.arange(1, (table.certain or len(table.hit) + 99) + 1)
        colour = f"series{index}" if index else "accent"
        series.append(Curve(name, pulls, chance(pulls), colour, labelled=len(rises) > 1))
        if not table.flat and not index:
            now = min(pity + 1, int(pulls[-1]))
            markers.append(Marker(now, f"next {own.pull}", chance(now), chance_text(chance(now))))
    since = Axis(f"{own.pull.capitalize()} since the last {own.top}", "count")
    return Plot(since, _CHANCE, series, markers)


def outcomes(report: Report) -> Plot:
    pursuit, brings = report.scenario.pursuit, report.brings
    low, high = brings.quantile(1e-4) or 0, brings.quantile(1 - 1e-4) or 0
    if report.ramp:
        target, axis = pursuit.ramp.successes, Axis("Successes", "count")
    else:
        target = next((i for i, r in enumerate(report.subgoals, 1) if r.wait is report.wait), 0)
        high = len(report.subgoals) if len(report.subgoals) <= _MOST_LABELS else high
        title = "Copies" if len(pursuit.targets) == 1 else "The last goal reached"
        axis = Axis(title, "count", name=partial(outcome_text, report))
    counts = np.arange(low if high >= _FEW_BARS else 0, high + 1)
    chances = brings.exactly(counts)
    labels = [_bar_label(c) for c in chances] if len(counts) <= _MOST_LABELS else []
    bars = Bars("Chance", counts, chances, np.where(counts >= target, "accent", "neutral"), labels)
    return Plot(axis, _CHANCE, [bars], table=partial(tables.outcomes, report))


def _bar_label(chance: float) -> str:
    """Word a chance briefly enough for a narrow bar. Hovering gives the rest."""
    return "<0.1%" if 0 < chance < 0.001 else formatting.chance(chance) if chance else ""


def _from_now(report: Report) -> Axis:
    title = f"{words_of(report.scenario.pursuit).pulls.capitalize()} from now"
    if report.without_refunds:
        title += ", besides those refunded"
    return Axis(title, "count", low=0, high=report.span)


def _budget_marker(report: Report, chance: float | None) -> Marker:
    return Marker(
        report.scenario.pursuit.budget,
        "" if chance is None else "your budget",
        chance,
        "" if chance is None else chance_text(chance),
        lambda pulls: partial(with_budget, budget=pulls),
    )
