import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lvbgui.views.toolkit.waiting import wait_for


def test_long_work_gets_a_dialog_that_cannot_be_closed_until_it_ends(user):
    may_end, seen = threading.Event(), []

    def try_to_close():
        if (dialog := QApplication.activeModalWidget()) and not seen:
            QTest.keyClick(dialog, Qt.Key.Key_Escape)
            dialog.close()
            seen.append((dialog.isVisible(), user.texts))
            may_end.set()

    timer = QTimer(interval=5)
    timer.timeout.connect(try_to_close)
    timer.start()
    assert wait_for(user.window, "Saving <b>.lvb…", lambda: may_end.wait(60))
    timer.stop()
    assert (seen, QApplication.activeModalWidget()) == ([(True, ["Saving <b>.lvb…"])], None)


def test_the_works_error_reaches_the_caller(user):
    with pytest.raises(ZeroDivisionError):
        wait_for(user.window, "Dividing…", lambda: 1 / 0)
