"""The small charts."""

import numpy as np

from lvbgui.engine.golf.match.formats import values_are_shares
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.views.charts.specs import Axis, Bars, Column, Curve, Key, Plot, Table
from lvbgui.views.golf.match import wording
from lvbgui.views.text import formatting

_RESULT_COLOURS = np.array(["bad", "neutral", "good"])
# Results rarer than this share of the likeliest one are left off the ends of a chart.
_FAINT = 0.01


def _value_axis(report: GolfReport) -> Axis:
    kind_is_percent = values_are_shares(report.scenario)
    return Axis(wording.value_title(report.scenario), "percent" if kind_is_percent else "number")


def when_level(report: GolfReport) -> Plot:
    values = report.plan.values[-2::-1, report.plan.column(0)].round(12)
    holes_left = np.arange(1, len(values) + 1)
    axis = _value_axis(report)
    curve = Curve(axis.title, holes_left, values, style="dots", labelled=False)
    return Plot(Axis("Holes left", "count", backwards=True), axis, [curve])


def finish(report: GolfReport) -> Plot:
    scenario = report.scenario
    standings, _, chances = report.finish
    if scenario.format == "match":
        return _match_results(report)
    colours = _RESULT_COLOURS[report.results[standings - report.plan.standings[0]] + 1]
    if scenario.format == "break_score":
        title = "Net score" if report.round.is_net else "Score"
        standings = standings + report.round.par
    else:
        title = "Strokes ahead at the end" if scenario.versus else "Points"
    visible = np.flatnonzero(chances >= _FAINT * chances.max())
    shown = slice(visible[0], visible[-1] + 1)
    colour = "accent" if scenario.format == "most_points" else colours[shown]
    return Plot(
        Axis(title, "count"),
        Axis("Chance", "percent"),
        [Bars("Chance", standings[shown], chances[shown], colour)],
        table=lambda: Table([Column(title, standings), Column("Chance", chances)]),
    )


def _match_results(report: GolfReport) -> Plot:
    standings, holes_left, chances = report.finish
    level = "square" if report.scenario.extra_holes else "halved"
    margins = [
        wording.match_margin(standing, left) if standing else level
        for standing, left in zip(standings.tolist(), holes_left.tolist(), strict=True)
    ]
    sides = np.sign(standings) + 1
    results = np.char.add(np.array(["Lose ", "", "Win "])[sides], margins).tolist()
    # Few enough for each bar to be named; the rest are in the CSV file.
    shown = np.sort(np.argsort(-chances, kind="stable")[:7])
    return Plot(
        Axis("", name=lambda x: margins[shown[x]] if 0 <= x < len(shown) else ""),
        Axis("Chance", "percent"),
        [Bars("Chance", np.arange(len(shown)), chances[shown], _RESULT_COLOURS[sides[shown]])],
        legend=[Key("You lose", "bad"), Key("You win", "good")],
        readout=lambda x: f"{results[shown[int(x)]]}: {formatting.chance(chances[shown[int(x)]])}",
        table=lambda: Table([Column("Result", results), Column("Chance", chances)]),
    )


def trace(report: GolfReport) -> Plot:
    """Plot how the reviewed round went."""
    played = np.arange(len(report.reviewed))
    cells = played, np.array(report.reviewed) - report.plan.standings[0]
    if report.scenario.format == "most_points":
        axis, values = _value_axis(report), report.plan.values[cells]
        name = axis.title
    else:
        axis, values = Axis("Chance", "percent", 0, 1), report.win_chances[cells]
        name = wording.chance_title(report.scenario)
    curve = Curve(name, played, values, style="dots", labelled=False)
    return Plot(Axis("Holes played", "count"), axis, [curve])
