"""Short ways to write Pity scenarios in tests."""

from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.scenario import PityScenario, Pursuit, SimpleRamp, Target
from lvbgui.presets.banners import presets

CHARACTER = "Genshin Impact", "Character event"
WEAPON = "Genshin Impact", "Weapon event"
FRESH = PityState()


def preset(game, name):
    return next(each for each in presets().values() if (each.game, each.name) == (game, name))


def target(banner, pity_state=FRESH, lower_state=FRESH, **asked):
    wish = Goal(id="goal", banner=banner.id, **asked)
    return Target(goal=wish, banner=banner, pity_state=pity_state, lower_state=lower_state)


def goal(key, wanted=1, other=0, owned=0, model=0, **pity_state):
    banner = preset(*key)
    model = banner.models[model].id if model else ""
    state = PityState(**pity_state)
    return target(banner, state, wanted=wanted, other=other, owned=owned, model=model)


def chasing(*targets, pulls=100, currency=0, maxed=None, **rest):
    pursuit = Pursuit(targets=targets, pulls=pulls, currency=currency, maxed=maxed)
    return PityScenario(pursuit=pursuit, **rest)


def ramp(pulls, **numbers):
    return PityScenario(pursuit=Pursuit(ramp=SimpleRamp(tries=pulls, **numbers)))
