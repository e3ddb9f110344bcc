"""The History tab's charts."""

import numpy as np

from lvbgui.engine.gacha.luck.report import USUAL_SHARE, HistoryReport, Lead, Luck
from lvbgui.engine.gacha.luck.scenario import Summary
from lvbgui.views.charts.specs import (
    Axis,
    Bars,
    Column,
    Curve,
    Key,
    Marker,
    Plot,
    ShadedRange,
    Table,
)
from lvbgui.views.gacha.history.wording import day_text, result_names, top_of
from lvbgui.views.text.formatting import chance, counted, number, signed

_COLOURS = {"W": "series0", "L": "series1", "G": "neutral", "": "accent"}
_LEAST_PLACES = 8
_ROOM_FOR_PULLS = 20
_ROOM_FOR_YEARS = 24
_TAIL = 1e-4


def timeline(report: HistoryReport) -> Plot:
    summary = report.scenario.summary
    hits, names, gaps = summary.hits, result_names(summary), set(summary.gaps())
    places, end = np.arange(1, len(hits) + 1), max(len(hits), _LEAST_PLACES) + 0.6

    def year(place: int) -> str:
        """With a tick under every bar, only each year's first is named."""
        if not 1 <= place <= len(hits):
            return ""
        this, last = (hits[at].day[:4] if at >= 0 else "" for at in (place - 1, place - 2))
        return "" if this == last and len(hits) <= _ROOM_FOR_YEARS else this

    def readout(place: float) -> str:
        hit = hits[index := min(max(round(place), 1), len(hits)) - 1]
        gap = "Pulls are missing before it" if index in gaps else ""
        lines = hit.name, day_text(hit), counted(hit.pulls, "pull"), names.get(hit.result), gap
        return "\n".join(filter(None, lines))

    labels = [hit.result + "?" * (index in gaps) for index, hit in enumerate(hits)]
    if len(hits) <= _ROOM_FOR_PULLS:
        labels = [f"{hit.pulls} {label}".strip() for hit, label in zip(hits, labels, strict=True)]
    colours = [_COLOURS[hit.result] for hit in hits]
    pulls, items = [hit.pulls for hit in hits], [hit.name for hit in hits]
    series: list[Bars | Curve] = [Bars("Pulls", places, pulls, colours, labels, names=items)]
    legend = [Key(f"{r}  {name}", _COLOURS[r]) for r, name in names.items() if summary.contest]
    if report.top:
        average = [report.top.average_each] * 2
        series.append(Curve("Average", [0.4, end], average, "muted", "dashed"))
        legend.append(Key("- - Average"))
    return Plot(
        Axis("", low=0.4, high=end, name=year),
        Axis("Pulls", "count"),
        series if hits else (),
        legend=legend if hits else [Key(f"No {top_of(summary)} yet")],
        readout=readout,
        table=lambda: hit_table(summary),
    )


def hit_table(summary: Summary) -> Table:
    """List the hits without their days, since this can be exported as a picture."""
    hits, names = summary.hits, result_names(summary)
    columns = [Column(top_of(summary), range(1, len(hits) + 1))]
    if any(hit.name for hit in hits):
        columns.append(Column("Name", [hit.name for hit in hits]))
    columns.append(Column("Year", [hit.day[:4] for hit in hits]))
    columns.append(Column("Pulls", [hit.pulls for hit in hits]))
    if summary.contest:
        columns.append(Column("Result", [names.get(hit.result) for hit in hits]))
    return Table(columns)


def needed(luck: Luck) -> Plot:
    """Plot what others need, with those who need more than the player in the strong colour."""
    others = luck.needed
    pulls = np.arange(others.quantile(_TAIL) or 0, (others.quantile(1 - _TAIL) or 0) + 1)
    colours = np.where(pulls > luck.pulls, "accent", "neutral")
    low, high = min(int(pulls[0]), luck.pulls), max(int(pulls[-1]), luck.pulls)
    margin = 1 + (high - low) / 100
    shares = others.exactly(pulls)
    return Plot(
        Axis("Pulls", "count", low - margin, high + margin),
        Axis("", "percent", high=1.25 * shares.max()),
        [Bars("Share of players", pulls, shares, colours, width=1)],
        markers=[Marker(luck.pulls, y=1.02 * shares.max(), value="you")],
        readout=lambda n: f"{chance(others.more_than(int(n)))} need more than {number(n)} pulls",
    )


def ahead(lead: Lead, noun: str) -> Plot:
    def readout(count: float) -> str:
        return f"{noun}: {number(count)}\n{signed(lead.ahead[int(count)], 0)} pulls"

    return Plot(
        Axis(f"{noun} (grey: {USUAL_SHARE:.0%} of players)", "count"),
        Axis("", "count"),
        [Curve("You", np.arange(len(lead.ahead)), lead.ahead, labelled=False)],
        bands=[ShadedRange(lead.counts, lead.low, lead.high, "muted")],
        readout=readout,
    )
