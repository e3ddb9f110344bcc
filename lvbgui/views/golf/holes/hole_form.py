"""The fields that choose a hole, and correct its line of the card."""

from lvbgui.engine.golf.model.course import Course, Tee, Unit
from lvbgui.library.golf.current import home_course, me, unit_of
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.golf.holes.edits import HolesInputs
from lvbgui.views.golf.lengths import UNITS
from lvbgui.views.text.holes import SYMBOLS, whole_length


def hole_rows(form: Form, inputs: HolesInputs) -> None:
    course, unit = home_course(inputs.library), unit_of(inputs.library)
    tee, number = me(inputs.library).tee_on(course), inputs.question.hole_on(course)
    holes = [(_hole_words(course, tee, each, unit), each) for each in range(1, course.size + 1)]
    tip = "Its par and length come from the scorecard."
    form.row("Hole", Choice("hole", holes, value=number), tip)
    shipped = shipped_courses().get(course.id)
    if not shipped or tee not in shipped.tees:
        _card_rows(form, course, tee, number)


def _card_rows(form: Form, course: Course, tee: Tee, number: int) -> None:
    form.bind("course", course)
    path = f"tees.{course.tees.index(tee)}.holes.{number - 1}"
    tip = "From the scorecard, which this changes too."
    form.row("Par on the card", Entry(f"course.{path}.par", COUNT), tip)
    # The solver's objections to a length name this address.
    length = Entry(
        "length",
        COUNT.or_blank(),
        value=tee.holes[number - 1].length,
        put=lambda inputs, typed: inputs.editing(course, {f"{path}.length": typed}),
    )
    form.row("Length on the card", length, tip)
    tip = "The unit of the scorecard's lengths. Until you say, they count as yards."
    form.row("Card is in", Choice("course.unit", [("Not stated", None), *UNITS]), tip)


def _hole_words(course: Course, tee: Tee, number: int, unit: Unit) -> str:
    words = f"{number}: par {tee.holes[number - 1].par}"
    if yards := course.yards(tee, number):
        words += f", {whole_length(yards, unit)} {SYMBOLS[unit]}"
    return words if course.sketch_of(number) else f"{words}, no sketch"
