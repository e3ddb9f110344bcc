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


def save_page(results: ResultsPanel, key: str) -> None:
    _save_png(results, key, export.PAGE_WIDTH, partial(export.page_image, results.as_shown()))


def copy_page(results: ResultsPanel) -> None:
    _copy(results, export.page_image(results.as_shown(), export.SCALES[0]))


def save_view(results: ResultsPanel, key: str, how: str, view: View) -> None:
    draw, stem = partial(export.view_image, results.as_shown(), view), export.stem(key, view)
    if how == SAVE_PNG:
        _save_png(results, stem, export.VIEW_WIDTH, draw)
    elif how == COPY_IMAGE:
        _copy(results, draw(export.SCALES[0]))
    elif chosen := dialogs.ask_save_path(results, "Save data", f"{stem}.csv", ["CSV (*.csv)"]):
        dialogs.save_bytes(results, chosen[0], partial(export.view_csv, view))


def _copy(parent: QWidget, image: QImage) -> None:
    QGuiApplication.clipboard().setImage(image)
    dialogs.announce(parent, "Copied the picture")


def _save_png(parent: QWidget, stem: str, width: int, draw: Callable[[int], QImage]) -> None:
    sizes = [
        f"PNG at {scale}×, {number(scale * width)} pixels wide (*.png)" for scale in export.SCALES
    ]
    if chosen := dialogs.ask_save_path(parent, "Save picture", f"{stem}.png", sizes):
        path, size = chosen
        dialogs.save_bytes(parent, path, partial(export.as_png, draw(export.SCALES[size])))
