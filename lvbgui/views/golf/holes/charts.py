"""The Holes tab's heatmaps, plots and table of assumptions."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.model.bag import Club
from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.engine.golf.shots.answer import Answer
from lvbgui.engine.golf.shots.ground import TREE_HEIGHTS
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.views.charts.hole_drawing import ground_areas
from lvbgui.views.charts.specs import (
    Area,
    Axis,
    Bars,
    Column,
    Curve,
    Key,
    Marker,
    Note,
    Plot,
    Scene,
    Shading,
    Table,
)
from lvbgui.views.golf.holes import picture, wording
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import NOUNS, PLAIN, length_words, side_words

_PALEST = 0.08
_WORST_TO_PAR = 4
_UNSHADED = ("water", "out", "trees", "low_trees")


def strokes(report: HolesReport) -> Scene:
    if not report.answer:
        return picture.bare_scene(report)
    ground, means = report.answer.ground, report.answer.means_by_cell()
    means[ground.cell_lies == Lie.TREES] = np.nan
    # A few hopeless corners must not take all the colour.
    most = np.nanquantile(means, 0.98)
    strength = _PALEST + (1 - _PALEST) * np.clip((means - 1) / (most - 1), 0, 1)
    shading = Shading(ground.corner, np.where(np.isnan(means), -1, 0), ["bad"], strength)
    places = report.layout.places(np.arange(30, report.hole.length, 55.0))
    along = zip(places, means.take(ground.cells_at(places)), strict=True)
    notes = [Note(formatting.number(mean, 1), at) for at, mean in along if np.isfinite(mean)]
    return _map(report, shading, notes)


def clubs(report: HolesReport) -> Scene:
    if not report.answer:
        return picture.bare_scene(report)
    ground, bag = report.answer.ground, report.skill.clubs
    best = report.answer.clubs_by_cell()
    best[ground.cell_lies == Lie.TREES] = -1
    colours = [_colour(report.answer, club) for club in bag]
    shading = Shading(ground.corner, best, colours, np.full(best.shape, 0.55))
    places = report.layout.places(np.arange(report.hole.length - 5, 0, -2.0))
    along = best.take(ground.cells_at(places))
    runs = np.split(np.arange(len(along)), np.flatnonzero(np.diff(along)) + 1)
    longest = {along[run[0]]: run for run in sorted(runs, key=len) if along[run[0]] >= 0}
    notes = [
        Note(bag[club].name, places[run[len(run) // 2]], (0, -2, 2)[club % 3])
        for club, run in reversed(longest.items())
    ]
    return _map(report, shading, notes)


def _map(report: HolesReport, shading: Shading, notes: Sequence[Note]) -> Scene:
    areas = [
        area if area.colour in _UNSHADED else Area(area.outline, "pane")
        for area in ground_areas(report.layout)
    ]
    return replace(picture.bare_scene(report), areas=areas, shading=shading, notes=notes)


def _colour(answer: Answer, club: Club) -> str:
    """Give the colour that a club has in every chart."""
    return f"series{answer.skill.clubs[::-1].index(club) % 8}"


def by_aim(answer: Answer, unit: Unit) -> Plot:
    curves, within = answer.advice.curves, answer.advice.within
    series = [
        Curve(
            curve.club.name,
            (curve.rights * PER_YARD[unit]).round(1),
            curve.scores + (answer.taken if within is None else 0),
            _colour(answer, curve.club),
            "thin" if rank else "bold",
        )
        for rank, curve in enumerate(curves)
        if rank == 0 or len(curve.rights) > 1
    ]
    shot = answer.advice.best.shot
    line = "flag" if shot.intent == "green" else "middle"
    x = Axis(f"{NOUNS[unit].capitalize()}s left (−) or right of the {line}")
    marker = Marker(shot.right * PER_YARD[unit])
    if within is not None:
        return Plot(x, Axis("", "percent"), series, [marker])
    # Aims into trouble would flatten the part that matters.
    xs, ys = np.concatenate([c.x for c in series]), np.concatenate([c.y for c in series])
    near_best = xs[ys <= max(max(min(curve.y) for curve in series) + 0.1, ys.min() + 0.3)]
    low, high = near_best.min(), near_best.max()
    y = Axis("", high=ys[(low <= xs) & (xs <= high)].max())

    def readout(aim: float) -> str:
        here = [(c.name, mean) for c in series for mean in np.asarray(c.y)[np.asarray(c.x) == aim]]
        where = f"{side_words(aim / PER_YARD[unit], unit)} of the {line}"
        return "\n".join([where, *(f"{club}: {wording.strokes(mean)}" for club, mean in here)])

    return Plot(replace(x, low=low, high=high), y, series, [marker], readout=readout)


def scores(answer: Answer) -> Plot:
    par = answer.layout.hole.par
    worst = max(par, answer.taken + 2) + _WORST_TO_PAR
    counts = np.arange(answer.taken + 2, worst + 1)
    choices = [
        ("Best plan", answer.advice.best, "accent"),
        *([("Your idea", answer.own, "marker")] if answer.own else []),
        (PLAIN, answer.advice.plain, "neutral"),
    ]
    width, series = 0.84 / len(choices), []
    for at, (name, choice, colour) in enumerate(choices):
        chances = [
            *choice.strokes[2 : worst - answer.taken],
            choice.beyond(worst - answer.taken - 1),
        ]
        labels = [] if at else [formatting.whole_percent(c, 1 - c) for c in chances]
        shift = width * (at - (len(choices) - 1) / 2)
        series.append(Bars(name, counts, chances, colour, labels, width, shift))
    x = Axis(f"Score on this par {par}", name=lambda score: f"{score}{'+' * (score == worst)}")
    legend = [Key(name, colour) for name, _, colour in choices]
    return Plot(x, Axis("", "percent"), series, legend=legend)


def assumptions(skill: Skill, unit: Unit) -> Table:
    def reach(lie: Lie) -> str:
        return length_words(skill.reach[lie], unit)

    tall, low = (length_words(TREE_HEIGHTS[kind], unit) for kind in ("trees", "low_trees"))
    grounds = Lie.FAIRWAY, Lie.ROUGH, Lie.SAND, Lie.TREES
    longest = (f"{reach(lie)} from the {wording.LIES[lie]}" for lie in grounds)
    rows = {
        "Your misses": f"{wording.spread(skill.spread)} of the published spread for your index. "
        "A shorter club is straighter as its length suggests, unless Your clubs says otherwise.",
        "Mishits": f"{wording.percent(skill.mishits[Lie.FAIRWAY])} of shots, and twice that from "
        "sand and trees, go 30% to 85% of the way.",
        "Longest shots": f"{formatting.listed(longest)}.",
        "Water": "One stroke, and the best of playing again, dropping back on the line, dropping "
        "beside red stakes, and the drop zone. The roll cannot cross it.",
        "Out of bounds": "Stroke and distance.",
        "Trees": f"We take tall ones as {tall} high, and low ones as {low}. A ball that cannot "
        "fly them stops there, and is punched out.",
        "Pot bunkers": f"We allow a splash out of {reach(Lie.POT)} at most.",
        "Gorse": f"We take half of the balls as lost. The rest go {reach(Lie.GORSE)} at most.",
        "Wind and rise": "You allow for both. The wind is steady, and reaches only holes that have "
        "a compass point. The ground climbs evenly from tee to green.",
        PLAIN: "The longest shot down the middle that is aimed at dry ground, until the flag "
        "is in reach.",
        "Later shots": "The figures are for the best club and aim on every later shot too.",
        "Left out": "Sloping lies, curved shots, holed chips and bold putting.",
    }
    return Table([Column("About", list(rows)), Column("Assumption", list(rows.values()))])
