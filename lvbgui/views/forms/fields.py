"""Chooses the widget for each control, and shows the control in it."""

from typing import TypeAlias

from PySide6.QtWidgets import QWidget

from lvbgui.views.forms.controls import (
    Check,
    Choice,
    Control,
    Entry,
    Grid,
    Link,
    Meter,
    Rows,
    Slider,
    Text,
)
from lvbgui.views.forms.meter import MeterBar
from lvbgui.views.forms.row_list import RowList
from lvbgui.views.forms.text_boxes import DateBox, EntryBox, PasteBox
from lvbgui.views.forms.widgets import (
    CheckBox,
    ChoiceBox,
    GridBox,
    LinkButton,
    SliderBar,
    TextLabel,
)
from lvbgui.views.toolkit import escaping

Field: TypeAlias = (
    EntryBox
    | PasteBox
    | ChoiceBox
    | CheckBox
    | SliderBar
    | GridBox
    | RowList
    | LinkButton
    | TextLabel
    | MeterBar
)

_FIELDS: dict[type, type[Field]] = {
    Choice: ChoiceBox,
    Check: CheckBox,
    Slider: SliderBar,
    Grid: GridBox,
    Rows: RowList,
    Link: LinkButton,
    Text: TextLabel,
    Meter: MeterBar,
}


def field_class(control: Control) -> type[Field]:
    if isinstance(control, Entry):
        if control.kind.has_calendar:
            return DateBox
        return PasteBox if control.lines > 1 else EntryBox
    return _FIELDS[type(control)]


def bind(field: Field, control: Control, value: object) -> None:
    before = getattr(field, "control", None)
    field.control = control
    if isinstance(control, Text) and control == before:
        return  # or Qt would lay the form out again, and paint it
    if before is None or before.tip != control.tip:
        field.setToolTip(escaping.tip(control.tip))
    if not isinstance(control, Text):
        field.setAccessibleName(control.name or getattr(control, "text", ""))
    field.show_value(value)


def mark(field: QWidget, invalid: bool) -> None:
    if bool(field.property("invalid")) != invalid:
        field.setProperty("invalid", invalid)
        field.style().polish(field)
