"""Turns a round in the reference files' form into a scenario."""

from fractions import Fraction

from lvbgui.engine.golf.match.scenario import GolfScenario, Override, Worth
from lvbgui.engine.golf.match.strokes import CLASSIC_PAR
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy

FORMATS = {
    "stroke": "stroke",
    "match": "match",
    "target": "break_score",
    "stableford_target": "points_target",
    "stableford_mean": "most_points",
}


def table_of(hole):
    [opponent] = hole.get("opp", {"none": {"0": 1}}).values()
    scores = sorted({int(score) for row in [*hole["me"].values(), opponent] for score in row})

    def chances(weights):
        return tuple(weights.get(str(score), 0) / sum(weights.values()) for score in scores)

    strategies = [Strategy(name=name, chances=chances(row)) for name, row in hole["me"].items()]
    return ChanceTable(
        scores=tuple(scores), strategies=tuple(strategies), opponent=chances(opponent)
    )


def scenario_of(case):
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
    return GolfScenario(
        format=FORMATS[case["format"]],
        holes=len(holes),
        extra_holes="extra_holes" in case,
        playoff=tuple(at + 1 for at in case.get("extra_holes", ())),
        overrides=tuple(
            Override(hole=number, table=table_of(hole), strokes=hole.get("strokes", 0))
            for number, hole in enumerate(holes, 1)
        ),
        played=case["start"]["holes_played"],
        standing=case["start"]["x"],
        **fields,
    )
