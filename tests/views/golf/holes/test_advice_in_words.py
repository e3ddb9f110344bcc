"""What the Holes tab says to a golfer of index 15."""

import re

import pytest

from lvbgui.engine.golf.model.wind import Wind
from tests.support.form_user import FormUser
from tests.support.hole_cases import club_with


@pytest.fixture
def golfer():
    tab = FormUser("holes", club_with(1, 7, 12, 13))
    tab.type("Index", 15)
    return tab


def mean(golfer):
    return float(next(value for label, value in golfer.figures.items() if "on average" in label))


def near(value, by=1.5):
    return pytest.approx(value, abs=by)


def test_metres_change_the_words_and_not_the_hole(golfer):
    before, strokes = golfer.scenario.sketch, mean(golfer)
    golfer.choose("Lengths in", "Metres")
    assert (golfer.scenario.sketch, mean(golfer)) == (before, strokes)
    assert "metres left of the middle" in golfer.answer
    golfer.drag("right edge", 25 + 40j)
    assert re.fullmatch(r"3[5-8] m", golfer.shown("Right: begins at"))
    golfer.type("Your drive goes", 200)
    assert golfer.scenario.bag.drive == near(218.7, 0.1)


def test_a_drawing_that_lags_behind_cannot_edit_the_hole_chosen_since(golfer):
    grips = golfer.chart("Hole").grips
    golfer.choose("Hole", "13: par 5")
    before = golfer.scenario
    for grip in grips:
        golfer.change(grip.drag(grip.place + 15 + 5j))
    assert grips
    assert golfer.scenario == before


def test_go_for_it_or_lay_up_from_here(golfer):
    golfer.choose("Hole", "13: par 5")
    golfer.drag("The ball", 262 + 0j)
    assert "lay up" in golfer.answer
    inside = int(re.search(r"A full shot costs .* (?:inside|within) (\d+)", golfer.page.advice)[1])
    average = mean(golfer)
    golfer.choose("Play for", "Birdie or better")
    assert "lay up" not in golfer.answer
    assert mean(golfer) > average
    golfer.choose("Play for", "The lowest average")
    golfer.type("Ball, to the green", inside - 5)
    assert "lay up" not in golfer.answer
    assert golfer.page.advice.startswith("Laying up costs")

    golfer.drag("The ball", 440 + 0j)
    assert golfer.answer == "The ball is in the water"
    golfer.drag("The ball", 2 + 0j)
    assert golfer.scenario.situation.ball is None


def test_the_lines_about_a_second_shot_do_not_contradict_each_other(golfer):
    golfer.choose("Hole", "13: par 5")
    golfer.solve()
    golfer.click("Move the ball")
    golfer.type("Ball, to the green", 200)
    assert golfer.page.advice.startswith("Laying up costs")
    assert "next to nothing" not in golfer.page.advice + golfer.page.note
    golfer.type("Ball, to the green", 330)
    assert "lay up" not in golfer.answer
    assert "go for it" not in golfer.page.advice
    golfer.choose("Club", "Driver")
    assert golfer.page.note.startswith("Driver is too much club from the fairway. Your idea (3-w")


@pytest.mark.parametrize("mph", [0, 15])
def test_a_par_5_has_two_short_lines_wherever_the_ball_is(mph):
    golfer = FormUser("holes", club_with(13).with_profile(wind=Wind(speed=mph, direction=60)))
    golfer.choose("Hole", "13: par 5")
    pages = [golfer.page]
    golfer.click("Move the ball")
    for yards in 170, 230, 260, 330:
        golfer.type("Ball, to the green", yards)
        pages.append(golfer.page)
    assert max(len(line) for page in pages for line in (page.advice, page.note)) <= 110


def test_a_score_is_chased_only_while_it_is_in_doubt(golfer):
    average = golfer.answer, golfer.page.advice
    golfer.choose("Play for", "Eagle")
    assert (golfer.answer, golfer.page.advice) == average
    assert "out of reach" in golfer.page.note
    golfer.choose("Club", "Hybrid")
    assert "Your idea" in golfer.page.note
    golfer.choose("Play for", "Par")
    assert f"takes the chance from {golfer.figures['par or better']} to" in golfer.page.note
    golfer.solve()
    golfer.click("Move the ball")
    golfer.choose("Play for", "Four over")
    assert "all but certain" in golfer.page.note


def test_an_island_green_is_not_overshot_and_the_ball_moves_to_dry_ground(golfer):
    golfer.choose("Hole", "7: par 3")
    golfer.click("+ Pond")
    last = f"Feature {len(golfer.scenario.sketch.features)}"
    golfer.click("Type or remove features")
    for name, yards in ("To green", 20), ("Right", 0), ("Length", 140), ("Width", 120):
        golfer.type(f"{last}: {name}", yards)
    golfer.click("Back")
    assert not re.search("long|past|risk rises", golfer.answer + golfer.page.advice)
    golfer.solve()
    golfer.click("Move the ball")
    assert golfer.report.answer


def test_an_idea_of_ones_own_is_priced(golfer):
    def cost():
        return float(re.search(r"Your idea \(.*\) costs ([\d.]+)", golfer.page.note)[1])

    best = golfer.answer
    golfer.drag("The aim", 229 + 15j)
    assert (golfer.answer, cost() > 0.3) == (best, True)
    golfer.click("Drop my idea")
    golfer.choose("Club", "Hybrid")
    assert "(Hybrid, lay up" in golfer.page.note
    assert cost() == near(min(filter(None, golfer.numbers("Aim")["Hybrid"])) - mean(golfer), 0.011)
    assert "Your idea" in golfer.numbers("Scores")


def test_an_idea_that_cuts_the_corner_can_beat_the_advice(golfer):
    golfer.choose("Bends", "Dogleg right")
    golfer.type("Turns by", 70)
    golfer.choose("Left", "Water")
    golfer.type("Left: begins at", 15)
    golfer.choose("Right", "Open")
    golfer.type("Right: begins at", 3)
    golfer.solve()
    golfer.click("Try an aim")
    golfer.choose("Club", "Driver")
    golfer.type("Aim, to the green", 20)
    golfer.type("Aim, right", 5)
    assert re.fullmatch(r"Your idea \(.*\) saves 0.\d\d strokes.", golfer.page.note)


def test_the_advice_follows_the_golfers_bag(golfer):
    both_ways = int(re.search(r"\d+", golfer.answer)[0])
    golfer.choose("Usual miss", "Right")
    assert int(re.search(r"\d+", golfer.answer)[0]) > both_ways + 5
    golfer.click("Your clubs")
    golfer.type("Club 2: Name", "<b>Spoon</b>")
    golfer.type("Club 1: Spread", 180)
    assert golfer.answer.startswith("<b>Spoon</b>, ")
    golfer.click("+ Club")
    golfer.click("Remove club 2")
    golfer.click("Back to the usual clubs")
    assert golfer.answer.startswith("Driver")


def test_a_sketch_that_cannot_be_played_says_why_and_can_be_dragged_right(golfer):
    golfer.choose("Left", "Out")
    golfer.type("Left: begins at", 1)
    golfer.drag("right edge", 25 - 10j)
    assert (
        golfer.answer
        == "There is no way to the green: the ground out of bounds is too far to carry"
    )
    for view in "Clubs", "Scores", "Assumptions":
        golfer.numbers(view)
    golfer.choose("Left", "Trees")
    golfer.type("Left: begins at", 44)
    golfer.drag("right edge", 25 + 30j)
    assert golfer.answer.startswith("Driver")


def test_a_plain_hole_is_said_to_be_worth_next_to_nothing(golfer):
    golfer.choose("Hole", "1: par 4")
    assert golfer.answer == "Driver, down the middle"
    assert "next to nothing" in golfer.page.advice
