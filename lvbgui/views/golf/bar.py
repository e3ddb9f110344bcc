"""The bar above the golf tabs."""

from typing import Any

from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Form


def describe(form: Form, inputs: Inputs[Any]) -> None:
    pass
