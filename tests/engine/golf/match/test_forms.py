"""The form of the day, against brute force over every form and every score."""

from collections import Counter, defaultdict
from functools import cache, cached_property, reduce
from itertools import product

import numpy as np
import pytest

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Override
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import chances_at, level_of
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import CLASSIC
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, RiskyShot
from tests.support.golf_cases import BARE_CLUB, PARS, example, on_course

TEE, HOLES = BARE_CLUB.tees[0], 3
FORM_CHANCES = np.array([1 / 6, 2 / 3, 1 / 6])
SHOTS = (RiskyShot(hole=1, success=0.59), RiskyShot(hole=3, success=0.55))


def by_form(index):
    shift = np.sqrt(3 * (0.3**2 + np.clip(index / 40, 0.1, 0.5) ** 2))
    return chances_at(TEE, level_of(TEE, index) + shift * np.array([-1, 0, 1]))


class BruteForce:
    """Follows a report's advice along every path, in one combination of forms at a time."""

    def __init__(self, report):
        self.report, self.scenario = report, report.scenario
        # Partners have one index here, so that a shared ball has it too.
        self.balls = [by_form(self.scenario.index_of(ball[0])) for ball in self.scenario.balls]
        self.prior = {
            forms: FORM_CHANCES[list(forms)].prod()
            for forms in product(range(3), repeat=len(self.balls))
        }
        self.swings, self.endings = cache(self.swings), cache(self.endings)
        self.advice, self.worth = cache(self.advice), cache(self.worth)

    @cached_property
    def outcomes(self):
        """The swing from every combination of the balls' scores."""
        scores = np.array(np.meshgrid(*[SCORES] * len(self.balls), indexing="ij"))
        ours, *theirs = (side.min(axis=0) for side in np.split(scores, 1 + self.scenario.versus))
        if self.scenario.versus:
            leads = theirs[0] - ours
            return np.sign(leads) if self.scenario.format == "match" else leads
        return np.maximum(2 - ours, 0) if self.scenario.stableford else ours

    def swings(self, forms, hole, play):
        rows = [ball[form, hole] for ball, form in zip(self.balls, forms, strict=True)]
        if play:
            rows[0] = self.report.round.plays[hole].mine_by_form[forms[0], play]
        chances = np.bincount(self.outcomes.ravel() + 11, reduce(np.multiply.outer, rows).ravel())
        return {swing: p for swing, p in enumerate(chances.tolist(), -11) if p}

    def advice(self, hole, standing):
        return self.report.round.plays[hole].ids.index(self.report.best(hole, standing))

    def endings(self, forms, hole, standing, last=HOLES):
        if hole == last:
            return {standing: 1}
        found = defaultdict(float)
        for swing, p in self.swings(forms, hole, self.advice(hole, standing)).items():
            for end, q in self.endings(forms, hole + 1, standing + swing, last).items():
                found[end] += p * q
        return found

    def worth(self, forms, end):
        scenario = self.scenario
        if scenario.extra_holes and not end:
            plays = enumerate(self.report.round.playoff.plays)
            cycle = [self.swings(forms, *play) for play in plays]
            halved = np.cumprod([1, *(hole[0] for hole in cycle)])
            won = [sum(p for swing, p in hole.items() if swing > 0) for hole in cycle]
            return halved[:-1] @ won / (1 - halved[-1])
        return {
            "break_score": sum(PARS[:HOLES]) + end < scenario.score_to_break,
            "points_target": end >= scenario.points_target,
            "most_points": end,
        }.get(scenario.format, end > 0 if scenario.extra_holes else (np.sign(end) + 1) / 2)

    def reach(self, hole, standing):
        """The chance of each combination of forms and of being here."""
        return {f: p * self.endings(f, 0, 0, hole).get(standing, 0) for f, p in self.prior.items()}

    def option(self, hole, standing, play):
        reach = self.reach(hole, standing)
        return sum(
            chance * p * q * self.worth(forms, end)
            for forms, chance in reach.items()
            for swing, p in self.swings(forms, hole, play).items()
            for end, q in self.endings(forms, hole + 1, standing + swing).items()
        ) / sum(reach.values())


GAMES = {
    "match": {"format": "match"},
    "knockout": {"format": "match", "extra_holes": True},
    "stroke": {"format": "stroke"},
    "break_score": {"format": "break_score", "score_to_break": 15},
    "points_target": {"format": "points_target", "points_target": 4},
    "most_points": {"format": "most_points"},
}


@pytest.mark.parametrize("pairing", ["singles", "four_ball", "foursomes"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_short_rounds_equal_brute_force_over_forms_and_scores(game, pairing):
    indexes = (14.0, 14.0, 9.0, 9.0) if pairing == "foursomes" else (14.0, 25.0, 9.0, 20.0)
    scenario = on_course(BARE_CLUB, indexes, pairing=pairing, holes=HOLES, net=False, **game)
    report = solve(put(scenario, {"shots": SHOTS}))
    brute = BruteForce(report)
    for hole, standing in (0, 0), (1, 1), (2, 0), (2, 1):
        plays, column = report.round.plays[hole].ids, report.plan.column(standing)
        options = [brute.option(hole, standing, play) for play in range(len(plays))]
        assert list(report.options(hole, standing).values()) == pytest.approx(options, abs=1e-12)
        assert report.plan.values[hole, column] == pytest.approx(max(options), abs=1e-12)
        reach = sum(brute.reach(hole, standing).values())
        assert report.reach[hole, column] == pytest.approx(reach, abs=1e-12)

    later = solve(put(report.scenario, {"played": 1, "standing": 1}))
    reach, ends = brute.reach(1, 1), Counter()
    for forms, chance in reach.items():
        for end, p in brute.endings(forms, 1, 1).items():
            ends[end] += chance * p / sum(reach.values())
    if scenario.format == "match":
        assert later.outcome[1] == pytest.approx(ends[0], abs=1e-12)
    else:
        finish = dict(zip(later.finish.standings.tolist(), later.finish.chances, strict=True))
        assert finish == pytest.approx(dict(ends), abs=1e-12)
    assert later.value == pytest.approx(brute.option(1, 1, brute.advice(1, 1)), abs=1e-12)
    if scenario.format != "most_points":
        assert sum(later.success) == pytest.approx(1, abs=1e-12)

    bold = report.fixed_plans[-1]
    fixed = BruteForce(report)
    fixed.advice = lambda hole, _: bold.plays[hole]
    assert bold.value == pytest.approx(fixed.option(0, 0, bold.plays[0]), abs=1e-12)


def test_typed_chances_have_no_form_even_on_a_course():
    typed = tuple(Override(hole=number, table=CLASSIC) for number in range(1, 19))
    report = solve(on_course(BARE_CLUB, format="stroke", net=False, overrides=typed))
    assert report.outcome == pytest.approx(solve(GolfScenario()).outcome, abs=1e-15)


def test_a_risky_shot_on_a_typed_hole_is_judged_among_holes_with_form():
    scenario = on_course(BARE_CLUB, overrides=(Override(hole=2, table=CLASSIC),), played=1)
    scenario = put(scenario, {"shots": (RiskyShot(hole=2, gain=0.5),)})
    [even] = solve(scenario).break_evens
    *others, risky = solve(put(scenario, {"shots.0.success": even.chance})).options(1, 0).values()
    assert risky == pytest.approx(max(others), abs=1e-12)


def test_a_good_front_nine_is_evidence_of_a_good_day():
    def back_nine(points):
        scenario = on_course(BARE_CLUB, format="most_points")
        return solve(put(scenario, {"played": 9, "standing": points})).value - points

    assert back_nine(22) > back_nine(15) + 1 > back_nine(8) + 2


@pytest.mark.parametrize("name", ["own", "four_ball", "break_score"])
def test_adapting_never_loses_to_a_fixed_plan(name):
    report = solve(put(example(name), {"course.sketches": (), "shots": SHOTS}))
    assert report.value >= report.best_fixed_plan.value - 1e-12


@pytest.mark.parametrize("chosen", ["match", "break_score", "points_target"])
def test_the_likely_range_leaves_out_one_round_in_ten_at_each_end(chosen):
    generator = np.random.default_rng(0)
    at_most = by_form(15.0).cumsum(axis=2)[generator.choice(3, 20_000, p=FORM_CHANCES)]
    to_par = BEST_SCORE + (generator.random((20_000, 18, 1)) > at_most).sum(axis=2)
    totals = (np.maximum(2 - to_par, 0) if chosen == "points_target" else to_par + PARS).sum(axis=1)
    low, high = solve(on_course(BARE_CLUB, [15.0], format=chosen, net=False)).likely_score
    assert (totals < low).mean() <= 0.1 < (totals <= low).mean()
    assert (totals > high).mean() <= 0.1 < (totals >= high).mean()
