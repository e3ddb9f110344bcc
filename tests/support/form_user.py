"""Works any tab's form, bar and charts by the names on screen, without a window."""

from datetime import date
from functools import lru_cache

from lvbgui.document import Questions
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import keep_going
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import current_account
from lvbgui.questions.inputs import Inputs
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.forms.controls import AT_PATH, Check, Choice, Entry, Form, Link, Text
from lvbgui.views.shell.tabs import TABS, group_of

TODAY = date(2026, 3, 1)


def _named(pairs, name):
    """Give the things with exactly this name, or else those whose name contains it."""
    found = [thing for text, thing in pairs if text == name]
    found = found or [thing for text, thing in pairs if name in text]
    assert found, f"no {name!r} among {[text for text, _ in pairs]}"
    return found


@lru_cache(maxsize=4)
def _solved(solve, scenario):
    return solve(scenario, keep_going)


class FormUser:
    """Works the tab with this key. A refused edit raises its InputError.

    It solves only when a result is asked for, and the form then sees that result.
    """

    def __init__(self, key, library=None, question=None, today=TODAY):
        (self._tab,) = [tab for tab in TABS if tab.key == key]
        self.inputs = Inputs(library or Library(), question or getattr(Questions(), key), today)
        self._editor, self._unfolded, self._report = "", frozenset(), None

    @property
    def library(self):
        return self.inputs.library

    @property
    def account(self):
        return current_account(self.library)

    @property
    def scenario(self):
        return self.inputs.question.resolve(self.library, self.inputs.today)

    def solve(self):
        self._report = _solved(self._tab.parts.solve, self.scenario)
        return self._report

    report = property(solve)

    @property
    def page(self):
        return self._tab.parts.present(self.solve())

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
            self.solve()
        except InputError as error:
            blamed = [c for c in self.controls(Entry, Choice, Check) if c.path == error.field]
            return blamed[0].name, str(error)
        return None

    @property
    def views(self):
        return [view.name for pane in self.page.panes for view in pane]

    def chart(self, name):
        views = [(view.name, view) for pane in self.page.panes for view in pane]
        return _named(views, name)[0].chart()

    def numbers(self, view):
        return {each.heading: list(each.values) for each in numbers_of(self.chart(view)).columns}

    def click_cell(self, view, x, y):
        self.change(self.chart(view).click(x, y))

    def drag(self, name, place):
        """Drop the grip of this name at a place on the hole, in yards from the tee."""
        grips = [(grip.name, grip) for grip in self.chart("Hole").grips]
        self.change(_named(grips, name)[0].drag(place))

    def controls(self, *kinds):
        form = self._form()
        controls = [control for block in form.blocks for line in block.lines for control in line]
        controls += form.offer.links if form.offer else []
        return [control for control in controls if isinstance(control, kinds)]

    def field(self, name, kind=Entry | Choice, nth=0):
        return _named([(control.name, control) for control in self.controls(kind)], name)[nth]

    @property
    def asked(self):
        return [control.name for control in self.controls(Entry, Choice)]

    @property
    def texts(self):
        offer = self._form().offer
        return [each.text for each in self.controls(Text, Link)] + ([offer.text] if offer else [])

    def options(self, name):
        return [text for text, _ in self.field(name, Choice).options]

    def shown(self, name, nth=0):
        field = self.field(name, nth=nth)
        value = self._value(field)
        if isinstance(field, Entry):
            return field.kind.show(value)
        return next(text for text, each in field.options if each == value)

    def type(self, name, text, nth=0):
        field = self.field(name, Entry, nth)
        self.put(field, field.kind.parse(str(text)))

    def choose(self, name, option, nth=0):
        field = self.field(name, Choice, nth)
        if (value := _named(field.options, option)[0]) != self._value(field):
            self.put(field, value)

    def click(self, name):
        named = [(text, c) for c in self.controls(Link, Check) for text in (c.text, c.name)]
        self.press(_named(named, name)[0])

    def press(self, link):
        if isinstance(link, Check):
            self.put(link, not self._value(link))
            return
        if link.change:
            self.change(link.change)
        self._editor = self._editor if link.editor is None else link.editor
        self._unfolded ^= {link.toggle} - {None}

    def put(self, field, value):
        self.change((lambda old: field.put(old, value)) if field.put else {field.path: value})

    def change(self, change):
        self.inputs = self.inputs.changed(change, {} if callable(change) else self._form().roles)

    def _value(self, field):
        if field.value is AT_PATH:
            return self.inputs.value_at(field.path, self._form().roles)
        return field.value

    def _form(self):
        form = Form(self._report, self._editor, self._unfolded)
        if describe_bar := group_of(self._tab).describe_bar:
            describe_bar(form, self.inputs)
        self._tab.parts.describe(form, self.inputs)
        return form
