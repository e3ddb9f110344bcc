"""Changing a player's rounds, so that each is kept once."""

import datetime
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import NO_SCORE, Round, RoundTrace
from lvbgui.engine.golf.model.scoring import card_for_total, card_of
from lvbgui.engine.validation import require
from lvbgui.ids import new_id
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import known_courses
from lvbgui.library.golf.recognising import is_alike, is_telling, paired, traces_of


class Arrival(NamedTuple):
    """Holds a player after an import, and counts what became of its rounds."""

    player: Player
    new: int
    corrected: int
    already_kept: int
    deleted: int


def arrival(player: Player, rounds: Sequence[Round], bring_back: bool = False) -> Arrival:
    """Take in a file's rounds. Those that were deleted stay out, unless they are to come back."""
    kept = {played.id: played for played in player.rounds}
    pairs = paired([played.trace for played in rounds], traces_of(player))
    arriving = {pairs[played.id]: played for played in rounds if played.id in pairs}
    updated = [
        _updated(old, arriving[key]) if key in arriving else old for key, old in kept.items()
    ]
    corrected = sum(new != old for new, old in zip(updated, player.rounds, strict=True))
    gone = {key: played for key, played in arriving.items() if key not in kept}
    added = [played for played in rounds if played.id not in pairs]
    if bring_back:
        added += gone.values()
        player = replace(player, deleted=tuple(t for t in player.deleted if t.id not in gone))
    player = put(player, {"rounds": (*updated, *added)})
    return Arrival(player, len(added), corrected, len(arriving) - len(gone) - corrected, len(gone))


def _updated(old: Round, new: Round) -> Round:
    """Give a kept round as it is after it has come again.

    An unchanged row moves to its new card, which mends a wrong course. What the golfer typed gives
    way only to an edit of the row that it came from, and no round gives way to less of itself.
    """
    is_its_total = bool(new.total and not old.total)
    is_edit = new.id != old.id and new.label == old.label != "" and not is_its_total
    has_less = new.holes_played < old.holes_played or len(new.scores) < len(old.scores)
    handicap = old.handicap if new.handicap is None or old.typed else new.handicap
    if is_edit or not (old.typed or has_less or new.id == old.id):
        played = _with_scores_of(new, old)
    else:
        played = new if new.id == old.id and not old.typed else old
    # Whether it counts was last said here, unless the app now says otherwise than it did.
    app_changed = new.excluded_in_app not in (None, bool(old.excluded_in_app))
    last = new if app_changed else old
    return replace(
        played, handicap=handicap, counts=last.counts, excluded_in_app=last.excluded_in_app
    )


def _with_scores_of(new: Round, old: Round) -> Round:
    """Take in other scores or another date, on the old card if that can hold and rate them."""
    size, date = len(old.strokes), new.date or old.date
    if new.total or old.total:
        if (new.total, date) == (old.total, old.date):
            return old
        if not (new.tee.rating or new.tee.par) and len(new.strokes) == size:
            new = replace(new, course=old.course, course_name=old.course_name, tee=old.tee)
        return replace(new, date=date)
    if any(new.strokes[size:]) or (new.tee.par and not old.tee.par):
        return replace(new, date=date)
    if (new.scores, date) == (old.scores, old.date):
        return old
    strokes = (new.strokes + (NO_SCORE,) * size)[:size]
    return replace(old, id=new.id, label=new.label, date=date, strokes=strokes)


def with_new_round(player: Player, played: Round, today: datetime.date) -> Player:
    """Add a round that was typed, which is today's unless it says otherwise.

    Raises InputError if it is empty, or kept already.
    """
    require(played.holes_played, "", "Type the scores first.")
    played = replace(played, id=new_id(), date=played.date or today, typed=True)
    is_new = not any(
        kept.date == played.date
        and (kept.holes_played, kept.strokes_taken) == (played.holes_played, played.strokes_taken)
        and (kept.scores == played.scores or kept.total or played.total)
        for kept in player.rounds
    )
    require(is_new, "", f"{player.name} already has this round, on the same day.")
    return put(player, {"rounds": (*player.rounds, played)})


def kept_version(player: Player, played: Round, today: datetime.date) -> Round | None:
    """Find what is kept of a round under review, which may have been on show for days."""
    trace = played.trace
    for kept in reversed(player.rounds):
        is_sure = kept.shares_course(played) and is_telling(trace) and is_telling(kept.trace)
        may_be = kept.date == today or (is_sure and (kept.typed or kept.scores == trace.scores))
        if kept.strokes == played.strokes or (may_be and is_alike(kept.trace, trace)):
            return kept
    return None


def with_correction(player: Player, played: Round) -> Player:
    """Put a round in place of the one with its id, and shield it from later imports."""
    return replace(player, rounds=with_item(player.rounds, replace(played, typed=True)))


def with_counting(player: Player, played: Round, counts: bool) -> Player:
    return replace(player, rounds=with_item(player.rounds, replace(played, counts=counts)))


def without_rounds(player: Player, ids: Container[str]) -> Player:
    """Delete rounds for good. One that was only typed is no bar to importing that day's."""
    traces = (
        RoundTrace(id=played.id) if played.typed and not played.label else played.trace
        for played in player.rounds
        if played.id in ids
    )
    rounds = tuple(played for played in player.rounds if played.id not in ids)
    return replace(player, rounds=rounds, deleted=(*player.deleted, *traces))


def sharing_card(rounds: Iterable[Round], played: Round) -> list[Round]:
    return [each for each in rounds if each.tee == played.tee and each.venue == played.venue]


def card_from(tee: Tee, played: Round) -> Tee:
    """Give the card that a round would be kept on today, from this tee."""
    return card_for_total(card_of(tee), played.holes_played) if played.total else card_of(tee)


def moved(played: Round, course: Course, tee: Tee) -> Round:
    """Put a round on today's card of a tee. Raises InputError if its scores do not fit."""
    card = card_from(tee, played)
    size = len(card.holes)
    require(not any(played.strokes[size:]), "", "This round has more holes than that course.")
    strokes = (played.strokes + (NO_SCORE,) * size)[:size]
    return replace(played, course=course.id, course_name=course.name, tee=card, strokes=strokes)


def with_card_corrected(player: Player, played: Round, course: Course, tee: Tee) -> Player:
    """Move every round that shares this one's card to today's card of a tee."""
    corrected = {
        each.id: replace(moved(each, course, tee), typed=True)
        for each in sharing_card(player.rounds, played)
    }
    return replace(player, rounds=tuple(corrected.get(each.id, each) for each in player.rounds))


def with_ratings_from(player: Player, course: Course) -> Player:
    """Give the rounds on a course whatever rating or slope they lack, or else their tee's guess."""

    def rated(played: Round) -> Round:
        card = played.tee
        tee = find(course.tees, card.id) if played.is_on(course) else None
        if not tee or (card.rating and card.slope):
            return played
        today = card_from(tee, played)
        if not card.rating:
            card = replace(card, rating=today.rating, front=today.front, back=today.back)
        card = replace(card, slope=card.slope or today.slope, guess=today.guess)
        return replace(played, tee=card)

    return replace(player, rounds=tuple(map(rated, player.rounds)))


def course_of(library: Library, played: Round) -> Course | None:
    """Find a round's course as it is today. Of namesakes, the user's own comes first."""
    return next(filter(played.is_on, reversed(known_courses(library).values())), None)


def tee_of(course: Course, played: Round) -> Tee:
    """Find the tee that a round was played from, as far as that can be told."""
    card = played.tee
    return max(
        course.tees,
        key=lambda tee: (
            tee.id == card.id,
            tee.name.casefold() == card.name.casefold(),
            (tee.rating, tee.slope) == (card.rating, card.slope),
        ),
    )


def is_outdated(played: Round, tee: Tee) -> bool:
    """Tell whether a tee's card differs from the round's in more than its name."""
    return replace(card_from(tee, played), id=played.tee.id, name=played.tee.name) != played.tee


def merged_into(player: Player, other: Player) -> Player:
    """Give a player the other's rounds, and whatever else of theirs the player lacks."""
    filled = replace(
        player,
        index=other.index if player.index is None else player.index,
        tees=player.tees + tuple(each for each in other.tees if not find(player.tees, each.id)),
        bag=other.bag if player.bag == Bag() else player.bag,
        tallies=player.tallies + tuple(t for t in other.tallies if t not in player.tallies),
    )
    pairs = paired([p.trace for p in other.rounds], [p.trace for p in player.rounds])
    rounds = player.rounds + tuple(played for played in other.rounds if played.id not in pairs)
    ids = {played.id for played in rounds}
    deleted = {each.id: each for each in player.deleted + other.deleted if each.id not in ids}
    return put(filled, {"rounds": rounds, "deleted": tuple(deleted.values())})
