"""The check-in: what the player pulled, what became of their goals, and where that leaves them."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import TypeAlias

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item, without_item
from lvbgui.engine.gacha.model.account import Account, Holding
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState, situations
from lvbgui.engine.gacha.model.rule import Rule, odds
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import BANNER_LENGTH, is_met
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banner_of
from lvbgui.library.gacha.check_in import (
    CheckedIn,
    CheckIn,
    Fate,
    GoalNews,
    ImportedPool,
    checked_in,
    preview,
)
from lvbgui.library.gacha.goals import pity_state_now, plan_of
from lvbgui.library.gacha.history_pools import summary_of
from lvbgui.library.gacha.import_news import proposals
from lvbgui.presets.histories import facts_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import COUNT, DATE
from lvbgui.views.gacha.account import account_of
from lvbgui.views.gacha.goal_names import goal_title
from lvbgui.views.gacha.pulled_rows import likely_pulled, pulled_rows, with_hits_for
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.entries import game_name
from lvbgui.views.text.formatting import counted, date_text, listed, number
from lvbgui.views.text.savings import savings_names

CheckInputs: TypeAlias = Inputs[tuple[CheckIn, ...]]
Line: TypeAlias = list[Control | str]

_WIDTH = 440
_WIDE_COUNT = dataclasses.replace(COUNT, stretches=True)
_WIDE_PITY = _WIDE_COUNT.or_blank()


def check_in(tab: OpenTab) -> None:
    """Ask what has happened on the current account."""
    inputs, account = tab.inputs, account_of(tab.inputs)
    library = inputs.library.with_entries(account)
    pulled = likely_pulled(plan_of(library, account, inputs.today))
    _ask(tab, "Check in", library, [CheckIn(account=account.id, pulled=(pulled,))])


def check_in_import(tab: OpenTab, library: Library) -> None:
    """Keep a library with newly imported pulls. A blank account has nothing to be asked about."""
    name, today, asked = "Import a history", tab.inputs.today, []
    for check in proposals(tab.inputs.library, library, today):
        account = find(library.accounts, check.account)
        if check.imported and account and (account.pools or account.goals or account.counted_on):
            asked.append(check)
        elif check.imported:
            library = checked_in(library, check, today)
    if asked:
        _ask(tab, name, library, asked)
    else:
        tab.change(name, lambda inputs: inputs.with_library(library))


def _ask(tab: OpenTab, name: str, library: Library, checks: Sequence[CheckIn]) -> None:
    def finish(edited: CheckInputs) -> None:
        after = edited.library
        for place, check in enumerate(edited.question):
            try:
                after = checked_in(after, check, edited.today)
            except InputError as error:
                raise InputError(f"{place}.{error.field}", str(error)) from None
        tab.change(name, lambda inputs: inputs.with_library(after))

    inputs = Inputs(library, tuple(checks), tab.inputs.today)
    dialog = FormDialog(tab.widget, "Check in", describe, inputs, "Update my account", finish)
    dialog.form.widen(_WIDTH)
    dialog.form.show_inputs(inputs)
    dialog.open()


def describe(form: Form, inputs: CheckInputs) -> None:
    for place, check in enumerate(inputs.question):
        problem = ""
        try:
            after = preview(inputs.library, check, inputs.today)
        except InputError as error:
            problem = str(error)
            after = preview(inputs.library, replace(check, pulled=()), inputs.today)
        before = find(inputs.library.accounts, check.account)
        assert before
        if len(inputs.question) > 1:
            form.heading(f"{game_name(before.game)}: {before.name}")
        plan = plan_of(inputs.library, before, inputs.today)
        rows = _Rows(form, inputs, place, before, plan, after)
        if check.pulled:
            pulled_rows(form, inputs.library, plan, f"{place}.pulled", check.pulled)
            if facts_of(before.game).pools:
                form.note("To have this filled in, import your tracker's file on History.")
        rows.imported()
        rows.goals()
        rows.changes(problem)


@dataclasses.dataclass
class _Rows:
    """Lays out the check-in at one `place` of the question."""

    form: Form
    inputs: CheckInputs
    place: int
    before: Account
    plan: PlanScenario
    after: CheckedIn

    @property
    def check(self) -> CheckIn:
        return self.inputs.question[self.place]

    def imported(self) -> None:
        for n, (pool, banner) in enumerate(self._pools):
            at, words = f"{self.place}.imported.{n}", banner.words
            self.form.heading(banner.name)
            if pool.named:
                self.form.note(f"New: {listed(pool.named[-8:])}.")
            if pool.new:
                new = counted(pool.new, f"new {words.pull}", f"new {words.pulls}")
                text = f"Pay for {new}"
                tip = "Leave this off if your savings were counted after you made them."
                self.form.add(Check(f"{at}.pays", text, tip=tip))
            text = f"Take the file's pity, from {date_text(pool.last_day)}"
            known_on = self.before.pity_known_on(banner)
            self.form.add(Check(f"{at}.sets_pity", text, tip="It is where these pulls end."))
            if known_on and known_on > pool.last_day:
                self.form.note(f"Yours is newer, from {date_text(known_on)}.")

    @cached_property
    def _pools(self) -> list[tuple[ImportedPool, Banner]]:
        history = find(self.inputs.library.histories, self.before.id)
        pairs = ((each, summary_of(history, each.id)) for each in self.check.imported if history)
        return [(pool, summary.banner) for pool, summary in pairs if summary.banner]

    def goals(self) -> None:
        """Ask about each goal that has passed, or that the new hits may have met."""
        pools = {banner.pool_id for pool, banner in self._pools if pool.named}
        asked = [
            (index, goal)
            for index, goal in enumerate(self.before.goals)
            if goal in self.after.passed or (not is_met(goal) and self._pool_of(goal) in pools)
        ]
        if asked:
            self.form.heading("What happened to your goals")
        for index, goal in asked:
            self._goal_rows(index, goal)

    def _pool_of(self, goal: Goal) -> str:
        banner = banner_of(self.inputs.library, goal.banner)
        return banner.pool_id if banner else ""

    def _goal_rows(self, index: int, goal: Goal) -> None:
        today, news = self.inputs.today, find(self.check.goals, goal.id)
        day, name = self.plan.days[index], goal_title(self.plan, index)
        has_passed = goal in self.after.passed
        options: list[tuple[str, Fate | None]] = [("Got it", "got")]
        if day >= today or (news and news.fate == "open"):
            options.append(("Still open" if has_passed else "Not yet", "open"))
        if has_passed:
            options = [("Choose…", None), *options, ("Try again later", "later")]
            options.append(("Missed it: remove", "dropped"))

        def choose(inputs: CheckInputs, fate: Fate | None) -> CheckInputs:
            goals = without_item(self.check.goals, goal.id)
            if fate:
                date = today + 2 * BANNER_LENGTH if fate == "later" else None
                copies = min(news.copies, max(goal.needed - 1, 0)) if news else 0
                goals += (GoalNews(id=goal.id, fate=fate, copies=copies, date=date),)
            pulled = with_hits_for(self.check.pulled, goal, fate == "got")
            return inputs.asking({f"{self.place}.goals": goals, f"{self.place}.pulled": pulled})

        fate = news.fate if news else None if has_passed else "open"
        choice = Choice(f"{self.place}.goal.{goal.id}", options, value=fate, put=choose)
        tip = f"It was due on {date_text(day)}." if day < today else "Did it come?"
        self.form.row(name, choice, tip)
        if news and news.fate in ("open", "later"):
            at = f"{self.place}.goals.{self.check.goals.index(news)}"
            if goal.needed > 1:
                entry = Entry(f"{at}.copies", COUNT, name=f"Copies of {name}")
                self.form.row("Copies that came", entry, "Since you last checked in.")
            if news.fate == "later":
                entry = Entry(f"{at}.date", DATE, name=f"New date of {name}")
                self.form.row("New date", entry, "When you expect its banner again.")

    def changes(self, problem: str) -> None:
        """Show old and new values. What can be typed over is a field."""
        self.form.heading("That leaves")
        lines = [*self._savings_lines(), *self._pity_lines(), *self._goal_lines()]
        self.form.grid(["", "Was", "Now"], lines, "Type over it if the game shows otherwise.")
        if problem:
            self.form.note(problem)
        elif self.after.unpaid and not self.check.savings:
            short = number(self.after.unpaid)
            self.form.note(f"Your savings were {short} short. Type what you have now.")

    def _savings_lines(self) -> Iterator[Line]:
        library, today = self.inputs.library, self.inputs.today
        was, now = self.before.held_on(today), self.after.account.held_on(today)
        banners = [*self.plan.banners, *(banner for _, banner in self._pools)]
        used = {kind for banner in banners for kind in banner.paid_with}
        for kind, name in savings_names(library, self.before.game).items():
            if kind in used or was[kind]:
                change = partial(self._with_amount, kind)
                path, title = f"{self.place}.savings.{kind}", f"{name} now"
                entry = Entry(path, _WIDE_COUNT, value=now[kind], put=change, name=title)
                yield [name, number(was[kind]), entry]

    def _with_amount(self, kind: str, inputs: CheckInputs, amount: int) -> CheckInputs:
        savings = with_item(inputs.question[self.place].savings, Holding(id=kind, amount=amount))
        return inputs.asking({f"{self.place}.savings": savings})

    def _pity_lines(self) -> Iterator[Line]:
        """List each pool once. What typed pulls leave can be typed over, in the last report."""
        pools = {banner.pool_id: (banner, "") for _, banner in self._pools}
        for n, pulled in enumerate(self.check.pulled):
            if banner := banner_of(self.inputs.library, pulled.banner):
                pools[banner.pool_id] = banner, f"{self.place}.pulled.{n}"
        for banner, at in pools.values():
            rule = banner.models[0].rule
            was, now = (self._state(a, banner, rule) for a in (self.before, self.after.account))
            if not odds(rule.hazard).flat:
                is_the_bars = [*pools] == [self.plan.banners[0].pool_id]
                title = "Pity" if is_the_bars else f"{banner.name} pity"
                entry = Entry(f"{at}.pity", _WIDE_PITY, value=now.pity, name=f"{title} now")
                yield [title, number(was.pity), entry if at else number(now.pity)]
            if rule.counts_banner_pulls:
                yield ["On this banner", number(was.banner_pulls), number(now.banner_pulls)]
            if len(known := situations(rule)) > 1:
                (_, usual), *others = known.items()
                labels, name = {"": usual, **dict(others)}, f"{banner.words.state} now"
                options = [(label, situation) for situation, label in labels.items()]
                choice = Choice(f"{at}.situation", options, value=now.situation, name=name)
                new = choice if at else labels[now.situation]
                yield [banner.words.state, labels[was.situation], new]

    def _goal_lines(self) -> Iterator[Line]:
        for index, was in enumerate(self.before.goals):
            now = find(self.after.account.goals, was.id)
            if not is_met(was) and _status(now) != _status(was):
                yield [goal_title(self.plan, index), _status(was), _status(now)]

    def _state(self, account: Account, banner: Banner, rule: Rule) -> PityState:
        return pity_state_now(self.inputs.library, account, self.inputs.today, banner, rule)


def _status(goal: Goal | None) -> str:
    if not goal:
        return "Off the list"
    if is_met(goal):
        return "Got it"
    return f"{number(goal.needed)} to win" if goal.needed > 1 else "Wanted"
