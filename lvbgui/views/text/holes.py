"""Shots and plays in a golfer's words. Lengths come in yards, and are worded in the unit given."""

from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.views.text import formatting

PLAIN = "Middle, then flag"
# Nobody aims more finely than so many yards: from far off, and at the flag.
_DEAD_ON, _PIN_HIGH = 2.5, 6.0


NOUNS: dict[Unit, str] = {"yards": "yard", "metres": "metre"}
SYMBOLS: dict[Unit, str] = {"yards": "yd", "metres": "m"}


def whole_length(yards: float, unit: Unit) -> int:
    return round(yards * PER_YARD[unit])


def length_words(yards: float, unit: Unit) -> str:
    """Word a length, as in "18 yards"."""
    return formatting.counted(whole_length(yards, unit), NOUNS[unit])


def side_words(right: float, unit: Unit) -> str:
    """Word a distance to one side, as in "18 yards left"."""
    return f"{length_words(abs(right), unit)} {'right' if right > 0 else 'left'}"


def aim_words(shot: Shot, unit: Unit) -> str:
    """Word an aim, as in "down the middle" or "6 yards right of the flag and 8 short"."""
    straight = abs(shot.right) < _DEAD_ON
    if shot.intent != "green":
        return "down the middle" if straight else f"{side_words(shot.right, unit)} of the middle"
    if abs(shot.past) < _PIN_HIGH or (shot.is_longest and shot.past < 0):
        return "at the flag" if straight else f"{side_words(shot.right, unit)} of the flag"
    if straight:
        way = "past" if shot.past > 0 else "short of"
        return f"{length_words(abs(shot.past), unit)} {way} the flag"
    depth = f"{whole_length(abs(shot.past), unit)} {'long' if shot.past > 0 else 'short'}"
    return f"{side_words(shot.right, unit)} of the flag and {depth}"


def shot_words(shot: Shot, unit: Unit) -> str:
    """Word a shot, as in "Hybrid, lay up down the middle to leave 150 yards"."""
    aim = aim_words(shot, unit)
    if shot.lie == Lie.TREES:
        return f"Punch out {length_words(shot.length, unit)}, {aim}"
    if shot.intent == "lay_up":
        return f"{shot.club.name}, lay up {aim} to leave {length_words(shot.leaves, unit)}"
    return f"{shot.club.name}, {aim}"


def then_words(shot: Shot, unit: Unit) -> str:
    """Word the next shot without its club, which depends on where the first one ends."""
    aim = aim_words(shot, unit)
    if shot.lie == Lie.TREES:
        return "punch out"
    if shot.intent == "lay_up":
        return f"lay up {aim} to leave {length_words(shot.leaves, unit)}"
    return f"aim {aim}" if shot.intent == "green" else f"hit a full shot {aim}"


def play_words(play: Play, unit: Unit) -> str:
    """Word a play as a line of advice, without a full stop."""
    then = f"; then {then_words(play.then, unit)}" if play.then else ""
    return shot_words(play.tee, unit) + then
