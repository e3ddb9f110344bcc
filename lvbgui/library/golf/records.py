"""Changing a player's records, so that each round is kept once."""

import datetime
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.validation import require
from lvbgui.ids import id_from, new_id
from lvbgui.library.entries import PlayerEntry, find, with_item


def identified(records: Iterable[Record]) -> list[Record]:
    """With ids that follow from each round's label and strokes.

    So a file that is read twice counts once, and twin rounds in one file count twice.
    """
    seen: Counter[tuple[str, tuple[int, ...]]] = Counter()

    def with_id(played: Round) -> Round:
        seen[facts := (played.label, played.strokes)] += 1
        return replace(played, id=id_from(*facts, seen[facts]))

    return [replace(record, rounds=tuple(map(with_id, record.rounds))) for record in records]


def with_rounds(player: PlayerEntry, records: Sequence[Record]) -> PlayerEntry:
    """A round that is kept already moves to its new record, which mends a wrong course.

    One that the golfer has corrected stays as it is. So does one with the same date and strokes
    under another id, which is the same round from another source.
    """
    arriving = {played.id for record in records for played in record.rounds}
    staying = [played for played in player.rounds if played.typed or played.id not in arriving]
    ids = {played.id for played in staying}
    known = {(played.date, played.scores) for played in staying if played.date}
    by_card: dict[Record, list[Round]] = {}
    for record in player.records:
        by_card.setdefault(record.card, []).extend(p for p in record.rounds if p.id in ids)
    for record in records:
        new = (p for p in record.rounds if p.id not in ids and (p.date, p.scores) not in known)
        by_card.setdefault(record.card, []).extend(new)
    merged = (replace(card, rounds=tuple(rounds)) for card, rounds in by_card.items())
    return put(player, {"records": _in_use(merged)})


def with_round(records: tuple[Record, ...], card: Record, played: Round) -> tuple[Record, ...]:
    """In place of the round with its id, whichever card that was on."""
    home = find(records, card) or card
    home = put(home, {"rounds": with_item(home.rounds, played)})
    others = _in_use(each if each.card == card else _without(each, played.id) for each in records)
    return with_item(others, home)


def with_typed_round(player: PlayerEntry, card: Record, played: Round) -> PlayerEntry:
    """Without a date, it is today's. Raises InputError if it is kept already."""
    played = replace(played, id=new_id(), date=played.date or datetime.date.today(), typed=True)
    grown = with_rounds(player, [put(card, {"rounds": (played,)})])
    require(grown != player, "", f"{player.name} already has this round, on the same day.")
    return grown


def without_start_of(player: PlayerEntry, card: Record, played: Round) -> PlayerEntry:
    """Without the first holes of this same round, if they were kept earlier today."""
    record, today = find(player.records, card), datetime.date.today()
    for kept in record.rounds if record else ():
        if kept.typed and kept.date == today and set(kept.scores) < set(played.scores):
            return replace(player, records=without_round(player.records, kept.id))
    return player


def without_round(records: tuple[Record, ...], round_id: str) -> tuple[Record, ...]:
    return _in_use(_without(record, round_id) for record in records)


def on_card(records: tuple[Record, ...], old: Record, new: Record) -> tuple[Record, ...]:
    """With all the rounds of one card on another, which corrects them. Raises InputError if they
    do not fit it.
    """
    rounds = tuple(
        replace(played, typed=played.typed or record.card == old)
        for record in records
        if record.card in (old, new)
        for played in record.rounds
    )
    others = tuple(record for record in records if record.card != old)
    return with_item(others, put(new, {"rounds": rounds}))


def merged_into(player: PlayerEntry, other: PlayerEntry) -> PlayerEntry:
    """The other's rounds, and whatever else of theirs the player lacks."""
    tees = player.tees + tuple(each for each in other.tees if not find(player.tees, each.id))
    index = other.index if player.index is None else player.index
    game = other.game if player.game == Bag() else player.game
    return with_rounds(replace(player, index=index, tees=tees, game=game), other.records)


def _without(record: Record, round_id: str) -> Record:
    if not find(record.rounds, round_id):
        return record
    return replace(record, rounds=tuple(each for each in record.rounds if each.id != round_id))


def _in_use(records: Iterable[Record]) -> tuple[Record, ...]:
    return tuple(record for record in records if record.rounds or record.counts)
