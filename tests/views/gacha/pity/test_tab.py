"""The Pity tab's form and page."""

import pytest
from msgspec.structs import replace

from lvbgui.engine.gacha.pity.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.presets.banners import games
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.gacha.pity.presenter import present
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal, ramp
from tests.support.form_user import FormUser


@pytest.fixture
def tab():
    return FormUser("pity")


def answers(tab):
    table = tab.numbers("Answers")
    return dict(zip(table["Question"], table["Answer"], strict=True))


def test_it_opens_on_the_ramp_with_every_query(tab):
    assert tab.answer == "76.1% chance of at least 1 success within 55 tries"
    assert list(tab.figures.values()) == ["34.6", "35", "60", "99"]
    tab.type("Tries", 100)
    tab.type("Successes", 30)
    tab.type("Share that are special", 35)
    found = answers(tab)
    assert found["At least 1 special success in 100 tries"] == "62.9%"
    assert found["At least 30 successes in 100 tries"] == "1 in 10²⁶"
    assert found["The try that is certain, counted from the last success"] == "99"
    assert tab.numbers("Table")["If all failed"][52] == pytest.approx(0.08)
    assert tab.numbers("Table")["First comes then"][1] == pytest.approx(0.0196)
    outcomes = tab.numbers("Outcomes")
    at_least = dict(zip(outcomes["Successes"], outcomes["At least"], strict=True))
    assert at_least[30] == pytest.approx(8.037254772936847e-27, rel=1e-9, abs=0)


def test_certainty_is_not_claimed_early(tab):
    tab.type("Tries", 98)
    assert tab.answer.startswith(">99.9% chance")
    tab.type("Tries already failed", 1)
    assert tab.answer.startswith("100% chance")


def test_a_flat_rate_and_a_chosen_confidence(tab):
    tab.type("increment", 0)
    tab.type("Chance to aim for", "3,96")
    assert tab.figures["tries for 3.96%"] == "2"
    assert tab.figures["tries at the very worst"] == "No limit"


def test_the_worked_example(tab):
    tab.choose("Game", "Genshin Impact")
    tab.type("Pulls since your last 5★", 20)
    tab.choose("Goal", "C2")
    tab.type("Pulls", 280)
    tab.type("Primogems", "3,200")
    assert tab.answer == "75.2% chance of C2 within 300 pulls"
    assert tab.page.advice == "50 more pulls (8,000 Primogems) would make it 90%."
    rivals = tab.numbers("Estimates")["Chance"]
    assert (round(min(rivals), 3), round(max(rivals), 3)) == (0.746, 0.760)
    tab.type("Goal 1", "Furina")
    tab.choose("Refunds", "Half of 4★s maxed")
    assert tab.answer == "86.3% chance of Furina C2 within 300 pulls and their refunds"
    assert tab.page.advice == "15 more pulls (2,400 Primogems) would make it 90%."
    assert tab.page.note.startswith("Without refunds it is 75.2%.")
    tab.click("Add a goal")
    assert tab.answer.startswith("44.0% chance of Furina C2 and Furina's weapon")


def test_a_rival_model_with_its_own_counter(tab):
    tab.choose("Game", "Genshin Impact")
    tab.type("Pulls since your last 5★", 20)
    tab.choose("Recent 50/50s", "None yet")
    tab.choose("Goal", "C2")
    tab.type("Pulls", 300)
    assert tab.answer == "74.4% chance of C2 within 300 pulls"
    assert list(tab.figures.values()) == ["258.5", "262", "346", "430"]
    tab.click("Luck and rates")
    tab.choose("Rates", "Counter, 50%")
    assert tab.answer.startswith("73.8% chance")


def test_only_what_a_banner_has_is_asked(tab):
    tab.choose("Game", "Uma Musume")
    assert tab.asked[6:9] == ["Pulls on this banner", "Copies you own", "Copies you want"]
    assert tab.asked[:3] == ["Game", "Pulls", "Carats"]
    tab.choose("Game", "Wuthering Waves")
    tab.choose("Banner", "Weapon")
    assert tab.asked[8:11] == ["Pulls since your last 5★", "You own", "Goal"]


def test_impossible_positions_cannot_be_entered_or_are_explained(tab):
    tab.choose("Game", "Genshin Impact")
    tab.choose("Recent 50/50s", "Won the last one")
    tab.choose("Next 5★", "Guaranteed")
    assert tab.shown("Recent 50/50s") == "Not sure"
    assert "Won the last one" not in tab.options("Recent 50/50s")
    tab.choose("Banner", "Weapon event")
    tab.type("Pulls since", 79, nth=1)
    assert not tab.objection
    with pytest.raises(InputError, match="Pull 80 cannot miss, so enter 0 to 79"):
        tab.type("Pulls since", 80, nth=1)
    with pytest.raises(InputError, match="Pull 90 cannot miss"):
        tab.type("Pulls since", 90)
    tab.choose("Game", "Arknights")
    tab.choose("Banner", "Limited")
    tab.type("Pulls since", 30, nth=1)
    assert tab.objection == (
        "Pulls on this banner",
        "Pity starts afresh on this banner, so enter at least 30.",
    )


def test_each_banner_remembers_where_you_are(tab):
    tab.choose("Game", "Genshin Impact")
    tab.type("Pulls since", 41)
    tab.choose("You own", "C0")
    tab.choose("Banner", "Weapon event")
    tab.type("Pulls since", 7, nth=1)
    tab.choose("Game", "Arknights")
    assert tab.shown("Pulls since") == "0"
    tab.choose("Game", "Genshin Impact")
    assert tab.shown("Pulls since", nth=1) == "7"
    tab.choose("Banner", "Character event")
    assert tab.shown("Pulls since") == "41"
    assert "of C1" in tab.answer


def test_owned_copies_count_and_any_number_can_be_wanted(tab):
    tab.choose("Game", "Genshin Impact")
    tab.choose("Goal", "C1")
    two_copies = tab.figures
    tab.choose("You own", "C0")
    tab.choose("Goal", "C2")
    assert tab.figures == two_copies
    tab.choose("Goal", "More copies")
    tab.type("Copies you want", 30)
    assert "30 copies" in tab.answer


def test_both_rate_ups(tab):
    tab.choose("Game", "Arknights")
    tab.choose("Banner", "Two rate-ups")
    tab.click("And the other rate-up too")
    assert "both rate-ups" in tab.answer
    tab.type("Copies of the other", 2)
    assert "with 2 of the other" in tab.answer


def test_a_spark_that_jumps_past_the_aim_is_called_certain(tab):
    tab.choose("Game", "Blue Archive")
    tab.type("Pyroxene", 15_000)
    assert tab.page.advice == "75 more pulls (9,000 Pyroxene) would make it certain."


def test_luck_and_pinning(tab):
    tab.choose("Game", "Fate/Grand Order")
    tab.type("Summons", 0)
    tab.click("Luck")
    tab.type("It took me", 100)
    tab.type("Chance to aim for", 100)
    assert tab.page.advice == "330 more summons (900 Saint Quartz) would make it certain."
    assert f"{0.992**100:.1%} of players would need more than 100 summons" in tab.page.note
    tab.click("Pin this result")
    tab.choose("Goal", "NP2")
    curves = tab.numbers("Chances")
    assert curves["pinned: the rate-up"] == pytest.approx(curves["NP1"], rel=1e-12)
    tab.click("Unpin")
    assert "Pinned" not in tab.page.note


def test_an_own_rule_starts_as_its_preset_and_leaves_it_alone(tab):
    tab.choose("Game", "Genshin Impact")
    tab.choose("Goal", "C1")
    preset = tab.figures
    tab.click("Edit these rules")
    assert tab.figures == preset
    tab.type("Guarantee after losses", 2)
    assert tab.figures["pulls at the very worst"] == "540"
    tab.type("Guarantee at pull", 100)
    assert tab.figures["pulls at the very worst"] == "370"
    tab.click("Add a rise")
    with pytest.raises(InputError):
        tab.type("Then from pull", 74)
    tab.type("Then from pull", 76)
    tab.type("Rise on each pull", 50, nth=1)
    assert any("and 50 from 76, certain on 77" in text for text in tab.texts)
    tab.click("Back")
    tab.choose("Banner", "Character event")
    assert tab.figures == preset


def test_own_rules_are_made_listed_and_deleted(tab):
    tab.click("Add guarantees or a spark")
    assert tab.figures["pulls on average"] == "34.6"
    tab.type("Name", "<b>Mine</b>")
    tab.type("Featured chance", 0)
    assert tab.answer == "These rules can never give the featured item"
    tab.click("Back")
    tab.click("New banner")
    tab.type("Name", "Other")
    tab.click("Price and carry-over")
    tab.type("Currency", "Gems")
    tab.click("Back")
    assert "Gems" in tab.asked
    assert tab.options("Banner") == ["<b>Mine</b>", "Other"]
    tab.change(lambda old: old.with_library(old.library.without(old.library.banners[1])))
    assert tab.options("Banner") == ["<b>Mine</b>"]


def odd_scenarios():
    yield from (
        ramp(0),
        ramp(5, successes=0),
        ramp(5, base=0, increment=0),
        ramp(5, base=1),
        ramp(10**9, base=1e-6, increment=0, successes=3),
        ramp(3_000, successes=80),
        chasing(goal(CHARACTER, owned=1)),
        chasing(goal(CHARACTER, 30), goal(WEAPON, 2, owned=2), pulls=100_000),
        chasing(goal(CHARACTER), goal(WEAPON, other=1), pulls=0),
    )
    for banner in (banner for banners in games().values() for banner in banners):
        yield chasing(goal((banner.game, banner.name)), took=30)


@pytest.mark.parametrize("scenario", list(odd_scenarios()))
def test_every_view_has_numbers_that_can_be_shown(scenario):
    page = present(solve(replace(scenario, pinned=ramp(5).pursuit)))
    assert "nan" not in f"{page.answer} {page.advice} {page.note} {page.figures}"
    for view in (view for pane in page.panes for view in pane):
        table = numbers_of(view.chart())
        assert table.length or "never" in page.answer
        for column in table.columns:
            cells = [value for value in column.values[:50] if value is not None]
            assert "nan" not in map(column.show, cells)


def test_a_look_at_another_game_keeps_the_goal_and_the_currency(tab):
    tab.choose("Game", "Genshin Impact")
    tab.choose("Goal", "C2")
    tab.type("Primogems", "3,200")
    answer = tab.answer
    tab.choose("Game", "Arknights")
    assert tab.shown("Orundum") == "0"
    tab.choose("Game", "Genshin Impact")
    assert tab.answer == answer


def test_a_new_banner_fits_the_editor(tab):
    tab.choose("Game", "My own rules")
    tab.click("Edit these rules")
    assert not any("go beyond" in text for text in tab.texts)


def test_a_certain_goal_says_what_is_left_at_worst(tab):
    tab.choose("Game", "Genshin")
    tab.type("Pulls", 200)
    assert tab.page.advice == "Whatever your luck, you will have at least 20 pulls left."
