"""Changes to the game, its course and where you stand, that touch more than one field."""

import math

from lvbgui.changes import get, put
from lvbgui.engine.golf.match.review import positioned
from lvbgui.engine.golf.match.scenario import (
    ROLES,
    SCORE_FIELDS,
    USUAL_SPREAD,
    Ball,
    Format,
    Golfer,
    GolfScenario,
    HoleScore,
    Pairing,
    RiskyShot,
)
from lvbgui.engine.golf.match.solve import largest_lead
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import FIRST_TEE, on_course, with_player
from lvbgui.questions.rounds import keenest


def with_format(scenario: GolfScenario, chosen: Format) -> GolfScenario:
    """A score is broken gross, and the rest are played net, until the user says otherwise."""
    crossing = "break_score" in (chosen, scenario.format)
    net = chosen != "break_score" if crossing else scenario.net
    # Strokes that were agreed for one format would be wrong for another.
    unagreed = dict.fromkeys(("strokes", "foursomes.strokes", "greensomes.strokes"))
    changes = {"format": chosen, "net": net, "four_ball.strokes": (None,) * len(ROLES), **unagreed}
    return put(scenario, {**changes, "played": 0, "standing": 0})


def with_pairing(scenario: GolfScenario, pairing: Pairing) -> GolfScenario:
    """Scores of one's own ball are not those of a shared ball, so such a review starts afresh."""
    changed = put(scenario, {"pairing": pairing})
    if scenario.review and changed.shares_ball != scenario.shares_ball:
        return put(changed, {"review": (), **FIRST_TEE})
    return changed


def own_match(library: Library, scenario: GolfScenario) -> GolfScenario:
    """A match with handicaps: on the user's newest course or else the example club, and as the
    player in their library who has the most rounds, or else the first.
    """
    own = [entry.course for entry in library.courses if entry.course]
    singles = put(scenario, {"holes": 18, "extra_holes": True, "pairing": "singles"})
    match = with_format(singles, "match")
    match = on_course(match, library, own[-1] if own else shipped_courses()["club"])
    if library.players and not any(match.golfer(role).player for role in ROLES):
        return with_player(match, "me", keenest(library) or library.players[0])
    return match


def own_four_ball(library: Library, scenario: GolfScenario) -> GolfScenario:
    return put(own_match(library, scenario), {"pairing": "four_ball", "extra_holes": False})


def game_to_adopt(me: Golfer, on_holes_tab: Golfer) -> Bag | None:
    """One that was entered on the Holes tab and is not in use here, unless it is another's."""
    is_anothers = me.player and on_holes_tab.player
    return None if is_anothers or on_holes_tab.game in (me.game, Bag()) else on_holes_tab.game


def with_steady_and_bold(scenario: GolfScenario, assumed: bool) -> GolfScenario:
    return put(scenario, {"spread": USUAL_SPREAD if assumed else 0.0})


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
    return put(_placed_by_hand(scenario), {"played": played})


def with_standing(scenario: GolfScenario, standing: int) -> GolfScenario:
    return put(_placed_by_hand(scenario), {"standing": standing})


def _placed_by_hand(scenario: GolfScenario) -> GolfScenario:
    """Where its review had brought it, and no longer following that."""
    return put(positioned(scenario), {"follows_review": False})


def match_leads(scenario: GolfScenario) -> list[int]:
    most = largest_lead(scenario.holes, scenario.played)
    return sorted({*range(-most, most + 1), scenario.standing}, reverse=True)


def with_course(library: Library, scenario: GolfScenario, course: Course) -> GolfScenario:
    """Playing a course that was just typed or corrected. A copy keeps its original's set-up."""
    old = scenario.course
    if not old or old.id not in (course.id, course.copied_from):
        return on_course(scenario, library, course)
    golfers: dict[str, Golfer] = {
        role: scenario.golfer(role).following(old, course) for role in ROLES
    }
    return put(scenario, {"course": course, **golfers})


def with_tee(role: str, scenario: GolfScenario, tee: Tee) -> GolfScenario:
    assert scenario.course
    return put(scenario, {role: scenario.golfer(role).playing(scenario.course, tee)})


def without_item(scenario: GolfScenario, path: str, at: int) -> GolfScenario:
    items = get(scenario, path)
    return put(scenario, {path: items[:at] + items[at + 1 :]})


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


def with_score(scenario: GolfScenario, strokes: int | None, hole: int, ball: Ball) -> GolfScenario:
    blanks = (HoleScore(),) * (hole + 1 - len(scenario.review))
    score = {f"review.{hole}.{SCORE_FIELDS[ball[0]]}": strokes}
    return put(scenario, {"review": scenario.review + blanks, **score, "follows_review": True})
