"""The library as an SQLite database, one row for each entry. See docs/formats/library.md."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from lvbgui.ids import new_id
from lvbgui.library.entries import KINDS, Account, Kind, Library, LibraryEntry, kind_of
from lvbgui.storage.banner_table import Json, packed, unpacked
from lvbgui.storage.files import FileError, cause_of, write

FORMAT = 1
SUFFIX = ".sqlite"
MAX_MEGABYTES = 1000
APPLICATION_ID = int.from_bytes(b"lvbl")
SCHEMA = (
    "CREATE TABLE entries (kind TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL,"
    " UNIQUE (kind, id))",
    "CREATE TABLE revision (id TEXT NOT NULL)",
)

_Key = tuple[Kind, str]


class DamagedError(ValueError):
    pass


READ_ERRORS = (sqlite3.Error, UnicodeError, DamagedError)


class NewerError(ValueError):
    pass


def is_damage(error: Exception) -> bool:
    """Unlike a full disk or a lock, which pass. Damaged text can fail with no code at all."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def connect(path: Path | str, wait: float = 0) -> closing[sqlite3.Connection]:
    """The caller begins and commits transactions. Closing rolls back one that is still open."""
    return closing(sqlite3.connect(path, timeout=wait, isolation_level=None))


def is_blank(database: sqlite3.Connection) -> bool:
    return not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]


def create(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute(f"PRAGMA user_version = {FORMAT}")
    for statement in SCHEMA:
        database.execute(statement)
    database.execute("INSERT INTO revision VALUES (?)", [new_id()])


def revision_of(database: sqlite3.Connection) -> str:
    """It changes with every write. Raises for a database that this version must not use."""
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise DamagedError("it is not an lvbgui library")
    if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
        raise NewerError(f"a newer lvbgui saved it, in format {version}. Update lvbgui to use it")
    return str(database.execute("SELECT max(id) FROM revision").fetchone()[0])


def read(database: sqlite3.Connection, known: Iterable[LibraryEntry] = ()) -> Library:
    # A damaged page can hide rows without any error.
    if database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError("it is damaged or cut short")
    by_kind: dict[Kind, list[Json]] = {kind: [] for kind in KINDS}
    for entry in entries_in(database, known):
        if entry is None:
            raise DamagedError("an entry in it is damaged")
        by_kind[kind_of(entry)].append(entry)
    fields: Json = {kind: tuple(entries) for kind, entries in by_kind.items()}
    return Library(**fields)


def entries_in(
    database: sqlite3.Connection, known: Iterable[LibraryEntry] = ()
) -> Iterator[LibraryEntry | None]:
    """None for each that cannot be read. Those in `known` are not decoded again."""
    rows = {(kind_of(entry).encode(), _encoded(entry)): entry for entry in known}
    query = "SELECT CAST(kind AS BLOB), CAST(json AS BLOB) FROM entries ORDER BY rowid"
    for kind, content in database.execute(query):
        yield rows.get((kind, content)) or _decoded(kind, content)


def update(database: sqlite3.Connection, old: Library, new: Library) -> None:
    """Writes only the entries that differ."""
    before, after = ({(kind_of(e), e.id): e for e in each.entries()} for each in (old, new))
    for key in before.keys() - _staying(list(before), list(after)):
        database.execute("DELETE FROM entries WHERE kind = ? AND id = ?", key)
        del before[key]
    for key, entry in after.items():
        if entry != before.get(key):
            database.execute(
                "INSERT INTO entries VALUES (?, ?, ?)"
                " ON CONFLICT (kind, id) DO UPDATE SET json = excluded.json",
                (*key, _encoded(entry).decode()),
            )
    database.execute("UPDATE revision SET id = ?", [new_id()])


def _staying(before: list[_Key], after: list[_Key]) -> set[_Key]:
    """Rows can only be added at the end, so those after an entry that undo puts back must move."""
    rows, staying = {key: row for row, key in enumerate(before)}, set()
    for kind in KINDS:
        last = -1
        for key in (key for key in after if key[0] == kind):
            if rows.get(key, -1) <= last:
                break
            last = rows[key]
            staying.add(key)
    return staying


def save(path: Path, library: Library) -> None:
    """A new file, whole or not at all: an export, a backup, or a damaged one's replacement."""
    with connect(":memory:") as database:
        create(database)
        update(database, Library(), library)
        write(path, database.serialize())


def load(path: Path) -> Library:
    """Reads a copy in memory, so that the file is neither locked nor changed."""
    try:
        if not 0 < path.stat().st_size <= MAX_MEGABYTES * 10**6:
            raise DamagedError(f"it is empty, or over {MAX_MEGABYTES:,} MB")
        with connect(":memory:") as database:
            database.deserialize(path.read_bytes())
            revision_of(database)
            return read(database)
    except (sqlite3.Error, UnicodeError) as error:
        foreign = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB
        cause = "it is not an lvbgui library" if foreign else "it is damaged or cut short"
        raise FileError(f"Cannot open {path.name}: {cause}.") from error
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot open {path.name}: {cause_of(error)}") from error


def _encoded(entry: LibraryEntry) -> bytes:
    if not isinstance(entry, Account):
        return msgspec.json.encode(entry)
    banners: dict[str, Json] = {}
    fields = packed(msgspec.to_builtins(entry), banners)
    return msgspec.json.encode(fields | {"goal_banners": banners})


def _decoded(kind: bytes, content: bytes) -> LibraryEntry | None:
    try:
        struct: Json = KINDS[kind.decode()]  # type: ignore[index]
        if struct is not Account:
            return msgspec.json.decode(content, type=struct)  # type: ignore[no-any-return]
        fields = msgspec.json.decode(content)
        banners = fields.pop("goal_banners")
        return msgspec.convert(unpacked(fields, banners), Account)
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
