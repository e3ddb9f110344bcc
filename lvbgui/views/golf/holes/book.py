"""The yardage book as pocket-sized panels. Lengths are in tenths of a millimetre."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from lvbgui.views.charts.hole_drawing import paint_hole
from lvbgui.views.golf.holes.book_words import Book, HolePage, yardage_book
from lvbgui.views.golf.holes.edits import scenario_of
from lvbgui.views.golf.pocket.dialog import BookletDialog
from lvbgui.views.golf.pocket.panels import (
    FIGURE,
    GAP,
    HEIGHT,
    TEXT,
    TITLE,
    WIDTH,
    Panel,
    Section,
    paragraph,
    text_line,
    write,
)
from lvbgui.views.golf.pocket.paper import Booklet
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit.waiting import wait_for

_ABOUT = "Cut out the pages, and staple them. Each is 95 by 150 mm, or about 4 by 6 inches."
_PICTURE_WIDTH, _FIGURES_WIDTH, _ROW = 480, 125, 36
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SPACE = Section(2 * GAP, lambda _painter: None)


def show_book(tab: OpenTab) -> None:
    work = partial(yardage_book, scenario_of(tab.inputs))
    made = booklet(wait_for(tab.widget, "Working out every hole…", work))
    BookletDialog(tab.widget, "yardage book", _ABOUT, lambda: made, {}).open()


def booklet(book: Book) -> Booklet:
    cover = [text_line(book.title, TITLE, bold=True)]
    for text in book.cover:
        cover += [_SPACE, paragraph(text, TEXT)]
    return Booklet(book.title, [cover, *map(_panel, book.pages)])


def _panel(page: HolePage) -> Panel:
    words = [
        text_line(page.heading, TITLE, bold=True),
        paragraph(page.play, FIGURE, bold=True),
        *(paragraph(line, TEXT) for line in page.lines),
        _SPACE,
    ]
    room = HEIGHT - sum(section.height for section in words)
    return [*words, Section(room, partial(_paint_ground, page, room))]


def _paint_ground(page: HolePage, height: float, painter: QPainter) -> None:
    """Paint the picture, and the lists beside it."""
    if page.picture:
        paint_hole(painter, QRectF(0, 0, _PICTURE_WIDTH, height), *page.picture)
    left = _PICTURE_WIDTH + 2 * GAP
    row = QRectF(left, 0, WIDTH - left, _ROW)
    for heading, rows in page.lists:
        write(painter, row, heading, TEXT, bold=True)
        for name, figures in rows:
            row.translate(0, _ROW)
            write(painter, row.adjusted(0, 0, -_FIGURES_WIDTH, 0), name, TEXT)
            write(painter, row, figures, TEXT, align=_RIGHT)
        row.translate(0, 1.5 * _ROW)
