"""A plan that fits on a card: a default play for each hole, and a few exceptions."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lvbgui.engine.golf.match.backward_induction import TIE
from lvbgui.engine.golf.match.nassau import NassauPolicy
from lvbgui.engine.golf.match.report import GolfReport

MOST_EXCEPTIONS = 8
# What an exception must add to the plan's value to earn its line; less for a golfer's own shot.
_LEAST_GAIN, _LEAST_FOR_A_SHOT = 5e-5, 1e-7


class Switch(NamedTuple):
    """Says to take this play on this hole at `standing` and above if `upwards`, else below."""

    hole: int
    play: int
    standing: int
    upwards: bool
    gain: float


class PocketPlan(NamedTuple):
    """Holds a card's plan, with the `value` of following it from the first tee.

    Its chances to `win` and to `tie` are before any extra holes.
    In a Nassau, `bets` has the chances to win, halve and lose each.
    """

    defaults: list[int]
    switches: list[Switch]
    value: float
    win: float
    tie: float
    bets: list[list[float]]


def pocket_plan(report: GolfReport) -> PocketPlan:
    """Keep the exceptions that gain most, and first those about the golfer's own risky shots."""
    report = report.from_first_tee
    plan, plays = report.plan, report.round.plays
    defaults = report.default_plays
    found = [
        s for hole, play in enumerate(defaults.tolist()) for s in _switches(report, hole, play)
    ]
    found.sort(key=lambda switch: (plays[switch.hole].shot is None, -switch.gain))
    switches = sorted(found[:MOST_EXCEPTIONS])

    policy = np.repeat(defaults[:, None], len(plan.standings), axis=1)
    for hole, play, standing, upwards, _ in switches:
        beyond = plan.standings - standing
        policy[hole, beyond >= 0 if upwards else beyond <= 0] = play
    followed = replace(plan, policy=policy)
    value, win, tie = (
        float(followed.evaluate(final.astype(float))[report.here])
        for final in (plan.final, report.results > 0, report.results == 0)
    )
    bets = followed.odds(0, 0).bets.tolist() if isinstance(followed, NassauPolicy) else []
    return PocketPlan(defaults.tolist(), switches, value, win, tie, bets)


def _switches(report: GolfReport, hole: int, default: int) -> list[Switch]:
    """Find the best rule for each end of the standings, the second kept clear of the first."""
    columns = np.flatnonzero(report.reach[hole] * report.goes_on[hole] * ~report.decided[hole])
    options = report.plan.options[hole][:, columns]
    edge = options - options[default]
    gains = np.where(abs(edge) < TIE, 0, edge) * report.reach[hole, columns]
    least = _LEAST_GAIN if report.round.plays[hole].shot is None else _LEAST_FOR_A_SHOT
    free = np.arange(len(columns))
    switches, ends = [], [False, True]
    while ends and len(free):
        orders = [free[::-1] if upwards else free for upwards in ends]
        totals = np.array([gains[:, order].cumsum(axis=1) for order in orders])
        end, play, last = map(int, np.unravel_index(totals.argmax(), totals.shape))
        if totals[end, play, last] < least:
            break
        standing = int(report.plan.standings[columns[orders[end][last]]])
        gain = float(totals[end, play, last])
        switches.append(Switch(hole, play, standing, ends.pop(end), gain))
        free = np.sort(orders[end][last + 1 :])
    return switches
