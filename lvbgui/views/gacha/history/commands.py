"""The tab's dialogs. They and the readers are loaded on first use, not at start-up."""

from pathlib import Path

from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs

IMPORT = "Import a history…"
_FILES = ["Pull histories (*.json *.xlsx *.csv)", "All files (*)"]


def recognises(path: Path, on_show: bool) -> bool:
    from lvbgui.importers.histories.reading import looks_like_history
    from lvbgui.importers.scores.exports import is_export

    return looks_like_history(path, if_cut_short=on_show) and not is_export(path)


def import_history(tab: OpenTab, path: Path | None = None) -> None:
    from lvbgui.views.gacha.history.import_dialog import HistoryImportDialog

    if path := path or dialogs.ask_open_path(tab.widget, "Import a history", _FILES):
        HistoryImportDialog(tab, path).open()


def show_pulls(tab: OpenTab) -> None:
    from lvbgui.views.gacha.history.pulls_dialog import PullsDialog

    PullsDialog(tab).open()


def correct(tab: OpenTab) -> None:
    from lvbgui.views.gacha.history.correction_dialog import CorrectionDialog

    CorrectionDialog(tab).open()
