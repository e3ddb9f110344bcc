"""The saved schema as text, and the fields that a sample uses."""

import msgspec
from msgspec import inspect

from lvbgui.document import Document
from lvbgui.storage import documents, library_format
from tests.support.paths import DATA

FORMATS = {
    "document": DATA / f"documents/format-{documents.FORMAT}.lvb",
    "library": DATA / f"libraries/format-{library_format.FORMAT}.sqlite",
}
"""The sample of each format's latest version."""
_NEVER_SAVED = {
    "document": ("library.histories", "library.profile"),
    "library": ("tabs", "day"),
}


def schema_of(name):
    """Give a line for each saved field, by its path. Names of classes are no part of a format."""
    tables = library_format.SCHEMA if name == "library" else ()
    return "\n".join([*tables, *_fields(inspect.type_info(Document), "", {}, name)]) + "\n"


def _fields(info, path, seen, name):
    if path in _NEVER_SAVED[name]:
        return
    if isinstance(info, inspect.StructType):
        if info.cls in seen:
            yield f"{path}: as {seen[info.cls]}"
            return
        seen[info.cls] = path
        for number, field in enumerate(info.fields):
            step = f"[{number}]" if info.array_like else f".{field.encode_name}"
            yield from _fields(field.type, f"{path}{step}".lstrip("."), seen, name)
    elif isinstance(info, inspect.UnionType):
        for member in info.types:
            yield from _fields(member, path, seen, name)
    elif isinstance(info, inspect.TupleType):
        for number, member in enumerate(info.item_types):
            yield from _fields(member, f"{path}[{number}]", seen, name)
    elif isinstance(info, inspect.CollectionType):
        yield from _fields(info.item_type, f"{path}[]", seen, name)
    elif isinstance(info, inspect.LiteralType):
        yield f"{path}: {' | '.join(map(repr, info.values))}"
    else:
        yield f"{path}: {type(info).__name__.removesuffix('Type').lower()}"


def unused_fields(sample):
    """List the fields that have their default wherever they occur."""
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
