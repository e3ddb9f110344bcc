"""The Pity tab's form."""

from datetime import date
from functools import partial

from lvbgui.changes import put
from lvbgui.engine.gacha.model.account import AccountLabel
from lvbgui.engine.gacha.model.average_rate import average_rate, increment_for
from lvbgui.engine.gacha.pity.goal_sequence import rule_of
from lvbgui.engine.gacha.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.gacha.pity.scenario import PityScenario, SimpleRamp
from lvbgui.engine.validation import InputError
from lvbgui.library.entries import Library, find
from lvbgui.presets.banners import games
from lvbgui.views.forms.controls import Choice, Entry, Form, Link, Offer, Slider, Text
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PERCENT, TEXT
from lvbgui.views.gacha.account import account_row, another_account
from lvbgui.views.gacha.pity import edits
from lvbgui.views.gacha.pity.editor import RATE_TIP, describe_editor, editor_name, shown_rate
from lvbgui.views.gacha.pity.goal_form import describe_goals
from lvbgui.views.gacha.pity.wording import RAMP, budget_text, words_of
from lvbgui.views.gacha.refunds import refunds_row
from lvbgui.views.text.banners import model_options, price_text
from lvbgui.views.text.entries import date_text, game_name


def describe(form: Form, scenario: PityScenario) -> None:
    goals = scenario.question.goals
    for index, goal in enumerate(goals):
        if form.editor == editor_name(index) and not goal.banner.game_id:
            describe_editor(form, index, goal)
            return
    _game_rows(form, scenario.account)
    form.offer = _offer(form.library, scenario)
    if goals:
        describe_goals(form, scenario)
    else:
        _ramp(form, scenario.question.ramp)
    _budget(form, scenario)
    _extras(form, scenario)


def _offer(library: Library, scenario: PityScenario) -> Offer | None:
    if not scenario.account and not library.accounts:
        choose = partial(edits.choose_game, library)
        links = [Link(game_name(game), partial(choose, game=game)) for game in games()]
        return Offer("Pick your game", links)
    saved, today = scenario.question.goals, edits.goals_today(library, scenario)
    if today == saved:
        return None
    gains = any(
        n.banner.refunds and not o.banner.refunds for o, n in zip(saved, today, strict=True)
    )
    text = "Use today's rules, which can count refunds" if gains else "Use today's rules"
    link = Link(text, {"question.goals": today}, tip="Your goals, pity and savings stay.")
    return Offer("This answer uses the rules as they were saved", [link])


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


def _savings(form: Form, scenario: PityScenario) -> None:
    def entry(field: str, name: str = "") -> Entry:
        path = f"question.{field}"
        return Entry(path, COUNT, put=partial(edits.with_savings, path), name=name)

    question, words = scenario.question, words_of(scenario.question)
    form.heading("Your savings")
    tip = f"The {words.pulls} that you can make without paying: tickets, fates or passes."
    form.row(words.pulls.capitalize(), entry("pulls"), tip)
    if price := question.price:
        label = f"{price.currency} ({price_text(words, price)})"
        tip = f"The {price.currency} that you hold. It adds to your {words.pulls}."
        form.row(label, entry("currency", price.currency), tip)
    account = find(form.library.accounts, scenario.account and scenario.account.id)
    day = account and account.plan and account.plan.by_date and account.counted_on
    if day and day < date.today():
        form.note(f"As of {date_text(day)}. Update one, and your plan's income updates the other.")
    refunds_row(form, "question.maxed", (goal.banner for goal in question.goals), question.maxed)


def _budget(form: Form, scenario: PityScenario) -> None:
    question = scenario.question
    if question.goals:
        _savings(form, scenario)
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
    rivalled = [(i, goal) for i, goal in question.leading_goals if len(goal.banner.models) > 1]
    if not form.more("Luck, money and rates" if rivalled else "Luck and money"):
        return
    tip = f"How lucky were you? Enter the {words.pulls} that the goal took, from the place above."
    form.row("How lucky? It took me", Entry("took", COUNT.or_blank(), hint=words.pulls), tip)
    tip = f"What one {words.pull} costs in your own money."
    form.row(f"Price of a {words.pull}", Entry("money", DECIMAL.or_blank(), hint="none"), tip)
    tip = "The sign or name of your money, such as $, € or yen."
    form.row("Price is in", Entry("money_unit", TEXT, hint="$, €, yen"), tip)
    for index, goal in rivalled:
        options = model_options(goal.banner)
        tip = "Players' rival estimates of what the game does not state. The first is usual."
        label = "Rates" if len(rivalled) == 1 else f"Rates, goal {index + 1}"
        form.row(label, Choice(f"question.goals.{index}.position.model", options), tip)
