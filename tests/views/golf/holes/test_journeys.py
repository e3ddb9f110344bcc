"""A golfer's tasks on the Holes tab, by mouse and keyboard."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.library.golf.current import home_course
from lvbgui.views.shell import workspace
from lvbgui.views.toolkit.theme import printed
from tests.support.hole_cases import club_with
from tests.support.user import LEFT


@pytest.fixture
def golfer(start_on):
    return start_on("holes")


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
    user.wait_until(lambda: not user.window.workspace.is_dragging)
    user.wait()


def sketch(user):
    return user.controller.scenario.sketch


def mean(user):
    return float(next(value for label, value in user.figures.items() if "on average" in label))


def near(value, by=1.5):
    return pytest.approx(value, abs=by)


def test_it_opens_on_a_worked_hole(golfer):
    assert re.fullmatch(r"Driver, [12]\d yards left of the middle", golfer.answer)
    assert "Then aim" in golfer.page.advice
    assert re.match(r"Any aim from \d+ to \d+ yards left", golfer.page.note)
    assert 0.1 < float(golfer.figures["saved over “middle, then flag”"]) < 0.3
    assert "Assumes" in golfer.page.note
    spot = r"Fairway: 1\d\d yards to the flag.*\nAround here: .-iron"
    assert re.search(spot, golfer.hover("Strokes", 210, 0))
    assert golfer.hover("Hole", 0, 0).endswith("The tee: 352 yards to the flag")
    assert golfer.hover("Clubs", 200, 40).startswith("Out of bounds")
    by_aim = golfer.numbers("Aim")
    assert min(filter(None, by_aim["Driver"])) == near(mean(golfer), 0.006)
    assert sum(golfer.numbers("Scores")["Best plan"]) == pytest.approx(1)
    assert "Sloping lies" in golfer.numbers("Assumptions")["Assumption"][-1]


def test_the_picture_is_true_to_scale(golfer):
    for size in (1280, 720), (1500, 1000):
        golfer.window.resize(*size)
        golfer.wait()
        chart = golfer.chart("Hole")
        step = chart.to_pixels(50, 50) - chart.to_pixels(0, 0)
        assert step.x() == pytest.approx(step.y())


@pytest.mark.journey
def test_everything_on_the_picture_can_be_dragged_and_a_drag_undoes_as_one(golfer, monkeypatch):
    monkeypatch.setattr(workspace, "_ONE_GESTURE", 0)  # as if the hand rested at every move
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
    assert golfer.window.workspace.undo_stack.count() == 2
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


def test_the_flag_can_be_picked_up_from_under_the_aim(golfer):
    golfer.give(home_course(club_with(17)))
    golfer.type("Index", 15)
    golfer.choose("Hole", "17: par 3")
    assert golfer.answer == "Hybrid, at the flag"
    drag(golfer, "The flag", 196 + 9j)
    assert sketch(golfer).green.flag.right == near(9)
    assert golfer.controller.scenario.situation.aim is None


def test_the_picture_exports(golfer, tmp_path):
    with golfer.choosing(tmp_path / "holes.png"):
        golfer.click("Export PNG")
    image = QImage(str(tmp_path / "holes.png"))
    samples = {image.pixelColor(image.width() // 2, y).name() for y in range(0, image.height(), 9)}
    assert samples & {"#9cc58a", "#3b5a38"}, "no rough is drawn"


def test_the_yardage_book_is_printed_two_pages_to_a_sheet(golfer, tmp_path, monkeypatch):
    def print_to_a_file(printing):
        printing.printer().setOutputFileName(str(tmp_path / "book.pdf"))
        return 1

    golfer.give(home_course(club_with(1, 2, 3, 4, 5, 12)))
    monkeypatch.setattr(QPrintDialog, "exec", print_to_a_file)
    golfer.click("Yardage book")
    sheets = QApplication.activeModalWidget().preview.pixmap().toImage()
    inks = {sheets.pixel(x, y) for x in range(0, 800, 5) for y in range(0, 1300, 5)}
    assert {printed(role).rgb() for role in ("water", "fairway")} <= inks
    golfer.click("Print…")
    assert (tmp_path / "book.pdf").read_bytes().count(b"/MediaBox") == 10


def test_a_course_is_shared_without_the_golfer_and_added_by_another(golfer, tmp_path):
    mine = home_course(club_with(5, 12))
    ann = Player(id="ann", name="Ann", index=7.3, bag=Bag(drive=251))
    golfer.give(mine, ann, me="ann", wind=Wind(speed=17))
    golfer.click("Share…")
    golfer.click("Share the whole course")
    assert len(golfer.rows()) == 1
    with golfer.choosing(path := tmp_path / "club.lvb"):
        golfer.click("Save the file")
    golfer.menu("Edit", "Undo")
    golfer.open(path)
    assert (golfer.library.players, golfer.inputs.library.profile.wind.speed) == ((), 0)
    assert golfer.answer.startswith("The right plays save")
    golfer.click("Add to my library")
    golfer.click("Add")
    golfer.close_document()
    (added,) = golfer.library.courses
    assert (added.tees, added.sketches) == (mine.tees, mine.sketches)


def test_the_picture_stays_put_while_the_ball_is_dragged_into_water(golfer):
    def top():
        return golfer.chart("Hole").mapTo(golfer.window, QPoint())

    golfer.choose("Hole", "13: par 5")
    drag(golfer, "The ball", 262 + 0j)
    before = top()
    drag(golfer, "The ball", 440 + 0j)
    assert (golfer.answer, top()) == ("The ball is in the water", before)


def test_a_sketch_reaches_the_golf_tab_and_outlives_the_window(golfer):
    golfer.type("Fairway width", 23)
    golfer.open_tab("Golf")
    assert home_course(golfer.inputs.library).sketch_of(12).fairway == 23
    golfer.restart()
    golfer.open_tab("Holes")
    assert golfer.field("Fairway width").text() == "23 yd"
    golfer.click("Back to the original sketch")
    assert (golfer.field("Fairway width").text(), golfer.library.courses) == ("32 yd", ())
    golfer.menu("Edit", "Undo")
    assert golfer.field("Fairway width").text() == "23 yd"
