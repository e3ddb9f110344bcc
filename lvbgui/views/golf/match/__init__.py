"""The Golf tab."""

from typing import Any

from lvbgui.views.golf.score_import import import_scores
from lvbgui.views.tab import Command, OpenTab, Parts, Tab
from lvbgui.views.toolkit import dialogs


def _show_card(tab: OpenTab) -> None:
    # Qt's printing is loaded on first use, not at start-up.
    from lvbgui.views.golf.match.card.dialog import CardDialog

    if tab.report is None:
        dialogs.complain(tab.widget, "There is no result for these inputs to print yet.")
    else:
        CardDialog(tab.report, tab.widget).open()


def _load() -> Parts[Any, Any]:
    from lvbgui.engine.golf.match.solve import so_far, solve
    from lvbgui.views.golf.match.form import describe
    from lvbgui.views.golf.match.presenter import present

    return Parts(describe, solve, present, so_far)


TAB = Tab(
    key="golf",
    title="Golf",
    load=_load,
    commands=(
        Command("Import a course or scores…", import_scores, lambda _report: False),
        Command(
            "Print the card…", _show_card, lambda report: bool(report and report.scenario.course)
        ),
    ),
    drop=import_scores,
)
