"""Works the Holes tab's form and picture by the names on screen, without a window."""

from datetime import date

from lvbgui.engine.golf.shots.report import solve
from lvbgui.questions.holes import HolesQuestion
from lvbgui.questions.inputs import Inputs
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.forms.controls import AT_PATH, Choice, Entry, Form, Link, Text
from lvbgui.views.golf import bar
from lvbgui.views.golf.holes.edits import scenario_of
from lvbgui.views.golf.holes.form import describe
from lvbgui.views.golf.holes.presenter import present

TODAY = date(2026, 5, 3)


def _named(things, name, name_of):
    """An exact name wins; otherwise the first that contains it."""
    found = [thing for thing in things if name in name_of(thing)]
    assert found, f"no {name!r} among {[name_of(thing) for thing in things]}"
    return min(found, key=lambda thing: name_of(thing) != name)


class HoleTab:
    """Has the golf bar too. A refused edit raises its InputError."""

    def __init__(self, library, question=HolesQuestion()):  # noqa: B008
        self.inputs = Inputs(library, question, TODAY)
        self._editor, self._unfolded, self._report = "", frozenset(), None

    @property
    def library(self):
        return self.inputs.library

    @property
    def scenario(self):
        return scenario_of(self.inputs)

    @property
    def report(self):
        if not self._report or self._report.scenario != self.scenario:
            self._report = solve(self.scenario)
        return self._report

    @property
    def page(self):
        return present(self.report)

    @property
    def answer(self):
        return self.page.answer

    @property
    def figures(self):
        return {figure.label: figure.value for figure in self.page.figures}

    @property
    def texts(self):
        return [control.text for control in self._controls(Text)[0]]

    def _controls(self, kind):
        form = Form(self._report, self._editor, self._unfolded)
        describe(form, self.inputs)
        bar.describe(form, self.inputs)
        lines = (line for block in form.blocks for line in block.lines)
        return [c for line in lines for c in line if isinstance(c, kind)], form.roles

    def field(self, name, kind=Entry | Choice):
        return _named(self._controls(kind)[0], name, lambda c: c.name or c.text)

    def shown(self, name):
        control, value = self.field(name), self.field(name).value
        if value is AT_PATH:
            value = self.inputs.value_at(control.path, self._controls(Link)[1])
        if isinstance(control, Entry):
            return control.kind.show(value)
        return next(text for text, option in control.options if option == value)

    def _change(self, change):
        self.inputs = self.inputs.changed(change, self._controls(Link)[1])

    def _put(self, control, value):
        put = control.put
        self._change((lambda inputs: put(inputs, value)) if put else {control.path: value})

    def type(self, name, text):
        entry = self.field(name, Entry)
        self._put(entry, entry.kind.parse(str(text)))

    def choose(self, name, option):
        choice = self.field(name, Choice)
        self._put(choice, _named(choice.options, option, lambda pair: pair[0])[1])

    def click(self, name):
        if name in ("Move the ball", "Try an aim"):  # these start from the result on show
            self._report = self.report
        link = self.field(name, Link)
        if link.change:
            self._change(link.change)
        self._editor = self._editor if link.editor is None else link.editor
        self._unfolded ^= {link.toggle} - {None}

    def chart(self, view):
        views = [each for pane in self.page.panes for each in pane]
        return _named(views, view, lambda each: each.name).chart()

    def numbers(self, view):
        return {
            column.heading: list(column.values) for column in numbers_of(self.chart(view)).columns
        }

    def drag(self, name, place):
        """Drop the grip of this name at a place, in yards from the tee."""
        self._change(_named(self.chart("Hole").grips, name, lambda grip: grip.name).drag(place))
