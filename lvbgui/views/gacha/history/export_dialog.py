"""Exports a history as UIGF 4, after asking for what the standard needs and no file gave."""

import re
import time
from datetime import date
from functools import partial

from msgspec.structs import replace

from lvbgui.engine.validation import Frozen, require
from lvbgui.importers.histories.uigf_export import as_uigf, lacks_ids, listed
from lvbgui.library.gacha.history_pools import size_of
from lvbgui.library.history import History
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Entry, Form
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import DATE, TEXT
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted
from lvbgui.views.toolkit import dialogs

_TITLE = "Export as UIGF 4"


class Exporting(Frozen, frozen=True, kw_only=True):
    uid: str
    fetched_from: date | None


def ask_to_export(history: History, tab: OpenTab) -> None:
    def finish(edited: Inputs[Exporting]) -> None:
        uid, day = edited.question.uid, edited.question.fetched_from
        require(re.fullmatch(r"[0-9]{6,12}", uid), "uid", "Enter your UID, which UIGF needs.")
        require(day, "fetched_from", "Enter that day, or tomorrow's date to give it every pull.")
        assert day
        if uid != history.uid:
            tab.change("Set the UID", lambda inputs: inputs.keeping(replace(history, uid=uid)))
        name = f"uigf-{history.game}-{uid}.json"
        if chosen := dialogs.ask_save_path(tab.widget, _TITLE, name, ["UIGF 4 (*.json)"]):
            content = partial(as_uigf, history, uid, day, int(time.time()))
            dialogs.save_bytes(tab.widget, chosen[0], content)

    asks_day = lacks_ids(history)
    question = Exporting(uid=history.uid, fetched_from=None if asks_day else date.max)
    inputs = Inputs(tab.inputs.library, question, tab.inputs.today)
    describe = partial(_describe, history, asks_day)
    FormDialog(tab.widget, _TITLE, describe, inputs, "Save…", finish).open()


def _describe(history: History, asks_day: bool, form: Form, inputs: Inputs[Exporting]) -> None:
    size = size_of(history)
    form.note(
        f"Saves this account's {counted(size, 'pull')} as UIGF 4 (uigf.org), which other trackers "
        "import. The file has your UID and the time of every pull."
    )
    form.row("UID", Entry("uid", TEXT), "Your account number, which the game shows in a corner.")
    if asks_day:
        form.note(
            "The other tracker could count a pull twice, as yours lack the game's ids. So first "
            "let it fetch from the game, and see how far back it goes. It gets the older ones here."
        )
        tip = "The day of its oldest pull on any banner. If it never fetches, tomorrow's date."
        form.row("That tracker goes back to", Entry("fetched_from", DATE.or_blank()), tip)
    if day := inputs.question.fetched_from:
        found = listed(history, day)
        if found.pulls < size:
            gets = counted(found.pulls, "pull")
            form.note(f"The other tracker gets {gets} from the file. Only lvbgui reads the rest.")
        if found.without_item_id:
            form.note(
                f"The item is known only by name in {counted(found.without_item_id, 'pull')}, "
                "which some trackers refuse."
            )
