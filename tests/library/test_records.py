import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.handicap import EIGHTEEN, rating_of
from lvbgui.engine.golf.model.player import MAX_ROUNDS, Player
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.library.golf import records
from lvbgui.library.golf.courses import with_course
from lvbgui.library.operations import adding, deleting
from tests.support.seasons import CARD, ELM, PARS, TODAY, anns_library, played, tee_with

ANN = Player(id="a", name="Ann")
FIRST, SECOND = played(0, PARS), played(1, PARS)


def with_rounds(player, rounds):
    return records.arrival(player, rounds).player


def test_a_round_that_comes_again_counts_once_and_moves_to_its_new_card():
    player = with_rounds(ANN, [FIRST, SECOND])
    assert with_rounds(player, [SECOND, FIRST]) == player
    assert with_rounds(player, [replace(FIRST, id="from another file")]) == player
    at_oak = replace(FIRST, course="oak")
    assert with_rounds(player, [at_oak]).rounds == (at_oak, SECOND)


def test_a_correction_stays_in_place_and_outlasts_an_import():
    player = with_rounds(ANN, [FIRST, SECOND])
    player = records.with_correction(player, played(0, [9]))
    assert [each.strokes[0] for each in with_rounds(player, [FIRST]).rounds] == [9, 4]


def test_too_many_rounds_are_refused():
    with pytest.raises(InputError, match="10,000"):
        with_rounds(ANN, [played(week, [4]) for week in range(MAX_ROUNDS + 1)])


def test_a_new_round_needs_scores_and_is_kept_once():
    with pytest.raises(InputError, match="Type the scores"):
        records.with_new_round(ANN, played(0, []), TODAY)
    player = records.with_new_round(ANN, replace(FIRST, date=None), TODAY)
    assert player.rounds[0].date == TODAY
    with pytest.raises(InputError, match="already has this round"):
        records.with_new_round(player, replace(FIRST, date=TODAY), TODAY)


def test_rounds_outlive_their_course_and_count_on_a_new_one_of_its_name():
    library, another = anns_library([PARS]), replace(ELM, id="another")
    assert not library.players[0].rounds[0].is_on(another)
    assert deleting(library, ELM).players[0].rounds[0].is_on(another)


def test_a_corrected_card_is_taken_only_by_the_rounds_that_shared_the_old_one():
    elsewhere, harder = replace(played(2, PARS), course="oak"), replace(CARD, slope=140)
    player = with_rounds(ANN, [FIRST, SECOND, elsewhere])
    assert records.is_outdated(FIRST, harder)
    assert not records.is_outdated(FIRST, replace(CARD, name="Silver"))
    corrected = records.with_card_corrected(player, FIRST, ELM, harder)
    assert [each.tee.slope for each in corrected.rounds] == [140, 140, 125]


def test_rounds_without_a_rating_follow_their_course_until_it_has_one():
    def card(length, **rated):
        holes = tuple(replace(hole, length=length) for hole in CARD.holes)
        return replace(CARD, holes=holes, **{"rating": None, "slope": None} | rated)

    def edited(library, tee, unit="yards"):
        return with_course(library, replace(ELM, unit=unit, tees=(tee,)))

    def ratings(library):
        return [rating_of(each.tee, EIGHTEEN)[:2] for each in library.players[0].rounds]

    library = anns_library([PARS], card(None))
    (ann,) = library.players
    others = SECOND, replace(played(2, PARS), course="oak", tee=card(None))
    library = library.with_entries(replace(ann, rounds=(*ann.rounds, *others)))
    untouched = ratings(library)[1:]
    for tee, unit in (card(250), "yards"), (card(360), "yards"), (card(360), "metres"):
        library = edited(library, tee, unit)
        (tee,) = library.courses[0].tees
        assert ratings(library) == [rating_of(tee, EIGHTEEN)[:2], *untouched]
        assert not records.is_outdated(library.players[0].rounds[0], tee)
    library = edited(library, rated := card(360, rating=69.0, slope=118))
    assert ratings(library) == [(69, 118), *untouched]
    assert not records.is_outdated(library.players[0].rounds[0], rated)
    assert ratings(edited(library, card(360, rating=71.0, slope=130)))[0] == (69, 118)


def test_rounds_that_are_added_from_a_file_get_their_tees_guess():
    card = replace(CARD, rating=None, slope=None)
    measured = replace(card, holes=tuple(replace(hole, length=300) for hole in card.holes))
    source = anns_library([PARS], card).with_entries(replace(ELM, tees=(measured,)))
    library = adding(Library(), source, source.entries())
    assert library.players[0].rounds[0].tee.guess == library.courses[0].tees[0].guess is not None


def test_a_round_moves_to_a_card_of_another_size_only_if_no_score_is_lost():
    short, long = tee_with([4] * 5, [0] * 5), tee_with([4] * 20, [0] * 20)
    assert records.moved(played(0, [5] * 5, short), ELM, CARD) == played(0, [5] * 5)
    with pytest.raises(InputError, match="more holes"):
        records.moved(played(0, [5] * 19, long), ELM, CARD)


def test_a_merge_takes_only_what_the_player_lacks():
    other = Player(id="b", name="A. Lee", index=12.3, rounds=(replace(FIRST, id="b"), SECOND))
    merged = records.merged_into(with_rounds(ANN, [FIRST]), other)
    assert (merged.name, merged.index, merged.rounds) == ("Ann", 12.3, (FIRST, SECOND))
    assert records.merged_into(replace(ANN, index=0.0), other).index == 0
