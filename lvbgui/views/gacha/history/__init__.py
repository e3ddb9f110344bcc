"""The History tab: a player's own pulls, their luck, and the pity that they leave."""

from pathlib import Path
from typing import Any

from lvbgui.views.tab import Command, OpenTab, Parts, Tab


def import_history(tab: OpenTab, path: Path | None = None) -> None:
    from lvbgui.views.gacha.history.import_dialog import ask_to_import

    ask_to_import(tab.in_main_window(), path)


def _recognises(path: Path, on_show: bool) -> bool:
    from lvbgui.importers.histories.recognition import looks_like_history
    from lvbgui.importers.scores.exports import is_export

    return looks_like_history(path, if_illegible=on_show) and not is_export(path)


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.gacha.luck.report import solve
    from lvbgui.views.gacha.history.form import describe
    from lvbgui.views.gacha.history.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="history",
    title="History",
    load=_load,
    commands=(Command("Import a history…", import_history),),
    drop=import_history,
    recognises=_recognises,
)
