"""The import's fields: which course, which card, and each hole's number and par."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from lvbgui.importers.maps import conversion
from lvbgui.importers.maps.courses import MappedCourse
from lvbgui.importers.maps.holes import Gap, MappedHole
from lvbgui.library.golf.current import known_courses, unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, TEXT
from lvbgui.views.golf.map_import.choices import MapChoices
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.holes import SYMBOLS, whole_length

MapInputs: TypeAlias = Inputs[MapChoices]

_GAPS = {
    Gap.GREEN: "no green",
    Gap.FAIRWAY: "no fairway",
    Gap.LINE_OFF_GREEN: "line moved to its green",
}


def describe(by_course: dict[MappedCourse, MapChoices], form: Form, inputs: MapInputs) -> None:
    """`by_course` has what was last chosen about each of the file's courses."""
    choices = inputs.question
    if len(by_course) > 1:
        options = [(_title(course, at), course) for at, course in enumerate(by_course, 1)]
        picked = Choice(
            "course", options, put=lambda old, course: replace(old, question=by_course[course])
        )
        form.row("Course", picked, "The file has several courses. Import one at a time.")
    cards = [(card.name, card.id) for card in known_courses(inputs.library).values()]
    card = Choice("card", [("Make a new one", ""), *cards], put=_with_card)
    form.row("Scorecard", card, "A card that you already have keeps its pars and lengths.")
    if not choices.card:
        name = Entry("name", TEXT, "The map gives none: type it")
        form.row("Name", name, "The course's name, as on your card.")
    if choices.worked_on(inputs.library):
        form.add(Check("overwrite", "Replace the holes that I drew or corrected"))
    holes = list(enumerate(choices.course.holes))
    if any(hole.sketch and not choices.numbers[at] for at, hole in holes):
        _numbering(form, inputs)
    headings = ["Hole", "Par", SYMBOLS[unit_of(inputs.library)], "Missing"]
    tip = "As on your card. A hole with no number is left out."
    form.grid(headings, [_line(inputs, at, hole) for at, hole in holes], tip)
    if any(hole.gaps & {Gap.GREEN, Gap.FAIRWAY} for _, hole in holes):
        form.note("A plain green or fairway stands in for one that is missing.")


def _with_card(inputs: MapInputs, card: str) -> MapInputs:
    return inputs.asking({"card": card, "overwrite": False})


def _numbering(form: Form, inputs: MapInputs) -> None:
    choices, card = inputs.question, inputs.question.card_in(inputs.library)
    size = card.size if card else 18
    numbers = tuple(conversion.numbered_on(choices.course.holes, choices.numbers, size))
    if not any(numbers):
        form.note("Find your first hole on the picture, and type 1. The rest can follow from it.")
    elif numbers == choices.numbers:
        form.note("Find a lettered hole on the picture, and type its number.")
    else:
        tip = "In the order with the least walking. Check them on the picture."
        form.add(Link("Number the rest, green to tee", {"numbers": numbers}, tip=tip))


def _line(inputs: MapInputs, at: int, hole: MappedHole) -> Sequence[Control]:
    choices, name = inputs.question, f"Row {at + 1}"
    length = Text(str(whole_length(hole.length, unit_of(inputs.library))))
    if not hole.sketch:
        return [Text(choices.label(at)), Text(""), length, Text(hole.refusal, "note")]
    number = Entry(
        f"numbers.{at}",
        COUNT.or_blank(),
        hint=choices.label(at),
        put=lambda old, value: replace(old, question=old.question.with_number(at, value)),
        name=f"{name}: Hole",
    )
    par = (
        Text(str(hole.par or ""))
        if choices.card
        else Entry(f"pars.{at}", COUNT, name=f"{name}: Par")
    )
    missing = [
        *([] if hole.number else ["no number"]),
        *([] if hole.par else ["no par"]),
        *(words for gap, words in _GAPS.items() if gap in hole.gaps),
    ]
    return [number, par, length, Text(", ".join(missing).capitalize(), "note")]


def _title(course: MappedCourse, at: int) -> str:
    name, holes = course.name or f"Unnamed course {at}", counted(len(course.holes), "hole")
    return f"{name}, course {course.part} ({holes})" if course.part else f"{name} ({holes})"
