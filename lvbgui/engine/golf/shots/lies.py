"""What the ball can come to rest on."""

from enum import IntEnum


class Lie(IntEnum):
    """Names a kind of ground. A full shot can be played from those before the green."""

    TEE = 0
    FAIRWAY = 1
    ROUGH = 2
    SAND = 3
    TREES = 4
    GREEN = 5
    WATER = 6
    OUT = 7
