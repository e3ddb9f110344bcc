"""Makes history files, and imports them as the History tab does."""

import json
from datetime import date, datetime, timedelta

from lvbgui.importers.histories.reading import read_history
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import on_account
from lvbgui.library.gacha.check_in import checked_in
from lvbgui.library.gacha.history_import import import_all, with_imports
from lvbgui.library.gacha.import_news import proposals
from lvbgui.questions.history import HistoryQuestion
from tests.support.paths import DATA

MADE = DATA / "histories"
FILLERS = ("11301", "11302", "12301", "13303", "15301")
DILUC, TIGHNARI, AYAKA = "10000016", "10000069", "10000002"


def imported(*paths, library=None):
    library = library or Library()
    for path in paths:
        library = accepted(library, import_all(library, read_history(path).accounts, {}))
    return library


def accepted(library, imports):
    """Keep these imports, with the check-ins that they propose."""
    after = with_imports(library, imports)
    for check in proposals(library, after, date.today()):
        after = checked_in(after, check, date.today())
    return after


def scenario_in(library, account=None, pool=""):
    """What the tab asks of this account, or else of the current one. With none, the example."""
    library = on_account(library, account) if account else library
    return HistoryQuestion(pool=pool).resolve(library, date.today())


def records(*parts, start="2025-01-01", pool="301", fillers=FILLERS):
    """A part is an item's id, or a number of 3★ pulls. They are a minute apart."""
    items = []
    for part in parts:
        items += [part] if isinstance(part, str) else (fillers * part)[:part]
    first = datetime.fromisoformat(f"{start} 12:00")
    times = (first + timedelta(minutes=number) for number in range(len(items)))
    return [
        {"gacha_type": pool, "item_id": item, "time": str(time), "id": f"{time:%Y%m%d%H%M}0000000"}
        for item, time in zip(items, times, strict=True)
    ]


def uigf(path, pulls, game="hk4e", uid="800000001", **account):
    content = {"info": {"version": "v4.0"}, game: [{"uid": uid, "list": pulls, **account}]}
    path.write_text(json.dumps(content))
    return path
