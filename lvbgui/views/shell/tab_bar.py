"""The row of tabs, with a line between the halves."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar

from lvbgui.views.shell.tabs import Half, half_of
from lvbgui.views.tab import Tab
from lvbgui.views.toolkit.theme import colour


class TabBar(QTabBar):
    halves_changed = Signal()

    def __init__(self, tabs: Sequence[Tab[Any, Any]]) -> None:
        super().__init__(drawBase=False, expanding=False, usesScrollButtons=False)
        self.setAccessibleName("Tabs")
        self.tabs = tabs
        for tab in tabs:
            self.addTab(tab.title)

    @property
    def current(self) -> Tab[Any, Any]:
        return self.tabs[self.currentIndex()]

    def select(self, key: str) -> None:
        """Turn to the tab with this key, if there is one, even if its half was hidden."""
        for index, tab in enumerate(self.tabs):
            if tab.key == key:
                if half := half_of(tab):
                    self.show_half(half, True)
                self.setCurrentIndex(index)

    def step(self, way: int) -> None:
        shown = self._shown()
        self.setCurrentIndex(shown[(shown.index(self.currentIndex()) + way) % len(shown)])

    def shows(self, half: Half) -> bool:
        return any(self.tabs[index] in half.tabs for index in self._shown())

    def show_half(self, half: Half, shown: bool) -> None:
        if shown == self.shows(half):
            return
        if not shown and self.current in half.tabs:  # or Qt would pass through each of its tabs
            self.setCurrentIndex(next(i for i in self._shown() if self.tabs[i] not in half.tabs))
        for index, tab in enumerate(self.tabs):
            if tab in half.tabs:
                self.setTabVisible(index, shown)
        self.halves_changed.emit()

    def _shown(self) -> list[int]:
        return [index for index in range(self.count()) if self.isTabVisible(index)]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        shown = self._shown()
        with QPainter(self) as painter:
            for before, index in pairwise(shown):
                if half_of(self.tabs[before]) is not half_of(self.tabs[index]):
                    place = self.tabRect(index)
                    painter.fillRect(place.x(), 9, 1, place.height() - 18, colour("neutral"))
