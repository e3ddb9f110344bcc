"""The fields of the day's wind, which is kept in mph and typed in the golfer's own unit."""

import math
from typing import Any

from lvbgui.changes import put
from lvbgui.engine.golf.model.wind import MAX_WIND
from lvbgui.engine.validation import require
from lvbgui.library.golf.current import unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.kinds import DECIMAL
from lvbgui.views.text.holes import COMPASS, DEGREES_A_POINT, PER_MPH, SPEEDS, compass_point

COMPASS_POINTS = [(name, at * DEGREES_A_POINT) for at, name in enumerate(COMPASS)]


def wind_rows(form: Form, inputs: Inputs[Any]) -> None:
    wind, unit = inputs.library.profile.wind, unit_of(inputs.library)
    speed = Entry(
        "profile.wind.speed",
        DECIMAL.or_blank(),
        "calm",
        value=round(wind.speed * PER_MPH[unit], 1) or None,
        put=_with_speed,
        name="Wind",
    )
    form.row(f"Wind, {SPEEDS[unit]}", speed, "From the forecast. It stays until you clear it.")
    if wind.speed:
        direction = Choice(
            "profile.wind.direction",
            COMPASS_POINTS,
            value=COMPASS_POINTS[compass_point(wind.direction)][1],
            put=lambda inputs, degrees: _with_wind(inputs, direction=degrees),
            name="Wind from",
            tip="Where it blows from, as a forecast gives it.",
        )
        form.add(direction)


def _with_speed(inputs: Inputs[Any], typed: float | None) -> Inputs[Any]:
    unit = unit_of(inputs.library)
    speed, most = (typed or 0) / PER_MPH[unit], math.floor(MAX_WIND * PER_MPH[unit])
    require(0 <= speed <= MAX_WIND, "", f"The wind must be from 0 to {most} {SPEEDS[unit]}.")
    return _with_wind(inputs, speed=speed)


def _with_wind(inputs: Inputs[Any], **values: float) -> Inputs[Any]:
    return inputs.choosing(wind=put(inputs.library.profile.wind, values))
