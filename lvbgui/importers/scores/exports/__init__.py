"""The JSON that golf apps export. Each module has a pattern that tells its app's, and a reader."""

import json
import re
from pathlib import Path

import msgspec

from lvbgui.importers.scores.exports import eighteen_birdies, garmin, hole19
from lvbgui.importers.scores.exports.played import lines_of
from lvbgui.importers.scores.lines import CardLine
from lvbgui.importers.scores.sheet import ScorecardError

_APPS = (garmin, hole19, eighteen_birdies)
_GLANCE = 2**16


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:\{\s*["}]|\[\s*[{\[\]])', text))


def is_export(path: Path) -> bool:
    """Recognise an app's export by its start, so that one that is cut short is known too."""
    try:
        with path.open("rb") as file:
            data = file.read(_GLANCE)
    except OSError:
        return False
    text = data.decode(json.detect_encoding(data), "replace")
    return is_json(text) and any(re.search(app.TELLING, text) for app in _APPS)


def cards_in_export(text: str) -> list[list[CardLine]]:
    app = next((app for app in _APPS if re.search(app.TELLING, text)), None)
    if app is None:
        raise ScorecardError(
            "This is JSON, but has no rounds as Garmin, Hole19 or 18Birdies export them."
        )
    try:
        cards = [lines_of(played, number) for number, played in enumerate(app.rounds_in(text), 1)]
    except msgspec.ValidationError as error:
        raise ScorecardError(f"This {app.APP} export is not laid out as usual: {error}.") from error
    except (msgspec.DecodeError, RecursionError) as error:
        cause = "cut short" if "truncated" in str(error) else f"damaged ({error})"
        raise ScorecardError(f"This {app.APP} export is {cause}. Export it again.") from error
    if not any(cards):
        raise ScorecardError(f"This {app.APP} export has no round with a score.")
    return cards
