"""Stable ids for what users keep. Names are only labels, and may repeat or change."""

import hashlib
import os

_BYTES = 8


def new_id() -> str:
    return os.urandom(_BYTES).hex()


def id_from(*facts: object) -> str:
    """The same id each time, for a thing that is read from a file that has no ids."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[: 2 * _BYTES]
