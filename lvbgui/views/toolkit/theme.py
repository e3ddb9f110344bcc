"""Light and dark. Qt's own colour schemes do nothing on X11, so both palettes are ours."""

from importlib.resources import files
from string import Template

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

CHOICES = ("System", "Light", "Dark")
FONT_PIXELS = 13

# Role: (light, dark). The series stay apart for the common kinds of colour blindness.
_ROLES = {
    "page": ("#f4f5f7", "#15181d"),
    "pane": ("#ffffff", "#1f242b"),
    "line": ("#d9dde3", "#39414c"),
    "grid": ("#eceef2", "#2b313a"),
    "ink": ("#1b2330", "#e8ebf0"),
    "muted": ("#5a6577", "#a3adbc"),
    "accent": ("#2166ac", "#64a8ec"),
    "soft": ("#9db6d6", "#4f6f94"),
    "neutral": ("#c0c8d4", "#596373"),
    "marker": ("#c8640a", "#f0a040"),
    "good": ("#298a6b", "#45b892"),
    "bad": ("#8c6bb1", "#ab8fd0"),
    "error": ("#b3261e", "#ff8d85"),
    "series0": ("#2166ac", "#4f9be6"),
    "series1": ("#d9730d", "#ee9433"),
    "series2": ("#298a6b", "#45b892"),
    "series3": ("#b8508f", "#de85ba"),
    "series4": ("#a08a00", "#d9c741"),
    "series5": ("#3aa6c9", "#7fd3ec"),
    "series6": ("#7a5230", "#b88a62"),
    "series7": ("#5a6577", "#a3adbc"),
    # The ground of a golf hole. Its kinds differ in lightness too.
    "rough": ("#9cc58a", "#3b5a38"),
    "fairway": ("#c3e3a6", "#517a45"),
    "green": ("#e6f7d6", "#78a862"),
    "trees": ("#66906d", "#203524"),
    "water": ("#8ebbe6", "#33618f"),
    "low_trees": ("#82ab7b", "#2c472e"),
    "gorse": ("#b3ad55", "#5c5a26"),
    "tee": ("#d3ecc0", "#5f8a57"),
    "pot": ("#d2b574", "#84713f"),
    "sand": ("#f3e4ae", "#a89a68"),
    "out": ("#e8e8e8", "#34383f"),
    "red_stakes": ("#c42b2b", "#ff6b5e"),
    "yellow_stakes": ("#e0a800", "#ffd83d"),
    "ball": ("#ffffff", "#ffffff"),
    "flag": ("#cc2020", "#ff6b5e"),
}

_Slot = QPalette.ColorRole
_TEXT = _Slot.WindowText, _Slot.Text, _Slot.ButtonText, _Slot.ToolTipText
# The style sheet takes its colours from Qt's palette, so that one sheet serves both themes.
# Role: (the sheet's name for the first of its slots, the slots).
_IN_PALETTE = {
    "ink": ("window-text", _TEXT),
    "pane": ("base", (_Slot.Base, _Slot.ToolTipBase, _Slot.HighlightedText)),
    "page": ("alternate-base", (_Slot.AlternateBase,)),
    "muted": ("placeholder-text", (_Slot.PlaceholderText,)),
    "accent": ("highlight", (_Slot.Highlight, _Slot.Link, _Slot.Accent)),
    "grid": ("midlight", (_Slot.Midlight,)),
    "line": ("mid", (_Slot.Mid,)),
    "neutral": ("shadow", (_Slot.Shadow,)),
    "marker": ("link-visited", (_Slot.LinkVisited,)),
    "error": ("bright-text", (_Slot.BrightText,)),
}

_dark = False


def colour(role: str) -> QColor:
    return QColor(_ROLES[role][_dark])


def printed(role: str) -> QColor:
    """Paper is light, whatever the theme."""
    return QColor(_ROLES[role][False])


def chosen() -> str:
    choice = QSettings().value("theme")
    return choice if choice in CHOICES else CHOICES[0]


def choose(choice: str) -> None:
    """Remember one of CHOICES, and apply it to every window."""
    QSettings().setValue("theme", choice)
    apply(choice)


def apply(choice: str) -> None:
    """Widgets that draw with `colour` hear of it through a PaletteChange event."""
    global _dark
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    dark = choice == "Dark" or (choice == "System" and system_is_dark)
    if app.styleSheet() and dark == _dark:
        return
    _dark = dark
    app.setPalette(_palette())
    if not app.styleSheet():
        _set_style(app)
        return
    # A new sheet would restyle each widget once for each of its parents, and take a second.
    style = app.style()
    for widget in app.allWidgets():
        style.unpolish(widget)
        style.polish(widget)
        QWidget.update(widget)


def _set_style(app: QApplication) -> None:
    app.setStyle("Fusion")
    font = app.font()
    font.setPixelSize(FONT_PIXELS)
    app.setFont(font)
    resources = files("lvbgui.resources")
    sheet = Template(resources.joinpath("style.qss").read_text(encoding="utf-8"))
    colours = {role: f"palette({name})" for role, (name, _) in _IN_PALETTE.items()}
    app.setStyleSheet(sheet.substitute(colours, resources=str(resources).replace("\\", "/")))


def _palette() -> QPalette:
    palette = QPalette(colour("pane"), colour("page"))
    for role, (_, slots) in _IN_PALETTE.items():
        for slot in slots:
            palette.setColor(slot, colour(role))
    for slot in _TEXT:
        palette.setColor(QPalette.ColorGroup.Disabled, slot, colour("neutral"))
    return palette
