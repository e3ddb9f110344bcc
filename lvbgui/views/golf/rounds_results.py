"""What past rounds add to the results: where strokes are lost, and how firm the advice is."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lvbgui.engine.golf.player_model import Learned
from lvbgui.engine.golf.report import GolfReport, Uncertainty
from lvbgui.engine.golf.round import learned_for
from lvbgui.views.charts.specs import Axis, Bars, Column, Key, Plot, Table
from lvbgui.views.golf import tables, wording
from lvbgui.views.results.page import Pane, View
from lvbgui.views.text import formatting

_WORTH_NAMING = 0.01
_MOST_NAMED = 6
_MISFIT = 4 / 18  # strokes a hole


def uncertainty_words(report: GolfReport) -> str:
    """Empty unless past rounds are in use."""
    uncertainty = report.uncertainty
    if not uncertainty or report.decided[report.here]:
        return ""
    if report.scenario.format == "most_points":
        low, high = formatting.number(uncertainty.low, 1), formatting.number(uncertainty.high, 1)
        span = f"average is likely {low} to {high}"
    else:
        low, high = formatting.chance(uncertainty.low), formatting.chance(uncertainty.high)
        span = f"chance is likely {low} to {high}"
    unsure = [report.round.numbers[hole] for hole, firm in uncertainty.firm.items() if not firm]
    if not unsure:
        verdict = "firm on every hole"
    elif len(unsure) > _MOST_NAMED:
        verdict = f"a toss-up on {len(unsure)} holes"
    else:
        verdict = f"a toss-up on {wording.holes_words(unsure)}"
    firmness = f" The advice is {verdict}." * report.round.has_choices
    return f"Going by the past rounds, the true {span}.{firmness}{_misfits(report)}"


def _misfits(report: GolfReport) -> str:
    """An index that was never entered would otherwise drag the result unnoticed."""
    text = ""
    for side, whose, learned in _with_rounds(report):
        if _yardstick(report, side) == "handicap":
            gap = float(learned.losses.sum())
            if abs(gap) > _MISFIT * len(learned.losses):
                way = "worse" if gap > 0 else "better"
                text += f" {whose} rounds are far {way} than the index: check it, or empty it."
    return text


def rounds_panes(report: GolfReport) -> list[Pane]:
    if not (uncertainty := report.uncertainty):
        return []
    views = []
    for side, whose, learned in _with_rounds(report):
        title = _losses_title(learned, "You lose" if side == "me" else "They lose")
        views.append(View(f"{whose} losses", title, partial(_losses, report, side, learned)))
        title = (
            f"{learned.plays.sum():,} of {formatting.counted(learned.all_plays, 'play')} are here"
        )
        views.append(View(f"{whose} holes", title, partial(_holes, report, side, learned)))
    firmness = View("Firmness", "How firm the advice is", partial(_firmness, report, uncertainty))
    return [views, [firmness]] if views else [[firmness]]


def _with_rounds(report: GolfReport) -> Iterator[tuple[str, str, Learned]]:
    for side, whose in (("me", "Your"), ("opponent", "Their"))[: 1 + report.scenario.versus]:
        if learned := learned_for(report.scenario, side):
            yield side, whose, learned


def _yardstick(report: GolfReport, side: str) -> str:
    golfer = getattr(report.scenario, side)
    if report.scenario.tee_of(golfer).plays_as_field:
        return "the field"
    return "usual level" if golfer.index is None else "handicap"


def _losses_title(learned: Learned, who: str) -> str:
    losses = learned.losses
    worst = [at + 1 for at in np.argsort(-losses)[:3].tolist() if losses[at] >= _WORTH_NAMING]
    return (
        f"{who} most on {formatting.listed(map(str, worst))}" if worst else f"{who} little anywhere"
    )


def _losses(report: GolfReport, side: str, learned: Learned) -> Plot:
    losses, plays = learned.losses, learned.plays.tolist()
    yardstick = _yardstick(report, side)
    title = f"Strokes over {yardstick}"
    bars = Bars(title, np.arange(len(losses)) + 1, losses, np.where(losses > 0, "bad", "good"))

    def readout(number: int) -> str:
        at = int(number) - 1
        loss = f"{formatting.signed(losses[at], 2)} strokes against {yardstick}"
        return f"Hole {at + 1}: {loss}, from {formatting.counted(plays[at], 'play')}"

    return Plot(
        Axis("Hole", "count", name=lambda number: str(number) * (1 <= number <= len(plays))),
        Axis("Strokes"),
        [bars],
        legend=[
            Key(f"{formatting.signed(float(losses.sum()), 1)} strokes a round against {yardstick}")
        ],
        readout=readout,
        table=partial(_holes, report, side, learned),
    )


def _holes(report: GolfReport, side: str, learned: Learned) -> Table:
    holes = report.scenario.tee_of(getattr(report.scenario, side)).holes
    to_par = partial(formatting.signed, places=2)
    return Table(
        [
            Column("Hole", range(1, len(holes) + 1)),
            Column("Par", [hole.par for hole in holes]),
            Column("Plays", learned.plays),
            Column("Average to par", learned.averages, to_par),
            Column(f"Over {_yardstick(report, side)}", learned.losses, to_par),
        ]
    )


def _firmness(report: GolfReport, uncertainty: Uncertainty) -> Table:
    scenario, holes = report.scenario, list(uncertainty.agreement)
    standings = [report.standing_on(hole) for hole in holes]
    plays = [tables.best_play(report, *cell) for cell in zip(holes, standings, strict=True)]
    return Table(
        [
            Column("Hole", [wording.hole_label(report.round, hole) for hole in holes]),
            Column("At", [wording.standing_short(scenario, standing) for standing in standings]),
            Column("Play", plays),
            Column("Advice", ["Firm" if firm else "Toss-up" for firm in uncertainty.firm.values()]),
            Column(
                "Best in draws",
                list(uncertainty.agreement.values()),
                lambda x: f"{x * 100:.0f} of 100",
            ),
        ]
    )
