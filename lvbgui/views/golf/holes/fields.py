"""Form controls for a sketch, a situation or a bag."""

from collections.abc import Mapping, Sequence
from typing import Any

from lvbgui.changes import get
from lvbgui.library.golf.current import unit_of
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.kinds import Kind
from lvbgui.views.golf.holes.edits import Editable, HolesInputs
from lvbgui.views.golf.lengths import length_entry


class Fields:
    """Makes the controls of one editable struct, from its own paths."""

    def __init__(self, inputs: HolesInputs, editable: Editable[Any]) -> None:
        self._editable, self._value = editable, editable.of(inputs)
        self._unit = unit_of(inputs.library)

    def _bound(self, path: str) -> dict[str, Any]:
        return {
            "path": f"{self._editable.name}.{path}",
            "value": get(self._value, path),
            "put": lambda inputs, value: self._editable.put(inputs, {path: value}),
        }

    def entry(self, path: str, kind: Kind, **more: Any) -> Entry:
        return Entry(kind=kind, **self._bound(path) | more)

    def choice(self, path: str, options: Sequence[tuple[str, Any]], **more: Any) -> Choice:
        return Choice(options=options, **self._bound(path) | more)

    def joint_choice(
        self, paths: Sequence[str], names: Mapping[Any, str], value: object, name: str
    ) -> Choice:
        """Choose several fields at once. The keys of `names` have a value for each of `paths`."""

        def put(inputs: HolesInputs, values: Sequence[object]) -> HolesInputs:
            return self._editable.put(inputs, dict(zip(paths, values, strict=True)))

        options = [(text, values) for values, text in names.items()]
        return self.choice(paths[0], options, value=value, put=put, name=name)

    def length(self, path: str, usual: float | None = None, **more: Any) -> Entry:
        return length_entry(unit=self._unit, usual=usual, **self._bound(path) | more)

    def point_rows(self, form: Form, path: str, name: str) -> None:
        tip = "Along the hole, to the middle of the green."
        form.row(f"{name}, to the green", self.length(f"{path}.to_green"), tip)
        tip = "From the middle of the hole. Negative is to the left."
        form.row(f"{name}, right of middle", self.length(f"{path}.right"), tip)
