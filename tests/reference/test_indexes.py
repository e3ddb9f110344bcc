import pytest

from lvbgui.views.golf import rounds
from tests.support.seasons import season, tee_with


@pytest.mark.cases("indexes.json")
def test_index(case):
    tee, expected = case["tee"], case["expected"]
    card = tee_with(tee["pars"], tee["stroke_index"], rating=tee["rating"], slope=tee["slope"])
    scenario = season(case["rounds"], card, case.get("stated_index"))
    found = rounds.TAB.parts.solve(scenario, lambda _: None).season
    assert [each / 10 for each in found.differentials] == pytest.approx(expected["differentials"])
    index = None if found.index is None else found.index / 10
    assert index == pytest.approx(expected["index"])
