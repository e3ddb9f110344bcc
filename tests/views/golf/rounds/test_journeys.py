from datetime import date, timedelta

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication, QScrollArea

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import PICKED_UP, blank_round
from lvbgui.engine.golf.model.scoring import card_of
from tests.support.golf_cases import BARE_CLUB
from tests.support.importing import read
from tests.support.paths import DATA
from tests.support.seasons import CARD, ELM, PARS, anns_library, over_par, played

BOGEYS = "565546455655654545"  # 90 on the example club


@pytest.fixture
def golfer(start_on):
    return start_on("rounds")


def keep(user, scores, day=None):
    if day:
        user.type("Date", day)
    user.field("Scores").setFocus()
    user.field("Scores").go_to((0, 0))
    user.keys(scores)
    user.click("Keep this round")


def three_rounds(user):
    club, strokes = BARE_CLUB, tuple(map(int, BOGEYS))
    blank = blank_round(club, card_of(club.tees[0]))
    rounds = (replace(blank, id=str(n), date=date(2025, 5, n), strokes=strokes) for n in (1, 2, 3))
    user.give(Player(id="me", name="Me", rounds=tuple(rounds)))


def status(user):
    return user.window.statusBar().currentMessage()


@pytest.mark.journey
def test_saturdays_round_by_keyboard_alone(golfer):
    assert golfer.answer.startswith("Example: estimated index")
    golfer.field("Date").setFocus()
    golfer.keys("yesterday\t18\t" + "5645x64105\t754635545")
    cells = golfer.cells("Scores")
    assert cells["Score"][:10] == [*"5645X64", "10", "5", "45+"]
    assert (cells["Index"][0], cells["Net"][0], cells["Points"][-1]) == ("10•", "4", "34")
    golfer.keys("\n\n")
    (me,) = golfer.library.players
    (kept,) = me.rounds
    assert (me.name, kept.strokes[4], kept.handicap) == ("Me", PICKED_UP, 18)
    assert kept.date == date.today() - timedelta(days=1)
    assert golfer.answer == "18 of the 54 holes that an index needs"
    assert not any(golfer.cells("Scores")["Score"])


def test_the_examples_rounds_can_be_read_but_not_changed(golfer):
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.field("Scores").setFocus()
    golfer.keys("9")
    assert golfer.cells("Scores")["Score"][:2] == ["5", "7"]
    assert not golfer.library.players


def test_the_list_has_room_for_the_name_of_a_course(golfer):
    name = "Royal Mid-Surrey (Outer)"
    golfer.give(Player(id="me", name="Ann", rounds=(replace(played(0, PARS), course_name=name),)))
    rounds = golfer.field("Rounds")
    assert rounds.columnWidth(1) >= rounds.sizeHintForColumn(1) > 150
    assert rounds.horizontalHeader().length() <= rounds.viewport().width()


def test_the_widest_course_name_leaves_room_for_the_scorecard(golfer):
    wide = replace(played(0, PARS), course_name="W" * 60)
    golfer.give(Player(id="me", name="Ann", rounds=(wide,)))
    golfer.click("Only a total")
    areas = golfer.controller.findChildren(QScrollArea)
    assert golfer.window.width() == 1280
    assert not any(area.horizontalScrollBar().maximum() for area in areas)


def test_what_is_no_score_is_refused_and_changes_nothing(golfer):
    golfer.field("Scores").setFocus()
    golfer.keys("5\tq")
    assert golfer.error.startswith("Hole 2: “q” is not a score")
    golfer.keys("67⌫⌫4")
    assert (golfer.error, golfer.cells("Scores")["Score"][:3]) == ("", ["5", "4", ""])
    golfer.type("Date", date.today() + timedelta(days=1))
    assert golfer.error == "That date is still to come."


def test_the_advice_is_true_as_worded(golfer):
    three_rounds(golfer)
    assert golfer.answer == "Estimated index 15.2"  # (90 - 71) * 113 / 125, less 2
    assert golfer.page.advice.startswith("Score 88 or better at Club, par 72 (White) to lower it.")
    assert golfer.page.advice.endswith("could raise it to 16.2.")
    keep(golfer, "45" + BOGEYS[2:])
    assert status(golfer) == "Kept for Me. The estimated index goes from 15.2 to 14.4."


def test_correcting_and_deleting_a_round_leaves_a_half_typed_one_alone(golfer):
    three_rounds(golfer)
    golfer.field("Scores").go_to((0, 0))
    golfer.field("Scores").setFocus()
    golfer.keys("77")
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    assert golfer.field("Date").text() == "2025-05-03"
    golfer.field("Scores").setFocus()
    golfer.keys("3")
    assert golfer.answer == "Estimated index 13.4"
    golfer.click("Delete this round")
    assert golfer.answer.startswith("36 of the 54")
    golfer.menu("Edit", "Undo")
    golfer.restart()
    assert golfer.answer == "Estimated index 13.4"
    golfer.click("New round")
    assert golfer.cells("Scores")["Score"][:3] == ["7", "7", ""]


def test_an_import_neither_undoes_a_correction_nor_repeats_a_round(golfer):
    def import_season():
        golfer.click("Import rounds")
        dialog = QApplication.activeModalWidget()
        dialog.read_file(DATA / "scorecards/season_semicolons.csv")
        golfer.wait_until(lambda: not dialog.runner.busy)
        golfer.click("Import")

    import_season()
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.field("Scores").setFocus()
    golfer.keys("12")
    import_season()
    (me,) = golfer.library.players
    assert len(me.rounds) == 3
    assert [each.strokes[0] for each in me.rounds].count(12) == 1


def test_renaming_and_merging_players(golfer):
    other = Player(id="other", name="A. Lee", rounds=(played(0, PARS), played(1, PARS)))
    golfer.give(*anns_library([PARS]).entries(), other, me="ann")
    golfer.choose("Rounds of", "A. Lee")
    golfer.type("Name", "Ann")
    assert "use Merge" in golfer.error
    golfer.type("Name", "<b>Ann")
    golfer.type("Handicap index", "12.3")
    assert (golfer.answer[:6], golfer.library.profile.me) == ("36 of ", "ann")
    golfer.choose("Rounds of", "Ann")
    golfer.click("Merge players")
    golfer.click("Merge “<b>Ann” (2 rounds)")
    (me,) = golfer.library.players
    assert (me.name, me.index, len(me.rounds)) == ("Ann", 12.3, 2)
    golfer.menu("Edit", "Undo")
    assert [len(player.rounds) for player in golfer.library.players] == [1, 2]


def test_rounds_imported_over_a_friends_file_go_to_my_library_alone(golfer, tmp_path):
    golfer.give(*anns_library([PARS]).entries(), me="ann")
    golfer.share(tmp_path / "ann.lvb")
    golfer.open(tmp_path / "ann.lvb")
    friends, before = golfer.controller, golfer.library
    golfer.click("Import rounds")
    read(golfer).read_file(DATA / "scorecards/season_semicolons.csv")
    read(golfer)
    golfer.click("Import")
    golfer.turn_to(golfer.main)
    assert [len(player.rounds) for player in golfer.library.players] == [4]
    assert friends.inputs.library == before


def test_a_corrected_course_is_offered_to_its_old_rounds(golfer):
    unrated = replace(CARD, rating=None, slope=None)
    (ann,) = anns_library([over_par(18)] * 3, unrated).players
    golfer.give(ann, replace(ELM, tees=(replace(unrated, rating=70.0),)), me="ann")
    assert golfer.answer == "Estimated index 16.0"
    assert "Par stands in for the course rating in 3 rounds" in golfer.page.note
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    assert golfer.field("Played on").currentText() == "Elm (White) as it was"
    golfer.click("Use today's card for 3 rounds")
    assert golfer.answer == "Estimated index 18.0"


def test_a_kept_round_stays_on_its_card_until_it_is_moved(golfer):
    golfer.choose("Tee", "Yellow")
    keep(golfer, BOGEYS)
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.choose("Tee", "White")
    assert golfer.field("Played on").currentText() == "Club, par 72 (Yellow)"
    golfer.choose("Played on", "Club, par 72 (White)")
    assert [each.tee.name for each in golfer.library.players[0].rounds] == ["White"]


@pytest.mark.journey
def test_a_round_reviewed_on_golf_is_kept_with_its_points(golfer):
    golfer.give(BARE_CLUB)
    golfer.type("Index", "23.7")
    golfer.open_tab("Golf")
    golfer.choose("Example", "Stableford 36")
    golfer.click("Review a round")
    golfer.field("Scores").setFocus()
    golfer.keys("x" + BOGEYS[1:])
    on_golf = golfer.cells("Scores")
    golfer.click("Keep this round")
    assert status(golfer) == "Kept for Me."
    assert "This round is kept for Me." in golfer.texts
    golfer.open_tab("Rounds")
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    assert golfer.cells("Scores") == on_golf


def test_a_typed_nine_is_not_imported_again(golfer):
    keep(golfer, BOGEYS[:9], "2025-05-01")
    golfer.click("Import rounds")
    rows = [["Date", "Player", *"123456789"], ["2025-05-01", "Me", *BOGEYS[:9]]]
    rows.append(["2025-05-02", "Me", *BOGEYS[:9]])
    QApplication.clipboard().setText("\n".join(map(",".join, rows)))
    golfer.click("Paste")
    read(golfer)
    golfer.click("Import")
    assert [len(player.rounds) for player in golfer.library.players] == [2]


def test_every_view_draws_and_has_numbers(golfer):
    for view in ("Trend", "By hole", "By par", "Rounds"):
        assert all(golfer.numbers(view).values())
    assert golfer.numbers("Rounds")["Averaged"].count("●") == 8
    assert "from 24 plays" in golfer.hover("By hole", 4, 0.5)
    assert "Index after it" in golfer.hover("Trend", 24, 10)


def test_totals_give_an_index_and_one_can_be_corrected_or_left_out(golfer):
    golfer.click("Only a total")
    golfer.type("Played at", "Tern Bay")
    golfer.type("Total", 92)
    golfer.click("Keep this round")
    assert "needs its course rating" in status(golfer)
    golfer.type("Course rating", "68.9")
    golfer.type("Slope", 118)
    for day, total in enumerate((92, 95, 88), 1):
        golfer.type("Date", f"2025-05-0{day}")
        golfer.type("Total", total)
        golfer.field("Keep this round").setFocus()
        golfer.click("Keep this round")
        assert golfer.field("Date").hasFocus()
    assert golfer.answer == "Estimated index 16.3"  # (88 - 68.9) * 113 / 118, less 2
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.type("Slope", 113)
    assert golfer.answer == "Estimated index 17.1"
    golfer.click("Counts")
    assert golfer.answer.startswith("36 of the 54")
