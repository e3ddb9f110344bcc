"""Short ways to write Pity scenarios in tests."""

from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.scenario import PityGoal, PityScenario, Position, Pursuit, SimpleRamp
from lvbgui.presets.banners import presets

CHARACTER = "Genshin Impact", "Character event"
WEAPON = "Genshin Impact", "Weapon event"


def preset(game, name):
    return next(each for each in presets().values() if (each.game, each.name) == (game, name))


def goal(key, wanted=1, other=0, owned=0, model=0, **pity_state):
    banner = preset(*key)
    model = banner.models[model].id if model else ""
    position = Position(pity_state=PityState(**pity_state), model=model, owned=owned)
    return PityGoal(banner=banner, position=position, wanted=wanted, other=other)


def chasing(*goals, pulls=100, currency=0, maxed=None, **rest):
    question = Pursuit(goals=goals, pulls=pulls, currency=currency, maxed=maxed)
    return PityScenario(question=question, **rest)


def ramp(pulls, **numbers):
    return PityScenario(question=Pursuit(ramp=SimpleRamp(tries=pulls, **numbers)))
