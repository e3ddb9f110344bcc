"""An open tab: its form, its worker and its results, kept in step with the workspace."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from lvbgui.changes import Change, apply
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.library.entries import LibraryEntry
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.results import export_commands
from lvbgui.views.results.page import Page
from lvbgui.views.results.panel import ResultsPanel
from lvbgui.views.shell.status_overlay import StatusOverlay
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.tab import OpenTab, Tab
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.runner import PATIENCE, Runner
from lvbgui.workbench import Workbench


def _work(tab: Tab[Any, Any], scenario: object, checkpoint: Checkpoint) -> tuple[object, Any, Page]:
    report = tab.parts.solve(scenario, checkpoint)
    return scenario, report, tab.parts.present(report)


class TabController(QWidget):
    def __init__(self, tab: Tab[Any, Any], workspace: Workspace) -> None:
        super().__init__()
        self.tab, self._workspace = tab, workspace
        self._submitted: object = None
        self._solved: object = None
        self._report: Any = None
        self._failure: Exception | None = None
        self.form, self.results, self.overlay = (
            FormPanel(tab.parts.describe),
            ResultsPanel(),
            StatusOverlay(),
        )
        self.runner = Runner(self)
        self._slow = QTimer(self, interval=round(PATIENCE * 1000))

        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(self.results)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.form, 0, 0, 2, 1)
        layout.addWidget(self.form.offer, 0, 1)
        layout.addWidget(scroll, 1, 1)
        layout.addWidget(self.overlay, 1, 1)
        layout.setRowStretch(1, 1)
        layout.setColumnStretch(1, 1)

        workspace.changed.connect(self._follow)
        workspace.jumped.connect(self.form.drop_drafts)
        self.form.edited.connect(self._edited)
        self.form.refreshed.connect(self._show_sheet)
        self.form.refreshed.connect(self._show_state)
        self.form.view_wanted.connect(self.results.switch_to)
        self.form.commanded.connect(self.run)
        self.results.changed.connect(self._chart_changed)
        self.results.asked.connect(partial(export_commands.save_view, self.results, tab.key))
        self.runner.finished.connect(self._finished)
        self.runner.failed.connect(self._failed)
        self.overlay.pressed.connect(self._overlay_pressed)
        self._slow.timeout.connect(partial(self._show_state, slow=True))

    @property
    def widget(self) -> QWidget:
        return self

    @property
    def scenario(self) -> Any:
        return getattr(self._workspace.document, self.tab.key)

    @property
    def report(self) -> Any:
        return self._report if self._solved == self.scenario and not self.form.error else None

    @property
    def bench(self) -> Workbench:
        return self._workspace.bench

    def change(self, change: Change, keeping: Iterable[LibraryEntry] = ()) -> None:
        bench = self.bench
        for entry in keeping:
            bench = bench.keeping(entry)
        scenario = apply(getattr(bench.document, self.tab.key), change)  # which has read them
        self.form.drop_drafts()
        self._workspace.commit(bench.edited(self.tab.key, scenario), self.tab.key)
        self._follow()

    def delete(self, entry: LibraryEntry) -> None:
        self.form.drop_drafts()
        self._workspace.commit(self.bench.deleting(entry), self.tab.key)

    def merge(self, gone: LibraryEntry, kept: LibraryEntry) -> None:
        self.form.drop_drafts()
        self._workspace.commit(self.bench.merging(gone, kept), self.tab.key)

    def run(self, command: Callable[[OpenTab], None]) -> None:
        self.form.finish_typing()
        command(self)

    def undo(self) -> None:
        """An entry that was refused is the latest thing to take back."""
        if self.form.error:
            self._commit(self.scenario, "")
        else:
            self._workspace.history.undo()

    def export(self, to_clipboard: bool = False) -> None:
        if self.report is None:
            dialogs.complain(self, "There is no result for these inputs to export yet.")
        elif to_clipboard:
            export_commands.copy_page(self.results)
        else:
            export_commands.save_page(self.results, self.tab.key)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _commit(self, scenario: object, gesture: str) -> None:
        self.form.drop_drafts()
        self._workspace.edit(self.tab.key, scenario, gesture)
        self._follow()

    def _chart_changed(self, change: Change) -> None:
        try:
            self._commit(apply(self.scenario, change), "chart")
        except InputError as error:
            dialogs.announce(self, str(error))

    def _edited(self, scenario: object, path: str) -> None:
        self._workspace.edit(self.tab.key, scenario, path)

    def _follow(self) -> None:
        """A hidden tab catches up when it is shown."""
        if self.isVisible():
            self._workspace.visit(self.tab.key)
            if self.scenario is not self._submitted:
                self._solve()
            self._show_form()

    def _solve(self) -> None:
        self._submitted, self._failure = self.scenario, None
        self.runner.submit(partial(_work, self.tab, self.scenario))
        if not self._slow.isActive():
            self._slow.start()

    def _finished(self, result: tuple[object, Any, Page]) -> None:
        self._solved, self._report, page = result
        self._slow.start()
        self.results.show_page(page)
        self._show_form()

    def _failed(self, error: Exception) -> None:
        self._failure = error
        self._show_form()
        if not isinstance(error, InputError):
            raise error

    def _overlay_pressed(self) -> None:
        if self.form.blamed:
            self.form.go_to_error()
        elif self.runner.busy:
            self.runner.cancel()
        else:
            self._solve()
        self._show_state(slow=True)

    def _show_form(self) -> None:
        refusal = self._failure if isinstance(self._failure, InputError) else None
        self.form.show_scenario(self.scenario, self.bench, self._report, refusal)

    def _show_sheet(self) -> None:
        if self.form.sheet.in_use:
            self.results.host(self.form.sheet)
            self.overlay.spare(self.form.sheet)

    def _show_state(self, slow: bool = False) -> None:
        if not self.runner.busy:
            self._slow.stop()
        last = " The last good result is shown." if self._report else ""
        if error := self.form.error or self._failure:
            known = isinstance(error, InputError)
            text = f"{error if known else 'This could not be worked out.'}{last}"
            self.overlay.say(text, "Show the field" if self.form.blamed else "")
        elif self.runner.busy:
            if slow or (self.overlay.isVisible() and self.overlay.progress.isVisible()):
                self.overlay.say("Working it out…", "Cancel", self.runner.done)
            else:
                self.overlay.hide()
        elif self._solved is not self._submitted:
            self.overlay.say(f"Cancelled.{last}", "Try again")
        else:
            self.overlay.hide()
