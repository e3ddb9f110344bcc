"""What the match card says."""

from dataclasses import replace
from typing import NamedTuple

from lvbgui.changes import put
from lvbgui.engine.golf.card_policy import PocketPlan, Switch, pocket_plan
from lvbgui.engine.golf.formats import values_are_chances
from lvbgui.engine.golf.report import GolfReport
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.golf.strategies import BOLD, GO_FOR_IT, STEADY
from lvbgui.views.golf import wording
from lvbgui.views.text import formatting


class CardHole(NamedTuple):
    number: str
    par: str
    stroke_index: str
    strokes: int
    play: str
    has_exception: bool


class MatchCard(NamedTuple):
    """`boxes` head the empty columns to write in."""

    title: str
    subtitle: str
    holes: list[CardHole]
    boxes: list[str]
    exceptions: list[str]
    notes: list[str]


def match_card(report: GolfReport) -> MatchCard:
    """Always from the first tee, wherever the golfer stands in the app."""
    scenario, round_, pocket = report.scenario, report.round, pocket_plan(report)
    card = scenario.tee_of(scenario.me).holes if scenario.course else ()
    holes = [
        CardHole(
            str(number),
            str(round_.pars[hole]),
            str(card[number - 1].stroke_index) if card else "",
            int(round_.strokes[hole]),
            _play_words(report, hole, pocket.defaults[hole]),
            any(switch.hole == hole for switch in pocket.switches),
        )
        for hole, number in enumerate(round_.numbers)
    ]
    tally = "Points" if scenario.stableford else "Match" if scenario.versus else "To par"
    from_the_start = replace(round_, scenario=put(scenario, {"played": 0, "standing": 0}))
    strokes = wording.strokes_words(scenario, int(round_.strokes.sum()))
    return MatchCard(
        title=scenario.course.name if scenario.course else "Match card",
        subtitle=f"{wording.game_words(scenario)}. {strokes}",
        holes=holes,
        boxes=["You", *["Them"] * scenario.versus, tally],
        exceptions=[_exception(report, switch) for switch in pocket.switches],
        notes=[*_extra_holes(report), _worth(report, pocket), wording.caption(from_the_start)],
    )


def _play_words(report: GolfReport, hole: int, play: int) -> str:
    name, number = report.round.plays[hole].names[play], report.round.numbers[hole]
    shot = next((shot.name for shot in report.scenario.shots if shot.hole == number), None)
    return shot if shot and name == GO_FOR_IT else name


def _exception(report: GolfReport, switch: Switch) -> str:
    scenario, name = report.scenario, report.round.plays[switch.hole].names[switch.play]
    play = name.lower() if name in (STEADY, BOLD, GO_FOR_IT) else name
    verb = play if name == GO_FOR_IT else f"play {play}"
    return f"{wording.hole_words(scenario, switch.hole)}: {verb} {_when(scenario, switch)}"


def _when(scenario: GolfScenario, switch: Switch) -> str:
    standing, upwards = switch.standing, switch.upwards
    now = wording.standing_words(scenario, standing)
    if scenario.stableford:
        return f"with {now} or {'more' if upwards else 'fewer'}"
    if not scenario.versus:
        return f"if {now} or {'worse' if upwards else 'better'}"
    sides = ("down", "up") if scenario.format == "match" else ("behind", "ahead")
    if not standing:
        return f"if {now} or {sides[upwards]}"
    if (standing > 0) == upwards:
        return f"if {abs(standing)} or more {sides[upwards]}"
    return f"unless {abs(standing) + 1} or more {sides[not upwards]}"


def _extra_holes(report: GolfReport) -> list[str]:
    round_ = report.round
    if not round_.playoff:
        return []
    first = list(zip(round_.extra_holes, round_.playoff.plays, strict=True))[:4]
    plays = (f"{round_.numbers[hole]} {round_.plays[hole].names[play]}" for hole, play in first)
    return [f"Extra holes: {', '.join(plays)}."]


def _worth(report: GolfReport, pocket: PocketPlan) -> str:
    scenario = report.scenario
    # A chance can round to 1 without being certain.
    most = 1 if report.decided[0, report.plan.column(0)] else 1 - 1e-9
    value, best = (
        formatting.chance(min(value, most))
        if values_are_chances(scenario)
        else formatting.number(value, 3)
        for value in (pocket.value, pocket.best)
    )
    worth = f"{wording.value_title(scenario)} from the first tee: {value} with this card"
    worth += f", {best} with perfect choices."
    if scenario.versus and not values_are_chances(scenario):
        win, tie = (formatting.chance(min(chance, most)) for chance in (pocket.win, pocket.tie))
        return f"With this card you win {win} and draw {tie}. {worth}"
    return worth
