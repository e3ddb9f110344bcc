"""Shots and plays in a golfer's words. Lengths come in yards, and are worded in the unit given."""

from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.lay_up import LayUpRule
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.shots import Shot
from lvbgui.views.text import formatting

PLAIN = "Middle, then flag"
# Nobody aims more finely than so many yards: from far off, and at the flag.
_DEAD_ON, _PIN_HIGH = 2.5, 6.0
# Trouble is worth a word if it takes this share of the shot's carry to clear it.
_A_REAL_CARRY = 0.6
_WORTH_ALLOWING_FOR = 3.0  # yards
_RECOVERIES = {Lie.TREES: "Punch out", Lie.POT: "Splash out", Lie.GORSE: "Hack out"}

TROUBLE = {
    "water": "water",
    "sand": "bunker",
    "pot": "pot bunker",
    "gorse": "gorse",
    "low_trees": "low trees",
    "trees": "trees",
    "out": "out of bounds",
}
_NORTH_TO_SOUTH = ("N", "NNE", "NE", "ENE", "E", "ESE", "SE", "SSE")
COMPASS = (*_NORTH_TO_SOUTH, "S", "SSW", "SW", "WSW", "W", "WNW", "NW", "NNW")
DEGREES_A_POINT = 360 / len(COMPASS)
SPEEDS: dict[Unit, str] = {"yards": "mph", "metres": "km/h"}
PER_MPH: dict[Unit, float] = {"yards": 1.0, "metres": 1.609344}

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


def compass_point(degrees: float) -> int:
    """Give the index of the nearest of COMPASS."""
    return round(degrees / DEGREES_A_POINT) % len(COMPASS)


def wind_words(wind: Wind, unit: Unit) -> str:
    """Word a wind, as in "Wind 10 mph from the SW". A calm has no words."""
    speed = f"{formatting.number(round(wind.speed * PER_MPH[unit], 1))} {SPEEDS[unit]}"
    return f"Wind {speed} from the {COMPASS[compass_point(wind.direction)]}" if wind.speed else ""


def shot_name(lie: Lie, club: str) -> str:
    return _RECOVERIES.get(lie, club)


def line_words(shot: Shot, unit: Unit) -> str:
    """Word a line and its carry, as in "at the flag, carry 140 over the water".

    Round a dogleg it is "over the left corner, carry 215, to 9 yards right of the middle".
    """
    over, corner, aim = shot.line.over, shot.line.corner, aim_words(shot, unit)
    carry = ""
    if over and over.carry >= _A_REAL_CARRY * shot.carry:
        carry = f", carry {whole_length(over.carry, unit)}"
    if corner and shot.intent != "green":
        finish = "to the middle" if abs(shot.right) < _DEAD_ON else f"to {aim}"
        if over and over.where == corner:
            line = f"corner{carry}" if carry else TROUBLE[over.kind]
            return f"over the {corner} {line}, {finish}"
        if shot.intent == "advance":
            aim = f"cutting the {corner} corner {finish}"
    if not (over and carry):
        return aim
    side = f"{over.where} " if over.where in ("left", "right") else ""
    return f"{aim}{carry} over the {side}{TROUBLE[over.kind]}"


def lay_up_words(shot: Shot, unit: Unit) -> str:
    """Word a lay-up, as in "lay up down the middle, short of the water, to leave 150 yards"."""
    line, ahead = line_words(shot, unit), shot.line.towards
    if ahead and ahead.where == "middle":
        line += f", short of the {TROUBLE[ahead.kind]}"
    return f"lay up {line}{',' * (',' in line)} to leave {length_words(shot.leaves, unit)}"


def shot_words(shot: Shot, unit: Unit) -> str:
    """Word a shot, as in "Hybrid, lay up down the middle to leave 150 yards"."""
    if recovery := _RECOVERIES.get(shot.lie):
        return f"{recovery} {length_words(shot.length, unit)}, {aim_words(shot, unit)}"
    words = lay_up_words if shot.intent == "lay_up" else line_words
    return f"{shot.club.name}, {words(shot, unit)}"


def then_words(shot: Shot, unit: Unit) -> str:
    """Word the next shot without its club and carry, which depend on where the first one ends."""
    if recovery := _RECOVERIES.get(shot.lie):
        return recovery.lower()
    aim = aim_words(shot, unit)
    if shot.intent == "lay_up":
        return f"lay up {aim} to leave {length_words(shot.leaves, unit)}"
    return f"aim {aim}" if shot.intent == "green" else f"hit a full shot {aim}"


def go_words(rule: LayUpRule, unit: Unit) -> str:
    """Word a rule's bold half: "go for the green inside 218 yards", or "carry the water …"."""
    over, inside = rule.go.line.over, length_words(rule.inside, unit)
    if rule.go.intent == "green":
        return f"go for the green inside {inside}"
    shot = f"carry the {TROUBLE[over.kind]}" if over else "hit a full shot"
    return f"{shot} if the flag is within {inside}"


def next_words(then: Shot | None, rule: LayUpRule | None, unit: Unit) -> str:
    """Word what follows a shot, if anything does."""
    if rule:
        return f"{go_words(rule, unit)}, or else {then_words(rule.lay_up, unit)}"
    return then_words(then, unit) if then else ""


def allowance_words(shot: Shot, unit: Unit) -> str:
    """Word how to allow for the wind and the rise, if at all: "150 yards plays like 165".

    A full shot is hit in the same way however far it goes, so only its line is told.
    """
    parts = []
    if shot.intent != "advance" and abs(shot.plays_like - shot.length) >= _WORTH_ALLOWING_FOR:
        like = whole_length(shot.plays_like, unit)
        parts.append(f"{length_words(shot.length, unit)} plays like {like}")
    if abs(shot.drift) >= _WORTH_ALLOWING_FOR:
        parts.append(f"start it {side_words(-shot.drift, unit)} for the wind")
    return "; ".join(parts)


def length_today(shot: Shot, unit: Unit) -> str:
    """Say how far a full shot goes, if the wind or the rise changes that."""
    if shot.intent != "advance" or abs(shot.plays_like - shot.length) < _WORTH_ALLOWING_FOR:
        return ""
    usual = whole_length(shot.plays_like, unit)
    return f"It goes {length_words(shot.length, unit)}, not your usual {usual}."


def play_words(play: Play, unit: Unit) -> str:
    """Word a play as a line of advice, without a full stop."""
    allowance = allowance_words(play.tee, unit)
    then = f"; then {next_words(play.then, play.rule, unit)}" if play.then else ""
    return shot_words(play.tee, unit) + f" ({allowance})" * bool(allowance) + then
