"""A reviewed round is kept, and kept rounds show beside the forecast."""

import pytest

from lvbgui.presets.courses import shipped_courses
from tests.support.importing import drop
from tests.support.paths import DATA

PARS = [hole.par for hole in shipped_courses()["club"].tees[0].holes]
BOGEYS = [par + 1 for par in PARS]


@pytest.fixture
def golfer(user):
    user.open_tab("Golf")
    user.choose("Example", "Stableford 36")
    return user


def review(user, scores, first=1, who="You"):
    for hole, strokes in enumerate(scores, first):
        user.type(f"{hole}: {who}", strokes)


def keep_on_rounds(user, *overs):
    """A round for each: all bogeys, but this many over par on the 2nd."""
    user.open_tab("Rounds")
    for day, over in enumerate(overs, 1):
        user.type("Date", f"2025-05-0{day}")
        user.field("Scores").setFocus()
        user.paste(" ".join(map(str, [BOGEYS[0], PARS[1] + over, *BOGEYS[2:]])))
        user.click("Keep this round")
    user.open_tab("Golf")
    user.choose("Your name", "Me")


def status(user):
    return user.window.statusBar().currentMessage()


@pytest.mark.journey
def test_a_reviewed_round_is_kept_with_one_click_and_once(golfer):
    golfer.type("Start on hole", 10)
    golfer.click("Review a round")
    review(golfer, BOGEYS[9:], first=10)
    golfer.click("Keep this round")
    (me,) = golfer.library.players
    assert (me.name, me.index, me.rounds[0].strokes) == ("Me", 18.4, (0,) * 9 + (*BOGEYS[9:],))
    assert status(golfer) == "Kept for Me."
    assert "This round is kept for Me." in golfer.texts
    golfer.menu("Edit", "Undo")
    assert not golfer.library.players


def test_a_round_kept_for_the_player_on_show_counts_at_once(golfer):
    keep_on_rounds(golfer, 1)
    golfer.click("Review a round")
    review(golfer, [4])
    golfer.click("Keep this round for Me")
    assert golfer.numbers("Your holes")["Plays"][:2] == [2, 1]


def test_a_round_that_was_kept_half_way_is_completed(golfer):
    golfer.click("Review a round")
    review(golfer, [5, 6])
    golfer.click("Keep this round")
    review(golfer, [4], first=3)
    golfer.click("Keep this round")
    assert [played.strokes[:4] for played in golfer.library.players[0].rounds] == [(5, 6, 4, 0)]


def test_a_ball_left_empty_in_a_four_ball_is_kept_as_picked_up(golfer):
    golfer.choose("Example", "Better-ball Stableford")
    golfer.click("Review a round")
    review(golfer, [5, 4, 6], who="Partner")
    review(golfer, [5, "", 7])
    golfer.click("Keep this round")
    (played,) = golfer.library.players[0].rounds
    assert (played.strokes[:4], played.picked_up) == ((5, 0, 7, 0), (2,))


def test_a_shared_ball_is_nobodys_round(golfer):
    golfer.click("Review a round")
    review(golfer, [7])
    golfer.click("Back")
    golfer.choose("Played as", "Greensomes")
    assert not golfer.controller.scenario.review
    golfer.click("Review a round")
    review(golfer, [5], who="Your side")
    with pytest.raises(AssertionError, match="no 'Keep this round'"):
        golfer.click("Keep this round")


def test_the_record_at_the_course_is_in_the_terms_of_the_game(golfer):
    keep_on_rounds(golfer, 1, 0, 5)
    golfer.type("Your handicap index", 18)
    golfer.click("Tees and strokes")
    golfer.type("Strokes you receive", 18)
    assert golfer.figures["your usual points here"] == "35.7"  # 36, 37 and 34
    assert "3 full rounds averaging 91.0, with a best of 89." in golfer.page.note
    assert golfer.pane("Your losses").view.title.startswith("You lose most on 2")

    golfer.choose("Format", "Break a score")
    golfer.type("Score to break", 90)
    assert golfer.figures["your average here"] == "91.0"
    assert "You broke 90 in 1." in golfer.page.note


def test_nothing_is_said_of_holes_that_were_never_played(golfer):
    keep_on_rounds(golfer, 1, 0, 5)
    golfer.click("New course")
    golfer.keys("Elm Park\nWhite\n72\n125\n" + "\n" * 18 + "4" * 18 + "\n")
    golfer.keys("".join(f"{index}\n" for index in range(1, 19)))
    golfer.click("Save")
    golfer.type("Your handicap index", 18)
    assert golfer.page.subject.startswith("Elm Park")
    assert "Going by the past rounds" in golfer.page.note
    assert "here" not in golfer.page.note
    assert not [view for pane in golfer.page.panes for view in pane if "lose" in view.title]


def test_without_an_index_the_answer_says_so_and_the_estimate_is_offered(golfer):
    keep_on_rounds(golfer, 1, 1, 1)
    assert golfer.answer.endswith("36 points or more, with no strokes")
    assert "count only once you have an index" in golfer.page.note
    assert golfer.controller.form.offer.isVisible()
    golfer.click("Use the estimated")
    assert golfer.answer.endswith("36 points or more")
    assert golfer.field("Your handicap index").text() == "15.2"

    golfer.open_tab("Holes")
    golfer.choose("Player", "Me")
    golfer.type("Handicap index", 30)
    golfer.click("Use the estimated 15.2")
    assert golfer.library.players[0].index == 15.2


def test_looking_at_another_tee_on_holes_leaves_the_match_alone(golfer):
    golfer.choose("Your name", "Keep as a player")
    before = golfer.answer
    golfer.open_tab("Holes")
    golfer.choose("Player", "Me")
    golfer.choose("Course", "Yellow")
    golfer.type("Handicap index", 18.4)
    assert golfer.controller.scenario.tee.name == "Yellow"
    golfer.open_tab("Golf")
    assert golfer.answer == before


def test_a_score_file_dropped_on_rounds_stays_there(user):
    user.open_tab("Rounds")
    drop(user, next((DATA / "scorecards").rglob("*.csv")))
    assert user.controller.tab.key == "rounds"
    user.click("Cancel")
