"""The three pairings of four golfers: their odds, and taking one up."""

from functools import partial

from lvbgui.engine.golf.match.choices import ROLES
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.model.player import Player
from lvbgui.questions.golf import scenario_of, with_partner
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.forms.controls import Control, Form, Link
from lvbgui.views.golf.match import names, wording
from lvbgui.views.golf.match.edits import GolfInputs
from lvbgui.views.text import formatting

_LONGEST_NAME = 12  # that leaves room for the odds in the narrow form


def table(report: GolfReport) -> Table:
    scenario = report.scenario
    partners, wins, ties, losses = zip(*report.sides, strict=True)
    halves = Column(wording.tied(scenario).capitalize(), ties, formatting.chance)
    return Table(
        [
            Column("You with", [names.short_name(scenario, role) for role in partners]),
            Column("Win", wins, formatting.chance),
            *([] if scenario.extra_holes else [halves, Column("Lose", losses, formatting.chance)]),
        ]
    )


def describe(form: Form, scenario: GolfScenario) -> None:
    """List the pairings, each but the present one as a link that takes it up."""
    report: GolfReport | None = form.report
    if not (report and report.sides and scenario.pairs and scenario.versus):
        return
    names_column, *odds = table(report).columns
    lines: list[list[Control | str]] = []
    for at, (sides, name) in enumerate(zip(report.sides, names_column.values, strict=True)):
        short = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        take_up = partial(_partnering, report.scenario.player(sides.partner))
        link = Link(f"With {short}", take_up, name=f"Play with {name}", tip="Take up this pairing.")
        title = f"{link.text} ✓" if sides.partner == "partner" else link
        lines.append([title, *(column.show(column.values[at]) for column in odds)])
    form.grid(["Fairest first", *(column.heading for column in odds)], lines, "")


def _partnering(player: Player, inputs: GolfInputs) -> GolfInputs:
    """Find the golfer anew, since the odds on show can be from before the last change of sides."""
    scenario = scenario_of(inputs)
    roles = [role for role in ROLES[2:] if scenario.player(role) == player]
    return with_partner(inputs, roles[0]) if roles else inputs
