"""What the Rounds tab shows, keeps and shares, without a window."""

from datetime import timedelta

import msgspec
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.model.course import HoleSketch
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.season.report import solve
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.rounds import RoundsQuestion, TypedTotal
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.golf.rounds import edits
from lvbgui.views.golf.rounds.presenter import present
from tests.support.seasons import CARD, ELM, PARS, TODAY, anns_library, over_par, played

BOGEYS = tuple(over_par(18))
BOB = Player(id="bob", name="Bob", index=3.3, rounds=(played(9, over_par(4)),))


def page_of(question, library):
    page = present(solve(question.resolve(library, TODAY)))
    views = [view for pane in page.panes for view in pane]
    numbers = [[list(c.values) for c in numbers_of(view.chart()).columns] for view in views]
    titles = [view.title for view in views]
    return page.answer, page.advice, page.figures, page.caption, page.note, titles, numbers


def typed(library, **question):
    return edits.with_field("strokes", Inputs(library, RoundsQuestion(**question), TODAY), BOGEYS)


def test_a_first_round_is_mine_and_brings_nothing_of_the_example():
    inputs = typed(Library())
    assert inputs.library == Library()
    assert inputs.question.resolve(inputs.library, TODAY).is_example
    kept = edits.with_round_kept(inputs)
    (me,) = kept.library.players
    (first,) = me.rounds
    assert (me.id, me.name, me.index) == (kept.library.profile.me, "Me", None)
    assert (first.strokes, first.date, first.handicap) == (BOGEYS, TODAY, None)
    assert kept.question == RoundsQuestion()


def test_a_new_round_is_on_my_tee_of_the_home_course_and_off_my_index():
    red = replace(CARD, id="red", name="Red", rating=72.0, slope=113)
    library = anns_library(index=20.0).with_entries(replace(ELM, tees=(CARD, red)))
    library = library.with_entries(library.players[0].playing(ELM, red))
    (kept,) = edits.with_round_kept(typed(library)).library.players[0].rounds
    assert (kept.course, kept.tee, kept.handicap) == (ELM.id, red, 19)


def test_a_round_entered_late_is_off_the_index_of_its_day():
    library = anns_library([over_par(26)] * 6 + [over_par(8)] * 8)
    kept = [
        edits.with_round_kept(typed(library, date=day)).library.players[0].rounds[-1].handicap
        for day in (played(5, []).date, TODAY)
    ]
    assert kept[0] > 20 > 10 > kept[1]


def with_total(inputs, **typed):
    for field, value in typed.items():
        inputs = edits.with_total_field(field, inputs, value)
    return edits.with_round_kept(inputs)


def test_each_total_has_the_rating_of_its_own_course_which_is_asked_once():
    inputs = Inputs(anns_library(), RoundsQuestion(as_total=TypedTotal()), TODAY)
    inputs = with_total(inputs, course_name="Tern Bay", total=91, rating=74.3, slope=139)
    inputs = with_total(inputs, course_name=ELM.name.lower(), total=92)
    inputs = with_total(inputs, course_name="Tern Bay", total=93)
    rated = {r.total: (r.tee.rating, r.tee.slope) for r in edits.player_of(inputs).rounds}
    assert rated[91] == rated[93] == (74.3, 139)
    assert rated[92] == (CARD.rating, CARD.slope)
    with pytest.raises(InputError, match="slope"):
        with_total(inputs, course_name="Gull Point", total=94, rating=70.1)


def test_a_steady_golfer_is_shown_no_rise_from_the_low_first_index():
    rounds = tuple(played(day, BOGEYS) for day in range(1, 23))
    library = anns_library().with_entries(replace(BOB, index=None, rounds=rounds))
    answer, _, (trend, lowest, *_), *_ = page_of(RoundsQuestion(player="bob"), library)
    assert trend.value == "No change"
    assert answer.endswith(lowest.value)


def test_totals_and_rounds_that_do_not_count_are_shared_as_they_are():
    library = anns_library([BOGEYS] * 3, index=3.0)
    question = RoundsQuestion(
        as_total=TypedTotal(total=41, holes=9, course_name="Oak", rating=34.5, slope=120)
    )
    inputs = edits.with_round_kept(Inputs(library, question, TODAY)).asking({"shown": "week 1"})
    inputs = edits.with_counting(inputs, False)
    page = page_of(inputs.question, inputs.library)
    assert page[0] == "45 of the 54 holes that an index needs"
    assert page_of(*inputs.question.trim(inputs.library, TODAY)) == page


def test_a_card_left_overnight_keeps_its_day():
    inputs = typed(anns_library())
    tomorrow = Inputs(inputs.library, inputs.question, TODAY + timedelta(days=1))
    assert edits.with_round_kept(tomorrow).library.players[0].rounds[0].date == TODAY


def test_another_players_rounds_are_looked_at_without_becoming_mine():
    library = anns_library([BOGEYS]).with_entries(BOB)
    assert RoundsQuestion(player="bob").resolve(library, TODAY).rounds == BOB.rounds
    assert RoundsQuestion(player="gone", shown="gone").resolve(library, TODAY).name == "Ann"
    kept = edits.with_round_kept(typed(library, player="bob")).library
    assert ([len(each.rounds) for each in kept.players], kept.profile) == ([1, 2], library.profile)


def test_rounds_go_by_the_name_that_their_course_has_today():
    library = anns_library([BOGEYS]).with_entries(replace(ELM, name="Elm Park"))
    assert RoundsQuestion().resolve(library, TODAY).rounds[0].course_name == "Elm Park"


def private_library(rounds):
    """Give Ann much that her rounds do not need, at home on a course that she has not played."""
    long = replace(CARD, id="t", holes=tuple(replace(hole, length=437) for hole in CARD.holes))
    tees = (replace(CARD, id="u", name="Unused"), long)
    oak = replace(
        ELM, id="oak", name="Oak", tees=tees, sketches=(HoleSketch(id=1, sketch=Sketch()),)
    )
    library = anns_library(rounds, index=11.1).with_entries(BOB, oak).with_profile(course="oak")
    ann = library.players[0].playing(oak, long)
    labelled = tuple(replace(each, label="Secret") for each in ann.rounds)
    return library.with_entries(replace(ann, rounds=labelled))


@pytest.mark.parametrize("count", [1, 2, 6])
@pytest.mark.parametrize("shown", ["", "week 0"])
def test_a_shared_tab_has_the_same_page_and_only_what_that_needs(count, shown):
    library = private_library([over_par(12 + n) for n in range(count)])
    question = RoundsQuestion(shown=shown, strokes=(19,) * 18, date=TODAY, handicap=77)
    trimmed = question.trim(library, TODAY)
    assert page_of(*trimmed) == page_of(question, library)
    assert trimmed[0] == RoundsQuestion(shown=shown)
    (ann,) = trimmed[1].players
    assert ann == Player(id="ann", name="Ann", index=11.1, rounds=ann.rounds)
    text = msgspec.json.encode(trimmed).decode()
    assert not [word for word in ("Bob", "Secret", "Unused", "437", '"sketch"') if word in text]
    assert ("Oak" in text) == (count > 2)


def test_a_home_course_that_only_steers_the_chart_of_holes_is_shared_too():
    library = anns_library([PARS[:3]] * 3)
    ann = library.players[0]
    away = [replace(each, course="", course_name="Far") for each in ann.rounds[1:]]
    library = library.with_entries(replace(ann, rounds=(ann.rounds[0], *away)))
    question = RoundsQuestion()
    assert page_of(*question.trim(library, TODAY)) == page_of(question, library)


@pytest.mark.parametrize("rounds", [(), BOB.rounds])
def test_sharing_another_players_rounds_shares_nothing_of_mine(rounds):
    library = private_library([BOGEYS]).with_entries(replace(BOB, rounds=rounds))
    question = RoundsQuestion(player="bob")
    trimmed = question.trim(library, TODAY)
    assert page_of(*trimmed) == page_of(question, library)
    assert [player.name for player in trimmed[1].players] == ["Bob"]


def test_the_example_is_shared_with_nothing_of_mine():
    library, question = private_library([]), RoundsQuestion(strokes=BOGEYS)
    assert question.trim(library, TODAY) == (RoundsQuestion(), Library())
    assert page_of(question, library) == page_of(RoundsQuestion(), Library())


def test_a_player_without_rounds_who_was_me_is_shared_under_their_own_id():
    library = anns_library([BOGEYS]).with_entries(Player(id="me", name="Former"))
    question = RoundsQuestion(player="me")
    trimmed = question.trim(library, TODAY)
    assert page_of(*trimmed) == page_of(question, library)
    assert (trimmed[1].profile.me, len(trimmed[1].players)) == ("me", 1)
