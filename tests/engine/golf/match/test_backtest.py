import json

import numpy as np
import pytest

from tests.engine.golf.match.test_player_model import PARS, TEE, simulated
from tests.tools import backtest


def test_a_true_forecast_holds_exactly_80_percent_and_scores_its_entropy():
    totals, chances = np.arange(4), np.array([0.05, 0.5, 0.3, 0.15])
    judged = [backtest.judged(totals, chances, total) for total in totals]
    assert chances @ judged == pytest.approx([0.8, -chances @ np.log(chances)])


@pytest.mark.parametrize("cap", ["", 2])
def test_earlier_rounds_mend_the_forecasts_of_a_wrong_index(cap, tmp_path, capsys):
    rows = ["golfer,round,day,course,rating,slope,par,stroke_index,length,strokes,index,cap"]
    for day, strokes in enumerate(np.minimum(simulated(20, 20), PARS + (cap or 8))):
        rows += [
            f"A,{day},{day},1,{TEE.rating},{TEE.slope},{hole.par},{hole.stroke_index},,{n},8,{cap}"
            for hole, n in zip(TEE.holes, strokes, strict=True)
        ]
    (path := tmp_path / "rounds.csv").write_text("\n".join(rows))
    backtest.main([str(path), "--json"])
    results = json.loads(capsys.readouterr().out)
    assert results["index"]["in80"] < results["rounds"]["in80"]
    assert results["rounds"]["log"] < results["index"]["log"]
