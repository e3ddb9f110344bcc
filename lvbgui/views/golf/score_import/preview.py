"""What was understood of a score file, for the user to check."""

from lvbgui.importers.scores.found import FoundRound, FoundTee, ScoreReading
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.text import formatting

_MOST_ROUNDS = 72


def overview(reading: ScoreReading) -> str:
    rounds = reading.rounds
    parts = []
    if rounds:
        players = len({played.player for played in rounds})
        parts.append(
            formatting.counted(len(rounds), "round")
            + f" by {formatting.number(players)} players" * (players > 1)
        )
    if carded := sum(course.has_pars for course in reading.courses):
        parts.append(formatting.counted(carded, "course"))
    text = f"Found {', and '.join(parts) or 'no pars and no scores'}."
    if full := [sum(played.strokes.values()) for played in rounds if len(played.strokes) == 18]:
        text += f" Rounds of 18 holes average {formatting.number(sum(full) / len(full), 2)}."
    if reading.left_out:
        text += f" Not used: {', '.join(title[:30] for title in reading.left_out[:8])}."
    return text


def card_table(tee: FoundTee, rounds: list[FoundRound]) -> Table:
    """Tabulate the tee's card, and under it the rounds that were played on its course."""
    card = {
        "Par": tee.pars,
        "Stroke index": tee.stroke_indexes,
        tee.unit.capitalize() or "Length": tee.lengths,
    }
    lines = [(title, values) for title, values in card.items() if values]
    stated: list[int | None] = [None] * len(lines)
    for number, played in enumerate(rounds[:_MOST_ROUNDS], 1):
        title = ", ".join(filter(None, (played.player[:30], played.label[:30])))
        picked_up = dict.fromkeys(played.picked_up, 0)
        lines.append((title or f"Round {number}", played.strokes | picked_up))
        stated.append(played.total)
    holes = sorted({hole for _, values in lines for hole in values})
    titles = [title for title, _ in lines]
    titles += [f"and {formatting.number(len(rounds) - _MOST_ROUNDS)} more"] * (
        len(rounds) > _MOST_ROUNDS
    )
    totals = [
        None if each is tee.stroke_indexes else total or sum(each.values())
        for (_, each), total in zip(lines, stated, strict=True)
    ]
    by_hole = (
        Column(str(hole), [values.get(hole) for _, values in lines], show=_cell) for hole in holes
    )
    counts = [len(values) or None for _, values in lines]
    partial = [Column("Holes", counts)] if len(set(counts)) > 1 else []
    return Table(
        [Column("Hole" if holes else "Round", titles), *by_hole, Column("Total", totals), *partial]
    )


def _cell(value: int) -> str:
    """Write a value, in which 0 stands for a pick-up."""
    return str(value or "X")
