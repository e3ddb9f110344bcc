"""Short ways to write Pity scenarios in tests."""

from lvbgui.engine.gacha.pity_state import PityState
from lvbgui.engine.pity.scenario import Goal, PityScenario, Position, Question, SimpleRamp
from lvbgui.presets.banners import preset

CHARACTER = "Genshin Impact", "Character event"
WEAPON = "Genshin Impact", "Weapon event"


def goal(key, wanted=1, other=0, owned=0, model=0, **standing):
    position = Position(standing=PityState(**standing), model=model, owned=owned)
    return Goal(banner=preset(*key), position=position, wanted=wanted, other=other)


def chasing(*goals, pulls=100, currency=0, **rest):
    return PityScenario(question=Question(goals=goals, pulls=pulls, currency=currency), **rest)


def ramp(pulls, **numbers):
    return PityScenario(question=Question(ramp=SimpleRamp(**numbers), pulls=pulls))
