import pytest

from lvbgui.engine.gacha.plan.advice import in_order
from lvbgui.engine.gacha.plan.budget import PlanBudget
from lvbgui.engine.gacha.plan.evaluation import evaluate
from lvbgui.engine.gacha.plan.must_haves import only_musts, shortfall_of
from lvbgui.engine.gacha.plan.translation import problem_of
from lvbgui.engine.work_budget import keep_going
from lvbgui.presets.banners import presets
from tests.support.plans import CHARACTER, WEAPON, plan_of

MUST, LINKED = {"must": True}, {"must": True, "needs_previous": True}
PLANS = {
    "two pools, and a want between": [
        (CHARACTER, (9,), 0, MUST),
        (WEAPON, (9,), 20, LINKED),
        (CHARACTER, (5,), 50),
        (CHARACTER, (9, 9), 120, MUST),
        (WEAPON, (5,), 10),
    ],
    "a must-have that needs a want": [(CHARACTER, (5,), 0), (WEAPON, (9,), 100, LINKED)],
} | {
    name: [(presets()[name], (9,), 0, MUST), (presets()[name], (9,), 70, MUST)]
    for name in ("arknights/one-rate-up", "arknights-endfield/weapon")
}


@pytest.mark.parametrize("name", PLANS)
def test_one_pass_equals_playing_the_plan_with_each_number_of_more_pulls(name):
    problem, budget = problem_of(plan_of(43, *PLANS[name])), PlanBudget(keep_going, 1)
    chances, problem = shortfall_of(problem, 0, 1, budget).chances, only_musts(problem)
    for more in (0, 1, 37, 90, 200, len(chances) - 1):
        richer = tuple(goal._replace(pulls=goal.pulls + more) for goal in problem.goals)
        chance = evaluate(problem._replace(goals=richer), in_order(problem), budget).must_haves
        assert chances[min(more, len(chances) - 1)] == pytest.approx(chance, abs=1e-12)
    assert (chances[:-1] < 1).all()
