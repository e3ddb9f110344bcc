"""The export commands: they ask where, and say how it went."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from lvbgui.views.results import export
from lvbgui.views.results.page import View
from lvbgui.views.results.pane import COPY_IMAGE, SAVE_PNG
from lvbgui.views.results.panel import ResultsPanel
from lvbgui.views.text.formatting import number
from lvbgui.views.toolkit import dialogs


def run(results: ResultsPanel, key: str, how: str, view: View | None = None) -> None:
    """Do an entry of a pane's menu for one view, or else for all the results of the tab `key`."""
    page = results.as_shown()
    stem = export.stem(key, view) if view else key
    draw = partial(export.view_image, page, view) if view else partial(export.page_image, page)
    if how == COPY_IMAGE:
        QGuiApplication.clipboard().setImage(draw(export.SCALES[0]))
        dialogs.announce(results, "Copied the picture")
    elif how == SAVE_PNG:
        _save_png(results, stem, export.VIEW_WIDTH if view else export.PAGE_WIDTH, draw)
    elif view:
        _save_csv(results, stem, view)


def _save_csv(parent: QWidget, stem: str, view: View) -> None:
    if chosen := dialogs.ask_save_path(parent, "Save data", f"{stem}.csv", ["CSV (*.csv)"]):
        dialogs.save_bytes(parent, chosen[0], partial(export.view_csv, view))


def _save_png(parent: QWidget, stem: str, width: int, draw: Callable[[int], QImage]) -> None:
    sizes = [
        f"PNG at {scale}×, {number(scale * width)} pixels wide (*.png)" for scale in export.SCALES
    ]
    if chosen := dialogs.ask_save_path(parent, "Save picture", f"{stem}.png", sizes):
        path, size = chosen
        dialogs.save_bytes(parent, path, partial(export.as_png, draw(export.SCALES[size])))
