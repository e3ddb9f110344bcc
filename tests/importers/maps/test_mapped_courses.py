import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course, Hole, HoleSketch, Tee
from lvbgui.engine.golf.model.handicap import has_guessed_indexes
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.validation import InputError
from lvbgui.importers.maps.conversion import first_numbers, numbered_on
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_sketch
from lvbgui.library.golf.current import home_course
from lvbgui.views.golf.map_import.choices import course_from, first_choices, warnings_of
from tests.support.maps import box, circle, courses_of, routing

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
    choices = first_choices(courses_of(tmp_path, routing([1, 10]))[0], library, "Links")
    course = course_from(choices.with_par(1, 5), library)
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
    course = course_from(choices, library)
    (tee,) = course.tees
    assert (course.id, tee.rating, tee.par) == ("card", 35.1, 45)
    assert [hole.length for hole in tee.holes[:4]] == [330, 347, 120, None]
    assert (course.sketch_of(1).bend, course.sketch_of(1).rise) == (0, 5)
    assert warnings_of(choices, course, library)[1:] == [
        "Holes whose sketch the map replaces: 1.",
        "Check the numbers of the holes whose length is far from the card's: 3.",
    ]
    with pytest.raises(InputError, match="only 9 holes"):
        course_from(choices.with_number(0, 12), library)

    walked = put(course.sketch_of(2), {"left.kind": "water", "map.confirmed": True})
    again = course_from(choices, Library(courses=(with_sketch(course, 2, walked),)))
    assert again.sketch_of(2) == walked


def test_importing_again_keeps_corrected_outlines_and_says_that_removed_ones_return(tmp_path):
    (mapped,) = courses_of(tmp_path, [*routing([1]), ({"golf": "bunker"}, circle(220 + 20j, 8))])
    choices = first_choices(mapped, Library(courses=(CARD,)), "Links")
    course = course_from(choices, Library(courses=(CARD,)))
    *others, bunker, green = course.sketch_of(1).map.outlines
    corrected = *others, put(bunker, {"kind": "pot"}), green
    for outlines in corrected, corrected[-2:]:
        edited = put(course.sketch_of(1), {"map.outlines": outlines})
        library = Library(courses=(with_sketch(course, 1, edited),))
        again = course_from(choices, library)
        assert again.sketch_of(1).map.outlines == corrected
        warned = "that you removed: 1." in " ".join(warnings_of(choices, again, library))
        assert warned == (outlines != corrected)
