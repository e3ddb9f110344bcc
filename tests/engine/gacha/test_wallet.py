"""Income against a walk through the calendar, and which savings pay for which banner."""

import datetime
import random
from collections import Counter
from dataclasses import replace
from functools import reduce

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income, Payment
from lvbgui.engine.gacha.plan.pulled import paid
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.library.gacha.shopping import shopper_of
from lvbgui.presets.banners import games, presets
from lvbgui.presets.wallets import wallet_facts

TODAY, DAY = datetime.date(2027, 12, 20), datetime.timedelta(1)
RESONATOR, WEAPON = (presets()[f"wuthering-waves/{each}"] for each in ("resonator", "weapon"))


def comes_on(payment, day):
    if day < payment.date or payment.repeat == "once":
        return day == payment.date
    if payment.repeat == "monthly":
        return day.day == payment.date.day or ((day + DAY).day == 1 and day.day < payment.date.day)
    return (day - payment.date).days % {"weekly": 7, "days": payment.days}[payment.repeat] == 0


@pytest.mark.parametrize("repeat", ["once", "weekly", "monthly", "days"])
def test_income_is_what_comes_on_each_day(repeat):
    dice = random.Random(repeat)
    for first in range(-25, 60):
        payment = Payment(date=TODAY + first * DAY, amount=5, kind="shop", repeat=repeat, days=17)
        income = Income(pass_per_day=90, pass_until=TODAY + first * DAY, payments=(payment,))
        days = [TODAY + (n + 1) * DAY for n in range(dice.randrange(1, 200))]
        expected = Counter(
            currency=90 * sum(day <= income.pass_until for day in days),
            shop=5 * sum(comes_on(payment, day) for day in days),
        )
        assert income.earned(TODAY, days[-1]) == expected


def account_with(*banners, **amounts):
    goals = tuple(Goal(id=str(n), banner=banner.id) for n, banner in enumerate(banners))
    return Account(id="a", game="", name="Main", goals=goals).counted(TODAY, amounts)


@pytest.mark.parametrize(
    ("banners", "pulls", "left_out"),
    [
        ((RESONATOR, RESONATOR), [152, 152], {}),
        ((WEAPON,), [109], {}),
        ((RESONATOR, WEAPON), [152, 159], {}),
        ((WEAPON, RESONATOR, WEAPON), [102, 102, 109], {"pulls": 50, "forging": 7}),
    ],
)
def test_tickets_never_reach_a_goal_that_cannot_use_them(banners, pulls, left_out):
    account = account_with(*banners, pulls=50, forging=7, currency=16_000, shop=23)
    plan = PlanScenario(account, (RESONATOR, WEAPON), TODAY)
    assert ([plan.pulls_at(n) for n in plan.ahead], plan.uncounted_tickets) == (pulls, left_out)


def test_tickets_that_a_later_must_have_takes_are_not_given_to_an_earlier_want():
    account = account_with(RESONATOR, WEAPON, RESONATOR, WEAPON, pulls=50)
    plan = PlanScenario(put(account, {"goals.2.must": True}), (RESONATOR, WEAPON), TODAY)
    assert (plan.pulls_at(0), plan.uncounted_tickets) == (0, {"pulls": 50})


def _wait_for(banner):
    """[n]: the chance that one copy takes n pulls."""
    plan = PlanScenario(account_with(banner, currency=160 * 160), (banner,), TODAY)
    return solve(plan).outcome.goals[0].left[::-1]


@pytest.mark.parametrize("characters", [1, 2])
@pytest.mark.parametrize(("tickets", "shared"), [(30, 130), (150, 60), (100, 0)])
def test_the_first_goals_spend_their_own_tickets_first(characters, tickets, shared):
    banners = [RESONATOR] * characters + [WEAPON]
    account = account_with(*banners, pulls=tickets, currency=160 * shared)
    account = put(account, {f"goals.{n}.must": True for n in range(len(banners))})
    plan = PlanScenario(account, (RESONATOR, WEAPON), TODAY)
    report = solve(replace(plan, shopper=shopper_of(account, TODAY)))

    first = reduce(np.convolve, [_wait_for(RESONATOR)] * characters)
    beyond = np.append(first[: tickets + 1].sum(), first[tickets + 1 :])
    enough = np.convolve(beyond, _wait_for(WEAPON)).cumsum()[shared:]
    assert report.outcome.must_haves == pytest.approx(enough[0], abs=1e-12)
    assert report.shop.scenario.chances[:25] == pytest.approx(enough[:25], abs=1e-12)


def test_tickets_that_a_must_have_cannot_use_go_on_a_want():
    account = account_with(RESONATOR, WEAPON, pulls=100, currency=160 * 70)
    report = solve(PlanScenario(put(account, {"goals.1.must": True}), (RESONATOR, WEAPON), TODAY))
    want, must = report.outcome.goals
    assert want.met >= _wait_for(RESONATOR)[:101].sum() - 1e-12
    assert must.met >= _wait_for(WEAPON)[:71].sum() - 0.001


def test_a_weapon_is_not_paid_for_with_a_characters_tickets():
    after, unpaid = paid(account_with(pulls=50, forging=7, currency=500), WEAPON, 12, TODAY)
    assert (+after.held_on(TODAY), unpaid) == ({"pulls": 50, "currency": 20}, 2)


def test_a_banner_with_a_currency_of_its_own_takes_no_other():
    account = account_with(pulls=30, currency=50_000, arsenal=4_000)
    banners = (presets()[f"arknights-endfield/{each}"] for each in ("operator", "weapon"))
    assert [account.pulls_on(TODAY, [banner]) for banner in banners] == [130, 20]


@pytest.mark.parametrize("game", games())
def test_a_games_wallet_names_only_its_own_kinds_of_savings(game):
    assert wallet_facts(game).names.keys() <= {k for each in games()[game] for k in each.paid_with}
