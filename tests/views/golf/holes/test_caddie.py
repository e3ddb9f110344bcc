"""Relief, rough ground and wind in the form, and how their shots are worded and printed."""

import re

import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.course import HoleSketch
from lvbgui.engine.golf.model.hole_map import HoleMap, Outline
from lvbgui.engine.golf.model.sketch import Feature, Point, Side, Sketch
from lvbgui.views.golf.holes.book import booklet
from lvbgui.views.golf.holes.book_words import yardage_book
from lvbgui.views.golf.pocket.panels import HEIGHT
from lvbgui.views.text.holes import play_words
from tests.support.form_user import FormUser
from tests.support.hole_cases import club_with


@pytest.fixture
def golfer():
    tab = FormUser("holes", club_with(12, 13, 15))
    tab.type("Index", 15)
    return tab


def book_of(golfer, **sketches):
    """Word the book of the example's card with only these holes drawn, as `h12=Sketch()`."""
    drawn = tuple(HoleSketch(id=int(name[1:]), sketch=each) for name, each in sketches.items())
    course = replace(golfer.scenario.course, sketches=drawn)
    return yardage_book(replace(golfer.scenario, course=course))


def test_an_island_green_takes_four_clicks_and_its_drop_zone_helps(golfer):
    golfer.choose("Hole", "15: par 3")
    golfer.click("More kinds")
    golfer.click("+ Water all round")
    golfer.choose("Stakes", "Yellow")
    assert golfer.scenario.sketch.features[0].stakes == "yellow"
    assert re.search(r"carry 15\d over the water$", golfer.answer)
    without = float(golfer.figures["strokes on average"])
    golfer.click("+ Drop zone")
    assert float(golfer.figures["strokes on average"]) < without
    golfer.drag("The drop zone", 70 + 20j)
    assert golfer.scenario.sketch.drop_zone == Point(to_green=98, right=20)


def test_each_side_has_its_own_stakes(golfer):
    golfer.choose("Left", "Water")
    golfer.choose("Right", "Water")
    golfer.choose("Stakes, right", "Yellow")
    sketch = golfer.scenario.sketch
    assert [each.stakes for each in (sketch.left, sketch.right)] == ["red", "yellow"]
    assert {each.stakes for each in sketch.features} == {"red"}


def test_a_slicer_is_told_not_to_allow_for_it_twice(golfer):
    golfer.choose("Usual miss", "Right")
    told = "Aims already allow for your usual miss to the right."
    assert golfer.page.note.endswith(told)
    assert told in book_of(golfer, h12=Sketch()).cover


@pytest.mark.parametrize(("kind", "shot"), [("Pot bunker", "Splash out"), ("Gorse", "Hack out")])
def test_a_recovery_is_named_and_takes_no_club(golfer, kind, shot):
    golfer.click("More kinds")
    golfer.click(f"+ {kind}")
    golfer.solve()
    golfer.drag("The ball", golfer.report.layout.place(golfer.scenario.sketch.features[-1].centre))
    assert re.match(rf"{shot} \d+ yards", golfer.answer)


def test_the_wind_is_typed_in_the_golfers_unit_and_needs_a_holes_direction(golfer):
    golfer.choose("Hole", "15: par 3")
    calm = golfer.answer
    golfer.choose("Lengths in", "Metres")
    golfer.type("Wind", 24)
    assert golfer.scenario.wind.speed == pytest.approx(14.9, abs=0.05)
    golfer.choose("Lengths in", "Yards")
    golfer.choose("Plays towards", "Not given")
    assert (golfer.answer, "wind is left out" in golfer.page.note) == (calm, True)
    golfer.choose("Plays towards", "N")
    length, like = map(int, re.match(r"(\d+) yards plays like (\d+)", golfer.page.note).groups())
    assert like > length + 15
    assert "Wind 14.9 mph from the N." in golfer.page.caption
    golfer.choose("Wind from", "E")
    assert re.search(r"tart it 1\d yards right for the wind", golfer.page.note)


def test_an_angled_green_keeps_its_angle_and_its_flag_when_it_is_resized(golfer):
    golfer.click("Green and flag")
    golfer.type("Green's angle", 90)
    golfer.type("Flag, right", 12)
    golfer.drag("green's size", 352 + 20 + 6j)
    green = golfer.scenario.sketch.green
    assert (green.angle, green.depth, green.width) == (90, 12, 40)
    assert 0 < green.flag.right <= 6


def test_a_par_five_gives_its_rule_on_the_tee_and_the_book_says_the_same(golfer):
    golfer.choose("Hole", "13: par 5")
    rule = r"Then .* 2\d\d yards, or else lay up .* to leave \d+ yards\."
    assert re.fullmatch(rule, golfer.page.advice)
    page = book_of(golfer, h13=golfer.scenario.sketch).pages[12]
    assert (page.play, page.lines[0]) == (golfer.answer, golfer.page.advice)
    on_the_card = play_words(page.picture[1], "yards")
    assert on_the_card == f"{golfer.answer}; t{golfer.page.advice[1:-1]}"


def test_a_rule_out_of_the_greens_reach_names_what_it_carries(golfer):
    creek = Feature(kind="water", shape="box", centre=Point(to_green=112), length=24, width=200)
    rule = book_of(golfer, h13=Sketch(features=(creek,))).pages[12].lines[0]
    assert re.match(r"Then carry the water if the flag is within 2\d\d yards, or else lay", rule)


def test_a_small_bunker_is_measured_whole_and_its_letter_stands_beside_it(golfer):
    pot = Feature(kind="pot", centre=Point(to_green=140, right=4.5), length=8, width=8)
    page = book_of(golfer, h12=Sketch(features=(pot,))).pages[11]
    ((_, figures),) = page.lists[0].rows
    assert [int(each) for each in figures.split("–")] == pytest.approx([208, 216], abs=1)
    assert abs(page.picture[2][-1].place - (212 + 4.5j)) > 7


def test_a_drive_over_a_corner_is_a_line_and_a_carry(golfer):
    sketch = Sketch(bend=-60, corner=190, left=Side(kind="low_trees", at=12))
    play = book_of(golfer, h12=sketch).pages[11].play
    assert re.match(r"Driver, over the left corner, carry 1\d\d, to ", play)


def test_a_corner_is_named_by_its_bunker_and_a_slight_bend_not_at_all(golfer):
    bunker = Feature(kind="sand", centre=Point(to_green=255, right=-45), length=16, width=70)
    sharp = Sketch(bend=-50, corner=230, left=Side(kind="open", at=60), features=(bunker,))
    assert book_of(golfer, h12=sharp).pages[11].play.startswith("Driver, over the left bunker, to")
    assert "corner" not in book_of(golfer, h12=Sketch(bend=-10, corner=230)).pages[11].play


def test_a_page_has_the_carries_and_the_green_and_other_holes_say_why_not(golfer):
    creek = Feature(kind="water", shape="box", centre=Point(to_green=192), length=20, width=99)
    unconfirmed = Sketch(map=HoleMap(line=((-372, 0), (0, 0))))
    book = book_of(golfer, h1=unconfirmed, h12=Sketch(features=(creek,)))
    from_tee, _, green = book.pages[11].lists
    ((name, figures),) = from_tee.rows
    assert name == "A  Water"
    assert [int(each) for each in figures.split("–")] == pytest.approx([150, 170], abs=1)
    assert green.rows[0] == ("Depth", "28")
    assert "not confirmed" in book.pages[0].lines[0]
    assert (book.pages[0].picture, book.pages[1].lines) == (None, ["This hole is not drawn."])


def test_water_that_crosses_twice_has_two_carries_and_the_map_has_its_credit(golfer, qapp):
    rings = tuple(((x, -30), (x + 10, -30), (x + 10, 30), (x, 30)) for x in (-222, -172))
    water = Outline(kind="water", rings=rings)
    mapped = HoleMap(line=((-352, 0), (0, 0)), outlines=(water,), confirmed=True)
    book = book_of(golfer, h12=Sketch(map=mapped))
    reaches = [int(figures.split("–")[0]) for _, figures in book.pages[11].lists[0].rows]
    assert reaches == pytest.approx([130, 180], abs=1)
    assert "OpenStreetMap" in book.cover[-1]
    assert all(sum(part.height for part in panel) < HEIGHT + 1 for panel in booklet(book).panels)
