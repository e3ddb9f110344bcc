"""The plan as a map of holes and standings: what to play, the chance to win, where you will be."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from lvbgui.engine.arrays import Bools, Floats, Ints
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.questions.golf import with_position
from lvbgui.questions.inputs import Change
from lvbgui.views.charts.specs import Axis, Column, Heatmap, Key, Table
from lvbgui.views.golf.match import wording
from lvbgui.views.golf.match.play_marks import play_colour, play_in_full, play_letters, play_name
from lvbgui.views.results.page import View
from lvbgui.views.text import formatting

_LEAST_ROWS_EACH_WAY = 4
_READOUT_WIDTH = 50


def _hole_axis(report: GolfReport) -> Axis:
    """Label the holes in order of play, at positions from 1."""
    labels = [wording.hole_label(report.round, hole) for hole in range(report.scenario.holes)]
    strokes = report.round.strokes
    keys = {"• you receive a stroke": strokes.max() > 0, "° you give one": strokes.min() < 0}
    key = ", ".join(text for text, applies in keys.items() if applies)
    return Axis(
        f"Hole  ({key})" if key else "Hole",
        name=lambda x: labels[x - 1] if 1 <= x <= len(labels) else "",
    )


def map_views(report: GolfReport) -> list[View]:
    grid = _Grid(report)
    views = [View("Plan", "What to play, by hole and score", grid.plan)]
    if report.scenario.format != "most_points":
        title = f"{wording.chance_title(report.scenario)}, by hole and score"
        views.append(View("Chances", title, grid.chances))
    return [*views, View("Likely scores", "Where you will be on each tee", grid.whereabouts)]


class _Grid:
    """Holds the part of the plan that is worth drawing. A row is a distance from `report.pace`.

    That keeps a growing total, such as Stableford points, in rows tall enough to carry letters.
    """

    def __init__(self, report: GolfReport) -> None:
        self.report, self.scenario = report, report.scenario
        self.letters = play_letters(report.round)
        low, high = report.usual_range
        if self.scenario.versus and abs(low + high) == 1:
            low, high = min(low, -high), max(high, -low)
        middle = 0 if self.scenario.versus else (low + high) // 2
        self.low = min(low, middle - _LEAST_ROWS_EACH_WAY)
        rows = np.arange(self.low, max(high, middle + _LEAST_ROWS_EACH_WAY) + 1)
        columns = rows[:, None] + report.pace + report.plan.column(0)
        inside = columns.clip(0, len(report.plan.standings) - 1)
        self.cells = np.arange(self.scenario.holes), inside
        self.drawn: Bools = report.possible[self.cells] & (columns == inside)
        self.decided: Bools = report.decided[self.cells]
        self.stakes: Floats = report.stakes[self.cells]
        played = self.scenario.played
        self.current = played + 1, self.scenario.standing - int(report.pace[played])

    def plan(self) -> Heatmap:
        report, ids = self.report, self.report.round.ids
        colours = [play_colour(self.scenario, play) for play in ids]
        by_slot = np.zeros(report.round.offered.shape, dtype=np.int64)
        by_slot[report.round.offered] = [
            ids.index(play) for hole in report.round.plays for play in hole.ids
        ]
        kinds = by_slot[self.cells[0], report.plan.policy[self.cells]]
        tied = (self.stakes == 0) & (report.round.offered.sum(axis=1) > 1) & ~self.decided
        kinds[tied], kinds[self.decided] = len(ids), len(ids) + 1
        marks = [*self.letters.values(), "=", ""]
        texts = [[marks[kind] for kind in row] for row in kinds.tolist()]

        # A course's many plays are listed only where the map chooses them.
        listed = np.unique(kinds[self.drawn]) if self.scenario.course else range(len(ids))
        legend = [
            Key(f"{marks[kind]}  {play_name(ids[kind])}", colours[kind])
            for kind in listed
            if kind < len(ids)
        ]
        legend += [Key("Decided", "neutral")] * bool((self.decided & self.drawn).any())
        legend += [Key("=  No difference")] * bool((tied & self.drawn).any())
        stakes = np.sqrt(self.stakes * self.drawn)
        return self._heatmap(
            kinds,
            [*colours, "pane", "neutral"],
            np.where(self.decided, 0.3, stakes / (stakes.max() or 1)),
            lambda row, hole: self._with_standing(texts[row][hole], row, hole),
            [*legend, Key("Stronger: more at stake"), Key("Blank: cannot happen")],
        )

    def chances(self) -> Heatmap:
        wins = self.report.win_chances[self.cells]
        misses = self.report.miss_chances[self.cells]
        return self._heatmap(
            (wins < 0.5).astype(np.int64),
            ["good", "bad"],
            abs(2 * wins - 1),
            lambda row, hole: formatting.whole_percent(wins[row, hole], misses[row, hole]),
            [Key("Better than even", "good"), Key("Worse", "bad"), Key("In percent")],
            self._rows_with_hope(wins),
        )

    def _rows_with_hope(self, wins: Floats) -> slice:
        """Keep the rows near the player's, and up to the first that is all under 1% either way."""
        hopeful = np.flatnonzero((self.drawn & (wins >= 0.01)).any(axis=1))
        here, near = self.current[1] - self.low, _LEAST_ROWS_EACH_WAY
        kept = [here - near, here + near, *(hopeful - 1), *(hopeful + 1)]
        return slice(max(int(min(kept)), 0), int(max(kept)) + 1)

    def whereabouts(self) -> Heatmap:
        reach = self.report.reach[self.cells]
        certain = np.count_nonzero(self.report.reach[:-1], axis=1) == 1
        return self._heatmap(
            np.where(reach > 0, 0, -1),
            ["accent"],
            np.sqrt(reach),
            lambda row, hole: formatting.whole_percent(reach[row, hole], float(not certain[hole])),
            [Key("In percent, from where you are now", "accent"), Key("Blank: cannot happen")],
        )

    def _heatmap(
        self,
        kinds: Ints,
        colours: Sequence[str],
        strength: Floats,
        text: Callable[[int, int], str],
        legend: Sequence[Key],
        rows: slice = slice(0, None),
    ) -> Heatmap:
        return Heatmap(
            x=_hole_axis(self.report),
            y=self._row_axis(),
            origin=(1, self.low + rows.start),
            kinds=np.where(self.drawn, kinds, -1)[rows],
            colours=colours,
            strength=strength[rows],
            letter=lambda x, y: text(y - self.low, x - 1),
            readout=self._readout,
            table=lambda: _every_cell(self.report),
            legend=legend,
            current=self.current,
            click=self._go_to,
        )

    def _row_axis(self) -> Axis:
        scenario = self.scenario
        if scenario.versus:
            title = wording.STANDING_TITLES[scenario.format]
            return Axis(title, name=lambda y: wording.standing_short(scenario, y))
        fewer_is_better = not scenario.stableford

        def against_pace(y: int) -> str:
            return f"{abs(y)} {'behind' if (y > 0) == fewer_is_better else 'ahead'}"

        if fewer_is_better:
            title = f"Pace to break {scenario.score_to_break}"
        elif scenario.format == "points_target":
            title = f"Pace for {wording.standing_words(scenario, scenario.points_target)}"
        else:
            title = "Your average pace"
        return Axis(
            title, name=lambda y: against_pace(y) if y else "on pace", backwards=fewer_is_better
        )

    def _standing(self, x: int, y: int) -> int:
        return y + int(self.report.pace[x - 1])

    def _with_standing(self, mark: str, row: int, hole: int) -> str:
        if self.scenario.versus or self.scenario.holes > 18:
            return mark
        standing = self._standing(hole + 1, row + self.low)
        shown = formatting.number if self.scenario.stableford else formatting.signed
        return f"{mark} {shown(standing)}".strip()

    def _go_to(self, x: int, y: int) -> Change:
        standing = self._standing(x, y)
        still_on = self.report.goes_on[x - 1, self.report.plan.column(standing)]
        return partial(with_position, played=x - 1, standing=standing) if still_on else {}

    def _readout(self, x: int, y: int) -> str:
        report, scenario = self.report, self.scenario
        hole, standing = x - 1, self._standing(x, y)
        cell = hole, report.plan.column(standing)
        where = wording.standing_words(scenario, standing, hole)
        lines = [f"Hole {wording.hole_words(scenario, hole)}: {where}"]
        if report.decided[cell]:
            lines.append("Decided, whatever you play")
        else:
            best = report.best(hole, standing) if report.stakes[cell] else None
            lines.append(f"{wording.value_title(scenario)} with")
            for play, value in report.options(hole, standing).items():
                worth = wording.value_words(scenario, value)
                lines.append(f"  {play_name(play)}: {worth}{'  (best)' * (play == best)}")
            if (chosen := report.best(hole, standing)).kind == "sketched":
                lines += textwrap.wrap(play_in_full(report.round, hole, chosen), _READOUT_WIDTH)
        if scenario.format != "most_points":
            chance = formatting.chance(report.win_chances[cell], report.miss_chances[cell])
            lines.append(f"{wording.chance_title(scenario)}: {chance}")
        lines.append(f"Chance of being here: {formatting.chance(report.reach[cell])}")
        return "\n".join(lines)


def _every_cell(report: GolfReport) -> Table:
    """List every position, also those too unlikely to be drawn."""
    scenario = report.scenario
    cells = holes, columns = np.nonzero((report.possible & report.goes_on)[:-1])
    standings = report.plan.standings[columns]
    positions = list(zip(holes.tolist(), standings.tolist(), strict=True))
    options = [report.options(*position) for position in positions]
    value = wording.value_title(scenario)
    standing = (
        "Holes up" if scenario.format == "match" else wording.STANDING_TITLES[scenario.format]
    )
    table = [
        Column("Holes played", holes),
        Column("Hole", np.array(report.round.numbers)[holes]),
        Column(standing, standings),
        Column("Best play", [play_name(report.best(*position)) for position in positions]),
        Column("At stake", report.stakes[cells]),
        *(
            Column(f"{value}: {play_name(play)}", [option.get(play) for option in options])
            for play in report.round.ids
        ),
        Column("Chance of being here", report.reach[cells]),
    ]
    if scenario.format != "most_points":
        table.append(Column(wording.chance_title(scenario), report.win_chances[cells]))
    return Table(table)
