"""The Holes tab's result for the whole course."""

from dataclasses import dataclass

from msgspec.structs import replace

from lvbgui.engine.golf.holes.report import chances_on, sketched_course
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.match.score_model import over_forms
from lvbgui.engine.golf.match.sketched_plays import SketchedCourse, solve_holes
from lvbgui.engine.golf.model.bag import LONGEST_SHOT
from lvbgui.engine.golf.model.course import PER_YARD, SCORES
from lvbgui.engine.golf.model.player import shot_index
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.golf.shots.advice import NEXT_TO_NOTHING
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.engine.golf.shots.skill import usual_drive
from lvbgui.engine.work_budget import Checkpoint, keep_going

FURTHER = 10
"""How much more drive is priced, in the golfer's unit."""
_MOST_KEY_HOLES = 5


@dataclass(frozen=True, kw_only=True, eq=False)
class HoleSummary:
    """Sums up one hole from its tee. Lengths are in yards.

    One with no `play` has no sketch, is not solved yet, or has a `refusal`. The play saves `gain`
    strokes over the plain one, and driving FURTHER saves `longer_gain` in still air.
    """

    number: int
    par: int
    length: float | None
    hole: SketchedHole | None
    play: Play | None
    refusal: str
    mean: float
    gain: float
    longer_gain: float | None

    @property
    def matters(self) -> bool:
        return self.gain >= NEXT_TO_NOTHING


@dataclass(frozen=True, eq=False)
class CourseReport:
    """Holds every hole of the card. Today's wind adds `wind_cost` strokes to the round."""

    scenario: HolesScenario
    holes: tuple[HoleSummary, ...]
    wind_cost: float

    @property
    def mean(self) -> float:
        return sum(hole.mean for hole in self.holes)

    @property
    def gain(self) -> float:
        return sum(hole.gain for hole in self.holes)

    @property
    def longer_gain(self) -> float | None:
        """Give what driving FURTHER saves on all the holes that have a play, once that is known."""
        gains = [hole.longer_gain for hole in self.holes if hole.play]
        return None if not gains or None in gains else sum(filter(None, gains))

    @property
    def key_holes(self) -> list[HoleSummary]:
        """List the few holes whose play matters most, the greatest gain first."""
        by_gain = sorted(self.holes, key=lambda hole: -hole.gain)
        return [hole for hole in by_gain[:_MOST_KEY_HOLES] if hole.matters]


def solve_course(scenario: HolesScenario, checkpoint: Checkpoint = keep_going) -> CourseReport:
    solve_holes([*sketched_course(scenario).holes, *_hit_further(scenario).holes], checkpoint)
    return course_so_far(scenario)


def course_so_far(scenario: HolesScenario) -> CourseReport:
    """Report the holes that are solved by now."""
    solved, longer = sketched_course(scenario).so_far(), _hit_further(scenario).so_far().plays
    chances = chances_on(scenario, solved)
    today, holes = over_forms(chances.today), []
    for number, (line, scores) in enumerate(zip(scenario.tee.holes, today, strict=True), 1):
        plays, further = solved.plays.get(number), longer.get(number)
        holes.append(
            HoleSummary(
                number=number,
                par=line.par,
                length=scenario.course.yards(scenario.tee, number),
                hole=plays.found.hole if plays else None,
                play=plays.plays[0] if plays else None,
                refusal=solved.unplayable.get(number, ""),
                mean=line.par + float(scores @ SCORES),
                gain=plays.found.gain if plays else 0.0,
                longer_gain=plays.calm.mean - further.calm.mean if plays and further else None,
            )
        )
    wind_cost = float(((today - over_forms(chances.calm)) @ SCORES).sum())
    return CourseReport(scenario, tuple(holes), wind_cost)


def _hit_further(scenario: HolesScenario) -> SketchedCourse:
    """Add FURTHER to the drive, and as large a share to each club whose length was typed."""
    bag = scenario.bag
    drive = bag.drive or usual_drive(shot_index(scenario.index))
    more = FURTHER / PER_YARD[scenario.unit]

    def longer(yards: float) -> float:
        return min(yards + more * yards / drive, LONGEST_SHOT)

    clubs = tuple(replace(club, length=club.length and longer(club.length)) for club in bag.clubs)
    bag = replace(bag, drive=longer(drive), clubs=clubs)
    return SketchedCourse(scenario.course, scenario.tee, Wind(), bag, scenario.index)
