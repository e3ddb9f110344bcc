import pytest
from PySide6.QtWidgets import QFileDialog

from lvbgui.views.toolkit import dialogs

FILTERS = ("Small (*.png)", "Large (*.png)")


@pytest.mark.parametrize(("reported", "index"), [(FILTERS[1], 1), ("", 0), ("Large", 0)])
def test_a_system_dialog_may_not_name_the_chosen_filter(
    user, tmp_path, monkeypatch, reported, index
):
    def choose(dialog):
        dialog.filterSelected.emit(reported if reported in FILTERS else "")
        dialog.selectFile(str(tmp_path / "chart"))
        return True

    monkeypatch.setattr(QFileDialog, "exec", choose)
    monkeypatch.setattr(QFileDialog, "selectedNameFilter", lambda _dialog: reported)
    chosen = dialogs.ask_save_path(user.window, "Save", "picture", FILTERS)
    assert chosen == (tmp_path / "chart.png", index)
