"""Golf in a golfer's words, for the form, the results and the printed card."""

from collections import defaultdict
from collections.abc import Sequence

from lvbgui.engine.golf.match.choices import Format, Pairing, Role, Worth
from lvbgui.engine.golf.match.formats import values_are_chances, values_are_shares
from lvbgui.engine.golf.match.player_model import learned_for
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import RoundSetup
from lvbgui.engine.golf.model.scoring import MODIFIED_POINTS
from lvbgui.views.forms.kinds import HANDICAP
from lvbgui.views.golf.match import names, stroke_words
from lvbgui.views.text import formatting
from lvbgui.views.text.golf import stroke_dots
from lvbgui.views.text.holes import wind_words

FORMATS: dict[Format, str] = {
    "stroke": "Stroke play",
    "match": "Match play",
    "break_score": "Break a score",
    "points_target": "Stableford target",
    "most_points": "Most points",
}
NASSAU = "Nassau"
ONE_BALL = "Assumed: each side scores like one golfer of its handicap, plus any better drive."
PAIRINGS: dict[Pairing, str] = {
    "singles": "Singles",
    "four_ball": "Four-ball",
    "foursomes": "Foursomes",
    "greensomes": "Greensomes",
}
STANDING_TITLES: dict[Format, str] = {
    "stroke": "Strokes ahead",
    "match": "Match",
    "break_score": "Strokes over par",
    "points_target": "Points so far",
    "most_points": "Points so far",
}
_SCORE_NAMES = {-3: "Albatross", -2: "Eagle", -1: "Birdie", 0: "Par", 1: "Bogey", 2: "Double"}


def score_name(score: int) -> str:
    return _SCORE_NAMES.get(score, formatting.signed(score))


def standing_short(scenario: GolfScenario, standing: int) -> str:
    """Word a standing for an axis or a cell: 2 up, +5, 19."""
    if scenario.format == "match":
        return _lead(standing) if standing else "square"
    if scenario.stableford:
        return formatting.number(standing)
    return formatting.signed(standing) if standing else "level"


def standing_words(scenario: GolfScenario, standing: int, played: int | None = None) -> str:
    """Word a standing for a sentence. Given the holes `played`, a match can be dormie or over."""
    if scenario.stableford:
        return formatting.counted(standing, "point").replace("-", "−")
    if scenario.format == "break_score":
        return formatting.signed(standing) if standing else "level par"
    if scenario.format == "stroke":
        return f"{abs(standing)} {'ahead' if standing > 0 else 'behind'}" if standing else "level"
    lead = _lead(standing) if standing else "all square"
    if played is None or scenario.nassau:
        return lead
    left = scenario.holes - played
    if abs(standing) > left:
        return f"{'won' if standing > 0 else 'lost'} {match_margin(standing, left)}"
    return f"{lead}, dormie" if 0 < left == abs(standing) else lead


def draw_name(scenario: GolfScenario) -> str:
    """Name a level finish. Only the classic game, which is a textbook's, has draws."""
    if scenario.format == "match":
        return "half"
    return "tie" if scenario.course else "draw"


def tied(scenario: GolfScenario) -> str:
    """Word a level finish."""
    return "halved" if scenario.format == "match" else "tied"


def match_margin(standing: int, holes_left: int) -> str:
    return f"{abs(standing)}&{holes_left}" if holes_left else _lead(standing)


def _lead(standing: int) -> str:
    return f"{abs(standing)} {'up' if standing > 0 else 'down'}"


def value_words(scenario: GolfScenario, value: float) -> str:
    """Word a value of the plan, for a read-out or a table."""
    if values_are_shares(scenario):
        # Whether it is certain is said beside it, from sums that cannot round to 1.
        return formatting.chance(min(value, 1))
    return formatting.number(round(value, 12))


def value_title(scenario: GolfScenario) -> str:
    if scenario.nassau:
        return "Share of the three bets"
    if values_are_chances(scenario):
        return chance_title(scenario)
    if values_are_shares(scenario):
        return f"Chance to win, sharing {'a half' if scenario.format == 'match' else 'a tie'}"
    return "Average points" if scenario.course else "Expected points"


def chance_title(scenario: GolfScenario) -> str:
    if scenario.versus:
        return "Chance to win the eighteen" if scenario.nassau else "Chance to win"
    if scenario.stableford:
        return f"Chance of {standing_words(scenario, scenario.points_target)}"
    return f"Chance to break {scenario.score_to_break}"


def gap_words(scenario: GolfScenario, gap: float) -> str:
    """Word a difference between two values of the plan, to two figures."""
    scale, unit = (100, "percentage point") if values_are_shares(scenario) else (1, "point")
    size = formatting.number(float(f"{gap * scale:.2g}"))
    return f"{size} {unit}{'s' * (size != '1')}"


def hole_label(round_: RoundSetup, hole: int) -> str:
    return f"{round_.numbers[hole]}{stroke_dots(int(round_.strokes[hole]))}"


def hole_words(scenario: GolfScenario, hole: int) -> str:
    """Name a hole as 13, or as 13 (round 2) where the course is played more than once."""
    lap = f" (round {hole // scenario.size + 1})" if scenario.holes > scenario.size else ""
    return f"{scenario.numbers[hole]}{lap}"


def whose_choices(scenario: GolfScenario) -> str:
    """Say what, in pairs, your risky shots and own chances are about."""
    if scenario.shares_ball:
        return "These are for your side's ball, whichever of you plays it."
    return f"These are for your own ball: {names.partner(scenario)} plays as usual."


def subject(scenario: GolfScenario) -> str:
    """Name the course and the game, for the head of an exported picture."""
    return f"{scenario.course.name if scenario.course else 'Golf'}: {game_words(scenario)}"


def caption(round_: RoundSetup) -> str:
    """State the inputs, for the foot of an exported picture."""
    scenario = round_.scenario
    parts = [game_words(scenario)]
    worth, is_usual = scenario.worth, scenario.course and scenario.worth == Worth()
    if scenario.versus and not (scenario.extra_holes or is_usual):
        win, draw, loss = map(formatting.number, (worth.win, worth.draw, worth.loss))
        parts[0] += f"; win {win}, {draw_name(scenario)} {draw}, loss {loss}"
    if scenario.course:
        parts += [scenario.course.name, *(_golfer_words(scenario, r) for r in scenario.roles)]
        parts.append(stroke_words.totals(round_))
        if sketched := len(round_.sketches.plays):
            parts.append(f"Plays from the sketches of {formatting.counted(sketched, 'hole')}")
        parts += felt_wind(scenario)
    else:
        table = scenario.table
        rows = [(strategy.name, strategy.chances) for strategy in table.strategies]
        rows += [("Opponent", table.opponent)] * scenario.versus
        chances = (
            f"{name} {'/'.join(formatting.localised(f'{p * 100:.4g}') for p in row)}%"
            for name, row in rows
        )
        parts.append(f"{'/'.join(map(score_name, table.scores))}: {', '.join(chances)}")
    parts += [
        f"Hole {shot.hole}, {shot.name}: comes off {formatting.number(shot.success * 100)}%, "
        f"gains {formatting.number(shot.gain)}, "
        f"a miss costs {formatting.number(shot.cost)}"
        for shot in scenario.shots_in_play
    ]
    if typed := [override.hole for override in scenario.overrides_in_play]:
        parts.append(f"Own chances on {holes_words(typed)}")
    if scenario.played or scenario.standing:
        standing = standing_words(scenario, scenario.standing)
        parts.append(f"Now {standing} after {formatting.counted(scenario.played, 'hole')}")
    if scenario.past_turn:
        parts.append(f"At the turn: {standing_words(scenario, scenario.at_turn)}")
    return ". ".join(parts) + "."


def holes_words(numbers: Sequence[int | str]) -> str:
    return f"hole{'s' * (len(numbers) > 1)} {formatting.listed(map(str, numbers))}"


def unplayable_words(round_: RoundSetup) -> list[str]:
    """Say which holes play as if they had no sketch, in a line for each reason."""
    holes = defaultdict[str, list[int]](list)
    for number, reason in round_.sketches.unplayable.items():
        holes[reason].append(number)
    return [
        f"{holes_words(numbers).capitalize()}: played as if not sketched. {reason}"
        for reason, numbers in holes.items()
    ]


def felt_wind(scenario: GolfScenario) -> list[str]:
    """Word the wind, if it changes any hole."""
    course, wind = scenario.course, scenario.wind
    return [wind_words(wind, scenario.unit)] if course and course.feels(wind) else []


def game_words(scenario: GolfScenario) -> str:
    game = NASSAU if scenario.nassau else FORMATS[scenario.format]
    if scenario.format == "break_score":
        game = f"Break {scenario.score_to_break} {'net' if scenario.net else 'gross'}"
    elif scenario.stableford:
        game = "Modified Stableford" if scenario.points == MODIFIED_POINTS else "Stableford"
        game += f", {scenario.points_target} points" * (scenario.format == "points_target")
    if scenario.pairs:
        is_a_name = scenario.stableford or scenario.nassau
        game = f"{PAIRINGS[scenario.pairing]}, {game if is_a_name else game.lower()}"
    game += f", {formatting.counted(scenario.holes, 'hole')}"
    game += f" from hole {scenario.first_hole}" * (scenario.first_hole > 1)
    if scenario.versus and scenario.extra_holes:
        where = f" on {holes_words(scenario.playoff)}" if scenario.playoff else ""
        return f"{game}, then extra holes{where}"
    return game


def _golfer_words(scenario: GolfScenario, role: Role) -> str:
    facts = f"{scenario.tee_of(role).name} tee, index {HANDICAP.show(scenario.index_of(role))}"
    rounds = ", with past rounds" if learned_for(scenario, role) else ""
    return f"{names.name_of(scenario, role)}: {facts}{rounds}"
