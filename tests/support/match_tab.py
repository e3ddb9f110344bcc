"""Works the Golf tab's form by the names on screen, without a window."""

from functools import lru_cache

from lvbgui.engine.golf.match.solve import solve
from lvbgui.library.entries import Library
from lvbgui.questions.golf import GolfQuestion, scenario_of, with_choices
from lvbgui.views.forms.controls import Form
from lvbgui.views.golf import bar
from lvbgui.views.golf.match.form import describe
from lvbgui.views.golf.match.presenter import present
from tests.support.hole_tab import HoleTab

_solved = lru_cache(maxsize=4)(solve)


class MatchTab(HoleTab):
    def __init__(self, *entries):
        super().__init__(Library().with_entries(*entries), GolfQuestion())

    @property
    def scenario(self):
        return scenario_of(self.inputs)

    @property
    def report(self):
        self._report = _solved(self.scenario)
        return self._report

    @property
    def page(self):
        return present(self.report)

    @property
    def views(self):
        return [view.name for pane in self.page.panes for view in pane]

    def _controls(self, kind):
        form = Form(self._report, self._editor, self._unfolded)
        describe(form, self.inputs)
        bar.describe(form, self.inputs)
        lines = (line for block in form.blocks for line in block.lines)
        return [c for line in lines for c in line if isinstance(c, kind)], form.roles

    def review(self, **strokes):
        """Give each of these balls its scores, by hole of the card."""
        scores = {f"review.{ball}": tuple(taken) for ball, taken in strokes.items()}
        self.inputs = with_choices(self.inputs, scores | {"follows_review": True})

    def click_cell(self, view, x, y):
        self._change(self.chart(view).click(x, y))
