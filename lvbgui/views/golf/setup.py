"""The dialog in which a golfer gives their name, index, drive and usual miss."""

from typing import Any

from lvbgui.changes import get
from lvbgui.engine.golf.model.player import shot_index
from lvbgui.engine.golf.shots.skill import usual_drive
from lvbgui.engine.validation import require
from lvbgui.library.golf.current import UNNAMED, me, my_index, unit_of
from lvbgui.questions.golf import GolfQuestion, without_classic_game
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import TEXT
from lvbgui.views.golf.handicap import INDEX_TIP, my_index_entry
from lvbgui.views.golf.lengths import UNITS, length_entry
from lvbgui.views.tab import OpenTab

_MISSES = [("Both ways", "both"), ("Left", "left"), ("Right", "right")]
_ASKED = ("name", "index", "bag.drive", "bag.miss")


def open_setup(tab: OpenTab) -> None:
    before = tab.inputs
    is_new = me(before.library).name == UNNAMED

    def finish(edited: Inputs[Any]) -> None:
        answered = _with_answers(tab.inputs, before, edited)
        if is_new and isinstance(answered.question, GolfQuestion):
            answered = without_classic_game(answered)
        tab.change("Set me up" if is_new else "Edit me", lambda _inputs: answered)

    FormDialog(tab.widget, "About you", _describe, before, "Save", finish).open()


def _describe(form: Form, inputs: Inputs[Any]) -> None:
    player, unit = me(inputs.library), unit_of(inputs.library)
    form.bind("me", player)
    name = "" if player.name == UNNAMED else player.name
    tip = "For your cards, and the files that you share."
    form.row("Name", Entry("me.name", TEXT, value=name, put=_with_name), tip)
    form.row("Handicap index", my_index_entry(inputs.library), INDEX_TIP)
    units = Choice("unit", UNITS, value=unit, put=lambda old, new: old.choosing(unit=new))
    form.row("Lengths in", units, "For your drive, and every other length.")
    drive_rows(form, inputs)
    form.note("Only the name is needed. The rest makes the advice your own.")


def drive_rows(form: Form, inputs: Inputs[Any]) -> None:
    """Ask how far I drive, and where I miss."""
    player, usual = me(inputs.library), usual_drive(shot_index(my_index(inputs.library)))
    form.bind("me", player)
    unit = unit_of(inputs.library)
    drive = length_entry("me.bag.drive", player.bag.drive, _with_drive, unit, usual)
    tip = "A decent drive, with its roll; not your best. Empty takes the usual one for your index."
    form.row("Your drive goes", drive, tip)
    tip = "The side on which your bad shots mostly finish."
    form.row("Usual miss", Choice("me.bag.miss", _MISSES), tip)


def _with_name(inputs: Inputs[Any], name: str) -> Inputs[Any]:
    return inputs.changed({"me.name": name or UNNAMED}, {"me": me(inputs.library)})


def _with_drive(inputs: Inputs[Any], yards: float | None) -> Inputs[Any]:
    return inputs.changed({"me.bag.drive": yards}, {"me": me(inputs.library)})


def _with_answers(inputs: Inputs[Any], before: Inputs[Any], edited: Inputs[Any]) -> Inputs[Any]:
    """Write the fields that the dialog changed, and no others."""
    old, new = me(before.library), me(edited.library)
    require(new.name != UNNAMED, "me.name", "Give your name, or any that you go by.")
    others = {each.name.casefold() for each in inputs.library.players if each.id != new.id}
    require(
        new.name == old.name or new.name.casefold() not in others,
        "me.name",
        f"You keep a player called {new.name} already. If that is you, choose them in the bar.",
    )
    values = {path: get(new, path) for path in _ASKED if get(new, path) != get(old, path)}
    inputs = inputs.editing(me(inputs.library), values)
    unit = edited.library.profile.unit
    return inputs if unit == before.library.profile.unit else inputs.choosing(unit=unit)
