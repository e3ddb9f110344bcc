"""The Rounds tab's charts and tables."""

from functools import partial

from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.engine.golf.season.breakdown import ScoresToPar
from lvbgui.engine.golf.season.index import Season, as_index, points_of
from lvbgui.engine.golf.season.report import RoundsReport
from lvbgui.views.charts.specs import Axis, Bars, Column, Curve, Key, Plot, Table
from lvbgui.views.golf.rounds.wording import (
    COUNTS,
    card_words,
    index_words,
    score_text,
    short_date,
    tenths,
)
from lvbgui.views.text.formatting import counted, date_text, number, signed
from lvbgui.views.text.golf import index_text

_IN_TREND = 40
_to_par, _one_place = partial(signed, places=2), partial(number, places=1)


def rounds_table(report: RoundsReport) -> Table:
    """List the rounds, the latest first."""
    season = report.season
    rounds = season.rounds[::-1]
    return Table(
        [
            Column("Date", [each.played.date for each in rounds], short_date),
            Column("Course", [card_words(each.played) for each in rounds]),
            Column("Holes", [each.played.holes_played for each in rounds]),
            Column("Strokes", [each.played.strokes_taken for each in rounds]),
            Column("Pick-ups", [each.played.strokes.count(PICKED_UP) or None for each in rounds]),
            Column("Points", [points_of(each, report.scenario.index) for each in rounds]),
            Column("Differential", [as_index(e.differential) for e in rounds], _one_place),
            Column("Averaged", [COUNTS * (each.played.id in season.counting) for each in rounds]),
            Column("Index after", [as_index(each.after) for each in rounds], index_text),
        ]
    )


def trend(season: Season) -> Plot:
    rounds = season.rated[-_IN_TREND:]
    places = range(1, len(rounds) + 1)
    latest = {each.played.id for each in season.latest}
    counts = [each.played.id in season.counting for each in rounds]
    colours = [
        "accent" if counting else "soft" if each.played.id in latest else "neutral"
        for each, counting in zip(rounds, counts, strict=True)
    ]
    differentials = [(each.differential or 0) / 10 for each in rounds]
    labels = [COUNTS * counting for counting in counts]
    series: list[Bars | Curve] = [Bars("Differential", places, differentials, colours, labels)]
    if held := {at: each.after / 10 for at, each in enumerate(rounds, 1) if each.after is not None}:
        series.append(Curve("Index", [*held], [*held.values()], "marker", labelled=False))

    def day(place: int) -> str:
        date = rounds[place - 1].played.date if place in places else None
        return date_text(date, with_year=False) if date else ""

    def readout(place: float) -> str:
        each = rounds[min(max(round(place), 1), len(rounds)) - 1]
        after = "" if each.after is None else f"\nIndex after it {index_words(each.after)}"
        return (
            f"{short_date(each.played.date)}, {each.played.course_name}\n"
            f"{score_text(each.played)}: differential {tenths(each.differential or 0)}{after}"
        )

    legend = [Key(f"{COUNTS} Averaged", "accent"), Key("Index", "marker")] * bool(held)
    return Plot(Axis("", name=day), Axis(""), series, legend=legend, readout=readout)


def by_hole(report: RoundsReport) -> Plot:
    tallies, worst = report.by_hole, report.worst_holes
    colours = ["marker" if hole in worst else "soft" for hole in tallies]

    def readout(hole: float) -> str:
        tally = tallies[round(hole)]
        return f"Hole {round(hole)}, par {tally.par}: {_average(tally)}"

    def table() -> Table:
        return Table([Column("Hole", [*tallies]), *_columns([*tallies.values()])])

    return Plot(
        Axis(f"Hole at {report.home}", name=lambda n: str(n) * (n in tallies)),
        Axis("Over par"),
        [Bars("Over par", [*tallies], [tally.over_par for tally in tallies.values()], colours)],
        readout=readout,
        table=table,
    )


def by_par(season: Season) -> Plot:
    tallies = {tally.par: tally for tally in season.by_par}
    averages = [tally.over_par for tally in tallies.values()]
    return Plot(
        Axis("On all courses", name=lambda par: f"Par {par}" * (par in tallies)),
        Axis("Over par"),
        [Bars("Over par", [*tallies], averages, "soft", [*map(_to_par, averages)])],
        readout=lambda par: f"Par {round(par)}: {_average(tallies[round(par)])}",
        table=lambda: Table(_columns(season.by_par)),
    )


def _average(tally: ScoresToPar) -> str:
    return f"{_to_par(tally.over_par)} on average, from {counted(tally.plays, 'play')}"


def _columns(tallies: list[ScoresToPar]) -> list[Column]:
    return [
        Column("Par", [tally.par for tally in tallies]),
        Column("Plays", [tally.plays for tally in tallies]),
        Column("Average to par", [tally.over_par for tally in tallies], _to_par),
    ]
