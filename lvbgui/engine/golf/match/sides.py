"""The three ways to make two sides of four golfers."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from lvbgui.engine.golf.match.choices import ROLES, Role
from lvbgui.engine.golf.match.scenario import GolfScenario


class Sides(NamedTuple):
    """Holds the chances to win, tie and lose with the golfer in this role as your `partner`.

    They are from the first tee, with any extra holes played.
    """

    partner: Role
    win: float
    tie: float
    loss: float


def terms_with_partner(scenario: GolfScenario, role: Role) -> dict[str, Any]:
    """Give the choices that change when the golfer in this role and your partner change places.

    A golfer's own scores and agreed strokes go with them. Strokes agreed between two sides lapse.
    """
    moved = {"partner": role, role: "partner"}
    own = dict[str, int | None](zip(ROLES, scenario.four_ball.strokes, strict=True))
    strokes = tuple(own[moved.get(each, each)] for each in ROLES)
    scores = {to: getattr(scenario.review, was) for to, was in moved.items()}
    return {
        "review": replace(scenario.review, **scores),
        "four_ball": replace(scenario.four_ball, strokes=strokes),
        "foursomes": replace(scenario.foursomes, strokes=None),
        "greensomes": replace(scenario.greensomes, strokes=None),
    }


def with_partner(scenario: GolfScenario, role: Role) -> GolfScenario:
    """Let the golfer in this role and your partner change places, on the first tee."""
    players = {"partner": scenario.player(role), role: scenario.partner}
    start = replace(scenario, played=0, standing=0, follows_review=False)
    return replace(start, **players, **terms_with_partner(scenario, role))
