import msgspec
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.handicap import EIGHTEEN, FRONT_NINE, rating_of, strokes_on
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import (
    MODIFIED_POINTS,
    handicap_giving,
    mark,
    mark_round,
    received_on,
    total,
)
from tests.support.seasons import CARD, PARS, played, tee_with


def test_marking_a_card():
    marked = mark_round(played(0, [5, 4, "X", 9, 0, *PARS[5:]]), 20)
    assert received_on(CARD, 20)[:5] == (1, 1, 1, 1, 2)
    assert marked.net[:5] == [4, 3, None, 8, None]
    assert marked.points[:5] == [2, 3, 0, 0, None]
    assert total(marked.points) == 5 + 13 * 3 + 1
    assert mark_round(played(0, PARS), -2).points.count(1) == 2


def test_a_pick_up_earns_the_points_of_the_worst_score():
    strokes = played(0, ["X", 3]).strokes[:2]
    assert mark([4, 4], strokes, [0, 0], MODIFIED_POINTS).points == [-3, 2]


@pytest.mark.parametrize(("rating", "of_a_nine"), [(71.0, 35.5), (35.0, 35), (None, 36)])
def test_the_size_of_a_rating_says_how_many_holes_it_is_for(rating, of_a_nine):
    front_only = tee_with([*PARS[:9], *[0] * 9], [0] * 18, rating=rating)
    assert rating_of(front_only, FRONT_NINE).rating == of_a_nine
    assert rating_of(replace(CARD, rating=rating), EIGHTEEN).rating == 2 * of_a_nine


@pytest.mark.parametrize("strokes", range(-3, 28))
def test_some_handicap_for_eighteen_gives_a_nine_its_own_strokes(strokes):
    hardest_first = tee_with(PARS, range(1, 19))
    for card in CARD, hardest_first:
        given = strokes_on(card, FRONT_NINE, strokes)
        handicap = handicap_giving(card, dict(enumerate(given, 1)))
        assert list(received_on(card, handicap)[:9]) == given


def test_rounds_that_are_read_from_a_file_share_their_card():
    saved = msgspec.json.encode([played(0, PARS), played(1, PARS)])
    first, second = msgspec.json.decode(saved, type=list[Round])
    assert first.tee is second.tee
