"""The colour and the few letters by which a play is known on every chart."""

import re
from collections.abc import Iterable, Iterator

from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.match.strategies import BOLD, GO_FOR_IT, PLAIN, STEADY, USUAL

_COLOURS = 8
# A round has too many real plays for a colour each, so each phrase of a play's manner gives
# a sign, and the last one the colour.
_MANNERS = {
    "middle": ("", "series0"),
    "at the flag": ("", "series0"),
    "left": ("←", "series5"),
    "right": ("→", "series5"),
    "lay up": ("·L", "series3"),
    "then lay up": ("+L", "series3"),
    "then go for it": ("+G", "series1"),
    "then aim left": ("+←", "series5"),
    "then aim right": ("+→", "series5"),
}


def strategy_colours(scenario: GolfScenario) -> dict[str, str]:
    """By name, for the strategies that are known without solving the round."""
    usual = (STEADY if scenario.spread else USUAL, BOLD)
    names = [*(usual if scenario.course else scenario.table.names), GO_FOR_IT]
    names += [name for override in scenario.overrides for name in override.table.names]
    return {name: f"series{at % _COLOURS}" for at, name in enumerate(dict.fromkeys(names))}


def play_colours(round_: RoundSetup) -> dict[str, str]:
    """By name. The rest are the safe options of risky shots, which are coloured as lay-ups."""
    colours = dict.fromkeys(round_.names, _MANNERS["lay up"][1]) | {PLAIN: "series7"}
    colours |= {name: _MANNERS[manner[-1]][1] for name, _, manner in _real_plays(round_)}
    return colours | strategy_colours(round_.scenario)


def play_letters(round_: RoundSetup) -> dict[str, str]:
    """By name: D← for "Driver, left", 5i·L for "5-iron, lay up", and otherwise the initial."""
    real = {
        name: _initial(club) + "".join(_MANNERS[phrase][0] for phrase in manner)
        for name, club, manner in _real_plays(round_)
    }
    marks = distinct(real.get(name) or name.strip()[0].upper() for name in round_.names)
    return dict(zip(round_.names, marks, strict=True))


def distinct(marks: Iterable[str]) -> list[str]:
    """A mark that is taken gets a number too."""
    wanted = list(marks)
    return [
        f"{mark}{earlier + 1}" if (earlier := wanted[:at].count(mark)) else mark
        for at, mark in enumerate(wanted)
    ]


def _initial(club: str) -> str:
    numbered = re.match(r"(\d\d?)\W*(\w?)", club)
    return "".join(numbered.groups()).lower() if numbered else club.strip()[0].upper()


def _real_plays(round_: RoundSetup) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """The name, club and manner of each."""
    for hole in round_.sketches.plays.values():
        for name, play, manner in zip(hole.names, hole.plays, hole.manners, strict=True):
            if manner:
                yield name, play.tee.club.name, manner
