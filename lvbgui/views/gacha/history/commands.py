"""The tab's dialogs. They and the readers are loaded on first use, not at start-up."""

from pathlib import Path

from lvbgui.library.gacha.history_pools import current_history
from lvbgui.library.history import History
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs

_FILES = ["Pull histories (*.json *.xlsx *.csv)", "All files (*)"]


def recognises(path: Path, on_show: bool) -> bool:
    from lvbgui.importers.histories.recognition import looks_like_history
    from lvbgui.importers.scores.exports import is_export

    return looks_like_history(path, if_illegible=on_show) and not is_export(path)


def import_history(tab: OpenTab, path: Path | None = None) -> None:
    from lvbgui.views.gacha.history.import_dialog import HistoryImportDialog

    tab = tab.in_main_window()
    if path := path or dialogs.ask_open_path(tab.widget, "Import a history", _FILES):
        HistoryImportDialog(tab, path).open()


def show_pulls(tab: OpenTab) -> None:
    from lvbgui.views.gacha.history.pulls_dialog import PullsDialog

    PullsDialog(tab.widget, *_on_show(tab)).open()


def correct(tab: OpenTab) -> None:
    from lvbgui.views.gacha.history.correction_dialog import ask_for_corrections

    ask_for_corrections(tab, *_on_show(tab))


def export(tab: OpenTab) -> None:
    from lvbgui.views.gacha.history.export_dialog import ask_to_export

    ask_to_export(tab, _on_show(tab)[0])


def _on_show(tab: OpenTab) -> tuple[History, str]:
    inputs = tab.inputs
    history = current_history(inputs.library)
    assert history
    return history, inputs.question.resolve(inputs.library, inputs.today).summary.pool
