import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.support.user import User, isolate


@pytest.fixture
def user(qapp, tmp_path, pytestconfig):
    """A window on a clean machine. A test fails if it leaves a message unread or a window open."""
    isolate(qapp, tmp_path / "settings")
    user = User(tmp_path / "state")
    user.menu("View", pytestconfig.getoption("--theme"))
    yield user
    windows = [user.main, *user.main.document_windows]
    unread = [box.text() for w in windows for box in w.findChildren(QMessageBox) if box.isVisible()]
    user.quit()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not unread
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
