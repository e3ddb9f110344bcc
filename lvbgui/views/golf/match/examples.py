"""Ready-made rounds to start from."""

from functools import lru_cache

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import Golfer, GolfScenario, RiskyShot
from lvbgui.library.entries import Library, find
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import FIRST_TEE, GolfCourse


@lru_cache(maxsize=1)
def examples() -> dict[str, GolfScenario]:
    """The first is the one that the tab opens on."""
    club, augusta = shipped_courses()["club"], shipped_courses()["augusta"]
    return {
        "Safe or aggressive": GolfScenario(),
        "Club knockout": GolfScenario(format="match", extra_holes=True, course=club),
        "Sunday four-ball": GolfScenario(format="match", pairing="four_ball", course=club),
        "Better-ball Stableford": GolfScenario(
            format="points_target", pairing="four_ball", points_target=42, course=club
        ),
        "Foursomes knockout": GolfScenario(
            format="match", pairing="foursomes", extra_holes=True, course=club
        ),
        "Greensomes Stableford": GolfScenario(
            format="points_target", pairing="greensomes", course=club
        ),
        "Break 85": GolfScenario(
            format="break_score", course=club, me=Golfer(index=11.2), net=False
        ),
        "Stableford 36": GolfScenario(format="points_target", course=club),
        "Masters Sunday": GolfScenario(
            course=augusta,
            extra_holes=True,
            playoff=(18, 10),
            shots=(
                RiskyShot(hole=13, name="Carry the creek", safe="Lay up", success=0.7, gain=0.4),
            ),
            played=11,
            standing=-2,
        ),
    }


def example_of(scenario: GolfScenario) -> str | None:
    """The example that this scenario is, wherever the golfer stands in it."""
    aside = {**FIRST_TEE, "review": ()}
    game = put(scenario, aside)
    return next((name for name, known in examples().items() if put(known, aside) == game), None)


def with_example(library: Library, scenario: GolfScenario, name: str | None) -> GolfScenario:
    """The user's own risky shots, chances and sketches on its course stay."""
    if name is None:
        return scenario
    example = examples()[name]
    entry = find(library.courses, example.course and example.course.id)
    if entry and (entry.shots or entry.overrides or entry.sketches):
        return GolfCourse(entry.id).read(example, entry)
    return example
