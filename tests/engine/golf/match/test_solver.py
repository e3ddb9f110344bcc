import random

import numpy as np
import pytest

from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy
from lvbgui.engine.validation import InputError
from tests.support.golf_cases import FORMATS, case_scenario, options
from tests.support.golf_oracle import Oracle


def random_case(seed):
    pick = random.Random(seed)
    kind = list(FORMATS)[seed % len(FORMATS)]
    versus = kind in ("stroke", "match")

    def weights():
        return {str(s): pick.randint(1, 5) for s in pick.sample(range(-2, 4), pick.randint(1, 3))}

    holes = [
        {
            "me": {name: weights() for name in "abc"[: pick.randint(1, 3)]},
            "strokes": pick.randint(-1, 2),
            **({"opp": {"normal": weights()}} if versus else {}),
        }
        for _ in range(pick.randint(1, 4))
    ]
    played = pick.randrange(len(holes))
    most = min(played, len(holes) - played) if kind == "match" else 3 * played
    case = {
        "format": kind,
        "holes": holes,
        "start": {"holes_played": played, "x": pick.randint(-most, most)},
        "payoff": {"win": 3, "draw": pick.randint(-1, 3), "loss": -1},
        "target": pick.randint(0, 2 * len(holes)),
        "points": dict(zip(map(str, range(-4, 3)), (8, 8, 5, 2, 0, -1, -3), strict=True)),
    }
    if versus and pick.random() < 0.5:
        case["extra_holes"] = pick.sample(range(len(holes)), pick.randint(1, len(holes)))
    return case


@pytest.mark.parametrize("seed", range(300))
def test_small_rounds_equal_brute_force(seed):
    case = random_case(seed)
    oracle, start = Oracle(case), tuple(case["start"].values())
    if "extra_holes" in case and oracle.tie_won is None:
        with pytest.raises(InputError, match="would be halved"):
            solve(case_scenario(case))
        return
    report = solve(case_scenario(case))

    for played, column in zip(*np.nonzero(report.possible & report.goes_on), strict=True):
        standing = int(report.plan.standings[column])
        exact = oracle.options(played, standing)
        assert options(report, played, standing) == pytest.approx(exact, abs=1e-12)
        assert report.best(played, standing).name == max(exact, key=exact.get)
        *others, best = sorted(exact.values())
        stake = best - others[-1] if others else 0
        assert report.stakes[played, column] == pytest.approx(stake, abs=1e-12)
        if report.decided[played, column]:
            assert len(set(exact.values())) == 1

    finish = {(x, left): chance for x, left, chance in zip(*report.finish, strict=True)}
    assert finish == pytest.approx(dict(oracle.finish(*start)), abs=1e-12)
    assert not report.reach[~report.possible].any()
    if case["format"] != "stableford_mean":
        win, tie, _ = report.outcome
        chance = win + tie * report.round.ties_won[0]
        assert report.win_chances[report.here] == pytest.approx(chance, abs=1e-12)
        assert report.miss_chances[report.here] == pytest.approx(1 - chance, abs=1e-12)


def test_the_classic_policy_is_safe_ahead_aggressive_otherwise_and_tied_on_the_last():
    report = solve(GolfScenario())
    assert {report.best(hole, lead).name for hole in range(2, 17) for lead in (1, 2)} == {"Safe"}
    assert {report.best(hole, lead).name for hole in range(2, 17) for lead in (0, -1)} == {
        "Aggressive"
    }
    level, far_ahead = report.plan.column(0), report.plan.column(3)
    assert (report.best(17, 0).name, report.stakes[17, level]) == ("Safe", 0)
    assert report.decided[17, far_ahead] and not report.decided[17, level]
    assert not report.possible[1, far_ahead]


def test_a_position_that_the_chances_cannot_reach_is_still_solved():
    report = solve(GolfScenario(played=1, standing=-9))
    assert report.value == pytest.approx(solve(GolfScenario(holes=17, standing=-9)).value)
    assert -1 < report.value < -0.9


def test_the_largest_round_keeps_its_total():
    scores = tuple(range(-2, 6))
    rows = [tuple(row) for row in np.random.default_rng(0).dirichlet([1] * 8, 7).tolist()]
    strategies = tuple(Strategy(name=str(at), chances=row) for at, row in enumerate(rows[:6]))
    table = ChanceTable(scores=scores, strategies=strategies, opponent=rows[6])
    report = solve(GolfScenario(holes=72, table=table))
    win, _, loss = report.outcome
    assert sum(report.outcome) == pytest.approx(1, abs=1e-12)
    assert win - loss == pytest.approx(report.value, abs=1e-10)
    assert all(plan.value <= report.value + 1e-12 for plan in report.fixed_plans)


def test_extra_holes_that_can_never_end_are_refused():
    table = ChanceTable(
        scores=(0,), strategies=(Strategy(name="Par", chances=(1,)),), opponent=(1,)
    )
    with pytest.raises(InputError, match="halved") as raised:
        solve(GolfScenario(table=table, extra_holes=True))
    assert raised.value.field == "extra_holes"
