"""What past rounds add to the results: where strokes are lost, and how firm the advice is."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.player_model import Learned
from lvbgui.engine.golf.match.report import GolfReport, Uncertainty
from lvbgui.engine.golf.match.scenario import Role
from lvbgui.engine.golf.match.setup import learned_for
from lvbgui.views.charts.specs import Axis, Bars, Column, Key, Plot, Table
from lvbgui.views.golf.match import names, tables, wording
from lvbgui.views.results.page import Pane, View
from lvbgui.views.text import formatting

_WORTH_NAMING = 0.01
_TYPICAL = "typical for the index"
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
    for role, whose, learned in _with_rounds(report):
        if _yardstick(report, role) == _TYPICAL:
            gap = float(learned.losses.sum())
            if abs(gap) > _MISFIT * len(learned.losses):
                way = "worse" if gap > 0 else "better"
                text += f" {whose} rounds are far {way} than the index: check it."
    return text


def rounds_panes(report: GolfReport) -> list[Pane]:
    if not (uncertainty := report.uncertainty):
        return []
    views = []
    for role, whose, learned in _with_rounds(report):
        if here := int(learned.plays.sum()):
            title = _losses_title(learned, "You lose" if role == "me" else "They lose")
            views.append(View(f"{whose} losses", title, partial(_losses, report, role, learned)))
            title = f"{here:,} of {formatting.counted(learned.all_plays, 'hole')} were played here"
            views.append(View(f"{whose} holes", title, partial(_holes, report, role, learned)))
    firmness = View("Firmness", "How firm the advice is", partial(_firmness, report, uncertainty))
    return [pane for pane in (views, [firmness] * report.round.has_choices) if pane]


def _with_rounds(report: GolfReport) -> Iterator[tuple[Role, str, Learned]]:
    scenario = report.scenario
    for role in scenario.roles:
        if learned := learned_for(scenario, role):
            others = names.whose(scenario, role) if scenario.pairs else "Their"
            yield role, "Your" if role == "me" else others, learned


def _yardstick(report: GolfReport, role: Role) -> str:
    golfer = report.scenario.golfer(role)
    if report.scenario.tee_of(golfer).plays_as_field:
        return "the field"
    return "usual level" if golfer.index is None else _TYPICAL


def _as_played(learned: Learned) -> Floats:
    """A hole that was never played has lost nothing."""
    return np.array([loss or 0.0 for loss in learned.played_losses])


def _losses_title(learned: Learned, who: str) -> str:
    losses = _as_played(learned)
    order = np.argsort(-losses, kind="stable")[:3].tolist()
    worst = [str(at + 1) for at in order if losses[at] >= _WORTH_NAMING]
    return f"{who} most on {formatting.listed(worst)}" if worst else f"{who} little anywhere"


def _losses(report: GolfReport, role: Role, learned: Learned) -> Plot:
    losses, plays = _as_played(learned), learned.plays.tolist()
    yardstick = _yardstick(report, role)
    title = f"Strokes over {yardstick}"
    bars = Bars(title, np.arange(len(losses)) + 1, losses, np.where(losses > 0, "bad", "good"))

    def readout(number: int) -> str:
        at = int(number) - 1
        if not plays[at]:
            return f"Hole {at + 1}: not played yet"
        loss = f"{formatting.signed(losses[at], 2)} strokes against {yardstick}"
        return f"Hole {at + 1}: {loss}, from {formatting.counted(plays[at], 'play')}"

    total = formatting.signed(float(losses.sum()), 1)
    over = "a round" if all(plays) else "on the holes played"
    return Plot(
        Axis("Hole", "count", name=lambda number: str(number) * (1 <= number <= len(plays))),
        Axis("Strokes"),
        [bars],
        legend=[Key(f"{total} strokes {over} against {yardstick}")],
        readout=readout,
        table=partial(_holes, report, role, learned),
    )


def _holes(report: GolfReport, role: Role, learned: Learned) -> Table:
    holes = report.scenario.tee_of(report.scenario.golfer(role)).holes
    to_par = partial(formatting.signed, places=2)
    return Table(
        [
            Column("Hole", range(1, len(holes) + 1)),
            Column("Par", [hole.par for hole in holes]),
            Column("Plays", learned.plays),
            Column("Average to par", learned.averages, to_par),
            Column(f"Over {_yardstick(report, role)}", learned.played_losses, to_par),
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
                "Chance it is best",
                list(uncertainty.agreement.values()),
                lambda share: f"{share:.0%}",
            ),
        ]
    )
