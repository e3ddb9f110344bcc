"""Adding rounds to a player, so that each is kept once."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.players import PastRound, Record
from lvbgui.ids import id_from
from lvbgui.library.entries import PlayerEntry


def identified(records: Iterable[Record]) -> list[Record]:
    """With ids that follow from each round's label and strokes.

    So a file that is read twice counts once, and twin rounds in one file count twice.
    """
    seen: Counter[tuple[str, tuple[int, ...]]] = Counter()

    def with_id(played: PastRound) -> PastRound:
        seen[facts := (played.label, played.strokes)] += 1
        return replace(played, id=id_from(*facts, seen[facts]))

    return [replace(record, rounds=tuple(map(with_id, record.rounds))) for record in records]


def with_rounds(player: PlayerEntry, records: Sequence[Record]) -> PlayerEntry:
    """A round that is kept already moves to its new record, which mends a wrong course."""
    arriving = {played.id for record in records for played in record.rounds}
    by_card: dict[Record, list[PastRound]] = {}
    for record in player.records:
        staying = (played for played in record.rounds if played.id not in arriving)
        by_card.setdefault(record.id, []).extend(staying)
    for record in records:
        by_card.setdefault(record.id, []).extend(record.rounds)
    merged = (replace(card, rounds=tuple(rounds)) for card, rounds in by_card.items())
    return put(player, {"records": tuple(each for each in merged if each.rounds or each.counts)})
