"""What past rounds add to the results: where strokes are lost."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.choices import Role
from lvbgui.engine.golf.match.player_model import Learned, learned_for
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.views.charts.specs import Axis, Bars, Column, Key, Plot, Table
from lvbgui.views.golf.match import names
from lvbgui.views.results.page import Pane, View
from lvbgui.views.text import formatting

_WORTH_NAMING = 0.01
_TYPICAL = "typical for the index"
_MISFIT = 4 / 18  # strokes a hole


def misfit_words(report: GolfReport) -> str:
    """Point out each index that the rounds belie, which would drag the result unnoticed."""
    if report.decided[report.here]:
        return ""
    misfits = [
        "your" if role == "me" else f"{names.short_name(report.scenario, role)}'s"
        for role, learned in _with_rounds(report)
        if abs(learned.losses.sum()) > _MISFIT * len(learned.losses)
    ]
    return f"Check {formatting.listed(misfits)} index: past rounds are far from it." * bool(misfits)


def rounds_pane(report: GolfReport) -> Pane:
    views = []
    for role, learned in _with_rounds(report):
        if here := int(learned.plays.sum()):
            holes = partial(_holes, report, role, learned)
            whose = names.whose_by_name(report.scenario, role)
            name = names.name_of(report.scenario, role)
            title = _losses_title(learned, "You lose" if role == "me" else f"{name} loses")
            views.append(View(f"{whose} losses", title, partial(_losses, learned, holes)))
            title = f"From {formatting.counted(here, 'hole')} played here"
            views.append(View(f"{whose} holes", title, holes))
    return views


def _with_rounds(report: GolfReport) -> Iterator[tuple[Role, Learned]]:
    scenario = report.scenario
    for role in scenario.roles:
        if learned := learned_for(scenario, role):
            yield role, learned


def _as_played(learned: Learned) -> Floats:
    """Give each hole's loss as played. One that was never played has lost nothing."""
    return np.array([loss or 0.0 for loss in learned.played_losses])


def _losses_title(learned: Learned, who: str) -> str:
    losses = _as_played(learned)
    order = np.argsort(-losses, kind="stable")[:3].tolist()
    worst = [str(at + 1) for at in order if losses[at] >= _WORTH_NAMING]
    return f"{who} most on {formatting.listed(worst)}" if worst else f"{who} little anywhere"


def _losses(learned: Learned, table: Callable[[], Table]) -> Plot:
    losses, plays = _as_played(learned), learned.plays.tolist()
    title = f"Strokes over {_TYPICAL}"
    bars = Bars(title, np.arange(len(losses)) + 1, losses, np.where(losses > 0, "bad", "good"))

    def readout(number: int) -> str:
        at = int(number) - 1
        if not plays[at]:
            return f"Hole {at + 1}: not played yet"
        loss = f"{formatting.signed(losses[at], 2)} strokes against {_TYPICAL}"
        return f"Hole {at + 1}: {loss}, from {formatting.counted(plays[at], 'play')}"

    total = formatting.signed(float(losses.sum()), 1)
    over = "a round" if all(plays) else "on the holes played"
    return Plot(
        Axis("Hole", "count", name=lambda number: str(number) * (1 <= number <= len(plays))),
        Axis("Strokes"),
        [bars],
        legend=[Key(f"{total} strokes {over} against {_TYPICAL}")],
        readout=readout,
        table=table,
    )


def _holes(report: GolfReport, role: Role, learned: Learned) -> Table:
    holes = report.scenario.tee_of(role).holes
    to_par = partial(formatting.signed, places=2)
    return Table(
        [
            Column("Hole", range(1, len(holes) + 1)),
            Column("Par", [hole.par for hole in holes]),
            Column("Plays", learned.plays),
            Column("Average to par", learned.averages, to_par),
            Column(f"Over {_TYPICAL}", learned.played_losses, to_par),
        ]
    )
