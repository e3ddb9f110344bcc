"""The player's corrections of what was inferred. All of them together are one undo step."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QHBoxLayout, QLineEdit, QPushButton

from lvbgui.engine.gacha.luck.pulls import UNRANKED, Item
from lvbgui.engine.gacha.luck.scenario import Summary
from lvbgui.library.entries import find
from lvbgui.library.gacha import history_pools
from lvbgui.library.history import Correction
from lvbgui.questions import history
from lvbgui.views.forms.kinds import parse_count
from lvbgui.views.gacha.history.wording import day_text, result_names, top_of
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import escaping

_MOST_UNKNOWN_ITEMS = 10
_STARS = {"Unknown": UNRANKED, "3 stars": 3, "4 stars": 4, "5 stars": 5}


class CorrectionDialog(QDialog):
    def __init__(self, tab: OpenTab) -> None:
        super().__init__(tab.widget)
        self._tab = tab
        self._summary: Summary = tab.scenario.summary
        kept = history.history_of(tab.scenario, tab.bench.library)
        assert kept
        self._history = kept
        self._corrections: dict[str, Correction] = {}
        self._ranked: dict[str, Item] = {}
        self.setWindowTitle("Correct a result")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(560)
        self._form = QFormLayout(self)
        self._problem, self._done = escaping.label("error"), QPushButton("Correct")
        if self._summary.hits:
            self._add_hit_rows()
        self._add_item_rows()
        cancel = QPushButton("Cancel", autoDefault=False)
        cancel.clicked.connect(self.reject)
        self._done.setDefault(True)
        self._done.clicked.connect(self._apply)
        foot = QHBoxLayout()
        foot.addWidget(self._problem, 1)
        foot.addWidget(cancel)
        foot.addWidget(self._done)
        self._form.addRow(foot)

    def _row(self, name: str, field: QComboBox | QLineEdit) -> None:
        field.setAccessibleName(name)
        self._form.addRow(label := escaping.label("label", name), field)
        label.setWordWrap(False)

    def _add_hit_rows(self) -> None:
        summary, top = self._summary, top_of(self._summary)
        note = (
            "No file says whether a 50/50 was lost, so it is told from the item and the day. The "
            f"first {top}, or one after a gap, may not show the pulls that it really took."
        )
        self._form.addRow(escaping.label("note", note))
        self._hit, self._result, self._pulls = QComboBox(), QComboBox(), QLineEdit()
        # Or Qt would measure every one of thousands of entries.
        self._hit.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._hit.setMinimumContentsLength(45)
        names, corrected = result_names(summary), {c.id for c in self._history.corrections}
        ids, texts = history_pools.hit_ids(self._history, summary.pool), []
        for index, hit in enumerate(summary.hits):
            facts = day_text(hit), f"{hit.pulls:,} pulls", names.get(hit.result, "").lower()
            mark = " (corrected)" if ids[index] in corrected else ""
            texts.append(f"{index + 1}. {hit.name}: {', '.join(filter(None, facts))}{mark}")
        for result, name in {"": "As told from the item and the day", **names}.items():
            self._result.addItem(name, result)
        self._pulls.setPlaceholderText("As counted")
        self._row(f"Which {top}", self._hit)
        self._hit.addItems(texts[::-1])
        self._hit_ids = ids[::-1]
        if summary.contest:
            self._row("Result", self._result)
        self._row("Pulls it took", self._pulls)
        self._hit.activated.connect(self._show_hit)
        self._result.activated.connect(self._note_hit)
        self._pulls.textEdited.connect(self._note_hit)
        self._show_hit()

    def _add_item_rows(self) -> None:
        """Those that are still unknown come first."""
        as_read = history_pools.pulls_in(replace(self._history, ranked=()), self._summary.pool)
        given = {item.id: item.stars for item in self._history.ranked}
        used = (as_read.items[code] for code in sorted(set(as_read.codes.tolist())))
        unknown = dict.fromkeys(item for item in used if item.stars == UNRANKED)
        for item in sorted(unknown, key=lambda item: item.id in given)[:_MOST_UNKNOWN_ITEMS]:
            (stars := QComboBox()).addItems(list(_STARS))
            stars.setCurrentIndex(list(_STARS.values()).index(given.get(item.id, UNRANKED)))
            stars.textActivated.connect(partial(self._note_stars, item))
            self._row(f"Stars of {item.name}", stars)

    def _show_hit(self) -> None:
        hit_id = self._hit_ids[self._hit.currentIndex()]
        kept = find(self._history.corrections, hit_id) or Correction(id=hit_id)
        correction = self._corrections.get(hit_id, kept)
        self._result.setCurrentIndex(self._result.findData(correction.result))
        self._pulls.setText(str(correction.pulls or ""))
        self._show_problem("")

    def _note_hit(self) -> None:
        hit_id, typed = self._hit_ids[self._hit.currentIndex()], self._pulls.text().strip()
        try:
            pulls = parse_count(typed) if typed else None
            if pulls is not None and not 0 < pulls <= self._summary.limit:
                raise ValueError(f"Enter 1 to {self._summary.limit:,} pulls.")
            correction = Correction(id=hit_id, result=self._result.currentData(), pulls=pulls)
        except ValueError as error:
            self._show_problem(str(error))
        else:
            self._corrections[hit_id] = correction
            self._show_problem("")

    def _note_stars(self, item: Item, text: str) -> None:
        self._ranked[item.id] = replace(item, stars=_STARS[text])

    def _show_problem(self, problem: str) -> None:
        self._problem.setText(problem)
        self._done.setEnabled(not problem)

    def _apply(self) -> None:
        """To the history as it is now, which another window may have changed."""
        library, pool = self._tab.bench.library, self._summary.pool
        account = find(library.accounts, self._history.id)
        old = find(library.histories, self._history.id)
        if account and old:
            new = old.corrected(self._corrections.values(), self._ranked.values())
            if new != old:
                pools = history_pools.pools_changed(old, new)
                account = history_pools.following(account, new, pools)
                scenario = history.on_account(account, new, pool)
                self._tab.change(lambda _: scenario, keeping=[account, new])
        self.accept()
