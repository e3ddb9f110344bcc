"""Turns steady and bold play, and a field's tallies, into a typed table for each hole.

The last axis of every array of chances is SCORES.
"""

from collections.abc import Collection, Sequence

import numpy as np
from msgspec import convert
from msgspec.structs import replace

from lvbgui.engine.arrays import Floats
from lvbgui.engine.golf.match.choices import Ball, Override, Role
from lvbgui.engine.golf.match.course_chances import play_chances
from lvbgui.engine.golf.match.player_model import MODEL_PLAYS, learn
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.score_model import over_forms
from lvbgui.engine.golf.match.setup import usual_chances
from lvbgui.engine.golf.match.sketched_plays import sketches_of
from lvbgui.engine.golf.match.strategies import PlayId
from lvbgui.engine.golf.model.chance_table import MAX_STRATEGIES, ChanceTable, Strategy
from lvbgui.engine.golf.model.course import PARS, SCORES
from lvbgui.engine.golf.model.player import BEST_INDEX, WORST_INDEX, Player
from lvbgui.engine.validation import require, unused_name
from lvbgui.storage.decoding import Json

_SHIFTS = np.linspace(-8, 8, 321)
"""How much worse than the field a golfer may be, in log odds."""


def field_chances(tee: Json) -> Floats | None:
    """Give each hole's chances if the tee played as a field did: it has tallies and no rating."""
    tallies = convert([hole.get("tally", ()) for hole in tee["holes"]], list[list[int]])
    if tee.get("rating") is not None or not all(tallies):
        return None
    counts = np.array([np.pad(row, (0, len(SCORES) - len(row))) for row in tallies], dtype=float)
    require(counts.min() >= 0 and counts.any(axis=1).all(), "", "A tally of scores is damaged.")
    return _normalised(counts)


def field_tables(field: Floats) -> list[Override]:
    """Give a table for each hole, on which everyone plays as the field did, without strokes."""
    tables = (_override(number, [("Usual", row)], row) for number, row in enumerate(field, 1))
    return [replace(table, strokes=0) for table in tables]


def typed_holes(
    scenario: GolfScenario, fields: dict[str, Floats], spread: float, without_bold: Collection[int]
) -> list[Override]:
    """Give a table for each hole that has none. `fields` has the field's chances by tee id.

    The golfers in `scenario` may lack an index. Raises InputError if the round had no answer.
    """
    levelled = {role: _with_index(scenario, role) for role in scenario.roles}
    scenario = replace(scenario, **levelled)
    usual = [_usual(scenario, ball, fields) for ball in scenario.balls]
    mine, theirs = usual[0], usual[len(usual) // 2 if scenario.versus else 0]
    if scenario.tee_of("me").id in fields:
        # Sketches were solved for the index whose mean round is the field's.
        index = np.clip((18 * (mine @ SCORES).mean() - 2) / 1.2, BEST_INDEX, WORST_INDEX)
        scenario = replace(scenario, me=replace(scenario.me, index=float(index)))
    sketched = sketches_of(scenario).plays
    real, (steady, bold) = play_chances(sketched, mine[None]), _steady_and_bold(mine, spread)

    def plays(number: int) -> list[tuple[str, Floats]]:
        ways = [("Steady", steady[number - 1]), ("Bold", bold[number - 1])] if spread else []
        ways = ways[:1] if number in without_bold else ways
        if number not in sketched:
            return ways or [("Usual", mine[number - 1])]
        named = zip(map(_play_name, sketched[number].ids), real[number][0], strict=True)
        return [*named][: MAX_STRATEGIES - len(ways)] + ways

    free = {*range(1, scenario.size + 1)} - {each.hole for each in scenario.overrides}
    return [_override(number, plays(number), theirs[number - 1]) for number in sorted(free)]


def _with_index(scenario: GolfScenario, role: Role) -> Player:
    """Give a golfer without an index the one that their scores play to."""
    player, tee, course = scenario.player(role), scenario.tee_of(role), scenario.course
    assert course
    if player.index is not None:
        return player

    def misfit(index: int) -> float:
        learned = learn(player, course, tee, index)
        return abs(((learned.model - learned.expected) @ SCORES).sum() if learned else index - 18)

    return replace(player, index=float(min(range(BEST_INDEX, WORST_INDEX + 1), key=misfit)))


def _usual(scenario: GolfScenario, ball: Ball, fields: dict[str, Floats]) -> Floats:
    """Give a ball's chances on each hole. A field's were sharpened by the golfer's scores there."""
    tee, course = scenario.tee_of(ball[0]), scenario.course
    assert course
    if (field := fields.get(tee.id)) is None:
        return over_forms(usual_chances(scenario, ball))
    learned = learn(scenario.player(ball[0]), course, tee, scenario.index_of(ball[0]))
    if scenario.shares_ball or not (learned and learned.counts.any()):
        return field
    counts, kinds = learned.counts, np.array([hole.par - PARS.start for hole in tee.holes])
    plays = counts.sum(axis=1, keepdims=True)
    fit = np.tensordot(np.log(_shifted(field, _SHIFTS).clip(1e-12)), counts)

    def beliefs(doubt: float) -> Floats:
        belief = fit - (_SHIFTS / doubt) ** 2 / 2
        return _normalised(np.exp(belief - belief.max()) * (belief > belief.max() - 12))

    seen, expected = np.zeros((2, len(PARS), len(SCORES)))
    np.add.at(seen, kinds, counts)
    np.add.at(expected, kinds, _shifted(field, _SHIFTS @ beliefs(1.5)) * plays)
    overall = (seen.sum(axis=0) + 10) / (expected.sum(axis=0) + 10)
    shape = overall * (seen + 30) / (expected * overall + 30)
    model = np.tensordot(beliefs(0.25), _normalised(_shifted(field, _SHIFTS) * shape[kinds]), 1)
    return _normalised(counts + MODEL_PLAYS * model)


def _shifted(field: Floats, shift: Floats) -> Floats:
    at_most = field.cumsum(axis=1)[:, :-1].clip(0, 1)
    at_most = at_most / (at_most + (1 - at_most) * np.exp(shift)[..., None, None])
    chances: Floats = np.diff(at_most, prepend=0.0, append=1.0).clip(0)
    return chances


def _steady_and_bold(usual: Floats, spread: float) -> tuple[Floats, Floats]:
    """Move chance from each score's neighbours into it for steady play, and out of it for bold."""
    moved = spread * np.minimum(usual[..., 1:-1], np.minimum(usual[..., :-2], usual[..., 2:]))
    change = np.zeros_like(usual)
    change[..., :-2] += moved
    change[..., 2:] += moved
    change[..., 1:-1] -= 2 * moved
    return np.maximum(usual - change, 0), np.maximum(usual + change, 0)


def _override(number: int, plays: Sequence[tuple[str, Floats]], theirs: Floats) -> Override:
    strategies: list[Strategy] = []
    for name, row in plays:
        unused = unused_name(name, (each.name for each in strategies))
        strategies.append(Strategy(name=unused, chances=tuple(row.tolist())))
    scores, opponent = tuple(SCORES.tolist()), tuple(theirs.tolist())
    table = ChanceTable(scores=scores, strategies=tuple(strategies), opponent=opponent)
    return Override(hole=number, table=table)


def _play_name(play: PlayId) -> str:
    phrases = (each.replace("_", " ") for each in play.manner)
    return "Middle, then flag" if play.kind == "plain" else ", ".join([play.name, *phrases])


def _normalised(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares
