"""What past rounds say beside the forecast: your record here, and where strokes are lost."""

from collections.abc import Iterator
from functools import partial

from lvbgui.engine.golf.match.choices import Role
from lvbgui.engine.golf.match.player_model import Learned, learned_for
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.views.charts.specs import Axis, Bars, Column, Plot, Table
from lvbgui.views.golf.match import names
from lvbgui.views.results.page import Figure, View
from lvbgui.views.text import formatting

_WORTH_NAMING, _MISFIT = 0.01, 4 / 18  # strokes a hole


def figures(report: GolfReport) -> list[Figure]:
    """Give your own record at this course, in the terms of today's game."""
    if not (record := report.record):
        return []
    rounds = formatting.counted(record.rounds, "round")
    if record.broke is not None:
        target = f"{report.scenario.score_to_break}{' net' * report.round.is_net}"
        return [Figure(f"{formatting.number(record.broke)} of {rounds}", f"here broke {target}")]
    if record.points is not None:
        return [
            Figure(formatting.number(record.points, 1), f"your average points in {rounds} here")
        ]
    return [Figure(formatting.number(record.average, 1), f"your average in {rounds} here")]


def misfits(report: GolfReport) -> str:
    """Point out each index that the rounds belie, which would drag the result unnoticed."""
    whose = [
        "your" if role == "me" else names.whose_by_name(report.scenario, role)
        for role, learned in _with_rounds(report)
        if abs(learned.losses.mean()) > _MISFIT
    ]
    if not whose or report.decided[report.here]:
        return ""
    return f"Check {formatting.listed(whose)} index: past rounds are far from it."


def loss_views(report: GolfReport) -> Iterator[View]:
    """Show where each golfer who has played this course loses strokes against their index."""
    scenario = report.scenario
    for role, learned in _with_rounds(report):
        if learned.plays.any():
            losses = [loss or 0.0 for loss in learned.played_losses]
            ranked = sorted(range(len(losses)), key=lambda at: -losses[at])
            worst = [str(at + 1) for at in ranked[:3] if losses[at] >= _WORTH_NAMING]
            who = "You lose" if role == "me" else f"{names.name_of(scenario, role)} loses"
            where = f"most on {formatting.listed(worst)}" if worst else "little anywhere"
            chart = partial(_losses, losses, learned.plays.tolist())
            yield View(f"{names.whose_by_name(scenario, role)} losses", f"{who} {where}", chart)


def _with_rounds(report: GolfReport) -> Iterator[tuple[Role, Learned]]:
    for role in report.scenario.roles:
        if learned := learned_for(report.scenario, role):
            yield role, learned


def _losses(losses: list[float], plays: list[int]) -> Plot:
    title, holes = "Strokes over typical for the index", range(1, len(losses) + 1)

    def readout(hole: float) -> str:
        at = int(hole) - 1
        if not plays[at]:
            return f"Hole {at + 1}: not played yet"
        loss, behind_it = formatting.signed(losses[at], 2), formatting.counted(plays[at], "play")
        return f"Hole {at + 1}: {loss} against typical for the index, from {behind_it}"

    return Plot(
        Axis("Hole", "count", name=lambda hole: str(hole) * (hole in holes)),
        Axis("Strokes lost"),
        [Bars(title, holes, losses, ["bad" if loss > 0 else "good" for loss in losses])],
        readout=readout,
        table=lambda: Table([Column("Hole", holes), Column("Plays", plays), Column(title, losses)]),
    )
