import numpy as np
import pytest
from msgspec.structs import replace

from lvbgui.engine.golf.match.card_policy import MOST_EXCEPTIONS, pocket_plan
from lvbgui.engine.golf.match.player_model import MODEL_PLAYS, learn
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import hole_chances
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.course import SCORES, RiskyShot
from lvbgui.engine.golf.model.player import Player, Tally
from lvbgui.engine.golf.model.scoring import card_of, score_counts
from tests.support.golf_cases import CLUB, on_course, rounds_of

TEE = CLUB.tees[0]
PARS = np.array([hole.par for hole in TEE.holes])


def simulated(index, rounds, tee=TEE):
    generator = np.random.default_rng(1)
    return (
        PARS + np.array([generator.choice(SCORES, rounds, p=p) for p in hole_chances(tee, index)]).T
    )


def learned(strokes, index, **where):
    return learn(Player(rounds=rounds_of(strokes, **where)), CLUB, TEE, index)


def total(chances):
    return float((chances @ SCORES).sum())


def test_three_lucky_birdies_do_not_make_a_hole_easy():
    strokes = simulated(18, 3)
    strokes[:, 0] = PARS[0] - 1
    own = learned(strokes, 18.0)
    birdie = list(SCORES).index(-1)
    assert own.chances[0, birdie] == pytest.approx((3 + MODEL_PLAYS * own.model[0, birdie]) / 43)
    assert own.chances[0, birdie] < 0.1
    assert own.chances.sum(axis=1) == pytest.approx(1)


@pytest.mark.parametrize("index", [-2, 12, 36])
def test_many_rounds_find_the_level_even_from_a_harder_course(index):
    harder = replace(TEE, rating=TEE.rating + 4, slope=145)
    own = learned(simulated(index, 150, harder), 18.4, course=replace(CLUB, id="elm"), tee=harder)
    assert total(own.chances) == pytest.approx(total(hole_chances(TEE, index)), abs=1)
    assert own.plays.sum() == 0


def test_rounds_outweigh_a_handicap_as_they_add_up():
    claimed, true = total(hole_chances(TEE, 5)), total(hole_chances(TEE, 20))
    one, many = (total(learned(simulated(20, n), 5.0).chances) for n in (1, 60))
    assert claimed < one < (claimed + true) / 2
    assert many == pytest.approx(true, abs=1.5)


def test_losses_point_at_the_bad_hole_and_a_disaster_counts_as_the_worst_score():
    strokes = simulated(12, 20)
    strokes[:, 6] += 2
    strokes[0, 6], strokes[1, 6] = 40, 0
    own = learned(strokes, 12.0)
    assert own.losses.argmax() == 6
    assert (own.plays[6], own.counts[6, -1]) == (19, 1)


def test_a_tally_without_fitted_chances_counts_as_its_rounds_would():
    strokes = simulated(25, 8)
    counts = tuple(map(tuple, score_counts(TEE, strokes).tolist()))
    tally = Tally(course_name=CLUB.name, tee=card_of(TEE), counts=counts)
    from_tally = learn(Player(tallies=(tally,)), CLUB, TEE, 12.0)
    assert from_tally.chances == pytest.approx(learned(strokes, 12.0).chances, abs=1e-12)


def test_fitted_chances_give_way_to_the_counts_once_rounds_are_added():
    first, more = simulated(25, 8), rounds_of(simulated(5, 3))
    counts = tuple(map(tuple, score_counts(TEE, first).tolist()))
    tally = Tally(course_name=CLUB.name, tee=TEE, counts=counts, fit=learned(first, 12.0).fit)
    both = learn(Player(tallies=(tally,), rounds=more), CLUB, TEE, 12.0)
    assert both.chances == pytest.approx(learned([*first, *simulated(5, 3)], 12.0).chances)


def match(rounds, **changes):
    scenario = on_course(CLUB, [12.0], extra_holes=True)
    return replace(
        scenario, me=Player(index=12.0, rounds=rounds_of(simulated(12, rounds))), **changes
    )


def test_the_range_is_seeded_and_narrows_with_more_rounds():
    few, many = solve(match(2)), solve(match(200))
    assert few.likely == pytest.approx(solve(match(2)).likely, rel=1e-12)
    for report in few, many:
        assert report.likely[0] < report.value < report.likely[1]
    assert np.ptp(many.likely) < np.ptp(few.likely) / 3
    assert solve(match(0)).likely is None


@pytest.mark.parametrize("form", ["stroke", "break_score", "points_target", "most_points"])
def test_every_format_has_a_range_and_a_card(form):
    report = solve(match(5, format=form, played=4, standing=1))
    assert report.likely[0] < report.value < report.likely[1]
    assert pocket_plan(report) == pocket_plan(solve(match(5, format=form)))


def test_the_blend_predicts_unseen_rounds_best(tmp_path):
    strokes = simulated(15, 30)
    strokes[::3, ::5] += 1
    rows = [["Hole", *range(1, 19)], ["Par", *PARS], *(["A", *row] for row in strokes)]
    path = tmp_path / "season.csv"
    path.write_text("\n".join(["Course: Elm", *(",".join(map(str, row)) for row in rows)]))
    counts, pooled, *_, blend = (loss.mean() for loss in cross_validate(path, 0).values())
    assert blend < min(counts, pooled)


def value_of_following(report, pocket):
    """Walks the card forwards, standing by standing."""
    steps, chances = report.plan.steps, {0: 1.0}
    for hole, default in enumerate(pocket.defaults):
        after = {}
        for x, chance in chances.items():
            applying = [
                s.play
                for s in pocket.switches
                if s.hole == hole and (x >= s.standing if s.upwards else x <= s.standing)
            ]
            for to, p in enumerate(steps.chances[hole, [*applying, default][0]], x + steps.lowest):
                after[to] = after.get(to, 0) + chance * p
        chances = after
    return sum(p * report.plan.values[-1, report.plan.column(x)] for x, p in chances.items())


@pytest.mark.parametrize("scenario", [GolfScenario(), match(3, shots=(RiskyShot(hole=13),))])
def test_the_card_is_worth_what_it_says(scenario):
    report = solve(scenario)
    pocket = pocket_plan(report)
    assert 0 < len(pocket.switches) <= MOST_EXCEPTIONS
    assert pocket.value == pytest.approx(value_of_following(report, pocket), abs=1e-12)
    assert report.best_fixed_plan.value < pocket.value <= report.value + 1e-12


def test_one_good_round_does_not_outweigh_the_index():
    usual, played = total(hole_chances(TEE, 18)), simulated(8, 1)
    moved = usual - total(learned(played, 18).chances)
    assert 0 < moved < 0.5 * (usual - (played - PARS).sum())
