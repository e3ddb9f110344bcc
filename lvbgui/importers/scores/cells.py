"""The number or mark in one cell."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_PICKED_UP = re.compile(r"(?i)[x×✗]+|n[/.]?r\.?|p|p[/.]?u\.?|pick(?:ed)?[ -]?up")
_NOT_PLAYED = re.compile(r"(?i)[-‐‑‒–—−_/.*]*|#?n/?a|dn[fsp]|wd|null|none|nan")
_LONGEST = 120


def tidied(text: str) -> str:
    """Even out a cell's spaces and accents, so that a stray line break makes no other player."""
    return " ".join(unicodedata.normalize("NFC", text).replace("\0", "").split())


@lru_cache(maxsize=4096)
def whole_number(text: str) -> int | None:
    """Read a whole number, or 0 for a blank, an X or a dash. Anything else gives None."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).strip("'\u200b\ufeff ")
    if found := re.fullmatch(r'(?:=")?(\d{1,5})(?:[.,]0{1,2}|\.0+)?"?', text):
        return int(found[1])
    if re.fullmatch(r"\d(?:\.\d+)?[eE]\+0?[0-3]", text) and float(text).is_integer():
        return int(float(text))
    return 0 if _NOT_PLAYED.fullmatch(text) or is_pick_up(text) else None


def sum_of(cells: Iterable[str]) -> int:
    return sum(filter(None, map(whole_number, cells)))


def is_pick_up(text: str) -> bool:
    """Tell a mark for a pick-up from a hole that is merely blank."""
    return bool(_PICKED_UP.fullmatch(text))


def is_a_dash(text: str) -> bool:
    """Tell whether this is a dash or a 0, as a Stableford card has for a hole without points."""
    return bool(re.fullmatch(r"[-‐‑‒–—−0]+", text))


@lru_cache(maxsize=4096)
def printed_number(text: str) -> int | None:
    """Read a number as cards print it: "365 yds", or "4/5" for the men's and the ladies' par."""
    found = re.fullmatch(r"(\d{1,4}) ?/ ?\d+|(\d{2,4})(?:[.,]\d\d?)? ?[a-zA-Z.]*", text)
    number = whole_number(text)
    return int(found[1] or found[2]) if number is None and found else number


def decimal(text: str) -> float | None:
    text = unicodedata.normalize("NFKC", text[:_LONGEST])
    found = re.fullmatch(r"\d{1,3}(?:[.,]\d{1,6})?(?:[eE]\+0?[0-2])?", text)
    return float(text.replace(",", ".")) if found else None


def is_text(text: str) -> bool:
    return any(map(str.isalpha, text[:_LONGEST])) and whole_number(text) is None
