"""The saved schema as text, and the fields that a sample uses."""

import msgspec
from msgspec import inspect

from lvbgui.document import Document
from lvbgui.library.entries import Library
from lvbgui.storage import documents, library_format
from tests.support.paths import DATA

FORMATS = {
    "document": (Document, DATA / f"documents/format-{documents.FORMAT}.lvb"),
    "library": (Library, DATA / f"libraries/format-{library_format.FORMAT}.sqlite"),
}


def schema_of(name):
    """A line for each saved field, by its path. Names of classes are no part of a format."""
    tables = library_format.SCHEMA if name == "library" else ()
    lines = _fields(inspect.type_info(FORMATS[name][0]), "", {})
    lines = (line for line in lines if not line.startswith("held.histories"))  # never saved
    return "\n".join([*tables, *lines]) + "\n"


def _fields(info, path, seen):
    if isinstance(info, inspect.StructType):
        if info.cls in seen:
            yield f"{path}: as {seen[info.cls]}"
            return
        seen[info.cls] = path
        for number, field in enumerate(info.fields):
            step = f"[{number}]" if info.array_like else f".{field.encode_name}"
            yield from _fields(field.type, f"{path}{step}".lstrip("."), seen)
    elif isinstance(info, inspect.UnionType):
        for member in info.types:
            yield from _fields(member, path, seen)
    elif isinstance(info, inspect.TupleType):
        for number, member in enumerate(info.item_types):
            yield from _fields(member, f"{path}[{number}]", seen)
    elif isinstance(info, inspect.CollectionType):
        yield from _fields(info.item_type, f"{path}[]", seen)
    elif isinstance(info, inspect.LiteralType):
        yield f"{path}: {' | '.join(map(repr, info.values))}"
    else:
        yield f"{path}: {type(info).__name__.removesuffix('Type').lower()}"


def unused_fields(sample):
    """Those that have their default wherever they occur."""
    used = {}
    for struct in _structs_in(sample):
        for field in msgspec.structs.fields(struct):
            name = f"{type(struct).__name__}.{field.name}"
            used[name] = used.get(name) or getattr(struct, field.name) != field.default
    return sorted(name for name in used if not used[name])


def _structs_in(part):
    if isinstance(part, msgspec.Struct):
        yield part
        part = msgspec.structs.astuple(part)
    for inner in part if isinstance(part, tuple) else ():
        yield from _structs_in(inner)
