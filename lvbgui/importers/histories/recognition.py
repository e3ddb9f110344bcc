"""Tells a pull history from a score file by a glance, even one that no reader can take."""

import re
from pathlib import Path

from lvbgui.importers import workbooks
from lvbgui.importers.histories.reading import LIMITS, is_json, unicode_of

_GLANCE = 2**16
_GACHA_WORDS = re.compile(
    r"(?<![a-z])(?:gacha|pity|rarity|banner|wish|warp|convene|weapon|character|light cone|w-engine"
    r"|resonator|uid|item_id)(?:e?s)?(?![a-z])|祈愿|祈願|跃迁|躍遷|频段|唤取|保底|星级|星級|武器|角色"
)
_GOLF_WORDS = re.compile(r"\b(?:golf|par|holes?|course|tees?|handicap|hcp|putts|gross|scores?)\b")
_EXACT_TIME = re.compile(r"\d\d[-/]\d\d[ t]\d\d:\d\d:(?!00)\d\d")
_MANY_TIMES = 10


def looks_like_history(path: Path, if_illegible: bool = False) -> bool:
    """Guess from its start whether a file is a history. Any JSON passes, to get its refusal.

    A workbook that is cut short could be anyone's, and gives `if_illegible`.
    """
    try:
        with path.open("rb") as file:
            data = file.read(_GLANCE)
            if is_workbook := workbooks.is_workbook(data):
                data += file.read(LIMITS.size)
    except OSError:
        return False
    if is_json(data):
        return True
    text = (workbooks.glance(data) if is_workbook else unicode_of(data)).casefold()
    if not text.strip():
        return if_illegible
    words = set(_GACHA_WORDS.findall(text))
    if len(words) > len(set(_GOLF_WORDS.findall(text))):
        return True
    # In any language, a history gives its pulls' times to the second.
    return not _GOLF_WORDS.search(text) and len(_EXACT_TIME.findall(text)) >= _MANY_TIMES
