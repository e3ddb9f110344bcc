"""Why a sketch cannot be played."""

import numpy as np

from lvbgui.engine.golf.model.sketch import Sketch
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.skill import Skill
from lvbgui.engine.validation import InputError

_BEHIND_THE_TEE = 10.0
_WHERE = {Lie.WATER: "in the water", Lie.OUT: "out of bounds", Lie.TREES: "in the trees"}


class UnplayableError(InputError):
    """Says that each input is allowed, but that together they leave no shot to play."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__("", f"{cause}. {remedy}.")
        self.cause, self.remedy = cause, f"{remedy}."


def check_ball(layout: Layout, ball: complex) -> None:
    if layout.measure_one(ball)[0] > layout.hole.length + _BEHIND_THE_TEE:
        raise UnplayableError("The ball is behind the tee", "Move it nearer to the green")
    if (lie := layout.lie(ball)) >= Lie.GREEN:
        where = _WHERE.get(lie, "on the green, with only putts left")
        raise UnplayableError(f"The ball is {where}", "Move it to where a shot is played from")


def check_confirmed(sketch: Sketch) -> None:
    if sketch.map and not sketch.map.confirmed:
        raise UnplayableError(
            "This hole's sides are not confirmed", "Say what lies beside it: maps seldom show trees"
        )


def no_way_through(ground: Ground, skill: Skill) -> UnplayableError:
    """Blame the trouble that covers most of the middle of the hole."""
    middle = ground.lies_at(ground.layout.places(np.arange(ground.layout.hole.length)))
    yards = np.bincount(middle, minlength=len(Lie))
    worst = max(_WHERE, key=lambda lie: yards[lie])
    if yards[worst] < skill.reach[Lie.TREES] / 2:
        cause = "The hole is too narrow to finish: almost every shot ends in trouble"
    elif worst == Lie.TREES:
        cause = "There is no way to the green: the trees are too deep to punch through"
    elif worst == Lie.WATER:
        cause = "There is no dry way to the green: the water is too far to carry"
    else:
        cause = "There is no way to the green: the ground out of bounds is too far to carry"
    return UnplayableError(cause, "Leave more room, or check how far you hit the ball")
