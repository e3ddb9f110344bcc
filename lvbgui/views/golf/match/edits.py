"""Edits of the Golf tab's question, and of the risky shots of its course."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeAlias

from lvbgui.changes import get, put
from lvbgui.engine.by_id import without_item
from lvbgui.engine.golf.match.choices import ROLES, CourseChoices, Format, GolfChoices, Override
from lvbgui.engine.golf.match.review import positioned
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.setup import HoleOptions
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy, table_of
from lvbgui.engine.golf.model.course import RiskyShot
from lvbgui.engine.validation import MAX_NAME, InputError, require, unused_name
from lvbgui.library.golf.courses import with_course
from lvbgui.questions.golf import GolfQuestion, scenario_of, with_choices, with_position
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import AT_PATH, Control, Form, Input
from lvbgui.views.golf.match.play_marks import play_name

GolfInputs: TypeAlias = Inputs[GolfQuestion]

_CHOICES = {*GolfChoices.__struct_fields__, *CourseChoices.__struct_fields__}


def connect_choices(form: Form, scenario: GolfScenario) -> None:
    """Let each field whose path is one of the choices show and edit it, wherever that is kept."""

    def connected(control: Control) -> Control:
        if not isinstance(control, Input) or control.path.split(".")[0] not in _CHOICES:
            return control
        path = control.path
        if control.value is AT_PATH:
            control = replace(control, value=get(scenario, path))
        return replace(control, put=control.put or (lambda now, to: with_choices(now, {path: to})))

    for at, block in enumerate(form.blocks):
        form.blocks[at] = block._replace(lines=[[*map(connected, line)] for line in block.lines])


def without_edits(inputs: GolfInputs) -> GolfInputs:
    """Put the example on show back as it came."""
    example = inputs.question.example_on_show(inputs.library)
    return inputs.asking({"edited": without_item(inputs.question.edited, example)})


def with_format(inputs: GolfInputs, game: Format | Literal["nassau"]) -> GolfInputs:
    """Change the format. A score is broken gross, and the rest are played net, until changed."""
    choices = inputs.question.choices(inputs.library)
    chosen = "match" if game == "nassau" else game
    changes: dict[str, object] = {"format": chosen, "nassau": game == "nassau"}
    if chosen == choices.format:
        return with_choices(inputs, changes)
    net = chosen != "break_score" if "break_score" in (chosen, choices.format) else choices.net
    # Strokes that were agreed for one format would be wrong for another.
    unagreed = dict.fromkeys(("singles.strokes", "foursomes.strokes", "greensomes.strokes"))
    changes |= {"net": net, "four_ball.strokes": (None,) * len(ROLES)}
    return with_choices(inputs, changes | unagreed)


def with_holes(inputs: GolfInputs, holes: int) -> GolfInputs:
    """Change the number of holes. Between whole nines, the targets keep their pace."""
    choices, changed = (
        inputs.question.choices(inputs.library),
        with_choices(inputs, {"holes": holes}),
    )
    if holes % 9 == choices.holes % 9 == 0:
        for target in ("score_to_break", "points_target"):
            with suppress(InputError):  # It would be out of range.
                paced = math.ceil(getattr(choices, target) * holes / choices.holes)
                changed = with_choices(changed, {target: paced})
    return changed


def on_tee(inputs: GolfInputs, played: int) -> GolfInputs:
    now = positioned(scenario_of(inputs))
    require(0 <= played < now.holes, "played", f"The next hole must be from 1 to {now.holes}.")
    return with_position(inputs, played, now.standing if played else 0)


def with_standing(inputs: GolfInputs, standing: int) -> GolfInputs:
    return with_position(inputs, positioned(scenario_of(inputs)).played, standing)


def with_lead_at_turn(inputs: GolfInputs, lead: int) -> GolfInputs:
    now = positioned(scenario_of(inputs))
    return with_choices(with_position(inputs, now.played, now.standing), {"at_turn": lead})


def without_part(inputs: GolfInputs, path: str, at: int) -> GolfInputs:
    """Remove a strategy, or a hole's typed chances."""
    items = get(scenario_of(inputs), path)
    return with_choices(inputs, {path: items[:at] + items[at + 1 :]})


def holes_without_a_shot(scenario: GolfScenario) -> list[int]:
    taken = {shot.hole for shot in scenario.shots}
    return [number for number in dict.fromkeys(scenario.numbers) if number not in taken]


def with_new_shot(inputs: GolfInputs) -> GolfInputs:
    """Add a risky shot on the first free par 5, where such a choice is likeliest."""
    scenario = scenario_of(inputs)
    free = holes_without_a_shot(scenario)
    if scenario.course:
        free.sort(key=lambda number: -scenario.tee_of("me").holes[number - 1].par)
    return _with_shots(inputs, (*scenario.shots, RiskyShot(hole=free[0])))


def without_shot(inputs: GolfInputs, hole: int) -> GolfInputs:
    return _with_shots(inputs, without_item(scenario_of(inputs).shots, hole))


def _with_shots(inputs: GolfInputs, shots: tuple[RiskyShot, ...]) -> GolfInputs:
    if course := inputs.question.course(inputs.library):
        return inputs.with_library(with_course(inputs.library, put(course, {"shots": shots})))
    return with_choices(inputs, {"shots": shots})


def with_new_strategy(inputs: GolfInputs, path: str) -> GolfInputs:
    table: ChanceTable = get(scenario_of(inputs), path)
    added = Strategy(name=unused_name("New", table.names), chances=table.opponent)
    return with_choices(inputs, {f"{path}.strategies": (*table.strategies, added)})


def with_scores(inputs: GolfInputs, path: str, scores: Iterable[int]) -> GolfInputs:
    """Change a table's scores. A new one starts at 0%, and dropping one leaves a total to scale."""
    table: ChanceTable = get(scenario_of(inputs), path)
    wanted = tuple(sorted(scores))

    def moved(chances: tuple[float, ...]) -> tuple[float, ...]:
        by_score = dict(zip(table.scores, chances, strict=True))
        return tuple(by_score.get(score, 0.0) for score in wanted)

    strategies = tuple(Strategy(name=s.name, chances=moved(s.chances)) for s in table.strategies)
    changed = ChanceTable(scores=wanted, strategies=strategies, opponent=moved(table.opponent))
    return with_choices(inputs, {path: changed})


def with_override(inputs: GolfInputs, number: int, offered: HoleOptions) -> GolfInputs:
    """Give a hole typed chances, which start as those of the plays that it offers now."""
    names: list[str] = []
    for play in offered.ids[: len(offered.ids) - (offered.shot is not None)]:
        names.append(unused_name(play_name(play)[:MAX_NAME].strip(), names))
    table = table_of(names, [*offered.mine[: len(names)], offered.theirs])
    overrides = (*scenario_of(inputs).overrides, Override(hole=number, table=table))
    return with_choices(inputs, {"overrides": overrides})
