"""The library and its questions as an SQLite database. See docs/formats/library.md."""

import contextlib
import hashlib
import sqlite3
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from lvbgui.document import Document, Questions
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.numerals import numeral
from lvbgui.library.entries import KINDS, Library, Profile, kind_of
from lvbgui.storage import upgrade
from lvbgui.storage.decoding import Json
from lvbgui.storage.files import FileError, cause_of, write
from lvbgui.storage.tee_table import packed, unpacked

FORMAT = 2
SUFFIX = ".sqlite"
MAX_MEGABYTES = 1000
APPLICATION_ID = int.from_bytes(b"lvbl")
SCHEMA = (
    "CREATE TABLE parts (kind TEXT NOT NULL, id TEXT NOT NULL, json TEXT NOT NULL,"
    " checksum TEXT NOT NULL, PRIMARY KEY (kind, id))",
)

Key: TypeAlias = tuple[str, str]
"""A row's kind and id."""

_MANIFEST, _PROFILE = ("contents", ""), ("profile", "")
_QUESTIONS = {field.name: field.type for field in msgspec.structs.fields(Questions)}


class Manifest(msgspec.Struct, frozen=True):
    """Lists the kind, id and checksum of every other row, so that a missing one is noticed.

    `revision` counts the library's saves, and so orders its versions without a clock.
    """

    format: int
    revision: int
    rows: tuple[tuple[str, str, str], ...]


class Row(NamedTuple):
    part: Any
    json: bytes
    checksum: str


Rows: TypeAlias = Mapping[Key, Row]
_STRUCTS: dict[Any, Any] = {**KINDS, "rounds": Player, "contents": Manifest, "profile": Profile}


class DamagedError(ValueError):
    pass


class NewerError(ValueError):
    pass


def rows_of(document: Document, revision: int = 0, known: Rows | None = None) -> Rows:
    """Encode a document. Parts that are in the `known` rows are not encoded again."""
    parts: dict[Key, object] = {_PROFILE: document.library.profile}
    parts |= {(kind_of(entry), entry.id): entry for entry in document.library.entries()}
    for player in document.library.players:  # so that a new index does not write them all again
        parts["players", player.id] = replace(player, rounds=())
        parts["rounds", player.id] = Player(rounds=player.rounds)
    parts |= {("questions", key): getattr(document.questions, key) for key in _QUESTIONS}
    rows = {
        key: known[key] if known and key in known and known[key].part == part else _row(key, part)
        for key, part in parts.items()
    }
    listed = tuple((*key, row.checksum) for key, row in rows.items())
    return rows | {_MANIFEST: _row(_MANIFEST, Manifest(FORMAT, revision, listed))}


def document_of(rows: Rows) -> Document:
    by_kind: dict[str, Any] = {
        kind: tuple(row.part for key, row in rows.items() if key[0] == kind) for kind in KINDS
    }
    players = {player.id: player for player in by_kind["players"]}
    for (kind, row_id), row in rows.items():
        if kind == "rounds":  # after damage, they may be all that is left of their player
            player = players.get(row_id) or Player(id=row_id, name="Recovered")
            players[row_id] = replace(player, rounds=row.part.rounds)
    by_kind["players"] = tuple(players.values())
    questions = {key[1]: row.part for key, row in rows.items() if key[0] == "questions"}
    library = Library(profile=rows[_PROFILE].part, **by_kind)
    return Document(library=library, questions=Questions(**questions))


def manifest_of(rows: Rows) -> Manifest:
    contents: Manifest = rows[_MANIFEST].part
    return contents


def save(path: Path, rows: Rows) -> None:
    """Write a new file, whole or not at all."""
    with _connect(":memory:") as database:
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {FORMAT}")
        for statement in SCHEMA:
            database.execute(statement)
        _write_changes(database, {}, rows)
        write(path, database.serialize(), private=True)


def update(path: Path, old: Rows, new: Rows) -> bool:
    """Write the rows that differ, as one transaction. False if the file is no longer `old`.

    Raises sqlite3.Error for what may pass, such as a full disk.
    """
    try:
        with _connect(f"{path.absolute().as_uri()}?mode=rw") as database:
            database.execute("PRAGMA secure_delete = ON")  # or deleted pulls would linger in it
            database.execute("BEGIN IMMEDIATE")
            found = database.execute("SELECT checksum FROM parts WHERE kind = 'contents'")
            if found.fetchall() != [(old[_MANIFEST].checksum,)]:
                return False
            _write_changes(database, old, new)
            database.execute("COMMIT")
    except (sqlite3.Error, UnicodeError) as error:
        if path.exists() and not _is_damage(error):
            raise
        return False
    return True


def read(
    path: Path, convert: upgrade.Converter = upgrade.converted, known: Rows | None = None
) -> Rows:
    """Read a whole library, and `convert` one of format 1. `known` rows are not decoded again.

    Raises DamagedError or NewerError; or OSError or sqlite3.Error for what may pass.
    """
    if not 0 < path.stat().st_size <= MAX_MEGABYTES * 10**6:
        raise DamagedError(f"it is empty, or over {numeral(MAX_MEGABYTES)} MB")
    try:
        with _connect(path) as database:
            if _pragma(database, "application_id") != APPLICATION_ID:
                raise DamagedError("it is not an lvbgui library")
            if (version := _pragma(database, "user_version")) > FORMAT:
                _refuse_newer(path, version)
            if _pragma(database, "integrity_check(1)") != "ok":
                raise DamagedError("it is damaged or cut short")
            if version == 1:
                return _from_format_1(database, convert)
            found = dict(_sound_rows(database, known or {}))
    except (sqlite3.Error, UnicodeError) as error:
        if not _is_damage(error):
            raise
        foreign = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB
        cause = "it is not an lvbgui library" if foreign else "it is damaged or cut short"
        raise DamagedError(cause) from error
    listed = manifest_of(found).rows if _MANIFEST in found else ()
    if not listed or {*listed} - {(*key, row.checksum) for key, row in found.items()}:
        raise DamagedError("an entry in it is damaged")
    return {key: found[key] for key in (*(row[:2] for row in listed), _MANIFEST)}


def load(path: Path) -> Document:
    """Read a backup or an export. Raises FileError."""
    try:
        return document_of(read(path))
    except (OSError, ValueError, sqlite3.Error) as error:
        raise FileError(f"Cannot open {path.name}: {cause_of(error)}") from error


def salvaged(path: Path, backup: Document) -> Document:
    """Give every part of a damaged library that is still sound, and the rest from its backup."""
    found = _still_sound(path)
    rows = {**rows_of(backup), **found}
    if _MANIFEST in found:  # it tells what has been deleted since the backup
        rows = {row[:2]: rows[row[:2]] for row in manifest_of(found).rows if row[:2] in rows}
    return document_of(rows)


def format_1_entries(path: Path) -> dict[Key, Json]:
    """Give the entries that can still be read from a library of format 1."""
    found = {}
    query = "SELECT CAST(kind AS BLOB), CAST(id AS BLOB), CAST(json AS BLOB) FROM entries"
    if path.exists():
        with contextlib.suppress(sqlite3.Error, UnicodeError), _connect(path) as database:
            for kind, row_id, json in database.execute(query):
                with contextlib.suppress(ValueError, TypeError, AttributeError):
                    found[kind.decode(), row_id.decode()] = msgspec.json.decode(json)
    return found


def is_upgraded(path: Path) -> bool:
    """Say whether any part of a file, whole or damaged, is in today's format."""
    return bool(_still_sound(path))


def _still_sound(path: Path) -> Rows:
    found = {}
    if path.exists():
        with contextlib.suppress(sqlite3.Error, UnicodeError), _connect(path) as database:
            for key, row in _sound_rows(database, {}):
                found[key] = row  # one by one, to keep those before the damage
    return found


def _refuse_newer(path: Path, version: int) -> None:
    """No checksum covers SQLite's header, so the contents must bear its version out."""
    found = _still_sound(path)
    if _MANIFEST in found and manifest_of(found).format == FORMAT:
        raise DamagedError("its header is damaged")
    raise NewerError(f"a newer lvbgui saved it, in format {version}. Update lvbgui to use it")


def _from_format_1(database: sqlite3.Connection, convert: upgrade.Converter) -> Rows:
    found = database.execute("SELECT kind, json FROM entries ORDER BY rowid").fetchall()
    try:
        entries = [(kind, msgspec.json.decode(text)) for kind, text in found]
        return rows_of(convert(entries))
    except (ValueError, TypeError) as error:
        raise DamagedError("an entry in it is damaged") from error


def _sound_rows(database: sqlite3.Connection, known: Rows) -> Iterator[tuple[Key, Row]]:
    columns = ", ".join(f"CAST({name} AS BLOB)" for name in ("kind", "id", "json", "checksum"))
    for kind, row_id, json, checksum in database.execute(f"SELECT {columns} FROM parts"):
        with contextlib.suppress(ValueError, LookupError, TypeError, AttributeError):
            key = kind.decode(), row_id.decode()
            if _checksum(key, json) == checksum.decode():
                is_known = key in known and known[key].json == json
                part = known[key].part if is_known else _decoded(key, json)
                yield key, Row(part, json, checksum.decode())


def _decoded(key: Key, json: bytes) -> object:
    struct = _QUESTIONS[key[1]] if key[0] == "questions" else _STRUCTS[key[0]]
    return msgspec.convert(unpacked(struct, msgspec.json.decode(json)), struct)


def _row(key: Key, part: object) -> Row:
    json = msgspec.json.encode(packed(part))
    return Row(part, json, _checksum(key, json))


def _checksum(key: Key, json: bytes) -> str:
    return hashlib.sha256(msgspec.json.encode(key) + json).hexdigest()[:16]


def _write_changes(database: sqlite3.Connection, old: Rows, new: Rows) -> None:
    database.executemany("DELETE FROM parts WHERE kind = ? AND id = ?", old.keys() - new.keys())
    for key, row in new.items():
        if row is not old.get(key):
            values = (*key, row.json.decode(), row.checksum)
            database.execute("INSERT OR REPLACE INTO parts VALUES (?, ?, ?, ?)", values)


def _connect(where: Path | str) -> contextlib.closing[sqlite3.Connection]:
    """The caller begins and commits transactions. Closing rolls back one that is still open."""
    uri = isinstance(where, str)
    return contextlib.closing(sqlite3.connect(where, timeout=0.2, isolation_level=None, uri=uri))


def _pragma(database: sqlite3.Connection, name: str) -> Any:
    return database.execute(f"PRAGMA {name}").fetchone()[0]


def _is_damage(error: Exception) -> bool:
    """Tell damage from a full disk or a lock, which pass. Damaged text can fail with no code."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
