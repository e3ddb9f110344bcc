"""What the golfers, their balls and their sides are called."""

from lvbgui.engine.golf.match.choices import ROLES, Ball, Role
from lvbgui.engine.golf.match.scenario import GolfScenario

_UNNAMED: dict[Role, str] = {
    "me": "Me",
    "partner": "Partner",
    "opponent": "Opponent 1",
    "opponent_partner": "Opponent 2",
}


def usual_name(scenario: GolfScenario, role: Role) -> str:
    return "Opponent" if role == "opponent" and not scenario.pairs else _UNNAMED[role]


def name_of(scenario: GolfScenario, role: Role) -> str:
    return scenario.player(role).name or usual_name(scenario, role)


def whose(scenario: GolfScenario, role: Role) -> str:
    """Begin a field's label, which stays the same whatever name is typed."""
    return "Your" if role == "me" else f"{usual_name(scenario, role)}'s"


def whose_by_name(scenario: GolfScenario, role: Role) -> str:
    return "Your" if role == "me" else f"{short_name(scenario, role)}'s"


def partner(scenario: GolfScenario) -> str:
    return scenario.partner.name or "your partner"


def your_side(scenario: GolfScenario) -> str:
    """Name your side, to begin a sentence."""
    return f"You and {partner(scenario)}" if scenario.pairs else "You"


def ball_title(scenario: GolfScenario, ball: Ball) -> str:
    """Name a ball, for a row or a column."""
    if len(ball) > 1:
        return "Your side" if "me" in ball else "Their side"
    if ball == ("me",):
        return "You"
    return short_name(scenario, ball[0]) if scenario.pairs else "Opponent"


def short_name(scenario: GolfScenario, role: Role) -> str:
    """Give a first name, for a narrow column. Those who share one keep the rest."""
    firsts = {each: scenario.player(each).name.partition(" ")[0] for each in scenario.roles}
    is_unique = firsts[role] and [*firsts.values()].count(firsts[role]) == 1
    return firsts[role] if is_unique else name_of(scenario, role)


def opponent_title(scenario: GolfScenario) -> str:
    """Name the ball that a table of chances has as the opponent's."""
    return ball_title(scenario, ROLES[2:] if scenario.shares_ball else ("opponent",))
