"""Works the Pity tab's form and its bar by the names on screen, without a window."""

from datetime import date

from lvbgui.engine.gacha.pity.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import current_account
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.pity import PityQuestion
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.forms.controls import AT_PATH, Check, Choice, Entry, Form, Link, Text
from lvbgui.views.gacha import bar
from lvbgui.views.gacha.pity.form import describe
from lvbgui.views.gacha.pity.presenter import present

TODAY = date(2026, 3, 1)


def _best(pairs, name):
    """Give the things with exactly this name, or else those whose name contains it."""
    found = [thing for text, thing in pairs if text == name]
    found = found or [thing for text, thing in pairs if name in text]
    assert found, f"no {name!r} among {[text for text, _ in pairs]}"
    return found


class PityTab:
    """A refused edit raises its InputError."""

    def __init__(self):
        self.inputs = Inputs(Library(), PityQuestion(), TODAY)
        self._editor, self._unfolded = "", frozenset()

    @property
    def library(self):
        return self.inputs.library

    @property
    def account(self):
        return current_account(self.library)

    @property
    def scenario(self):
        return self.inputs.question.resolve(self.library, self.inputs.today)

    @property
    def page(self):
        return present(solve(self.scenario))

    @property
    def answer(self):
        return self.page.answer

    @property
    def figures(self):
        return {figure.label: figure.value for figure in self.page.figures}

    @property
    def objection(self):
        """Give the name of the field that the solver objects to, and its message."""
        try:
            solve(self.scenario)
        except InputError as error:
            blamed = [c for c in self.controls(Entry, Choice, Check) if c.path == error.field]
            return blamed[0].name, str(error)
        return None

    @property
    def asked(self):
        return [control.name for control in self.controls(Entry, Choice)]

    @property
    def texts(self):
        offer = self._form().offer
        return [each.text for each in self.controls(Text, Link)] + ([offer.text] if offer else [])

    def numbers(self, name):
        (view,) = [view for pane in self.page.panes for view in pane if view.name == name]
        return {column.heading: list(column.values) for column in numbers_of(view.chart()).columns}

    def options(self, name):
        return [text for text, _ in self._field(name, Choice).options]

    def shown(self, name, nth=0):
        field = self._field(name, Entry, Choice, nth=nth)
        value = field.value
        if value is AT_PATH:
            value = self.inputs.value_at(field.path, self._form().roles)
        if isinstance(field, Entry):
            return field.kind.show(value)
        return next(text for text, each in field.options if each == value)

    def type(self, name, text, nth=0):
        field = self._field(name, Entry, nth=nth)
        self.put(field, field.kind.parse(str(text)))

    def choose(self, name, option, nth=0):
        field = self._field(name, Choice, nth=nth)
        if (value := _best(field.options, option)[0]) != field.value:
            self.put(field, value)

    def click(self, name):
        named = [(text, c) for c in self.controls(Link, Check) for text in (c.text, c.name)]
        self.press(_best(named, name)[0])

    def press(self, link):
        if isinstance(link, Check):
            self.put(link, not link.value)
            return
        if link.change:
            self.change(link.change)
        self._editor = self._editor if link.editor is None else link.editor
        self._unfolded ^= {link.toggle}

    def change(self, change):
        self.inputs = self.inputs.changed(change, self._form().roles)

    def put(self, field, value):
        self.change((lambda old: field.put(old, value)) if field.put else {field.path: value})

    def _form(self):
        form = Form(editor=self._editor, unfolded=self._unfolded)
        bar.describe(form, self.inputs)
        describe(form, self.inputs)
        return form

    def controls(self, *kinds):
        form = self._form()
        controls = [control for block in form.blocks for line in block.lines for control in line]
        controls += form.offer.links if form.offer else []
        return [control for control in controls if isinstance(control, kinds)]

    def _field(self, name, *kinds, nth=0):
        return _best([(control.name, control) for control in self.controls(*kinds)], name)[nth]
