"""Edits that have not been accepted yet.

They are kept and tried again with each later edit, because some are valid only together:
a birdie chance raised, then a par chance lowered.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from lvbgui.engine.validation import InputError
from lvbgui.questions.inputs import Inputs, Roles
from lvbgui.views.forms.controls import Entry, Input, Typed


class Draft(NamedTuple):
    control: Input
    value: object


class Drafts:
    def __init__(self) -> None:
        self.by_path: dict[str, Draft] = {}
        self.error: InputError | None = None

    def clear(self) -> None:
        self.by_path, self.error = {}, None

    def add(self, inputs: Inputs[Any], roles: Roles, control: Input, value: object) -> Inputs[Any]:
        """Make this edit if it is valid alone. Otherwise it becomes a draft."""
        self.by_path.pop(control.path, None)
        try:
            return applied(inputs, roles, [Draft(control, value)])
        except InputError:
            self.by_path[control.path] = Draft(control, value)
            return inputs

    def settle(self, inputs: Inputs[Any], roles: Roles, on_show: Iterable[Input]) -> Inputs[Any]:
        """Make all the drafts whose fields still show, if they are valid together."""
        controls = {(type(control), control.path): control for control in on_show}
        self.by_path = {
            path: Draft(control, draft.value)
            for path, draft in self.by_path.items()
            if (control := controls.get((type(draft.control), path)))
        }
        try:
            inputs = applied(inputs, roles, list(self.by_path.values())) if self.by_path else inputs
        except InputError as error:
            self.error = error
        else:
            self.clear()
        return inputs


def applied(inputs: Inputs[Any], roles: Roles, drafts: list[Draft]) -> Inputs[Any]:
    """Make these edits together. Raises InputError."""
    parsed = [(draft.control, _parsed(draft)) for draft in drafts]
    inputs = inputs.changed(
        {control.path: value for control, value in parsed if not control.put}, roles
    )
    for control, value in parsed:
        if control.put:
            inputs = control.put(inputs, value)
    return inputs


def _parsed(draft: Draft) -> object:
    if not (isinstance(draft.control, Entry) and isinstance(draft.value, Typed)):
        return draft.value
    try:
        return draft.control.kind.parse(draft.value.text)
    except ValueError as error:
        raise InputError(draft.control.path, str(error)) from None
