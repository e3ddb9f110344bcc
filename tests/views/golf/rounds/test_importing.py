"""What an import asks and what it keeps, without the window."""

import json

import pytest

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import PICKED_UP
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.engine.work_budget import keep_going
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course
from lvbgui.library.golf.current import home_course, me
from lvbgui.library.golf.records import with_card_corrected
from lvbgui.storage import library_format
from lvbgui.views.golf.score_import.attempts import Attempt, attempted
from tests.support.paths import DATA
from tests.support.score_cards import FIELD, HOLES, INDEXES, MADE, OTHERS, PARS, SCORES, text_of
from tests.support.seasons import ELM, TODAY

TEES = ["White 70.8/131", "Yellow 69.2/126", "Red 72.4/128"]
CARD = [["Par", *PARS], ["SI", *INDEXES]]
IN_THE_FIELD = json.loads((FIELD / "expected.json").read_bytes())


class Golfer:
    def __init__(self):
        self.library = Library()

    def take(self, source, answers=None):
        """Import a file, text or rows, with these answers to its fields, and give the summary."""
        attempt = Attempt(text_of(source) if isinstance(source, list) else source, {})
        attempt = attempted(attempt, self.library, TODAY, keep_going)
        for name, answer in (answers or {}).items():
            key, _, options = attempt.choices.fields[name]
            value = next((v for v, words in options.items() if words == answer), answer)
            attempt = attempt._replace(picks=attempt.picks | {key: value})
            attempt = attempted(attempt, self.library, TODAY, keep_going)
        self.library, self.asked = attempt.outcome.library, attempt.choices.fields
        return attempt.outcome.summary

    def keep_course(self, name, tees):
        rows = [["Hole", *HOLES], *([tee, *[350] * 18] for tee in tees), *CARD]
        self.take(rows, {"Course name": name})

    @property
    def rounds(self):
        return [played for player in self.library.players for played in player.rounds]

    @property
    def cards(self):
        return list(dict.fromkeys(played.tee for played in me(self.library).rounds))

    @property
    def todays(self):
        return [card_of(tee) for tee in self.library.courses[0].tees]


@pytest.fixture
def golfer():
    return Golfer()


@pytest.fixture
def member(golfer):
    golfer.keep_course("Heath & Dale", TEES)
    return golfer


def diary(card=CARD, tees=("white", "Yellow"), first=SCORES):
    rows = [["Date", "Course", "Tees", *HOLES], *(["", "", *row] for row in card)]
    for day, tee, scores in zip((1, 2), tees, (first, OTHERS), strict=True):
        rows.append([f"2026-05-0{day}", "Heath & Dale", tee, *scores])
    return text_of(rows)


def picked_up(played):
    return tuple(hole for hole, taken in enumerate(played.strokes, 1) if taken == PICKED_UP)


@pytest.mark.parametrize("card", [CARD, CARD[:1], [], [CARD[0], ["SI", *INDEXES[::-1]]]])
def test_rounds_take_what_the_file_lacks_from_the_tee_of_their_name(member, card):
    assert "No date" not in member.take(diary(card), {"Keep this course": True} if card else {})
    assert not {"Played from", "Gaps in a round"} & member.asked.keys()
    assert member.cards == member.todays[:2]
    assert [(each.rating, each.slope) for each in member.cards] == [(70.8, 131), (69.2, 126)]


def test_an_unknown_tee_borrows_no_rating_and_an_unnamed_one_is_chosen(member):
    member.take(diary(tees=("Blue", "")))
    assert (member.cards[0].name, member.cards[0].rating) == ("Blue", None)
    member.take(diary(tees=("", "")), {"Played from": "Red"})
    assert member.cards == member.todays[2:]


def test_the_title_names_the_course_and_tee_until_another_is_chosen(member):
    member.keep_course("Elm", TEES[:1])
    rows = [["Heath & Dale roll-up (yellow tees)"], ["Name", *HOLES], ["Ann", *SCORES]]
    assert "No date was found for 1 round" in member.take(rows)
    assert member.cards == member.todays[1:2]
    for answers in {"Played from": "Red"}, {}:
        member.take(rows, answers)
        assert member.cards == member.todays[2:]


@pytest.mark.parametrize(
    ("file_name", "title", "name"),
    [
        ("scores (3)", "", "My course"),
        ("export_2026-05-03", "Saturday medal", "My course"),
        ("scores_Elm_Park_2026", "", "Elm Park"),
        ("Book1", "Scorecard of the day at Heath & Dale Golf Club", "Heath & Dale Golf Club"),
    ],
)
def test_a_new_course_takes_only_a_name_that_is_a_courses(golfer, tmp_path, file_name, title, name):
    (path := tmp_path / f"{file_name}.csv").write_text(text_of([[title], ["Hole", *HOLES], *CARD]))
    golfer.take(path)
    assert golfer.asked["Course name"].value == golfer.library.courses[0].name == name


def test_each_nameless_course_keeps_the_name_that_is_typed_for_it(golfer):
    rows = [["Hole", *HOLES], CARD[0], ["Me", *SCORES], ["Par", *PARS[::-1]], ["Me", *OTHERS]]
    picks = {("Course name", 0): "Elm", ("Course name", 1): "Oak"}
    outcome = attempted(Attempt(text_of(rows), picks), Library(), TODAY, keep_going).outcome
    assert [played.course_name for played in me(outcome.library).rounds] == ["Elm", "Oak"]


@pytest.mark.parametrize(("mark", "holes"), [("-", (4, 18)), (0, (4, 18)), ("", ())])
def test_gaps_are_pick_ups_or_not_as_the_golfer_says(member, mark, holes):
    text = diary(first=[*SCORES[:3], mark, *SCORES[4:17], mark])
    other, then = ("Not played", ()) if holes else ("Picked up", (4, 18))
    for answers, wanted in ({}, holes), ({"Gaps in a round": other}, then), ({}, then):
        member.take(text, answers)
        assert list(map(picked_up, member.rounds)) == [wanted, ()]


def test_rounds_leave_my_course_alone_and_stay_on_todays_card_when_they_come_again(member):
    text = "Rating 68.0\n" + diary(tees=("White", "White"))
    before = member.library.courses
    member.take(text)
    assert (member.cards[0].rating, member.library.courses) == (68, before)
    (course,) = member.library.courses
    player = with_card_corrected(me(member.library), member.rounds[0], course, course.tees[0])
    member.library = member.library.with_entries(player)
    assert "Nothing new" in member.take(text)
    assert member.cards == member.todays[:1]


def test_rounds_without_a_name_or_under_mine_are_mine_and_others_are_not(golfer):
    golfer.library = Library().with_entries(Player(id="me", name="Ann"))
    for at, name in enumerate(("Score", "ANN", "Me", "Bob")):
        golfer.take([["Hole", *HOLES], [name, *[3 + at] * 18]])
    counts = [(player.name, len(player.rounds)) for player in golfer.library.players]
    assert (counts, me(golfer.library).name) == ([("Ann", 3), ("Bob", 1)], "Ann")


@pytest.mark.parametrize(
    ("names", "player", "kept_as"),
    [
        (["Ann Lee"], "Ann Lee", "Ann"),
        (["Bob", "Lee, Ann"], "Lee, Ann", "Ann"),
        (["Me", "Partner"], "Me", "Ann"),
        (["Joanna Lee"], "Joanna Lee", "Joanna Lee"),
        (["Ann Lee", "Ann Roe"], "Ann Lee", "Ann Lee"),
    ],
)
def test_the_only_longer_form_of_my_name_is_taken_for_me(golfer, names, player, kept_as):
    golfer.library = Library().with_entries(Player(id="me", name="Ann"))
    golfer.take([["Player", *HOLES], *([name, *SCORES] for name in names)])
    assert (golfer.asked["Player"].value, golfer.asked["Keep as"].value) == (player, kept_as)
    assert len(me(golfer.library).rounds) == (kept_as == "Ann")


@pytest.mark.parametrize(
    ("mine", "title", "answers", "unit"),
    [
        ("metres", "Blue", {}, "metres"),
        ("yards", "Blue", {}, "yards"),
        ("yards", "Blue", {"Lengths in": "Metres"}, "metres"),
        ("metres", "Blue yards", {}, "yards"),
    ],
)
def test_lengths_without_a_unit_are_in_mine_unless_i_say_not(golfer, mine, title, answers, unit):
    golfer.library = Library().with_profile(unit=mine)
    golfer.take([["Hole", *HOLES], [title, *[350] * 18], *CARD], answers)
    assert home_course(golfer.library).unit == unit
    assert ("Lengths in" in golfer.asked) == (title == "Blue")


def test_tees_that_come_in_different_units_keep_their_true_lengths(golfer):
    def take(length, *titles):
        rows = [["Hole", *HOLES], *([title, *[length] * 18] for title in titles), *CARD]
        golfer.take(rows, {"Course name": "Elm"})
        course = home_course(golfer.library)
        return course.unit, {tee.name: tee.holes[0].length for tee in course.tees}

    assert take(350, "White yards", "Red metres") == ("yards", {"White": 350, "Red": 383})
    assert take(300, "Blue metres") == ("metres", {"Blue": 300, "White": 320, "Red": 350})


@pytest.mark.parametrize("answers", [{}, {"This is me": False}])
def test_a_user_without_a_name_can_take_that_of_a_files_only_golfer(golfer, answers):
    golfer.take([["Hole", *HOLES], ["Ann", *SCORES]], answers)
    (ann,) = golfer.library.players
    assert (ann.name, ann == me(golfer.library)) == ("Ann", not answers)


def test_a_total_on_the_day_of_another_is_said_to_correct_it_or_to_join_it(golfer):
    def take(*rows):
        return golfer.take([["Date", "Score"], *([f"2026-05-0{day}", n] for day, n in rows)])

    assert "The " not in take((1, 88), (2, 89), (3, 91))
    assert "The 91 of 3 May 2026 is corrected." in take((1, 88), (2, 89), (3, 93))
    assert "The 93 of 3 May 2026 stays, as that day's other round." in take((3, 85))
    assert [played.total for played in golfer.rounds] == [88, 89, 93, 85]


def test_the_cards_owner_is_offered_before_their_marker(golfer):
    golfer.take([["Hole", *HOLES], ["Marker", *PARS], ["Score", *SCORES]])
    assert [played.strokes for played in golfer.rounds] == [tuple(SCORES)]


def test_rounds_from_elsewhere_leave_the_home_course_alone(golfer):
    golfer.library = with_home_course(Library(), ELM)
    golfer.take(FIELD / "hole19.json")
    assert (len(golfer.library.courses), home_course(golfer.library)) == (2, ELM)


@pytest.mark.parametrize("tees", [12, 13])
def test_tees_beyond_the_limit_are_not_left_out_in_silence(golfer, tees):
    rows = [[f"T{tee}", hole, 4, 300 + tee] for tee in range(tees) for hole in range(1, 10)]
    said = golfer.take([["Tee", "Hole", "Par", "Yards"], *rows])
    assert ("A course can have 12 tees" in said) == (tees > 12)
    assert len(home_course(golfer.library).tees) == 12


def test_two_nines_indexed_one_to_nine_make_a_course(golfer):
    golfer.take([["Hole", "Par", "SI"], *([hole, 4, (hole - 1) % 9 + 1] for hole in HOLES)])
    indexes = [hole.stroke_index for hole in home_course(golfer.library).tees[0].holes]
    assert indexes == [*range(1, 19, 2), *range(2, 19, 2)]


def test_the_files_tee_becomes_mine_on_a_course_that_is_kept_already(golfer):
    rows = [["Elm", tee, hole, 4] for tee in ("White", "Red") for hole in HOLES]
    for tee in "White", "Red":
        golfer.take([["Course", "Tee", "Hole", "Par"], *rows], {"Tee": tee})
        (elm,) = golfer.library.courses
        assert me(golfer.library).tee_on(elm).name == tee


def test_a_steep_slope_and_the_tees_name_reach_the_library(golfer):
    golfer.take([["Hole", *HOLES], ["Black 76.1/163", *[400] * 18], CARD[0], ["Ann", *SCORES]])
    (tee,), (played,) = golfer.library.courses[0].tees, golfer.rounds
    assert (tee.name, tee.slope) == (played.tee.name, played.tee.slope) == ("Black", 163)


def test_garmin_rounds_count_once_their_course_is_chosen_and_stay_there(golfer):
    assert "2 will not count, for want of pars" in Golfer().take(FIELD / "garmin.json")
    golfer.take(FIELD / "garmin.json", {"Played on": "Club, par 72"})
    rounds = golfer.rounds
    (card,) = {played.tee for played in rounds}
    assert (card.name, card.rating, card.slope, card.par) == ("White", 70.3, 122, 72)
    assert [hole.stroke_index for hole in card.holes[:2]] == [5, 17]
    assert [(played.date.year, played.holes_played) for played in rounds] == [(2031, 18), (2031, 9)]
    golfer.take(FIELD / "garmin.json")
    assert golfer.rounds == rounds


def test_garmin_rounds_find_the_course_with_their_stroke_indexes(golfer):
    golfer.take(FIELD / "hole19.json")
    assert "scored on the pars of Alder Vale" in golfer.take(FIELD / "garmin.json")


@pytest.mark.parametrize("name", IN_THE_FIELD)
def test_every_field_file_is_kept(golfer, name):
    golfer.take(FIELD / name)
    rounds = IN_THE_FIELD[name].get("rounds", [])
    wanted = [sum(r["strokes"].values()) for r in rounds if r["player"] == rounds[0]["player"]]
    wanted += IN_THE_FIELD[name].get("totals", [])
    assert sorted(played.strokes_taken for played in golfer.rounds) == sorted(wanted)


def test_files_that_the_release_before_imported_count_once(golfer):
    old = golfer.library = library_format.load(DATA / "libraries/format-1-imported.sqlite").library
    made = ["card.csv", "picked_up.csv", "season_semicolons.csv"]
    field = ["garmin.json", "hole19.json", "18birdies.json"]
    field += ["round_total_column.csv", "row_id_as_name.csv"]
    for path in *(MADE / name for name in made), *(FIELD / name for name in field):
        before = [(played.id, played.strokes) for played in golfer.rounds]
        assert "new round" not in golfer.take(path), path
        assert [(played.id, played.strokes) for played in golfer.rounds] == before
    # That release took three of its five rounds, with their putts as holes 19 to 36.
    assert "2 new rounds for “Me”; 3 corrected" in golfer.take(FIELD / "scores_then_putts.csv")
    assert max(played.holes_played for played in golfer.rounds) == 18
    assert (len(golfer.library.players), golfer.library.courses) == (len(old.players), old.courses)
