"""Qt reads labels and tips as HTML and & as a shortcut. A user's text must stay text."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def label(style: str, text: str = "", wrap: bool = True) -> QLabel:
    """`style` names a rule of resources/style.qss."""
    made = QLabel()
    made.setObjectName(style)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    if wrap:
        made.setMinimumWidth(40)  # or one endless word would widen the whole tab
    made.setText(text)
    return made


def tip(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""


def button_text(text: str) -> str:
    return text.replace("&", "&&")
