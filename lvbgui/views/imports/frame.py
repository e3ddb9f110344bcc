"""The dialog of every import: read on a worker, preview, and apply as one undo step."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QProgressBar,
    QVBoxLayout,
)

from lvbgui.views.charts.table import TableView
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs, escaping
from lvbgui.views.toolkit.runner import Runner, Work


class ImportFrame(QDialog):
    """Has the progress bar, the warnings, the summary and the buttons.

    A subclass fills `content`, in which it places `table`, and supplies the last three methods.
    """

    def __init__(self, tab: OpenTab, title: str, size: QSize) -> None:
        super().__init__(tab.widget)
        self._tab = tab
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(tab.widget.window().size().boundedTo(size))
        self.content, self.table = QVBoxLayout(), TableView()
        self.table.setAccessibleName("What was read")
        self.warnings = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.warnings.setAccessibleName("Warnings")
        self.warnings.setMaximumHeight(80)
        self._progress = QProgressBar(textVisible=False)
        self._summary, self._problem = escaping.label("advice"), escaping.label("error")
        self._import = dialogs.button("Import", self.apply)
        self._import.setDefault(True)
        foot = QHBoxLayout()
        foot.addWidget(self._summary, 1)
        foot.addWidget(self._problem, 1)
        foot.addWidget(dialogs.button("Cancel", self.reject))
        foot.addWidget(self._import)
        layout = QVBoxLayout(self)
        layout.addLayout(self.content, 1)
        layout.addWidget(self.warnings)
        layout.addWidget(self._progress)
        layout.addLayout(foot)
        self._progress.hide()
        self.warn(())
        self.offer()

        self.runner, self._ticks = Runner(self), QTimer(self, interval=100)
        self.runner.finished.connect(self._finished)
        self.runner.failed.connect(self.show_failure)
        self.finished.connect(self.runner.shut_down)
        self._ticks.timeout.connect(self._show_progress)

    def read(self, work: Work) -> None:
        """Start reading. Its result goes to `show_read`, or its exception to `show_failure`."""
        self.offer()
        self.runner.submit(work)
        self._ticks.start()

    def offer(self, summary: str = "", problem: str = "") -> None:
        """Say what Import would do, or why it cannot. It is enabled only with a summary."""
        self._import.setEnabled(bool(summary))
        self._summary.setText(summary)
        self._summary.setVisible(not problem)
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))

    def warn(self, warnings: Sequence[str]) -> None:
        self.warnings.setPlainText("\n".join(warnings))
        self.warnings.setVisible(bool(warnings))

    def _finished(self, result: object) -> None:
        if not self.runner.busy:  # or it is out of date
            self.show_read(result)

    def _show_progress(self) -> None:
        self._progress.setVisible(self.runner.busy)
        self._progress.setValue(round(100 * self.runner.done))
        if not self.runner.busy:
            self._ticks.stop()

    def show_read(self, result: Any) -> None:
        raise NotImplementedError

    def show_failure(self, error: Exception) -> None:
        raise NotImplementedError

    def apply(self) -> None:
        """Import into the library as it is now, which may have changed since the preview."""
        raise NotImplementedError
