"""What an import does to the scenario, given the user's choices."""

from typing import NamedTuple

from lvbgui.changes import put
from lvbgui.engine.golf.course import MAX_TEES, Course, Tee
from lvbgui.engine.golf.players import MAX_ROUNDS, Player
from lvbgui.engine.golf.scenario import GolfScenario
from lvbgui.engine.validation import MAX_NAME, check_range, require, unused_name
from lvbgui.scorecards.conversion import course_from, indexes_of, records_from
from lvbgui.scorecards.reading import FoundCourse, FoundRound, FoundTee
from lvbgui.views.golf import edits
from lvbgui.views.text import formatting


class Choices(NamedTuple):
    """`course` is called `course_name`, and is played next if `play` is set. Rounds without pars
    were played on the known course `played_on`. `side` is "me", "opponent", or empty to just keep.
    """

    course: FoundCourse
    tee: FoundTee
    course_name: str
    play: bool
    played_on: str
    rounds: list[FoundRound]
    player_name: str
    side: str


class Outcome(NamedTuple):
    scenario: GolfScenario
    summary: str


def _agreeing_tee(course: Course, found: FoundTee) -> int | None:
    """The first tee of which the file says nothing different."""
    for at, tee in enumerate(course.tees):
        card = dict(enumerate(tee.holes, 1))
        if (
            all(n in card and card[n].par == par for n, par in found.pars.items())
            and all(n in card and card[n].stroke_index == i for n, i in indexes_of(found).items())
            and all(n in card and card[n].length == far for n, far in found.lengths.items())
            and found.rating in (None, tee.rating)
            and found.slope in (None, tee.slope)
        ):
            return at
    return None


def name_for(scenario: GolfScenario, found: FoundCourse, source: str) -> str:
    """The file's name for a course; else that of a known one with its card; else a new one."""
    known = edits.known_courses(scenario)
    if found.name:
        spelt = {name.casefold(): name for name in known}
        return spelt.get(found.name[:MAX_NAME].casefold(), found.name[:MAX_NAME])
    # The course on show first, then the user's own.
    for course in filter(None, [scenario.course, *scenario.courses, *known.values()]):
        if _agreeing_tee(course, found.tees[0]) is not None:
            return course.name
    return unused_name(source, known)


def imported(scenario: GolfScenario, choices: Choices) -> Outcome:
    """Raises InputError if the choices cannot be carried out."""
    check_range("", len(choices.rounds), 0, MAX_ROUNDS, "The number of rounds for one player")
    require(choices.play or choices.rounds, "", "There is nothing to import.")
    said: list[str] = []
    before = scenario
    if choices.play:
        scenario = _with_course(scenario, choices, said)
    if choices.rounds:
        scenario = _with_rounds(scenario, before, choices, said)
    return Outcome(scenario, " ".join(said))


def _with_course(scenario: GolfScenario, choices: Choices, said: list[str]) -> GolfScenario:
    name, found = choices.course_name, choices.tee
    require(name, "", "Give the course a name.")
    known = edits.known_courses(scenario).get(name)
    tee = _agreeing_tee(known, found) if known else None
    if known and tee is not None:
        course = known
        said.append(f"You play “{name}”, which you already have.")
    else:
        course, tee = course_from(choices.course, name, found), 0
        if known:
            require(not edits.is_shipped(known), "", f"{name} has another card. Use a new name.")
            names = {each.name for each in course.tees}
            kept = [t for t in known.tees if t.name not in names and known.size == course.size]
            course = put(course, {"tees": (*course.tees, *kept)[:MAX_TEES]})
        said.append(f"You play “{name}”{', whose card this replaces' if known else ''}.")
        indexes = indexes_of(found)
        if not indexes:
            said.append("Its stroke indexes are guesses: correct them on the scorecard.")
        elif len(set(indexes.values())) < len(indexes):
            said.append("A stroke index is used twice: correct it on the scorecard.")
        elif indexes != found.stroke_indexes:
            said.append("Its stroke indexes become odd on the front nine and even on the back.")
    if course != scenario.course:
        return put(edits.on_course(scenario, course), {"me.tee": tee, "opponent.tee": tee})
    names_a_tee = choices.side and found.name
    return put(scenario, {f"{choices.side}.tee": tee}) if names_a_tee else scenario


def _with_rounds(
    scenario: GolfScenario, before: GolfScenario, choices: Choices, said: list[str]
) -> GolfScenario:
    known = edits.known_courses(scenario)
    name = choices.player_name
    require(name, "", "Give the player a name.")

    def placed(found: FoundCourse) -> tuple[str, Tee | None]:
        if not any(tee.pars for tee in found.tees):
            home = known.get(name_for(before, found, "") if found.name else choices.played_on)
            if not home:
                return found.name, None
            on_show = home == scenario.course
            return home.name, scenario.tee_of(scenario.me) if on_show else home.tees[0]
        if found is choices.course:
            require(choices.course_name, "", "Give the course a name.")
            return choices.course_name, None
        return name_for(before, found, "Another course"), None

    records = records_from(choices.rounds, placed)
    old = next((p for p in scenario.players if p.name == name), None) or Player(name=name)
    player = old.adding(records)
    new = player.round_count - old.round_count
    said.append(f"{formatting.counted(new, 'new round')} for “{name}”")
    said[-1] += f"; {again:,} already kept." if (again := len(choices.rounds) - new) else "."
    if not all(p.course.name or p.tee.pars for p in choices.rounds):
        said.append(f"They are scored on the pars of {choices.played_on}.")
    if unusable := sum(len(record.rounds) for record in records if not any(record.pars)):
        said.append(
            f"{unusable:,} will not count, for want of pars: add their course, then import again."
        )
    others = tuple(other for other in scenario.players if other.name != name)
    scenario = put(scenario, {"players": tuple(sorted((*others, player), key=lambda p: p.name))})
    if not choices.side:
        return scenario
    if not scenario.course:
        scenario = edits.on_course(scenario, known[choices.played_on])
    return put(scenario, {f"{choices.side}.player": name})
