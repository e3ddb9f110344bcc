"""The "I pulled…" dialog: a count and what came, with what that makes of the account."""

import datetime
from itertools import chain

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout

from lvbgui.engine.gacha.model.rule import Item
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit, record
from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.validation import InputError
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.forms.panel import FormPanel
from lvbgui.views.gacha.plan.edits import schedule_today
from lvbgui.views.gacha.plan.wording import goal_name
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.banners import pity_state_text, pulls_text
from lvbgui.views.text.formatting import counted

Button = QDialogButtonBox.StandardButton
_MOST_HITS = 20
_ITEMS: dict[Item, str] = {
    "A": "The one I wanted",
    "B": "The other rate-up",
    "off": "Something else",
}


def ask_what_was_pulled(tab: OpenTab) -> None:
    PulledDialog(tab).open()


class PulledDialog(QDialog):
    def __init__(self, tab: OpenTab) -> None:
        super().__init__(tab.widget)
        self.setWindowTitle("I pulled")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._tab = tab
        self._before: PlanScenario = tab.scenario
        self._after: PlanScenario | None = None
        self.form = FormPanel(self._describe)
        self.form.setMinimumHeight(300)
        self.form.edited.connect(self._show)
        buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        buttons.button(Button.Ok).setText("Update my plan")
        for button in buttons.buttons():
            button.setIcon(QIcon())
        buttons.accepted.connect(self._finish)
        buttons.rejected.connect(self.reject)
        buttons.setContentsMargins(12, 0, 12, 0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 10)
        layout.addWidget(self.form)
        layout.addWidget(buttons)
        layout.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        self._show(Pulled(goal=_likely_goal(self._before, tab.report)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter ends a field, as everywhere else, and must not end the dialog with it."""
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)

    def _show(self, pulled: Pulled, _path: str = "", insist: bool = False) -> None:
        self._pulled, self._after, refusal = pulled, None, None
        try:
            self._after = record(self._before, pulled, datetime.date.today())
        except InputError as error:
            refusal = error if pulled.count or insist else None
        self.form.show_scenario(pulled, self._tab.bench, refusal=refusal)

    def _finish(self) -> None:
        self.form.finish_typing()
        self._show(self._pulled, insist=True)
        if self._after and not self.form.error:
            self._tab.change(lambda _scenario: self._after)
            self.accept()

    def _describe(self, form: Form, pulled: Pulled) -> None:
        scenario = self._before
        target = scenario.targets[pulled.goal]
        words = target.banner.words
        options = [(goal_name(scenario, n), n) for n in _unmet(scenario)]
        form.heading("What you did")
        form.row("Pulled for", Choice("goal", options), "The goal whose banner you pulled on.")
        tip = "Since you last updated your account here."
        form.row(f"{words.pulls.capitalize()} made", Entry("count", COUNT), tip)
        if target.banner.refunds:
            tip = f"The {words.pulls} that you have since bought with what duplicates paid."
            form.row("Refunds exchanged", Entry("refunded", COUNT), tip)
        offered = [(text, item) for item, text in _ITEMS.items() if target.rule.gives(item)]
        lines: list[list[Control]] = [
            [
                Choice(f"hits.{n}.item", offered, name=f"What {words.top} {n + 1} was"),
                Entry(f"hits.{n}.pull", COUNT, name=f"When {words.top} {n + 1} came"),
                Link(
                    "×",
                    {"hits": pulled.hits[:n] + pulled.hits[n + 1 :]},
                    name=f"Remove {words.top} {n + 1}",
                ),
            ]
            for n in range(len(pulled.hits))
        ]
        if lines:
            tip = f"Count from the first of these {words.pulls}. The game's history shows it."
            form.grid([f"The {words.top}", f"On {words.pull}", ""], lines, tip)
        if len(lines) < _MOST_HITS:
            form.add(Link(f"+ I got one {words.top}", _with_another_hit))
        if target.rule.side_pulls:
            tip = f"From the banner's free {words.pulls}. Sparks and gifts are counted for you."
            form.row(f"Copies from free {words.pulls}", Entry("free", COUNT), tip)
        if self._after:
            form.heading("That leaves")
            form.note(_summary(scenario, self._after, pulled))


def _unmet(scenario: PlanScenario) -> list[int]:
    """With those that have passed: pulls on a banner's last day may be reported the day after."""
    return [index for index, target in enumerate(scenario.targets) if not target.met]


def _likely_goal(scenario: PlanScenario, report: PlanReport | None) -> int:
    """The first that is advised for today, or else one that has passed since the last update."""
    schedule, unmet = schedule_today(scenario), _unmet(scenario)
    outcomes = report.solution.outcome.goals if report else ()
    advised = [n for n, goal in zip(schedule.ahead, outcomes, strict=False) if goal.pulled]
    counted = scenario.counted_on or schedule.today
    passed = [n for n in unmet if counted <= schedule.dates[n] < schedule.today]
    return next(chain(filter(schedule.is_now, advised), passed, advised, schedule.ahead, unmet))


def _with_another_hit(pulled: Pulled) -> Pulled:
    """On the last pull, which is where most players stop."""
    return replace(pulled, hits=(*pulled.hits, ReportedHit(pull=max(pulled.count, 1))))


def _summary(before: PlanScenario, after: PlanScenario, pulled: Pulled) -> str:
    target, price = before.targets[pulled.goal], after.price
    held = pulls_text(target.banner.words, after.pulls)
    parts = [f"{held} and {after.currency:,} {price.currency}" if price else held]
    if state := pity_state_text(target.banner, target.rule, after.pity_state_in(target.pool)):
        parts.append(f"{target.banner.name}: {state}")
    gone = len(before.targets) - len(after.targets)
    if after.targets[pulled.goal - gone].met:
        parts.append("The goal is met")
    if gone:
        parts.append(f"You have moved on from {counted(gone, 'earlier goal')}, now off the list")
    return ". ".join(parts) + "."
