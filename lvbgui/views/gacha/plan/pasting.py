"""Rows of goals, pasted from a spreadsheet over the table of goals."""

from collections.abc import Iterator

from lvbgui.changes import put
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.plan.scenario import MAX_GOAL_COPIES, MAX_GOALS, PlanScenario
from lvbgui.engine.validation import InputError, require
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.library.gacha.goals import change_banner, plan_of, rename
from lvbgui.presets.plans import weapon_for
from lvbgui.views.forms.kinds import COUNT, DATE
from lvbgui.views.forms.pasted import split_cells
from lvbgui.views.gacha.goal_names import words_of
from lvbgui.views.gacha.plan import edits
from lvbgui.views.gacha.plan.edits import PlanInputs
from lvbgui.views.text.banners import copies_text
from lvbgui.views.text.formatting import listed

_MATTERS = {text.casefold(): text for text in edits.MATTERS}


def paste_goals(first: int, named: bool, inputs: PlanInputs, text: str) -> PlanInputs:
    """Fill the goals from `first` down, adding more as needed. If `named`, a name starts each row.

    Other cells are known by what they say, so their order is free. An empty one changes nothing.
    """
    rows, before = split_cells(text.rstrip()), edits.scenario_of(inputs)
    fits = first + len(rows) - len(before.goals) <= MAX_GOALS - len(before.ahead)
    require(fits, "account.goals", f"A plan can have {MAX_GOALS} goals.")
    for index, cells in enumerate(rows, first):
        try:
            if index >= len(before.goals):
                inputs = edits.add_goal(inputs)
            if named and (name := cells.pop(0)):
                inputs = edits.applying(rename, index)(inputs, name)
            for cell in filter(None, cells):
                account = _with_cell(inputs.library, edits.scenario_of(inputs), index, cell)
                inputs = edits.setting(inputs, {"goals": account.goals})
        except InputError as error:
            message = f"Nothing was pasted. Row {index - first + 1}: {error}"
            raise InputError("account.goals", message) from None
    return inputs


def _with_cell(library: Library, scenario: PlanScenario, index: int, cell: str) -> Account:
    account = scenario.account
    if matters := _MATTERS.get(cell.casefold().replace("-", " ")):
        return edits.choose_matters(account, index, matters)
    for banner in banners_for(library, account.game):
        if banner.name.casefold() == cell.casefold():
            return change_banner(account, index, scenario.today, banner)
    for placed in (plan_of(library, each, scenario.today) for each in _placings(scenario, index)):
        words, owned = words_of(placed, index), placed.owned_before(index)
        for copies in range(1, MAX_GOAL_COPIES + 1):
            if copies_text(words, owned + copies).casefold() == cell.casefold():
                return edits.want_copies(placed.account, index, copies)
    field, kind = ("date", DATE) if account.by_date else ("income", COUNT)
    try:
        value = kind.parse(cell)
    except ValueError:
        words = words_of(scenario, index)
        when = "a date" if account.by_date else f"a number of {words.pulls}"
        known = listed((when, f"copies such as {copies_text(words, 1)}", *edits.MATTERS), "or")
        raise InputError("", f"“{cell[:40]}” is not {known}.") from None
    return put(account, {f"goals.{index}.{field}": value})


def _placings(scenario: PlanScenario, index: int) -> Iterator[Account]:
    """Yield the goal where it is, then as a character, then as the weapon of the goal above."""
    yield scenario.account
    character = edits.character_banner(scenario)
    for banner in (character, weapon) if (weapon := weapon_for(character)) else ():
        yield change_banner(scenario.account, index, scenario.today, banner)
