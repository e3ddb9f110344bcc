import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course, Hole, HoleSketch, Tee
from lvbgui.engine.golf.model.handicap import has_guessed_indexes
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.validation import InputError
from lvbgui.importers.maps.conversion import first_numbers, numbered_on
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course, with_sketch
from lvbgui.library.golf.current import home_course
from lvbgui.views.golf.map_import.choices import course_from, first_choices, warnings_of
from tests.support.form_user import FormUser
from tests.support.maps import FORMATS, box, circle, courses_of, plain_hole, routing

CARD = Course(
    id="card",
    name="Links",
    unit="metres",
    sketches=(HoleSketch(id=1, sketch=Sketch(bend=20, rise=5)),),
    tees=(
        Tee(
            id="t",
            name="Yellow",
            rating=35.1,
            holes=tuple(
                Hole(par=5, stroke_index=at, length={1: 330, 3: 120}.get(at)) for at in range(1, 10)
            ),
        ),
    ),
)


def club(name, low, high):
    return {"leisure": "golf_course", "name": name}, box(low, high)


def listed(courses):
    return sorted((each.name, [hole.number for hole in each.holes]) for each in courses)


def test_courses_are_told_apart_by_distance_and_by_property(tmp_path):
    shapes = [*routing([1, 2]), *routing([1, 2], 300j), *routing([1], 90_000)]
    # The second hole of East strays off its property.
    clubs = [club("West", -50 - 50j, 450 + 200j), club("East", -50 + 250j, 450 + 350j)]
    found = courses_of(tmp_path, shapes + clubs)
    assert listed(found) == [("", [1]), ("East", [1, 2]), ("West", [1, 2])]


def test_repeated_numbers_on_one_property_follow_the_walk(tmp_path):
    east, west = routing([1, 2, 3, 4]), routing([1, 2, 3], -100j, -100j)
    courses = courses_of(tmp_path, west[:3] + east + west[3:])
    first, second, both = sorted(courses, key=lambda course: course.part or 9)
    origin = second.holes[0].line[0]
    across = [[round((h.line[0] - origin).imag, -1) for h in c.holes] for c in (first, second)]
    assert across == [[100, 200, 300, 400], [0, -100, -200]]
    assert first_numbers(both.holes) == [1, None, 2, None, 3, None, 4]


def test_a_third_nine_is_a_course_that_counts_from_one(tmp_path):
    courses = courses_of(tmp_path, routing([17, 18, 19, 20, 21]))
    (third,) = [course for course in courses if course.part == 2]
    assert first_numbers(third.holes) == [1, 2, 3]


def test_holes_without_numbers_are_numbered_from_green_to_tee(tmp_path):
    shapes = routing([None] * 4)
    (course,) = courses_of(tmp_path, shapes[6:] + shapes[:6])
    choices = first_choices(course, Library(), "links")
    assert [choices.label(at) for at in range(4)] == list("ABCD")
    with pytest.raises(InputError, match="number"):
        course_from(choices, Library())
    assert numbered_on(course.holes, choices.with_number(2, 1).numbers, 18) == [3, 4, 1, 2]


def test_holes_are_numbered_by_the_whole_walk_and_not_by_the_nearest_tee(tmp_path):
    # The third's tee is nearer to the first's green than the second's is.
    lines = [(0, 300), (300 + 50j, 340 - 100j), (310 - 20j, 10 - 60j)]
    (course,) = courses_of(tmp_path, [({"golf": "hole"}, list(line)) for line in lines])
    assert numbered_on(course.holes, [1, None, None], 18) == [1, 2, 3]
    assert numbered_on(course.holes, [1, None, 2], 18) == [1, 3, 2]


def test_a_resort_s_holes_are_numbered_among_the_nearest(tmp_path):
    lines = [[310 * at, 310 * at + 300] for at in range(60)]
    (course,) = courses_of(tmp_path, [({"golf": "hole"}, line) for line in lines])
    numbers = [None] * 40 + [1] + [None] * 19
    assert numbered_on(course.holes, numbers, 18) == [*[None] * 40, *range(1, 19), None, None]


def test_a_number_that_is_taken_changes_places(tmp_path):
    choices = first_choices(courses_of(tmp_path, routing([1, 2, 3]))[0], Library(), "links")
    assert choices.with_number(0, 3).numbers == (3, 2, 1)


def test_a_new_card_is_whole_and_says_what_it_guessed(tmp_path):
    library = Library().with_profile(unit="metres")
    choices = first_choices(courses_of(tmp_path, routing([1, 10]))[0], library, "map")
    with pytest.raises(InputError, match="Type the course's name"):
        course_from(choices, library)
    choices = replace(choices, name="Links")
    course = course_from(put(choices, {"pars.1": 5}), library)
    (tee,) = course.tees
    tee.check("tee")
    assert (course.name, course.unit, course.size) == ("Links", "metres", 18)
    assert [(tee.holes[at].par, tee.holes[at].length) for at in (0, 1, 9)] == [
        (4, 347),
        (4, None),
        (5, 347),
    ]
    assert "stroke indexes are guesses" in " ".join(warnings_of(choices, course, library))
    assert has_guessed_indexes(tee)
    assert not has_guessed_indexes(home_course(library).tees[0])


def test_a_card_that_is_joined_keeps_its_own_figures(tmp_path):
    library = Library(courses=(CARD,))
    (mapped,) = courses_of(tmp_path, routing([1, 2, 3]))
    choices = first_choices(mapped, library, "Links Golf Club")
    assert course_from(choices, library).sketch_of(1) == CARD.sketch_of(1)
    choices = replace(choices, overwrite=True)
    course = course_from(choices, library)
    (tee,) = course.tees
    assert (course.id, tee.rating, tee.par) == ("card", 35.1, 45)
    assert [hole.length for hole in tee.holes[:4]] == [330, 347, 120, None]
    assert (course.sketch_of(1).bend, course.sketch_of(1).rise) == (0, 5)
    assert warnings_of(choices, course, library)[1:] == [
        "Holes that lose what you drew or corrected: 1.",
        "Check the numbers of the holes whose length is far from the card's: 3.",
    ]
    with pytest.raises(InputError, match="only 9 holes"):
        course_from(choices.with_number(0, 12), library)


BUNKER, POND = ({"golf": "bunker"}, circle(220 + 20j, 8)), ({"natural": "water"}, circle(60, 8))


def imported(library, mapped, **chosen):
    choices = replace(first_choices(mapped, library, "map"), **chosen)
    return with_home_course(library, course_from(choices, library))


@pytest.mark.parametrize("correction", ["Remove outline 2", "Pot bunker"])
def test_importing_again_keeps_a_corrected_hole_unless_told_otherwise(tmp_path, correction):
    (mapped,) = courses_of(tmp_path, [*routing([1]), BUNKER])
    first = imported(Library(), mapped, name="Heath")
    golfer = FormUser("holes", first)
    golfer.choose("Hole", "1:")
    golfer.click("Outlines")
    if correction.startswith("Remove"):
        golfer.click(correction)
    else:
        golfer.choose("Outline 2: What", correction)
    assert golfer.library != first
    assert imported(golfer.library, mapped) == golfer.library
    assert imported(golfer.library, mapped, overwrite=True) == first


def test_importing_again_finds_the_card_and_the_numbers_that_the_golfer_gave(tmp_path):
    shapes = [*plain_hole(1), *plain_hole(2, 100j, length=300), *plain_hole(None, 200j, length=150)]
    (mapped,) = courses_of(tmp_path, shapes)
    library = imported(Library(), mapped, name="Heath", numbers=(2, 1, 7))
    again = first_choices(mapped, library, "map")
    assert (again.card, again.numbers) == (home_course(library).id, (2, 1, 7))


def test_a_fuller_map_renews_the_outlines_and_keeps_the_sides(tmp_path):
    library = imported(Library(), courses_of(tmp_path, routing([1]))[0], name="Heath")
    course = home_course(library)
    walked = put(course.sketch_of(1), {"left.kind": "water", "map.confirmed": True})
    library = with_home_course(library, with_sketch(course, 1, walked))
    (fuller,) = courses_of(tmp_path, [*routing([1]), POND])
    (again,) = imported(library, fuller).courses
    assert again.sketch_of(1) == put(walked, {"map.outlines": fuller.holes[0].sketch.map.outlines})

    (rerouted,) = courses_of(tmp_path, [({"golf": "hole", "ref": "1"}, [0, 200, 300 + 90j])])
    assert imported(library, rerouted, card=course.id) == library


@pytest.mark.parametrize("form", FORMATS)
def test_a_course_with_no_property_is_named_by_what_lies_near(tmp_path, form):
    def name(*shapes):
        return courses_of(tmp_path, [*routing([1]), *shapes], form)[0].name

    house, point = {"golf": "clubhouse", "name": "House"}, {"leisure": "golf_course", "name": "Pin"}
    assert name((house, box(-60j, 20 - 40j))) == "House"
    assert name((house, [-60j]), (point, [300j])) == "Pin"
    assert name((house, [-900j]), club("Next door", 100j, 400 + 300j)) == ""
    if form != "geojson":
        assert name((point, {"outer": [[-50j, 400 - 50j], None]})) == "Pin"
