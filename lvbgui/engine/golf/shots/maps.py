"""An answer as things to draw: values for each square yard, and the pattern of a shot."""

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.model.bag import Club
from lvbgui.engine.golf.shots.answer import Answer
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plane import Places, unit_vectors
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.engine.golf.shots.skill import Skill

PATTERN_SHARE = 2 / 3
"""Of the cleanly struck shots, this share finishes within a pattern."""


def strokes_map(answer: Answer) -> Floats:
    """Give the lowest mean strokes to hole out from each cell, or NaN in a penalty area."""
    means = answer.means[answer.ground.cell_states]
    return np.where(answer.ground.cell_lies <= Lie.GREEN, means, np.nan)


def club_map(answer: Answer) -> Ints:
    """Give each cell's best club as `Answer.clubs` does, with -1 in a penalty area too."""
    ground = answer.ground
    return np.where(ground.cell_lies < Lie.GREEN, answer.clubs[ground.cell_states], -1)


def at_place(answer: Answer, place: complex) -> tuple[float, Club | None] | None:
    """Read both maps at one place. The club is None for a putt."""
    ground = answer.ground
    cell = ground.cells_at(np.array(place))
    if ground.cell_lies.take(cell) > Lie.GREEN:
        return None
    state = ground.cell_states.take(cell)
    club = answer.clubs[state]
    return float(answer.means[state]), answer.skill.clubs[club] if club >= 0 else None


def pattern(skill: Skill, shot: Shot) -> Places:
    """Outline where PATTERN_SHARE of such shots finish."""
    direction_sd, length_sd = shot.spreads
    circle = np.sqrt(-2 * np.log(1 - PATTERN_SHARE)) * unit_vectors(np.linspace(0, 2 * np.pi, 61))
    angles = direction_sd * circle.imag * (1 + skill.skew * np.sign(circle.imag))
    shares = np.maximum(1 + length_sd * circle.real, 0)
    outline: Places = shot.start + (shot.target - shot.start) * shares * unit_vectors(angles)
    return outline
