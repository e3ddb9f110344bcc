"""The walk through a course's mapped holes, on which the golfer confirms each one's sides."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import HoleSketch
from lvbgui.engine.golf.model.sketch import MAX_EDGE, Side, Sketch
from lvbgui.library.golf.courses import with_course
from lvbgui.library.golf.current import home_course, known_courses, unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.charts.scene import SceneCanvas
from lvbgui.views.golf.map_import.preview import SIDES, sides_scene
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.holes import length_words
from lvbgui.views.toolkit import dialogs, escaping

_Key = Qt.Key
_KINDS = {
    "trees": "Trees",
    "low_trees": "Low trees",
    "gorse": "Gorse",
    "water": "Water",
    "out": "Out of bounds",
    "open": "Open rough",
}
_KEYS = dict(zip("TLGWBO", _KINDS, strict=True))
_STEP, _NEAREST = 5, 10
_HELP = (
    "Enter confirms this hole. Or type two letters, for the left and then the right. "
    "↑ ↓ choose a side, + − move it, and Backspace goes back."
)


class SidesWalk(QDialog):
    """Keeps all that was changed as one undo step, however it is closed."""

    def __init__(self, tab: OpenTab, first: int | None = None) -> None:
        super().__init__(tab.widget)
        self._tab, self._course = tab, home_course(tab.inputs.library)
        self._sketches = {each.id: each.sketch for each in self._course.sketches if each.sketch.map}
        self._numbers = list(self._sketches)
        self._to_visit = self._waiting() or list(self._numbers)
        self._number, self._side = first or self._to_visit[0], "left"
        self.setWindowTitle(f"The sides of the holes at {self._course.name}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(tab.widget.window().size().boundedTo(QSize(1100, 620)))
        self._lay_out()
        self.picture.changed.connect(self._change)
        self.finished.connect(self._keep)
        self._show()

    def _lay_out(self) -> None:
        self._title, self._count = escaping.label("title"), escaping.label("label")
        self.picture = SceneCanvas()
        self.picture.setAccessibleName("The hole")
        self.picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._rows = {side: escaping.label("advice", wrap=False) for side in SIDES}
        self._kinds: dict[tuple[str, str], QPushButton] = {}
        grid = QGridLayout()
        grid.setColumnMinimumWidth(0, 190)
        for row, side in enumerate(SIDES):
            grid.addWidget(self._rows[side], row, 0)
            for column, (key, kind) in enumerate(_KEYS.items(), 1):
                button = self._button(f"{_KINDS[kind]} ({key})", partial(self._set, side, kind))
                button.setCheckable(True)
                button.setAccessibleName(f"{SIDES[side]}: {_KINDS[kind]}")
                grid.addWidget(button, row, column)
                self._kinds[side, kind] = button
        confirm = dialogs.button("Confirm", self._confirm)
        confirm.setDefault(True)
        foot = QHBoxLayout()
        foot.addWidget(self._count, 1)
        foot.addWidget(self._button("Close", self.accept))
        foot.addWidget(self._button("‹ Back", partial(self._go, -1)))
        foot.addWidget(self._button("Skip ›", partial(self._go, 1)))
        foot.addWidget(confirm)
        layout = QVBoxLayout(self)
        layout.addWidget(self._title)
        why = "Few maps have the trees, and advice without them is worse than none."
        layout.addWidget(escaping.label("advice", f"What does a wide shot find? {why}"))
        layout.addWidget(self.picture, 1)
        layout.addLayout(grid)
        layout.addWidget(escaping.label("label", _HELP))
        layout.addLayout(foot)
        # The dialog itself takes the keys: a button would use the arrows to move the focus.
        confirm.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFocus()

    def _button(self, text: str, run: Callable[[], object]) -> QPushButton:
        button = dialogs.button(text, run)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return button

    @property
    def _sketch(self) -> Sketch:
        return self._sketches[self._number]

    def _waiting(self) -> list[int]:
        return [
            n for n, sketch in self._sketches.items() if sketch.map and not sketch.map.confirmed
        ]

    def _show(self) -> None:
        unit, waiting = unit_of(self._tab.inputs.library), self._waiting()
        par = self._course.tees[0].holes[self._number - 1].par
        state = "" if self._number in waiting else ", confirmed"
        self._title.setText(f"Hole {self._number}, par {par}{state}")
        self._count.setText(f"{counted(len(waiting), 'hole')} to confirm" if waiting else "")
        for name, label in self._rows.items():
            side: Side = getattr(self._sketch, name)
            mark = "▸" if name == self._side else "   "
            label.setText(f"{mark} {SIDES[name]}, from {length_words(side.at, unit)}")
            for kind in _KINDS:
                self._kinds[name, kind].setChecked(kind == side.kind)
        self.picture.show_chart(sides_scene(self._sketch, par, unit))

    def _change(self, values: dict[str, object]) -> None:
        self._sketches[self._number] = put(self._sketch, values)
        self._show()

    def _set(self, side: str, kind: str) -> None:
        self._side = side
        self._change({f"{side}.kind": kind})

    def _go(self, by: int) -> None:
        at = (self._numbers.index(self._number) + by) % len(self._numbers)
        self._number, self._side = self._numbers[at], "left"
        self._show()

    def _confirm(self) -> None:
        """Go on to the next hole that waits, and close after the last."""
        self._change({"map.confirmed": True})
        self._to_visit = left = [each for each in self._to_visit if each != self._number]
        if left:
            self._number = next((each for each in left if each > self._number), left[0])
            self._go(0)
        else:
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, side, sides = event.key(), self._side, list(SIDES)
        if kind := _KEYS.get(event.text().upper()):
            self._set(side, kind)
            if side == "right":
                self._confirm()
                return
            self._side = "right" if side == "left" else "left"
        elif key in (_Key.Key_Up, _Key.Key_Down):
            self._side = sides[(sides.index(side) + (1 if key == _Key.Key_Down else -1)) % 3]
        elif key in (_Key.Key_Plus, _Key.Key_Equal, _Key.Key_Minus):
            at = getattr(self._sketch, side).at + (-_STEP if key == _Key.Key_Minus else _STEP)
            self._change({f"{side}.at": float(min(max(at, _NEAREST), MAX_EDGE))})
        elif key in (_Key.Key_Backspace, _Key.Key_Left, _Key.Key_Right):
            self._go(1 if key == _Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)
            return
        self._show()

    def _keep(self) -> None:
        def walked(inputs: Inputs[Any]) -> Inputs[Any]:
            course = known_courses(inputs.library).get(self._course.id, self._course)
            course = course.with_sketches(
                HoleSketch(id=number, sketch=sketch) for number, sketch in self._sketches.items()
            )
            return inputs.with_library(with_course(inputs.library, course))

        self._tab.change("Confirm sides", walked)
        if waiting := self._waiting():
            text = f"No advice for {counted(len(waiting), 'hole')} until you confirm the sides."
            dialogs.announce(self._tab.widget, text)
