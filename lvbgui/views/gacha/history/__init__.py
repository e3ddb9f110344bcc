"""The History tab: a player's own pulls, their luck, and the pity that they leave."""

from pathlib import Path
from typing import Any

from lvbgui.views.tab import Command, OpenTab, Parts, Tab

HELP = """
Export your pulls from your tracker, then drop the file on this window or press **Import a
history**. lvbgui reads UIGF, SRGF, the games' own records, workbooks with a sheet for each banner,
and the exports of paimon.moe, pom.moe, stardb.gg, Star Rail Station and WuWa Tracker. It never asks
for a login or a link, and uses no network. *Export as UIGF 4* takes your pulls to another tracker.

Import as often as you like, from any tool: each pull counts once. After an import, Pity and Pull
plan start from the pity and guarantee that your history ends on.

**Luck** is the share of players who would need more pulls than you did for the same result. It is
worked out from the banner's rules, and counts the pulls since your last 5★ too.

Few files say whether a 50/50 was lost, so that is told from the item and the time. *Correct a
result* puts it right. Games keep only 6 to 12 months, so luck leaves out your first 5★ unless you
say that the history goes back to your first pull.

Your pulls and account number stay in your library. A shared file has only each 5★'s name and year,
how many pulls it took, and whether it was won.
"""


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
    help=HELP,
    commands=(Command("Import a history…", _import),),
    drop=_import,
    recognises=_recognises,
)
