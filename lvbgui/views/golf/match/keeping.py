"""Keeping the scores of a review as a player's past round."""

from functools import partial
from itertools import zip_longest

from msgspec.structs import replace

from lvbgui.engine.golf.match.choices import Role
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.strokes import strokes_of
from lvbgui.engine.golf.model.course import Tee
from lvbgui.engine.golf.model.handicap import strokes_on
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import NO_SCORE, PICKED_UP, Round, blank_round
from lvbgui.engine.golf.model.scoring import card_of, handicap_giving, medal_handicap
from lvbgui.engine.golf.season.index import index_of
from lvbgui.library.golf.records import kept_version, with_correction, with_new_round
from lvbgui.questions.golf import GolfQuestion, scenario_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Form, Link
from lvbgui.views.golf.keeping import keep_round


def describe_keeping(form: Form, inputs: Inputs[GolfQuestion]) -> None:
    """Offer to keep your own ball's round, and that of each other golfer in the library."""
    scenario = scenario_of(inputs)
    tip = "As today's round. The Rounds tab lists it, and can change its date and scores."
    for role in scenario.roles if scenario.course and not scenario.shares_ball else ():
        player, played = _player(role, inputs), _reviewed_round(scenario, role)
        if not (player.id and played.holes_played):
            continue
        kept = kept_version(player, played, inputs.today)
        if kept and _has_all_of(kept, played):
            form.note(f"This round is kept for {player.name}.")
        else:
            text = "Correct the kept round" if kept else "Keep this round"
            text += "" if role == "me" else f" for {player.name}"
            change, whose = partial(with_review_kept, role), partial(_player, role)
            form.add(Link(text, command=partial(keep_round, change=change, whose=whose), tip=tip))


def with_review_kept(role: Role, inputs: Inputs[GolfQuestion]) -> Inputs[GolfQuestion]:
    """Give a golfer their round, with the handicap that it was played off. Raises InputError."""
    scenario, player = scenario_of(inputs), _player(role, inputs)
    played = _reviewed_round(scenario, role)
    handicap = _played_off(scenario, role, played.tee)
    usual = medal_handicap(played.tee, scenario.index_of(role))
    # The example's index is not theirs, so it is kept only where the points depend on that.
    if index_of(player) is not None or (scenario.stableford and handicap != usual):
        played = replace(played, handicap=usual if handicap is None else handicap)
    if not (kept := kept_version(player, played, inputs.today)):
        return inputs.keeping(with_new_round(player, played, inputs.today))
    # A review ends with its match, so it may lack the last holes of the round.
    scores = zip_longest(played.strokes, kept.strokes, fillvalue=NO_SCORE)
    strokes = tuple(new or old for new, old in scores)[:18]
    own = {name: getattr(kept, name) for name in ("id", "date", "label", "counts")}
    return inputs.keeping(with_correction(player, replace(played, strokes=strokes, **own)))


def _has_all_of(kept: Round, played: Round) -> bool:
    scores = zip_longest(played.strokes, kept.strokes, fillvalue=NO_SCORE)
    return all(new in (NO_SCORE, old) for new, old in scores)


def _player(role: Role, inputs: Inputs[GolfQuestion]) -> Player:
    return inputs.question.players(inputs.library)[role]


def _reviewed_round(scenario: GolfScenario, role: Role) -> Round:
    """Give a golfer's first eighteen holes. In a four-ball, a ball left empty was picked up."""
    assert scenario.course
    strokes, own = [NO_SCORE] * 18, scenario.scores_of((role,))
    by_hole = zip(*map(scenario.scores_of, scenario.balls), strict=True)
    for place, taken, scores in zip(scenario.places[:18], own, by_hole, strict=False):
        left_out = scenario.is_four_ball and any(own) and any(scores)
        strokes[place] = taken or (PICKED_UP if left_out else NO_SCORE)
    blank = blank_round(scenario.course, card_of(scenario.tee_of(role)))
    return replace(blank, strokes=tuple(strokes))


def _played_off(scenario: GolfScenario, role: Role, card: Tee) -> int | None:
    """Give the handicap over eighteen holes that gives a golfer the strokes of this round."""
    strokes, ball = strokes_of(scenario), scenario.balls.index((role,))
    numbers = [place + 1 for place in scenario.places[:18]]
    if scenario.stableford:
        received = strokes.received[ball].tolist()
    elif strokes.handicaps:
        received = strokes_on(card, numbers, strokes.handicaps[ball])
    else:
        return None
    return handicap_giving(card, dict(zip(numbers, received, strict=False)))
