"""The fields that choose a course, a hole and a player."""

from functools import partial

from msgspec.structs import replace

from lvbgui.engine.golf.model.course import Course, Tee
from lvbgui.engine.golf.shots.scenario import HolesScenario
from lvbgui.engine.validation import unused_name
from lvbgui.library.entries import Library, find
from lvbgui.questions.golf import entry_for, is_shipped, known_courses, new_player
from lvbgui.questions.holes import on_course, with_player
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.kinds import COUNT, HANDICAP
from lvbgui.views.golf import courses
from lvbgui.views.golf.handicap import INDEX_TIP, estimate_links
from lvbgui.views.golf.holes.edits import unit_of
from lvbgui.views.tab import OpenTab

UNITS = [("Yards", "yards"), ("Metres", "metres")]
_NEW_PLAYER = "+"


def course_rows(form: Form, scenario: HolesScenario) -> None:
    course, tee, library = scenario.course, scenario.tee, form.library
    names = {entry.id: form.name_of(entry) for entry in library.courses if entry.course}
    tees = {
        (each.id, its_tee.id): (each, its_tee)
        for each in known_courses(library).values()
        for its_tee in each.tees
    }
    options = [
        (names.get(each.id, each.name) + f": {its_tee.name}" * (len(each.tees) > 1), ids)
        for ids, (each, its_tee) in tees.items()
    ]
    choice = Choice(
        "course.id",
        options,
        value=(course.id, tee.id),
        put=lambda now, ids: _on_tee(now, library, *tees[ids]),
    )
    form.row("Course", choice, "A course and its tee.")
    form.add(*courses.links(course, _take_course))
    holes = [(_hole_words(scenario, number), number) for number in range(1, course.size + 1)]
    form.row("Hole", Choice("hole", holes), "Its par and length come from the scorecard.")
    if not is_shipped(course):
        _card_rows(form, scenario)


def _take_course(tab: OpenTab, course: Course) -> None:
    old, library = tab.scenario.course, tab.bench.library

    def change(scenario: HolesScenario) -> HolesScenario:
        me = scenario.me.following(old, course)
        return replace(scenario, course=course, me=me, hole=min(scenario.hole, course.size))

    tab.change(change, keeping=[entry_for(library, course)] * (course.id != old.id))


def _card_rows(form: Form, scenario: HolesScenario) -> None:
    path, tip = scenario.hole_path, "From the scorecard, which this changes too."
    form.row("Par on the card", Entry(f"{path}.par", COUNT), tip)
    form.row("Length on the card", Entry(f"{path}.length", COUNT.or_blank()), tip)
    tip = "The unit of the scorecard's lengths. Until you say, they count as yards."
    form.row("Card is in", Choice("course.unit", [("Not stated", None), *UNITS]), tip)


def _hole_words(scenario: HolesScenario, number: int) -> str:
    course, hole, unit = scenario.course, scenario.tee.holes[number - 1], unit_of(scenario)
    words = f"{number}: par {hole.par}"
    if yards := scenario.yards(number):
        words += f", {whole_length(yards, unit)} {SYMBOLS[unit]}"
    return words if course.sketch_of(number) else f"{words}, no sketch"


def _on_tee(scenario: HolesScenario, library: Library, course: Course, tee: Tee) -> HolesScenario:
    scenario = on_course(scenario, library, course)
    if scenario.tee.id == tee.id:
        return scenario
    return replace(scenario, me=scenario.me.playing(course, tee))


def player_rows(form: Form, scenario: HolesScenario) -> None:
    players = [(form.name_of(player), player.id) for player in form.library.players]
    choice = Choice(
        "me.player",
        [("Unnamed", ""), *players, ("+ Keep as a player", _NEW_PLAYER)],
        value=scenario.me.player.id if scenario.me.player else "",
        put=partial(_with_player, form.library),
    )
    tip = "A player in your library keeps their index and game, for the Golf tab too."
    form.row("Player", choice, tip)
    form.row("Handicap index", Entry("me.index", HANDICAP.or_blank()), INDEX_TIP)
    for link in estimate_links(form.library, "me.index", scenario.me.index, scenario.me.player):
        form.add(link)


def _with_player(library: Library, scenario: HolesScenario, chosen: str) -> HolesScenario:
    if chosen == _NEW_PLAYER:
        name = unused_name("Me", (player.name for player in library.players))
        return with_player(scenario, new_player(name, scenario.me))
    if entry := find(library.players, chosen):
        return with_player(scenario, entry)
    return replace(scenario, me=replace(scenario.me, player=None))
