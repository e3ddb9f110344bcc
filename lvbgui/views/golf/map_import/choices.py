"""What the golfer chooses about a map, and the course that comes of it."""

import dataclasses
from string import ascii_uppercase

from msgspec.structs import replace

from lvbgui.engine.golf.model.course import PARS, Course
from lvbgui.engine.validation import Frozen, check_name, check_range, require, unused_name
from lvbgui.ids import new_id
from lvbgui.importers.maps import conversion
from lvbgui.importers.maps.courses import MappedCourse
from lvbgui.importers.maps.holes import MappedHole
from lvbgui.library.entries import Library
from lvbgui.library.golf.current import known_courses, me, unit_of
from lvbgui.views.text.formatting import counted, listed

_FAR_FROM_THE_CARD = 0.25


class MapChoices(Frozen, frozen=True):
    """Holds a number and a par for each of a course's holes. One with no number is left out.

    `card` is the id of the course to join, or empty for a new one of this `name`. The golfer's
    own work on that course is kept, unless they choose to `overwrite` it.
    """

    course: MappedCourse
    numbers: tuple[int | None, ...]
    pars: tuple[int, ...]
    card: str
    name: str
    overwrite: bool = False

    def __post_init__(self) -> None:
        for at, par in enumerate(self.pars):
            check_range(f"pars.{at}", par, PARS[0], PARS[-1], "Par")

    def label(self, at: int) -> str:
        """Name a hole in the list and on the picture: by its number, or else by a letter."""
        turn, letter = divmod(at, len(ascii_uppercase))
        return str(self.numbers[at] or f"{ascii_uppercase[letter]}{turn or ''}")

    def card_in(self, library: Library) -> Course | None:
        return known_courses(library).get(self.card)

    def worked_on(self, library: Library) -> list[int]:
        """List the holes of the card on which this map would undo the golfer's work."""
        card = self.card_in(library)
        return conversion.worked_on(card, self.numbered) if card else []

    def with_number(self, at: int, number: int | None) -> "MapChoices":
        """Number a hole. One that had this number takes its old one."""
        check_range("", number, 1, 18, "A hole's number")
        numbers = [self.numbers[at] if number and old == number else old for old in self.numbers]
        numbers[at] = number
        return replace(self, numbers=tuple(numbers))

    @property
    def numbered(self) -> dict[int, MappedHole]:
        each = zip(self.numbers, self.pars, self.course.holes, strict=True)
        return {number: dataclasses.replace(hole, par=par) for number, par, hole in each if number}


def first_choices(course: MappedCourse, library: Library, file_name: str) -> MapChoices:
    """Join the card that has most of these holes, with its numbers, or else their namesake.

    A file's name may find the card, but never names a course: it is "map" or "export" as a rule.
    """
    numbers, cards = conversion.first_numbers(course.holes), known_courses(library).values()
    highest, name = max(number or 0 for number in numbers), f"{course.name or file_name} "
    found = [
        card
        for card in cards
        if name.casefold().startswith(f"{card.name} ".casefold())
        and card.size >= highest
        and not course.part
    ]
    for card in cards:
        known = conversion.numbers_on(card, course.holes)
        if known.count(None) < len(known) / 2:
            free = {*range(1, card.size + 1)} - {*known}
            rest = (number if number in free else None for number in numbers)
            found, numbers = [card], [old or new for old, new in zip(known, rest, strict=True)]
            break
    return MapChoices(
        course,
        tuple(numbers),
        tuple(hole.likely_par for hole in course.holes),
        found[0].id if len(found) == 1 else "",
        course.name and unused_name(course.name, (card.name for card in cards)),
    )


def course_from(choices: MapChoices, library: Library) -> Course:
    """Raises InputError."""
    holes, card = choices.numbered, choices.card_in(library)
    require(holes, "", "Give at least one hole its number.")
    if card is None:
        require(choices.name.strip(), "name", "Type the course's name, as it is on your card.")
        check_name("name", choices.name)
        return conversion.new_course(new_id(), choices.name, holes, unit_of(library))
    require(max(holes) <= card.size, "", f"That card has only {card.size} holes.")
    return conversion.joined(card, holes, unit_of(library), choices.overwrite)


def summary_of(choices: MapChoices, library: Library) -> str:
    card, kept = choices.card_in(library), choices.worked_on(library)
    holes = counted(len(choices.numbered) - (0 if choices.overwrite else len(kept)), "hole")
    if card:
        return f"Adds the map of {holes} to {card.name}."
    return f"Makes the course {choices.name}, with {holes}. Next, you confirm their sides."


def warnings_of(choices: MapChoices, course: Course, library: Library) -> list[str]:
    """Say what the import guesses, leaves out or replaces. `course` is its result."""
    holes, card = choices.numbered, choices.card_in(library)
    tee = me(library).tee_on(course)

    def differs(number: int, hole: MappedHole) -> bool:
        off = abs(hole.length / (course.yards(tee, number) or hole.length) - 1)
        return off > _FAR_FROM_THE_CARD

    lost = "Holes that lose what you drew or corrected: {}."
    kept = "Holes that stay as you drew or corrected them: {}."
    about = {
        "Left out, for want of a number: {}.": [
            choices.label(at) for at, number in enumerate(choices.numbers) if not number
        ],
        "Holes with no map: {}." if card else "Holes with no map, put down as par 4: {}.": [
            str(number) for number in range(1, course.size + 1) if number not in holes
        ],
        lost if choices.overwrite else kept: list(map(str, choices.worked_on(library))),
        "Check the numbers of the holes whose length is far from the card's: {}.": [
            str(number) for number, hole in holes.items() if differs(number, hole)
        ],
    }
    warnings = [text.format(listed(names)) for text, names in about.items() if names]
    if not card:
        is_stated = conversion.stated_indexes(holes, course.size)
        warnings += [] if is_stated else ["The stroke indexes are guesses."]
        warnings.append(
            "Then copy in your card's rating, slope and lengths, under Edit… in the bar."
        )
    return warnings
