"""The Pity tab's form."""

from functools import partial

from lvbgui.changes import get, put, put_at
from lvbgui.engine.gacha.account import AccountLabel
from lvbgui.engine.gacha.average_rate import average_rate, increment_for
from lvbgui.engine.gacha.banner import Banner
from lvbgui.engine.pity.goal_sequence import rule_of
from lvbgui.engine.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.pity.scenario import MAX_GOALS, Goal, PityScenario, Question, SimpleRamp
from lvbgui.engine.pity.waiting_time import MAX_COPIES
from lvbgui.engine.validation import InputError
from lvbgui.library.accounts import banners_for
from lvbgui.presets.banners import games
from lvbgui.views.forms.account import account_row, another_account
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Slider, Text
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PERCENT, TEXT
from lvbgui.views.forms.pity_state import pity_state_rows
from lvbgui.views.pity import edits
from lvbgui.views.pity.editor import RATE_TIP, describe_editor, editor_name, shown_rate
from lvbgui.views.pity.wording import RAMP, budget_text, words_of
from lvbgui.views.text.banners import (
    banner_options,
    copies_text,
    model_options,
    owned_options,
    price_text,
    rule_text,
    sources_text,
)
from lvbgui.views.text.entries import game_name

EDIT_RULES = "Edit these rules…"


def describe(form: Form, scenario: PityScenario) -> None:
    goals = scenario.question.goals
    for index, goal in enumerate(goals):
        if form.editor == editor_name(index) and not goal.banner.game_id:
            describe_editor(form, index, goal)
            return
    form.heading("Banner")
    _game_rows(form, scenario.account)
    if goals:
        _goals(form, scenario)
    else:
        _ramp(form, scenario.question.ramp)
    _budget(form, scenario)
    _extras(form, scenario)


def _game_rows(form: Form, account: AccountLabel | None) -> None:
    game = account.game if account else None
    listed = dict.fromkeys((*games(), game or "", ""))  # a file's game may not ship here
    options = [(RAMP, None), *((game_name(each), each) for each in listed)]
    choice = Choice("game", options, value=game, put=partial(edits.choose_game, form.library))
    tip = "A game's real banners, a ramp of three numbers, or your own rules."
    form.row("Game", choice, f"{tip} Each game remembers your savings, pity and goals.")
    if account:
        account_row(form, account, account.game, partial(edits.choose_account, form.library))


def _ramp(form: Form, ramp: SimpleRamp) -> None:
    def entry(label: str, field: str, tip: str, percent: bool = False) -> None:
        form.row(label, Entry(f"question.ramp.{field}", PERCENT if percent else COUNT), tip)

    entry("Base chance", "base", "The chance on each try until it starts to rise.", True)
    entry("Rises after (threshold)", "threshold", "The last try at the base chance.")
    tip = "Points added on each try past the threshold. 0 is a flat rate."
    entry("Rise a try (increment)", "increment", tip, True)
    try:
        rate = shown_rate(average_rate(rule_of(ramp).hazard))
    except InputError:
        rate = None
    tuned = Entry("question.ramp.rate", PERCENT.or_blank(), value=rate, put=_put_rate)
    form.row("Long-run rate", tuned, RATE_TIP)
    to_own = partial(edits.own_from_ramp, form.library)
    form.add(Link("Add guarantees or a spark…", to_own, editor=editor_name(0)))
    form.heading("Where you are")
    entry("Tries already failed", "failed", "Your tries since the last success.")
    form.heading("What you want")
    entry("Successes", "successes", "How many successes you are after.")
    tip = "The chance that a success is the special one, such as the rate-up among all 6★s."
    entry("Share that are special", "special", tip, True)


def _put_rate(scenario: PityScenario, rate: float | None) -> PityScenario:
    ramp = scenario.question.ramp
    if rate is None:
        return scenario
    increment = increment_for(rate, ramp.base, ramp.threshold)
    return put(scenario, {"question.ramp.increment": increment})


def _goals(form: Form, scenario: PityScenario) -> None:
    goals, library = scenario.question.goals, form.library
    offered = banners_for(library, scenario.account.game if scenario.account else "")
    for index, goal in enumerate(goals):
        path, banner = f"question.goals.{index}", goal.banner
        if index:
            form.heading("Then, on another banner")
            _banner_row(form, index, banner, edits.companions(library, scenario, index))
        else:
            _banner_row(form, index, banner, offered)
        if not index or form.more(f"Rules of {banner.name}"):
            form.note(rule_text(banner, goal.model))
            form.note(sources_text(banner))
            _rule_links(form, index, banner)
        if not index:
            form.heading("Where you are")
        pity_state_rows(
            form, f"{path}.position.pity_state", banner, goal.model.rule, goal.position.pity_state
        )
        _owned_row(form, path, goal)
        if not index:
            form.heading("What you want")
        _wanted_rows(form, path, goal)
        if index:
            form.add(Link("Remove this goal", partial(edits.remove_goal, library, index)))
    if len(goals) < MAX_GOALS and edits.companions(library, scenario, len(goals)):
        form.add(Link("+ Add a goal on another banner", partial(edits.add_goal, library)))


def _banner_row(form: Form, index: int, banner: Banner, offered: list[Banner]) -> None:
    choice = Choice(
        f"question.goals.{index}.banner",
        banner_options(offered, banner),
        put=partial(edits.choose_banner, form.library, index),
    )
    form.row("Banner", choice, "The banner that you pull on. Those of one kind share their pity.")


def _rule_links(form: Form, index: int, banner: Banner) -> None:
    make_own = partial(edits.make_own, form.library, index)
    links = [Link(EDIT_RULES, make_own, editor=editor_name(index))]
    if not index and not banner.game_id:
        invent = partial(edits.invent, form.library)
        links.append(Link("New…", invent, editor=editor_name(0), name="New banner"))
        if not form.is_held(banner):
            name = "Delete this banner"
            links.append(Link("Delete", command=lambda tab: tab.delete(banner), name=name))
    form.add(*links)


def _owned_row(form: Form, path: str, goal: Goal) -> None:
    def own(scenario: PityScenario, owned: int) -> PityScenario:
        wanted = max(get(scenario, f"{path}.wanted"), min(owned + 1, MAX_COPIES))
        return put(scenario, {f"{path}.position.owned": owned, f"{path}.wanted": wanted})

    words, owned = goal.banner.words, goal.position.owned
    tip = "The copies that you have already. They count towards your goal."
    if words.copies:
        options = owned_options(words, owned)
        form.row("You own", Choice(f"{path}.position.owned", options, put=own), tip)
    else:
        form.row("Copies you own", Entry(f"{path}.position.owned", COUNT, put=own), tip)


def _wanted_rows(form: Form, path: str, goal: Goal) -> None:
    words, named = goal.banner.words, len(goal.banner.words.copies)
    tip = "The copies that you want to have in the end, counting those you own."
    if named:
        counts = range(min(goal.position.owned + 1, goal.wanted), named + 1)
        options = [(copies_text(words, count), count) for count in counts]
        options.append(("More copies…", max(goal.wanted, named + 1)))
        choice = Choice(f"{path}.wanted", options)
        if goal.wanted > named:  # the field below takes over the path, and so the errors
            choice = Choice(f"{path}.named", options, value=goal.wanted, put=put_at(choice.path))
        form.row("Goal", choice, tip)
    if goal.wanted > named:
        form.row("Copies you want", Entry(f"{path}.wanted", COUNT), tip)
    if goal.other or (goal.needed == 1 if goal.model.both else goal.model.rule.gives("B")):
        form.add(
            Check(
                f"{path}.both",
                "And the other rate-up too",
                value=bool(goal.other),
                put=lambda scenario, both: put(scenario, {f"{path}.other": int(both)}),
                tip="Go on until you have both featured items.",
            )
        )
    if goal.other and not goal.model.both:
        tip = "The copies still to win of the second rate-up."
        form.row("Copies of the other", Entry(f"{path}.other", COUNT), tip)


def _savings(form: Form, question: Question) -> None:
    def entry(field: str, name: str = "") -> Entry:
        path = f"question.{field}"
        return Entry(path, COUNT, put=partial(edits.with_savings, path), name=name)

    words = words_of(question)
    form.heading("Your savings")
    tip = f"The {words.pulls} that you can make without paying: tickets, fates or passes."
    form.row(words.pulls.capitalize(), entry("pulls"), tip)
    if price := question.price:
        label = f"{price.currency} ({price_text(words, price)})"
        tip = f"The {price.currency} that you hold. It adds to your {words.pulls}."
        form.row(label, entry("currency", price.currency), tip)


def _budget(form: Form, scenario: PityScenario) -> None:
    question = scenario.question
    if question.goals:
        _savings(form, question)
    else:
        form.heading("Your budget")
        tip = "The tries that you will make from now."
        form.row("Tries", Entry("question.ramp.tries", COUNT), tip)
    span = min(max(form.report.span if form.report else 100, question.budget), MAX_FLAT_PULLS)
    tip = "Try another budget. Your savings stay as they are."
    budget, drag = question.budget, edits.with_budget
    form.add(Slider("question.what_if", 0, span, value=budget, put=drag, name="Budget", tip=tip))
    if question.goals and question.what_if is not None:
        what_if = Text(f"What if you had {budget_text(question)}?", "note")
        form.add(what_if, Link("Use my savings", {"question.what_if": None}))
    tip = "The line under the answer gives the budget for this chance."
    form.row("Chance to aim for", Entry("confidence", PERCENT), tip)


def _extras(form: Form, scenario: PityScenario) -> None:
    question, words = scenario.question, words_of(scenario.question)
    links = [Link("Pin this result", {"pinned": question}, tip="Keep its curve on the chart.")]
    if scenario.pinned:
        links.append(Link("Unpin", {"pinned": None}))
    if account := scenario.account:
        choose = partial(edits.choose_account, form.library)
        links.append(another_account(form, account.game, choose))
    form.add(*links)
    rivalled = [(i, goal) for i, goal in enumerate(question.goals) if len(goal.banner.models) > 1]
    if not form.more("Luck, money and models" if rivalled else "Luck and money"):
        return
    tip = f"How lucky were you? Enter the {words.pulls} that the goal took, from the place above."
    form.row("How lucky? It took me", Entry("took", COUNT.or_blank(), hint=words.pulls), tip)
    tip = f"What one {words.pull} costs in your own money."
    form.row(f"Price of a {words.pull}", Entry("money", DECIMAL.or_blank(), hint="none"), tip)
    tip = "The sign or name of your money, such as $, € or yen."
    form.row("Price is in", Entry("money_unit", TEXT, hint="$, €, yen"), tip)
    for index, goal in rivalled:
        options = model_options(goal.banner)
        tip = "Players' rival accounts of what the game does not state. The first is the usual one."
        label = "Model" if len(rivalled) == 1 else f"Model, goal {index + 1}"
        form.row(label, Choice(f"question.goals.{index}.position.model", options), tip)
