"""Changes to the round on the scorecard, and to the player on show."""

from typing import TypeAlias

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import medal_handicap
from lvbgui.engine.golf.season.differential import score
from lvbgui.engine.golf.season.index import index_on
from lvbgui.engine.validation import InputError, require
from lvbgui.library.golf import records
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.rounds import RoundsQuestion, TypedTotal
from lvbgui.views.golf.rounds.wording import FAULTS

RoundsInputs: TypeAlias = Inputs[RoundsQuestion]


def player_of(inputs: RoundsInputs) -> Player:
    return inputs.question.player_in(inputs.library)


def kept_round(inputs: RoundsInputs) -> Round | None:
    """Give the player's own round that is on the scorecard, if one is."""
    return find(player_of(inputs).rounds, inputs.question.shown) if inputs.question.shown else None


def with_field(field: str, inputs: RoundsInputs, value: object) -> RoundsInputs:
    """Set the date, strokes or handicap on the scorecard. A kept round is corrected at once."""
    if kept := kept_round(inputs):
        return _corrected(inputs, put(kept, {field: value}))
    # The first score dates a new round, so that a card left overnight keeps its day.
    dated = {"date": inputs.question.date or inputs.today} if field == "strokes" else {}
    return inputs.asking({field: value, **dated})


def with_total_field(field: str, inputs: RoundsInputs, value: object) -> RoundsInputs:
    """Set a field of the total on the scorecard. A kept one is corrected at once."""
    if not (kept := kept_round(inputs)):
        return inputs.asking({f"as_total.{field}": value})
    require(value is not None, "", "A kept round needs this. To drop the round, delete it.")
    typed = put(TypedTotal(total=kept.total), {"holes": kept.holes_played} | {field: value})
    return _corrected(inputs, typed.on(kept))


def with_counting(inputs: RoundsInputs, counts: bool) -> RoundsInputs:
    if kept := kept_round(inputs):
        return inputs.keeping(records.with_counting(player_of(inputs), kept, counts))
    return inputs


def on_tee(inputs: RoundsInputs, place: tuple[Course, Tee] | None) -> RoundsInputs:
    """Move the kept round. The strokes that it received on its old card do not carry over."""
    if place and (kept := kept_round(inputs)):
        return _corrected(inputs, replace(records.moved(kept, *place), handicap=None))
    return inputs


def all_on_tee(course: Course, tee: Tee, inputs: RoundsInputs) -> RoundsInputs:
    """Move every round that shares the card on show."""
    if kept := kept_round(inputs):
        return inputs.keeping(records.with_card_corrected(player_of(inputs), kept, course, tee))
    return inputs


def _corrected(inputs: RoundsInputs, played: Round) -> RoundsInputs:
    if played == kept_round(inputs):
        return inputs
    return inputs.keeping(records.with_correction(player_of(inputs), played))


def cleared(inputs: RoundsInputs) -> RoundsInputs:
    """Put a blank round on the scorecard. After a total comes another, from the same course.

    Its rating and slope are not left typed, or they would pass to the next course that is named.
    """
    old = inputs.question
    as_total = old.as_total and TypedTotal(course_name=old.as_total.course_name)
    return Inputs(
        inputs.library, RoundsQuestion(player=old.player, as_total=as_total), inputs.today
    )


def with_round_kept(inputs: RoundsInputs) -> RoundsInputs:
    """Give the new round to the player on show. Raises InputError."""
    player, played = player_of(inputs), inputs.question.new_round(inputs.library)
    if inputs.question.as_total:
        require(played.total, "", "Type the total first.")
        if fault := score(played, None).fault:
            raise InputError("", f"This round would not count: {FAULTS[fault]}.")
        has_slope = played.tee.slope or played.tee.guess
        require(has_slope, "", "Type the slope too, or 113 if the course has none.")
    elif played.handicap is None:
        # Without an index of their own it stays open, because the example's is not theirs.
        index = index_on(player, played.date or inputs.today)
        played = replace(played, handicap=medal_handicap(played.tee, index))
    return cleared(inputs.keeping(records.with_new_round(player, played, inputs.today)))


def without_round(inputs: RoundsInputs) -> RoundsInputs:
    fewer = records.without_rounds(player_of(inputs), {inputs.question.shown})
    return inputs.keeping(fewer).asking({"shown": ""})


def merged(other: Player, inputs: RoundsInputs) -> RoundsInputs:
    """Make another player part of the one on show. Raises InputError."""
    joined = inputs.keeping(records.merged_into(player_of(inputs), other))
    return joined.with_library(joined.library.without(other))
