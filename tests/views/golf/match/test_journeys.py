"""The Golf tab, worked through its widgets."""

import pytest

from lvbgui.views.golf.match.card.words import printed_card


@pytest.fixture
def golfer(user):
    user.open_tab("Golf")
    return user


@pytest.fixture
def knockout(golfer):
    """The worked example of docs/guide/golf.md."""
    golfer.choose("Example", "Club knockout")
    golfer.type("Your handicap index", "9.4")
    golfer.type("Opponent's index", "17,8")
    golfer.type("Start on hole", 10)
    return golfer


def test_it_opens_on_the_classic_game(golfer):
    assert golfer.answer == "Play Aggressive on hole 1"
    assert list(golfer.figures.values()) == ["49.6%", "10.3%", "40.1%", "+0.095"]
    assert golfer.numbers("Level")["Expected points"][-1] == pytest.approx(0.0953083792)
    assert golfer.numbers("Fixed plans")["Expected points"][1:] == pytest.approx([0, 0, 0])


@pytest.mark.journey
def test_two_behind_with_three_to_play(golfer):
    golfer.type("Next hole", 16)
    golfer.type("Strokes ahead", -2)
    assert golfer.answer == "Play Aggressive on hole 16"
    assert golfer.figures["expected points"] == "−0.728"


def test_a_cell_reads_out_each_strategy_and_a_click_stands_there(golfer):
    reading = golfer.hover("Plan", 16, -2)
    assert "Safe: −0.763304" in reading
    assert "Aggressive: −0.728472  (best)" in reading
    golfer.click_cell("Plan", 16, -2)
    assert golfer.figures["expected points"] == "−0.728"
    assert golfer.field("Next hole").text() == "16"
    golfer.click_cell("Chances", 18, 0)
    assert golfer.answer == "On hole 18 the best plays are equally good"
    golfer.click_cell("Plan", 18, 4)
    assert golfer.answer == "You win, whatever you play"


def test_only_a_win_will_do(golfer):
    golfer.click("What each result is worth")
    golfer.type("A loss", 0)
    assert golfer.figures["you win"] == "50.4%"


def test_chances_that_do_not_add_up_say_so_and_can_be_scaled(golfer):
    golfer.type("Safe: Par", 77)
    assert "97%" in golfer.error
    golfer.click("Scale to 100%")
    assert not golfer.error
    assert golfer.controller.scenario.table.strategies[0].chances[1] == pytest.approx(77 / 97)


def test_strategies_and_scores_come_and_go(golfer):
    golfer.click("Edit strategies and scores")
    golfer.click("Add a strategy")
    golfer.type("Strategy 3", "<b>Hero</b>")
    golfer.click("Add the score eagle")
    golfer.type("<b>Hero</b>: Eagle", 20)
    golfer.type("<b>Hero</b>: Par", 40)
    assert golfer.answer == "Play <b>Hero</b> on hole 1"
    golfer.click("Remove <b>Hero</b>")
    golfer.click("Remove eagle")
    assert golfer.figures["expected points"] == "+0.095"


def test_saturdays_knockout(knockout):
    assert knockout.answer == "You win this match 46.0% of the time"
    assert knockout.figures["strokes given"] == "10"
    holes = knockout.numbers("Holes")
    given = [hole for hole, n in zip(holes["Hole"], holes["Strokes"], strict=True) if n]
    assert given == [10, 11, 13, 16, 17, 1, 2, 4, 6, 8]
    knockout.click("Add a risky shot")
    knockout.type("On hole", 13)
    assert knockout.answer == "You win this match 46.7% of the time"
    even = "at all square: go for it if it comes off 6 times in 10 (break-even 53.3%)"
    assert even in knockout.page.advice
    knockout.choose("Next hole", "13")
    knockout.choose("Match", "2 down")
    assert knockout.page.advice.startswith("Go for it on hole 13.")
    assert "at 2 down" in knockout.page.advice and "52.6%" in knockout.page.advice


@pytest.mark.journey
def test_real_plays_by_name_and_steady_and_bold_on_request(golfer):
    golfer.click("Set up your own match")
    assert "The score changes nothing" in golfer.page.advice
    assert golfer.page.panes[0][0].name == "Chances"
    assert golfer.numbers("Key holes")["Play"][0] == "Hybrid, lay up"
    assert "Driver, middle: " in golfer.hover("Plan", 9, 0)
    plan = golfer.pane("Plan").view.chart()
    assert plan.letter(9, 0) == "H·L"
    assert "H·L  Hybrid, lay up" in [key.text for key in plan.legend]
    assert "Bold" not in golfer.hover("Plan", 1, 0)
    golfer.click("Assume steady and bold play")
    assert "Bold" in golfer.hover("Plan", 1, 0)
    golfer.click("Assume steady and bold play")
    before = golfer.answer
    golfer.click("Add a risky shot")
    golfer.type("Safe option", "Wedge short")
    golfer.type("Comes off", 10)
    assert golfer.answer == before
    assert "Wedge short" in golfer.hover("Plan", 2, 0)


def test_a_corrected_course_is_a_copy_that_keeps_the_tees_and_shots(knockout):
    knockout.click("Tees and strokes")
    knockout.choose("Opponent's tee", "Yellow")
    knockout.click("Add a risky shot")
    before = knockout.answer
    knockout.click("Edit course")
    knockout.type("Course", "Home")
    knockout.click("Save")
    assert knockout.answer == before
    assert knockout.field("Opponent's tee").currentText() == "Yellow"
    knockout.click("Edit course")
    knockout.keys("↓↓150\n")
    knockout.click("Save")
    assert knockout.controller.scenario.course.tees[0].slope == 150
    assert knockout.answer != before
    answer = knockout.answer
    knockout.choose("Course", "Augusta")
    assert knockout.figures["strokes received"] == "0"
    knockout.restart()
    knockout.choose("Course", "Home")
    assert knockout.answer == answer
    assert [course.name for course in knockout.library.courses if course.course] == ["Home"]


def test_tees_allowance_and_strokes_by_hand(knockout):
    knockout.click("Tees and strokes")
    knockout.choose("Opponent's tee", "Yellow")
    assert knockout.figures["strokes given"] == "7"
    knockout.type("Allowance", 50)
    assert knockout.figures["strokes given"] == "3"
    knockout.type("Strokes you receive", 2)
    assert knockout.figures["strokes received"] == "2"


def test_a_hole_can_be_seen_and_overridden(knockout):
    before = knockout.controller.report.value
    knockout.click("Chances on each hole")
    knockout.click("Chances on hole 12")
    knockout.click("Enter my own chances")
    assert knockout.controller.report.value == pytest.approx(before, abs=0.001)
    knockout.type("Strokes you receive", 3)
    assert knockout.controller.report.value > before + 0.05
    knockout.click("Use the calculated chances")
    assert knockout.controller.report.value == pytest.approx(before, rel=1e-12)


def test_a_decided_match_reads_4_and_3_whatever_follows(golfer):
    golfer.choose("Format", "Match play")
    golfer.click("Review a round")
    for hole, mine in enumerate([4] * 11 + [3] * 4 + [9], 1):
        golfer.type(f"{hole}: You", mine)
        golfer.type(f"{hole}: Opponent", 4)
    assert golfer.page.panes[0][0].title == "Your round: won 4&3"
    assert golfer.numbers("Review")["On the tee"][-2:] == ["2 up", "3 up"]
    assert golfer.numbers("Trace")["Chance to win"][-1] == pytest.approx(1)


def test_a_round_in_review_can_be_planned_from_where_it_stands(golfer):
    golfer.click("Review a round")
    golfer.type("1: You", 3)
    golfer.type("1: Opponent", 4)
    assert golfer.answer == "Play Safe on hole 2"


def test_targets_are_worded_in_their_own_terms(golfer):
    golfer.click("Course, handicaps and holes")
    golfer.choose("Format", "Break a score")
    golfer.type("Score to break", 95)
    gross = golfer.controller.report.value
    assert golfer.answer.endswith("chance to break 95")
    golfer.choose("Counted", "Net")
    golfer.type("Score to break", 95 - 18)
    assert golfer.controller.report.value == pytest.approx(gross)
    golfer.choose("Format", "Stableford target")
    assert "Hole 11: 19 points" in golfer.hover("Plan", 11, -1)
    golfer.click_cell("Plan", 11, -1)
    assert golfer.field("Points so far").text() == "19"


def test_choosing_the_same_course_again_changes_nothing(knockout):
    knockout.click("Add a risky shot")
    before = knockout.controller.scenario
    knockout.choose("Course", before.course.name)
    assert knockout.controller.scenario == before


def test_own_chances_on_a_hole_with_a_risky_shot_all_count(knockout):
    knockout.click("Add a risky shot")
    assert knockout.window.focusWidget() is knockout.field("Shot")
    knockout.type("On hole", 13)
    assert "Your 60% is enough." in knockout.page.advice
    knockout.click("Chances on each hole")
    knockout.click("Chances on hole 13")
    knockout.click("Enter my own chances")
    assert knockout.controller.report.round.plays[3].names[-1] == "Go for it"
    knockout.click("Add a strategy")
    knockout.type("Strategy 4", "Bold")
    assert knockout.controller.report.round.plays[3].names[-2:] == ("Bold", "Go for it")
    knockout.click("Back")
    assert knockout.field("Chances on hole 13")


def test_the_answer_says_where_you_stand_and_a_nine_halves_the_target(golfer):
    golfer.choose("Example", "Stableford 36")
    golfer.type("Holes", 9)
    golfer.choose("Next hole", "4")
    golfer.type("Points so far", 7)
    assert golfer.answer.endswith("chance of 18 points or more, from 7 points after 3")


def test_your_own_match_is_offered_until_there_is_a_course(golfer):
    offer = golfer.controller.form.offer
    assert offer.isVisible()
    assert golfer.page.subject == "Golf: Stroke play, 18 holes"
    golfer.click("Set up your own match")
    assert not offer.isVisible()
    assert golfer.page.subject == "Club, par 72: Match play, 18 holes, then extra holes"
    golfer.menu("Edit", "Undo")
    assert offer.isVisible()


@pytest.mark.journey
def test_a_game_entered_on_the_holes_tab_is_one_click_from_the_card(user):
    user.open_tab("Holes")
    user.type("Your drive goes", 260)
    user.open_tab("Golf")
    user.click("Set up your own match")
    assert "18 holes sketched. Clubs and aims are for a drive typical of your index." in user.texts
    user.click("Use your game from the Holes tab")
    assert "18 holes sketched. Clubs and aims are for a drive of 260 yards." in user.texts
    card = printed_card(user.controller.report, ["", ""], "")
    assert "Clubs and aims are for a drive of 260 yards." in card.notes
