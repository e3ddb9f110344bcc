"""Changing a player's rounds, so that each is kept once."""

import datetime
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find, with_item, without_item
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import NO_SCORE, Round
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.engine.validation import require
from lvbgui.ids import new_id
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import known_courses


def with_rounds(player: Player, rounds: Sequence[Round]) -> Player:
    """Add rounds. One that is kept already moves to its new card, which mends a wrong course.

    One that the golfer has corrected stays as it is. So does one with the same date and strokes
    under another id, which is the same round from another source.
    """
    arriving = {played.id for played in rounds}
    kept = {played.id: played for played in player.rounds}
    staying = {key for key, played in kept.items() if played.typed or key not in arriving}
    known = {(kept[key].date, kept[key].scores) for key in staying if kept[key].date}
    for played in rounds:
        if played.id not in staying and (played.date, played.scores) not in known:
            kept[played.id] = played
    return put(player, {"rounds": tuple(kept.values())})


def with_new_round(player: Player, played: Round, today: datetime.date) -> Player:
    """Add a round that was typed, which is today's unless it says otherwise.

    Raises InputError if it is empty, or kept already.
    """
    require(played.holes_played, "", "Type the scores first.")
    played = replace(played, id=new_id(), date=played.date or today, typed=True)
    grown = with_rounds(player, [played])
    require(grown != player, "", f"{player.name} already has this round, on the same day.")
    return grown


def with_correction(player: Player, played: Round) -> Player:
    """Put a round in place of the one with its id, and shield it from later imports."""
    return replace(player, rounds=with_item(player.rounds, replace(played, typed=True)))


def without_round(player: Player, round_id: str) -> Player:
    return replace(player, rounds=without_item(player.rounds, round_id))


def without_start_of(player: Player, played: Round, today: datetime.date) -> Player:
    """Remove the first holes of this same round, if they were kept earlier today."""
    for kept in sharing_card(player.rounds, played):
        if kept.typed and kept.date == today and set(kept.scores) < set(played.scores):
            return without_round(player, kept.id)
    return player


def sharing_card(rounds: Iterable[Round], played: Round) -> list[Round]:
    return [each for each in rounds if each.tee == played.tee and each.venue == played.venue]


def moved(played: Round, course: Course, tee: Tee) -> Round:
    """Put a round on today's card of a tee. Raises InputError if its scores do not fit."""
    card = card_of(tee)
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
    return replace(card_of(tee), id=played.tee.id, name=played.tee.name) != played.tee


def merged_into(player: Player, other: Player) -> Player:
    """Give a player the other's rounds, and whatever else of theirs the player lacks."""
    filled = replace(
        player,
        index=other.index if player.index is None else player.index,
        tees=player.tees + tuple(each for each in other.tees if not find(player.tees, each.id)),
        bag=other.bag if player.bag == Bag() else player.bag,
        tallies=player.tallies + tuple(t for t in other.tallies if t not in player.tallies),
    )
    return with_rounds(filled, other.rounds)
