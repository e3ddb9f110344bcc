"""Solves that take as long as the test wants, behind the real Knapsack tab."""

import sys
import threading
from dataclasses import replace
from functools import partial

import pytest

from lvbgui.views.gacha.pity import tables
from lvbgui.views.shell.launch import report_unexpected


class Solver:
    def __init__(self, user):
        self.user, self.solve = user, user.controller.tab.parts.solve
        self.go, self.started, self.ended = (threading.Event() for _ in range(3))
        self.counts = []
        parts = replace(user.controller.tab.parts, solve=self)
        user.controller.tab = replace(user.controller.tab, load=lambda: parts)

    def __call__(self, scenario, checkpoint):
        self.counts.append(scenario.count)
        self.started.set()
        try:
            while not self.go.wait(0.002):
                checkpoint(0.5)
            return self.solve(scenario, checkpoint)
        finally:
            self.ended.set()

    def ask(self, count):
        self.user.controller.change("Edit", {"problem.count": count})
        self.user.wait_until(self.started.is_set)


@pytest.fixture
def user(start_on):
    return start_on("knapsack")


@pytest.fixture
def solver(user):
    solver = Solver(user)
    yield solver
    solver.go.set()


def test_a_long_solve_blocks_neither_the_window_nor_its_closing(user, solver):
    solver.ask(30)
    overlay = user.controller.overlay
    user.wait_until(lambda: overlay.isVisible() and overlay.progress.value() == 500)
    user.open_tab("Pity")
    user.type("Tries", "99")
    assert user.answer.startswith("100%")
    assert not solver.ended.is_set()
    assert user.window.close()
    assert solver.ended.wait(30)
    assert not solver.go.is_set()


def test_cancel_and_try_again(user, solver):
    solver.ask(30)
    user.wait_until(user.controller.overlay.isVisible)
    user.click("Cancel")
    assert solver.ended.wait(30)
    assert user.controller.overlay.message.text().startswith("Cancelled")
    user.click("Export PNG")
    assert "no result for these inputs" in user.message()
    solver.go.set()
    user.click("Try again")
    assert user.answer.endswith("of 30 items")


def test_only_the_latest_edit_waits_and_a_slow_old_one_is_dropped(user, solver):
    solver.ask(30)
    for count in (31, 32, 33):
        user.controller.change("Edit", {"problem.count": count})
    user.wait_until(lambda: len(solver.counts) == 2)
    solver.go.set()
    user.wait()
    assert solver.counts == [30, 33]
    assert user.answer.endswith("of 33 items")


def test_a_drag_draws_on_the_way_and_undoes_as_one(user, monkeypatch):
    monkeypatch.setattr("lvbgui.views.shell.workspace._ONE_GESTURE", 600)
    drawn = []
    user.controller.runner.finished.connect(lambda result: drawn.append(result[0].count))
    user.drag("Calls", 20, 30, 40, 50)
    assert drawn == [30, 40, 50]
    user.menu("Edit", "Undo")
    assert user.controller.scenario.count == 20


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged_and_loses_nothing(user, tmp_path, monkeypatch):
    log = tmp_path / "errors.log"
    monkeypatch.setattr(sys, "excepthook", partial(report_unexpected, user.window, log))
    tab = user.controller.tab
    broken = replace(tab.parts, present=lambda _report: 1 / 0)
    user.controller.tab = replace(tab, load=lambda: broken)
    user.type("Capacity", "500")
    assert "Your inputs are intact" in user.message()
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert user.controller.overlay.isVisible()
    user.controller.tab = tab
    user.type("Items on offer", "10")
    assert user.figures["capacity used"].endswith("of 500")


def test_a_slow_view_is_worked_out_on_the_worker_and_only_while_it_is_shown(start_on, monkeypatch):
    user = start_on("pity")
    threads = []

    def rival_chances(*arguments, real=tables.rival_chances):
        threads.append(threading.current_thread())
        return real(*arguments)

    monkeypatch.setattr(tables, "rival_chances", rival_chances)
    user.choose("Game", "Genshin Impact")
    assert not threads
    assert "each estimate" in user.pane("Estimates").title.text()
    user.type("since your last", 12)
    assert len(threads) == 2
    assert threading.main_thread() not in threads
    assert "Losing streak" in user.numbers("Estimates")["Estimate"]
    user.pane("Chances")
    user.type("since your last", 13)
    assert len(threads) == 2
