import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.support.user import User, isolate


@pytest.fixture
def start_on(qapp, tmp_path, pytestconfig):
    """Opens the window on a clean machine, on the tab with this key, and gives its User.

    A test fails if it leaves a message unread or a window open.
    """
    isolate(qapp, tmp_path / "settings")
    QSettings().setValue("theme", pytestconfig.getoption("--theme"))
    users = []

    def start(key=None):
        if key:
            QSettings().setValue("tab", key)
        users.append(User(tmp_path / "state"))
        return users[-1]

    yield start
    (user,) = users
    windows = [user.main, *user.main.document_windows]
    unread = [box.text() for w in windows for box in w.findChildren(QMessageBox) if box.isVisible()]
    user.quit()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not unread
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def user(start_on):
    return start_on()
