import itertools

import pytest

from lvbgui.engine.gacha.model.average_rate import average_rate, with_average_rate
from lvbgui.engine.gacha.model.recipe import Recipe, follows_a_recipe, nearest_recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Hazard, Ramp, Rule
from lvbgui.engine.validation import InputError
from tests.support.banner_goals import preset

PLAIN = Rule(hazard=Hazard(base=0.01, hard=80))


def test_a_recipe_is_read_back_from_its_rule():
    for featured, rate_ups, losses, (guarantee, clock), spark in itertools.product(
        (0.0, 0.35, 1.0),
        (1, 2, 3, 6),
        (None, 1, 10),
        ((None, "banner"), (1, "banner"), (120, "banner"), (150, "streak")),
        (None, 200),
    ):
        recipe = Recipe(
            featured=featured,
            rate_ups=rate_ups,
            losses=losses,
            guarantee=guarantee,
            clock=clock,
            spark=spark,
        )
        rule = with_recipe(PLAIN, recipe)
        assert nearest_recipe(rule) == recipe
        assert follows_a_recipe(rule)
        assert all((gift.item == "any") == (rate_ups > 1) for gift in rule.gifts)


def test_a_rule_beyond_recipes_has_a_nearest_one():
    rule = preset("Genshin Impact", "Character event").models[0].rule
    assert not follows_a_recipe(rule)
    assert nearest_recipe(rule) == Recipe(featured=0.5, losses=1)


@pytest.mark.parametrize(
    ("nominal", "constant"),
    [(0.05, 0.003802), (0.15, 0.032221), (0.25, 0.084744), (0.5, 0.302103), (0.75, 0.666667)],
)
def test_a_target_rate_gives_the_dota_constant(nominal, constant):
    hazard = Hazard(base=0, ramps=(Ramp(first=1, last=10_000, step=0.5),))
    assert round(with_average_rate(hazard, nominal).ramps[0].step, 6) == constant


@pytest.mark.parametrize(
    ("hazard", "rate"),
    [
        (preset("Genshin Impact", "Any 5★").models[0].rule.hazard, 0.015),
        (preset("Wuthering Waves", "Weapon").models[0].rule.hazard, 0.018),
        (preset("Blue Archive", "Charge").models[0].rule.hazard, 0.015),
        (Hazard(base=0.01, ramps=(Ramp(first=5, last=6, step=0),)), 0.1),
        (Hazard(base=0.3), 1e-6),
    ],
)
def test_a_target_rate_is_reached_as_nearly_as_six_figures_allow(hazard, rate):
    assert average_rate(with_average_rate(hazard, rate)) == pytest.approx(rate, rel=5e-6)


def test_a_rate_out_of_reach_says_what_is_in_reach():
    arknights = preset("Arknights", "Any 6★").models[0].rule.hazard
    assert average_rate(arknights) == pytest.approx(1 / 34.59455493520983, rel=1e-12)
    with pytest.raises(InputError, match=r"from 2\.313% to 3\.11%"):
        with_average_rate(arknights, 0.015)
