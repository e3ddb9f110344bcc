import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QLineEdit

from lvbgui.engine.gacha.pity.report import solve
from lvbgui.presets.banners import games
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.gacha.pity.presenter import present
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal, ramp


def answers(user):
    table = user.numbers("Answers")
    return dict(zip(table["Question"], table["Answer"], strict=True))


def asked(user):
    fields = (f for f in user.controller.form.fields if isinstance(f, QLineEdit | QComboBox))
    return [field.accessibleName() for field in fields]


def options(user, name):
    box = user.field(name, QComboBox)
    return [box.itemText(index) for index in range(box.count())]


def test_it_opens_on_the_ramp_with_every_query(user):
    assert user.answer == "76.1% chance of at least 1 success within 55 tries"
    assert list(user.figures.values()) == ["34.6", "35", "60", "99"]
    user.type("Tries", 100)
    user.type("Successes", 30)
    user.type("Share that are special", 35)
    found = answers(user)
    assert found["At least 1 special success in 100 tries"] == "62.9%"
    assert found["At least 30 successes in 100 tries"] == "1 in 10²⁶"
    assert found["The try that is certain, counted from the last success"] == "99"
    assert user.numbers("Table")["If all failed"][52] == pytest.approx(0.08)
    assert user.numbers("Table")["First comes then"][1] == pytest.approx(0.0196)
    assert user.numbers("Outcomes")["At least"][30] == pytest.approx(8.037254772936847e-27)


def test_certainty_is_not_claimed_early(user):
    user.type("Tries", 98)
    assert user.answer.startswith(">99.9% chance")
    user.type("Tries already failed", 1)
    assert user.answer.startswith("100% chance")


def test_a_flat_rate_and_a_chosen_confidence(user):
    user.type("increment", 0)
    user.type("Chance to aim for", "3,96")
    assert user.figures["tries for 3.96%"] == "2"
    assert user.figures["tries at the very worst"] == "No limit"


def test_a_target_rate_sets_the_increment_once_it_is_in_reach(user):
    user.type("threshold", 0)
    user.type("Base chance", 30)
    user.type("Long-run rate", 25)
    assert "from 30% to 100%" in user.error
    user.type("Base chance", 0)
    assert not user.error
    assert user.field("increment").text() == "8.47441%"


def test_the_worked_example(user):
    user.choose("Game", "Genshin Impact")
    user.type("Pulls since your last 5★", 20)
    user.choose("Goal", "C2")
    user.type("Pulls", 280)
    user.type("Primogems", "3,200")
    assert user.answer == "75.2% chance of C2 within 300 pulls"
    assert user.page.advice == "50 more pulls (8,000 Primogems) would make it 90%."
    assert user.page.note == "Players' estimates of the hidden rates give 74.6% to 76.0%."
    user.type("Goal 1", "Furina")
    user.choose("Refunds", "Half of 4★s maxed")
    assert user.answer == "86.3% chance of Furina C2 within 300 pulls and their refunds"
    assert user.page.advice == "15 more pulls (2,400 Primogems) would make it 90%."
    assert user.page.note.startswith("Without refunds it is 75.2%.")
    user.click("Add a goal")
    assert user.answer.startswith("44.0% chance of Furina C2 and R1")


def test_a_rival_model_with_its_own_counter(user):
    user.choose("Game", "Genshin Impact")
    user.type("Pulls since your last 5★", 20)
    user.choose("Recent 50/50s", "None yet")
    user.choose("Goal", "C2")
    user.type("Pulls", 300)
    assert user.answer == "74.4% chance of C2 within 300 pulls"
    assert list(user.figures.values()) == ["258.5", "262", "346", "430"]
    user.click("Luck, money and rates")
    user.choose("Rates", "Counter, 50%")
    assert user.answer.startswith("73.8% chance")


def test_only_what_a_banner_has_is_asked(user):
    user.choose("Game", "Uma Musume")
    assert asked(user)[3:6] == ["Pulls on this banner", "Copies you own", "Copies you want"]
    user.choose("Game", "Wuthering Waves")
    user.choose("Banner", "Weapon")
    assert asked(user)[3:6] == ["Pulls since your last 5★", "You own", "Goal"]


def test_impossible_positions_cannot_be_entered_or_are_explained(user):
    user.choose("Game", "Genshin Impact")
    user.choose("Recent 50/50s", "Won the last one")
    user.choose("Next 5★", "Guaranteed")
    assert user.field("Recent 50/50s").currentText() == "Not sure"
    assert "Won the last one" not in options(user, "Recent 50/50s")
    user.choose("Banner", "Weapon event")
    user.type("Pulls since", 79)
    assert not user.error
    user.type("Pulls since", 80)
    assert user.error == "Pull 80 cannot miss, so enter 0 to 79."


def test_each_banner_remembers_where_you_are(user):
    user.choose("Game", "Genshin Impact")
    user.type("Pulls since", 41)
    user.choose("You own", "C0")
    user.choose("Banner", "Weapon event")
    user.type("Pulls since", 7)
    user.choose("Game", "Arknights")
    assert user.field("Pulls since").text() == "0"
    user.restart()
    user.choose("Game", "Genshin Impact")
    assert user.field("Pulls since").text() == "7"
    user.choose("Banner", "Character event")
    assert user.field("Pulls since").text() == "41"
    assert "of C1" in user.answer


def test_owned_copies_count_and_any_number_can_be_wanted(user):
    user.choose("Game", "Genshin Impact")
    user.choose("Goal", "C1")
    two_copies = user.figures
    user.choose("You own", "C0")
    user.choose("Goal", "C2")
    assert user.figures == two_copies
    user.choose("Goal", "More copies")
    user.type("Copies you want", 30)
    assert "30 copies" in user.answer


def test_both_rate_ups(user):
    user.choose("Game", "Arknights")
    user.choose("Banner", "Two rate-ups")
    user.click("And the other rate-up too")
    assert "both rate-ups" in user.answer
    user.type("Copies of the other", 2)
    assert "with 2 of the other" in user.answer


def test_luck_money_and_pinning(user):
    user.choose("Game", "Fate/Grand Order")
    user.type("Summons", 0)
    user.click("Luck and money")
    user.type("It took me", 100)
    user.type("Price of a summon", "1.50")
    user.type("Price is in", "$")
    user.type("Chance to aim for", 100)
    assert user.page.advice == "330 more summons (900 Saint Quartz, $495.00) would make it certain."
    assert f"{0.992**100:.1%} of players would need more than 100 summons" in user.page.note
    user.click("Pin this result")
    user.choose("Goal", "NP2")
    curves = user.numbers("Chances")
    assert curves["pinned: the rate-up"] == pytest.approx(curves["NP1"], rel=1e-12)
    user.click("Unpin")
    assert "Pinned" not in user.page.note


def test_an_own_rule_starts_as_its_preset_and_leaves_it_alone(user):
    user.choose("Game", "Genshin Impact")
    user.choose("Goal", "C1")
    preset = user.figures
    user.click("Edit these rules")
    assert user.figures == preset
    user.type("Guarantee after losses", 2)
    assert user.figures["pulls at the very worst"] == "540"
    user.type("Guarantee at pull", 100)
    assert user.figures["pulls at the very worst"] == "370"
    user.click("Add a rise")
    user.type("Then from pull", 74)
    assert user.error
    user.type("Then from pull", 76)
    user.type("Rise on each pull", 50, nth=1)
    assert any("and 50 from 76, certain on 77" in text for text in user.texts)
    user.click("Back")
    user.choose("Banner", "Character event")
    assert user.figures == preset


def test_own_rules_are_made_listed_and_deleted(user):
    user.click("Add guarantees or a spark")
    assert user.figures["pulls on average"] == "34.6"
    user.type("Name", "<b>Mine</b>")
    user.type("Featured chance", 0)
    assert user.answer == "These rules can never give the featured item"
    user.click("Back")
    user.click("New banner")
    user.type("Name", "Other")
    user.click("Price and carry-over")
    user.type("Currency", "Gems")
    user.click("Back")
    assert "Gems" in asked(user)
    assert options(user, "Banner") == ["<b>Mine</b>", "Other"]
    user.click("Delete this banner")
    user.choose("Game", "My own rules")
    assert options(user, "Banner") == ["<b>Mine</b>"]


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
        yield chasing(goal((banner.game, banner.name)), money=1.0, took=30)


@pytest.mark.parametrize("scenario", list(odd_scenarios()))
def test_every_view_has_numbers_that_can_be_shown(scenario):
    page = present(solve(replace(scenario, pinned=ramp(5).question)))
    assert "nan" not in f"{page.answer} {page.advice} {page.note} {page.figures}"
    for view in (view for pane in page.panes for view in pane):
        table = numbers_of(view.chart())
        assert table.length or "never" in page.answer
        for column in table.columns:
            cells = [value for value in column.values[:50] if value is not None]
            assert "nan" not in map(column.show, cells)


def test_a_look_at_another_game_keeps_the_goal_and_the_currency(user):
    user.choose("Game", "Genshin Impact")
    user.choose("Goal", "C2")
    user.type("Primogems", "3,200")
    answer = user.answer
    user.choose("Game", "Arknights")
    assert user.field("Orundum").text() == "0"
    user.choose("Game", "Genshin Impact")
    assert user.answer == answer


def test_a_new_banner_fits_the_editor(user):
    user.choose("Game", "My own rules")
    user.click("Edit these rules")
    assert not any("go beyond" in text for text in user.texts)


def test_a_certain_goal_says_what_is_left_at_worst(user):
    user.choose("Game", "Genshin")
    user.type("Pulls", 200)
    assert user.page.advice == "Whatever your luck, you will have at least 20 pulls left."
