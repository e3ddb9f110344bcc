"""Who has handicap strokes, and where, in sentences."""

from collections.abc import Sequence

import numpy as np

from lvbgui.engine.golf.match.choices import Ball
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.model.handicap import has_guessed_indexes
from lvbgui.views.golf.match import names
from lvbgui.views.text import formatting
from lvbgui.views.text.golf import rating_gap

_MOST_HOLES_LISTED = 18
_FEW = 5


def totals(round_: RoundSetup) -> str:
    """Say who has how many strokes in all, without a full stop."""
    scenario, strokes = round_.scenario, int(round_.strokes.sum())
    if scenario.is_four_ball and round_.received.sum(axis=1).any():
        pairs = zip(scenario.balls, round_.received.sum(axis=1).tolist(), strict=True)
        given = (f"{formatting.number(n)} for {_who(scenario, ball)}" for ball, n in pairs if n)
        return f"Strokes: {', '.join(given)}"
    if not strokes:
        return "No handicap strokes"
    verb = "receive" if strokes > 0 else "give" if scenario.versus else "give back"
    return f"{names.your_side(scenario)} {verb} {formatting.counted(abs(strokes), 'stroke')}"


def from_here(round_: RoundSetup) -> str:
    """Give the strokes in all, or those that remain in a match that is under way.

    Four balls' holes would fill a paragraph, so a four-ball has those of the next hole only.
    """
    scenario = round_.scenario
    if not round_.is_net:
        return f"{totals(round_)}." if scenario.course and scenario.versus else ""
    if scenario.format != "match" or (scenario.is_four_ball and not scenario.played):
        return f"{totals(round_)}."
    ahead = zip(scenario.balls, round_.received[:, scenario.played :].tolist(), strict=True)
    rows = [(_who(scenario, ball), row) for ball, row in ahead if any(row)]
    if scenario.is_four_ball:
        here = (who + f" ({row[0]})" * (row[0] > 1) for who, row in rows if row[0])
        given = formatting.listed(here) or "nobody"
        return f"Strokes on hole {scenario.numbers[scenario.played]} go to {given}."
    if len(rows) == 1 and not scenario.played:
        return f"{totals(round_)}, {_where(scenario, rows[0][1])}."
    parts = "; ".join(f"{who} {_where(scenario, row)}" for who, row in rows)
    return f"Strokes to come: {parts}." if parts else "No strokes remain."


def _who(scenario: GolfScenario, ball: Ball) -> str:
    if scenario.shares_ball:
        return names.ball_title(scenario, ball).lower()
    if ball == ("me",):
        return "you"
    if scenario.pairs:
        return names.ball_title(scenario, ball)
    return names.short_name(scenario, "opponent") if scenario.opponent.name else "your opponent"


def _where(scenario: GolfScenario, strokes: Sequence[int]) -> str:
    """Name the holes with strokes, given those on each hole that is left."""
    if len(strokes) > min(_MOST_HOLES_LISTED, scenario.size):
        # Numbers would repeat.
        return f"on {np.count_nonzero(strokes)} of {len(strokes)} holes"

    def holes(wanted: Sequence[bool]) -> str:
        marked = list(zip(scenario.numbers[scenario.played :], wanted, strict=True))
        on, off = ([str(n) for n, has in marked if has == kind] for kind in (True, False))
        if len(on) > max(2 * len(off), _FEW):
            return f"every hole but {formatting.listed(off)}" if off else "every hole"
        return formatting.listed(on)

    more = [
        f"{count} strokes on {holes([each == count for each in strokes])}"
        for count in sorted(set(strokes) - {0, 1})
    ]
    return f"on {holes([each > 0 for each in strokes])}" + f" ({'; '.join(more)})" * bool(more)


def stand_ins(scenario: GolfScenario) -> list[str]:
    """Say what the strokes rest on that is not from the club's card."""
    tee = scenario.tee_of("me")
    rating = [f"{gap}."] if (gap := rating_gap(tee)) else []
    if scenario.versus:
        rating = ["This tee has no rating, so strokes go by its par."] * (tee.rating is None)
    return rating + ["The stroke indexes are guesses."] * has_guessed_indexes(tee)
