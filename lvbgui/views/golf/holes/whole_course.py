"""The whole course as one page: each hole's play, what it saves, and the round's total."""

from functools import partial

from lvbgui.engine.golf.holes.course_report import FURTHER, CourseReport, HoleSummary
from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.shots.advice import NEXT_TO_NOTHING
from lvbgui.views.charts.hole_drawing import paint_hole
from lvbgui.views.charts.specs import Column, Picture, PictureTable
from lvbgui.views.forms.kinds import HANDICAP
from lvbgui.views.golf.holes import wording
from lvbgui.views.results.page import Figure, Page, View
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import NOUNS, PLAIN, play_words, whole_length, wind_words

_NOTE = f"Savings are over “{PLAIN.lower()}”."


def present(report: CourseReport) -> Page:
    scenario = report.scenario
    is_mapped = any(hole.hole and hole.hole.sketch.map for hole in report.holes)
    credit = f"{MAP_CREDIT}." * is_mapped
    wind = wind_words(scenario.wind, scenario.unit)
    caption = (
        f"{scenario.course.name}, {scenario.tee.name} tees: par {scenario.tee.par}. "
        f"Index {HANDICAP.show(scenario.index)}. {f'{wind}. ' * bool(wind)}{credit}"
    )
    holes = View("Course", "Every hole: click one to open it", partial(_table, report))
    return Page(
        _headline(report),
        _key_holes(report),
        _figures(report),
        [[holes]],
        caption.strip(),
        note=f"{_NOTE} {credit}".strip(),
        subject=scenario.course.name,
    )


def _headline(report: CourseReport) -> str:
    if not any(hole.play for hole in report.holes):
        return "No hole has a plan yet"
    if report.gain < NEXT_TO_NOTHING:
        return f"“{PLAIN}” costs next to nothing here"
    return f"The right plays save {formatting.number(report.gain, 1)} strokes a round"


def _key_holes(report: CourseReport) -> str:
    if not any(hole.play for hole in report.holes):
        return "Click a hole to sketch it or to confirm its sides, or import a map."
    named = report.key_holes
    if len(named) < 2:
        return "".join(f"Only hole {hole.number} has a choice that matters." for hole in named)
    numbers = formatting.listed(str(hole.number) for hole in named)
    saved = formatting.number(sum(hole.gain for hole in named), 1)
    return f"Holes {numbers} matter most, and save {saved} of them."


def _figures(report: CourseReport) -> list[Figure]:
    more = formatting.counted(FURTHER, NOUNS[report.scenario.unit])
    longer = "–" if report.longer_gain is None else formatting.number(report.longer_gain, 1)
    figures = [
        Figure(formatting.number(report.mean, 1), "your average round"),
        Figure(longer, f"saved by driving {more} further"),
    ]
    if abs(report.wind_cost) >= NEXT_TO_NOTHING:
        figures.append(Figure(formatting.signed(report.wind_cost, 1), "on the round from the wind"))
    return figures


def _table(report: CourseReport) -> PictureTable:
    holes, unit = report.holes, report.scenario.unit
    lengths = [hole.length and whole_length(hole.length, unit) for hole in holes]
    columns = [
        Column("Hole", [hole.number for hole in holes]),
        Column("Par", [hole.par for hole in holes]),
        Column(unit.capitalize(), lengths),
        Column("The play", [_play(report, hole) for hole in holes]),
        Column("Saves", [hole.gain if hole.play else None for hole in holes], wording.strokes),
        Column("Average", [hole.mean for hole in holes], wording.strokes),
    ]
    return PictureTable(
        columns,
        pictures=[_picture(hole) for hole in holes],
        beside=3,
        bold=[hole in report.key_holes for hole in holes],
        click=lambda row: {"hole": holes[row].number, "whole_course": False},
    )


def _play(report: CourseReport, hole: HoleSummary) -> str:
    if hole.play:
        return play_words(hole.play, report.scenario.unit)
    if hole.refusal:
        return f"Plays as if it had no sketch. {hole.refusal}"
    return "…" if report.scenario.course.sketch_of(hole.number) else "No sketch yet"


def _picture(summary: HoleSummary) -> Picture | None:
    if not (hole := summary.hole):
        return None
    return lambda painter, box: paint_hole(painter, box, hole, summary.play, credited=True)
