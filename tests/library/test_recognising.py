"""A spreadsheet that is edited and imported again."""

import random
from datetime import date

import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.player import MAX_ROUNDS, Player
from lvbgui.engine.golf.model.round import RoundTrace
from lvbgui.ids import id_from
from lvbgui.importers.scores.conversion import Venue, rounds_from
from lvbgui.library.golf import records
from lvbgui.library.golf.recognising import are_theirs, traces_of
from tests.support.score_cards import HOLES, reading_of
from tests.support.seasons import CARD, ELM, PARS, TODAY, played

NOBODY = Player(id="ann", name="Ann")
DICE = random.Random(0)
A, B, C, D = ([par + DICE.randrange(4) for par in PARS] for _ in range(4))
DAYS = ("2026-05-03", "2026-05-04", "2026-05-05")


def sheet(days=DAYS, scores=(A, B, C), day_first=True):
    rows = [["Date", "Player", *HOLES]]
    rows += [[day, "Ann", *strokes] for day, strokes in zip(days, scores, strict=True)]
    return rounds_from(reading_of(rows).rounds, lambda _: Venue("Elm", ELM.id, CARD), day_first)


def slipped(strokes, holes=1):
    return [each + (at < holes) for at, each in enumerate(strokes)]


def facts(rounds):
    return [(each.date, each.strokes) for each in rounds]


ANN = records.arrival(NOBODY, sheet()).player
EDITS = {
    "nothing": (sheet(), (0, 0, 3)),
    "a score": (sheet(scores=(A, slipped(B), C)), (0, 1, 2)),
    "a whole row": (sheet(scores=(A, D, C)), (0, 1, 2)),
    "the dates' format": (sheet(("3 May 2026", "4.5.2026", "5/5/26")), (0, 0, 3)),
    "both": (sheet(("3 May 2026", "4.5.2026", "5/5/26"), (slipped(A), B, C)), (0, 1, 2)),
    "a date": (sheet(("2026-04-03", *DAYS[1:])), (0, 1, 2)),
    "day and month": (sheet(("3/5/26", "4/5/26", "5/5/26"), day_first=False), (0, 2, 1)),
    "a second round": (sheet((*DAYS, DAYS[0]), (A, B, C, D)), (1, 0, 3)),
    "a twin": (sheet((*DAYS, DAYS[0]), (A, B, C, A)), (1, 0, 3)),
}


@pytest.mark.parametrize("edit", EDITS)
def test_the_record_follows_the_sheet(edit):
    rounds, counts = EDITS[edit]
    arrived = records.arrival(ANN, rounds)
    assert facts(arrived.player.rounds) == facts(rounds)
    assert (arrived.new, arrived.corrected, arrived.already_kept) == counts
    assert records.arrival(arrived.player, rounds).player == arrived.player


@pytest.mark.parametrize("edit", list(EDITS)[:7])
def test_deleted_rounds_stay_out_until_they_are_asked_for(edit):
    rounds, _ = EDITS[edit]
    fewer = records.without_rounds(ANN, {each.id for each in ANN.rounds[:2]})
    assert records.arrival(fewer, rounds)[:2] == (fewer, 0)
    back = records.arrival(fewer, rounds, bring_back=True).player
    assert (sorted(facts(back.rounds)), back.deleted) == (sorted(facts(rounds)), ())


@pytest.mark.parametrize(("day", "strokes"), [(DAYS[0], D), ("2026-06-01", A)])
def test_another_files_other_round_is_new(day, strokes):
    assert records.arrival(ANN, sheet([day], [strokes])).new == 1


def test_a_card_without_a_date_is_corrected_too():
    ann = records.arrival(NOBODY, sheet([""], [A])).player
    assert records.arrival(ann, sheet([""], [slipped(A)]))[1:3] == (0, 1)
    assert records.arrival(ann, sheet([""], [B]))[1:3] == (1, 0)


def test_two_lists_without_dates_are_not_paired_by_a_chance_likeness():
    ann = records.arrival(NOBODY, sheet(["", ""], [A, B])).player
    assert records.arrival(ann, sheet(["", ""], [slipped(A, 3), C])).new == 2
    assert records.arrival(ann, sheet(["", ""], [slipped(A, 3), B])).new == 0


def test_an_id_is_what_earlier_releases_stored():
    assert ANN.rounds[0].id == id_from(DAYS[0], tuple(A), 1)


def test_the_later_correction_wins_whether_in_the_sheet_or_in_the_window():
    ann = records.with_correction(ANN, replace(ANN.rounds[1], strokes=tuple(slipped(B, 2))))
    for edit in "nothing", "the dates' format":
        assert records.arrival(ann, EDITS[edit][0]).player == ann
    rounds, _ = EDITS["a score"]
    assert facts(records.arrival(ann, rounds).player.rounds) == facts(rounds)


@pytest.mark.parametrize("typed", [False, True])
def test_whether_a_round_counts_is_as_last_changed_in_the_app_or_in_the_window(typed):
    ann = replace(NOBODY, rounds=(replace(ANN.rounds[0], typed=typed),))
    for where, said, counts in [
        ("app", False, False),
        ("sheet", None, False),
        ("app", True, True),
        ("window", False, False),
        ("app", True, False),
        ("app", False, False),
        ("window", True, True),
        ("app", False, True),
    ]:
        if where == "window":
            ann = records.with_counting(ann, ann.rounds[0], said)
        else:
            marks = {"counts": said, "excluded_in_app": not said} if where == "app" else {}
            ann = records.arrival(ann, [replace(ANN.rounds[0], **marks)]).player
        assert [each.counts for each in ann.rounds] == [counts]


def test_a_corrected_row_is_known_though_its_date_was_dropped():
    (corrected,) = sheet(DAYS[:1], [slipped(A)])
    assert records.arrival(ANN, [replace(corrected, date=None)])[1:3] == (0, 1)


def totals(*rows, course="Elm"):
    rows = [["Date", "Rating", "Slope", "Total"], *([day, 70.1, 120, n] for day, n in rows)]
    return rounds_from(reading_of(rows).rounds, lambda _: Venue(course), True)


def test_a_card_takes_the_place_of_its_adjusted_total_and_never_the_reverse():
    listed = totals((DAYS[0], sum(A) - 2), (DAYS[1], sum(B)))
    assert records.arrival(ANN, listed).player == ANN
    assert records.arrival(replace(NOBODY, rounds=tuple(listed)), sheet()).player == ANN


def test_a_list_of_adjusted_totals_knows_a_card_though_no_round_is_exactly_the_same():
    listed = totals((DAYS[0], sum(A) - 2), ("2026-04-01", 95))
    with_card = records.arrival(NOBODY, sheet(DAYS[:1], [A])).player
    assert records.arrival(with_card, listed)[1:4] == (1, 0, 1)
    with_totals = records.arrival(NOBODY, listed).player
    assert records.arrival(with_totals, sheet())[1:3] == (len(sheet()) - 1, 1)


def test_a_total_is_corrected_or_given_its_date_and_a_later_one_like_it_is_new():
    same = ("2026-05-01", 88), ("2026-05-02", 89)
    ann = records.arrival(NOBODY, totals(*same, (DAYS[0], 90))).player
    assert records.arrival(ann, totals(*same, (DAYS[0], 92)))[1:4] == (0, 1, 2)
    assert records.arrival(ann, totals(*same, (DAYS[1], 90)))[1:4] == (1, 0, 2)
    assert records.arrival(ann, totals((DAYS[0], 92), (DAYS[0], 90)))[1:4] == (1, 0, 1)
    undated = replace(ann, rounds=(*ann.rounds[:2], replace(ann.rounds[2], date=None)))
    assert records.arrival(undated, totals(*same, (DAYS[1], 90)))[1:4] == (0, 1, 2)


@pytest.mark.parametrize("morning", [sheet(DAYS[:1], [A]), totals((DAYS[0], sum(A)))])
@pytest.mark.parametrize("afternoon", [sheet(DAYS[:1], [B]), totals((DAYS[0], sum(A) - 3))])
def test_thirty_six_holes_in_a_day_are_two_rounds_whichever_comes_first(morning, afternoon):
    for first, second in (morning, afternoon), (afternoon, morning):
        ann = records.arrival(records.arrival(NOBODY, first).player, second).player
        assert ann.rounds == (*first, *second)
        assert records.arrival(ann, first).player == ann


def test_a_known_list_replaces_no_round_on_another_course():
    ann = records.arrival(NOBODY, totals((DAYS[0], 88), (DAYS[1], 90))).player
    listed = [*totals((DAYS[0], 88)), *totals((DAYS[1], 92), course="Oak")]
    assert records.arrival(ann, listed)[1:4] == (1, 0, 1)


def test_no_deletion_is_forgotten():
    earlier = [RoundTrace(id=str(number)) for number in range(MAX_ROUNDS)]
    ann = replace(ANN, rounds=ANN.rounds[1:], deleted=(ANN.rounds[0].trace, *earlier))
    assert records.arrival(records.without_rounds(ann, {ANN.rounds[1].id}), sheet()).new == 0


def test_a_players_rounds_are_known_under_any_name():
    known = traces_of(ANN)
    assert are_theirs([each.trace for each in EDITS["both"][0]], known)
    assert not are_theirs([each.trace for each in sheet(scores=(A, D, D))], known)


def test_a_review_finds_the_round_that_it_kept():
    ann = records.with_new_round(NOBODY, replace(played(0, A), date=None), TODAY)
    for strokes, day, is_kept in [
        (slipped(A), TODAY, True),
        (slipped(A), date(2026, 6, 3), True),
        (A[:3], TODAY, True),
        (A[:3], date(2026, 6, 3), False),
        (B, TODAY, False),
    ]:
        assert bool(records.kept_version(ann, played(0, strokes), day)) == is_kept
