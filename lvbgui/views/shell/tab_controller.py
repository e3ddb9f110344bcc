"""An open tab: its bar, its form, its worker and its results, kept in step with the workspace."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.library.entries import LibraryEntry
from lvbgui.questions.inputs import Change, Inputs
from lvbgui.views.forms.controls import Input, Link
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.results import export_commands
from lvbgui.views.results.page import Page
from lvbgui.views.results.pane import SAVE_PNG
from lvbgui.views.results.panel import ResultsPanel
from lvbgui.views.shell.deleting import ask_to_delete
from lvbgui.views.shell.status_overlay import StatusOverlay
from lvbgui.views.shell.tabs import group_of
from lvbgui.views.shell.workspace import Workspace
from lvbgui.views.tab import OpenTab, Tab
from lvbgui.views.toolkit import dialogs
from lvbgui.views.toolkit.runner import PATIENCE, Runner


def _work(
    tab: Tab[Any, Any], scenario: object, views: set[str], checkpoint: Checkpoint
) -> tuple[object, Any, Page]:
    report = tab.parts.solve(scenario, checkpoint)
    return scenario, report, tab.parts.present(report).worked_out(views, checkpoint)


def _preview(tab: Tab[Any, Any], scenario: object) -> Page:
    assert tab.parts.so_far
    return tab.parts.present(tab.parts.so_far(scenario))


class TabController(QWidget):
    """`in_main_window` shows the main window's tab with a key, and gives it."""

    state_shown = Signal()

    def __init__(
        self, tab: Tab[Any, Any], workspace: Workspace, in_main_window: Callable[[str], OpenTab]
    ) -> None:
        super().__init__()
        self.tab, self._workspace = tab, workspace
        self.in_main_window = partial(in_main_window, tab.key)
        self._submitted: object = None
        self._solved: object = None
        self.last_report: Any = None
        self._failure: Exception | None = None
        self.form = FormPanel(tab.parts.describe, self.inputs)
        self.results, self.overlay = ResultsPanel(), StatusOverlay()
        describe_bar = group_of(tab).describe_bar
        bars = [FormPanel(describe_bar, self.inputs, as_bar=True)] if describe_bar else []
        self.panels = [*bars, self.form]
        self.runner = Runner(self)
        self._slow = QTimer(self, interval=round(PATIENCE * 1000))

        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(self.results)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for bar in bars:
            layout.addWidget(bar, 0, 0, 1, 2)
        layout.addWidget(self.form, 1, 0, 2, 1)
        layout.addWidget(self.form.offer, 1, 1)
        layout.addWidget(scroll, 2, 1)
        layout.addWidget(self.overlay, 2, 1)
        layout.setRowStretch(2, 1)
        layout.setColumnStretch(1, 1)

        workspace.changed.connect(self._follow)
        workspace.jumped.connect(self._drop_drafts)
        self.form.refreshed.connect(self._show_sheet)
        for panel in self.panels:
            panel.edited.connect(self._edited)
            panel.refreshed.connect(self._show_state)
            panel.view_wanted.connect(self.results.switch_to)
            panel.commanded.connect(self.run)
        self.results.changed.connect(self._chart_changed)
        self.results.asked.connect(partial(export_commands.run, self.results, tab.key))
        self.results.work_wanted.connect(self._work_out_view)
        self.runner.finished.connect(self._finished)
        self.runner.previewed.connect(self._previewed)
        self.runner.failed.connect(self._failed)
        self.overlay.pressed.connect(self._overlay_pressed)
        self._slow.timeout.connect(partial(self._show_state, slow=True))

    @property
    def widget(self) -> QWidget:
        return self

    @property
    def inputs(self) -> Inputs[Any]:
        return self._workspace.document.inputs(self.tab.key)

    @property
    def scenario(self) -> Any:
        return self._workspace.document.scenario(self.tab.key)

    @property
    def report(self) -> Any:
        return self.last_report if self._solved is self._submitted and not self.error else None

    @property
    def error(self) -> InputError | None:
        """Why the fields on show are not the inputs."""
        return next((panel.error for panel in self.panels if panel.error), None)

    def change(self, name: str, change: Change, gesture: str = "") -> None:
        inputs = self.inputs.changed(change, self.form.roles)
        self._drop_drafts()
        self._workspace.edit(name, self.tab.key, inputs, gesture)
        self._follow()

    def focus_first(self) -> None:
        self.form.focus_first()

    def delete(self, entry: LibraryEntry) -> None:
        ask_to_delete(self, self._workspace, [entry])

    def finish_typing(self) -> None:
        for panel in self.panels:
            panel.finish_typing()

    def run(self, command: Callable[[OpenTab], None]) -> None:
        self.finish_typing()
        command(self)

    def undo(self) -> None:
        """Take back an entry that was refused, or else the latest step."""
        if self.error:
            self._drop_drafts()
            self._follow()
        else:
            self._workspace.undo_stack.undo()

    def export(self, how: str = SAVE_PNG) -> None:
        if self.report is None:
            dialogs.complain(self, "There is no result for these inputs to export yet.")
        else:
            export_commands.run(self.results, self.tab.key, how)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _drop_drafts(self) -> None:
        for panel in self.panels:
            panel.drop_drafts()

    def _chart_changed(self, change: Change) -> None:
        try:
            self.change("Move on the chart", change, gesture="chart")
        except InputError as error:
            dialogs.announce(self, str(error))

    def _edited(self, inputs: Inputs[Any], control: Input | Link) -> None:
        if isinstance(control, Link):
            name, gesture = (control.name or control.text).strip("+… "), ""
        else:
            name, gesture = f"Change {control.name or getattr(control, 'text', '')}", control.path
        self._workspace.edit(name, self.tab.key, inputs, gesture)

    def _follow(self) -> None:
        """Show the inputs, and solve them if they are new. A hidden tab catches up when shown."""
        if self.isVisible():
            if (scenario := self.scenario) != self._submitted:
                self._solve(scenario)
            self._show_form()

    def _solve(self, scenario: object) -> None:
        self._submitted, self._failure = scenario, None
        preview = partial(_preview, self.tab, scenario) if self.tab.parts.so_far else None
        self.runner.submit(partial(_work, self.tab, scenario, self.results.chosen_views), preview)
        if not self._slow.isActive():
            self._slow.start()

    def _work_out_view(self) -> None:
        """Solve again for the views now chosen. A solve under way will end by asking again."""
        if not self.runner.busy:
            self._solved = None
            self._solve(self.scenario)

    def _finished(self, result: tuple[object, Any, Page]) -> None:
        self._solved, self.last_report, page = result
        self._slow.start()
        self.results.show_page(page)
        self.form.show_inputs(self.inputs, self.last_report)  # a bar shows nothing of a result

    def _previewed(self, page: Page) -> None:
        self._solved = self.last_report = None
        self.results.show_page(page)
        self._show_state(slow=True)

    def _failed(self, error: Exception) -> None:
        self._failure = error
        self._show_form()
        if not isinstance(error, InputError):
            raise error

    def _overlay_pressed(self) -> None:
        if blamed := self._blamed_panel():
            blamed.go_to_error()
        elif self.runner.busy:
            self.runner.cancel()
        else:
            self._solve(self.scenario)
        self._show_state(slow=True)

    def _show_form(self) -> None:
        refusal = self._failure if isinstance(self._failure, InputError) else None
        for panel in self.panels:
            panel.show_inputs(self.inputs, self.last_report, refusal)

    def _blamed_panel(self) -> FormPanel | None:
        return next((panel for panel in self.panels if panel.blamed), None)

    def _show_sheet(self) -> None:
        if self.form.sheet.in_use:
            self.results.host(self.form.sheet)
            self.overlay.spare(self.form.sheet)
        else:
            self.results.stop_hosting(self.form.sheet)

    def _show_state(self, slow: bool = False) -> None:
        if not self.runner.busy:
            self._slow.stop()
        last = " The last good result is shown." if self.last_report else ""
        if error := self.error or self._failure:
            known = isinstance(error, InputError)
            text = f"{error if known else 'This could not be worked out.'}{last}"
            self.overlay.say(text, "Show the field" if self._blamed_panel() else "")
        elif self.runner.busy:
            if slow or self.overlay.progress.isVisible():
                self.overlay.say("Working it out…", "Cancel", self.runner.done)
            else:
                self.overlay.hide()
        elif self._solved is not self._submitted:
            self.overlay.say(f"Cancelled.{last}", "Try again")
        else:
            self.overlay.hide()
        self.state_shown.emit()
