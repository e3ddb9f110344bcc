"""Edits that the scenario has not accepted yet.

They are kept and tried again with each later edit, because some are valid only together:
a birdie chance raised, then a par chance lowered.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from lvbgui.changes import put
from lvbgui.engine.validation import InputError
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
        """The scenario with this edit, if it takes it alone. Otherwise it becomes a draft."""
        self.by_path.pop(control.path, None)
        try:
            return _with(scenario, [Draft(control, value)])
        except InputError:
            self.by_path[control.path] = Draft(control, value)
            return scenario

    def settle(self, scenario: Any, on_show: Iterable[Input]) -> Any:
        """The scenario with all the drafts whose fields still show, if it takes them together."""
        controls = {(type(control), control.path): control for control in on_show}
        self.by_path = {
            path: Draft(control, draft.value)
            for path, draft in self.by_path.items()
            if (control := controls.get((type(draft.control), path)))
        }
        try:
            scenario = _with(scenario, list(self.by_path.values())) if self.by_path else scenario
        except InputError as error:
            self.error = error
        else:
            self.clear()
        return scenario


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
