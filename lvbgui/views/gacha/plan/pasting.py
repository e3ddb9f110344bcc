"""Rows of goals, pasted from a spreadsheet over the table of goals."""

from collections.abc import Iterator

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.plan.scenario import MAX_GOAL_COPIES, MAX_GOALS, PlanScenario
from lvbgui.engine.validation import InputError, require
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.presets.plans import weapon_for
from lvbgui.questions.plan import game_of
from lvbgui.views.forms.kinds import COUNT, DATE
from lvbgui.views.gacha.plan import edits
from lvbgui.views.text.banners import copies_text
from lvbgui.views.text.formatting import listed

_MATTERS = {text.casefold(): text for text in edits.MATTERS}


def paste_goals(
    library: Library, first: int, named: bool, scenario: PlanScenario, text: str
) -> PlanScenario:
    """From the goal at `first` down, adding goals as needed. If `named`, a row starts with a name.

    Other cells are known by what they say, so their order is free. An empty one changes nothing.
    """
    rows = [line.split("\t") for line in text.rstrip().splitlines()]
    require(first + len(rows) <= MAX_GOALS, "targets", f"A plan can have {MAX_GOALS} goals.")
    for index, row in enumerate(rows, first):
        cells = [cell.strip() for cell in row]
        try:
            if index == len(scenario.targets):
                scenario = edits.add_goal(library, False, scenario)
            if named and (name := cells.pop(0)):
                scenario = put(scenario, {f"targets.{index}.name": name})
            for cell in filter(None, cells):
                scenario = _with_cell(library, index, scenario, cell)
        except InputError as error:
            message = f"Nothing was pasted. Row {index - first + 1}: {error}"
            raise InputError(error.field, message) from None
    return scenario


def _with_cell(library: Library, index: int, scenario: PlanScenario, cell: str) -> PlanScenario:
    if matters := _MATTERS.get(cell.casefold().replace("-", " ")):
        return edits.choose_matters(index, scenario, matters)
    for banner in banners_for(library, game_of(scenario)):
        if banner.name.casefold() == cell.casefold():
            return edits.choose_banner(library, index, scenario, banner)
    for placed in _placings(library, index, scenario):
        words, owned = placed.targets[index].banner.words, placed.owned_before(index)
        for copies in range(1, MAX_GOAL_COPIES + 1):
            if copies_text(words, owned + copies).casefold() == cell.casefold():
                return edits.want_copies(index, placed, copies)
    field, kind = ("date", DATE) if scenario.by_date else ("income", COUNT)
    try:
        value = kind.parse(cell)
    except ValueError:
        words = scenario.targets[index].banner.words
        when = "a date" if scenario.by_date else f"a number of {words.pulls}"
        known = listed((when, f"copies such as {copies_text(words, 1)}", *edits.MATTERS), "or")
        raise InputError("targets", f"“{cell[:40]}” is not {known}.") from None
    return put(scenario, {f"targets.{index}.{field}": value})


def _placings(library: Library, index: int, scenario: PlanScenario) -> Iterator[PlanScenario]:
    """The goal where it is, then as a character, then as the weapon of the goal above."""
    yield scenario
    character = edits.character_goal(scenario).banner
    for banner in (character, weapon) if (weapon := weapon_for(character)) else ():
        placed = edits.choose_banner(library, index, scenario, banner)
        linked = index > 0 and banner == weapon and scenario.targets[index - 1].banner == character
        target = replace(placed.targets[index], needs_previous=linked, same_banner=False)
        yield put(placed, {f"targets.{index}": target})
