"""The form's wide pages: the classic table of chances, and the chances on one hole."""

from functools import partial

from lvbgui.changes import get
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.strategies import typed_ids
from lvbgui.engine.golf.model.chance_table import (
    MAX_STRATEGIES,
    TYPED_SCORES,
    ChanceTable,
    rounded_chances,
)
from lvbgui.views.forms.controls import Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, PERCENT, TEXT
from lvbgui.views.golf.match import edits, names, wording
from lvbgui.views.golf.match.play_marks import play_colour, play_name

_CHANCES_TIP = "How often this score happens on a hole. Each row adds up to 100%."
_SCORES_THAT_FIT, _WIDEST = 3, len(TYPED_SCORES)


def describe(form: Form, scenario: GolfScenario) -> bool:
    """Show the page that is open, and say if there is one. An undo can take its subject away."""
    page, _, which = form.editor.partition(":")
    if page == "chances" and not scenario.course:
        form.back("Chances on each hole")
        _table(form, scenario, "table")
    elif page == "hole":
        _hole(form, scenario, int(which))
    else:
        return False
    return True


def table_in_brief(form: Form, scenario: GolfScenario) -> None:
    """Show as much of the classic table as the narrow form has room for."""
    table = scenario.table
    if len(table.scores) <= _SCORES_THAT_FIT:
        _chances_grid(form, scenario, "table", named=False)
    else:
        for play in typed_ids(table):
            form.add(Text(play.name, swatch=play_colour(scenario, play)))
    form.add(Link("Edit strategies and scores…", editor="chances"))


def _chances_grid(form: Form, scenario: GolfScenario, path: str, named: bool) -> None:
    """Show a table of chances. With `named`, its strategies can be renamed and removed.

    A file's table can have more scores than fit the window, so the rest follow in a second grid.
    """
    table: ChanceTable = get(scenario, path)
    headings = [wording.score_name(score) for score in table.scores]
    first, rest = range(len(headings))[:_WIDEST], range(len(headings))[_WIDEST:]

    def entries(row: str, name: str, columns: range) -> list[Control]:
        return [Entry(f"{row}.{at}", PERCENT, name=f"{name}: {headings[at]}") for at in columns]

    lines: list[list[Control]] = []
    more: list[list[Control]] = []
    for at, (name, play) in enumerate(zip(table.names, typed_ids(table), strict=True)):
        row, colour = f"{path}.strategies.{at}", play_colour(scenario, play)
        line = [Text("" if named else name, swatch=colour), *entries(f"{row}.chances", name, first)]
        if named:
            line.insert(1, Entry(f"{row}.name", TEXT, name=f"Strategy {at + 1}", tip="Its name."))
        if named and len(table.names) > 1:
            remove = partial(edits.without_part, path=f"{path}.strategies", at=at)
            line.append(Link("✕", remove, name=f"Remove {name}", tip="Remove this strategy."))
        lines.append(line)
        more.append([Text(name, swatch=colour), *entries(f"{row}.chances", name, rest)])
    if scenario.versus:
        them = names.opponent_title(scenario)
        title = [Text("" if named else them, swatch="muted"), *[Text(them)] * named]
        lines.append([*title, *entries(f"{path}.opponent", them, first)])
        more.append([Text(them, swatch="muted"), *entries(f"{path}.opponent", them, rest)])
    form.grid([""] * (1 + named) + headings[:_WIDEST] + [""] * named, lines, _CHANCES_TIP)
    if rest:
        form.grid(["", *headings[_WIDEST:]], more, _CHANCES_TIP)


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
    form.back(f"Chances on hole {number}")
    holes = [override.hole for override in scenario.overrides]
    links = [
        Link(f"{n}{'*' * (n in holes)}", editor=f"hole:{n}", name=f"Chances on hole {n}")
        for n in sorted({*holes, *(scenario.numbers if scenario.course else ())})
    ]
    form.grid([""] * 9, [links[at : at + 9] for at in range(0, len(links), 9)], "")
    form.note("* has your own chances." * bool(holes))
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
        remove = partial(edits.without_part, path="overrides", at=at)
        form.add(Link("Use the calculated chances", remove))
    elif form.report and form.report.scenario == scenario and number in scenario.numbers:
        play = form.report.round.plays[scenario.numbers.index(number)]
        scores, rows = rounded_chances([*play.mine, play.theirs])
        titles = [Text(play_name(each), swatch=play_colour(scenario, each)) for each in play.ids]
        if scenario.versus:
            titles.append(Text(names.opponent_title(scenario), swatch="muted"))
        lines: list[list[Control | str]] = [
            [title, *map(PERCENT.show, row)] for title, row in zip(titles, rows, strict=False)
        ]
        form.grid(["", *map(wording.score_name, scores)], lines, _CHANCES_TIP)
        form.note("These are gross scores. The last column includes anything worse.")
        form.add(
            Link("Enter my own chances", partial(edits.with_override, number=number, offered=play))
        )
    else:
        form.note("The chances show once this hole is part of a round that can be solved.")
