import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtWidgets import QApplication, QMessageBox

from lvbgui.views.launch import prepare
from tests.views.user import User


@pytest.fixture
def user(qapp, tmp_path):
    """A window on a clean machine. A test fails if it leaves a message unread or a window open."""
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "ini"))
    prepare(qapp)
    user = User(tmp_path / "state")
    yield user
    unread = [box.text() for box in user.window.findChildren(QMessageBox) if box.isVisible()]
    user.quit()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not unread
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
