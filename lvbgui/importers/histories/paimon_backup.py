"""The backup of paimon.moe's settings, in which a further account's keys have a prefix.

It has no stars. Those of an item newer than our table follow from the pities that it states.
"""

import msgspec

from lvbgui.engine.gacha.luck.pulls import LOWER, TOP, UNRANKED
from lvbgui.engine.numerals import numeral
from lvbgui.importers.histories.records import Cell, Export, Log, PullRecord, plain, skipped_text
from lvbgui.presets.histories import GENSHIN, facts_of, known_item

_RATES = {"0": "L", "1": "W", "2": "G"}
_FILLER = "unknown_3_star"


class _Pull(msgspec.Struct, gc=False):
    id: str
    time: Cell
    type: Cell = None
    code: Cell = None
    pity: Cell = None
    rate: Cell = None


class _Guarantees(msgspec.Struct):
    legendary: bool | None = None


class _Counter(msgspec.Struct):
    """Holds one pool. `legendary` is its pity."""

    pulls: list[_Pull] = []
    legendary: Cell = None
    guaranteed: _Guarantees | None = None


def read(parts: dict[str, msgspec.Raw], _data: bytes) -> Export | None:
    accounts: dict[str, list[PullRecord]] = {}
    warnings = []
    for key, content in parts.items():
        prefix, marked, pool = key.partition("wish-counter-")
        if not (marked and b'"pulls"' in bytes(content)):
            continue
        counter = msgspec.json.decode(content, type=_Counter)
        if not facts_of(GENSHIN).pool_called(pool):
            warnings += [skipped_text(key)] if counter.pulls else []
            continue
        stars = _stars(counter)
        accounts.setdefault(prefix, []).extend(_records(pool, counter, stars))
        counted = stars[::-1].index(TOP) if TOP in stars else len(stars)
        if (stated := _count(counter.legendary)) not in (None, counted):
            warnings.append(
                f"The file gives a pity of {numeral(stated)} for “{pool}”, but its pulls give "
                f"{numeral(counted)}. Check your pity in the game."
            )
    logs = []
    for prefix in sorted(accounts, key=lambda prefix: (len(prefix), prefix)):
        uid = msgspec.json.decode(parts.get(f"{prefix}wish-uid", b"null"), type=Cell)
        logs.append(Log(GENSHIN, accounts[prefix], uid))
    return Export("paimon.moe backup", logs, warnings) if logs else None


def _records(pool: str, counter: _Counter, stars: list[int]) -> list[PullRecord]:
    records = [
        PullRecord(
            pull.code if plain(pull.code) == "400" else pool,
            pull.time,
            name=pull.id.replace("_", " ").title(),
            stars=rank,
            result=_RATES.get(plain(pull.rate)) if rank == TOP else None,
        )
        for pull, rank in zip(counter.pulls, stars, strict=True)
    ]
    last = next((record for record in reversed(records) if record.stars == TOP), None)
    if last and not last.result and counter.guaranteed and counter.guaranteed.legendary:
        last.result = "L"
    return records


def _stars(counter: _Counter) -> list[int]:
    """Rank each pull by the table, or else by the pities. If neither tells, it stays unranked."""
    pulls, ranks = counter.pulls, {_FILLER: 3}
    for name in {pull.id for pull in pulls} - {_FILLER}:
        item = known_item(GENSHIN, "", name)
        ranks[name] = item.stars if item else UNRANKED

    # The counter's pity leads back to the last hit, and each hit's to the one before it.
    pity = _count(counter.legendary)
    before = {place: place - (_count(pull.pity) or 0) for place, pull in enumerate(pulls)}
    before[len(pulls)] = len(pulls) if pity is None else len(pulls) - pity - 1

    def may_be_hit(place: int) -> bool:
        return place < 0 or ranks[pulls[place].id] in (TOP, UNRANKED)

    between: list[_Pull] = []
    reached = len(pulls)
    for place in range(len(pulls), -1, -1):
        if place > reached or (place < len(pulls) and ranks[pulls[place].id] != TOP):
            continue
        earlier = before[place]
        if earlier < 0:
            between += pulls[:place]
            break
        if earlier < place and may_be_hit(earlier) and may_be_hit(before[earlier]):
            ranks[pulls[earlier].id], reached = TOP, earlier
            between += pulls[earlier + 1 : place]
    for pull in between:
        # A 3★ is always a weapon, with pity 1.
        if not ranks[pull.id] and (pull.type == "character" or (_count(pull.pity) or 0) > 1):
            ranks[pull.id] = LOWER
    return [ranks[pull.id] for pull in pulls]


def _count(cell: Cell) -> int | None:
    return int(plain(cell)[:9]) if plain(cell).isdecimal() else None
