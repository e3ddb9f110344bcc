"""One hole has one answer: on Holes, on the whole course, on Golf, on the card and in files."""

import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.document import Document
from lvbgui.engine.golf.holes import report as holes
from lvbgui.engine.golf.holes.course_report import course_so_far, solve_course
from lvbgui.engine.golf.match import setup
from lvbgui.engine.golf.match import solve as golf
from lvbgui.engine.golf.match.fixed_plan import fixed_value
from lvbgui.engine.golf.match.ranks import harder_by, to_par
from lvbgui.engine.golf.match.strokes import net_offsets
from lvbgui.engine.golf.model.course import SCORES
from lvbgui.engine.golf.model.handicap import allocate, playing_handicap, rating_of
from lvbgui.engine.golf.model.hole_map import HoleMap
from lvbgui.engine.golf.model.sketch import Point, Sketch
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.policy_iteration import solve_hole
from lvbgui.engine.golf.shots.situation import Situation
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_home_course, with_sketch
from lvbgui.library.golf.current import me
from lvbgui.storage import documents
from lvbgui.views.golf.holes import whole_course
from lvbgui.views.golf.match import tables
from lvbgui.views.golf.match.card.words import printed_card
from lvbgui.views.text.entries import details
from lvbgui.views.text.holes import shot_words
from lvbgui.views.text.questions import question_details
from tests.support import planted
from tests.support.golf_cases import CLUB
from tests.support.hole_cases import hole_of, island

WHITE = CLUB.tees[0]
BARE = replace(CLUB, sketches=())
LAKE = hole_of(island(stakes="yellow")).sketch
ISLAND = with_sketch(BARE, 7, LAKE)
INTO_THE_FACE = Wind(speed=10, direction=0)


def document_on(course, wind=None, rounds=0):
    library = with_home_course(Library(), course).with_profile(wind=wind or Wind())
    played = tuple(planted.rounds_on(course, planted.TODAY.replace(2020), rounds))
    return Document(library=library.with_entries(replace(me(library), index=18.4, rounds=played)))


def round_on(course, changes=None, **day):
    return golf.solve(put(document_on(course, **day).scenario("golf"), changes or {}))


def on_holes(document, number):
    return holes.solve(document.scenario("holes").on_tee(number)).answer


def means(report, side="mine"):
    plays = report.round.plays
    return np.array([play.mine[0] if side == "mine" else play.theirs for play in plays]) @ SCORES


def through_a_file(document, key, folder):
    documents.save(path := folder / f"{key}.lvb", document.shared(key))
    return documents.load(path)[0]


@pytest.mark.parametrize(
    ("course", "day", "numbers"),
    [
        (ISLAND, {}, [7]),
        (ISLAND, {"wind": INTO_THE_FACE, "rounds": 6}, [7]),
        (CLUB, {}, range(1, 19)),
    ],
    ids=["island", "island with wind and rounds", "fully sketched"],
)
def test_every_view_has_the_same_play_and_chances(tmp_path, course, day, numbers):
    document = put(document_on(course, **day), {"questions.holes.hole": numbers[0]})
    shared = {key: through_a_file(document, key, tmp_path) for key in ("golf", "holes")}
    report, from_file = (golf.solve(each.scenario("golf")) for each in (document, shared["golf"]))
    whole = course_so_far(document.scenario("holes"))
    table = next(c for c in tables.holes(report).columns if c.heading.endswith(" play"))
    card = {each.heading: each for each in printed_card(report, "").advice}
    assert from_file.round.mine == pytest.approx(report.round.mine, abs=1e-9)
    for number in numbers:
        offered, summary = report.round.plays[number - 1], whole.holes[number - 1]
        for source in document, shared["holes"]:
            advice = on_holes(source, number).advice
            assert advice.best.shot == offered.sketch.plays[0].tee == summary.play.tee
            assert to_par(advice.best.strokes, summary.par) == pytest.approx(offered.mine[0])
        if advice.matters:
            assert to_par(advice.plain.strokes, summary.par) == pytest.approx(offered.mine[-1])
        assert (summary.mean, summary.gain) == pytest.approx((advice.best.mean, advice.gain))
        if report.default_plays[number - 1] == 0:
            words = table.values[number - 1]
            assert words.startswith(shot_words(advice.best.shot, "yards"))
            printed = [e.lines[0] for h, e in card.items() if h.split()[1] == str(number)]
            assert printed in ([], [f"{words}."])


def test_a_shared_hole_holds_what_its_answer_uses_and_says_so():
    unconfirmed = Sketch(map=HoleMap(line=((0, 0), (355, 0))))
    course = with_sketch(with_sketch(ISLAND, 3, unconfirmed), 4, Sketch())
    document = document_on(course, INTO_THE_FACE, rounds=6)

    def shared(number):
        asked = put(document, {"questions.holes.hole": number})
        file = asked.shared("holes")
        ours, theirs = (on_holes(each, number) for each in (asked, file))
        assert not ours or theirs.advice.best.strokes == pytest.approx(ours.advice.best.strokes)
        return file, [each.id for each in file.library.courses[0].sketches]

    file, sketched = shared(7)
    assert sketched == [4, 7]
    assert question_details("holes", file.inputs("holes")).endswith("chances depend; the wind")
    (golfer,) = file.library.players
    assert "each hole's scores" in details(golfer, file.library, file.day)
    assert "standard of play" in details(golfer, file.library, file.day)
    assert shared(4)[0].inputs("holes").library.profile.wind == Wind()
    assert shared(3)[1] == [3, 4, 7]


def test_a_hole_without_a_sketch_has_the_chances_of_the_round():
    strokes = on_holes(document_on(ISLAND), 1).advice.best.strokes
    assert to_par(strokes, 4) == pytest.approx(round_on(ISLAND).round.mine[0, 0])


@pytest.mark.parametrize("pairing", ["singles", "four_ball", "foursomes"])
def test_an_island_is_harder_for_every_ball(pairing):
    sketched, bare = (round_on(each, {"pairing": pairing}).round for each in (ISLAND, BARE))
    assert sketched.mine[6, 0, SCORES >= 2].sum() > 0.6 or pairing == "foursomes"
    change = (np.array(sketched.usual) - np.array(bare.usual)) @ SCORES
    assert change[:, 6].min() > 0.8
    assert np.delete(change, 6, axis=1).max() < 0


@pytest.mark.parametrize("course", [ISLAND, CLUB], ids=["island", "club"])
@pytest.mark.parametrize("index", [-2.0, 9.4, 28.0, 45.0])
def test_sketches_leave_everyone_the_points_of_their_handicap(course, index):
    def points(course):
        usual = round_on(course, {"opponent.index": index}).round.usual
        scores = []
        for its_index, chances in zip((18.4, index), usual, strict=True):
            handicap = playing_handicap(its_index, rating_of(WHITE, range(1, 19)))
            strokes = allocate(handicap, [hole.stroke_index for hole in WHITE.holes])
            by_score = (np.minimum(2 + strokes[:, None], 5) - SCORES).clip(0)
            scores.append(np.einsum("hfs,hs->f", chances, by_score))
        return np.array(scores)

    assert points(course) == pytest.approx(points(BARE), abs=1e-9)


@pytest.mark.parametrize("course", [ISLAND, CLUB], ids=["island", "club"])
@pytest.mark.parametrize("game", ["match", "stroke"])
def test_equal_golfers_who_play_alike_are_exactly_even(course, game):
    changes = {"opponent.index": 18.4, "format": game, "extra_holes": False}
    report = round_on(course, changes, wind=INTO_THE_FACE)
    theirs = [play.theirs for play in report.round.plays]
    assert report.round.mine[:, 0] == pytest.approx(np.array(theirs), abs=1e-12)
    assert fixed_value(report.plan, (0, 0), np.zeros(18, int)) == pytest.approx(0.5, abs=1e-12)


def test_sketches_keep_the_birdies_and_disasters_of_real_cards():
    sketched, bare = (round_on(each).round.mine[:, 0].sum(axis=0) for each in (CLUB, BARE))
    for scores in SCORES < 0, SCORES > 2:
        assert sketched[scores].sum() == pytest.approx(bare[scores].sum(), rel=0.1)


def test_a_match_moves_only_with_the_holes_on_which_its_strokes_fall(monkeypatch):
    """A stroke is worth more on an easy hole, so each hole takes its turn at each stroke."""

    def gain(turn):
        monkeypatch.setattr(setup, "net_offsets", lambda *of: np.roll(net_offsets(*of), turn, 1))
        sketched, bare = (round_on(each, {"extra_holes": False}).value for each in (CLUB, BARE))
        return sketched - bare

    assert np.mean([gain(turn) for turn in range(18)]) == pytest.approx(0, abs=0.002)


def test_own_rounds_take_over_from_a_sketch():
    def harder(rounds):
        sketched, bare = (means(round_on(each, rounds=rounds))[6] for each in (ISLAND, BARE))
        return sketched - bare

    assert harder(40) < 0.6 * harder(0)


def test_the_wind_adds_all_that_it_costs_and_only_where_it_blows():
    calm, windy = (round_on(ISLAND, wind=wind) for wind in (Wind(), INTO_THE_FACE))
    raw = [each.round.plays[6].sketch.plays[0].mean for each in (calm, windy)]
    assert raw[1] > raw[0] + 0.2
    for side in "mine", "theirs":
        change = means(windy, side) - means(calm, side)
        assert change == pytest.approx((raw[1] - raw[0]) * (np.arange(18) == 6), abs=1e-9)
    whole = course_so_far(document_on(ISLAND, INTO_THE_FACE).scenario("holes"))
    assert whole.wind_cost == pytest.approx(raw[1] - raw[0])


def test_a_rise_makes_its_hole_harder():
    flat, uphill = (round_on(with_sketch(BARE, 4, Sketch(rise=rise))) for rise in (0, 30))
    assert means(uphill)[3] > means(flat)[3] + 0.1


def test_a_hole_whose_sides_are_not_confirmed_plays_as_unsketched_and_says_so():
    course = with_sketch(BARE, 3, Sketch(map=HoleMap(line=((0, 0), (355, 0)))))
    report = round_on(course)
    assert report.value == round_on(BARE).value
    notes = " ".join(printed_card(report, "").notes)
    assert "Hole 3: played as if not sketched. This hole's sides are not confirmed" in notes
    page = whole_course.present(solve_course(document_on(course).scenario("holes")))
    assert "not confirmed" in page.panes[0][0].chart().columns[3].values[2]


def test_an_island_is_played_from_a_forward_tee():
    report = round_on(put(ISLAND, {"tees.0.holes.6.length": 100}))
    assert report.round.plays[6].sketch


def test_a_ball_just_off_the_tee_has_about_the_tee_s_level():
    scenario = put(document_on(with_sketch(BARE, 1, Sketch())).scenario("holes"), {"number": 1})
    scenario = put(scenario, {"golfer.bag.spread": 2.0})
    moved = replace(scenario, situation=Situation(ball=Point(to_green=250)))
    tee, ball = (holes.solve(each).answer for each in (scenario, moved))
    assert tee.means[0] < 0.99 * solve_hole(tee.layout.hole, scenario.bag, 19).values[0]
    for found in tee, ball:
        assert found.advice.curves[0].scores.min() == pytest.approx(
            found.advice.best.mean, abs=1e-4
        )
    state = ball.ground.cell_states.take(ball.ground.cells_at(np.array(122 + 0j)))
    assert ball.advice.best.mean == pytest.approx(ball.means[state], abs=0.05)


def test_ten_more_yards_are_worth_what_a_longer_drive_saves():
    def raw_mean(drive):
        scenario = put(document_on(course).scenario("holes"), {"golfer.bag.drive": drive})
        return (whole := solve_course(scenario)), whole.holes[3].play.mean

    course = with_sketch(BARE, 4, Sketch())
    (whole, now), (_, longer) = raw_mean(200), raw_mean(210)
    assert whole.longer_gain == pytest.approx(now - longer)
    assert whole.longer_gain > 0.03


def test_holes_are_reported_as_they_are_solved():
    course = replace(CLUB, sketches=CLUB.sketches[:5])
    scenario, counts = put(document_on(course).scenario("golf"), {"me.bag.drive": 217.5}), []

    def look(_done):
        counts.append(len(golf.so_far(scenario).round.sketches.plays))

    golf.solve(scenario, look)
    assert counts[0] == 0
    assert all(count >= done for done, count in enumerate(counts))
    assert len(counts) == 6


def test_a_change_of_level_multiplies_all_odds_alike():
    holes_ = np.array([[0, 0.5, 0.5, 0], [0, 0.8, 0.2, 0]])
    expected = [[0, 0.2, 0.8, 0], [0, 0.5, 0.5, 0]]
    assert harder_by(holes_, 0.6) == pytest.approx(np.array(expected), abs=1e-12)
