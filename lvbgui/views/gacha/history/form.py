"""The History tab's form."""

from functools import partial

from msgspec.structs import replace

from lvbgui.engine.gacha.luck.scenario import HistoryScenario
from lvbgui.engine.gacha.model.account import Account, TypedHit
from lvbgui.library.gacha import history_pools
from lvbgui.library.gacha.accounts import current_account
from lvbgui.library.gacha.typed_hits import pool_names, typed_in
from lvbgui.library.history import History
from lvbgui.presets.histories import UIGF_KEYS, facts_of
from lvbgui.questions.history import HistoryQuestion
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Check, Choice, Form, Link
from lvbgui.views.gacha.account import with_account
from lvbgui.views.gacha.history import import_history
from lvbgui.views.gacha.history.correction_dialog import ask_for_corrections
from lvbgui.views.gacha.history.export_dialog import ask_to_export
from lvbgui.views.gacha.history.pulls_dialog import show_pulls
from lvbgui.views.gacha.history.wording import counter_text, extent_text, top_of
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.text.entries import game_name
from lvbgui.views.text.formatting import listed, number


def describe(form: Form, inputs: Inputs[HistoryQuestion]) -> None:
    scenario = inputs.question.resolve(inputs.library, inputs.today)
    summary, history = scenario.summary, history_pools.current_history(inputs.library)
    if scenario.is_example:
        _example(form, inputs, scenario)
        return
    pools = pool_names(inputs.library)
    if history and summary.pool not in history_pools.pools_of(history):
        history = None  # all that this pool has was typed
    form.heading("Your pulls" if pools else summary.name)
    if pools:
        options = [(name, pool) for pool, name in pools.items()]
        choice = Choice("pool", options, value=summary.pool)
        form.row("Banner", choice, "Each kind of banner has its own pity.")
    form.note(f"{extent_text(summary)}.")
    if typed := typed_in(inputs.library, summary.pool):
        hits = listed(f"{hit.name or top_of(summary)} at {number(hit.pulls)}" for hit in typed[-5:])
        form.note(f"Typed by you: {hits}.")
        tip = "For a slip in typing. Your pity, savings and goals stay as they are."
        form.add(Link("Remove the last one typed", partial(_without_hit, typed[-1]), tip=tip))
    if history:
        _first_pull(form, history, top_of(summary))
        form.add(Link("Show every pull…", command=partial(show_pulls, history, summary.pool)))
        if history.game in UIGF_KEYS:
            tip = "Save this account's pulls for another tracker."
            form.add(Link("Export as UIGF 4…", command=partial(ask_to_export, history), tip=tip))
    elif not typed:
        form.note("This is a summary that was saved in the file, without its pulls.")
    if history and (summary.hits or summary.unranked):
        tip = f"Say that a {top_of(summary)} was won or lost, or how many pulls it really took."
        correct = partial(ask_for_corrections, history, summary.pool)
        form.add(Link("Correct a result…", command=correct, tip=tip))
    if current_account(inputs.library):
        _where_it_leaves(form, inputs, scenario)


def _without_hit(hit: TypedHit, inputs: Inputs[HistoryQuestion]) -> Inputs[HistoryQuestion]:
    def without(account: Account) -> Account:
        hits = list(account.typed_hits)
        hits.remove(hit)
        return replace(account, typed_hits=tuple(hits))

    return with_account(inputs, without)


def _first_pull(form: Form, history: History, top: str) -> None:
    def put(inputs: Inputs[HistoryQuestion], value: bool) -> Inputs[HistoryQuestion]:
        return inputs.keeping(replace(history, from_the_start=value))

    text = "These go back to my first pull"
    tip = f"Games keep only 6 to 12 months. Tick this, and luck counts your first {top} too."
    form.add(Check("from_the_start", text, value=history.from_the_start, put=put, tip=tip))


def _example(form: Form, inputs: Inputs[HistoryQuestion], scenario: HistoryScenario) -> None:
    form.heading("An example")
    form.note(
        f"A made-up {game_name(scenario.summary.game)} player: {extent_text(scenario.summary)}."
    )
    form.heading("Bring your own")
    account = current_account(inputs.library)
    if account and not facts_of(account.game).pools:
        form.note("No tracker's file can be read for this game.")
        return
    form.note(
        "Export your pulls from your tracker, and drop the file on this window: UIGF, SRGF, "
        "paimon.moe, WuWa Tracker and more. Pity and Pull plan will then start "
        "from where you are. Nothing leaves this computer."
    )
    form.add(Link("Choose a file…", command=import_history))


def _where_it_leaves(
    form: Form, inputs: Inputs[HistoryQuestion], scenario: HistoryScenario
) -> None:
    summary, banner, rule = scenario.summary, scenario.summary.banner, scenario.summary.rule
    if not (summary.shares_pity and banner and rule):
        form.note("Pity and Pull plan have no banner of this kind.")
        return
    pity_state_rows(form, inputs, "pity_state", banner, rule)
    if form.report and (counter := counter_text(form.report)):
        form.note(counter)
    if rule.at_banner_end and facts_of(summary.game).pools:
        form.note("No file shows what you chose on this banner or when it began, so check these.")
    inferred = history_pools.inferred(summary, scenario.pity_state)
    if inferred != scenario.pity_state and not typed_in(inputs.library, summary.pool):

        def go_back(inputs: Inputs[HistoryQuestion]) -> Inputs[HistoryQuestion]:
            return with_account(inputs, lambda old: old.with_pity_state(banner, rule, inferred))

        form.add(Link(f"Go back to your history's (pity {number(inferred.pity)})", go_back))
