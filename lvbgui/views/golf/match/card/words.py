"""What the card says. It is always from the first tee, wherever the golfer stands in the app."""

from collections import defaultdict
from typing import NamedTuple

from lvbgui.engine.golf.match.card_policy import PocketPlan, Switch, pocket_plan
from lvbgui.engine.golf.match.choices import Ball
from lvbgui.engine.golf.match.formats import values_are_chances
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.match.strategies import RISKY
from lvbgui.engine.golf.model.course import Tee
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.views.golf.match import nassau, wording
from lvbgui.views.golf.match.card.strokes import strokes_working
from lvbgui.views.golf.match.names import name_of, short_name
from lvbgui.views.golf.match.play_marks import play_name
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import play_words, whole_length

_LENGTH_HEADINGS = {"yards": "Yards", "metres": "Metres"}
_EXTRA_HOLES_NAMED = 4
_LONGEST_NAME = 8  # that fits over a column in pairs


class CardRow(NamedTuple):
    """Holds a line of the scorecard, with `lengths` for each tee and `strokes` for each ball."""

    hole: str
    lengths: tuple[str, ...]
    par: str
    stroke_index: str
    strokes: tuple[int, ...]
    is_total: bool = False


class HoleAdvice(NamedTuple):
    heading: str
    lines: list[str]
    picture: tuple[SketchedHole, Play | None] | None


class Card(NamedTuple):
    """Holds all that is printed. `tees` head the lengths, and `boxes` the columns to write in.

    Opponents mark the scorecard, so advice and chances are only in `advice`, `bets` and `notes`.
    """

    title: str
    subtitles: list[str]
    tees: list[str]
    boxes: list[str]
    rows: list[CardRow]
    strokes: list[str]
    advice: list[HoleAdvice]
    bets: list[list[str]]
    notes: list[str]


def printed_card(report: GolfReport, date: str) -> Card:
    report = report.from_first_tee
    scenario, pocket, course = report.scenario, pocket_plan(report), report.scenario.course
    advice = {
        hole: _advice(report, pocket, hole)
        for hole in range(scenario.holes)
        if _matters(report, pocket, hole)
    }
    where = [_tees(scenario)] if course else []
    names, size = [name_of(scenario, role) for role in scenario.roles], 1 + scenario.pairs
    sides = " v ".join(" & ".join(names[at : at + size]) for at in range(0, len(names), size))
    # Four names need a line to themselves.
    lines = [[sides], [date, *where]] if scenario.pairs else [[sides, date, *where]]
    tally = "Points" if scenario.stableford else "Match" if scenario.versus else "To par"
    tees = list(dict.fromkeys(map(scenario.tee_of, scenario.roles))) if course else []
    unit = _LENGTH_HEADINGS[scenario.unit] if course else "Length"
    game = wording.game_words(scenario) + f" · Lengths in {scenario.unit}" * (len(tees) > 1)
    return Card(
        title=course.name if course else "Your card",
        subtitles=[*map(" · ".join, lines), game],
        tees=[tee.name for tee in tees] if len(tees) > 1 else [unit],
        boxes=[
            *(_box(scenario, ball) for ball in scenario.balls),
            *(["Nine", "18"] if scenario.nassau else [tally]),
        ],
        rows=_rows(report.round, tees),
        strokes=strokes_working(report.round),
        advice=list(advice.values()),
        bets=_bets(scenario, pocket),
        notes=[
            *_other_holes(report, set(advice)),
            *_extra_holes(report, pocket),
            *(f"{wind}." for wind in wording.felt_wind(scenario)),
            *wording.unplayable_words(report.round),
            *[wording.ONE_BALL] * scenario.shares_ball,
            _worth(report, pocket),
        ],
    )


def _tees(scenario: GolfScenario) -> str:
    """Name the tees, as in "White tee" or "White tee, Ann from Red"."""
    tees = {short_name(scenario, role): scenario.tee_of(role).name for role in scenario.roles}
    mine = scenario.tee_of("me").name
    others = [f"{name} from {tee}" for name, tee in tees.items() if tee != mine]
    return ", ".join([f"{mine} tee", *others])


def _box(scenario: GolfScenario, ball: Ball) -> str:
    """Head the column in which a ball's scores are written."""
    if not scenario.pairs:
        return name_of(scenario, ball[0])
    names = (short_name(scenario, role) for role in ball)
    return " & ".join(f"{n[:5]}." if len(n) > _LONGEST_NAME and n.isalpha() else n for n in names)


def _rows(round_: RoundSetup, tees: list[Tee]) -> list[CardRow]:
    """List the holes, with a subtotal after each nine and a total after each eighteen."""
    scenario, course = round_.scenario, round_.scenario.course

    def length(tee: Tee, holes: range) -> str:
        yards = [course.yards(tee, round_.numbers[hole]) for hole in holes if course]
        known = [whole_length(each, scenario.unit) for each in yards if each]
        return str(sum(known)) if len(known) == len(holes) else ""

    def row(title: str, holes: range, stroke_index: str = "", is_total: bool = True) -> CardRow:
        strokes = tuple(round_.received[:, holes].sum(axis=1).tolist())
        lengths = tuple(length(tee, holes) for tee in tees) or ("",)
        numbers = [round_.numbers[hole] for hole in holes]
        pars = [sum(tee.holes[number - 1].par for number in numbers) for tee in tees]
        par = _by_tee(pars or [int(round_.pars[holes].sum())])
        return CardRow(title, lengths, par, stroke_index, strokes, is_total)

    rows = []
    for hole, number in enumerate(round_.numbers):
        stroke_index = _by_tee([tee.holes[number - 1].stroke_index for tee in tees])
        rows.append(row(str(number), range(hole, hole + 1), stroke_index, is_total=False))
        is_last, nine, eighteen = hole + 1 == scenario.holes, hole - hole % 9, hole - hole % 18
        if (hole % 9 == 8 or is_last) and scenario.holes - eighteen > 9:
            title = {1: "Out", 10: "In"}.get(round_.numbers[nine], "Sum")
            rows.append(row(title, range(nine, hole + 1)))
        if hole % 18 == 17 or is_last:
            rows.append(row("Total", range(eighteen, hole + 1)))
    return rows


def _by_tee(values: list[int]) -> str:
    """Give a par or a stroke index once where the tees agree, and else each tee's."""
    return "/".join(map(str, values[:1] if len(set(values)) == 1 else values))


def _matters(report: GolfReport, pocket: PocketPlan, hole: int) -> bool:
    play = report.round.plays[hole]
    if play.sketch and len(play.ids) == len(play.sketch.ids):
        departs = pocket.defaults[hole] or any(switch.hole == hole for switch in pocket.switches)
        # The plain play may lay up too, which a golfer would not guess from its name.
        best = play.sketch.plays[0]
        return play.sketch.found.matters or bool(departs or best.rule) or best.lay_ups[0]
    return len(play.ids) > 1


def _advice(report: GolfReport, pocket: PocketPlan, hole: int) -> HoleAdvice:
    scenario, offered, default = report.scenario, report.round.plays[hole], pocket.defaults[hole]
    heading = f"Hole {wording.hole_words(scenario, hole)}"
    chosen, sketch = offered.ids[default], offered.sketch
    if not sketch or chosen not in sketch.ids:
        heading += f": {_play_name(report, hole, default)}"
    lines = [_exception(report, switch) for switch in pocket.switches if switch.hole == hole]
    if play := offered.real_play(chosen):
        lines.insert(0, f"{play_words(play, scenario.unit)}.")
    return HoleAdvice(heading, lines, (sketch.found.hole, play) if sketch else None)


def _play_name(report: GolfReport, hole: int, play: int) -> str:
    chosen, number = report.round.plays[hole].ids[play], report.round.numbers[hole]
    shot = next((shot.name for shot in report.scenario.shots if shot.hole == number), None)
    return shot if shot and chosen == RISKY else play_name(chosen)


def _exception(report: GolfReport, switch: Switch) -> str:
    when = _when(report.scenario, switch)
    return f"{formatting.capital(when)}: {_play_name(report, switch.hole, switch.play)}."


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


def _other_holes(report: GolfReport, advised: set[int]) -> list[str]:
    """Give the plays that gain little each, since together they count in the card's figure."""
    scenario, holes, usual = report.scenario, defaultdict[str, list[str]](list), False
    for hole, offered in enumerate(report.round.plays):
        if hole in advised:
            continue
        if offered.sketch:
            words = play_words(offered.sketch.plays[0], scenario.unit)
            holes[words].append(wording.hole_words(scenario, hole))
        else:
            usual = True
    lines = [
        f"{wording.holes_words(numbers).capitalize()}: {words}." for words, numbers in holes.items()
    ]
    where = "Elsewhere" if advised or lines else "On every hole"
    return lines + [f"{where}, play your usual game."] * usual


def _extra_holes(report: GolfReport, pocket: PocketPlan) -> list[str]:
    """Advise on any of the first few extra holes that plays differently from the first time."""
    round_ = report.round
    if not round_.playoff:
        return []
    first = list(zip(round_.extra_holes, round_.playoff.plays, strict=True))[:_EXTRA_HOLES_NAMED]
    return [
        f"Hole {round_.numbers[hole]} as an extra hole: {_play_name(report, hole, play)}."
        for hole, play in first
        if play != pocket.defaults[hole]
    ]


def _bets(scenario: GolfScenario, pocket: PocketPlan) -> list[list[str]]:
    """Tabulate the odds of a Nassau's bets, with a row of headings."""
    if not scenario.nassau:
        return []
    bets = zip(nassau.bet_names(scenario), pocket.bets, strict=True)
    rows = ([name.capitalize(), *nassau.odds_words(chances)] for name, chances in bets)
    return [["Bet", "Win", "Halved", "Lose"], *rows]


def _worth(report: GolfReport, pocket: PocketPlan) -> str:
    scenario = report.scenario
    # A chance can round to 1 without being certain.
    most = 1 if report.decided[0, report.plan.column(0)] else 1 - 1e-9
    if scenario.nassau:
        leads = " “Up” and “down” are over the whole round." * bool(pocket.switches)
        return f"The chances are those of this card, which serves all three bets.{leads}"
    if values_are_chances(scenario):
        value = formatting.chance(min(pocket.value, most))
    elif scenario.versus:
        win, tie = (formatting.chance(min(chance, most)) for chance in (pocket.win, pocket.tie))
        return f"With this card you win {win}, and {tie} is {wording.tied(scenario)}."
    else:
        value = formatting.number(pocket.value, 1)
    return f"{wording.value_title(scenario)} from the first tee, with this card: {value}."
