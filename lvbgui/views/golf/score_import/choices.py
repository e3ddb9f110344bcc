"""What an import puts in the library, given the user's choices."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import MAX_TEES, Course, Tee
from lvbgui.engine.golf.model.player import MAX_ROUNDS
from lvbgui.engine.validation import MAX_NAME, check_range, require, unused_name
from lvbgui.ids import new_id
from lvbgui.importers.scores.conversion import Venue, course_from, indexes_of, records_from
from lvbgui.importers.scores.reading import FoundCourse, FoundRound, FoundTee
from lvbgui.library.entries import CourseEntry, Library, LibraryEntry, PlayerEntry, find
from lvbgui.library.golf.records import identified, with_rounds
from lvbgui.questions.golf import is_shipped, known_courses
from lvbgui.views.golf.score_import.destination import Destination, ImportedScores
from lvbgui.views.golf.score_import.guesses import agrees, usual_course
from lvbgui.views.text import formatting


class Choices(NamedTuple):
    """`course` is called `course_name`, and is taken if `take_course` is set. `homes` says
    where rounds without pars were played, and `tee_on` from which tee, if they need one. `use` is
    one of the destination's.
    """

    course: FoundCourse
    tee: FoundTee
    course_name: str
    take_course: bool
    homes: dict[FoundCourse, Course | None]
    tee_on: Callable[[Course, FoundTee], Tee]
    rounds: list[FoundRound]
    player_name: str
    use: str
    day_first: bool


class ImportResult(NamedTuple):
    imported: ImportedScores
    entries: list[LibraryEntry]
    summary: str


def _agreeing_tee(course: Course, found: FoundTee) -> Tee | None:
    """A tee of which the file says nothing different: its namesake, or else the first."""
    tees = sorted(course.tees, key=lambda tee: tee.name.casefold() != found.name.casefold())
    return next((tee for tee in tees if agrees(tee, found)), None)


def tee_called(course: Course, name: str) -> Tee | None:
    return next((tee for tee in course.tees if tee.name.casefold() == name.casefold()), None)


def needs_a_tee(played: FoundRound) -> bool:
    """Where its course has none of that name. With a name and pars, it is a tee of its own."""
    return not (played.tee.name and played.tee.pars)


def course_called(destination: Destination, name: str) -> Course | None:
    return _named(_courses(destination.library, destination.course()), name)


def _named(courses: list[Course], name: str) -> Course | None:
    wanted = name[:MAX_NAME].casefold()
    return next((course for course in courses if course.name.casefold() == wanted), None)


def _courses(library: Library, on_show: Course | None) -> list[Course]:
    """Names may repeat, so the course on show comes first, and then the user's own."""
    first = on_show and on_show.id
    known = known_courses(library).values()
    return sorted(known, key=lambda course: (course.id != first, is_shipped(course)))


def name_for(destination: Destination, found: FoundCourse, source: str) -> str:
    """The file's name for a course; else that of a known one with its card; else a new one."""
    return _name_for(_courses(destination.library, destination.course()), found, source)


def _name_for(courses: list[Course], found: FoundCourse, source: str) -> str:
    if found.name:
        known = _named(courses, found.name)
        return known.name if known else found.name[:MAX_NAME]
    alike = (course.name for course in courses if _agreeing_tee(course, found.tees[0]))
    return next(alike, None) or unused_name(source, (course.name for course in courses))


def outcome_of(destination: Destination, choices: Choices) -> ImportResult:
    """Raises InputError."""
    check_range("", len(choices.rounds), 0, MAX_ROUNDS, "The number of rounds for one player")
    require(choices.take_course or choices.rounds, "", "There is nothing to import.")
    library = destination.library
    said: list[str] = []
    entries: list[LibraryEntry] = []
    course = tee = player = None
    if choices.take_course:
        course = _course(destination, choices, said)
        tee = (_agreeing_tee(course, choices.tee) or course.tees[0]) if choices.tee.name else None
        entry = find(library.courses, course.id) or CourseEntry(id=course.id, name=course.name)
        entries.append(entry if is_shipped(course) else put(entry, {"course": course}))
    if choices.rounds:
        player = _player_with_rounds(destination, library.with_entries(entries), choices, said)
        entries.append(player)
    played_on = choices.homes.get(choices.course) or usual_course(destination)
    imported = ImportedScores(course, tee, player, played_on, choices.use)
    return ImportResult(imported, entries, " ".join(said))


def _course(destination: Destination, choices: Choices, said: list[str]) -> Course:
    name, found = choices.course_name, choices.tee
    require(name, "", "Give the course a name.")
    known = course_called(destination, name)
    if known and _agreeing_tee(known, found):
        course = known
        said.append(f"{destination.took_course} “{name}”, which you already have.")
    else:
        course = course_from(choices.course, known.id if known else new_id(), name, found)
        if known:
            require(not is_shipped(known), "", f"{name} has another card. Use a new name.")
            course = _replacing(known, course)
        said.append(
            f"{destination.took_course} “{name}”{', whose card this replaces' if known else ''}."
        )
        if len(course.tees) == MAX_TEES < len(choices.course.tees):
            said.append(f"A course can have {MAX_TEES} tees, so the others are left out.")
        indexes = indexes_of(found)
        if not indexes:
            said.append("Its stroke indexes are guesses: correct them on the scorecard.")
        elif len(set(indexes.values())) < len(indexes):
            said.append("A stroke index is used twice: correct it on the scorecard.")
        elif indexes != found.stroke_indexes:
            said.append("Its stroke indexes become odd on the front nine and even on the back.")
    return course


def _replacing(known: Course, new: Course) -> Course:
    """A tee keeps its id, so that players stay on it. Tees and ratings that the file lacks stay."""

    def in_place(tee: Tee) -> Tee:
        old = tee_called(known, tee.name)
        if old and known.size == new.size:
            tee = replace(tee, rating=tee.rating or old.rating, slope=tee.slope or old.slope)
        return replace(tee, id=old.id if old else new_id())

    tees = list(map(in_place, new.tees))
    tees += [t for t in known.tees if not find(tees, t.id) and known.size == new.size]
    return put(known, {"tees": tuple(tees[:MAX_TEES]), "unit": new.unit or known.unit})


def _player_with_rounds(
    destination: Destination, library: Library, choices: Choices, said: list[str]
) -> PlayerEntry:
    name = choices.player_name
    require(name, "", "Give the player a name.")
    courses = _courses(library, destination.course())

    def placed(played: FoundRound) -> Venue:
        found = played.course
        if found in choices.homes:
            called, home = found.name or "Unknown course", choices.homes[found]
        else:
            chosen = found is choices.course
            called = choices.course_name if chosen else _name_for(courses, found, "Another course")
            require(called, "", "Give the course a name.")
            home = _named(courses, called)
        if not home:
            return Venue(called)
        tee = tee_called(home, played.tee.name)
        if not tee and needs_a_tee(played):
            tee = choices.tee_on(home, played.tee)
        # One that only the document holds goes by name, and so counts on the user's own too.
        return Venue(home.name, home.id if home.id in known_courses(library) else "", tee)

    records = identified(records_from(choices.rounds, placed, choices.day_first))
    on_show = destination.player(choices.use)
    namesakes = [player for player in library.players if player.name == name]
    old = find(namesakes, on_show and on_show.id) or next(iter(namesakes), None)
    old = old or destination.new_player(name, choices.use)
    player = with_rounds(old, records)
    new = len(player.rounds) - len(old.rounds)
    said.append(f"{formatting.counted(new, 'new round')} for “{name}”")
    said[-1] += f"; {again:,} already kept." if (again := len(choices.rounds) - new) else "."
    if any(record.counts for record in player.records):
        said.append(
            "They also have scores from a document: if those are of the same rounds, delete them "
            "in the Library, or they count twice."
        )
    homes = {home.name: None for p in choices.rounds if (home := choices.homes.get(p.course))}
    if homes:
        said.append(f"They are scored on the pars of {' and '.join(list(homes)[:3])}")
        said[-1] += " and others." if len(homes) > 3 else "."
    if unusable := sum(len(record.rounds) for record in records if not any(record.pars)):
        said.append(
            f"{unusable:,} will not count, for want of pars. Choose their course under Played on, "
            "or add it and import again."
        )
    undated = {played.id for played in player.rounds if not played.date}
    if lacking := sum(played.id in undated for record in records for played in record.rounds):
        said.append(
            f"No date was found for {formatting.counted(lacking, 'round')}: undated ones count as "
            "the oldest. Type their dates on the Rounds tab."
        )
    return player
