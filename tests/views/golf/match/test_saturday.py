"""A Nassau, the three pairings and a card from mixed tees, as a golfer meets them."""

import re

import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Override
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy
from lvbgui.engine.golf.model.course import SCORES
from lvbgui.library.entries import Library
from lvbgui.questions.golf import EXAMPLES, with_choices
from lvbgui.views.charts.table import numbers_of
from lvbgui.views.golf.match.card.words import printed_card
from lvbgui.views.golf.match.presenter import present
from tests.support.form_user import FormUser
from tests.support.golf_cases import BARE_CLUB, example, review
from tests.views.golf.match.test_following_the_card import SHOTS
from tests.views.golf.match.test_pairs_form import sunday  # noqa: F401


def card_of(report):
    return printed_card(report, "")


@pytest.fixture
def nassau():
    tab = FormUser("golf", Library().with_entries(BARE_CLUB))
    tab.choose("Example", "Your own match")
    tab.choose("Format", "Nassau")
    return tab


def test_choosing_the_first_tee_again_starts_all_square(nassau):
    nassau.choose("Next hole", "12")
    nassau.choose("Match", "1 up")
    nassau.choose("Next hole", "1")
    assert (nassau.report.scenario.played, nassau.report.scenario.standing) == (0, 0)


def test_a_finished_round_offers_the_way_to_the_next(nassau):
    review(nassau, me=[4] * 18, opponent=[6] * 18)
    assert nassau.report.is_over
    assert "This round is over." in nassau.texts
    assert None not in nassau.numbers("Review")["You"]  # No tee follows the last bet's end.
    assert "Best play" not in nassau.numbers("Review")  # There was nothing to choose.
    nassau.click("Clear them for the next round")
    assert "chance to come out ahead" in nassau.answer
    assert "This round is over." not in nassau.texts
    nassau.choose("Next hole", "4")
    assert nassau.answer.endswith("on the Nassau, from all square after 3")


def test_a_nassau_is_followed_past_the_turn_and_leaves_the_match_as_it_was(nassau):
    bets = nassau.numbers("Bets")
    strokes = nassau.numbers("Holes")["Strokes"]
    assert (sum(strokes[:9]), sum(strokes[9:])) == (5, 5)
    assert nassau.answer.startswith(f"{bets['Win'][2]:.1%}")
    assert nassau.figures["you win all three bets"] == f"{nassau.report.nassau.balance[-1]:.1%}"
    assert [row[1] for row in card_of(nassau.report).bets[1:]] == [f"{p:.1%}" for p in bets["Win"]]

    nassau.choose("Next hole", "10")
    nassau.choose("Match", "2 up")
    nassau.choose("Next hole", "14")
    nassau.choose("Match", "1 up")
    assert nassau.numbers("Bets")["Now"] == ["2 up", "1 down", "1 up"]
    assert nassau.numbers("Bets")["Win"][0] == pytest.approx(1)
    nassau.choose("At the turn", "1 down")
    assert nassau.numbers("Bets")["Now"] == ["1 down", "2 up", "1 up"]
    nassau.choose("Format", "Match play")
    assert nassau.shown("A tie") == "Extra holes"


def test_a_finished_nassau_gives_each_result(nassau):
    nassau.click("Tees and strokes")
    nassau.click("Play with handicap strokes")
    review(nassau, me=[3, 3, *[4] * 7, 5, *[4] * 7, 5], opponent=[4] * 18)
    assert nassau.answer == (
        "You won the front nine 2&1, lost the back nine 2 down and halved the eighteen"
    )


@pytest.mark.parametrize("played_as", ["Four-ball", "Greensomes"])
def test_taking_up_a_pairing_gives_the_odds_that_it_showed(sunday, played_as):  # noqa: F811
    sunday.choose("Played as", played_as)
    sunday.click("Tees and strokes")
    sunday.click("Keep Cy as a player")
    if played_as == "Four-ball":
        sunday.type("Di's strokes", 20)
        sunday.choose("Di's tee", "Yellow")
    listed = sunday.numbers("Pairings")
    losses = listed.get("Lose") or [1 - win for win in listed["Win"]]
    gaps = [abs(win - loss) for win, loss in zip(listed["Win"], losses, strict=True)]
    assert gaps == sorted(gaps)
    for name in ("Di", "Cy", "Ann"):
        sunday.click(f"Play with {name}")
        assert sunday.answer.startswith(f"You and {name} win")
        win = listed["Win"][listed["You with"].index(name)]
        assert sunday.report.outcome[0] == pytest.approx(win, abs=1e-12)


def test_a_card_from_mixed_tees_has_both_and_keeps_advice_off_the_scorecard():
    white, yellow = BARE_CLUB.tees[:2]
    scenario = example("nassau")
    opponent = scenario.opponent.playing(scenario.course, yellow)
    card = card_of(solve(put(scenario, {"opponent": opponent})))
    assert card.tees == [white.name, yellow.name]
    totals = (str(sum(hole.length for hole in tee.holes)) for tee in (white, yellow))
    assert card.rows[-1].lengths == tuple(totals)
    assert card.advice
    assert not re.search(r"\*|\d\.\d%|win", str([card.subtitles, card.rows, card.strokes]))


@pytest.mark.parametrize("key", sorted(EXAMPLES.keys() - {"classic"}))
def test_a_real_course_has_golfers_words(key):
    report = solve(put(example(key), {"course.sketches": (), "shots": SHOTS}))
    page = present(report)
    texts = [page.answer, page.advice, page.figures, page.caption, card_of(report).notes]
    for view in (view for pane in page.panes for view in pane):
        texts += [
            view.name,
            view.title,
            [each.heading for each in numbers_of(view.chart()).columns],
        ]
    assert not re.search("expected points|fixed plan|draw", str(texts), re.IGNORECASE)


def test_a_table_with_every_score_fits_the_smallest_window(user):
    chances = (1 / len(SCORES),) * len(SCORES)
    strategies = (Strategy(name="Steady", chances=chances), Strategy(name="Bold", chances=chances))
    table = ChanceTable(scores=tuple(SCORES.tolist()), strategies=strategies, opponent=chances)
    user.give(BARE_CLUB)
    user.open_tab("Golf")
    user.choose("Example", "Saturday Nassau")
    typed = with_choices(user.inputs, {"overrides": (Override(hole=2, table=table),)})
    user.controller.form.edited.emit(typed, user.field("Example").control)
    user.click("Hole 2 has its own chances")
    user.type("Bold: +8", "300")
    assert user.window.width() == 1280
    assert user.controller.form.width() < 640
