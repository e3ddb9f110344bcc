"""The one-page match card, in black on white, as PDF or PNG."""

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QPen

from lvbgui.views.golf.card_words import CardHole, MatchCard, match_card
from lvbgui.views.results.export import as_png
from lvbgui.views.tab import OpenTab
from lvbgui.views.toolkit import dialogs

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}

# The card is drawn in these units, then scaled to what the paper leaves inside its margins.
_WIDTH, _HEIGHT, _MARGIN = 720, 960, 0.06
_TABLE_TOP, _TABLE_HEIGHT, _MOST_ROWS = 66, 608, 36
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_CENTRE = Qt.AlignmentFlag.AlignCenter
_BLACK, _WHITE, _GREY = QColor("black"), QColor("white"), QColor("#e6e6e6")


def save_match_card(tab: OpenTab) -> None:
    if tab.report is None:
        dialogs.complain(tab.widget, "There is no result for these inputs to print yet.")
        return
    card = match_card(tab.report)
    american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    papers = sorted(PAPERS, reverse=american)
    kinds = [*(f"PDF, {paper} (*.pdf)" for paper in papers), "PNG picture (*.png)"]
    if chosen := dialogs.ask_save_path(tab.widget, "Save the match card", "match-card", kinds):
        path, kind = chosen
        as_picture = {".png": True, ".pdf": False}.get(path.suffix.lower(), kind == len(papers))
        content = card_png(card) if as_picture else card_pdf(card, papers[kind % len(papers)])
        dialogs.save_bytes(tab.widget, path, content)


def card_pdf(card: MatchCard, paper: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(card.title)
    writer.setPageSize(QPageSize(PAPERS[paper]))
    writer.setPageMargins(QMarginsF())
    _paint(writer, card)
    return bytes(buffer.data().data())


def card_png(card: MatchCard) -> bytes:
    image = QImage(QPageSize(PAPERS["A4"]).sizePixels(200), QImage.Format.Format_RGB32)
    image.fill(_WHITE)
    _paint(image, card)
    return as_png(image.convertToFormat(QImage.Format.Format_Grayscale8))


def _paint(page: QPaintDevice, card: MatchCard) -> None:
    scale = min(page.width() / _WIDTH, page.height() / _HEIGHT) * (1 - 2 * _MARGIN)
    with QPainter(page) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(
            (page.width() - scale * _WIDTH) / 2, (page.height() - scale * _HEIGHT) / 2
        )
        painter.scale(scale, scale)
        _write(painter, QRectF(0, 0, _WIDTH, 34), card.title, 26, bold=True)
        _write(painter, QRectF(0, 34, _WIDTH, 24), card.subtitle, 15)

        # A long day goes in two columns, with no room left to write in.
        rows = len(card.holes) if len(card.holes) <= _MOST_ROWS else (len(card.holes) + 1) // 2
        panels = [card.holes[start : start + rows] for start in range(0, len(card.holes), rows)]
        height = min(_TABLE_HEIGHT / (rows + 1), 32)
        width = (_WIDTH + 12) / len(panels) - 12
        for at, holes in enumerate(panels):
            first_row = QRectF(at * (width + 12), _TABLE_TOP, width, height)
            _table(painter, first_row, holes, card.boxes * (len(panels) == 1))
        _foot(painter, _TABLE_TOP + (rows + 1) * height + 4, card)


def _table(painter: QPainter, row: QRectF, holes: list[CardHole], boxes: list[str]) -> None:
    narrow = 56 if boxes else 42
    play = row.width() - narrow * 4.3 - 72 * len(boxes)
    widths = [narrow, narrow, narrow, narrow * 1.3, play, *[72] * len(boxes)]
    size = min(16, int(row.height() * 0.72))

    def cells(line: int) -> list[QRectF]:
        top = row.top() + line * row.height()
        return [
            QRectF(row.left() + sum(widths[:at]), top, width, row.height())
            for at, width in enumerate(widths)
        ]

    painter.fillRect(row, _GREY)
    headings = ["Hole", "Par", "Index", "Strokes", "Play", *boxes]
    for cell, heading in zip(cells(0), headings, strict=True):
        align = _LEFT if heading == "Play" else _CENTRE
        inset = 8 * (heading == "Play")
        _write(painter, cell.adjusted(inset, 0, 0, 0), heading, min(size, 13), True, align)
    for line, hole in enumerate(holes, 1):
        number, par, index, strokes, name, *_ = cells(line)
        _write(painter, number, hole.number, size, True, _CENTRE)
        _write(painter, par, hole.par, size, align=_CENTRE)
        _write(painter, index, hole.stroke_index, size, align=_CENTRE)
        _dots(painter, strokes, hole.strokes)
        starred = hole.play + " *" * hole.has_exception
        _write(painter, name.adjusted(8, 0, -4, 0), starred, size, hole.has_exception)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(_BLACK, 0.6))
    for line in range(len(holes) + 1):
        painter.drawRects(cells(line))
    painter.setPen(QPen(_BLACK, 1.8))
    for start in range(0, len(holes), 9):
        nine = row.translated(0, (start + 1) * row.height())
        nine.setHeight(min(9, len(holes) - start) * row.height())
        painter.drawRect(nine)


def _dots(painter: QPainter, cell: QRectF, strokes: int) -> None:
    """A dot for each stroke received, a ring for each one given."""
    count = abs(strokes)
    gap = min(14, cell.width() / (count + 1))
    painter.setPen(QPen(_BLACK, 1.3))
    painter.setBrush(_BLACK if strokes > 0 else _WHITE)
    for at in range(count):
        painter.drawEllipse(
            cell.center() + QPointF((at - (count - 1) / 2) * gap, 0), gap * 0.3, gap * 0.3
        )


def _foot(painter: QPainter, top: float, card: MatchCard) -> None:
    left = 0
    for sign, meaning in ((1, "you receive a stroke"), (-1, "you give a stroke")):
        if any(hole.strokes * sign > 0 for hole in card.holes):
            _dots(painter, QRectF(left - 6, top, 28, 22), sign)
            _write(painter, QRectF(left + 18, top, 150, 22), meaning, 12)
            left += 170
    top += 26
    heading = "* Exceptions, by the score on the tee" if card.exceptions else "No exceptions"
    _write(painter, QRectF(0, top, _WIDTH, 24), heading, 16, bold=True)
    top += 26
    rows = (len(card.exceptions) + 1) // 2
    for at, exception in enumerate(card.exceptions):
        cell = QRectF(at // rows * _WIDTH / 2, top + at % rows * 24, _WIDTH / 2 - 10, 24)
        _write(painter, cell, exception, 16)
    top += rows * 24 + 10
    _set_font(painter, 12, False)
    flags = Qt.TextFlag.TextWordWrap.value | Qt.AlignmentFlag.AlignTop.value
    painter.drawText(QRectF(0, top, _WIDTH, _HEIGHT - top), flags, "\n".join(card.notes))


def _set_font(painter: QPainter, size: int, bold: bool) -> None:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    painter.setFont(font)
    painter.setPen(_BLACK)


def _write(
    painter: QPainter,
    cell: QRectF,
    text: str,
    size: int,
    bold: bool = False,
    align: Qt.AlignmentFlag = _LEFT,
) -> None:
    """Text that is too long shrinks by up to a third, and then loses its middle."""
    for smaller in range(size, size * 2 // 3 - 1, -1):
        _set_font(painter, smaller, bold)
        if painter.fontMetrics().horizontalAdvance(text) <= cell.width() - 2:
            break
    fitted = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(cell.width()))
    painter.drawText(cell, align.value, fitted)
