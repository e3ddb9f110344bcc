import json

import msgspec
import pytest
from msgspec.structs import replace

from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.model.pity_state import NEW_PLAYER
from lvbgui.engine.gacha.model.recipe import Recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Hazard, Rule
from lvbgui.engine.gacha.pity.report import rival_chances, solve
from lvbgui.engine.gacha.pity.scenario import PityScenario
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import games
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal, ramp, target
from tests.support.paths import DATA

CASES = json.loads((DATA / "banners.json").read_text("utf-8"))
EXPECTED = {case["id"]: case["expected"] for case in CASES}
FGO = "Fate/Grand Order", "Rate-up"
TENS = "Arknights: Endfield", "Weapon"


@pytest.mark.parametrize(
    ("case", "goals"),
    [
        ("ak07", [goal(("Arknights", "One rate-up"), pity=40, streak=120)]),
        ("ak11", [goal(("Arknights", "Two rate-ups"), pity=30, banner_pulls=100)]),
        ("ak17", [goal(("Arknights", "Limited"), 6)]),
        ("x05", [goal(("Arknights", "Two rate-ups"), other=1)]),
        ("ba03", [goal(("Blue Archive", "Recruitment points"), other=1)]),
        ("ef07", [goal(("Arknights: Endfield", "Operator"), 2, pity=40, banner_pulls=40)]),
        ("gi09", [goal(CHARACTER, 7, recent=NEW_PLAYER)]),
        ("gi16", [goal(WEAPON, other=1)]),
        (
            "gi20",
            [
                goal(CHARACTER, 4, owned=1, model=1, pity=45, situation="guaranteed", recent="LLL"),
                goal(WEAPON, pity=20, situation="either-featured"),
            ],
        ),
        ("x03", [goal(("Zenless Zone Zero", "Agent rerun"), 2, situation="first-plus-guarantee")]),
    ],
)
def test_a_position_in_the_players_terms_gives_the_reference_answer(case, goals):
    for pulls, chance in EXPECTED[case]["cdf"].items():
        report = solve(chasing(*goals, pulls=int(pulls)))
        assert report.chance == pytest.approx(chance, abs=1e-9)
    assert report.wait.mean == pytest.approx(EXPECTED[case]["mean"], rel=1e-9)


@pytest.mark.parametrize(
    "key",
    [(banner.game, banner.name) for banners in games().values() for banner in banners],
    ids=" ".join,
)
def test_what_a_budget_brings_agrees_with_the_chance(key):
    report = solve(chasing(goal(key, 2), pulls=200))
    assert report.brings.at_least(2) == pytest.approx(report.chance, abs=1e-12)
    assert report.brings.band().masses.sum() == pytest.approx(1)


def test_rival_models_give_the_published_range():
    report = solve(chasing(goal(CHARACTER, 7, recent=NEW_PLAYER), pulls=600))
    low, *_, high = sorted(rival_chances(report).values())
    assert (round(low, 3), round(high, 3)) == (0.353, 0.393)


def test_the_shortfall_is_the_least_currency_that_is_enough():
    for key, currency in ((CHARACTER, 3_333), (FGO, 47), (TENS, 2_500)):
        scenario = chasing(goal(key, 2), pulls=13, currency=currency)
        enough = currency + scenario.pursuit.currency_for(solve(scenario).shortfall)
        below, reached = (
            solve(chasing(goal(key, 2), pulls=13, currency=amount)).chance
            for amount in (enough - 1, enough)
        )
        assert below < 0.9 <= reached


def test_a_ten_only_banner_is_pulled_in_tens():
    report = solve(chasing(goal(TENS), pulls=19, currency=1_979))
    assert report.scenario.pursuit.budget == 10
    assert report.chance == pytest.approx(1 - 0.99**10)
    assert report.wait.quantile(0.5) % 10 == 0


def test_luck_and_a_pinned_result():
    pinned = ramp(10).pursuit
    report = solve(chasing(goal(("Arknights", "Any 6★")), took=10, pinned=pinned))
    assert report.luck == pytest.approx(0.98**10)
    assert report.wait.latest == 99
    assert report.pinned.quantile(0.5) == 35


def test_certain_and_impossible_come_from_the_rules():
    assert solve(ramp(98)).chance < solve(ramp(99)).chance == 1
    assert solve(ramp(999, successes=1000)).chance == 0 < solve(ramp(1000, successes=1000)).chance
    for pity in (77, 78, 79):
        assert solve(chasing(goal(WEAPON, pity=pity, situation="fate-point"), pulls=1)).chance == 1
    rule = with_recipe(Rule(hazard=Hazard(base=0.01, hard=50)), Recipe(featured=0))
    report = solve(chasing(target(Banner(id="test", name="Dud", models=(Model(rule=rule),)))))
    assert (report.wait.earliest, report.chance, report.shortfall) == (None, 0, None)


def test_a_goal_already_owned_takes_no_pulls():
    alone = solve(chasing(goal(WEAPON)))
    both = solve(chasing(goal(CHARACTER, 2, owned=3), goal(WEAPON)))
    assert both.chance == pytest.approx(alone.chance, rel=1e-12)


def test_a_new_budget_does_not_solve_the_rules_again():
    goals = goal(CHARACTER, 7), goal(WEAPON, 5)
    assert solve(chasing(*goals, pulls=900)).wait is solve(chasing(*goals, pulls=901)).wait


@pytest.mark.parametrize(
    ("scenario", "field"),
    [
        (ramp(10, failed=99), "ramp.failed"),
        (ramp(10, increment=1e-6), "ramp.increment"),
        (ramp(100_001), "ramp.tries"),
        (chasing(goal(CHARACTER), currency=10**9), "currency"),
        (
            chasing(goal(CHARACTER), goal(WEAPON, pity=80)),
            "goals.1.pity_state.pity",
        ),
        (chasing(goal(WEAPON, 2, other=1)), "goals.0.both"),
        (chasing(goal(FGO, 101)), "goals.0.wanted"),
        (replace(ramp(10), pinned=ramp(10, failed=99).pursuit), "pinned"),
    ],
)
def test_a_refusal_names_its_field(scenario, field):
    with pytest.raises(InputError) as refusal:
        solve(scenario)
    assert refusal.value.field == field


def test_the_limits_themselves_are_accepted():
    assert solve(ramp(10**9, base=1e-6, increment=0, successes=1000)).chance == pytest.approx(
        0.5042, abs=1e-4
    )
    assert solve(ramp(100_000)).chance == 1
    assert solve(chasing(goal(FGO, 100))).subgoals[-1].copies == 100


def test_goals_need_one_price():
    with pytest.raises(InputError, match="same price"):
        chasing(goal(CHARACTER), goal(("Wuthering Waves", "Weapon")))


def test_a_scenario_is_saved_with_its_rules():
    scenario = chasing(goal(CHARACTER, 3, pity=20), goal(WEAPON), pinned=ramp(5).pursuit)
    assert msgspec.json.decode(msgspec.json.encode(scenario), type=PityScenario) == scenario
