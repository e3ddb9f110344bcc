"""Keeps widgets in step with a form's description, and turns their edits into new inputs."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QScrollArea, QVBoxLayout, QWidget

from lvbgui.engine.validation import InputError, TotalError
from lvbgui.questions.inputs import Inputs, Roles
from lvbgui.views.forms.block import BarBlock, BlockView, shape_of
from lvbgui.views.forms.controls import AT_PATH, Choice, Control, Describe, Form, Input, Link
from lvbgui.views.forms.drafts import Draft, Drafts, applied
from lvbgui.views.forms.fields import Field, bind, mark
from lvbgui.views.forms.offer import OfferStrip
from lvbgui.views.forms.sheet import FormSheet, SheetBlock
from lvbgui.views.forms.text_boxes import EntryBox, PasteBox
from lvbgui.views.forms.widgets import LinkButton
from lvbgui.views.toolkit import escaping

NARROW, WIDE_EDITOR, WIDEST = 324, 380, 760
_SCROLL_BAR = 12


def _enter(field: QWidget) -> None:
    """Give a field the focus, so that typing replaces its text."""
    field.setFocus()
    if isinstance(field, EntryBox):
        field.selectAll()


class FormPanel(QScrollArea):
    """A column of fields or, `as_bar`, one line of them."""

    edited = Signal(object, object)
    """The new inputs, which are unchanged after a refused edit, and the control that was used."""
    commanded = Signal(object)
    view_wanted = Signal(str)
    refreshed = Signal()

    def __init__(self, describe: Describe, inputs: Inputs[Any], as_bar: bool = False) -> None:
        super().__init__()
        self.setObjectName("half" if as_bar else "form")
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._describe, self._as_bar = describe, as_bar
        self._form, self.inputs = Form(), inputs
        self._blocks: dict[Hashable, BlockView] = {}
        self._drafts = Drafts()
        self._refusal: InputError | None = None
        self._refreshing = False
        self.blamed: Field | None = None
        self.offer = OfferStrip(self._on_edit)
        """For the owner to place above the results."""
        self._body = QWidget()
        self._body.setObjectName("fields")
        self._body.installEventFilter(self)
        ways = QBoxLayout.Direction
        self._layout = QBoxLayout(ways.LeftToRight if as_bar else ways.TopToBottom, self._body)
        self._layout.setContentsMargins(16, 6, 12, 6 if as_bar else 12)
        self._layout.setSpacing(16 if as_bar else 5)
        self._layout.addStretch(1 if as_bar else 0)
        self.setWidget(self._body)
        self._fit()

        self.sheet = FormSheet(self)
        """Has the wide blocks, for the results to show."""
        self._remark = QWidget(self._body)
        self.message = escaping.label("error")
        self._scale = LinkButton(self._on_edit)
        remark = QVBoxLayout(self._remark)
        remark.setContentsMargins(0, 0, 0, 2)
        remark.setSpacing(0)
        remark.addWidget(self.message)
        remark.addWidget(self._scale)
        self._remark.hide()

    @property
    def error(self) -> InputError | None:
        """Why the fields on show are not the inputs."""
        return self._drafts.error

    @property
    def fields(self) -> list[Field]:
        return [field for block in self._blocks.values() for line in block.lines for field in line]

    @property
    def stops(self) -> list[QWidget]:
        """The fields that Tab moves through."""
        return [field for field in self.fields if field.focusPolicy() != Qt.FocusPolicy.NoFocus]

    @property
    def roles(self) -> Roles:
        return self._form.roles

    @property
    def full_height(self) -> int:
        """The height at which it need not scroll."""
        return max(self._layout.heightForWidth(self.width()), self._layout.sizeHint().height())

    def show_inputs(
        self, inputs: Inputs[Any], report: Any = None, refusal: InputError | None = None
    ) -> None:
        """`refusal` is the solver's objection to these inputs."""
        self._form = replace(self._form, report=report)
        self.inputs, self._refusal = inputs, refusal
        self._refresh()

    def finish_typing(self) -> None:
        for field in self.fields:
            if isinstance(field, EntryBox | PasteBox):
                field.typist.finish()

    def go_to_error(self) -> None:
        if self.blamed:
            self.blamed.setFocus()
            self._reveal(self._remark, self.blamed)

    def focus_first(self) -> None:
        for field in self.stops[:1]:
            _enter(field)

    def open_first(self) -> None:
        """Go to the first field, and follow it if it is a link."""
        field = self.stops[0]
        field.setFocus()
        if isinstance(field, LinkButton):
            field.click()

    def widen(self, width: int) -> None:
        """Give the fields at least this many pixels."""
        self._layout.addStrut(width)
        self._fit()

    def drop_drafts(self) -> None:
        self._drafts.clear()

    def release_fields(self) -> None:
        """Free the widgets until inputs are next shown, unless that loses an entry or a place."""
        if not (self.error or self.verticalScrollBar().value()):
            self._arrange({})

    def _refresh(self) -> None:
        form = replace(self._form, blocks=[], roles={})
        self._describe(form, self.inputs)
        self._form.roles = form.roles
        seen: Counter[Hashable] = Counter()
        blocks: dict[Hashable, BlockView] = {}
        self._refreshing = True
        try:
            for block in form.blocks:
                seen[shape := shape_of(block)] += 1
                key = shape, seen[shape]
                kind = SheetBlock if block.widths else BarBlock if self._as_bar else BlockView
                blocks[key] = view = self._blocks.get(key) or kind(block, self._on_edit)
                for fields, controls in zip(view.lines, block.lines, strict=True):
                    for field, control in zip(fields, controls, strict=True):
                        bind(field, control, self._value(control))
            if list(blocks) != list(self._blocks):
                self._arrange(blocks)
            self.offer.show_offer(form.offer)
        finally:
            self._refreshing = False
        self._show_error(self.error or self._refusal)
        self.refreshed.emit()

    def _value(self, control: Control) -> object:
        if not isinstance(control, Input):
            return None
        if draft := self._drafts.by_path.get(control.path):
            return draft.value
        if control.value is AT_PATH:
            return self.inputs.value_at(control.path, self.roles)
        return control.value

    def _arrange(self, blocks: dict[Hashable, BlockView]) -> None:
        focus = QApplication.focusWidget()
        old = self.stops
        self._place_remark(None)
        for key, view in self._blocks.items():
            self._layout.removeWidget(view)
            if key not in blocks:
                view.hide()
                view.deleteLater()
        self._blocks = blocks
        self.sheet.show_blocks([view for view in blocks.values() if isinstance(view, SheetBlock)])
        for index, view in enumerate(v for v in blocks.values() if not isinstance(v, SheetBlock)):
            self._layout.insertWidget(index, view)
            view.show()
        stops = self.stops
        for first, second in pairwise([self, *stops]):
            QWidget.setTabOrder(first, second)
        if focus in old and focus not in stops and stops:
            heirs = (field for field in stops if field.accessibleName() == focus.accessibleName())
            next(heirs, stops[min(old.index(focus), len(stops) - 1)]).setFocus()
        if self.error and not self._drafts.by_path.keys() <= dict(self._input_fields()).keys():
            self._drafts.clear()

    def _input_fields(self) -> list[tuple[str, Field]]:
        return [(f.control.path, f) for f in self.fields if isinstance(f.control, Input)]

    def _input_controls(self) -> list[Input]:
        return [field.control for field in self.fields if isinstance(field.control, Input)]

    def _show_error(self, error: InputError | None) -> None:
        inputs = self._input_fields()
        blamed = [f for path, f in inputs if error and f"{path}.".startswith(f"{error.field}.")]
        if self.error:
            drafted = [field for path, field in inputs if path in self._drafts.by_path]
            last = [field for path, field in inputs if path == [*self._drafts.by_path][-1]]
            # Beside the field being typed in, unless the blame clearly lies with another.
            beside = last if not blamed or last[0] in blamed else blamed
            blamed = [*beside, *blamed, *drafted]
        for _, field in inputs:
            mark(field, field in blamed)
        self.blamed = blamed[0] if error and blamed else None
        self._place_remark(self.blamed, error)

    def _place_remark(self, field: Field | None, error: InputError | None = None) -> None:
        if field is None:
            self._layout.removeWidget(self._remark)
            if self._remark.parent() is not self._body:
                self._remark.setParent(self._body)
            self._remark.hide()
            return
        self.message.setText(str(error))
        self._scale.setVisible(isinstance(error, TotalError))
        if isinstance(error, TotalError):
            bind(self._scale, Link("Scale to 100%", partial(self._scaled, error)), None)
        block = field.parent()
        assert isinstance(block, BlockView)
        if (holder := self._remark.parentWidget()) and (layout := holder.layout()):
            layout.removeWidget(self._remark)
        if self._as_bar:  # at the end of the line, where it moves no field
            self._layout.insertWidget(len(self._blocks), self._remark, 100)
        else:
            block.put_under(field, self._remark)
        self._remark.show()

    def _scaled(self, error: TotalError, inputs: Inputs[Any]) -> Inputs[Any]:
        """Put the scaled chances in through their own fields, whose paths may be only addresses."""
        controls = {control.path: control for control in self._input_controls()}
        scaled = {f"{error.field}.{at}": chance for at, chance in enumerate(error.scaled)}
        return applied(inputs, self.roles, [Draft(controls[p], v) for p, v in scaled.items()])

    def _on_edit(self, control: Control, value: object) -> None:
        if self._refreshing:  # a field that is taken away loses the focus, and would report
            return
        if isinstance(control, Choice) and value == self._value(control):
            return  # choosing a course or a game starts it afresh, which a second look must not
        if isinstance(control, Input):
            self._drafts.error = None
            self._announce(self._drafts.add(self.inputs, self.roles, control, value), control)
            if self._drafts.by_path:
                shown = self._input_controls()
                self._announce(self._drafts.settle(self.inputs, self.roles, shown), control)
        elif isinstance(control, Link):
            self.finish_typing()
            self._follow(control)

    def _announce(self, inputs: Inputs[Any], control: Input | Link) -> None:
        form, self.inputs = self._form, inputs
        self.edited.emit(inputs, control)
        if self._form is form:  # the listener has not shown it anew
            self._refresh()

    def _follow(self, link: Link) -> None:
        if link.change is not None:
            try:
                self.inputs = self.inputs.changed(link.change, self.roles)
            except InputError as error:
                clicked = [field for field in self.fields if field.control is link]
                focused = [field for field in self.fields if field.hasFocus()]
                self._place_remark((clicked or focused or self.fields)[0], error)
                return
            self._drafts.clear()
        if link.toggle:
            self._form.unfolded ^= {link.toggle}
        if link.editor is not None:
            self._form.editor = link.editor
            self.verticalScrollBar().setValue(0)
        known = dict(self._input_fields())
        in_sheet = any(f.control is link and self.sheet.isAncestorOf(f) for f in self.fields)
        self._announce(self.inputs, link)
        if link.editor is not None:
            self.focus_first()
        elif added := [field for path, field in self._input_fields() if path not in known]:
            # A new row of the sheet may bring settings to the form, which come first in order.
            added = [f for f in added if self.sheet.isAncestorOf(f) == in_sheet] or added
            _enter(added[0])
            self._reveal(added[-1], added[0])
        if link.view:
            self.view_wanted.emit(link.view)
        if link.command:
            self.commanded.emit(link.command)

    def _reveal(self, *fields: QWidget) -> None:
        """Scroll to each in turn. New rows have no place until the layout has caught up."""
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for field in fields:
            if self._body.isAncestorOf(field):
                self.ensureWidgetVisible(field)

    def _fit(self) -> None:
        needed = self._layout.minimumSize()
        if self._as_bar:
            scrolls = needed.width() > self.width()
            self.setFixedHeight(self._layout.sizeHint().height() + 1 + _SCROLL_BAR * scrolls)
        else:
            least = WIDE_EDITOR if self._form.editor else NARROW
            self.setFixedWidth(min(max(needed.width() + _SCROLL_BAR, least), WIDEST))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return super().eventFilter(watched, event)
