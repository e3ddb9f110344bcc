"""Who has handicap strokes, and where, in sentences."""

from collections.abc import Sequence

from lvbgui.engine.arrays import Ints
from lvbgui.engine.golf.match.choices import Ball
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.model.handicap import has_guessed_indexes
from lvbgui.views.golf.match import names
from lvbgui.views.text import formatting

_MOST_HOLES_LISTED = 18
_FEW = 5


def totals(scenario: GolfScenario, received: Ints) -> str:
    """Say who has how many strokes in all. `received` is as in Strokes."""
    each = received.sum(axis=1).tolist()
    if scenario.is_four_ball and any(each):
        pairs = zip(scenario.balls, each, strict=True)
        given = (f"{_who(scenario, ball)} {formatting.number(count)}" for ball, count in pairs)
        return f"Strokes: {', '.join(given)}."
    if not (strokes := each[0] - sum(each[1:])):
        return "No handicap strokes."
    verb = "receive" if strokes > 0 else "give" if scenario.versus else "give back"
    return f"{names.your_side(scenario)} {verb} {formatting.counted(abs(strokes), 'stroke')}."


def to_come(round_: RoundSetup) -> str:
    """Say where each ball still has a stroke, in a match that has any.

    Four balls' holes would fill a paragraph, so a four-ball has those of the next hole only.
    """
    scenario = round_.scenario
    if scenario.format != "match" or not round_.received.any():
        return ""
    if scenario.is_four_ball:
        here = zip(scenario.balls, round_.received[:, scenario.played].tolist(), strict=True)
        given = formatting.listed(_who(scenario, b) + f" ({n})" * (n > 1) for b, n in here if n)
        return f"Strokes on hole {scenario.numbers[scenario.played]} go to {given or 'nobody'}."
    ahead = zip(scenario.balls, round_.received[:, scenario.played :].tolist(), strict=True)
    parts = [f"{_who(scenario, ball)} {_where(scenario, row)}" for ball, row in ahead if any(row)]
    return f"Strokes to come: {'; '.join(parts)}." if parts else "No strokes remain."


def _who(scenario: GolfScenario, ball: Ball) -> str:
    if scenario.shares_ball:
        return names.ball_title(scenario, ball).lower()
    if ball == ("me",):
        return "you"
    if scenario.pairs:
        return names.ball_title(scenario, ball)
    return names.first_names([scenario.opponent.name])[0] or "your opponent"


def _where(scenario: GolfScenario, strokes: Sequence[int]) -> str:
    """Name the holes with strokes, given those on each hole that is left."""
    if len(strokes) > min(_MOST_HOLES_LISTED, scenario.course.size if scenario.course else 18):
        # Numbers would repeat.
        return f"{sum(strokes)} in {len(strokes)} holes"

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
    rating = ["This course has no rating yet, so its par stands in."] * (tee.rating is None)
    return rating + ["The stroke indexes are guesses."] * has_guessed_indexes(tee)
