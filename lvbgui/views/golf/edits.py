"""Changes that touch more than one field. Each takes a scenario and gives a new one."""

import math
from collections.abc import Iterable
from typing import Any

from lvbgui.changes import get, put
from lvbgui.engine.golf.chance_table import ChanceTable, Strategy, table_of
from lvbgui.engine.golf.course import Course, Hole, Tee
from lvbgui.engine.golf.round import lay_out
from lvbgui.engine.golf.scenario import Format, GolfScenario, HoleScore, Override, RiskyShot
from lvbgui.engine.golf.solve import largest_lead
from lvbgui.engine.validation import InputError, unused_name
from lvbgui.presets.courses import shipped_courses

FIRST_TEE = {"played": 0, "standing": 0}


def with_format(scenario: GolfScenario, chosen: Format) -> GolfScenario:
    """A score is broken gross, and the rest are played net, until the user says otherwise."""
    crossing = "break_score" in (chosen, scenario.format)
    net = chosen != "break_score" if crossing else scenario.net
    return put(scenario, {"format": chosen, "net": net, "strokes": None, **FIRST_TEE})


def with_holes(scenario: GolfScenario, holes: int) -> GolfScenario:
    """Between whole nines, the targets keep their pace."""
    changes: dict[str, object] = {"holes": holes, **(FIRST_TEE if scenario.played >= holes else {})}
    if holes % 9 == scenario.holes % 9 == 0:
        for target in ("score_to_break", "points_target"):
            changes[target] = math.ceil(getattr(scenario, target) * holes / scenario.holes)
    try:
        return put(scenario, changes)
    except InputError:  # a target would be out of range
        return put(scenario, {"holes": holes, **FIRST_TEE})


def on_tee(scenario: GolfScenario, played: int) -> GolfScenario:
    if not 0 <= played < scenario.holes:
        raise InputError("played", f"The next hole must be from 1 to {scenario.holes}.")
    return put(scenario, {"played": played})


def match_leads(scenario: GolfScenario) -> list[int]:
    most = largest_lead(scenario.holes, scenario.played)
    return sorted({*range(-most, most + 1), scenario.standing}, reverse=True)


def on_course(scenario: GolfScenario, course: Course | None) -> GolfScenario:
    """What belonged to the holes of the last course goes; a course of the user's own stays kept."""
    of_its_holes = {"shots": (), "overrides": (), "review": (), "playoff": (), "first_hole": 1}
    moved = put(_kept(scenario), {"course": course, **of_its_holes, **FIRST_TEE})
    return _kept(put(moved, {"me.tee": 0, "opponent.tee": 0}))


def known_courses(scenario: GolfScenario) -> dict[str, Course]:
    current = [scenario.course] if scenario.course else []
    courses = [*shipped_courses().values(), *scenario.courses, *current]
    return {course.name: course for course in courses}


def is_shipped(course: Course) -> bool:
    return course in shipped_courses().values()


def edit_course(scenario: GolfScenario, value: Any, path: str) -> GolfScenario:
    """Keeps the result by name. The first edit of a shipped course makes it the user's copy."""
    old = scenario.course
    assert old
    if path == "course.name" and value != old.name and value in known_courses(scenario):
        raise InputError(path, "Another course has this name.")
    edited = put(scenario, {path: value})
    if is_shipped(old) and path != "course.name":
        edited = put(
            edited, {"course.name": unused_name(f"My {old.name}", known_courses(scenario))}
        )
    if (name := get(edited, "course.name")) != old.name:
        players = tuple(player.with_courses_renamed({old.name: name}) for player in edited.players)
        edited = put(edited, {"players": players})
    return _kept(_forgotten(edited, old.name))


def with_new_course(scenario: GolfScenario, size: int) -> GolfScenario:
    holes = tuple(Hole(par=4, stroke_index=number) for number in range(1, size + 1))
    name = unused_name("My course", known_courses(scenario))
    return on_course(scenario, Course(name=name, tees=(Tee(name="White", holes=holes),)))


def without_course(scenario: GolfScenario) -> GolfScenario:
    assert scenario.course
    return _forgotten(on_course(scenario, shipped_courses()["club"]), scenario.course.name)


def with_new_tee(scenario: GolfScenario, like: int) -> GolfScenario:
    assert scenario.course
    tees = scenario.course.tees
    copy = put(tees[like], {"name": unused_name("New tee", (tee.name for tee in tees))})
    return edit_course(scenario, (*tees, copy), "course.tees")


def without_tee(scenario: GolfScenario, at: int) -> GolfScenario:
    assert scenario.course
    sides = {"me.tee": scenario.me.tee, "opponent.tee": scenario.opponent.tee}
    moved = {path: 0 if tee == at else tee - (tee > at) for path, tee in sides.items()}
    return edit_course(put(scenario, moved), _without(scenario.course.tees, at), "course.tees")


def _kept(scenario: GolfScenario) -> GolfScenario:
    course = scenario.course
    if not course or is_shipped(course) or course in scenario.courses:
        return scenario
    return put(scenario, {"courses": (*_forgotten(scenario, course.name).courses, course)})


def _forgotten(scenario: GolfScenario, name: str) -> GolfScenario:
    return put(scenario, {"courses": tuple(c for c in scenario.courses if c.name != name)})


def _without(items: tuple[Any, ...], at: int) -> tuple[Any, ...]:
    return items[:at] + items[at + 1 :]


def without_item(scenario: GolfScenario, path: str, at: int) -> GolfScenario:
    return put(scenario, {path: _without(get(scenario, path), at)})


def with_new_strategy(scenario: GolfScenario, path: str) -> GolfScenario:
    table: ChanceTable = get(scenario, path)
    added = Strategy(name=unused_name("New", table.names), chances=table.opponent)
    return put(scenario, {f"{path}.strategies": (*table.strategies, added)})


def with_scores(scenario: GolfScenario, path: str, scores: Iterable[int]) -> GolfScenario:
    """A new score starts at 0%. Dropping one leaves totals that the form offers to scale."""
    table: ChanceTable = get(scenario, path)
    wanted = tuple(sorted(scores))

    def moved(chances: tuple[float, ...]) -> tuple[float, ...]:
        by_score = dict(zip(table.scores, chances, strict=True))
        return tuple(by_score.get(score, 0.0) for score in wanted)

    strategies = tuple(Strategy(name=s.name, chances=moved(s.chances)) for s in table.strategies)
    changed = ChanceTable(scores=wanted, strategies=strategies, opponent=moved(table.opponent))
    return put(scenario, {path: changed})


def with_override(scenario: GolfScenario, number: int) -> GolfScenario:
    """Starts from the chances that the hole has now."""
    round_ = lay_out(scenario)
    play = round_.plays[round_.numbers.index(number)]
    ways = slice(len(play.names) - (play.shot is not None))
    table = table_of(play.names[ways], [*play.mine[ways], play.theirs])
    override = Override(hole=number, table=table)
    return put(scenario, {"overrides": (*scenario.overrides, override)})


def holes_without_a_shot(scenario: GolfScenario) -> list[int]:
    taken = {shot.hole for shot in scenario.shots}
    return [number for number in dict.fromkeys(scenario.numbers) if number not in taken]


def with_new_shot(scenario: GolfScenario) -> GolfScenario:
    """On the first free par 5, where such a choice is likeliest."""
    free = holes_without_a_shot(scenario)
    if scenario.course:
        holes = scenario.tee_of(scenario.me).holes
        free.sort(key=lambda number: -holes[number - 1].par)
    return put(scenario, {"shots": (*scenario.shots, RiskyShot(hole=free[0]))})


def with_score(scenario: GolfScenario, strokes: int | None, hole: int, side: str) -> GolfScenario:
    blanks = (HoleScore(),) * (hole + 1 - len(scenario.review))
    return put(scenario, {"review": scenario.review + blanks, f"review.{hole}.{side}": strokes})
