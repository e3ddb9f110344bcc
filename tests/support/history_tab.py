"""The steps that journeys through the History tab share."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication


def drop(user, path):
    """Gives the dialog on top once the file has been read: a preview, or a message."""
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(path)])
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, *plain))
    return dialog_when_read(user)


def dialog_when_read(user):
    def is_read():
        dialog = QApplication.activeModalWidget()
        return dialog and not (hasattr(dialog, "runner") and dialog.runner.busy)

    user.wait_until(is_read)
    return QApplication.activeModalWidget()


def import_file(user, path):
    drop(user, path)
    user.click("Import")
    if QApplication.activeModalWidget():
        user.click("Update my account")
