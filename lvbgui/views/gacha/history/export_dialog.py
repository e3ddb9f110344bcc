"""Exports a history as UIGF 4, after asking for what the standard needs and no file gave."""

import re
import time
from collections.abc import Iterator

from lvbgui.engine.validation import Frozen, require
from lvbgui.importers.histories.uigf_export import Shortcomings, as_uigf, shortcomings
from lvbgui.library.gacha.history_pools import size_of
from lvbgui.library.history import History
from lvbgui.presets.histories import server_zone
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Entry, Form
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import TEXT
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted
from lvbgui.views.toolkit import dialogs


class Exporting(Frozen, frozen=True, kw_only=True):
    uid: str


def ask_to_export(tab: OpenTab, history: History) -> None:
    notes = list(_notes(shortcomings(history)))

    def describe(form: Form, _inputs: Inputs[Exporting]) -> None:
        form.note(
            f"Saves this account's {counted(size_of(history), 'pull')} as UIGF 4 (uigf.org), which "
            "other trackers import. The file has your UID and the time of every pull."
        )
        form.row(
            "UID", Entry("uid", TEXT), "Your account number, which the game shows in a corner."
        )
        for note in notes:
            form.note(note)

    def finish(edited: Inputs[Exporting]) -> None:
        uid = edited.question.uid
        require(re.fullmatch(r"[0-9]{6,12}", uid), "uid", "Enter your UID, which UIGF needs.")
        _save(tab, history, uid)

    inputs = Inputs(tab.inputs.library, Exporting(uid=history.uid), tab.inputs.today)
    FormDialog(tab.widget, "Export as UIGF 4", describe, inputs, "Save…", finish).open()


def _save(tab: OpenTab, history: History, uid: str) -> None:
    zone = server_zone(uid) if history.zone is None else history.zone
    name, kinds = f"uigf-{history.game}-{uid}.json", ["UIGF 4 (*.json)"]
    if chosen := dialogs.ask_save_path(tab.widget, "Export as UIGF 4", name, kinds):
        now = int(time.time())
        dialogs.save_bytes(tab.widget, chosen[0], lambda: as_uigf(history, uid, zone, now))


def _notes(lacking: Shortcomings) -> Iterator[str]:
    if lacking.without_id:
        yield (
            f"Ids are made up for {counted(lacking.without_id, 'pull')}, as the game's are not "
            "known. A tracker that already has those pulls may count them twice."
        )
    if lacking.without_item_id:
        yield (
            f"The item is known only by name in {counted(lacking.without_item_id, 'pull')}, which "
            "some trackers refuse."
        )
    if lacking.outside_standard:
        yield (
            f"UIGF has no banner type for {counted(lacking.outside_standard, 'pull')}. Only lvbgui "
            "will find those in the file."
        )
