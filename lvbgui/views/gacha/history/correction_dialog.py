"""The player's corrections of what was inferred. All of them together are one undo step."""

from datetime import date
from functools import partial

import numpy as np
from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.pulls import UNRANKED, Item
from lvbgui.engine.validation import Frozen, check_range
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.import_news import may_set_pity
from lvbgui.library.history import Correction, History
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Entry, Form, RowColumn, Rows
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.gacha.account import account_of
from lvbgui.views.gacha.history.wording import day_text, result_names, top_of
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.formatting import date_text, number

_MOST_UNKNOWN_ITEMS = 10
_LONGEST_NAME = 24
_STARS = [("Unknown", UNRANKED), ("3 stars", 3), ("4 stars", 4), ("5 stars", 5)]


class Correcting(Frozen, frozen=True, kw_only=True):
    """Holds the history as corrected so far, and the id of the `hit` on show in this pool."""

    history: History
    pool: str
    hit: str = ""


def ask_for_corrections(old: History, pool: str, tab: OpenTab) -> None:
    def finish(edited: Inputs[Correcting]) -> None:
        if (new := edited.question.history) != old:
            account, changed = account_of(tab.inputs), history_pools.pools_changed(old, new)
            pools = [
                pool for pool in changed if may_set_pity(account, old, new, pool, tab.inputs.today)
            ]
            account = history_pools.following(account, new, pools)
            tab.change("Correct a result", lambda inputs: inputs.keeping(account, new))

    inputs = Inputs(tab.inputs.library, Correcting(history=old, pool=pool), tab.inputs.today)
    FormDialog(tab.widget, "Correct a result", _describe, inputs, "Correct", finish).open()


def _describe(form: Form, inputs: Inputs[Correcting]) -> None:
    history, pool = inputs.question.history, inputs.question.pool
    as_read = history_pools.pulls_in(replace(history, ranked=()), pool)
    given = {item.id: item.stars for item in history.ranked}
    used = (as_read.items[code] for code in np.unique(as_read.codes))
    unknown = list(dict.fromkeys(item for item in used if item.stars == UNRANKED))
    # Those that are still unknown are the first to get a row.
    shown = sorted(unknown, key=lambda item: item.id in given)[:_MOST_UNKNOWN_ITEMS]
    for item in filter(shown.__contains__, unknown):
        stars, change = given.get(item.id, UNRANKED), partial(_with_stars, item)
        choice = Choice(f"stars of {item.id}", _STARS, value=stars, put=change)
        form.row(f"Stars of {item.name}", choice, "The file does not say. The game shows it.")
    if ids := history_pools.hit_ids(history, pool):
        _hit_rows(form, inputs.question, ids)


def _hit_rows(form: Form, question: Correcting, ids: list[str]) -> None:
    history, summary = question.history, history_pools.summary_of(question.history, question.pool)
    top, hit_id = top_of(summary), question.hit if question.hit in ids else ids[-1]
    correction = find(history.corrections, hit_id) or Correction(id=hit_id)

    def texts(row: int) -> tuple[str, ...]:
        hit, mark = summary.hits[-1 - row], "● " if find(history.corrections, ids[-1 - row]) else ""
        return mark + hit.name, day_text(hit), f"{number(hit.pulls)} {hit.result}".strip()

    def correct(field: str, inputs: Inputs[Correcting], value: object) -> Inputs[Correcting]:
        if isinstance(value, int):
            check_range("pulls", value, 1, summary.limit, "The pulls that it took")
        kept = inputs.question.history
        new = replace(find(kept.corrections, hit_id) or Correction(id=hit_id), **{field: value})
        return inputs.asking({"history": kept.corrected([new], ())})

    columns = (
        RowColumn(top, max((f"● {hit.name}" for hit in summary.hits), key=len)[:_LONGEST_NAME]),
        RowColumn("Day", date_text(date(2028, 12, 28))),
        RowColumn("Pulls", "888 W", numeric=True),
    )
    tip = "Choose the one to correct. ● marks those that you have corrected."
    form.add(Rows("hit", columns, ids[::-1], texts, value=hit_id, name=f"Which {top}", tip=tip))
    if summary.contest:
        options = [("As worked out", ""), *((n, r) for r, n in result_names(summary).items())]
        choice = Choice("result", options, value=correction.result, put=partial(correct, "result"))
        form.row("Result", choice, "Few files say, so it is worked out from the item and the time.")
    change = partial(correct, "pulls")
    entry = Entry("pulls", COUNT.or_blank(), "As counted", value=correction.pulls, put=change)
    tip = f"Count from the {top} before it. The file may lack some pulls of the first."
    form.row("Pulls it took", entry, tip)


def _with_stars(item: Item, inputs: Inputs[Correcting], stars: int) -> Inputs[Correcting]:
    history = inputs.question.history.corrected((), [replace(item, stars=stars)])
    for pool in history_pools.pools_of(history):
        history_pools.summary_of(history, pool)  # which refuses too many hits
    return inputs.asking({"history": history})
