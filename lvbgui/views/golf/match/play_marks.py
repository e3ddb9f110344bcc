"""The name, the colour and the few letters by which a play is known everywhere."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.match.strategies import RISKY, USUAL, Manner, PlayId, typed_ids
from lvbgui.views.text.holes import PLAIN, play_words

_COLOURS = 8
_NAMES = {"usual": "Usual", "safe": "Lay up", "risky": "Go for it", "plain": PLAIN}


class _Look(NamedTuple):
    words: str
    sign: str
    colour: str


# A round has too many real plays for a colour each, so the last part of a manner gives it.
_MANNERS: dict[Manner, _Look] = {
    "lay_up": _Look("lay up", "·L", "series3"),
    "then_lay_up": _Look("then lay up", "+L", "series3"),
    "then_go": _Look("then go for it", "+G", "series1"),
}


def play_name(play: PlayId) -> str:
    words = [play.name or _NAMES[play.kind], *(_MANNERS[part].words for part in play.manner)]
    return ", ".join(words)


def play_in_full(round_: RoundSetup, hole: int, play: PlayId) -> str:
    """Word a sketched hole's own play as Holes and the card do. Any other has only its name."""
    real = round_.plays[hole].real_play(play) if play.kind == "sketched" else None
    return play_words(real, round_.scenario.unit) if real else play_name(play)


def play_colour(scenario: GolfScenario, play: PlayId) -> str:
    if play.manner or play.kind == "safe":
        return _MANNERS[play.manner[-1] if play.manner else "lay_up"].colour
    if play.kind in ("sketched", "plain"):
        return "series7" if play.kind == "plain" else "series0"
    plays = [*([USUAL] if scenario.course else typed_ids(scenario.table)), RISKY]
    plays += [each for override in scenario.overrides_in_play for each in typed_ids(override.table)]
    return f"series{[*dict.fromkeys([*plays, play])].index(play) % _COLOURS}"


def play_letters(round_: RoundSetup) -> dict[PlayId, str]:
    """Mark each play: D for "Driver", 5i·L for "5-iron, lay up", or else its initial."""
    return dict(zip(round_.ids, distinct(map(_mark, round_.ids)), strict=True))


def distinct(marks: Iterable[str]) -> list[str]:
    """Add a number to each mark that is taken."""
    wanted = list(marks)
    return [
        f"{mark}{earlier + 1}" if (earlier := wanted[:at].count(mark)) else mark
        for at, mark in enumerate(wanted)
    ]


def _mark(play: PlayId) -> str:
    numbered = re.match(r"(\d\d?)\W*(\w?)", play.name) if play.kind == "sketched" else None
    initial = "".join(numbered.groups()).lower() if numbered else play_name(play).strip()[0].upper()
    return initial + "".join(_MANNERS[part].sign for part in play.manner)
