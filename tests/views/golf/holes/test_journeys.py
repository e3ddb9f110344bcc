"""A golfer's tasks on the Holes tab, by mouse and keyboard."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest

from lvbgui.views.golf.holes.edits import GAME, QUESTION, SKETCH
from lvbgui.views.golf.holes.paper import print_hole
from lvbgui.views.toolkit.theme import printed
from tests.support.user import LEFT


@pytest.fixture
def golfer(user):
    user.open_tab("Holes")
    return user


def drag(user, name, *places):
    """Pick up the grip of this name, and move it through places in yards from the tee."""
    chart = user.chart("Hole")
    scene, viewport = chart.drawing, chart.viewport()
    start = next(grip.place for grip in scene.grips if name in grip.name)
    route = (place * scene.scale for place in (start, (start + places[0]) / 2, *places))
    hold = QPoint(4, -15) if name == "The flag" else QPoint()  # by its pennant
    # Each is worked out when it is reached, since a longer answer can move the picture.
    points = (chart.to_pixels(place.real, place.imag).toPoint() + hold for place in route)
    QTest.mouseMove(viewport, point := next(points))
    QTest.mousePress(viewport, LEFT, pos=point)
    for point in points:
        QTest.mouseMove(viewport, point)
        user.wait()
    QTest.mouseRelease(viewport, LEFT, pos=point)
    user.wait()


def sketch(user):
    return SKETCH.of(user.controller.scenario)


def mean(user):
    return float(next(value for label, value in user.figures.items() if "on average" in label))


def near(value, by=1.5):
    return pytest.approx(value, abs=by)


def test_it_opens_on_a_worked_hole(golfer):
    assert re.fullmatch(r"Driver, 1\d yards left of the middle", golfer.answer)
    assert re.search(r"Any aim from \d+ to \d+ yards left .* Then aim", golfer.page.advice)
    assert 0.1 < float(golfer.figures["saved over “middle, then flag”"]) < 0.3
    assert "Assumes" in golfer.page.note
    spot = r"Fairway: 1\d\d yards to the flag.*\nAround here: .-iron"
    assert re.search(spot, golfer.hover("Strokes", 210, 0))
    assert golfer.hover("Hole", 0, 0).endswith("The tee: 352 yards to the flag")
    assert golfer.hover("Clubs", 200, 40).startswith("Out of bounds")
    by_aim = golfer.numbers("Aim")
    assert min(filter(None, by_aim["Driver"])) == near(mean(golfer), 0.006)
    assert sum(golfer.numbers("Scores")["Best plan"]) == pytest.approx(1)
    assert "Wind" in golfer.numbers("Assumptions")["Assumption"][-1]


def test_the_picture_is_true_to_scale(golfer):
    for size in (1280, 720), (1500, 1000):
        golfer.window.resize(*size)
        golfer.wait()
        chart = golfer.chart("Hole")
        step = chart.to_pixels(50, 50) - chart.to_pixels(0, 0)
        assert step.x() == pytest.approx(step.y())


@pytest.mark.journey
def test_everything_on_the_picture_can_be_dragged_and_a_drag_undoes_as_one(golfer):
    before = sketch(golfer)
    drag(golfer, "Pond", 280 - 20j, 232 - 12j)
    pond = sketch(golfer).features[0]
    assert (pond.centre.to_green, pond.centre.right) == (near(120), near(-12))
    assert "lay up" in golfer.answer
    golfer.menu("Edit", "Undo")
    assert sketch(golfer) == before

    drag(golfer, "Pond's size", 318 - 23j)
    pond = sketch(golfer).features[0]
    assert (pond.length, pond.width) == (near(20, 2.5), near(16, 2.5))
    drag(golfer, "right edge", 25 + 42j)
    drag(golfer, "left edge", 25 - 35j)
    drag(golfer, "behind the green", 380 + 0j)
    drag(golfer, "fairway's width", 125 + 22j)
    drag(golfer, "The flag", 352 - 30j)
    drag(golfer, "green's size", 360 - 10j)
    now = sketch(golfer)
    assert (now.right.at, now.left.at, now.behind.at) == (near(42), near(35), near(28))
    assert (now.fairway, now.green.depth, now.green.width) == pytest.approx((44, 16, 20), abs=2.5)
    assert now.green.flag.right == near(-9)

    golfer.choose("Bends", "Dogleg right")
    drag(golfer, "dogleg's corner", 200 - 14j)
    assert sketch(golfer).bend == near(-13.5, 3)


@pytest.mark.journey
def test_a_hole_is_sketched_by_typing_alone(golfer):
    golfer.choose("Bends", "Dogleg left")
    golfer.type("Turns by", 30)
    golfer.choose("Right", "Trees")
    golfer.type("Right: begins at", "40 m")
    golfer.click("+ Creek")
    golfer.click("Type or remove features")
    golfer.type("Feature 3: To green", 115)
    golfer.type("Feature 3: Length", 30)
    golfer.click("Remove feature 1")
    golfer.click("Back")
    now = sketch(golfer)
    assert (now.bend, now.right.at) == (-30, near(43.7, 0.01))
    assert [feature.kind for feature in now.features] == ["sand", "water"]
    assert "lay up" in golfer.answer
    golfer.type("Fairway width", 400)
    assert "from 10 to 100 yards" in golfer.error
    golfer.type("Fairway width", 30)
    golfer.click("Green and flag")
    golfer.type("Flag, right", 20)
    assert golfer.error == "The flag must be on the green."


def test_metres_change_the_words_and_not_the_hole(golfer):
    before, strokes = sketch(golfer), mean(golfer)
    golfer.choose("Lengths in", "Metres")
    assert (sketch(golfer), mean(golfer)) == (before, strokes)
    assert "metres left of the middle" in golfer.answer
    drag(golfer, "right edge", 25 + 40j)
    assert re.fullmatch(r"3[5-8] m", golfer.field("Right: begins at").text())
    golfer.type("Your drive goes", 200)
    assert GAME.of(golfer.controller.scenario).drive == near(218.7, 0.1)


def test_go_for_it_or_lay_up_from_here(golfer):
    golfer.choose("Hole", "13: par 5")
    drag(golfer, "The ball", 262 + 0j)
    assert "lay up" in golfer.answer
    inside = int(re.search(r"A full shot costs .* go for it inside (\d+)", golfer.page.advice)[1])
    average = mean(golfer)
    golfer.choose("Play for", "Birdie or better")
    assert "lay up" not in golfer.answer
    assert mean(golfer) > average
    golfer.choose("Play for", "The lowest average")
    golfer.type("Ball, to the green", inside - 5)
    assert "lay up" not in golfer.answer
    assert golfer.page.advice.startswith("Laying up costs")

    top = golfer.chart("Hole").mapTo(golfer.window, golfer.chart("Hole").rect().topLeft())
    drag(golfer, "The ball", 440 + 0j)
    assert golfer.answer == "The ball is in the water"
    assert golfer.chart("Hole").mapTo(golfer.window, golfer.chart("Hole").rect().topLeft()) == top
    drag(golfer, "The ball", 2 + 0j)
    assert QUESTION.of(golfer.controller.scenario).ball is None


def test_the_lines_about_a_second_shot_do_not_contradict_each_other(golfer):
    golfer.choose("Hole", "13: par 5")
    golfer.click("Move the ball")
    golfer.type("Ball, to the green", 200)
    assert golfer.page.advice.startswith("Laying up costs")
    assert "next to nothing" not in golfer.page.advice + golfer.page.note
    golfer.type("Ball, to the green", 300)
    assert "lay up" not in golfer.answer
    assert "go for it" not in golfer.page.advice
    golfer.choose("Club", "Driver")
    assert golfer.page.note.startswith("Driver is too much club from the fairway. Your idea (3-w")


def test_a_score_is_chased_only_while_it_is_in_doubt(golfer):
    average = golfer.answer, golfer.page.advice
    golfer.choose("Play for", "Eagle")
    assert (golfer.answer, golfer.page.advice) == average
    assert "out of reach" in golfer.page.note
    golfer.choose("Club", "Hybrid")
    assert "Your idea" in golfer.page.note
    golfer.choose("Play for", "Par")
    assert f"takes the chance from {golfer.figures['par or better']} to" in golfer.page.note
    golfer.click("Move the ball")
    golfer.choose("Play for", "Four over")
    assert "all but certain" in golfer.page.note


def test_an_island_green_owns_up_to_its_risk_and_the_ball_moves_to_dry_ground(golfer):
    golfer.choose("Hole", "7: par 3")
    golfer.click("+ Pond")
    last = f"Feature {len(sketch(golfer).features)}"
    golfer.click("Type or remove features")
    for name, yards in ("To green", 20), ("Right", 0), ("Length", 140), ("Width", 120):
        golfer.type(f"{last}: {name}", yards)
    golfer.click("Back")
    assert "penalty risk rises" in golfer.page.advice
    golfer.click("Move the ball")
    assert golfer.controller.report.answer


def test_an_idea_of_ones_own_is_priced(golfer):
    def cost():
        return float(re.search(r"Your idea \(.*\) costs ([\d.]+)", golfer.page.note)[1])

    best = golfer.answer
    drag(golfer, "The aim", 229 + 15j)
    assert (golfer.answer, cost() > 0.3) == (best, True)
    golfer.click("Drop my idea")
    golfer.choose("Club", "Hybrid")
    assert "(Hybrid, lay up" in golfer.page.note
    assert cost() == near(min(filter(None, golfer.numbers("Aim")["Hybrid"])) - mean(golfer), 0.011)
    assert "Your idea" in golfer.numbers("Scores")


def test_an_idea_that_cuts_the_corner_can_beat_the_advice(golfer):
    golfer.choose("Bends", "Dogleg right")
    golfer.type("Turns by", 70)
    golfer.choose("Right", "Open")
    golfer.type("Right: begins at", 3)
    golfer.click("Try an aim")
    golfer.choose("Club", "Driver")
    golfer.type("Aim, to the green", 20)
    golfer.type("Aim, right", 5)
    assert re.fullmatch(r"Your idea \(.*\) saves 0.\d\d strokes.", golfer.page.note)


def test_the_advice_follows_the_golfers_game(golfer):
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
    drag(golfer, "right edge", 25 - 10j)
    assert golfer.answer == "The tee is out of bounds"
    for view in "Clubs", "Scores", "Assumptions":
        golfer.numbers(view)
    drag(golfer, "right edge", 25 + 30j)
    assert golfer.answer.startswith("Driver")


def test_a_plain_hole_is_said_to_be_worth_next_to_nothing(golfer):
    golfer.choose("Hole", "1: par 4")
    assert golfer.answer == "Driver, down the middle"
    assert "next to nothing" in golfer.page.advice


def test_the_flag_can_be_picked_up_from_under_the_aim(golfer):
    golfer.choose("Hole", "17: par 3")
    assert golfer.answer == "3-wood, at the flag"
    drag(golfer, "The flag", 196 + 9j)
    assert sketch(golfer).green.flag.right == near(9)
    assert QUESTION.of(golfer.controller.scenario).aim is None


def test_the_picture_exports(golfer, tmp_path):
    with golfer.choosing(tmp_path / "holes.png"):
        golfer.click("Export PNG")
    image = QImage(str(tmp_path / "holes.png"))
    samples = {image.pixelColor(image.width() // 2, y).name() for y in range(0, image.height(), 9)}
    assert samples & {"#9cc58a", "#3b5a38"}, "no rough is drawn"


def test_a_hole_is_printed_with_its_advice(golfer, tmp_path, monkeypatch):
    def print_to_a_file(printing):
        printing.printer().setOutputFileName(str(tmp_path / "hole.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", print_to_a_file)
    golfer.click("Print this hole")
    pdf = (tmp_path / "hole.pdf").read_bytes()
    ((width, height),) = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert float(width) > float(height)
    sheet = QImage(1000, 700, QImage.Format.Format_RGB32)
    sheet.fill("white")
    print_hole(golfer.controller.report, sheet)
    inks = {sheet.pixel(x, y) for x in range(0, 1000, 3) for y in range(0, 700, 3)}
    assert {printed(role).rgb() for role in ("ink", "water", "fairway")} <= inks
