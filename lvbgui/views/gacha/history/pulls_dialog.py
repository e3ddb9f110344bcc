"""The table of every pull. It is a dialog because pulls are the library's, and no report's."""

import numpy as np
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QDialog, QHBoxLayout, QVBoxLayout, QWidget

from lvbgui.engine.gacha.luck.pulls import TOP, UNRANKED, Pulls
from lvbgui.engine.gacha.luck.scenario import Summary
from lvbgui.library.gacha import history_pools
from lvbgui.library.history import History
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.charts.table import TableView, as_csv
from lvbgui.views.gacha.history.wording import top_of
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted, number
from lvbgui.views.toolkit import dialogs, escaping


def show_pulls(history: History, pool: str, tab: OpenTab) -> None:
    PullsDialog(tab.widget, history, pool).open()


class PullsDialog(QDialog):
    def __init__(self, parent: QWidget, history: History, pool: str) -> None:
        super().__init__(parent)
        self._summary = history_pools.summary_of(history, pool)
        self._pulls = history_pools.pulls_in(history, pool)
        self.setWindowTitle(f"Every pull: {self._summary.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(parent.window().size().boundedTo(QSize(1000, 600)))

        self._least = QComboBox()
        self._least.setAccessibleName("Show")
        filters = ("All pulls", UNRANKED), ("4 stars and up", 4), (f"{top_of(self._summary)}s", TOP)
        for text, stars in filters:
            self._least.addItem(text, stars)
        self._least.activated.connect(self._fill)
        self._count, self.table = escaping.label("note"), TableView()
        self.table.setAccessibleName("Pulls")
        foot = QHBoxLayout()
        foot.addWidget(self._least)
        foot.addWidget(self._count, 1)
        foot.addWidget(dialogs.button("Save as CSV…", self._save))
        foot.addWidget(close := dialogs.button("Close", self.accept))
        close.setDefault(True)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table, 1)
        layout.addLayout(foot)
        self._fill()

    def _fill(self) -> None:
        self.shown = pull_table(self._pulls, self._summary, self._least.currentData())
        self.table.show_chart(self.shown)
        self._count.setText(f"{counted(self.shown.length, 'pull')}, newest first, in server time")

    def _save(self) -> None:
        if chosen := dialogs.ask_save_path(self, "Save pulls", "pulls.csv", ["CSV table (*.csv)"]):
            dialogs.save_bytes(self, chosen[0], lambda: as_csv(self.shown))


def pull_table(pulls: Pulls, summary: Summary, least_stars: int) -> Table:
    stars, names = pulls.stars, {"W": "Won", "L": "Lost", "G": "Guaranteed"}
    hits = np.flatnonzero(stars == TOP)
    rows = np.flatnonzero(stars >= least_stars)[::-1]
    previous_hit = np.append(-1, hits)[np.searchsorted(hits, rows)]
    results = dict(zip(hits.tolist(), (names.get(h.result) for h in summary.hits), strict=True))
    item_names = np.array([item.name for item in pulls.items], object)
    columns = [
        Column("Pull", rows + 1, number),
        Column("Time", pulls.times[rows].astype("datetime64[s]").tolist()),
        Column("Item", item_names[pulls.codes[rows]]),
        Column("Stars", [each or "unknown" for each in stars[rows].tolist()]),
        Column("Pity", rows - previous_hit),
    ]
    if summary.contest:
        columns.append(Column("Result", [results.get(row, "") for row in rows.tolist()]))
    return Table(columns)
