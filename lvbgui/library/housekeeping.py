"""Renaming, copying, comparing and deleting entries of any kind."""

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.player import Record
from lvbgui.library.entries import Account, CourseEntry, Library, LibraryEntry, PlayerEntry, kind_of
from lvbgui.library.gacha.accounts import accounts_for
from lvbgui.library.golf.records import with_rounds


def copy_of(entry: LibraryEntry, entry_id: str, name: str) -> LibraryEntry:
    """Raises InputError for a name that cannot be used."""
    values = {"id": entry_id, "name": name}
    if isinstance(entry, CourseEntry) and entry.course:
        values |= {"course.id": entry_id, "course.name": name}
    return put(entry, values)


def names_beside(library: Library, entry: LibraryEntry) -> list[str]:
    """The names that would be listed with this entry's."""
    if isinstance(entry, Account):
        return [account.name for account in accounts_for(library, entry.game)]
    return [other.name for other in getattr(library, kind_of(entry))]


def covers(own: LibraryEntry | None, other: LibraryEntry) -> bool:
    """Whether nothing is lost by keeping only the first."""
    if isinstance(own, PlayerEntry) and isinstance(other, PlayerEntry):
        counts = {record for record in other.records if record.counts}
        rounds = {played.id for played in other.rounds}
        has_rounds = counts <= set(own.records) and rounds <= {played.id for played in own.rounds}
        return has_rounds and other.game in (own.game, Bag())
    if isinstance(own, CourseEntry) and isinstance(other, CourseEntry):
        of_holes = {*other.shots, *other.overrides, *other.sketches}
        return own.course == other.course and of_holes <= {
            *own.shots,
            *own.overrides,
            *own.sketches,
        }
    return own == other


def deleting(library: Library, entry: LibraryEntry) -> Library:
    """Rounds outlive their course, under its name, and count again on a new one of that name.

    A history goes with its account.
    """
    if isinstance(entry, Account) and (history := library.get("histories", entry.id)):
        library = library.without(history)
    if not (isinstance(entry, CourseEntry) and entry.course):
        return library.without(entry)

    def unfiled(record: Record) -> Record:
        gone = record.course == entry.id
        return replace(record, course="", course_name=entry.name) if gone else record

    players = (
        with_rounds(replace(player, records=()), [unfiled(record) for record in player.records])
        for player in library.players
        if any(record.course == entry.id for record in player.records)
    )
    return library.without(entry).with_entries(players)
