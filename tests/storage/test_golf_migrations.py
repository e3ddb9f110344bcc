"""An old file's golf answer differs only by the models of scores and of shots.

The release of format 2 wrote golf_answers.json, with `stand_in` for the first and no sketches.
"""

import json

import numpy as np
import pytest

from lvbgui.engine.golf.match import setup, solve
from lvbgui.engine.golf.match.player_model import learned_for
from lvbgui.engine.golf.match.sketched_plays import Sketches
from lvbgui.engine.golf.model.course import SCORES
from lvbgui.storage.migrations.format2 import typed_chances
from tests.storage.test_migrations import FILES, golf_value, load, own
from tests.support.paths import DATA

ANSWERS = json.loads((DATA / "documents/golf_answers.json").read_bytes())


def stand_in(scenario, ball):
    """Make up chances that depend on every figure of the card, and on how often it was played."""
    tee, learned = scenario.tee_of(ball[0]), learned_for(scenario, ball[0])
    means = np.array([h.par / 8 - h.stroke_index / 30 + (h.length or 0) / 2000 for h in tee.holes])
    means += (tee.rating or 70) * (tee.slope or 113) / 20_000
    means -= learned.plays / 50 if learned else 0
    weights = np.exp(-abs(SCORES - means[:, None]) * 2) * (SCORES > -2)
    return (weights / weights.sum(axis=1, keepdims=True))[None]


@pytest.mark.parametrize("name", ANSWERS)
def test_with_the_same_chances_a_file_gives_the_answer_of_its_release(name, monkeypatch):
    for module in setup, typed_chances:
        monkeypatch.setattr(module, "usual_chances", stand_in)
    for module in solve, typed_chances:
        monkeypatch.setattr(module, "sketches_of", lambda *_: Sketches({}, {}))
    document = load(name) if name in FILES else own(name)
    value = golf_value(solve.solve(document.scenario("golf")))
    assert value == pytest.approx(ANSWERS[name], rel=1e-9, abs=0)
