"""Bringing score files into the real window."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit


def read(user):
    user.wait_until(lambda: QApplication.activeModalWidget() is not None)
    dialog = QApplication.activeModalWidget()
    user.wait()
    return dialog


def paste(user, text, command="Import a course or scores"):
    user.menu("File", command)
    QApplication.clipboard().setText(text)
    user.click("Paste")
    return read(user)


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *plain))
    return read(user)


def rename(user, field, name):
    box = user.field(field, QLineEdit)
    box.selectAll()
    QTest.keyClicks(box, name)
    user.wait()


def import_rounds(user, days, player="Ann"):
    """One round for each of these days of May 2026, on the home course."""
    rows = [
        [f"2026-05-{day:02}", player, *(4 + day * hole % 3 for hole in range(1, 19))]
        for day in days
    ]
    rows.insert(0, ["Date", "Player", *range(1, 19)])
    paste(user, "\n".join(",".join(map(str, row)) for row in rows))
    user.click("Import")


def give_role(user, dialog, row, column, role):
    """Click this button of the grid, counted from its corner, and pick from its menu."""
    grid = dialog.grid
    place = grid.visualRect(grid.model().index(row, column)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=place)
    menu = QApplication.activePopupWidget()
    (action,) = [action for action in menu.actions() if action.text() == role]
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    read(user)
