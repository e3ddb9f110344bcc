"""The library as a frozen value, and the entries in it. These structs are also its saved form."""

import datetime
from collections.abc import Iterable, Iterator
from typing import Literal, Protocol, TypeAlias, TypeVar

from msgspec.structs import replace

from lvbgui.engine.gacha.model.account import AccountLabel
from lvbgui.engine.gacha.model.banner import MAX_CURRENCY, Banner
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.refunds import check_maxed
from lvbgui.engine.gacha.pity.scenario import PityGoal, Position
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.golf.match.scenario import HoleScore, Override, RiskyShot, TeeChoice, check_index
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course, HoleSketch
from lvbgui.engine.golf.model.player import MAX_ROUNDS, Record, Round
from lvbgui.engine.validation import Frozen, check_name, check_range, require
from lvbgui.library.history import History


class PoolEntry(Frozen, frozen=True, kw_only=True):
    """The part of a pity state that all of a pool's banners share."""

    id: str
    pity_state: PityState = PityState()


class BannerEntry(Frozen, frozen=True, kw_only=True):
    """The part of a pity state that is one banner's own, and what was last asked about it."""

    id: str
    position: Position = Position()
    wanted: int = 1


class Account(Frozen, frozen=True, kw_only=True):
    """Savings and pity in one game. `goals` and `plan` are the two tabs' latest questions."""

    id: str
    game: str
    name: str
    pulls: int = 0
    currency: int = 0
    maxed: float | None = None
    counted_on: datetime.date | None = None
    pools: tuple[PoolEntry, ...] = ()
    banners: tuple[BannerEntry, ...] = ()
    goals: tuple[PityGoal, ...] = ()
    plan: PlanScenario | None = None
    # It changes with the history, so that no undo deletes an account that has newer pulls.
    history_stamp: str = ""
    # Of a game's accounts, the one with the highest was chosen last.
    last_chosen: int = 0

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_range("pulls", self.pulls, 0, MAX_CURRENCY, "The pulls in hand")
        check_range("currency", self.currency, 0, MAX_CURRENCY, "The currency in hand")
        check_maxed(self.maxed)

    @property
    def label(self) -> AccountLabel:
        return AccountLabel(id=self.id, game=self.game, name=self.name)


class CourseEntry(Frozen, frozen=True, kw_only=True):
    """A course and what belongs to its holes. One that comes with the app has no `course` here,
    and `sketches` are those that the user has drawn on it.

    `first_hole`, `playoff` and `review` are those of the latest round on it.
    """

    id: str
    name: str
    course: Course | None = None
    sketches: tuple[HoleSketch, ...] = ()
    shots: tuple[RiskyShot, ...] = ()
    overrides: tuple[Override, ...] = ()
    first_hole: int = 1
    playoff: tuple[int, ...] = ()
    review: tuple[HoleScore, ...] = ()


class PlayerEntry(Frozen, frozen=True, kw_only=True):
    id: str
    name: str
    index: float | None = None
    tees: tuple[TeeChoice, ...] = ()
    records: tuple[Record, ...] = ()
    game: Bag = Bag()

    def __post_init__(self) -> None:
        check_name("name", self.name)
        check_index(self.index)
        fits = max(len(self.rounds), len(self.records)) <= MAX_ROUNDS
        require(fits, "records", f"A player can keep up to {MAX_ROUNDS:,} rounds.")

    @property
    def rounds(self) -> list[Round]:
        return [played for record in self.records for played in record.rounds]


LibraryEntry: TypeAlias = Account | Banner | CourseEntry | PlayerEntry | History
Kind: TypeAlias = Literal["accounts", "rules", "courses", "players", "histories"]

KINDS: dict[Kind, type[LibraryEntry]] = {
    "accounts": Account,
    "rules": Banner,
    "courses": CourseEntry,
    "players": PlayerEntry,
    "histories": History,
}


def kind_of(entry: LibraryEntry) -> Kind:
    return next(kind for kind, struct in KINDS.items() if isinstance(entry, struct))


class Library(Frozen, frozen=True, kw_only=True):
    """Each kind is in the order in which its entries were first added."""

    accounts: tuple[Account, ...] = ()
    rules: tuple[Banner, ...] = ()
    courses: tuple[CourseEntry, ...] = ()
    players: tuple[PlayerEntry, ...] = ()
    histories: tuple[History, ...] = ()

    def entries(self) -> Iterator[LibraryEntry]:
        for kind in KINDS:
            yield from getattr(self, kind)

    def get(self, kind: Kind, entry_id: str) -> LibraryEntry | None:
        return find(getattr(self, kind), entry_id)

    def version_of(self, entry: LibraryEntry) -> LibraryEntry | None:
        """This library's entry with the same id."""
        return self.get(kind_of(entry), entry.id)

    def with_entries(self, entries: Iterable[LibraryEntry]) -> "Library":
        library = self
        for entry in entries:
            kind = kind_of(entry)
            library = replace(library, **{kind: with_item(getattr(library, kind), entry)})
        return library

    def without(self, entry: LibraryEntry) -> "Library":
        kind = kind_of(entry)
        return replace(self, **{kind: tuple(e for e in getattr(self, kind) if e.id != entry.id)})


class HasId(Protocol):
    @property
    def id(self) -> object: ...


Item = TypeVar("Item", bound=HasId)


def find(items: Iterable[Item], item_id: object) -> Item | None:
    return next((item for item in items if item.id == item_id), None)


def with_item(items: tuple[Item, ...], new: Item) -> tuple[Item, ...]:
    """In place of the one with its id, or else at the end."""
    if find(items, new.id) is None:
        return (*items, new)
    return tuple(new if item.id == new.id else item for item in items)
