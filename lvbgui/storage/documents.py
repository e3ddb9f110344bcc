"""Documents on disk. docs/formats/documents.md describes the format."""

import json
import re
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from lvbgui.document import TAB_KEYS, Document, FileTab, Questions
from lvbgui.library.entries import KINDS, Library
from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.files import FileError, cause_of, write
from lvbgui.storage.tee_table import packed, unpacked

SUFFIX = ".lvb"
FORMAT = 3
MAX_MEGABYTES = 50
_INDENTED_UP_TO = 1_000_000
_SAVED_KINDS = [kind for kind in KINDS if kind != "histories"]
"""No file has a pull history, whatever a question might ask for."""


class Loaded(NamedTuple):
    """`damaged` has the cause for each tab that was left out, and under "library" for an entry."""

    document: Document
    damaged: dict[str, str]


class _Head(msgspec.Struct, forbid_unknown_fields=True):
    day: date | None
    tabs: tuple[FileTab, ...]
    questions: dict[str, Json]
    library: dict[str, list[Json]]


def load(path: Path) -> Loaded:
    """Read a document of any format. Raises FileError unless at least one tab can be read."""
    try:
        fields, version = parsed(path)
        parts = PartReader()
        if version == FORMAT:
            document = _read(fields, parts)
        else:
            from lvbgui.storage import migrations  # seldom needed, so not loaded at the start

            document = migrations.document_from(fields, version, parts)
        tabs = tuple(tab for tab in document.tabs if tab.id not in parts.damaged)
        if not tabs:
            raise ValueError(
                f"it is damaged. {next(iter(parts.damaged.values()), 'It has no tab')}"
            )
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot open {path.name or path}: {cause_of(error)}") from error
    return Loaded(replace(document, tabs=tabs), parts.damaged)


def is_document(path: Path) -> bool:
    """Judge by the content, whole or not. The suffix decides only for an empty or missing file."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_MEGABYTES * 10**6).replace(b"\0", b"")  # as in UTF-16
    except OSError:
        content = b""
    if not content.strip():
        return path.suffix.lower() == SUFFIX
    return b"{" in content[:100] and re.search(rb'"lvbgui"\s*:', content) is not None


def parsed(path: Path) -> tuple[Json, int]:
    """Give a document's fields and its format's version. Raises OSError or ValueError."""
    with path.open("rb") as file:
        content = file.read(MAX_MEGABYTES * 10**6 + 1)
    if len(content) > MAX_MEGABYTES * 10**6:
        raise ValueError(f"it is over {MAX_MEGABYTES} MB, the limit for a document")
    if not content.strip():
        raise ValueError("it is empty")
    try:
        # The hook lets other threads run during a long file.
        fields = json.loads(content, object_hook=lambda each: each)
    except (ValueError, RecursionError) as error:
        if b'"lvbgui"' not in content[:100]:
            raise ValueError("it is not an lvbgui document") from error
        where = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
        raise ValueError(f"it is damaged or cut short{where}") from error
    version = fields.pop("lvbgui", None) if isinstance(fields, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError("it is not an lvbgui document")
    if version > FORMAT:
        raise ValueError(f"a newer lvbgui saved it, in format {version}. Update lvbgui to open it")
    return fields, version


def _read(fields: Json, parts: PartReader) -> Document:
    try:
        head = msgspec.convert(fields, _Head)
        msgspec.json.encode(head.tabs)  # the other parts are checked one by one, below
    except (ValueError, RecursionError) as error:
        raise ValueError(f"it is damaged. {error}") from error
    keys = [tab.id for tab in head.tabs]
    known = {*keys} <= {*TAB_KEYS} and len({*keys}) == len(keys)
    if not (known and head.library.keys() <= {*_SAVED_KINDS}):
        raise ValueError("it is damaged. It has an unknown or repeated part")
    questions = {
        field.name: parts.read(field.name, field.type, partial(head.questions.get, field.name))
        for field in msgspec.structs.fields(Questions)
        if field.name in keys
    }
    entries = (
        entry
        for kind in _SAVED_KINDS
        for entry in parts.read_each(
            "library", KINDS[kind], partial(head.library.get, kind), partial(unpacked, KINDS[kind])
        )
    )
    return Document(
        library=Library().with_entries(*entries),
        questions=Questions(**{key: each for key, each in questions.items() if each is not None}),
        tabs=head.tabs,
        day=head.day,
    )


def save(path: Path, document: Document) -> None:
    assert document.tabs, "the user's own library is never saved as a document"
    content = msgspec.json.encode(
        {
            "lvbgui": FORMAT,
            "day": document.day,
            "tabs": document.tabs,
            "questions": {key: getattr(document.questions, key) for key in document.tab_keys},
            "library": {
                kind: [packed(entry) for entry in getattr(document.library, kind)]
                for kind in _SAVED_KINDS
            },
        }
    )
    if len(content) > MAX_MEGABYTES * 10**6:
        raise FileError(f"Cannot save {path.name}: it would be over {MAX_MEGABYTES} MB.")
    if len(content) <= _INDENTED_UP_TO:
        content = msgspec.json.format(content, indent=1)
    write(path, content + b"\n")
