"""The library as a frozen value. It and its entries are also their saved form."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item, without_item
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.golf.model.course import Course, Unit
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.wind import Wind
from lvbgui.engine.validation import Frozen
from lvbgui.library.history import History

LibraryEntry: TypeAlias = Account | Banner | Course | Player | History
EntryKind: TypeAlias = Literal["accounts", "banners", "courses", "players", "histories"]

KINDS: dict[EntryKind, type[LibraryEntry]] = {
    "accounts": Account,
    "banners": Banner,
    "courses": Course,
    "players": Player,
    "histories": History,
}


def kind_of(entry: LibraryEntry) -> EntryKind:
    return next(kind for kind, struct in KINDS.items() if isinstance(entry, struct))


class Profile(Frozen, frozen=True, kw_only=True):
    """Says which entries the two halves are about, by id. An id may name no entry.

    `game` is None until one is chosen, and empty for the user's own rules. `accounts` are those
    that were chosen, the latest first. Without a `unit`, lengths are in the course's.
    """

    game: str | None = None
    accounts: tuple[str, ...] = ()
    me: str = "me"
    course: str = ""
    unit: Unit | None = None
    wind: Wind = Wind()


class Library(Frozen, frozen=True, kw_only=True):
    """Holds each kind of entry in the order in which they were added.

    An entry with the id of a shipped banner or course stands in for that one.
    """

    profile: Profile = Profile()
    accounts: tuple[Account, ...] = ()
    banners: tuple[Banner, ...] = ()
    courses: tuple[Course, ...] = ()
    players: tuple[Player, ...] = ()
    histories: tuple[History, ...] = ()

    def entries(self) -> Iterator[LibraryEntry]:
        for kind in KINDS:
            yield from getattr(self, kind)

    def version_of(self, entry: LibraryEntry) -> LibraryEntry | None:
        """Find this library's entry of the same kind and id."""
        return find(getattr(self, kind_of(entry)), entry.id)

    def with_entries(self, *entries: LibraryEntry) -> "Library":
        library = self
        for entry in entries:
            kind = kind_of(entry)
            library = replace(library, **{kind: with_item(getattr(library, kind), entry)})
        return library

    def without(self, entry: LibraryEntry) -> "Library":
        kind = kind_of(entry)
        return replace(self, **{kind: without_item(getattr(self, kind), entry.id)})

    def with_profile(self, **fields: object) -> "Library":
        return replace(self, profile=replace(self.profile, **fields))
