import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from lvbgui.engine.golf.match.scenario import RiskyShot
from lvbgui.engine.golf.model.player import MAX_ROUNDS, Record, Round
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import CourseEntry, Library, PlayerEntry
from lvbgui.library.golf.records import identified, with_rounds
from lvbgui.library.housekeeping import deleting
from lvbgui.library.merge import merge
from lvbgui.presets.courses import shipped_courses

ANN = PlayerEntry(id="a", name="Ann")


def records(*scores, course="Elm"):
    rounds = tuple(Round(id="", strokes=(score,)) for score in scores)
    card = {"pars": (4,), "stroke_indexes": (1,)}
    return identified([Record(course=course, course_name=course, rounds=rounds, **card)])


def test_a_file_counts_once_and_twin_rounds_twice():
    player = with_rounds(ANN, records(4, 4))
    assert len(player.rounds) == 2
    assert with_rounds(player, records(4, 4)) == player
    assert len(with_rounds(player, records(4, 4, 5)).rounds) == 3
    assert list(with_rounds(player, records(4, 4, course="Oak")).records) == records(
        4, 4, course="Oak"
    )


def test_too_many_rounds_are_refused():
    with pytest.raises(InputError, match="10,000"):
        with_rounds(ANN, records(*[4] * (MAX_ROUNDS + 1)))


def test_rounds_outlive_their_course_and_count_on_a_new_one_of_its_name():
    elm = replace(shipped_courses()["club"], id="Elm", name="Elm Park")
    entry = CourseEntry(id=elm.id, name=elm.name, course=elm)
    library = Library(courses=(entry,), players=(with_rounds(ANN, records(4)),))
    (record,) = deleting(library, entry).players[0].records
    assert record.is_on(replace(elm, id="another"))
    assert not library.players[0].records[0].is_on(replace(elm, id="another"))


@given(*[st.sets(st.integers(1, 6), min_size=1)] * 3)
def test_a_merge_makes_both_sides_changes(base, ours, theirs):
    sides = (Library(players=(with_rounds(ANN, records(*s)),)) for s in (base, ours, theirs))
    (player,) = merge(*sides).players
    merged = {played.strokes[0] for played in player.rounds}
    assert merged == (ours & theirs) | (ours - base) | (theirs - base)


def test_risky_shots_merge_hole_by_hole():
    def with_shots(*holes):
        return CourseEntry(id="c", name="C", shots=tuple(RiskyShot(hole=hole) for hole in holes))

    assert merge(with_shots(1, 3), with_shots(1), with_shots(1, 3, 5)) == with_shots(1, 5)


def test_a_deletion_gives_way_to_a_change():
    base, changed = Library(players=(ANN,)), Library(players=(with_rounds(ANN, records(4)),))
    assert merge(base, Library(), changed) == merge(base, changed, Library()) == changed
    assert merge(base, Library(), base) == Library()
