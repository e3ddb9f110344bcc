"""The Golf tab's form in singles, without a window."""

import dataclasses

import pytest

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.player import Player
from lvbgui.library.entries import Library
from lvbgui.views.forms.controls import Entry, Link
from lvbgui.views.golf.match.card.words import printed_card
from lvbgui.views.golf.match.form import EXAMPLE_NAMES
from tests.support.form_user import FormUser
from tests.support.golf_cases import BARE_CLUB, names, review


@pytest.fixture
def tab():
    return FormUser("golf")


@pytest.fixture
def knockout(tab):
    """The worked example of docs/guide/golf.md."""
    tab.type("Index", "9.4")
    tab.type("Opponent's index", "17,8")
    tab.type("Start on hole", 10)
    return tab


def test_the_classic_game_gains_by_adapting(tab):
    assert tab.numbers("Level")["Expected points"][-1] == pytest.approx(0.0953083792)
    assert tab.numbers("Fixed plans")["Expected points"][1:] == pytest.approx([0, 0, 0])
    tab.type("Next hole", 16)
    tab.type("Strokes ahead", -2)
    assert tab.answer == "Play Aggressive on hole 16"
    assert tab.figures["expected points"] == "−0.728"
    tab.click_cell("Chances", 18, 0)
    assert tab.answer == "On hole 18 the best plays are equally good"
    tab.click_cell("Plan", 18, 4)
    assert tab.answer == "You win, whatever you play"


def test_only_a_win_will_do_until_the_example_is_reset(tab):
    tab.click("What each result is worth")
    tab.type("A loss", 0)
    assert tab.figures["you win"] == "50.4%"
    assert "Reset this example" in tab.texts
    tab.click("Reset this example")
    assert tab.figures["you win"] == "49.6%"


def test_strategies_and_scores_come_and_go(tab):
    tab.click("Edit strategies and scores")
    tab.click("Add a strategy")
    tab.type("Strategy 3", "<b>Hero</b>")
    tab.click("Add the score eagle")
    tab.type("<b>Hero</b>: Eagle", 20)
    tab.type("<b>Hero</b>: Par", 40)
    assert tab.answer == "Play <b>Hero</b> on hole 1"
    tab.click("Remove <b>Hero</b>")
    tab.click("Remove eagle")
    assert tab.figures["expected points"] == "+0.095"


def test_saturdays_knockout(knockout):
    assert knockout.answer == "You win this match 47.7% of the time"
    assert knockout.page.note == "You give 10 strokes, on 10, 11, 13, 16, 17, 1, 2, 4, 6 and 8."
    assert knockout.figures["likely score (80%)"] == "80 to 93"
    holes = knockout.numbers("Holes")
    given = [hole for hole, n in zip(holes["Hole"], holes["Strokes"], strict=True) if n]
    assert given == [10, 11, 13, 16, 17, 1, 2, 4, 6, 8]
    knockout.click("Add a risky shot")
    knockout.type("On hole", 13)
    assert knockout.answer == "You win this match 48.0% of the time"
    lead_in = "Hole 13 (Go for the green), at all square: go for it if it comes off"
    assert knockout.page.advice == f"{lead_in} 6 times in 10. Your 60% is enough."
    knockout.type("Comes off", "56%")
    assert knockout.page.advice == f"{lead_in} 6 times in 10. Your 56% is not enough."
    knockout.type("Comes off", "58%")
    assert knockout.page.advice == f"{lead_in} over 56.6% of the time. Your 58% is enough."
    knockout.choose("Next hole", "13")
    knockout.choose("Match", "2 down")
    assert knockout.page.advice == "Go for it on hole 13."
    assert any("at 2 down" in text and "56.2%" in text for text in knockout.texts)


def test_each_risky_shot_has_its_verdict_once(knockout):
    knockout.click("Add a risky shot")
    knockout.click("Add a risky shot")
    said = " ".join([knockout.page.advice, *knockout.texts])
    assert [said.count(f"Hole {shot.hole} (") for shot in knockout.scenario.shots] == [1, 1]


def test_looking_at_every_example_changes_no_entry_and_loses_nothing(knockout):
    knockout.click("Add a risky shot")
    knockout.choose("Next hole", "13")
    knockout.choose("Match", "2 down")
    library, scenario = knockout.library, knockout.scenario
    for name in EXAMPLE_NAMES.values():
        knockout.choose("Example", name)
        assert knockout.page.answer
    knockout.choose("Example", "Your own match")
    assert (knockout.library, knockout.scenario) == (library, scenario)


def test_real_plays_by_name_and_a_declined_shot(tab):
    tab.choose("Example", "Your own match")
    assert tab.page.panes[0][0].name == "Chances"
    assert tab.numbers("Key holes")["Play"][0].startswith("4-iron, lay up down the middle")
    plan = tab.chart("Plan")
    assert "Driver: " in plan.readout(9, 0) and "short of the" in plan.readout(9, 0)
    assert plan.letter(9, 0) == "4i·L"
    assert "4i·L  4-iron, lay up" in [key.text for key in plan.legend]
    before = tab.answer
    tab.click("Add a risky shot")
    tab.type("Safe option", "Wedge short")
    tab.type("Comes off", 10)
    assert tab.answer == before
    assert "Wedge short" in tab.chart("Plan").readout(2, 0)
    tab.click("Remove this shot")
    assert not tab.scenario.shots


def test_tees_allowance_and_strokes_by_hand(knockout):
    knockout.click("Tees and strokes")
    knockout.choose("Opponent's tee", "Yellow")
    assert knockout.page.note.startswith("You give 7 strokes")
    knockout.type("Allowance", 50)
    assert knockout.page.note.startswith("You give 3 strokes")
    knockout.type("Strokes you receive", 2)
    assert knockout.page.note == "You receive 2 strokes, on 11 and 4."


def test_a_hole_can_be_seen_and_overridden(knockout):
    before, library = knockout.report.value, knockout.library
    knockout.click("Chances on each hole")
    knockout.click("Chances on hole 12")
    # Typed chances have no form of the day, and that is all that may change.
    round_, hole = knockout.report.round, knockout.report.round.plays[2]
    hole = hole._replace(mine_by_form=hole.mine[None], theirs_by_form=hole.theirs[None, None])
    plan = dataclasses.replace(
        round_, plays=(*round_.plays[:2], hole, *round_.plays[3:])
    ).best_plan()
    knockout.click("Enter my own chances")
    assert knockout.report.round.plays[2].ids != hole.ids
    assert knockout.report.value == pytest.approx(plan.values[0, plan.column(0)], abs=2e-4)
    knockout.type("Strokes you receive", 3)
    assert knockout.report.value > before + 0.05
    assert knockout.library == library
    knockout.click("Use the calculated chances")
    assert knockout.report.value == pytest.approx(before, rel=1e-12)


def test_own_chances_on_a_hole_with_a_risky_shot_all_count_whatever_their_names(knockout):
    knockout.click("Add a risky shot")
    knockout.type("On hole", 13)
    assert "Your 60% is enough." in knockout.page.advice
    knockout.click("Chances on each hole")
    knockout.click("Chances on hole 13")
    knockout.click("Enter my own chances")
    knockout.click("Add a strategy")
    knockout.type("Strategy 4", "Go for it")
    hole = knockout.report.round.plays[3]
    assert names(hole)[-2:] == ("Go for it", "Go for it")
    assert len(knockout.report.options(3, 0)) == len(hole.mine) == 5


def test_a_decided_match_reads_4_and_3_whatever_follows(tab):
    tab.choose("Format", "Match play")
    review(tab, me=[4] * 11 + [3] * 4 + [9], opponent=[4] * 16)
    assert tab.page.panes[0][0].title == "Your round: won 4&3"
    assert tab.numbers("Review")["On the tee"][-2:] == ["2 up", "3 up"]
    assert tab.numbers("Trace")["Chance to win"][-1] == pytest.approx(1)


def test_a_followed_match_takes_a_new_index_and_gives_way_to_a_what_if(tab):
    tab.choose("Example", "Your own match")
    review(tab, me=[5], opponent=[5])
    assert tab.answer.endswith("from 1 up after 1")
    assert tab.page.note == "Strokes to come: you on 2, 4, 6, 8, 10, 11, 13, 16 and 17."
    tab.type("Opponent's index", 17)
    assert tab.answer.endswith("from all square after 1")
    assert tab.shown("Next hole") == "2"
    tab.choose("Match", "1 down")
    assert tab.answer.endswith("from 1 down after 1")
    tab.choose("Next hole", "17")
    assert tab.page.note == "No strokes remain."
    tab.click("Review a round")
    tab.click("Follow these scores")
    assert tab.answer.endswith("from all square after 1")


def test_targets_are_worded_in_their_own_terms(tab):
    tab.choose("Example", "Your own match")
    tab.choose("Format", "Break a score")
    tab.type("Score to break", 95)
    gross = tab.report.value
    assert tab.answer.endswith("chance to break 95")
    tab.choose("Counted", "Net")
    tab.type("Score to break", 95 - 18)
    assert tab.report.value == pytest.approx(gross)
    tab.choose("Format", "Stableford target")
    assert "Hole 11: 19 points" in tab.chart("Plan").readout(11, -1)
    tab.click_cell("Plan", 11, -1)
    assert tab.shown("Points so far") == "19"


def test_the_answer_says_where_you_stand_and_a_nine_halves_the_target(tab):
    tab.choose("Example", "Stableford 36")
    tab.type("Holes", 9)
    tab.choose("Next hole", "4")
    tab.type("Points so far", 7)
    assert tab.answer.endswith("chance of 18 points or more, from 7 points after 3")


def test_my_bag_is_used_at_once_and_worded_in_my_unit():
    tab = FormUser("golf", Library().with_entries(Player(id="me", name="Al", bag=Bag(drive=260.0))))
    assert tab.scenario.me.bag.drive == 260
    tab.choose("Lengths in", "etres")
    tab.choose("Next hole", "12")
    card = printed_card(tab.report, "")
    assert "metres" in str(card.advice[0].lines)
    assert "metres" in tab.page.advice
    assert "yard" not in str([tab.page.advice, card.notes, [each.lines for each in card.advice]])


def test_a_guest_is_kept_with_one_click_and_then_edited_in_the_library(knockout):
    knockout.inputs = knockout.inputs.keeping(BARE_CLUB)
    knockout.choose("Tee", "Yellow")
    knockout.type("Opponent's name", "Ann")
    before = knockout.answer
    assert [player.name for player in knockout.library.players] == ["Me"]
    knockout.click("Keep Ann as a player")
    assert knockout.answer == before
    knockout.type("Opponent's index", 20)
    assert [(p.name, p.index) for p in knockout.library.players] == [("Me", 9.4), ("Ann", 20)]


def test_the_guest_who_stands_in_for_a_deleted_player_can_be_edited():
    tab = FormUser(
        "golf",
        Library().with_entries(
            Player(id="me", name="Al"), ann := Player(id="ann", name="Ann", index=5.0)
        ),
    )
    tab.type("Opponent's name", "Gus")
    tab.choose("Opponent", "Ann")
    tab.inputs = tab.inputs.with_library(tab.library.without(ann))
    tab.type("Opponent's index", 30)
    assert (tab.scenario.opponent.name, tab.scenario.opponent.index) == ("Gus", 30)
    assert tab.field("Opponent's name", Entry).value == "Gus"


def test_a_shot_that_is_added_and_removed_leaves_no_copy_of_a_shipped_course():
    tab = FormUser("golf")
    tab.choose("Example", "Your own match")
    tab.click("+ Add a risky shot")
    (course,) = tab.library.courses
    tab.press([link for link in tab.controls(Link) if link.text == "Remove this shot"][-1])
    assert course.shots
    assert tab.library == Library()
