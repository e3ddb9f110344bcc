"""The calendar that drops from a date field."""

from collections.abc import Callable
from datetime import date
from importlib.resources import files

from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QIcon, QKeySequence, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QLineEdit


def add_calendar(box: QLineEdit, value: Callable[[], object], pick: Callable[[date], None]) -> None:
    """A button in the box opens it, as does Alt+Down."""

    def drop() -> None:
        calendar = QCalendarWidget(box)
        calendar.setWindowFlags(Qt.WindowType.Popup)
        calendar.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        if isinstance(day := value(), date):
            calendar.setSelectedDate(QDate(day.year, day.month, day.day))

        def picked(day: QDate) -> None:
            calendar.close()
            pick(date(day.year(), day.month(), day.day()))

        calendar.clicked.connect(picked)
        calendar.activated.connect(picked)
        calendar.adjustSize()
        corner, screen = box.mapToGlobal(box.rect().bottomLeft()), box.screen().availableGeometry()
        calendar.move(corner.x(), min(corner.y(), screen.bottom() - calendar.height()))
        calendar.show()
        calendar.setFocus()

    icon = QIcon(str(files("lvbgui.resources") / "calendar.svg"))
    action = box.addAction(icon, QLineEdit.ActionPosition.TrailingPosition)
    action.setText("Calendar")
    action.setShortcut(QKeySequence("Alt+Down"))
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.triggered.connect(drop)
