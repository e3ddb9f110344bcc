"""Dates, income and pulls already made."""

import datetime

import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model.income import Income, OneOff
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.plan.pulled import Pulled, ReportedHit, record, without
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.gacha.plan.schedule import schedule_of
from lvbgui.engine.validation import InputError
from tests.support.banner_goals import preset
from tests.support.plans import CHARACTER, WEAPON, plan_of

SPARK = preset("Blue Archive", "Recruitment points")
LINKED = {"needs_previous": True}


def day(number):
    return datetime.date(2027, 1, 1) + datetime.timedelta(number)


def dated(pulls, banner, *days, **fields):
    goals = ((banner, (60,), 99, {"date": day(number)}) for number in days)
    return plan_of(pulls, *goals, by_date=True, counted_on=day(0), **fields)


def totals(scenario, today=0):
    schedule = schedule_of(scenario, day(today))
    return [schedule.pulls_at(index) for index in schedule.ahead]


def test_income_adds_up_by_day_with_a_pass_fractions_and_one_offs():
    amounts = OneOff(date=day(0), pulls=50), OneOff(date=day(10), currency=800, pulls=2)
    income = Income(per_day=60.5, pulls_per_day=0.1, pass_per_day=90, one_offs=amounts)
    scenario = dated(10, CHARACTER, 1, 9, 10, currency=150, income=income)
    assert totals(scenario) == [11, 10 + 694 // 160, 10 + 1 + 2 + 1555 // 160]
    assert totals(put(scenario, {"income.has_pass": True}))[-1] == 13 + 2455 // 160


def test_income_is_counted_once_whenever_the_savings_were():
    scenario = dated(10, CHARACTER, 30, income=Income(per_day=160))
    assert totals(scenario, today=0) == totals(scenario, today=20) == [40]
    assert totals(put(scenario, {"pulls": 30, "counted_on": day(20)}), today=20) == [40]


def test_a_batch_price_gives_its_bonus_pulls():
    fate = preset("Fate/Grand Order", "Rate-up")
    assert totals(plan_of(0, (fate, (100,), 0), currency=900)) == [330]


def test_a_banner_that_has_passed_takes_its_points_along_and_blocks_nothing():
    scenario = dated(100, SPARK, 5, 20, pity_state=PityState(banner_pulls=150))
    assert solve(scenario, today=day(5)).solution.in_order.goals[0].met == 1
    report = solve(scenario, today=day(6))
    assert report.schedule.ahead == (1,)
    assert report.solution.outcome.goals[0].met == pytest.approx(1 - 0.993**100)
    assert solve(without(scenario, [0]), today=day(6)).problem == report.problem
    assert solve(put(scenario, {"as_of": day(0)}), today=day(99)).schedule.ahead == (0, 1)
    with pytest.raises(InputError, match="has passed"):
        solve(scenario, today=day(21))


def test_goals_that_need_a_missed_one_are_set_aside_with_it():
    links = {f"targets.{index}.needs_previous": True for index in (1, 2)}
    scenario = put(dated(100, SPARK, 5, 20, 25, 30), links)
    assert solve(scenario, today=day(5)).schedule.ahead == (0, 1, 2, 3)
    assert solve(scenario, today=day(6)).schedule.ahead == (3,)
    got_it = put(scenario, {"targets.0.met": True})
    assert solve(got_it, today=day(6)).schedule.ahead == (1, 2, 3)


def test_dates_out_of_order_are_named():
    with pytest.raises(InputError, match="2027-01-10 or later") as caught:
        solve(dated(10, CHARACTER, 9, 3), today=day(0))
    assert caught.value.field == "targets.1.date"


def test_savings_over_time_follow_income_and_spending():
    income = Income(pulls_per_day=1, one_offs=(OneOff(date=day(4), pulls=10),))
    points = solve(dated(300, SPARK, 8, income=income), today=day(0)).savings_over_time()
    # 1 - 0.993 ** n first passes 10% at 15 pulls and 50% at 99; the spark comes before 90%.
    after = 318 - 200, 318 - 99, 318 - 15
    before = [(0, *[300] * 3), (3, *[303] * 3), (4, *[314] * 3), (8, *[318] * 3)]
    assert points == [*before, (8, *after), (9, *(pulls + 1 for pulls in after))]


def test_a_result_adds_to_all_that_a_history_knew():
    scenario = plan_of(50, (CHARACTER, (60,), 0), pity_state=PityState(recent="LWLnew"))
    won = record(scenario, Pulled(goal=0, count=5, hits=(ReportedHit(pull=5),)), day(0))
    assert won.pools[0].pity_state.recent == "WLWLnew"


def test_a_lost_fifty_fifty_and_then_the_copy():
    goals = (CHARACTER, (60, 40), 0), (WEAPON, (40,), 0, LINKED)
    scenario = plan_of(50, *goals, currency=16_100, pity_state=PityState(pity=20, recent="W"))
    lost = record(
        scenario, Pulled(goal=0, count=70, hits=(ReportedHit(pull=58, item="off"),)), day(3)
    )
    assert (lost.pulls, lost.currency, lost.counted_on) == (0, 12_900, day(3))
    assert lost.pools[0].pity_state == PityState(pity=12, situation="guaranteed", recent="LW")
    won = record(lost, Pulled(goal=0, count=60, hits=(ReportedHit(pull=60),)), day(3))
    assert won.pools[0].pity_state == PityState(recent="LW")
    assert (won.targets[0].owned, won.targets[0].worths, won.targets[0].met) == (1, (40,), False)
    done = record(won, Pulled(goal=0, count=5, hits=(ReportedHit(pull=5),)), day(3))
    assert solve(done).schedule.ahead == (1,)


def test_pulls_are_paid_from_the_income_so_far_and_a_spark_is_counted():
    scenario = dated(190, SPARK, 20, 30, income=Income(pulls_per_day=1))
    after = record(scenario, Pulled(goal=0, count=200), day(15))
    assert (after.pulls, after.targets[0].met, totals(after, today=15)) == (5, True, [20])


def test_pulling_for_a_later_goal_ends_the_banner_before_it():
    goals = (WEAPON, (40,), 0), (WEAPON, (40,), 30)
    scenario = plan_of(50, *goals, pity_state=PityState(pity=7, situation="fate-point"))
    after = record(scenario, Pulled(goal=1, count=10), day(0))
    assert [target.name for target in after.targets] == ["Banner 2"]
    assert after.pools[0].pity_state == PityState(pity=17)
    assert totals(after) == [40]


@pytest.mark.parametrize(
    ("count", "hits", "field", "message"),
    [
        (101, (), "count", "only 100"),
        (80, (), "count", "certain by pull 70"),
        (10, (ReportedHit(pull=11),), "hits.0.pull", "1 to 10"),
        (10, (ReportedHit(pull=4), ReportedHit(pull=4)), "hits.1.pull", "brings one"),
        (
            10,
            (ReportedHit(pull=2, item="off"), ReportedHit(pull=4, item="off")),
            "hits.1.item",
            "cannot have been",
        ),
    ],
)
def test_what_cannot_have_happened_is_refused(count, hits, field, message):
    scenario = plan_of(100, (CHARACTER, (40,), 0), pity_state=PityState(pity=20))
    with pytest.raises(InputError, match=message) as caught:
        record(scenario, Pulled(goal=0, count=count, hits=hits), day(0))
    assert caught.value.field == field
