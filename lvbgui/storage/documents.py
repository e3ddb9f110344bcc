"""Documents on disk. docs/formats/documents.md describes the format."""

import json
import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from lvbgui.document import TAB_KEYS, Document
from lvbgui.library.entries import KINDS, Library
from lvbgui.questions import history
from lvbgui.storage.banner_table import Json, packed, unpacked
from lvbgui.storage.decoding import PartReader
from lvbgui.storage.files import FileError, cause_of, write
from lvbgui.storage.migrations import format1

SUFFIX = ".lvb"
FORMAT = 2
MAX_MEGABYTES = 50
_INDENTED_UP_TO = 1_000_000
_WITH_BANNERS = {"pity", "plan", "history", "accounts"}
"""The tabs and kinds of entry. To search the others, with all their rounds, would take seconds."""


class Loaded(NamedTuple):
    """`damaged` has the cause for each tab that was left out, and under "held" for an entry."""

    document: Document
    damaged: dict[str, str]


def load(path: Path, examples: Document) -> Loaded:
    """A tab that is damaged, or newer than the file, comes from `examples`."""
    try:
        with path.open("rb") as file:
            return _decode(file.read(MAX_MEGABYTES * 10**6 + 1), examples)
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot open {path.name or path}: {cause_of(error)}") from error


def is_document(path: Path) -> bool:
    """By its content, whole or not. Only for an empty or missing file does the suffix decide."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_MEGABYTES * 10**6).replace(b"\0", b"")  # as in UTF-16
    except OSError:
        content = b""
    if not content.strip():
        return path.suffix.lower() == SUFFIX
    return b"{" in content[:100] and re.search(rb'"lvbgui"\s*:', content) is not None


def _decode(content: bytes, examples: Document) -> Loaded:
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
    if unknown := fields.keys() - {*Document.__struct_fields__, "banners"}:
        raise ValueError(f"it is damaged. It has an unknown part, {min(unknown)!a:.60}")
    parts = PartReader()
    read = format1.read if version == 1 else _read
    found = {key: part for key, part in read(fields, parts).items() if part is not None}
    return Loaded(msgspec.structs.replace(examples, **found), parts.damaged)


def _read(fields: Json, parts: PartReader) -> dict[str, object]:
    def whole(part: str, value: Json) -> Json:
        return unpacked(value, fields.get("banners", {})) if part in _WITH_BANNERS else value

    def tab(key: str) -> Json:
        return whole(key, fields[key])

    def held(kind: str) -> Json:
        return fields["held"][kind]

    found = {
        field.name: parts.read(field.name, field.type, partial(tab, field.name))
        for field in msgspec.structs.fields(Document)
        if field.name in TAB_KEYS
    }
    entries = (
        entry
        for kind, struct in KINDS.items()
        if kind != "histories"
        for entry in parts.read_each("held", struct, partial(held, kind), partial(whole, kind))
    )
    return found | {"held": Library().with_entries(entries)}


def save(path: Path, document: Document) -> None:
    banners: dict[str, Json] = {}

    def parts_of(whole: msgspec.Struct) -> Json:
        return {
            part: packed(msgspec.to_builtins(value), banners) if part in _WITH_BANNERS else value
            for part, value in msgspec.structs.asdict(whole).items()
        }

    document = msgspec.structs.replace(document, history=history.to_save(document.history))
    fields = parts_of(document) | {"held": parts_of(document.held)}
    del fields["held"]["histories"]
    content = msgspec.json.encode({"lvbgui": FORMAT, **fields, "banners": banners})
    if len(content) > MAX_MEGABYTES * 10**6:
        raise FileError(f"Cannot save {path.name}: it would be over {MAX_MEGABYTES} MB.")
    if len(content) <= _INDENTED_UP_TO:
        content = msgspec.json.format(content, indent=1)
    write(path, content + b"\n")
