"""The History tab's form."""

from functools import partial

from lvbgui.engine.gacha.luck.scenario import HistoryScenario
from lvbgui.library.entries import Library
from lvbgui.library.gacha import history_pools
from lvbgui.presets.histories import facts_of
from lvbgui.questions import history
from lvbgui.views.forms.controls import Choice, Form, Link
from lvbgui.views.gacha.history import commands
from lvbgui.views.gacha.history.wording import counter_text, extent_text, top_of
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.text.entries import game_name


def describe(form: Form, scenario: HistoryScenario) -> None:
    summary, now = scenario.summary, history.current(scenario, form.library)
    is_own = now is not None and now.summary == summary
    form.heading("Your account" if scenario.account else "An example")
    _choosers(form, scenario)
    form.note(f"{extent_text(summary)}.")
    if not scenario.account:
        form.heading("Bring your own")
        form.note(
            "Export your pulls from your tracker, and drop the file on this window: UIGF, SRGF, "
            "paimon.moe, Star Rail Station or WuWa Tracker. Pity and Pull plan will then start "
            "from where you are. Nothing leaves this computer."
        )
        form.add(Link("Choose a file…", command=commands.import_history))
        return
    if is_own:
        form.add(Link("Show every pull…", command=commands.show_pulls))
    else:
        form.note("This is a summary that was saved in the file, without its pulls.")
        if now:
            form.add(Link("Use the history in my library", lambda _: now))
    _where_it_leaves(form, scenario)
    if is_own and (summary.hits or summary.unranked):
        tip = f"Say that a {top_of(summary)} was won or lost, or how many pulls it really took."
        form.add(Link("Correct a result…", command=commands.correct, tip=tip))


def _choosers(form: Form, scenario: HistoryScenario) -> None:
    summary, library, label = scenario.summary, form.library, scenario.account
    own, shown = history.with_histories(library), history.history_of(scenario, library)
    games = dict.fromkeys(account.game for account, _ in own) | {summary.game: None}
    options = [(game_name(game), game) for game in games]
    choice = Choice("game", options, value=summary.game, put=partial(_on_game, library))
    form.row("Game", choice, "The games that you have imported a history of.")

    current = label.id if label else ""
    names = {each.id: form.name_of(each) for each, _ in own if each.game == summary.game}
    names.setdefault(current, f"{label.name} (in this file)" if label else "Example")
    options = [(name, account_id) for account_id, name in names.items()]
    choice = Choice("account", options, value=current, put=partial(_on_account, library))
    form.row("Account", choice, "Rename or delete an account, or its history, in the Library.")

    pools = dict.fromkeys(history_pools.pools_of(shown) if shown else ()) | {summary.pool: None}
    options = [(facts_of(summary.game).pool(pool).name, pool) for pool in pools]
    choice = Choice("pool", options, value=summary.pool, put=partial(_on_pool, library))
    form.row("Banner", choice, "Each kind of banner has its own pity.")


def _where_it_leaves(form: Form, scenario: HistoryScenario) -> None:
    summary = scenario.summary
    if not (summary.shares_pity and summary.banner and summary.rule):
        form.note("Pity and Pull plan have no banner of this kind.")
        return
    form.heading("Where that leaves you")
    pity_state_rows(form, "pity_state", summary.banner, summary.rule, scenario.pity_state)
    counter = counter_text(form.report) if form.report else ""
    form.note(f"{counter} Pity and Pull plan start from here.".strip())
    if summary.rule.at_banner_end:
        form.note("No file shows what you chose on this banner or when it began, so check these.")
    if (inferred := history_pools.inferred(summary, scenario.pity_state)) != scenario.pity_state:
        text = f"Go back to your history's (pity {inferred.pity:,})"
        form.add(Link(text, {"pity_state": inferred}))


def _on_game(library: Library, scenario: HistoryScenario, game: str) -> HistoryScenario:
    own = [pair for pair in history.with_histories(library) if pair[0].game == game]
    return history.on_account(*max(own, key=lambda pair: pair[0].last_chosen)) if own else scenario


def _on_account(library: Library, scenario: HistoryScenario, chosen: str) -> HistoryScenario:
    own = (pair for pair in history.with_histories(library) if pair[0].id == chosen)
    return next((history.on_account(*pair, scenario.summary.pool) for pair in own), scenario)


def _on_pool(library: Library, scenario: HistoryScenario, pool: str) -> HistoryScenario:
    return history.current(scenario, library, pool) or scenario
