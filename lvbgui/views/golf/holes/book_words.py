"""What the yardage book says: a cover, and a page for each hole from its tee."""

import math
from string import ascii_uppercase
from typing import NamedTuple

from lvbgui.engine.golf.holes.course_report import CourseReport, HoleSummary, course_so_far
from lvbgui.engine.golf.holes.report import sketched_course, so_far
from lvbgui.engine.golf.holes.scenario import HolesScenario
from lvbgui.engine.golf.match.sketched_plays import solve_holes
from lvbgui.engine.golf.model.course import PER_YARD, Unit
from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.model.sketch import SketchedHole
from lvbgui.engine.golf.shots.answer import Answer
from lvbgui.engine.golf.shots.landmarks import Landmark, Yardages, yardages
from lvbgui.engine.golf.shots.layout import Layout
from lvbgui.engine.golf.shots.lies import Lie
from lvbgui.engine.golf.shots.plays import Play
from lvbgui.views.charts.hole_drawing import signs
from lvbgui.views.charts.specs import Note
from lvbgui.views.forms.kinds import HANDICAP
from lvbgui.views.golf.holes import wording
from lvbgui.views.text import formatting
from lvbgui.views.text.holes import (
    NOUNS,
    PLAIN,
    TROUBLE,
    length_words,
    shot_words,
    whole_length,
    wind_words,
)

# Trouble is in play if it ends beyond this share of a shot, and begins within this one.
_NEAREST, _FURTHEST = 0.45, 1.25
_MOST_LISTED = 8
_MARKS = 100, 150, 200
_CLEAR_OF_A_MARK = 15.0  # yards
_LETTER = 1 / 35  # On the picture, a letter covers this share of the hole.
_WHERE = {"left": "{}, left", "right": "{}, right", "middle": "{}", "behind": "{}, behind"}
_KEY = (
    "Each page lists the trouble with two figures: to reach it, and to carry it. The figures on "
    "the picture are to the middle of the green, along the hole. The white dot is where to aim "
    "the tee shot.",
    "Large rings are tall trees, and small ones low trees. Spikes are gorse, and hatching is out "
    "of bounds. Dots are sand, with a thick rim for a pot bunker. Waves are water, with a solid "
    "edge for red stakes and a dashed one for yellow. DZ is a drop zone.",
)


class YardageList(NamedTuple):
    """Holds a heading, and `rows` of a name and its figures."""

    heading: str
    rows: list[tuple[str, str]]


class HolePage(NamedTuple):
    """Holds a hole's page. One without a `picture` has only its heading and `lines`."""

    heading: str
    play: str
    lines: list[str]
    lists: list[YardageList]
    picture: tuple[SketchedHole, Play, list[Note]] | None


class Book(NamedTuple):
    title: str
    cover: list[str]
    pages: list[HolePage]


def yardage_book(scenario: HolesScenario) -> Book:
    """Solve every hole that is drawn, and word the book."""
    solve_holes(sketched_course(scenario).holes)
    report = course_so_far(scenario)
    answers = [
        so_far(scenario.on_tee(hole.number)).answer if hole.play else None for hole in report.holes
    ]
    pages = [_page(report, *each) for each in zip(report.holes, answers, strict=True)]
    return Book(scenario.course.name, _cover(report, list(filter(None, answers))), pages)


def _cover(report: CourseReport, answers: list[Answer]) -> list[str]:
    scenario, unit = report.scenario, report.scenario.unit
    wind = wind_words(scenario.wind, unit) or "No wind"
    lines = [
        f"Tee: {scenario.tee.name}. Lengths are in {NOUNS[unit]}s.",
        f"For an index of {HANDICAP.show(scenario.index)}, and an average round of "
        f"{formatting.number(report.mean, 1)}.",
        f"{wind}.",
    ]
    if report.key_holes:
        holes = formatting.listed(str(hole.number) for hole in report.key_holes)
        gain = formatting.number(report.gain, 1)
        lines.append(f"These plays save {gain} strokes over “{PLAIN.lower()}”.")
        lines.append(f"Where it matters most: {holes}.")
    if answers:
        skill = answers[0].skill
        clubs = zip(skill.clubs[::-1], skill.lengths[::-1], strict=True)
        goes = ", ".join(f"{club.name} {whole_length(yards, unit)}" for club, yards in clubs)
        lines += [f"Your clubs, with their roll and in still air: {goes}."]
        lines += filter(None, [wording.miss_words(answers[0]), *_KEY])
    if any(answer.layout.sketch.map for answer in answers):
        lines.append(f"{MAP_CREDIT}:\nopenstreetmap.org/copyright")
    return lines


def _page(report: CourseReport, hole: HoleSummary, answer: Answer | None) -> HolePage:
    unit, heading = report.scenario.unit, f"Hole {hole.number} · par {hole.par}"
    if hole.length:
        heading += f" · {length_words(hole.length, unit)}"
    if not (answer and hole.hole and hole.play):
        missing = "This hole is not drawn." if hole.length else "The card has no length for it."
        return HolePage(heading, "", [hole.refusal or missing], [], None)
    rise = wording.rise_words(hole.hole.sketch.rise, unit)
    wind = wind_words(hole.hole.wind, unit)
    average = f"You average {formatting.number(hole.mean, 1)}"
    lines = [
        wording.allowance(answer, report.scenario.wind, unit),
        wording.what_next(answer, unit),
        " ".join(f"{words}." for words in (rise, wind, average) if words),
    ]
    lists, notes = _lists(answer, unit)
    picture = hole.hole, hole.play, [*_marks(answer, notes, unit), *notes]
    return HolePage(
        heading, shot_words(hole.play.tee, unit), list(filter(None, lines)), lists, picture
    )


def _lists(answer: Answer, unit: Unit) -> tuple[list[YardageList], list[Note]]:
    """List the yardages from the tee and from where its shot ends, and letter the trouble."""
    shot, from_tee = answer.advice.best.shot, answer.yardages
    reach = min(max(shot.length, answer.skill.drive), from_tee.back)
    stances = {"From the tee": from_tee._replace(trouble=_in_play(from_tee, reach))}
    if shot.intent != "green" and shot.line.ends < Lie.GREEN:
        later = yardages(answer.ground, shot.target)
        told = {each.place for each in stances["From the tee"].trouble}
        rest = later._replace(trouble=tuple(t for t in later.trouble if t.place not in told))
        reach = min(answer.skill.reach[Lie.FAIRWAY], later.back)
        in_play = _in_play(rest, reach, furthest=later.back / reach * _FURTHEST)
        stances[f"From {length_words(shot.leaves, unit)} out"] = rest._replace(trouble=in_play)

    def span(near: float, far: float) -> str:
        return f"{whole_length(near, unit)}–{whole_length(far, unit)}"

    lists, notes, letters = [], [], iter(ascii_uppercase)
    for at, (heading, seen) in enumerate(stances.items(), 1):
        rows = []
        for trouble, letter in zip(seen.trouble, letters, strict=False):
            name = _WHERE[trouble.where].format(TROUBLE[trouble.kind].capitalize())
            rows.append((f"{letter}  {name}", span(trouble.reach, trouble.carry)))
            notes.append(Note(letter, _letter_place(answer.layout, trouble)))
        if at == len(stances):
            rows.append(("Green", span(seen.front, seen.back)))
        if rows:
            lists.append(YardageList(heading, rows))
    size = [("Depth", from_tee.depth), ("Width", from_tee.width)]
    rows = [(name, str(whole_length(yards, unit))) for name, yards in size]
    return [*lists, YardageList("The green", rows)], notes


def _letter_place(layout: Layout, trouble: Landmark) -> complex:
    """Put a letter on its trouble, or beside a bunker and all else that it would hide."""
    size, letter = trouble.carry - trouble.reach, _LETTER * layout.hole.length
    if size > 3 * letter:
        return trouble.place
    to_green, right = layout.measure_one(trouble.place)
    return complex(layout.places(to_green, right + math.copysign((size + letter) / 2, right)))


def _in_play(seen: Yardages, shot: float, furthest: float = _FURTHEST) -> tuple[Landmark, ...]:
    """Pick the trouble that a shot of this length may find. Where there is much, trees give way."""
    found = [t for t in seen.trouble if t.carry > _NEAREST * shot and t.reach < furthest * shot]
    kept = sorted(found, key=lambda each: each.kind.endswith("trees"))[:_MOST_LISTED]
    return tuple(each for each in found if each in kept)


def _marks(answer: Answer, letters: list[Note], unit: Unit) -> list[Note]:
    """Mark round distances to the green, where they hide no letter, nor the end of the shot."""
    layout = answer.layout
    taken = [answer.advice.best.shot.target, *(letter.place for letter in letters)]
    taken += [note.place for note in signs(layout)[1]]
    marks = [
        Note(str(mark), complex(layout.places(mark / PER_YARD[unit])))
        for mark in _MARKS
        if mark / PER_YARD[unit] < layout.hole.length / 1.5
    ]
    return [m for m in marks if all(abs(m.place - place) > _CLEAR_OF_A_MARK for place in taken)]
