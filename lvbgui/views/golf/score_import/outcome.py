"""What an import puts in the library, given the user's choices."""

import datetime
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.course import MAX_TEES, Course, Tee, Unit
from lvbgui.engine.golf.model.player import MAX_ROUNDS, Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.season.differential import NotCounted, score
from lvbgui.engine.validation import check_range, require
from lvbgui.ids import new_id
from lvbgui.importers.scores.conversion import (
    Venue,
    converted,
    course_from,
    indexes_of,
    rounds_from,
)
from lvbgui.importers.scores.found import FoundRound, FoundTee
from lvbgui.library.entries import Library
from lvbgui.library.golf.courses import with_course
from lvbgui.library.golf.current import home_course, me
from lvbgui.library.golf.records import Arrival, arrival
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.golf.score_import.choices import ScoreChoices
from lvbgui.views.golf.score_import.guesses import agrees, likely_courses, player_called, with_name
from lvbgui.views.text import formatting

_WILL_NOT_COUNT: dict[NotCounted, str] = {
    "no_pars": "for want of pars. Choose their course under Played on, or add it and import again.",
    "no_rating": "for want of a course rating. Type it on the Rounds tab.",
    "too_low": "with a total too low for so many holes. Correct it on the Rounds tab.",
    "left_out": "being marked so. To change that, tick Counts on the Rounds tab.",
}


class ImportResult(NamedTuple):
    """Holds the library after an import, and the id of the player who got its rounds, if any.

    `deleted` counts the file's rounds that the player had deleted.
    """

    library: Library
    player: str | None
    summary: str
    deleted: int


def _agreeing_tee(course: Course, found: FoundTee) -> Tee | None:
    """Find a tee of which the file says nothing different: its namesake, or else the first."""
    tees = sorted(course.tees, key=lambda tee: tee.name.casefold() != found.name.casefold())
    return next((tee for tee in tees if agrees(tee, found)), None)


def outcome_of(library: Library, choices: ScoreChoices, today: datetime.date) -> ImportResult:
    """Work out what the import would do. Raises InputError."""
    check_range("", len(choices.rounds), 0, MAX_ROUNDS, "The number of rounds for one player")
    require(choices.keep_course or choices.rounds, "", "There is nothing to import.")
    said: list[str] = []
    player, deleted = None, 0
    if choices.keep_course:
        course = _course(library, choices, said)
        library = with_course(library, course)
        if choices.make_home:
            library = _at_home(library, course, choices.tee)
            said.insert(1, "It is your home course.")
    if choices.rounds:
        arrived = _player_with_rounds(library, choices, today, said)
        player, deleted = arrived.player.id, arrived.deleted
        library = library.with_entries(arrived.player)
    return ImportResult(library, player, " ".join(said), deleted)


def _at_home(library: Library, course: Course, found: FoundTee) -> Library:
    """Make a course the home course, with the user on the file's tee if it names one."""
    user, tee = me(library), _agreeing_tee(course, found) if found.name else None
    if tee and tee != user.tee_on(course):
        library = library.with_entries(user.playing(course, tee))
    return library if home_course(library) == course else library.with_profile(course=course.id)


def _course(library: Library, choices: ScoreChoices, said: list[str]) -> Course:
    name, found = choices.name_of(choices.course), choices.tee
    require(name, "", "Give the course a name.")
    known = with_name(likely_courses(library), name)
    if known and _agreeing_tee(known, found):
        course = known
        said.append(f"You already have “{name}”.")
    else:
        course_id = known.id if known else new_id()
        course = course_from(choices.course, course_id, name, found, choices.unit)
        if known:
            is_own = known.id not in shipped_courses()
            require(is_own, "", f"{name} has another card. Use a new name.")
            course = _replacing(known, course, choices.unit)
        said.append(f"This replaces the card of “{name}”." if known else f"You keep “{name}”.")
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


def _replacing(known: Course, new: Course, unit: Unit) -> Course:
    """Put a file's card in place of a known one, but keep the tees and ratings that it lacks.

    A tee keeps its id, so that players stay on it.
    """

    def in_place(tee: Tee) -> Tee:
        old = with_name(known.tees, tee.name)
        if old and known.size == new.size:
            tee = replace(tee, rating=tee.rating or old.rating, slope=tee.slope or old.slope)
        return replace(tee, id=old.id if old else new_id())

    tees = list(map(in_place, new.tees))
    others = [t for t in known.tees if not find(tees, t.id) and known.size == new.size]
    tees += [converted(tee, known.unit or unit, unit) for tee in others]
    return put(known, {"tees": tuple(tees[:MAX_TEES]), "unit": unit})


def _player_with_rounds(
    library: Library, choices: ScoreChoices, today: datetime.date, said: list[str]
) -> Arrival:
    name = choices.player_name
    require(name, "", "Give the player a name.")
    old = player_called(library, name)
    if not old:
        old = (
            put(me(library), {"name": name}) if choices.are_mine else Player(id=new_id(), name=name)
        )
    courses = likely_courses(library)

    def placed(played: FoundRound) -> Venue:
        found = played.course
        if found in choices.homes:
            called, home = found.name or "Unknown course", choices.homes[found]
        else:
            called = choices.name_of(found)
            require(called, "", "Give the course a name.")
            home = with_name(courses, called)
        return Venue(home.name, home.id, choices.tee_on(home, played)) if home else Venue(called)

    rounds = rounds_from(choices.rounds, placed, choices.day_first)
    # An app stamps its rounds itself, but a date that was written down may be a slip.
    ahead = {
        played.id: played.date
        for played, found in zip(rounds, choices.rounds, strict=True)
        if played.date and played.date > today and not found.day
    }
    rounds = [replace(played, date=None) if played.id in ahead else played for played in rounds]
    arrived = arrival(old, rounds, choices.bring_back)
    said.append(_arrival_words(arrived, choices.bring_back))
    said += _on_the_same_day(old, arrived.player)
    carded = (played for played in choices.rounds if not (played.total and played.tee.rating))
    homes = {home.name: None for p in carded if (home := choices.homes.get(p.course))}
    if homes:
        said.append(f"Rounds are scored on the pars of {' and '.join(list(homes)[:3])}")
        said[-1] += " and others." if len(homes) > 3 else "."
    if ahead:
        day = formatting.date_text(next(iter(ahead.values())))
        said.append(f"Dates that are still to come, such as {day}, are not used.")
    ids = {played.id for played in rounds}
    said += _cautions([played for played in arrived.player.rounds if played.id in ids])
    return arrived


def _arrival_words(arrived: Arrival, bring_back: bool) -> str:
    others = {
        "corrected": arrived.corrected,
        "already kept": arrived.already_kept,
        "deleted earlier and left out": 0 if bring_back else arrived.deleted,
    }
    first = formatting.counted(arrived.new, "new round") if arrived.new else "Nothing new"
    if arrived.corrected and not arrived.new:
        first = formatting.counted(others.pop("corrected"), "corrected round")
    rest = (f"; {formatting.number(count)} {what}" for what, count in others.items() if count)
    return f"{first} for “{arrived.player.name}”{''.join(rest)}."


def _on_the_same_day(old: Player, new: Player) -> list[str]:
    """Say what became of the first kept round on the day of another, where one is only a total.

    A total cannot show whether it is a correction or the day's other round.
    """
    before, after = ({played.id for played in each.rounds} for each in (old, new))
    arrived = {played.date: played for played in new.rounds if played.id not in before}
    for played in old.rounds:
        if played.date and (other := arrived.get(played.date)) and (played.total or other.total):
            which = f"The {played.strokes_taken} of {formatting.date_text(played.date)}"
            fate = "stays, as that day's other round" if played.id in after else "is corrected"
            return [f"{which} {fate}."]
    return []


def _cautions(rounds: list[Round]) -> Iterator[str]:
    """Say which of the rounds that an import keeps will not count as the golfer may expect."""
    faults = Counter(score(played, None).fault for played in rounds)
    for fault, words in _WILL_NOT_COUNT.items():
        if faults[fault]:
            yield f"{formatting.number(faults[fault])} will not count, {words}"
    if undated := sum(not played.date for played in rounds):
        yield (
            f"No date was found for {formatting.counted(undated, 'round')}: undated ones count as "
            "the oldest. Type their dates on the Rounds tab."
        )
