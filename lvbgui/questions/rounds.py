"""What the Rounds tab takes from the library: a player with every round, and a course's card."""

import datetime
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player, Record
from lvbgui.engine.golf.season.cards import card_of, is_outdated
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.library.entries import Library, PlayerEntry, find
from lvbgui.library.snapshot import Snapshot
from lvbgui.presets.rounds import example
from lvbgui.questions.golf import known_courses


def snapshots(scenario: RoundsScenario) -> Iterator[Snapshot[RoundsScenario, Any]]:
    if scenario.player.id:
        yield RoundsPlayer(scenario.player.id)


class RoundsPlayer(Snapshot[RoundsScenario, PlayerEntry]):
    kind = "players"

    def read(self, scenario: RoundsScenario, entry: PlayerEntry) -> RoundsScenario:
        player = Player(id=entry.id, name=entry.name, records=entry.records)
        return replace(scenario, player=player, index=entry.index)

    def write(self, scenario: RoundsScenario, entry: PlayerEntry | None) -> PlayerEntry:
        player = scenario.player
        entry = entry or PlayerEntry(id=self.id, name=player.name)
        return put(entry, {"name": player.name, "index": scenario.index, "records": player.records})

    def drop(self, scenario: RoundsScenario) -> RoundsScenario:
        return replace(scenario, player=example().player, index=None, shown="")


def with_player(scenario: RoundsScenario, library: Library, entry: PlayerEntry) -> RoundsScenario:
    """A new round that has no scores yet moves to where they last played."""
    scenario = replace(RoundsPlayer(entry.id).read(scenario, entry), shown="")
    if scenario.new_round.holes_played:
        return scenario
    return replace(scenario, new_card=_usual_card(library, entry) or scenario.new_card)


def _usual_card(library: Library, player: PlayerEntry) -> Record | None:
    """Failing a round, the tee that they chose last, or else the user's newest course."""

    def last_played(record: Record) -> datetime.date:
        dates = (played.date for played in record.rounds if played.date)
        return max(dates, default=datetime.date.min)

    for record in sorted(player.records, key=last_played, reverse=True):
        if card := current_card(library, record):
            return card
    courses = known_courses(library)
    for choice in reversed(player.tees):
        for tee in courses[choice.id].tees if choice.id in courses else ():
            if tee.id == choice.tee:
                return card_of(courses[choice.id], tee)
    own = (entry.course for entry in reversed(library.courses) if entry.course)
    return next((card_of(course, course.tees[0]) for course in own), None)


def known_course(library: Library, card: Record) -> Course | None:
    courses = known_courses(library)
    by_name = (course for course in courses.values() if card.is_on(course))
    return courses.get(card.course) or next(by_name, None)


def current_card(library: Library, card: Record) -> Record | None:
    """As the library has that course and tee now. None if it lacks the course."""
    course = known_course(library, card)
    return card_on(course, card) if course else None


def corrected_card(library: Library, card: Record) -> Record | None:
    """The current card where it is another. A shipped course is corrected in the user's copy."""
    own = (entry.course for entry in reversed(library.courses) if entry.course)
    copy = next((each for each in own if card.course and each.copied_from == card.course), None)
    today = card_on(copy, card) if copy else current_card(library, card)
    return today if today and is_outdated(card, today) else None


def card_on(course: Course, card: Record) -> Record:
    """From the same tee, as far as that can be told."""
    tees = [tee for tee in course.tees if card.tee and tee.id == card.tee]
    tees += [tee for tee in course.tees if tee.name.casefold() == card.tee_name.casefold()]
    tees += [tee for tee in course.tees if (tee.rating, tee.slope) == (card.rating, card.slope)]
    return card_of(course, (tees or course.tees)[0])


def adopted(scenario: RoundsScenario, library: Library) -> RoundsScenario:
    """The example gives way to the player with the most rounds, once anyone has one."""
    player = None if scenario.player.id else keenest(library)
    return with_player(scenario, library, player) if player else scenario


def keeper(library: Library, *likely: Player | None) -> PlayerEntry | None:
    """Whom a new round is for: the first of these who is in the library, or else the keenest."""
    own = (find(library.players, player.id) for player in likely if player)
    return next(filter(None, own), None) or keenest(library)


def keenest(library: Library) -> PlayerEntry | None:
    players = (player for player in library.players if player.rounds)
    return max(players, key=lambda player: len(player.rounds), default=None)


def with_current_card(
    scenario: RoundsScenario, library: Library, before: Library | None
) -> RoundsScenario:
    """A new round follows its course as that is corrected. A kept one has the card of its day."""
    if before and before.courses == library.courses:
        return scenario
    card = current_card(library, scenario.new_card)
    return replace(scenario, new_card=card) if card and card != scenario.new_card else scenario
