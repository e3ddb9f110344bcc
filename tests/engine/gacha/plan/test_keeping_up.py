"""Dates, income and pulls already made."""

import datetime

import pytest

from lvbgui.engine.gacha.model.income import Income, Payment
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit, paid, record, without
from lvbgui.engine.gacha.plan.report import EmptyPlan, solve
from lvbgui.engine.validation import InputError
from tests.support.banner_goals import preset
from tests.support.plans import CHARACTER, TODAY, WEAPON, changed, plan_of, resolved

SPARK = preset("Blue Archive", "Recruitment points")
LINKED = {"needs_previous": True}


def day(number):
    return TODAY + datetime.timedelta(number)


def dated(pulls, banner, *days, **fields):
    goals = ((banner, (60,), 99, {"date": day(number)}) for number in days)
    return plan_of(pulls, *goals, by_date=True, counted_on=day(0), **fields)


def totals(scenario, today=0):
    scenario = changed(scenario, today=day(today))
    return [scenario.pulls_at(index) for index in scenario.ahead]


def after(scenario, today, goal=0, **report):
    scenario, banner = changed(scenario, today=day(today)), scenario.banner(goal)
    pulled = Pulled(banner=banner.id, goal=scenario.goals[goal].id, **report)
    account, count = record(scenario, banner, pulled)
    return resolved(paid(account, banner, count, day(today))[0], scenario.banners, day(today))


def state_of(scenario):
    return scenario.account.pity_state_on(scenario.banner(0), scenario.rule(0))


def test_income_adds_up_by_day_with_a_pass_fractions_and_one_offs():
    amounts = (
        Payment(date=day(0), amount=50, kind="pulls"),
        Payment(date=day(10), amount=800),
        Payment(date=day(10), amount=2, kind="pulls"),
    )
    income = Income(per_day=60.5, pulls_per_day=0.1, payments=amounts)
    scenario = dated(10, CHARACTER, 1, 9, 10, currency=150, income=income)
    assert totals(scenario) == [11, 10 + 694 // 160, 10 + 1 + 2 + 1555 // 160]
    assert totals(changed(scenario, {"income.pass_per_day": 90}))[-1] == 13 + 2455 // 160


def test_income_is_counted_once_whenever_the_savings_were():
    scenario = dated(10, CHARACTER, 30, income=Income(per_day=160))
    assert totals(scenario, today=0) == totals(scenario, today=20) == [40]
    assert totals(changed(scenario, {"pulls": 30, "counted_on": day(20)}), today=20) == [40]


def test_a_batch_price_gives_its_bonus_pulls():
    fate = preset("Fate/Grand Order", "Rate-up")
    assert totals(plan_of(0, (fate, (100,), 0), currency=900)) == [330]


def test_a_banner_that_has_passed_takes_its_points_along_and_blocks_nothing():
    scenario = dated(100, SPARK, 5, 20, pity_state=PityState(banner_pulls=150))
    assert solve(changed(scenario, today=day(5))).solution.in_order.goals[0].met == 1
    report = solve(changed(scenario, today=day(6)))
    assert report.scenario.ahead == (1,)
    assert report.solution.outcome.goals[0].met == pytest.approx(1 - 0.993**100)
    assert solve(resolved(without(scenario, [0]), [SPARK], day(6))).problem == report.problem
    assert isinstance(solve(changed(scenario, today=day(21))), EmptyPlan)


def test_goals_that_need_a_missed_one_are_set_aside_with_it():
    links = {f"goals.{index}.needs_previous": True for index in (1, 2)}
    scenario = changed(dated(100, SPARK, 5, 20, 25, 30), links)
    assert changed(scenario, today=day(5)).ahead == (0, 1, 2, 3)
    assert changed(scenario, today=day(6)).ahead == (3,)
    got_it = changed(scenario, {"goals.0.met": True})
    assert changed(got_it, today=day(6)).ahead == (1, 2, 3)


def test_dates_out_of_order_are_named():
    with pytest.raises(InputError, match="2027-01-10 or later") as caught:
        solve(dated(10, CHARACTER, 9, 3))
    assert caught.value.field == "account.goals.1.date"


def test_savings_over_time_follow_income_and_spending():
    income = Income(pulls_per_day=1, payments=(Payment(date=day(4), amount=10, kind="pulls"),))
    points = solve(dated(300, SPARK, 8, income=income)).savings_over_time()
    # 1 - 0.993 ** n first passes 10% at 15 pulls and 50% at 99; the spark comes before 90%.
    left = 318 - 200, 318 - 99, 318 - 15
    before = [(0, *[300] * 3), (3, *[303] * 3), (4, *[314] * 3), (8, *[318] * 3)]
    assert points == [*before, (8, *left), (9, *(pulls + 1 for pulls in left))]


def test_a_result_adds_to_all_that_a_history_knew():
    scenario = plan_of(50, (CHARACTER, (60,), 0), pity_state=PityState(recent="LWLnew"))
    won = after(scenario, 0, count=5, hits=(ReportedHit(pity=5),))
    assert state_of(won).recent == "WLWLnew"


def test_a_lost_fifty_fifty_and_then_the_copy():
    goals = (CHARACTER, (60, 40), 0), (WEAPON, (40,), 0, LINKED)
    scenario = plan_of(50, *goals, currency=16_100, pity_state=PityState(pity=20, recent="W"))
    lost = after(scenario, 3, count=70, hits=(ReportedHit(pity=78, item="off"),))
    assert (lost.account.pulls, lost.account.currency, lost.account.counted_on) == (
        0,
        12_900,
        day(3),
    )
    assert state_of(lost) == PityState(pity=12, situation="guaranteed", recent="LW")
    won = after(lost, 3, count=60, hits=(ReportedHit(pity=72),))
    assert state_of(won) == PityState(recent="LW")
    assert (won.goals[0].owned, won.goals[0].worths, won.goals[0].met) == (1, (40,), False)
    done = after(won, 3, count=5, hits=(ReportedHit(pity=5),))
    assert done.ahead == (1,)


def test_pulls_are_paid_from_the_income_so_far_and_a_spark_is_counted():
    scenario = dated(190, SPARK, 20, 30, income=Income(pulls_per_day=1))
    later = after(scenario, 15, count=200)
    assert (later.account.pulls, later.goals[0].met, totals(later, today=15)) == (5, True, [20])


def test_pulling_for_a_later_goal_ends_the_banner_before_it():
    goals = (WEAPON, (40,), 0), (WEAPON, (40,), 30)
    scenario = plan_of(50, *goals, pity_state=PityState(pity=7, situation="fate-point"))
    later = after(scenario, 0, goal=1, count=10)
    assert [goal.name for goal in later.goals] == ["Banner 2"]
    assert state_of(later) == PityState(pity=17)
    assert totals(later) == [40]


@pytest.mark.parametrize(
    ("count", "hits", "field", "message"),
    [
        (80, (), "count", "certain by pull 70"),
        (10, (ReportedHit(pity=31),), "count", "took 11 pulls"),
        (10, (ReportedHit(pity=20),), "hits.0.pity", "21 to 90"),
        (
            10,
            (ReportedHit(pity=22, item="off"), ReportedHit(pity=2, item="off")),
            "hits.1.item",
            "cannot have been",
        ),
    ],
)
def test_what_cannot_have_happened_is_refused(count, hits, field, message):
    scenario = plan_of(100, (CHARACTER, (40,), 0), pity_state=PityState(pity=20))
    with pytest.raises(InputError, match=message) as caught:
        after(scenario, 0, count=count, hits=hits)
    assert caught.value.field == field
