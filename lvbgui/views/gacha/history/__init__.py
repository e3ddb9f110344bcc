"""The History tab: a player's own pulls, their luck, and the pity that they leave."""

from pathlib import Path
from typing import Any

from lvbgui.views.tab import Command, OpenTab, Parts, Tab


def _import(tab: OpenTab, path: Path | None = None) -> None:
    from lvbgui.views.gacha.history.commands import import_history

    import_history(tab, path)


def _recognises(path: Path, on_show: bool) -> bool:
    from lvbgui.views.gacha.history.commands import recognises

    return recognises(path, on_show)


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.gacha.luck.report import solve
    from lvbgui.views.gacha.history.form import describe
    from lvbgui.views.gacha.history.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="history",
    title="History",
    load=_load,
    commands=(Command("Import a history…", _import),),
    drop=_import,
    recognises=_recognises,
)
