"""What the ball can come to rest on."""

from enum import IntEnum
from typing import Literal, TypeAlias

from lvbgui.engine.golf.model.hole_map import OutlineKind

PatchKind: TypeAlias = Literal["rough"] | OutlineKind


class Lie(IntEnum):
    """Names a kind of ground. A shot can be played from those before the green."""

    TEE = 0
    FAIRWAY = 1
    ROUGH = 2
    SAND = 3
    TREES = 4
    POT = 5
    GORSE = 6
    GREEN = 7
    WATER = 8
    OUT = 9


RECOVERIES = Lie.TREES, Lie.POT, Lie.GORSE
"""The lies from which a golfer only gets back into play."""

# A ball on another hole's green is dropped beside it for nothing.
LIES: dict[PatchKind, Lie] = {
    "tee": Lie.FAIRWAY,
    "fairway": Lie.FAIRWAY,
    "green": Lie.FAIRWAY,
    "rough": Lie.ROUGH,
    "sand": Lie.SAND,
    "trees": Lie.TREES,
    "low_trees": Lie.TREES,
    "pot": Lie.POT,
    "gorse": Lie.GORSE,
    "water": Lie.WATER,
    "out": Lie.OUT,
}
