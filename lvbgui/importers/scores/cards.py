"""The cards that tables hold, with the two nines of each joined."""

from collections import Counter
from collections.abc import Iterable, Iterator

from lvbgui.importers.scores.headings import nine_of, noted_in
from lvbgui.importers.scores.lines import CardLine, Setting
from lvbgui.importers.scores.long_layout import blocks_down
from lvbgui.importers.scores.remarks import Remarks
from lvbgui.importers.scores.roles import CellRole, ScoreTable
from lvbgui.importers.scores.wide_layout import blocks_across


def cards_in(tables: list[ScoreTable], remarks: Remarks) -> Iterator[list[CardLine]]:
    """Give the cards of one sheet.

    A block that goes on with other holes belongs to the card before it.
    """
    card: dict[object, CardLine] = {}
    holes: set[int] = set()
    for block in filter(None, _blocks(tables, remarks)):
        if _nines_summed(block) == {10} and _nines_summed(card.values()) == {1}:
            for line in block:
                line.move_to_the_back_nine()
        lines = _by_identity(block)
        if not holes or holes & block[0].cells.keys() or not card.keys() & lines.keys():
            yield list(card.values())
            card, holes = {}, set()
        holes.update(block[0].cells)
        for identity, line in lines.items():
            if (first := card.setdefault(identity, line)) is not line:
                first.cells |= line.cells
                first.sums += line.sums
                first.rows = first.rows | (line.rows or dict.fromkeys(line.cells, line.row))
    yield list(card.values())


def _nines_summed(lines: Iterable[CardLine]) -> set[int]:
    """Name the nines that are summed by their first holes: 1 for an Out, and 10 for an In."""
    return {nine[0] for line in lines for total in line.sums if (nine := nine_of(total.name))}


def _blocks(tables: list[ScoreTable], remarks: Remarks) -> Iterator[list[CardLine]]:
    above = Setting()
    for table in tables:
        yield from (blocks_across if table.runs_across else blocks_down)(table, above, remarks)
        for _, row, verdict in table.numbered_rows():
            if verdict.role is CellRole.NOTE:
                above = above.with_note(noted_in(row))


def _by_identity(block: list[CardLine]) -> dict[object, CardLine]:
    """Key a block's lines, so that its nines can be joined.

    The second of a player's front nines goes with the second of their back nines.
    """
    seen: Counter[object] = Counter()
    lines: dict[object, CardLine] = {}
    for line in block:
        setting = line.setting._replace(player=line.setting.player.casefold(), rating="", slope="")
        identity = (line.role, line.tee.casefold(), setting)
        seen[identity] += 1
        lines[identity, seen[identity]] = line
    return lines
