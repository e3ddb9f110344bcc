"""Documents on disk. docs/documents.md describes the format."""

import contextlib
import json
import os
import shutil
import stat
import uuid
from pathlib import Path

import msgspec

from lvbgui.document import Document

SUFFIX = ".lvb"
FORMAT = 1
MAX_MEGABYTES = 50
_INDENTED_UP_TO = 1_000_000


class FileError(Exception):
    """The message is one line that names the file and the cause."""


def load(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            return _decode(file.read(MAX_MEGABYTES * 10**6 + 1))
    except (OSError, ValueError) as error:
        raise FileError(f"Cannot open {path.name or path}: {_cause(error)}") from error


def _decode(content: bytes) -> Document:
    if len(content) > MAX_MEGABYTES * 10**6:
        raise ValueError(f"it is over {MAX_MEGABYTES} MB, the limit for a document")
    if not content.strip():
        raise ValueError("it is empty")
    try:
        fields = json.loads(content)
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
    try:
        document = msgspec.convert(fields, Document)
        msgspec.json.encode(document)  # JSON can hold text that Unicode cannot
    except (msgspec.ValidationError, UnicodeError, OverflowError) as error:
        raise ValueError(f"it is damaged. {error}") from error
    return document


def save(path: Path, document: Document) -> None:
    content = msgspec.json.encode({"lvbgui": FORMAT, **msgspec.structs.asdict(document)})
    if len(content) > MAX_MEGABYTES * 10**6:
        raise FileError(
            f"Cannot save {path.name}: it would be over {MAX_MEGABYTES} MB. Remove some players."
        )
    if len(content) <= _INDENTED_UP_TO:
        content = msgspec.json.format(content, indent=1)
    write(path, content + b"\n")


def write(path: Path, content: bytes) -> None:
    """Atomically: whatever happens, the file has all of its old content or all of the new."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".lvbgui-{uuid.uuid4().hex}.tmp"
    try:
        if exists := target.exists():
            # Renaming over a file would ignore its own permissions.
            if not (target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)):
                raise PermissionError("it is read-only")
            if not target.is_file():
                raise OSError("it is not an ordinary file")
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise FileError(f"Cannot save {path.name}: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    text = " ".join((getattr(error, "strerror", None) or str(error)).split())
    return f"{text[:1].lower()}{text[1:300].rstrip('.')}."
