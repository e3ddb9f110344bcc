import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.model.banner import Model
from lvbgui.engine.gacha.model.pity_state import NEW_PLAYER, PityState
from lvbgui.engine.gacha.pity import report as pity
from lvbgui.engine.gacha.plan import budget
from lvbgui.engine.gacha.plan.advice import PushOn
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import presets
from tests.support.banner_goals import chasing, preset, target
from tests.support.plan_yardstick import measure, most_given_up
from tests.support.plans import CHARACTER, WEAPON, changed, plan_of

SPARK = preset("Blue Archive", "Recruitment points")
KNOWN = PityState(pity=20, recent=NEW_PLAYER)
MUST, LINKED = {"must": True}, {"needs_previous": True}


def chances(scenario):
    return [goal.met for goal in solve(scenario).solution.outcome.goals]


def in_order(scenario):
    return solve(scenario).solution.in_order


def no_work(_done):
    pytest.fail("work began")


def refusal(scenario):
    with pytest.raises(InputError) as caught:
        solve(scenario, no_work)
    return caught.value


def on_the_pity_tab(banner, state, copies, pulls):
    return pity.solve(chasing(target(banner, state, wanted=copies), pulls=pulls)).chance


@pytest.mark.parametrize("banner", presets().values(), ids=lambda banner: banner.id)
def test_one_banner_equals_the_pity_tab(banner):
    state = PityState(pity=1, banner_pulls=1, streak=1)
    scenario = plan_of(0, (banner, (60, 40), 310), pity_state=state)
    (met,) = chances(scenario)
    assert met == pytest.approx(on_the_pity_tab(banner, state, 2, 310), abs=1e-12)


def test_c2r1_then_c0r1_answers_with_radiance_unknown():
    goals = (CHARACTER, (100, 40, 60), 0), (WEAPON, (60,), 0), (CHARACTER, (100,), 0)
    solution = solve(plan_of(420, *goals, (WEAPON, (40,), 0))).solution
    assert solution.outcome.worth > 1.05 * solution.in_order.worth
    # The best worth is the yardstick's, given more time than a test allows it.
    assert solution.outcome.worth > 0.985 * 307.4737


def test_advice_is_near_the_best_with_radiance_unknown():
    assert (
        most_given_up(solve(plan_of(119, (CHARACTER, (50,), 0), (CHARACTER, (100,), 30)))) < 0.015
    )


def test_a_must_have_is_made_certain_by_just_the_reserve_that_it_needs():
    report = solve(plan_of(330, (SPARK, (40,), 0), (SPARK, (100,), 0, MUST), confidence=1))
    assert report.solution.advice[0].reserves == (200,)
    assert chances(report.scenario) == [pytest.approx(1 - 0.993**130), 1]
    scenario = plan_of(200, (WEAPON, (500,), 0), (CHARACTER, (1,), 43, MUST), confidence=1)
    assert solve(scenario).solution.advice[0].reserves == (180 - 43,)
    assert chances(scenario)[1] == 1


def test_the_last_fraction_of_a_must_have_is_not_bought_at_any_price():
    goals = (CHARACTER, (60,), 0), (CHARACTER, (100,), 82, MUST)
    report = solve(plan_of(110, *goals, pity_state=PityState(pity=48, situation="guaranteed")))
    want, must = (goal.met for goal in report.outcome.goals)
    assert want == 1 > must > 0.99
    if_certain = [goal.met for goal in report.if_certain.goals]
    assert if_certain == [pytest.approx(1 - 0.994**12), 1]
    assert chances(changed(report.scenario, {"confidence": 1})) == if_certain


def test_the_confidence_is_for_all_must_haves_together():
    goals = (CHARACTER, (60,), 0), (CHARACTER, (100,), 60, MUST), (WEAPON, (100,), 90, MUST)
    report = solve(plan_of(160, *goals, confidence=0.9))
    assert 0.9 <= report.outcome.must_haves < 0.91
    assert report.outcome.must_haves < min(goal.met for goal in report.outcome.goals[1:])


def test_a_confidence_out_of_reach_costs_the_must_have_a_hair_at_most():
    scenario = plan_of(60, (WEAPON, (900,), 0), (CHARACTER, (100,), 60, MUST))
    report = solve(scenario)
    best = on_the_pity_tab(CHARACTER, PityState(), 1, 120)
    assert best - 0.001 <= report.outcome.must_haves <= best + 1e-12
    assert 0 < report.shortfall.for_confidence < report.shortfall.for_certain == 180 - 120


def test_a_plain_worth_of_100_is_no_must_have():
    assert chances(plan_of(330, (SPARK, (40,), 0), (SPARK, (100,), 0)))[1] < 0.95


def test_what_a_must_have_needs_is_pulled_for_however_little_it_is_worth():
    goals = (CHARACTER, (0,), 0), (WEAPON, (1,), 0, MUST | LINKED), (CHARACTER, (900,), 0)
    assert chances(plan_of(334, *goals, confidence=1))[:2] == [1, 1]


def test_a_linked_goal_is_never_likelier_than_the_one_it_needs():
    goals = (CHARACTER, (10,), 0), (WEAPON, (90,), 70, LINKED)
    character, weapon = chances(plan_of(40, *goals))
    assert 0 < weapon <= character < 0.2


def test_a_banner_that_stays_open_keeps_its_count():
    """With the other goal certain and of known cost, it is as if both copies came at a go."""
    sure = replace(
        SPARK, id="sure", models=(Model(rule=put(SPARK.models[0].rule, {"hazard.base": 1})),)
    )
    goals = [
        (SPARK, (1,), 0),
        (sure, (1,), 0, LINKED),
        (SPARK, (1,), 0, LINKED | {"same_banner": True}),
    ]
    scenario = plan_of(261, *goals)
    at_a_go = on_the_pity_tab(SPARK, PityState(), 2, 260)
    # Two copies on the spark's own pull count as one, as only one was wanted at the time.
    assert in_order(scenario).everything == pytest.approx(at_a_go - 0.993**259 * 0.007, abs=1e-12)
    afresh = changed(scenario, {"goals.2.same_banner": False})
    assert in_order(afresh).everything < at_a_go - 0.05


def test_a_guarantee_carries_over_to_another_rule_of_its_pool():
    old_rule = preset("Genshin Impact", "Character, before 5.0")
    sure = CHARACTER.models[0].rule.states[-1]
    assert sure.name not in old_rule.models[0].rule.names
    state = PityState(pity=89, situation=sure.situation)
    goals = (CHARACTER, (1,), 0, {"cap": 0}), (old_rule, (100,), 0)
    report = solve(plan_of(1, *goals, pity_state=state))
    assert report.own.goals[1].met == 1
    assert measure(report.problem, report.outcome).best_worth == pytest.approx(100)
    assert chances(changed(report.scenario, {"goals.0.met": True})) == [1]


def test_advice_goes_all_the_way_to_a_spark_only_with_enough():
    goals = [(SPARK, (worth,), 100) for worth in (60, 100, 40, 100)]
    report = solve(plan_of(200, *goals))
    assert any(isinstance(advice.exception, PushOn) for advice in report.solution.advice)
    assert most_given_up(report) < 0.005


def test_equal_worths_are_best_pulled_in_order():
    report = solve(plan_of(120, *[(CHARACTER, (100,), 60)] * 3, pity_state=KNOWN))
    assert report.outcome is report.in_order
    assert most_given_up(report) == 0


@pytest.mark.parametrize(
    ("banner", "copies", "pulls"),
    [(CHARACTER, 2, 100), (SPARK, 2, 100), (preset("Arknights", "Two rate-ups"), 6, 700)],
    ids=["pity", "spark", "two rate-ups"],
)
def test_the_pulls_short_are_just_enough(banner, copies, pulls):
    goals = (banner, (40,), 0), (banner, (100,) * copies, 20, MUST)
    short = solve(plan_of(pulls, *goals, confidence=0.9)).shortfall.for_confidence
    fewer, enough = (
        on_the_pity_tab(banner, PityState(), copies, pulls + 20 + short - n) for n in (1, 0)
    )
    assert fewer < 0.9 <= enough


def test_a_must_have_may_lack_nothing_or_too_much():
    assert (
        solve(plan_of(180, (CHARACTER, (1,), 0, MUST), confidence=0.99)).shortfall.for_confidence
        == 0
    )
    rare = replace(
        SPARK, models=(Model(rule=put(SPARK.models[0].rule, {"hazard.base": 1e-5, "gifts": ()})),)
    )
    assert (
        solve(plan_of(10, (rare, (1,), 0, MUST), confidence=0.5)).shortfall.for_confidence is None
    )


def test_the_limits_at_their_edge():
    goals = [(CHARACTER, (40,), 0)] * 11
    assert chances(plan_of(3000, *goals, (CHARACTER, (40,) * 5, 0))) == [1] * 12
    assert "3,001" in str(refusal(plan_of(3000, (CHARACTER, (40,), 1))))
    assert plan_of(1, *[(CHARACTER, (40,), 0)] * 13).ahead == tuple(range(12))
    assert plan_of(1, (CHARACTER, (40,) * 7, 0), (CHARACTER, (40,) * 8, 0)).ahead == (0,)
    with pytest.raises(InputError, match="worth"):
        plan_of(1, (CHARACTER, (float("nan"),), 0))


def test_a_thousand_goals_on_one_open_banner_are_counted_up():
    more = CHARACTER, (40,), 0, LINKED | {"same_banner": True}
    assert plan_of(1, (CHARACTER, (40,), 0), *[more] * 1_000).owned_before(1_000) == 1_000


def test_banners_that_do_not_go_together_are_named():
    third = preset("Genshin Impact", "Chronicled Wish")
    scenario = plan_of(9, (CHARACTER, (1,), 0), (WEAPON, (1,), 0), (third, (1,), 0))
    assert refusal(scenario).field == "account.goals.2.banner"
    operator, weapon = (preset("Arknights: Endfield", name) for name in ("Operator", "Weapon"))
    assert (
        refusal(plan_of(9, (operator, (1,), 0), (weapon, (1,), 0))).field
        == "account.goals.1.banner"
    )
    impossible = plan_of(9, (CHARACTER, (1,), 0), pity_state=PityState(pity=90))
    assert refusal(impossible).field == "pity_states.0.pity"


def test_caps_that_are_too_much_work_are_blamed(monkeypatch):
    scenario = plan_of(77, (CHARACTER, (40,), 0), (WEAPON, (40,), 0))
    solve(scenario)
    monkeypatch.setattr(budget, "MAX_ENTRIES", 10)
    with pytest.raises(InputError, match="reserves") as caught:
        solve(changed(scenario, {"goals.0.cap": 50}))
    assert caught.value.field == "account.goals.0.cap"


def test_renaming_a_goal_solves_nothing_again():
    goals = (CHARACTER, (40,), 0, {"cap": 30}), (CHARACTER, (100,), 40, MUST)
    first = solve(plan_of(121, *goals, confidence=0.999))
    again = solve(
        changed(first.scenario, {"goals.0.name": "Other", "goals.1.owned": 2, "goals.1.wanted": 3}),
        no_work,
    )
    assert again.solution is first.solution


def test_progress_only_rises_and_a_cancelled_solve_leaves_nothing_behind():
    scenario = plan_of(123, (CHARACTER, (40,), 0), (CHARACTER, (100,), 40), pity_state=KNOWN)

    def cancel(done):
        if done > 0.1:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        solve(scenario, cancel)
    shares = []
    solve(scenario, shares.append)
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < shares[-1] < 1
