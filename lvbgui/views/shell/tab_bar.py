"""The row of tabs, with a line between their groups."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar

from lvbgui.views.shell.tabs import TabGroup, group_of
from lvbgui.views.tab import Tab
from lvbgui.views.toolkit.theme import colour


class TabBar(QTabBar):
    groups_changed = Signal()

    def __init__(self, tabs: Sequence[Tab[Any, Any]]) -> None:
        super().__init__(drawBase=False, expanding=False, usesScrollButtons=False)
        self.setAccessibleName("Tabs")
        self.tabs = tabs
        for tab in tabs:
            self.addTab(tab.title)

    @property
    def current(self) -> Tab[Any, Any]:
        return self.tabs[self.currentIndex()]

    @property
    def shown(self) -> list[int]:
        """The indexes of the tabs that are not hidden."""
        return [index for index in range(self.count()) if self.isTabVisible(index)]

    def select(self, key: str) -> None:
        """Turn to the tab with this key, if there is one, even if its group was hidden."""
        for index, tab in enumerate(self.tabs):
            if tab.key == key:
                self.show_group(group_of(tab), True)
                self.setCurrentIndex(index)

    def step(self, way: int) -> None:
        shown = self.shown
        self.setCurrentIndex(shown[(shown.index(self.currentIndex()) + way) % len(shown)])

    def shows(self, group: TabGroup) -> bool:
        return any(self.tabs[index] in group.tabs for index in self.shown)

    def show_group(self, group: TabGroup, shown: bool) -> None:
        if shown == self.shows(group):
            return
        if not shown and self.current in group.tabs:  # or Qt would pass through each of its tabs
            self.setCurrentIndex(next(i for i in self.shown if self.tabs[i] not in group.tabs))
        for index, tab in enumerate(self.tabs):
            if tab in group.tabs:
                self.setTabVisible(index, shown)
        self.groups_changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for before, index in pairwise(self.shown):
                if group_of(self.tabs[before]) is not group_of(self.tabs[index]):
                    place = self.tabRect(index)
                    painter.fillRect(place.x(), 9, 1, place.height() - 18, colour("neutral"))
