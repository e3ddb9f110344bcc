"""What a caddie would point at: the trouble on a shot's line, and the yardages of a hole."""

from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.model.hole_map import Trouble
from lvbgui.engine.golf.shots.ground import Ground
from lvbgui.engine.golf.shots.layout import Layout, Patch
from lvbgui.engine.golf.shots.lies import Lie, PatchKind

Where: TypeAlias = Literal["left", "right", "middle", "behind"]
"""A side of the hole, or across its middle, or behind the green."""

_TROUBLE = get_args(Trouble)
_IN_SIGHT, _OFF_THE_MIDDLE, _ON_THE_MIDDLE = 60.0, 5.0, 1.5
_BETWEEN_CROSSINGS, _WIDE, _A_REAL_CUT = 20.0, 25.0, 12.0


class Landmark(NamedTuple):
    """Holds trouble that takes `reach` yards from the ball to get to, and `carry` to get over.

    `place` is a spot within it.
    """

    kind: PatchKind
    where: Where
    reach: float
    carry: float
    place: complex


class Line(NamedTuple):
    """Describes a shot's line.

    `over` is the last trouble that it flies, and `towards` the first soon after its end. It may
    cut the `corner` of a dogleg. It `ends` on this lie.
    """

    over: Landmark | None
    towards: Landmark | None
    corner: Literal["left", "right"] | None
    ends: Lie


class Yardages(NamedTuple):
    """Holds yards from the ball to the green, its size, and the `trouble` ahead, nearest first."""

    front: float
    flag: float
    back: float
    depth: float
    width: float
    trouble: tuple[Landmark, ...]


def line_of(ground: Ground, start: complex, target: complex, carry: float) -> Line:
    """Describe the line of a shot that flies `carry` yards, and rolls the rest."""
    layout, length = ground.layout, abs(target - start)
    yards = np.arange(0.5, length + 3 * _IN_SIGHT)
    places = start + (target - start) / length * yards
    numbers, end = ground.cell_patches.take(ground.cells_at(places)), int(length)
    to_green, right = layout.measure(places)

    over = towards = None
    turns = np.flatnonzero(np.diff(numbers)) + 1
    # The first stretch is left out, since the ball lies in it.
    for first, last in zip(turns, [*turns[1:], len(yards)], strict=False):
        patch = layout.patches[numbers[first]]
        if patch.kind in _TROUBLE and not towards and first < end + _IN_SIGHT:
            where = _where(layout, patch, to_green[first:last], right[first:last])
            found = Landmark(patch.kind, where, float(first), float(last), complex(places[first]))
            if last <= carry:
                over = found
            elif last > end:
                towards = found

    # Round a corner, the line bows away from the middle, towards the inside.
    bow = right[: end + 1] - np.linspace(right[0], right[end], end + 1)
    at = abs(bow).argmax()
    cuts = min(abs(bow[at]), right[at] * np.sign(bow[at])) > _A_REAL_CUT
    corner: Literal["left", "right"] = "right" if bow[at] > 0 else "left"
    return Line(over, towards, corner if cuts else None, layout.lie(target))


def yardages(ground: Ground, ball: complex) -> Yardages:
    """Measure the green, and the trouble between the edges."""
    layout = ground.layout
    listed = np.array([patch.kind in _TROUBLE and not patch.is_side for patch in layout.patches])
    cells = np.flatnonzero(listed.take(ground.cell_patches) & ground.cell_corridor)
    numbers, places = ground.cell_patches.take(cells), ground.centres(cells)
    to_green, right = layout.measure(places)
    ahead = (to_green < layout.measure_one(ball)[0]) & (to_green > -layout.sketch.behind.at)
    on_the_middle = (abs(right) < _ON_THE_MIDDLE) & (to_green > 0)
    trouble = []
    for number in np.unique(numbers[ahead]):
        patch, its = layout.patches[number], ahead & (numbers == number)
        where = _where(layout, patch, to_green[its], right[its])
        parts = [places[its]]
        # A bunker is measured whole, and what is wider only where the hole crosses it.
        if np.ptp(right[its]) > _WIDE and (its & on_the_middle).any():
            its, where = its & (abs(right) < _OFF_THE_MIDDLE) & (to_green > 0), "middle"
            # A winding creek is carried anew each time that it crosses.
            order = to_green[its].argsort()
            gaps = np.diff(to_green[its][order]) > _BETWEEN_CROSSINGS
            parts = np.split(places[its][order], np.flatnonzero(gaps) + 1)
        for part in parts:
            away, place = abs(part - ball), complex(part[abs(part - part.mean()).argmin()])
            trouble.append(Landmark(patch.kind, where, float(away.min()), float(away.max()), place))

    green = layout.putting_green.polygon
    away, upright = abs(green - ball), green / layout.forward(0)
    return Yardages(
        front=float(away.min()),
        flag=abs(layout.flag - ball),
        back=float(away.max()),
        depth=float(np.ptp(upright.real)),
        width=float(np.ptp(upright.imag)),
        trouble=tuple(sorted(trouble, key=lambda landmark: landmark.reach)),
    )


def _where(layout: Layout, patch: Patch, to_green: Floats, right: Floats) -> Where:
    """Say where a patch is, of which these parts are in view."""
    if -to_green.mean() > abs(right.mean()):
        return "behind"
    if not patch.is_side:
        across = layout.measure(patch.polygon)[1]
        if across.min() < -_ON_THE_MIDDLE and across.max() > _ON_THE_MIDDLE:
            return "middle"
    return "right" if right.mean() > 0 else "left"
