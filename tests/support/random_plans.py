"""Small random plans, over every part of the rule model."""

from msgspec.structs import replace

from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.model.pity_state import PityState, situations, start_of
from lvbgui.engine.gacha.model.recipe import Recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Gift, Hazard, Ramp, Rule, SidePulls
from lvbgui.engine.gacha.plan.problem import Objective, Problem
from lvbgui.engine.validation import InputError
from tests.support.plans import CHARACTER, WEAPON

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


def random_pity_state(dice, rule):
    while True:
        state = PityState(
            pity=dice.randrange(3),
            situation=dice.choice(list(situations(rule))),
            recent=dice.choice(("", "", "L", "W")),
            banner_pulls=dice.randrange(4),
            streak=dice.randrange(3),
        )
        try:
            return state, start_of(
                Banner(id="b", name="b", models=(Model(rule=rule),)), rule, state
            )
        except InputError:
            continue


def random_problem(dice, musts=False):
    rules = [random_rule(dice) for _ in range(dice.randint(1, 2))]
    pulls, goals, latest = dice.randrange(9), [], {}
    for number in range(dice.randint(2, 4)):
        pool = number if number < len(rules) else dice.randrange(len(rules))
        same_banner = pool in latest and dice.random() < 0.3
        rule = latest[pool] if same_banner else rules[pool]
        if not same_banner and dice.random() < 0.3:
            rule = random_rule(dice)
        latest[pool] = rule
        pulls += dice.randrange(3)
        goals.append(
            Objective(
                rule=rule,
                pool=pool,
                worths=tuple(dice.choices((0, 10, 40, 60, 100), k=dice.randint(1, 2))),
                pulls=pulls,
                must=musts and dice.random() < 0.4,
                needs_previous=number > 0 and dice.random() < 0.3,
                same_banner=same_banner,
            )
        )
    return Problem(
        starts=tuple(random_pity_state(dice, goal.rule)[1] for goal in goals[: len(rules)]),
        goals=tuple(goals),
        batch=dice.choice((1, 1, 2)),
        saved_worth=dice.choice((0, 0, 5)),
    )
