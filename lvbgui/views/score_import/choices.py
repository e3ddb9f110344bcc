"""What an import does to the scenario and the library, given the user's choices."""

from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.course import MAX_TEES, Course, Tee
from lvbgui.engine.golf.players import MAX_ROUNDS
from lvbgui.engine.golf.scenario import Golfer, GolfScenario
from lvbgui.engine.validation import MAX_NAME, check_range, require, unused_name
from lvbgui.ids import new_id
from lvbgui.library.entries import Library, LibraryEntry, PlayerEntry, find
from lvbgui.library.golf import (
    SIDES,
    GolfCourse,
    is_shipped,
    known_courses,
    new_player,
    on_course,
    with_player,
)
from lvbgui.library.rounds import identified, with_rounds
from lvbgui.scorecards.conversion import Place, course_from, indexes_of, records_from
from lvbgui.scorecards.reading import FoundCourse, FoundRound, FoundTee
from lvbgui.views.golf import edits
from lvbgui.views.text import formatting


class Choices(NamedTuple):
    """`course` is called `course_name`, and is played next if `play` is set. Rounds without pars
    were played on `played_on`. `side` is "me", "opponent", or empty to just keep.
    """

    course: FoundCourse
    tee: FoundTee
    course_name: str
    play: bool
    played_on: Course
    rounds: list[FoundRound]
    player_name: str
    side: str
    day_first: bool


class Outcome(NamedTuple):
    scenario: GolfScenario
    entries: list[LibraryEntry]
    summary: str


def _agreeing_tee(course: Course, found: FoundTee) -> Tee | None:
    """The first tee of which the file says nothing different."""
    for tee in course.tees:
        card = dict(enumerate(tee.holes, 1))
        if (
            all(n in card and card[n].par == par for n, par in found.pars.items())
            and all(n in card and card[n].stroke_index == i for n, i in indexes_of(found).items())
            and all(n in card and card[n].length == far for n, far in found.lengths.items())
            and found.rating in (None, tee.rating)
            and found.slope in (None, tee.slope)
        ):
            return tee
    return None


def _named(scenario: GolfScenario, library: Library, name: str) -> Course | None:
    """Names may repeat, so the course on show comes first."""
    wanted = name[:MAX_NAME].casefold()
    return next((c for c in _courses(scenario, library) if c.name.casefold() == wanted), None)


def _courses(scenario: GolfScenario, library: Library) -> list[Course]:
    """The course on show, then the user's own. One that only a document holds is not theirs."""
    on_show = scenario.course and scenario.course.id
    known = known_courses(library).values()
    return sorted(known, key=lambda course: (course.id != on_show, is_shipped(course)))


def name_for(scenario: GolfScenario, library: Library, found: FoundCourse, source: str) -> str:
    """The file's name for a course; else that of a known one with its card; else a new one."""
    if found.name:
        known = _named(scenario, library, found.name)
        return known.name if known else found.name[:MAX_NAME]
    courses = _courses(scenario, library)
    alike = (course.name for course in courses if _agreeing_tee(course, found.tees[0]))
    return next(alike, None) or unused_name(source, (course.name for course in courses))


def imported(scenario: GolfScenario, library: Library, choices: Choices) -> Outcome:
    """`library` is the user's own, without what the document holds. Raises InputError."""
    check_range("", len(choices.rounds), 0, MAX_ROUNDS, "The number of rounds for one player")
    require(choices.play or choices.rounds, "", "There is nothing to import.")
    said: list[str] = []
    entries: list[LibraryEntry] = []
    if choices.play:
        scenario = _with_course(scenario, library, choices, said)
        assert scenario.course
        entries.append(GolfCourse(scenario.course.id).write(scenario, None))
    if choices.rounds:
        player = _player_with_rounds(scenario, library.with_entries(entries), choices, said)
        scenario = _with_player(scenario, library, choices, player)
        entries.append(player)
    if choices.play and choices.tee.name:
        scenario = _on_the_files_tee(scenario, choices)
    return Outcome(scenario, entries, " ".join(said))


def _with_course(
    scenario: GolfScenario, library: Library, choices: Choices, said: list[str]
) -> GolfScenario:
    name, found = choices.course_name, choices.tee
    require(name, "", "Give the course a name.")
    known = _named(scenario, library, name)
    if known and _agreeing_tee(known, found):
        course = known
        said.append(f"You play “{name}”, which you already have.")
    else:
        course = course_from(choices.course, known.id if known else new_id(), name, found)
        if known:
            require(not is_shipped(known), "", f"{name} has another card. Use a new name.")
            course = _replacing(known, course)
        said.append(f"You play “{name}”{', whose card this replaces' if known else ''}.")
        indexes = indexes_of(found)
        if not indexes:
            said.append("Its stroke indexes are guesses: correct them on the scorecard.")
        elif len(set(indexes.values())) < len(indexes):
            said.append("A stroke index is used twice: correct it on the scorecard.")
        elif indexes != found.stroke_indexes:
            said.append("Its stroke indexes become odd on the front nine and even on the back.")
    moved = on_course(scenario, library, course)
    position = {"played": scenario.played, "standing": scenario.standing}
    return put(moved, position) if course == scenario.course else moved


def _replacing(known: Course, new: Course) -> Course:
    """A tee keeps its id, so that players stay on it. Tees that the file lacks stay too."""
    ids = {tee.name: tee.id for tee in known.tees}
    tees = [replace(tee, id=ids.get(tee.name, new_id())) for tee in new.tees]
    tees += [t for t in known.tees if not find(tees, t.id) and known.size == new.size]
    return put(known, {"tees": tuple(tees[:MAX_TEES]), "unit": new.unit or known.unit})


def _on_the_files_tee(scenario: GolfScenario, choices: Choices) -> GolfScenario:
    """Also for the other side, unless they have chosen one on this course."""
    course = scenario.course
    assert course
    tee = _agreeing_tee(course, choices.tee) or course.tees[0]
    for side in SIDES:
        if side == (choices.side or "me") or not find(getattr(scenario, side).tees, course.id):
            scenario = edits.with_tee(side, scenario, tee)
    return scenario


def _player_with_rounds(
    scenario: GolfScenario, library: Library, choices: Choices, said: list[str]
) -> PlayerEntry:
    name = choices.player_name
    require(name, "", "Give the player a name.")

    def placed(found: FoundCourse) -> Place:
        if not any(tee.pars for tee in found.tees):
            home = _named(scenario, library, found.name) if found.name else choices.played_on
            if not home:
                return Place(found.name)
            tee = scenario.tee_of(scenario.me) if home == scenario.course else home.tees[0]
            # One that only the document holds goes by name, and so counts on the user's own too.
            return Place(home.name, home.id if home.id in known_courses(library) else "", tee)
        if found is choices.course:
            require(called := choices.course_name, "", "Give the course a name.")
        else:
            called = name_for(scenario, library, found, "Another course")
        known = _named(scenario, library, called)
        return Place(called, known.id if known else "")

    records = identified(records_from(choices.rounds, placed, choices.day_first))
    golfer = getattr(scenario, choices.side) if choices.side else Golfer()
    namesakes = [player for player in library.players if player.name == name]
    on_show = find(namesakes, golfer.player and golfer.player.id)
    old = on_show or next(iter(namesakes), None) or new_player(name, golfer)
    player = with_rounds(old, records)
    new = len(player.rounds) - len(old.rounds)
    said.append(f"{formatting.counted(new, 'new round')} for “{name}”")
    said[-1] += f"; {again:,} already kept." if (again := len(choices.rounds) - new) else "."
    if any(record.counts for record in player.records):
        said.append(
            "They also have scores from a document: if those are of the same rounds, delete them "
            "in the Library, or they count twice."
        )
    if not all(p.course.name or p.tee.pars for p in choices.rounds):
        said.append(f"They are scored on the pars of {choices.played_on.name}.")
    if unusable := sum(len(record.rounds) for record in records if not any(record.pars)):
        said.append(
            f"{unusable:,} will not count, for want of pars: add their course, then import again."
        )
    return player


def _with_player(
    scenario: GolfScenario, library: Library, choices: Choices, player: PlayerEntry
) -> GolfScenario:
    """On the chosen side, and on any that they are on already."""
    if choices.side and not scenario.course:
        scenario = on_course(scenario, library, choices.played_on)
    for side in SIDES:
        playing = getattr(scenario, side).player
        if side == choices.side or (playing and playing.id == player.id):
            scenario = with_player(scenario, side, player)
    return scenario
