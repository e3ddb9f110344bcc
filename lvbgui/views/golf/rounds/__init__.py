"""The Rounds tab: a golfer's record, their estimated index, and where their strokes go."""

from typing import Any

from lvbgui.views.golf.score_import import import_scores
from lvbgui.views.tab import Command, Parts, Tab


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.golf.season.report import solve
    from lvbgui.views.golf.rounds.form import describe
    from lvbgui.views.golf.rounds.presenter import present

    return Parts(describe, solve, present)


TAB = Tab(
    key="rounds",
    title="Rounds",
    load=_load,
    commands=(Command("Import rounds…", import_scores),),
    drop=import_scores,
)
