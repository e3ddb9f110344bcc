"""The player's corrections of what was inferred. All of them together are one undo step."""

from functools import partial

from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.pulls import UNRANKED, Item
from lvbgui.engine.validation import Frozen, require
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.import_news import may_set_pity
from lvbgui.library.history import Correction, History
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Entry, Form
from lvbgui.views.forms.dialog import FormDialog
from lvbgui.views.forms.kinds import COUNT
from lvbgui.views.gacha.account import account_of
from lvbgui.views.gacha.history.wording import day_text, result_names, top_of
from lvbgui.views.tab import OpenTab
from lvbgui.views.text import formatting

_MOST_UNKNOWN_ITEMS = 10
_STARS = [("Unknown", UNRANKED), ("3 stars", 3), ("4 stars", 4), ("5 stars", 5)]


class Correcting(Frozen, frozen=True, kw_only=True):
    """Holds the history as corrected so far, and the id of the `hit` on show in this pool."""

    history: History
    pool: str
    hit: str = ""


def ask_for_corrections(tab: OpenTab, old: History, pool: str) -> None:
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
    if ids := history_pools.hit_ids(history, pool):
        _hit_rows(form, inputs.question, ids)
    as_read = history_pools.pulls_in(replace(history, ranked=()), pool)
    given = {item.id: item.stars for item in history.ranked}
    used = (as_read.items[code] for code in sorted(set(as_read.codes.tolist())))
    unknown = list(dict.fromkeys(item for item in used if item.stars == UNRANKED))
    # Those that are still unknown are the first to get a row.
    shown = sorted(unknown, key=lambda item: item.id in given)[:_MOST_UNKNOWN_ITEMS]
    for item in filter(shown.__contains__, unknown):
        stars, change = given.get(item.id, UNRANKED), partial(_with_stars, item)
        choice = Choice(f"stars of {item.id}", _STARS, value=stars, put=change)
        form.row(f"Stars of {item.name}", choice, "The file does not say. The game shows it.")


def _hit_rows(form: Form, question: Correcting, ids: list[str]) -> None:
    history, summary = question.history, history_pools.summary_of(question.history, question.pool)
    top, names, hit_id = top_of(summary), result_names(summary), question.hit
    hit_id = hit_id if hit_id in ids else ids[-1]
    correction = find(history.corrections, hit_id) or Correction(id=hit_id)

    corrected = {each.id for each in history.corrections}
    hits = []
    for number, (each, hit) in enumerate(zip(ids, summary.hits, strict=True), 1):
        facts = (
            day_text(hit),
            f"{formatting.number(hit.pulls)} pulls",
            names.get(hit.result, "").lower(),
        )
        mark = " (corrected)" if each in corrected else ""
        hits.append((f"{number}. {hit.name}: {', '.join(filter(None, facts))}{mark}", each))

    def correct(field: str, inputs: Inputs[Correcting], value: object) -> Inputs[Correcting]:
        if isinstance(value, int):
            require(
                0 < value <= summary.limit,
                "pulls",
                f"Enter 1 to {formatting.number(summary.limit)} pulls.",
            )
        kept = inputs.question.history
        new = replace(find(kept.corrections, hit_id) or Correction(id=hit_id), **{field: value})
        return inputs.asking({"history": kept.corrected([new], ())})

    form.note(
        "Few files say whether a 50/50 was lost, so it is told from the item and the time. The "
        f"first {top}, or one after a gap, may not show the pulls that it really took."
    )
    form.add(Choice("hit", hits[::-1], value=hit_id, name=f"Which {top}"))
    if summary.contest:
        options = [("As worked out", ""), *((n, r) for r, n in names.items())]
        choice = Choice("result", options, value=correction.result, put=partial(correct, "result"))
        form.row(
            "Result", choice, "Whether it was the featured item, and whether that was certain."
        )
    change = partial(correct, "pulls")
    entry = Entry("pulls", COUNT.or_blank(), "As counted", value=correction.pulls, put=change)
    form.row("Pulls it took", entry, f"Count from the {top} before it.")


def _with_stars(item: Item, inputs: Inputs[Correcting], stars: int) -> Inputs[Correcting]:
    history = inputs.question.history.corrected((), [replace(item, stars=stars)])
    for pool in history_pools.pools_of(history):
        history_pools.summary_of(history, pool)  # which refuses too many hits
    return inputs.asking({"history": history})
