"""Small random plans, over every part of the rule model, against brute force."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from lvbgui.engine.gacha.banner import Banner, Model, Price
from lvbgui.engine.gacha.pity_state import PityState, situations, start_of
from lvbgui.engine.gacha.recipe import Recipe, with_recipe
from lvbgui.engine.gacha.rule import Gift, Hazard, Ramp, Rule, SidePulls
from lvbgui.engine.plan import sparse, stage
from lvbgui.engine.plan.report import solve
from lvbgui.engine.plan.scenario import PlanScenario, Pool, Target
from lvbgui.engine.validation import InputError
from tests.support.plan_oracle import worth_of
from tests.support.plans import CHARACTER, WEAPON, plan_of
from tests.support.rules import rules

HAZARDS = (
    Hazard(base=0.25),
    Hazard(base=0.1, hard=4),
    Hazard(base=0.0, hard=3),
    Hazard(base=0.1, ramps=(Ramp(first=2, last=3, step=0.2),)),
    Hazard(base=0.05, ramps=(Ramp(first=3, last=5, step=0.3),), hard=6),
)


def random_rule(dice):
    rule = Rule(
        hazard=dice.choice(HAZARDS),
        pity_carries=dice.random() < 0.75,
        gifts=dice.choice([(), (), (Gift(first=3),), (Gift(item="any", first=2, every=3),)]),
        side_pulls=dice.choice([(), (), (), (SidePulls(at=2, count=2, chance=0.25),)]),
    )
    if dice.random() < 0.4:
        shipped = dice.choice((CHARACTER, WEAPON)).models[0].rule
        # Halves add up exactly, as the oracle needs; 6 in 11 as a decimal does not.
        states = CHARACTER.models[2].rule.states if len(shipped.states) == 7 else shipped.states
        return replace(rule, states=states, at_banner_end=shipped.at_banner_end)
    recipe = Recipe(
        featured=dice.choice((0.5, 0.75)),
        rate_ups=dice.choice((1, 2)),
        losses=dice.choice((None, 1)),
        guarantee=dice.choice((None, 3, 5)),
        clock=dice.choice(("banner", "streak")),
        spark=dice.choice((None, None, 4)),
    )
    return with_recipe(rule, recipe)


def random_standing(dice, target):
    while True:
        pity_state = PityState(
            pity=dice.randrange(3),
            situation=dice.choice(list(situations(target.rule))),
            recent=dice.choice(("", "", "L", "W")),
            banner_pulls=dice.randrange(4),
            streak=dice.randrange(3),
        )
        try:
            start_of(target.banner, target.rule, pity_state)
        except InputError:
            continue
        return pity_state


def random_plan(seed):
    dice = random.Random(seed)
    price = dice.choice((None, None, Price(currency="gems", batch=2, batch_cost=20)))
    rules = {pool: random_rule(dice) for pool in "ab"[: dice.randint(1, 2)]}
    targets = []
    for number in range(dice.randint(2, 4)):
        pool = dice.choice(list(rules))
        rule = rules[pool]
        if dice.random() < 0.3:
            rule = replace(rule, hazard=dice.choice(HAZARDS))
        targets.append(
            Target(
                name=str(number),
                banner=Banner(
                    id=pool, name=pool, pool=pool, price=price, models=(Model(rule=rule),)
                ),
                worths=tuple(dice.choices((0, 10, 40, 60, 100), k=dice.randint(1, 2))),
                income=dice.randrange(3),
                cap=dice.choice((None, 0, 2, 3, 5)),
                reserve=dice.choice((None, 0, 1, 3)),
            )
        )
    firsts = {target.pool: target for target in reversed(targets)}
    pools = (Pool(id=pool, pity_state=random_standing(dice, at)) for pool, at in firsts.items())
    return PlanScenario(
        pulls=dice.randrange(9),
        pools=tuple(pools),
        targets=tuple(targets),
        saved_worth=dice.choice((0, 0, 5)),
    )


def within_limits(target, held, made):
    capped = target.cap is not None and made + target.step > target.cap
    return not capped and held - target.step >= (target.reserve or 0)


def close(value):
    return pytest.approx(value, rel=1e-11, abs=1e-11)


@pytest.mark.parametrize("seed", range(80))
def test_a_small_plan_equals_brute_force(seed, monkeypatch):
    if seed % 2:  # the ways of working that only large plans would otherwise take
        monkeypatch.setattr(stage, "BLOCK_CELLS", 100)
        monkeypatch.setattr(sparse, "DENSE_SIDE", 0)
    scenario = random_plan(seed)
    report = solve(scenario)
    assert report.worth == close(worth_of(scenario))
    assert report.best.worth == close(report.worth)
    assert report.in_order.worth == close(worth_of(scenario, lambda *_: True))
    own = report.own or report.in_order
    assert own.worth == close(worth_of(scenario, within_limits))
    assert report.in_order.worth <= report.by_rules.worth
    for outcome in (report.best, report.by_rules, report.in_order, own):
        assert outcome.worth <= report.worth + 1e-9
        for result in outcome.banners:
            assert min(result.copies) >= 0
            assert sum(result.copies) == close(1)
    for chart in report.maps:
        for situation in chart.situations:
            assert chart.grid(*situation).choices.size


@given(st.lists(rules(clocks=("banner", "streak"), extras=True), min_size=2, max_size=2), st.data())
def test_any_rules_can_follow_each_other(two_rules, data):
    banners = [
        Banner(id="test", name="b", pool="p", models=(Model(rule=rule),)) for rule in two_rules
    ]
    targets = [(banner, data.draw(st.sampled_from([(40,), (100, 10)])), 2) for banner in banners]
    scenario = plan_of(3, *targets, saved_worth=data.draw(st.sampled_from([0, 8])), confidence=0.9)
    report = solve(scenario)
    assert report.worth == close(worth_of(scenario))
    assert report.best.worth == close(report.worth)
