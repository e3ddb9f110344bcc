"""The Holes tab's inputs."""

import numpy as np

from lvbgui.engine.golf.holes.report import HolesReport
from lvbgui.engine.golf.model.sketch import Point
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.library.golf.current import home_course, me, unit_of
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.forms.controls import Choice, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.golf.holes import bag_form, feature_form, map_form, sketch_form, wording
from lvbgui.views.golf.holes.edits import BAG, SITUATION, HolesInputs
from lvbgui.views.golf.holes.fields import Fields
from lvbgui.views.golf.holes.grips import point_at
from lvbgui.views.golf.lengths import UNITS
from lvbgui.views.golf.setup import drive_rows
from lvbgui.views.text.holes import SYMBOLS, whole_length

_EDITORS = {
    feature_form.FEATURES: feature_form.features_editor,
    map_form.OUTLINES: map_form.outlines_editor,
    bag_form.CLUBS: bag_form.clubs_editor,
}
_A_PITCH = 50.0
_NO_IDEA = {"club": None, "aim": None}


def describe(form: Form, inputs: HolesInputs) -> None:
    if editor := _EDITORS.get(form.editor):
        editor(form, inputs)
        return
    if inputs.question.whole_course:
        form.heading("The whole course")
        form.add(Link("Back to one hole", {"whole_course": False}))
    else:
        form.heading("This hole")
        _hole_rows(form, inputs)
        form.add(Link("The whole course", {"whole_course": True}))
        sketch_form.sketch_rows(form, inputs)
    form.heading("Your bag")
    drive_rows(form, inputs)
    form.add(Link("Your clubs…", editor=bag_form.CLUBS))
    if not inputs.question.whole_course:
        _shot(form, inputs)


def _hole_rows(form: Form, inputs: HolesInputs) -> None:
    """Choose the hole. On the golfer's own card, its length can be typed here too."""
    course, unit = home_course(inputs.library), unit_of(inputs.library)
    tee, number = me(inputs.library).tee_on(course), inputs.question.hole_on(course)
    holes = []
    for each, hole in enumerate(tee.holes, 1):
        words = f"{each}: par {hole.par}"
        if not course.sketch_of(each):
            words += ", no sketch"
        elif yards := course.yards(tee, each):
            words += f", {whole_length(yards, unit)} {SYMBOLS[unit]}"
        holes.append((words, each))
    tip = "Its par and length come from the scorecard, under Edit… in the bar."
    form.row("Hole", Choice("hole", holes, value=number), tip)
    if (shipped := shipped_courses().get(course.id)) and tee in shipped.tees:
        return
    path = f"tees.{course.tees.index(tee)}.holes.{number - 1}.length"
    # The solver's objections to a length name this address.
    length = Entry(
        "length",
        COUNT.or_blank(),
        value=tee.holes[number - 1].length,
        put=lambda inputs, typed: inputs.editing(course, {path: typed}),
    )
    form.row("Length on the card", length, "From the scorecard, which this changes too.")
    if course.unit is None:
        form.bind("course", course)
        tip = "The unit of the scorecard's lengths. Until you say, they count as yards."
        form.row("Card is in", Choice("course.unit", [("Not stated", None), *UNITS]), tip)


def _shot(form: Form, inputs: HolesInputs) -> None:
    situation, fields = SITUATION.of(inputs), Fields(inputs, SITUATION)
    form.heading("This shot")
    goals = [(f"{name.capitalize()} or better", score) for score, name in wording.SCORES.items()]
    tip = "The lowest average, or the best chance of a score that you need."
    form.row("Play for", fields.choice("target", [("The lowest average", None), *goals]), tip)
    clubs = [("The best one", None), *((club.name, club.id) for club in BAG.of(inputs).clubs)]
    chosen = next((club for _, club in clubs if club == situation.club), None)
    tip = "Pick another club to see what it costs."
    form.row("Club", fields.choice("club", clubs, value=chosen), tip)
    if situation.ball:
        fields.point_rows(form, "ball", "Ball")
        tip = "Before this shot, with any penalties."
        form.row("Strokes so far", fields.entry("taken", COUNT), tip)
    if situation.aim:
        fields.point_rows(form, "aim", "Aim")

    ball, aim = _first_places(form.report)
    links = [
        Link("Back to the tee", SITUATION.change({"ball": None} | _NO_IDEA))
        if situation.ball
        else Link("Move the ball", SITUATION.change({"ball": ball} | _NO_IDEA))
    ]
    if not situation.aim:
        links.append(Link("Try an aim", SITUATION.change({"aim": aim})))
    if situation.aim or chosen:
        links.append(Link("Drop my idea", SITUATION.change(_NO_IDEA)))
    form.add(*links)


def _first_places(report: object) -> tuple[Point, Point]:
    """Place the ball and an aim where the best shot ends. The ball stays off the green."""
    if not (isinstance(report, HolesReport) and report.answer):
        return Point(to_green=_A_PITCH), Point(to_green=_A_PITCH)
    shot = report.answer.advice.best.shot
    ball = _dry_place(report) if shot.intent == "green" else shot.target
    return point_at(report, ball), point_at(report, shot.target)


def _dry_place(report: HolesReport) -> complex:
    """Find the dry place in the middle of the hole that is nearest to a pitch from the green."""
    to_green = np.arange(0, report.hole.length, 5.0)
    places = report.layout.places(to_green[np.argsort(abs(to_green - _A_PITCH))])
    return next((complex(place) for place in places if report.layout.lie(place) < Lie.GREEN), 0j)
