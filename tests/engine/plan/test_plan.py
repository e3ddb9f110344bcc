import datetime
import tracemalloc

import msgspec
import pytest
from lvbgui.engine.plan.advice_map import PULL, STOP, UNREACHABLE
from lvbgui.engine.plan.rules import Push
from lvbgui.engine.plan.staging import lay_out, size_of
from msgspec.structs import replace

from lvbgui.engine.gacha.pity_state import NEW_PLAYER, PityState, start_of
from lvbgui.engine.pity.goal import Copies
from lvbgui.engine.pity.waiting_time import arrivals
from lvbgui.engine.plan.report import solve
from lvbgui.engine.plan.scenario import Calendar, PlanScenario, pulls_by_banner
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import games
from tests.support.banner_goals import preset
from tests.support.plans import CHARACTER, WEAPON, plan_of

SPARK = preset("Blue Archive", "Recruitment points")
KNOWN = PityState(pity=20, recent=NEW_PLAYER)
MUST_IN_THE_MIDDLE = plan_of(
    120, (CHARACTER, (40,), 0), (CHARACTER, (100,), 40), (CHARACTER, (60,), 60), pity_state=KNOWN
)
EVERY_BANNER = [banner for banners in games().values() for banner in banners]


def with_target(scenario, number, **changes):
    targets = list(scenario.targets)
    targets[number] = replace(targets[number], **changes)
    return replace(scenario, targets=tuple(targets))


def refusal(scenario):
    with pytest.raises(InputError) as caught:
        solve(scenario, lambda _done: pytest.fail("work began"))
    return caught.value


@pytest.mark.parametrize("banner", EVERY_BANNER, ids=lambda banner: banner.id)
def test_one_banner_equals_the_pity_tab(banner):
    rule = banner.models[0].rule
    pity_state = PityState(pity=1, banner_pulls=1, streak=1)
    report = solve(plan_of(310, (banner, (60, 40), 0), pity_state=pity_state))
    waits = arrivals(rule, start_of(banner, rule, pity_state), Copies(a=2))
    for copies, wait in enumerate(waits, 1):
        chance = report.best.banners[0].at_least(copies)
        assert chance == pytest.approx(wait.at_most(310), abs=1e-12)


def test_saving_lifts_the_must_have():
    even_odds = tuple(replace(target, model="counter-50") for target in MUST_IN_THE_MIDDLE.targets)
    report = solve(replace(MUST_IN_THE_MIDDLE, targets=even_odds))
    assert report.in_order.banners[1].at_least(1) == pytest.approx(0.688, abs=5e-4)
    assert report.best.banners[1].at_least(1) == pytest.approx(0.982, abs=5e-4)
    assert report.rules[0].reserve(0, "50/50") == 91
    assert report.today.spend == 29
    assert report.loss(report.by_rules) < 1e-6


def test_a_rule_that_is_one_reserve_costs_what_that_reserve_does():
    scenario = plan_of(260, (SPARK, (40,), 0), (SPARK, (100,), 0), saved_worth=0.01)
    report = solve(replace(scenario, pulls=190))
    assert [rule.push for rule in report.rules] == [None, None]
    reserve = report.rules[0].reserve(0, "")
    own = solve(with_target(report.scenario, 0, reserve=190 if reserve is None else reserve)).own
    assert own.worth == pytest.approx(report.by_rules.worth, rel=1e-12)


def test_a_rule_pushes_on_to_a_near_spark():
    report = solve(plan_of(260, (SPARK, (40, 20), 0), (SPARK, (100,), 90), (SPARK, (60,), 60)))
    assert report.rules[0].push == Push(to_milestone=True, within=49, keep=0)
    assert report.loss(report.by_rules) < 1e-6


def test_equal_worths_are_best_pulled_in_order():
    report = solve(plan_of(120, *[(CHARACTER, (100,), 60)] * 3, pity_state=KNOWN))
    assert report.loss(report.in_order) == 0
    assert {each.pulls for rule in report.rules for each in rule.reserves} == {0}


def test_a_hidden_counter_is_not_peeked_at():
    unsure = plan_of(120, (CHARACTER, (50,), 0), (CHARACTER, (100,), 30))
    rule = CHARACTER.models[0].rule
    seen = replace(
        rule,
        states=tuple(
            replace(state, situation=state.name, label=state.name) for state in rule.states
        ),
    )
    shown = replace(CHARACTER, models=(replace(CHARACTER.models[0], rule=seen),))
    peeking = in_order = 0
    for name, chance in start_of(CHARACTER, rule, PityState()).states:
        targets = (shown, (50,), 0), (shown, (100,), 30)
        report = solve(plan_of(120, *targets, pity_state=PityState(situation=name)))
        peeking += chance * report.worth
        in_order += chance * report.in_order.worth
    report = solve(unsure)
    assert report.in_order.worth == pytest.approx(in_order, rel=1e-12)
    assert report.worth < peeking - 1e-3


@pytest.mark.parametrize("banner", [CHARACTER, SPARK], ids=["pity", "spark"])
def test_the_pulls_short_are_just_enough(banner):
    targets = (banner, (40,), 0, {"cap": 50}), (banner, (100, 100), 20)
    scenario = plan_of(100, *targets, confidence=0.9)
    (short,) = solve(scenario).own_shortfalls
    assert (short.banner, short.enough) == (1, True)
    chances = [
        solve(with_target(scenario, 1, income=20 + more)).own.banners[1].at_least(2)
        for more in (short.pulls - 1, short.pulls)
    ]
    assert chances[0] < 0.9 <= chances[1]


def test_a_must_have_that_is_likely_enough_is_not_short():
    assert solve(replace(MUST_IN_THE_MIDDLE, confidence=0.98)).shortfalls == ()


def test_the_map_shows_the_reserve_and_what_cannot_happen():
    chart = solve(MUST_IN_THE_MIDDLE).maps[0]
    assert chart.counter == "pity"
    assert chart.grid(0, "50/50").choices[49, 91:93].tolist() == [STOP, PULL]
    chart = solve(plan_of(230, (SPARK, (60,), 0), (SPARK, (100,), 120))).maps[0]
    assert chart.counter == "banner_pulls"
    assert chart.grid(0, "").choices[199, 31:33].tolist() == [PULL, UNREACHABLE]


def test_currency_left_over_counts_towards_the_next_banner():
    today = datetime.date(2027, 1, 1)
    targets = [(CHARACTER, (60,), 99, {"date": today + datetime.timedelta(d)}) for d in (1, 3)]
    calendar = Calendar(today=today, per_day=60)
    scenario = plan_of(10, *targets, currency=150, calendar=calendar)
    assert pulls_by_banner(scenario) == (11, 12)
    early = with_target(scenario, 1, date=today)
    assert refusal(early).field == "targets.1.date"
    assert msgspec.json.decode(msgspec.json.encode(scenario), type=PlanScenario) == scenario


def test_a_batch_price_gives_its_bonus_pulls():
    fate = preset("Fate/Grand Order", "Rate-up")
    assert pulls_by_banner(plan_of(0, (fate, (100,), 0), currency=900)) == (330,)


def test_the_limits_at_their_edge():
    assert len(lay_out(plan_of(3000, *[(CHARACTER, (40,) * 7, 0)] * 12, pity_state=KNOWN))) == 12
    assert "3,001" in str(refusal(plan_of(3000, (CHARACTER, (40,), 1))))
    with pytest.raises(InputError, match="1 to 12"):
        plan_of(1, *[(CHARACTER, (40,), 0)] * 13)
    with pytest.raises(InputError, match="1 to 7"):
        plan_of(1, (CHARACTER, (40,) * 8, 0))
    with pytest.raises(InputError, match="worth"):
        plan_of(1, (CHARACTER, (float("nan"),), 0))


def test_banners_that_do_not_go_together_are_named():
    third = preset("Genshin Impact", "Chronicled Wish")
    scenario = plan_of(9, (CHARACTER, (1,), 0), (WEAPON, (1,), 0), (third, (1,), 0))
    assert refusal(scenario).field == "targets.2.banner"
    operator, weapon = games()["arknights-endfield"]
    assert refusal(plan_of(9, (operator, (1,), 0), (weapon, (1,), 0))).field == "targets.1.banner"
    impossible = plan_of(9, (CHARACTER, (1,), 0), pity_state=PityState(pity=90))
    assert refusal(impossible).field == "pools.0.pity_state.pity"


def test_banners_that_carry_nothing_are_no_pool():
    names = "One rate-up", "Limited", "Collaboration", "Two rate-ups"
    report = solve(plan_of(20, *[(preset("Arknights", name), (50,), 5) for name in names]))
    assert report.best.worth == pytest.approx(report.worth, rel=1e-12)


def test_too_large_a_plan_is_refused_before_any_work():
    error = refusal(plan_of(3000, *[(CHARACTER, (60,) * 7, 0), (WEAPON, (40,) * 5, 0)] * 6))
    assert "keep to one kind of banner" in str(error)
    capped = plan_of(3000, *[(CHARACTER, (60,) * 7, 0, {"cap": 2000})] * 4, pity_state=KNOWN)
    assert refusal(capped).field.endswith(".cap")


def test_the_memory_estimate_is_near_what_is_used():
    scenario = plan_of(90, *[(CHARACTER, (60,), 0), (WEAPON, (40,), 0)] * 2, pity_state=KNOWN)
    tracemalloc.start()
    solve(scenario)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert 0.5 < size_of(lay_out(scenario)).bytes / peak < 2


def test_progress_rises_to_the_end_and_can_cancel():
    shares = []
    solve(with_target(MUST_IN_THE_MIDDLE, 0, cap=20), shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.1
    assert shares[-1] == pytest.approx(1)

    def cancel(done):
        if done > 0.5:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(MUST_IN_THE_MIDDLE, cancel)
