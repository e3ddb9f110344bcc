"""The scorecard that stands among the results, for a new round or a kept one."""

from functools import partial

from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.golf.season.cards import card_of
from lvbgui.engine.golf.season.marking import (
    ALLOWANCE,
    Marked,
    handicap_in,
    mark,
    total,
    usual_handicap,
)
from lvbgui.engine.golf.season.report import Season, season_of
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.library.entries import PlayerEntry, find
from lvbgui.questions.golf import known_courses
from lvbgui.questions.rounds import corrected_card, known_course
from lvbgui.views.forms.block import DATE_WIDTH
from lvbgui.views.forms.controls import Cell, Choice, Control, Entry, Form, Grid, Link, Text
from lvbgui.views.forms.kinds import PAST_DATE, PLAYING_HANDICAP
from lvbgui.views.golf import courses
from lvbgui.views.golf.rounds import commands, edits, wording
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.golf import card_name, stroke_dots

_TITLES = ("Hole", "Par", "Index", "Score", "Net", "Points")
_SUBTOTALS = ("Out", "In")
_TITLE_WIDTH, _HOLE_SHARE, _TOTAL_SHARE = 54, -4, -5


def describe(form: Form, scenario: RoundsScenario) -> None:
    card, played = scenario.on_show
    keeper = commands.keeper(form.bench)
    if played.id:
        # The list has this round, so a report has too. It may be an edit behind.
        season, stated = form.report.season if form.report else Season(()), scenario.index
    else:
        season, stated = season_of(keeper.records), keeper.index
    scored = season.scored(card, played)
    handicap = handicap_in(scored, stated)
    _top_line(form, scenario, usual_handicap(scored, stated))
    cells = _cells(card, played, mark(card, played, handicap))
    widths = [_HOLE_SHARE if cell.text.isdigit() else _TOTAL_SHARE for cell in cells[0][1:]]
    grid = Grid(
        f"scores.{played.id}",
        cells,
        [_TITLE_WIDTH, *widths],
        value=None,
        put=edits.with_scores,
        name="Scores",
    )
    form.sheet([-1], [[grid]])
    links = [*_round_links(form, scenario, keeper, handicap), *_course_links(form, scenario)]
    status = Text(wording.status_text(scored), "note")
    form.sheet([*(0 for _ in links), -1], [[*links, status]])


def _top_line(form: Form, scenario: RoundsScenario, usual: int | None) -> None:
    card, played = scenario.on_show
    date = Entry(
        f"date.{played.id}",
        PAST_DATE.or_blank(),
        "No date" if played.id else "Today",
        value=played.date,
        put=partial(edits.with_field, "date"),
        name="Date",
        tip="Such as 3 May, yesterday or Sat.",
    )
    known = known_courses(form.bench.library).values()
    cards = [card_of(course, tee) for course in known for tee in course.tees]
    options = [(card_name(each), each) for each in cards]
    if card not in cards:
        changed = " as it was" * bool(known_course(form.bench.library, card))
        options.insert(0, (card_name(card) + changed, card))
    course = Choice(
        f"card.{played.id}",
        options,
        value=card,
        put=edits.with_card,
        name="Course and tee",
        tip="The courses that come with the app, then your own.",
    )
    tip = f"Your strokes for 18 holes, even if you play nine. Empty: {ALLOWANCE:.0%} by your index."
    handicap = Entry(
        f"handicap.{played.id}",
        PLAYING_HANDICAP.or_blank(),
        "none" if usual is None else PLAYING_HANDICAP.show(usual),
        value=played.handicap,
        put=partial(edits.with_field, "handicap"),
        name="Playing handicap",
        tip=tip,
    )
    title = Text("Kept round" if played.id else "New round")
    line: list[Control] = [title, date, course, Text("Playing handicap", tip=tip), handicap]
    form.sheet([76, DATE_WIDTH, -1, 112, 52], [line])


def _cells(card: Record, played: Round, marked: Marked) -> list[list[Cell]]:
    """Eighteen holes across, with the totals of each nine. More go in another band below."""
    size, lines = len(card.pars), []
    for start in range(0, size, 18):
        band = range(start, min(start + 18, size))
        columns = [[Cell(title, "heading") for title in _TITLES]]
        for title, nine in zip(_SUBTOTALS, (band[:9], band[9:]), strict=True):
            columns += [_hole(card, played, marked, at) for at in nine]
            columns += [_totals(title, card, played, marked, nine)] * bool(nine and band[9:])
        columns.append(_totals("Total", card, played, marked, band))
        lines += [list(line) for line in zip(*columns, strict=True)]
    return lines


def _hole(card: Record, played: Round, marked: Marked, at: int) -> list[Cell]:
    score = edits.PICKED_UP if at + 1 in played.picked_up else _text(marked.gross[at])
    return [
        Cell(str(at + 1), "heading"),
        Cell(_text(card.pars[at] or None)),
        Cell(_text(card.stroke_indexes[at] or None) + stroke_dots(marked.received[at]), "heading"),
        Cell(score, "total", key=at, name=f"Hole {at + 1}", whole=edits.TYPED_SCORE),
        Cell(_text(marked.net[at])),
        Cell(_text(marked.points[at])),
    ]


def _totals(title: str, card: Record, played: Round, marked: Marked, holes: range) -> list[Cell]:
    """With a pick-up there is no true total, and the plus says so."""
    span = slice(holes.start, holes.stop)
    plus = "+" * any(number - 1 in holes for number in played.picked_up)
    gross, net, points = (_text(total(row[span])) for row in marked[1:])
    texts = _text(sum(card.pars[span]) or None), "", gross and gross + plus, net and net + plus
    return [Cell(title, "heading"), *(Cell(text, "total") for text in (*texts, points))]


def _text(number: int | None) -> str:
    return "" if number is None else str(number)


def _round_links(
    form: Form, scenario: RoundsScenario, keeper: PlayerEntry, handicap: int | None
) -> list[Link]:
    if scenario.kept_on_show:
        return [
            Link("New round", {"shown": ""}, button=True),
            Link("Delete this round", command=commands.delete),
        ]
    is_on_show = keeper.id == scenario.player.id or keeper not in form.bench.library.players
    text = "Keep this round" if is_on_show else f"Keep for {keeper.name}"
    keep = Link(text, command=partial(commands.keep, handicap), button=True, name="Keep this round")
    return [keep, *[Link("Clear", edits.cleared)] * bool(scenario.new_round.holes_played)]


def _course_links(form: Form, scenario: RoundsScenario) -> list[Link]:
    card = scenario.on_show.card
    course, now = known_course(form.bench.library, card), corrected_card(form.bench.library, card)
    record = find(scenario.player.records, card)
    if scenario.kept_on_show and record and now:
        text = f"Use today's card for {counted(len(record.rounds), 'round')}"
        tip = f"{card_name(now)} has been corrected since, or is your own copy of this course."
        return [Link(text, partial(edits.all_on_card, now), tip=tip)]
    return courses.links(course, commands.take_course, "" if course else card.course_name)
