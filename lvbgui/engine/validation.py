"""Frozen inputs, and the checks that name the field at fault."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from itertools import chain, count

import msgspec

from lvbgui.engine.numerals import numeral

MAX_NAME = 60


class Frozen(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """An input: immutable, hashable, saved as it is, and checked in `__post_init__`.

    Each subclass repeats `frozen`, for mypy, and states `kw_only`, which is not inherited.
    """


class InputError(ValueError):
    """An input that cannot be used. The message says what is allowed, in the user's words.

    `field` is a dotted path from the struct or scenario that raised it; empty if none is to blame.
    """

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class TotalError(InputError):
    """Chances that do not add up to 100%. `scaled` would, and the form offers it."""

    def __init__(self, field: str, message: str, scaled: tuple[float, ...]) -> None:
        super().__init__(field, message)
        self.scaled = scaled


def require(holds: object, field: str, message: str) -> None:
    if not holds:
        raise InputError(field, message)


def check_range(field: str, value: float | None, low: float, high: float, what: str) -> None:
    """NaN is out of every range; None, an optional field left empty, is in all of them."""
    if value is not None and not low <= value <= high:
        raise InputError(field, f"{what} must be from {numeral(low)} to {numeral(high)}.")


def check_chance(field: str, value: float, what: str) -> None:
    require(0 <= value <= 1, field, f"{what} must be from 0% to 100%.")


def check_name(field: str, name: str) -> None:
    require(name.strip(), field, "Give it a name.")
    require(len(name) <= MAX_NAME, field, f"A name can have up to {MAX_NAME} characters.")


def unused_name(name: str, taken: Iterable[str]) -> str:
    """`name`, or else "name (2)", "name (3)" and so on."""
    taken = set(taken)
    numbered = (f"{name[: MAX_NAME - 7]} ({number})" for number in count(2))
    return next(each for each in chain([name[:MAX_NAME]], numbered) if each not in taken)


def as_typed(number: float) -> Fraction:
    """The decimal that a number was typed as, so that 0.7 + 3 * 0.1 is exactly 1."""
    return Fraction(Decimal(repr(float(number))))


def check_total(field: str, chances: tuple[float, ...], what: str) -> None:
    total = math.fsum(chances)
    if not abs(total - 1) < 1e-9:
        message = f"{what} add up to {numeral(total * 100)}%, not 100%."
        require(0 < total < math.inf, field, message)
        raise TotalError(field, message, tuple(chance / total for chance in chances))
