"""Flat bars beside their names. The chart grows taller rather than cut or drop a name."""

import math

from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from lvbgui.views.charts.canvas import LINE, SWATCH, Align
from lvbgui.views.charts.specs import Axis, NamedBars, Table
from lvbgui.views.toolkit import escaping
from lvbgui.views.toolkit.theme import colour

_BAR, _TALLEST_BAR, _GAP, _NAME_SHARE = 12, 22, 6, 0.42


class NamedBarsView(QWidget):
    fitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.chart = NamedBars((), Axis(""), (), lambda: Table(()))
        self._font = QFont(self.font())
        self._font.setPixelSize(12)
        self._metrics = QFontMetricsF(self._font)

    def show_chart(self, chart: NamedBars) -> None:
        self.chart = chart
        self.update()

    @property
    def least_height(self) -> int:
        return math.ceil(LINE + sum(self._needs()))

    def _name_width(self) -> float:
        widest = max(map(self._metrics.horizontalAdvance, self.chart.names), default=0)
        return min(widest + 2, self.width() * _NAME_SHARE)

    def _name_flags(self, name: str) -> int:
        longest = max(map(self._metrics.horizontalAdvance, name.split()), default=0)
        fits = longest <= self._name_width()
        wrap = Qt.TextFlag.TextWordWrap if fits else Qt.TextFlag.TextWrapAnywhere
        return wrap.value | (Align.AlignRight | Align.AlignVCenter).value

    def _needs(self) -> list[float]:
        room = QRectF(0, 0, self._name_width(), 0)
        texts = (self._metrics.boundingRect(room, self._name_flags(n), n) for n in self.chart.names)
        return [max(text.height(), _BAR * len(self.chart.series)) + _GAP for text in texts]

    def _rows(self) -> list[QRectF]:
        rows, top, needs = [], float(LINE), self._needs()
        spare = max(self.height() - self.least_height, 0) / max(len(needs), 1)
        for need in needs:
            rows.append(QRectF(0, top, self.width(), need + spare))
            top += need + spare
        return rows

    def paintEvent(self, _event: QPaintEvent) -> None:
        chart, measure = self.chart, self._metrics.horizontalAdvance
        left = self._name_width() + 8
        labels = max((measure(label) for bars in chart.series for label in bars.labels), default=0)
        most = chart.x.high or max((max(bars.y) for bars in chart.series), default=0) or 1
        scale = max(self.width() - left - labels - 8, 1) / most
        with QPainter(self) as painter:
            painter.setFont(self._font)
            self._paint_legend(painter)
            for number, (name, row) in enumerate(zip(chart.names, self._rows(), strict=True)):
                painter.setPen(colour("muted"))
                box = QRectF(0, row.top(), left - 8, row.height())
                painter.drawText(box, self._name_flags(name), name)
                thick = min((row.height() - _GAP) // len(chart.series), _TALLEST_BAR)
                top = round(row.center().y() - thick * len(chart.series) / 2)
                for place, bars in enumerate(chart.series):
                    bar = QRectF(left, top + place * thick, bars.y[number] * scale, thick - 1)
                    painter.fillRect(bar, colour(str(bars.colour)))
                    painter.setPen(colour("muted" if place else "ink"))
                    box = QRectF(bar.right() + 4, bar.center().y() - LINE / 2, labels + 4, LINE)
                    painter.drawText(box, Align.AlignVCenter, bars.labels[number])
            painter.setPen(colour("line"))
            painter.drawLine(int(left), LINE, int(left), self.height())

    def _paint_legend(self, painter: QPainter) -> None:
        left = 0.0
        painter.setPen(colour("muted"))
        for bars in self.chart.series:
            painter.fillRect(QRectF(left, 3, SWATCH, SWATCH), colour(str(bars.colour)))
            painter.drawText(QRectF(left + SWATCH + 5, 0, 400, LINE), Align.AlignVCenter, bars.name)
            left += SWATCH + 21 + self._metrics.horizontalAdvance(bars.name)

    def reading(self, number: int) -> str:
        chart = self.chart
        values = (f"{bars.name}: {chart.x.reading(float(bars.y[number]))}" for bars in chart.series)
        return ". ".join((chart.names[number], *values))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            for number, row in enumerate(self._rows()):
                if row.contains(event.pos()):
                    QToolTip.showText(event.globalPos(), escaping.tip(self.reading(number)), self)
            return True
        return super().event(event)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.fitted.emit()
