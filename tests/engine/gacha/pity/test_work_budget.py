"""One budget for a whole solve: its progress, its limit, and what gives way to it."""

import pytest
from msgspec.structs import replace

from lvbgui.engine import work_budget
from lvbgui.engine.gacha.pity.goal_sequence import goal_waits
from lvbgui.engine.gacha.pity.report import rival_chances, solve
from lvbgui.engine.validation import InputError
from lvbgui.engine.work_budget import CachedTask, TooMuchWorkError, WorkBudget
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal, ramp
from tests.tools.benchmarks.timing import caches_in

STREAK = "Arknights", "One rate-up"
PINNED = chasing(goal(CHARACTER, 30, pity=3)).pursuit


@pytest.fixture(autouse=True)
def nothing_cached():
    for cache in caches_in("lvbgui.engine"):
        cache.cache_clear()


def seconds_for(*goals):
    work = WorkBudget()
    goal_waits(chasing(*goals).pursuit, work)
    return work.spent


@pytest.mark.parametrize(
    "scenario",
    [
        chasing(goal(CHARACTER, 40), goal(WEAPON, 20), pinned=PINNED),
        chasing(goal(STREAK, 6), pinned=ramp(10, successes=50).pursuit),
        chasing(goal(("Arknights: Endfield", "Weapon"), 3)),
        ramp(5000, successes=100),
    ],
    ids=["goals, rivals and a pin", "renewal", "batches", "ramp"],
)
def test_progress_only_goes_forwards(scenario):
    for _ in ("worked out", "cached"):
        shares = []
        solve(scenario, shares.append)
        assert shares == sorted(shares)
        assert 0 <= shares[0] < shares[-1] <= 1


def test_the_pin_and_the_rivals_give_way_whatever_is_cached(monkeypatch):
    scenario = chasing(goal(CHARACTER, 40), pulls=3600, pinned=PINNED)
    seconds = seconds_for(*scenario.pursuit.targets)

    def within(limit):
        monkeypatch.setattr(work_budget, "MAX_SECONDS", limit)
        report = solve(scenario)
        return report, len(rival_chances(report))

    for _ in ("worked out", "cached"):
        (least, few), (everything, many) = within(1.3 * seconds), within(10)
        assert least.pinned is None and 1 <= few < 5
        assert everything.pinned and many == 5
        assert least.chance == pytest.approx(everything.chance)


def test_goals_that_each_fit_are_answered_together(monkeypatch):
    goals = goal(CHARACTER, 40), goal(WEAPON, 40)
    scenario = chasing(*goals, pulls=7000)
    whole = solve(scenario)
    monkeypatch.setattr(work_budget, "MAX_SECONDS", 1.3 * max(map(seconds_for, goals)))
    least = solve(scenario)
    assert least.chance == pytest.approx(whole.chance)
    assert least.brings.exactly(len(least.subgoals)) == pytest.approx(whole.chance)
    assert [each.copies for each in least.subgoals if each.goal == 1] == [40]


def test_a_main_answer_that_does_not_fit_is_refused(monkeypatch):
    monkeypatch.setattr(work_budget, "MAX_SECONDS", seconds_for(goal(CHARACTER, 40)) / 3)
    with pytest.raises(InputError, match="too much") as refusal:
        solve(chasing(goal(CHARACTER, 40)))
    assert refusal.value.field == "goals.0.wanted"


def test_pinning_the_question_itself_costs_nothing():
    scenario = chasing(goal(CHARACTER, 40))
    report = solve(replace(scenario, pinned=replace(scenario.pursuit, pulls=5)))
    assert report.pinned is report.wait


def test_a_cached_task_keeps_results_and_refusals_and_charges_for_them():
    runs = []

    def take(task, seconds):
        runs.append(seconds)
        task.expect(seconds)
        task.spend(seconds)
        return seconds

    cached, work = CachedTask(take, maxsize=2), WorkBudget()
    assert (cached(work, 3), cached(work, 3), work.spent) == (3, 3, 6)
    for _ in range(2):
        with work.optional():
            cached(work, 5)
            pytest.fail("only 4 seconds are left")
    assert runs == [3, 5]
    assert cached(WorkBudget(), 5) == 5
    with pytest.raises(TooMuchWorkError):
        cached(WorkBudget(), 11)
    assert cached(WorkBudget(), 3) == 3
    assert runs == [3, 5, 5, 11, 3]
