"""An answer as things to draw: values for each square yard, and the pattern of a shot."""

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.holes.answer import Answer
from lvbgui.engine.holes.layout import Places, unit
from lvbgui.engine.holes.lies import Lie
from lvbgui.engine.holes.plans import STROKES
from lvbgui.engine.holes.shots import Shot
from lvbgui.engine.holes.skill import Skill

PATTERN_SHARE = 2 / 3
"""Of the cleanly struck shots, this share finishes within a pattern."""


def strokes_map(answer: Answer) -> Floats:
    """The lowest mean strokes to hole out, for each of `Ground`'s cells; NaN in a penalty area."""
    solution = answer.solution
    means = (solution.best.strokes @ STROKES)[solution.ground.cell_states]
    return np.where(solution.ground.cell_lies <= Lie.GREEN, means, np.nan)


def club_map(answer: Answer) -> Ints:
    """The best club's place in `Skill.clubs`, for each cell; -1 where none is played."""
    ground = answer.solution.ground
    lengths = abs(answer.solution.best.targets - ground.places[: ground.shots])
    clubs = np.full(len(ground.lies), -1)
    clubs[: ground.shots] = answer.skill.club_for(ground.lies[: ground.shots], lengths)
    return np.where(ground.cell_lies < Lie.GREEN, clubs[ground.cell_states], -1)


def pattern(skill: Skill, shot: Shot) -> Places:
    """A closed outline."""
    direction_sd, length_sd = skill.spreads(shot.lie, shot.length)
    circle = np.sqrt(-2 * np.log(1 - PATTERN_SHARE)) * unit(np.linspace(0, 2 * np.pi, 61))
    angles = direction_sd * circle.imag * (1 + skill.skew * np.sign(circle.imag))
    shares = np.maximum(1 + length_sd * circle.real, 0)
    outline: Places = shot.start + (shot.target - shot.start) * shares * unit(angles)
    return outline
