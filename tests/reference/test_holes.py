import pytest

from lvbgui.engine.golf.holes.report import solve
from tests.support.hole_cases import scenario_of


@pytest.mark.cases("holes.json")
def test_hole(case):
    from_tee = solve(scenario_of(case, from_the_tee=True)).answer.advice
    shot = solve(scenario_of(case)).answer.advice.best.shot
    found = {
        "mean": from_tee.best.mean,
        "gain": from_tee.gain,
        "shot": shot.length,
        "aim": shot.target.imag,
    }
    for name, (low, high) in case["expected"].items():
        assert low <= found[name] <= high, name
