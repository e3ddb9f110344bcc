"""Edits that the scenario has not accepted yet.

They are kept and tried again with each later edit, because some are valid only together:
a birdie chance raised, then a par chance lowered.
"""

from typing import Any, NamedTuple

from lvbgui.engine.base import InputError
from lvbgui.views.change import put
from lvbgui.views.forms.controls import Entry, Input
from lvbgui.views.forms.widgets import Typed


class Draft(NamedTuple):
    control: Input
    value: object


class Drafts:
    def __init__(self) -> None:
        self.by_path: dict[str, Draft] = {}
        self.error: InputError | None = None

    def clear(self) -> None:
        self.by_path, self.error = {}, None

    def add(self, scenario: Any, control: Input, value: object) -> Any:
        """The scenario with all drafts if it takes them, else with this one if it takes that."""
        self.by_path.pop(control.path, None)
        self.by_path[control.path] = latest = Draft(control, value)
        try:
            scenario = _with(scenario, list(self.by_path.values()))
        except InputError as error:
            self.error = error
        else:
            self.clear()
            return scenario
        try:
            scenario = _with(scenario, [latest])
        except InputError:
            return scenario
        del self.by_path[control.path]
        return self.add(scenario, *self.by_path[next(reversed(self.by_path))])


def _with(scenario: Any, drafts: list[Draft]) -> Any:
    parsed = [(draft.control, _parsed(draft)) for draft in drafts]
    scenario = put(scenario, {control.path: value for control, value in parsed if not control.put})
    for control, value in parsed:
        if control.put:
            scenario = control.put(scenario, value)
    return scenario


def _parsed(draft: Draft) -> object:
    if not (isinstance(draft.control, Entry) and isinstance(draft.value, Typed)):
        return draft.value
    try:
        return draft.control.kind.parse(draft.value.text)
    except ValueError as error:
        raise InputError(draft.control.path, str(error)) from None
