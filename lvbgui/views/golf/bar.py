"""The bar above the golf tabs: me, my index, my home course and tee, my unit, and the wind."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lvbgui.engine.golf.model.course import Tee
from lvbgui.library.golf.current import UNNAMED, home_course, known_courses, me, unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Form, Link
from lvbgui.views.golf.courses import edit_course, new_course
from lvbgui.views.golf.handicap import INDEX_TIP, estimate_links, my_index_entry
from lvbgui.views.golf.lengths import UNITS
from lvbgui.views.golf.score_import import import_scores
from lvbgui.views.golf.wind import wind_rows
from lvbgui.views.tab import OpenTab


def describe(form: Form, inputs: Inputs[Any]) -> None:
    library = inputs.library
    player, course = me(library), home_course(library)
    form.bind("me", player)
    _who(form, inputs)
    form.row("Index", my_index_entry(library), INDEX_TIP)
    for link in estimate_links("me.index", player, "Use {index}"):
        form.add(link)

    courses = [(each.name, each.id) for each in known_courses(library).values()]
    form.row("Course", _chosen("course", courses, course.id), "The course of all three golf tabs.")
    form.add(
        Link("Edit…", command=edit_course, name="Edit course", tip="Correct its scorecard."),
        Link("New…", command=new_course, name="New course", tip="Type or paste a scorecard."),
        Link(
            "Import…",
            command=import_scores,
            name="Import",
            tip="Read a course or scores from a file.",
        ),
    )
    tees = [(tee.name, tee) for tee in course.tees]
    tee = Choice("me.tees", tees, value=player.tee_on(course), put=_on_tee)
    form.row("Tee", tee, "The tee that you play on this course.")
    unit = _chosen("unit", UNITS, unit_of(library))
    form.add(
        replace(unit, name="Lengths in", tip="For every length in fields, pictures and advice.")
    )
    wind_rows(form, inputs)


def _who(form: Form, inputs: Inputs[Any]) -> None:
    """Show the user among the players that are kept, and the button that sets them up."""
    player, tip = me(inputs.library), "Your name, index, drive and usual miss."
    if player.name == UNNAMED:
        link = Link("Set me up…", command=_set_up, button=True, tip=tip)
    else:
        link = Link("About me…", command=_set_up, name="Edit me", tip=tip)
    others = [(each.name, each.id) for each in inputs.library.players if each.id != player.id]
    choice = _chosen("me", [(player.name, player.id), *others], player.id)
    choice = replace(choice, name="Me", tip="Which of the players that you keep is you.")
    form.add(*([choice, link] if others or not link.button else [link]))


def _chosen(field: str, options: Sequence[tuple[str, object]], value: object) -> Choice:
    """Choose a field of the profile."""
    return Choice(
        f"profile.{field}",
        options,
        value=value,
        put=lambda inputs, chosen: inputs.choosing(**{field: chosen}),
    )


def _on_tee(inputs: Inputs[Any], tee: Tee) -> Inputs[Any]:
    return inputs.keeping(me(inputs.library).playing(home_course(inputs.library), tee))


def _set_up(tab: OpenTab) -> None:
    # What only a dialog needs is loaded on first use, not at start-up.
    from lvbgui.views.golf.setup import open_setup

    open_setup(tab)
