"""Turns the parts of a document into structs one by one, so that damage to one spares the rest."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias, TypeVar

import msgspec

Json: TypeAlias = Any
"""Plain dicts, lists and values."""

T = TypeVar("T")

_WRONG_SHAPE = (LookupError, TypeError, AttributeError, RecursionError)


class PartReader:
    """Reads parts, and notes in `damaged` the cause for each that could not be read."""

    def __init__(self) -> None:
        self.damaged: dict[str, str] = {}

    def read(self, part: str, kind: type[T], fields: Callable[[], Json]) -> T | None:
        try:
            struct = msgspec.convert(fields(), kind)
            msgspec.json.encode(struct)  # JSON can hold text that Unicode cannot
        except (ValueError, OverflowError) as error:
            self.damaged.setdefault(part, str(error))
        except _WRONG_SHAPE as error:
            missing = isinstance(error, KeyError)
            cause = f"{error} is missing" if missing else "a value is of the wrong kind"
            self.damaged.setdefault(part, cause)
        else:
            return struct
        return None

    def read_each(
        self, part: str, kind: type[T], items: Callable[[], Json], fields: Callable[[Json], Json]
    ) -> list[T]:
        listed = self.read(part, list[Any], items) or []
        structs = (self.read(part, kind, partial(fields, item)) for item in listed)
        return [struct for struct in structs if struct is not None]
