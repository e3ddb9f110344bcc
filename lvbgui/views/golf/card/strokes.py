"""How the handicap strokes were worked out, for two golfers to check on the first tee."""

from collections.abc import Sequence

from lvbgui.engine.golf.handicap import course_handicap, index_for
from lvbgui.engine.golf.round import Round
from lvbgui.engine.golf.strokes import Handicap, allowance_of, handicaps_of
from lvbgui.views.text import formatting


def strokes_working(round_: Round, names: Sequence[str]) -> list[str]:
    """`names` are yours, then any opponent's."""
    scenario, lines = round_.scenario, []
    if round_.handicaps:
        allowance = allowance_of(scenario)
        lines.append("Playing handicap = index × slope ÷ 113 + rating − par, at the allowance")
        for name, handicap in zip(names, handicaps_of(scenario), strict=True):
            lines.append(f"{name}: {_sum(handicap, allowance)}")
    lines.append(_outcome(round_, names))
    return lines


def _sum(handicap: Handicap, allowance: float) -> str:
    """A plus handicap is negative here, so that the sum adds up."""
    index, rated, for_par, playing = handicap
    start = formatting.number(float(index_for(index, rated))) + " (half)" * rated.nine_holes
    whole = formatting.number(float(course_handicap(index, rated)), 2)
    return (
        f"{start} × {rated.slope} ÷ 113 + {float(rated.rating):g} − {rated.par} = {whole}; "
        f"at {allowance * 100:g}%{f', and {for_par} for the higher par' * bool(for_par)}: "
        f"{formatting.number(playing)}"
    )


def _outcome(round_: Round, names: Sequence[str]) -> str:
    scenario, total = round_.scenario, int(round_.strokes.sum())
    if not round_.strokes.any():
        return "No strokes are given." if round_.handicaps else "No handicap strokes."
    strokes = formatting.counted(abs(total), "stroke")
    if scenario.versus:
        text = f"{strokes} to {names[total < 0]}"
    else:
        text = f"{strokes} {'given back (rings)' if total < 0 else 'received'}"
    if any(own.strokes is not None and own.hole in round_.numbers for own in scenario.overrides):
        return f"{text}, with those set by hand on single holes."
    if not round_.handicaps:
        return f"{text}, as agreed, by stroke index."
    if not scenario.versus:
        return f"{text}, by stroke index."
    if scenario.format == "match":
        return f"{text}: the difference, by stroke index."
    return f"{text} on balance: the dots mark where the two players' strokes differ."
