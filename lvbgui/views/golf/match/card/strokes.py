"""How the handicap strokes were worked out, for the golfers to check on the first tee."""

from fractions import Fraction

from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.match.strokes import Share, handicaps_of
from lvbgui.engine.golf.model.handicap import course_handicap, index_for
from lvbgui.views.golf.match.names import name_of
from lvbgui.views.golf.match.stroke_words import stand_ins
from lvbgui.views.text import formatting

_NASSAU = "Three bets: each nine, and the eighteen. Strokes fall as marked in all three."


def strokes_working(round_: RoundSetup) -> list[str]:
    scenario, lines = round_.scenario, []
    names = {role: name_of(scenario, role) for role in scenario.roles}
    balls = [" & ".join(names[role] for role in ball) for ball in scenario.balls]
    outcome = [_outcome(round_, balls), *[_NASSAU] * scenario.nassau]
    if not round_.handicaps:
        return outcome
    outcome.append(" ".join(stand_ins(scenario)))
    lines.append("Playing handicap = index × slope ÷ 113 + rating − par, at the allowance")
    # A pairs match rounds only the differences.
    places = 2 if scenario.pairs and scenario.format == "match" else 0
    each = zip(scenario.balls, balls, handicaps_of(scenario), round_.handicaps, strict=True)
    for ball, title, handicap, playing in each:
        shares = zip(ball, handicap.shares, strict=True)
        sums = [f"{names[role]}: {_sum(share)}" for role, share in shares]
        total = formatting.number(float(handicap.unrounded) if places else playing, places)
        if scenario.shares_ball:
            parts = (formatting.number(float(share.strokes), 2) for share in handicap.shares)
            lines += [f"{text}: {part}" for text, part in zip(sums, parts, strict=True)]
            sums = [f"{title} together"]
        lines.append(f"{sums[0]}{_for_par(handicap.for_par)}: {total}")
    return [*lines, *filter(None, outcome)]


def _sum(share: Share) -> str:
    """Write out one golfer's sum. A plus handicap is negative here, so that it adds up."""
    index, rated, part = share
    start = formatting.number(float(index_for(index, rated))) + " (half)" * rated.nine_holes
    whole = formatting.number(float(course_handicap(index, rated)), 2)
    return (
        f"{start} × {rated.slope} ÷ 113 + {formatting.number(float(rated.rating))} "
        f"− {rated.par} = {whole}; "
        f"at {formatting.number(float(part * 100))}%"
    )


def _for_par(strokes: Fraction) -> str:
    why = "higher" if strokes > 0 else "lower"
    return f", and {formatting.number(float(strokes))} for the {why} par" if strokes else ""


def _outcome(round_: RoundSetup, balls: list[str]) -> str:
    """Say who gets the strokes. `balls` are their names."""
    scenario, total = round_.scenario, int(round_.strokes.sum())
    if not round_.is_net:
        return "No strokes are given." if round_.handicaps else "No handicap strokes."
    if scenario.is_four_ball:
        if not round_.handicaps:
            return "Strokes as agreed, by each player's own stroke index."
        how = "the difference from the lowest, rounded" if scenario.format == "match" else "these"
        return f"Strokes are {how}, by each player's own stroke index."
    strokes = formatting.counted(abs(total), "stroke")
    if scenario.versus:
        text = f"{strokes} to {balls[total < 0]}"
    else:
        text = f"{strokes} {'given back (rings)' if total < 0 else 'received'}"
    if any(own.strokes is not None for own in scenario.overrides_in_play):
        return f"{text}, with those set by hand on single holes."
    if not round_.handicaps:
        return f"{text}, as agreed, by stroke index."
    if not scenario.versus:
        return f"{text}, by stroke index."
    if scenario.format == "match":
        return f"{text}: the difference, by stroke index."
    return f"{text} on balance: the dots mark where the two sides' strokes differ."
