"""A golfer's own files, on a course that they have already."""

from functools import partial

import pytest
from PySide6.QtWidgets import QComboBox

from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.library.golf.current import me
from tests.support import importing
from tests.support.importing import rename
from tests.support.score_cards import HOLES, INDEXES, OTHERS, PARS, SCORES, text_of

TEES = ["White 70.8/131", "Yellow 69.2/126", "Red 72.4/128"]
CARD = [["Par", *PARS], ["SI", *INDEXES]]


paste = partial(importing.paste, command="Import rounds")


def keep_course(user, name, tees):
    paste(user, text_of([["Hole", *HOLES], *([tee, *[350] * 18] for tee in tees), *CARD]))
    rename(user, "Course name", name)
    user.click("Import")


@pytest.fixture
def golfer(start_on):
    user = start_on("rounds")
    keep_course(user, "Heath & Dale", TEES)
    return user


def diary(card=CARD, tees=("white", "Yellow"), first=SCORES):
    rows = [["Date", "Course", "Tees", *HOLES], *(["", "", *row] for row in card)]
    for day, tee, scores in zip((1, 2), tees, (first, OTHERS), strict=True):
        rows.append([f"2026-05-0{day}", "Heath & Dale", tee, *scores])
    return text_of(rows)


def cards(user):
    return list(dict.fromkeys(played.tee for played in me(user.library).rounds))


def todays(user):
    return [card_of(tee) for tee in user.library.courses[0].tees]


def picked_up(played):
    return tuple(hole for hole, taken in enumerate(played.strokes, 1) if taken == PICKED_UP)


def shows(user, text):
    return any(text in label for label in user.texts)


def asks(dialog, name):
    return any(b.accessibleName() == name and b.isVisible() for b in dialog.findChildren(QComboBox))


@pytest.mark.parametrize("card", [CARD, CARD[:1], [], [CARD[0], ["SI", *INDEXES[::-1]]]])
def test_rounds_take_what_the_file_lacks_from_the_tee_of_their_name(golfer, card):
    dialog = paste(golfer, diary(card))
    assert not asks(dialog, "Played from")
    assert not asks(dialog, "Gaps in a round")
    assert not shows(golfer, "No date")
    golfer.click("Import")
    assert cards(golfer) == todays(golfer)[:2]
    assert [(each.rating, each.slope) for each in cards(golfer)] == [(70.8, 131), (69.2, 126)]


def test_an_unknown_tee_borrows_no_rating_and_an_unnamed_one_is_chosen(golfer):
    paste(golfer, diary(tees=("Blue", "")))
    golfer.click("Import")
    assert (cards(golfer)[0].name, cards(golfer)[0].rating) == ("Blue", None)
    paste(golfer, diary(tees=("", "")))
    golfer.choose("Played from", "Red")
    golfer.click("Import")
    assert cards(golfer) == todays(golfer)[2:]


def test_the_title_names_the_course_and_tee_until_another_is_chosen(golfer):
    keep_course(golfer, "Elm", TEES[:1])
    text = text_of([["Heath & Dale roll-up (yellow tees)"], ["Name", *HOLES], ["Ann", *SCORES]])
    paste(golfer, text)
    assert shows(golfer, "No date was found for 1 round")
    golfer.click("Import")
    assert cards(golfer) == todays(golfer)[1:2]
    for tee in "Red", None:
        paste(golfer, text)
        if tee:
            golfer.choose("Played from", tee)
        golfer.click("Import")
        assert cards(golfer) == todays(golfer)[2:]


@pytest.mark.parametrize(("mark", "holes"), [("-", (4, 18)), (0, (4, 18)), ("", ())])
def test_gaps_are_pick_ups_or_not_as_the_golfer_says(golfer, mark, holes):
    text = diary(first=[*SCORES[:3], mark, *SCORES[4:17], mark])
    other, then = ("Not played", ()) if holes else ("Picked up", (4, 18))
    for choice, wanted in (None, holes), (other, then), (None, then):
        paste(golfer, text)
        if choice:
            golfer.choose("Gaps in a round", choice)
        golfer.click("Import")
        assert [picked_up(played) for played in me(golfer.library).rounds] == [wanted, ()]


def test_a_second_import_leaves_rounds_on_todays_card(golfer):
    text = "Rating 68.0\n" + diary(tees=("White", "White"))
    paste(golfer, text)
    golfer.click("Keep this course")
    golfer.click("Import")
    assert cards(golfer)[0].rating == 68
    golfer.field("Rounds").setFocus()
    golfer.keys("↓")
    golfer.click("Use today's card for 2 rounds")
    paste(golfer, text)
    golfer.click("Keep this course")
    assert shows(golfer, "Nothing new")
    golfer.click("Import")
    assert cards(golfer) == todays(golfer)[:1]


def test_an_edited_sheet_is_imported_again(user):
    def sheet(*rows):
        paste(user, text_of([["Date", "Player", *HOLES], *rows]))

    user.open_tab("Rounds")
    slip, third = [9, *SCORES[1:]], [5] * 18
    sheet(["2026-05-01", "Ann", *slip], ["2026-05-02", "ann", *OTHERS], ["3.5.62", "Ann", *third])
    assert shows(user, "3 new rounds for “Ann”")
    assert shows(user, "2062, are not used")
    user.click("Import")
    user.field("Rounds").setFocus()
    user.keys("↓")
    user.click("Delete this round")
    rows = zip((1, 2, 3), (SCORES, OTHERS, third), strict=True)
    sheet(*([f"{day} May 2026", "Ann Lee", *scores] for day, scores in rows))
    assert shows(user, "2 corrected rounds for “Ann”; 1 deleted earlier and left out.")
    user.click("Bring back 1 deleted round")
    user.click("Import")
    (ann,) = user.library.players
    assert {p.date.day: list(p.strokes) for p in ann.rounds} == {1: SCORES, 2: OTHERS, 3: third}
