"""Golf scenarios for tests, resolved as the window resolves them."""

from datetime import date
from fractions import Fraction

from lvbgui.changes import put
from lvbgui.engine.golf.match.choices import Override, Worth
from lvbgui.engine.golf.match.strokes import CLASSIC_PAR
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import card_of
from lvbgui.library.entries import Library
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import OWN_MATCH, GolfQuestion, scenario_of, with_choices, with_position
from lvbgui.questions.inputs import Inputs
from lvbgui.views.golf.match.play_marks import play_name

TODAY = date(2026, 5, 3)
CLUB = shipped_courses()["club"]
BARE_CLUB = put(CLUB, {"sketches": ()})
PARS = tuple(hole.par for hole in CLUB.tees[0].holes)

FORMATS = {
    "stroke": "stroke",
    "match": "match",
    "target": "break_score",
    "stableford_target": "points_target",
    "stableford_mean": "most_points",
}


def asked(example=None, library=None):
    return Inputs(library or Library(), GolfQuestion(example=example), TODAY)


def example(key):
    return scenario_of(asked(key))


def on_course(course, indexes=(), **choices):
    """A round without extra holes, by me and then by guests with these indexes."""
    inputs = asked(OWN_MATCH).keeping(course).choosing(course=course.id)
    if indexes:
        mine, *others = indexes
        roles = zip(("partner", "opponent", "opponent_partner"), others, strict=False)
        inputs = inputs.keeping(Player(id="me", name="Me", index=mine))
        inputs = inputs.asking({role: Player(index=index) for role, index in roles})
    return scenario_of(with_choices(inputs, {"extra_holes": False, **choices}))


def rounds_of(strokes, course=CLUB, tee=CLUB.tees[0]):
    """A round for each row of strokes."""
    where = {"course": course.id, "course_name": course.name, "tee": card_of(tee)}
    return tuple(
        Round(id=f"{course.id}{at}", strokes=tuple(map(int, row)), **where)
        for at, row in enumerate(strokes)
    )


def names(hole):
    return tuple(map(play_name, hole.ids))


def options(report, played, standing):
    return {play_name(play): value for play, value in report.options(played, standing).items()}


def table_of(hole):
    [opponent] = hole.get("opp", {"none": {"0": 1}}).values()
    scores = sorted({int(score) for row in [*hole["me"].values(), opponent] for score in row})

    def chances(weights):
        return tuple(weights.get(str(score), 0) / sum(weights.values()) for score in scores)

    strategies = [Strategy(name=name, chances=chances(row)) for name, row in hole["me"].items()]
    return ChanceTable(
        scores=tuple(scores), strategies=tuple(strategies), opponent=chances(opponent)
    )


def case_scenario(case):
    """A round in the reference files' form."""
    holes = case["holes"]
    fields = {}
    if "payoff" in case:
        fields["worth"] = Worth(**{k: float(Fraction(v)) for k, v in case["payoff"].items()})
    if "points" in case:
        points = {int(net): worth for net, worth in case["points"].items()}
        nets = [max(min(points), min(net, max(points))) for net in range(-4, 5)]
        fields["points"] = tuple(points[net] for net in nets)
    if case["format"] == "target":
        fields["score_to_break"] = CLASSIC_PAR * len(holes) + case["target"] + 1
    if case["format"] == "stableford_target":
        fields["points_target"] = case["target"]
    fields |= {
        "format": FORMATS[case["format"]],
        "holes": len(holes),
        "extra_holes": "extra_holes" in case,
        "playoff": tuple(at + 1 for at in case.get("extra_holes", ())),
        "overrides": tuple(
            Override(hole=number, table=table_of(hole), strokes=hole.get("strokes", 0))
            for number, hole in enumerate(holes, 1)
        ),
    }
    start = case["start"]["holes_played"], case["start"]["x"]
    return scenario_of(with_position(with_choices(asked(), fields), *start))


def review(tab, **strokes):
    """Give each of these balls its scores on a FormUser's Golf tab, by hole of the card."""
    scores = {f"review.{ball}": tuple(taken) for ball, taken in strokes.items()}
    tab.change(lambda inputs: with_choices(inputs, scores | {"follows_review": True}))
