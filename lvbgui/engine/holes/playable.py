"""Why a sketch cannot be played."""

import numpy as np

from lvbgui.engine.holes.layout import Layout
from lvbgui.engine.holes.lies import Lie
from lvbgui.engine.holes.skill import Skill
from lvbgui.engine.validation import InputError

WHERE = {Lie.WATER: "in the water", Lie.OUT: "out of bounds", Lie.TREES: "in the trees"}


def check_tee(layout: Layout) -> None:
    if where := WHERE.get(layout.lie(0j)):
        raise InputError("", f"The tee is {where}. Move what covers it, or make that smaller.")


def no_way_through(layout: Layout, skill: Skill) -> InputError:
    """Blames the trouble that covers most of the middle of the hole."""
    middle = layout.lies(layout.places(np.arange(layout.hole.length)))
    yards = np.bincount(middle, minlength=len(Lie))
    worst = max(WHERE, key=lambda lie: yards[lie])
    if yards[worst] < skill.reach[Lie.TREES] / 2:
        cause = "The hole is too narrow to finish: almost every shot ends in trouble."
    elif worst == Lie.TREES:
        cause = "There is no way to the green: the trees are too deep to punch through."
    elif worst == Lie.WATER:
        cause = "There is no dry way to the green: the water is too far to carry."
    else:
        cause = "There is no way to the green: the ground out of bounds is too far to carry."
    return InputError("", f"{cause} Leave more room, or check how far you hit the ball.")
