"""What the course editor objects to, and the cell that it blames."""

import pytest

from lvbgui.presets.courses import shipped_courses
from lvbgui.views.golf.courses.draft import CellAddress, CellError, CourseDraft

CLUB = shipped_courses()["club"]


def test_a_card_that_is_left_alone_comes_back_as_it_was():
    assert CourseDraft(CLUB).finished_tees() == CLUB.tees


@pytest.mark.parametrize(
    ("place", "text", "message"),
    [
        (CellAddress(0, "par", 3), "0", "White, hole 3: Par must be from 3 to 6."),
        (
            CellAddress(1, "stroke_index", 2),
            "0",
            "Yellow, hole 2: A stroke index must be from 1 to",
        ),
        (
            CellAddress(0, "stroke_index", 2),
            "99",
            "White, hole 2: A stroke index must be from 1 to",
        ),
        (CellAddress(0, "stroke_index", 2), "10", "White: Holes 1 and 2 both have stroke index 10"),
        (CellAddress(0, "length", 18), "far", "White, hole 18: Enter a whole number"),
        (CellAddress(1, "rating"), "35", "Yellow: The course rating must be from 40 to 90."),
        (CellAddress(1, "name"), "White", "Two tees are called White."),
        (CellAddress(1, "name"), "Y" * 61, "Y" * 20 + ": A name can have up to 60"),
    ],
)
def test_a_bad_cell_is_named(place, text, message):
    draft = CourseDraft(CLUB)
    draft.type(place, text)
    with pytest.raises(CellError) as caught:
        draft.finished_tees()
    assert caught.value.place == place
    assert str(caught.value).startswith(message)
