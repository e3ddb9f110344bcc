"""The form's wide pages: a table of chances, a scorecard, one hole, and a round to review."""

from functools import partial

from lvbgui.changes import get
from lvbgui.engine.golf.chance_table import (
    MAX_STRATEGIES,
    TYPED_SCORES,
    ChanceTable,
    rounded_chances,
)
from lvbgui.engine.golf.course import MAX_TEES
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.library.entries import find
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PERCENT, TEXT, Kind
from lvbgui.views.golf import edits, names, review_form, wording
from lvbgui.views.golf.play_marks import play_colours, strategy_colours

_CHANCES_TIP = "How often this score happens on a hole. Each row adds up to 100%."
_SCORES_THAT_FIT = 3


def describe(form: Form, scenario: GolfScenario) -> bool:
    """False if no page is open, or if an undo has taken away what it was about."""
    page, _, which = form.editor.partition(":")
    if page == "chances" and not scenario.course:
        form.back("Chances on each hole")
        _table(form, scenario, "table")
    elif page == "course" and scenario.course:
        _scorecard(form, scenario, min(int(which), len(scenario.course.tees) - 1))
    elif page == "hole":
        _hole(form, scenario, int(which))
    elif page == "review":
        review_form.describe(form, scenario)
    else:
        return False
    return True


def table_in_brief(form: Form, scenario: GolfScenario) -> None:
    """As much of the classic table as the narrow form has room for."""
    table = scenario.table
    if len(table.scores) <= _SCORES_THAT_FIT:
        _chances_grid(form, scenario, "table", named=False)
    else:
        colours = strategy_colours(scenario)
        for name in table.names:
            form.add(Text(name, swatch=colours[name]))
    form.add(Link("Edit strategies and scores…", editor="chances"))


def _chances_grid(form: Form, scenario: GolfScenario, path: str, named: bool) -> None:
    """With `named`, the strategies can be renamed and removed."""
    table: ChanceTable = get(scenario, path)
    colours = strategy_colours(scenario)
    headings = [wording.score_name(score) for score in table.scores]

    def entries(row: str, name: str) -> list[Control]:
        return [Entry(f"{row}.{at}", PERCENT, name=f"{name}: {h}") for at, h in enumerate(headings)]

    lines: list[list[Control]] = []
    for at, name in enumerate(table.names):
        row = f"{path}.strategies.{at}"
        line = [Text("" if named else name, swatch=colours[name]), *entries(f"{row}.chances", name)]
        if named:
            line.insert(1, Entry(f"{row}.name", TEXT, name=f"Strategy {at + 1}", tip="Its name."))
        if named and len(table.names) > 1:
            remove = partial(edits.without_item, path=f"{path}.strategies", at=at)
            line.append(Link("✕", remove, name=f"Remove {name}", tip="Remove this strategy."))
        lines.append(line)
    if scenario.versus:
        them = names.opponent_title(scenario)
        title = [Text("" if named else them, swatch="muted"), *[Text(them)] * named]
        lines.append([*title, *entries(f"{path}.opponent", them)])
    form.grid([""] * (1 + named) + headings + [""] * named, lines, _CHANCES_TIP)


def _table(form: Form, scenario: GolfScenario, path: str) -> None:
    table: ChanceTable = get(scenario, path)
    _chances_grid(form, scenario, path, named=True)
    if len(table.names) < MAX_STRATEGIES:
        form.add(Link("+ Add a strategy", partial(edits.with_new_strategy, path=path)))
    scores = set(table.scores)
    best, worst = min(scores), max(scores)
    for beyond, end in ((best - 1, best), (worst + 1, worst)):
        links = []
        if beyond in TYPED_SCORES:
            add = partial(edits.with_scores, path=path, scores=scores | {beyond})
            links.append(Link(f"+ Add the score {wording.score_name(beyond).lower()}", add))
        if len(scores) > 1:
            remove = partial(edits.with_scores, path=path, scores=scores - {end})
            links.append(Link(f"Remove {wording.score_name(end).lower()}", remove))
        if links:
            form.add(*links)


def _hole(form: Form, scenario: GolfScenario, number: int) -> None:
    mine = scenario.course.tees.index(scenario.tee_of(scenario.me)) if scenario.course else None
    form.back(f"Chances on hole {number}", "" if mine is None else f"course:{mine}")
    holes = [override.hole for override in scenario.overrides]
    if number in holes:
        at = holes.index(number)
        _table(form, scenario, f"overrides.{at}.table")
        tip = "On this hole, in place of the handicap's. Negative if you give."
        strokes = Entry(f"overrides.{at}.strokes", COUNT.or_blank(), "auto")
        if not scenario.is_four_ball:
            form.row("Strokes you receive", strokes, tip)
        if scenario.pairs:
            form.note(wording.whose_choices(scenario))
        form.note("These chances stay as they are when a handicap changes.")
        if any(shot.hole == number for shot in scenario.shots):
            form.note("Your risky shot is worked out from the first row.")
        remove = partial(edits.without_item, path="overrides", at=at)
        form.add(Link("Use the calculated chances", remove))
    elif form.report and form.report.scenario == scenario and number in scenario.numbers:
        play = form.report.round.plays[scenario.numbers.index(number)]
        colours = play_colours(form.report.round)
        scores, rows = rounded_chances([*play.mine, play.theirs])
        titles = [Text(name, swatch=colours[name]) for name in play.names]
        titles += [Text(names.opponent_title(scenario), swatch="muted")] * scenario.versus
        lines: list[list[Control | str]] = [
            [title, *map(PERCENT.show, row)] for title, row in zip(titles, rows, strict=False)
        ]
        form.grid(["", *map(wording.score_name, scores)], lines, _CHANCES_TIP)
        form.note("Gross scores, to the nearest 0.1%. The last column includes anything worse.")
        form.add(Link("Enter my own chances", partial(edits.with_override, number=number)))
    else:
        form.note("The chances show once this hole is part of a round that can be solved.")


def _course_entry(form: Form, path: str, kind: Kind, hint: str = "") -> Entry:
    return Entry(path, kind, hint, put=partial(edits.edit_course, form.library, path))


def _scorecard(form: Form, scenario: GolfScenario, at: int) -> None:
    course = scenario.course
    assert course
    tee, path = course.tees[at], f"course.tees.{at}"
    form.back("Scorecard")
    form.row("Course", _course_entry(form, "course.name", TEXT), "Its name in your library.")
    form.row("Tee", _course_entry(form, f"{path}.name", TEXT), "Its colour or name on the card.")
    _rating_rows(form, path, "", "field" if tee.plays_as_field else str(tee.par), "113")
    units = [("Yards", "yards"), ("Metres", "metres"), *[("Not stated", None)] * (not course.unit)]
    unit = Choice("course.unit", units, put=partial(edits.edit_course, form.library, "course.unit"))
    form.row("Lengths are in", unit, "As on the scorecard. Changing it converts nothing.")

    strokes = {}
    if form.report and form.report.scenario.numbers == scenario.numbers:
        in_order = zip(scenario.numbers, form.report.round.strokes.tolist(), strict=True)
        strokes = dict(reversed(list(in_order)))
    own = {override.hole for override in scenario.overrides}
    lines: list[list[Control | str]] = [
        [
            f"{number}{wording.stroke_dots(strokes.get(number, 0))}",
            _course_entry(form, f"{path}.holes.{number - 1}.par", COUNT),
            _course_entry(form, f"{path}.holes.{number - 1}.stroke_index", COUNT),
            _course_entry(form, f"{path}.holes.{number - 1}.length", COUNT.or_blank()),
            Link(
                "Your own…" if number in own else "Chances…",
                editor=f"hole:{number}",
                name=f"Chances on hole {number}",
            ),
        ]
        for number in range(1, course.size + 1)
    ]
    tip = "From the club's scorecard."
    form.grid(["Hole", "Par", "Stroke index", "Length", ""], lines, tip)
    form.note(f"Par {tee.par}. {wording.dots_key([0, *strokes.values()])}")
    if course.size == 18 and form.more("Ratings of each nine"):
        _rating_rows(form, f"{path}.front", "Front nine ", "half", "same")
        _rating_rows(form, f"{path}.back", "Back nine ", "half", "same")
    _tees_and_courses(form, scenario, at)


def _rating_rows(form: Form, path: str, which: str, rating_hint: str, slope_hint: str) -> None:
    tip = "On the scorecard, or on the board by the first tee: such as 71.2 and 125."
    rating = _course_entry(form, f"{path}.rating", DECIMAL.or_blank(), rating_hint)
    form.row(f"{which or 'Course '}rating", rating, tip)
    slope = _course_entry(form, f"{path}.slope", COUNT.or_blank(), slope_hint)
    form.row(f"{which}slope".capitalize(), slope, tip)


def _tees_and_courses(form: Form, scenario: GolfScenario, at: int) -> None:
    course = scenario.course
    assert course
    form.heading("Tees and courses")
    for other, tee in enumerate(course.tees):
        if other != at:
            form.add(Link(f"Show the {tee.name} tee", editor=f"course:{other}"))
    if len(course.tees) < MAX_TEES:
        add = partial(edits.with_new_tee, form.library, course.tees[at])
        form.add(Link("+ Add a tee", add, editor=f"course:{len(course.tees)}"))
    if len(course.tees) > 1:
        remove = partial(edits.without_tee, form.library, at)
        form.add(Link("Remove this tee", remove, editor="course:0"))
    for size in (18, 9):
        new = partial(edits.with_new_course, form.library, size)
        form.add(Link(f"+ New {size}-hole course", new, editor="course:0"))
    entry = find(form.library.courses, course.id)
    if entry and entry.course and not form.is_held(entry):
        form.add(Link("Delete this course", command=lambda tab: tab.delete(entry), editor=""))
