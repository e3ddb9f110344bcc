"""The hole from above, with the shots drawn on it."""

from dataclasses import replace
from functools import partial

import numpy as np

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.model.course import PER_YARD
from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.shots.answer import Answer
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plane import box_of
from lvbgui.views.charts.hole_drawing import ground_areas, shot_line, signs
from lvbgui.views.charts.specs import Axis, Column, Note, Scene, Table, Trace
from lvbgui.views.golf.holes import wording
from lvbgui.views.golf.holes.grips import grips_of
from lvbgui.views.text.holes import SYMBOLS, length_words, shot_name, whole_length

_MARGIN = 8
_APART = 6.0
_TEEING_AREA = 5.0  # yards


def bare_scene(report: HolesReport) -> Scene:
    """Draw the ground alone. Hovering reads out the spot."""
    unit = report.scenario.unit
    return Scene(
        x=Axis(""),
        scale=PER_YARD[unit],
        corners=_corners(report),
        areas=ground_areas(report.layout),
        readout=partial(_readout, report),
        table=partial(_table, report),
        credit=MAP_CREDIT if report.hole.sketch.map else "",
    )


def _corners(report: HolesReport) -> tuple[complex, complex]:
    """Frame the hole, and a ball that lies far off it."""
    places = list(report.layout.bounds(_MARGIN, _MARGIN))
    if ball := report.scenario.situation.ball:
        places += [report.layout.place(ball) + way * complex(_MARGIN, _MARGIN) for way in (-1, 1)]
    return box_of(np.array(places))


def hole_scene(report: HolesReport) -> Scene:
    traces, notes = _shots(report.answer) if report.answer else ([], [])
    layout, sketch = report.layout, report.hole.sketch
    for side, edge in (-1, sketch.left), (1, sketch.right):
        if edge.kind == "out":
            place = complex(layout.places(0.7 * report.hole.length, side * edge.at))
            notes.append(Note("out of bounds", place, side))
    arrows, names = signs(layout)
    return replace(
        bare_scene(report), traces=traces + arrows, notes=names + notes, grips=grips_of(report)
    )


def _shots(answer: Answer) -> tuple[list[Trace], list[Note]]:
    advice, best = answer.advice, answer.advice.best.shot
    shots = [(best, "ink", shot_name(best.lie, best.club.name))]
    if answer.own:
        shots.append((answer.own.shot, "marker", "your idea"))
    elif advice.matters and abs(advice.plain.shot.target - best.target) > _APART:
        plain = advice.plain.shot
        shots.append((plain, "pane", "at the flag" if plain.intent == "green" else "middle"))
    traces: list[Trace] = []
    for shot, colour, _ in reversed(shots):
        traces += [shot_line(shot, colour), Trace(shot.pattern(answer.skill.skew), colour)]
    # The names go outside the pair of lines.
    down = 1 if shots[-1][0].target.imag >= best.target.imag else -1
    notes = [
        Note(name, shot.start + 0.6 * (shot.target - shot.start), side)
        for (shot, _, name), side in zip(shots, (-down, down), strict=False)
    ]
    if advice.then:
        traces.append(shot_line(advice.then, dashed=True))
    return traces, notes


def _readout(report: HolesReport, place: complex) -> str:
    layout, unit = report.layout, report.scenario.unit
    if abs(place) < _TEEING_AREA:  # The maps know only a ball that lies on the ground there.
        return f"The tee: {length_words(abs(layout.flag), unit)} to the flag"
    lie = layout.lie(place)
    to_flag, from_tee = length_words(abs(layout.flag - place), unit), whole_length(abs(place), unit)
    lines = [f"{wording.LIES[lie].capitalize()}: {to_flag} to the flag, {from_tee} from the tee"]
    answer = report.answer
    if answer and lie <= Lie.GREEN and (state := answer.ground.state_at(place)) is not None:
        club, mean = answer.clubs[state], wording.strokes(answer.means[state])
        how = "Putt" if club < 0 else shot_name(lie, answer.skill.clubs[club].name)
        lines.append(f"Around here: {how}, about {mean} strokes to hole out")
    return "\n".join(lines)


def _table(report: HolesReport) -> Table:
    """List each block of ground."""
    unit, answer = report.scenario.unit, report.answer
    if not answer:
        return Table([Column("Cannot be played", [str(report.refusal)])])
    ground = answer.ground
    to_green, right = report.layout.measure(ground.places[: ground.shots])
    clubs = answer.clubs[: ground.shots]
    return Table(
        [
            Column(f"To the green ({SYMBOLS[unit]})", (to_green * PER_YARD[unit]).round(1)),
            Column(f"Right of the middle ({SYMBOLS[unit]})", (right * PER_YARD[unit]).round(1)),
            Column("Lie", [wording.LIES[Lie(lie)] for lie in ground.lies[: ground.shots]]),
            Column("Strokes to hole out", answer.means[: ground.shots]),
            Column("Best club", [answer.skill.clubs[club].name for club in clubs]),
        ]
    )
