"""The Pull plan tab's form."""

from functools import partial

from lvbgui.engine.gacha.model.income import MAX_ONE_OFFS
from lvbgui.engine.gacha.plan.scenario import PlanScenario, firsts
from lvbgui.engine.gacha.plan.schedule import Schedule
from lvbgui.library.entries import find
from lvbgui.library.gacha.accounts import banners_for
from lvbgui.presets.banners import games
from lvbgui.questions.plan import game_of, without_made_up
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, PERCENT
from lvbgui.views.gacha.account import account_row, another_account
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.gacha.plan import edits, goals
from lvbgui.views.gacha.plan.pulled_dialog import ask_what_was_pulled
from lvbgui.views.gacha.plan.wording import day_text, goal_name
from lvbgui.views.gacha.refunds import refunds_row
from lvbgui.views.text.banners import (
    model_options,
    pity_state_text,
    price_text,
    pulls_text,
    refunded_rarity,
)
from lvbgui.views.text.entries import game_name

ACCOUNT = "account"


def describe(form: Form, scenario: PlanScenario) -> None:
    schedule = edits.schedule_today(scenario)
    editors = [f"{goals.EDITOR}{index}" for index in range(len(scenario.targets))]
    if form.editor in editors:
        goals.goal_editor(form, scenario, editors.index(form.editor))
    elif form.editor == ACCOUNT and not scenario.made_up:
        _account_editor(form, scenario)
    else:
        _account(form, schedule)
        _newer_rules(form, scenario)
        _income(form, schedule)
        form.heading("Goals")
        form.note("Edit them in the table beside this.")
        _own_plan(form, schedule)
        _extras(form, scenario)
    goals.goals_sheet(form, schedule)


def _account(form: Form, schedule: Schedule) -> None:
    scenario = schedule.scenario
    words, game = scenario.targets[0].banner.words, game_of(scenario)
    listed = dict.fromkeys((*games(), game, *[""] * bool(form.library.rules)))
    form.heading("An example" if scenario.made_up else "Your account")
    choice = Choice(
        "game",
        [(game_name(each), each) for each in listed],
        value=game,
        put=partial(edits.choose_game, form.library),
    )
    form.row("Game", choice, "Each game remembers your savings, pity and plan.")
    account_row(form, scenario.account, game, partial(edits.choose_account, form.library))
    tip = f"The {words.pulls} that you can make without paying: tickets, fates or passes."
    pulls, currency = schedule.savings_on(schedule.today)
    entry = Entry("pulls", COUNT, value=pulls, put=partial(edits.count_savings, "pulls"))
    form.row(f"{words.pulls.capitalize()} in hand", entry, tip)
    if price := scenario.price:
        tip = f"The {price.currency} that you hold, at {price_text(words, price)}."
        entry = Entry(
            "currency", COUNT, value=currency, put=partial(edits.count_savings, "currency")
        )
        form.row(price.currency, entry, tip)
        if (held := schedule.pulls_on(schedule.today)) > pulls:
            form.note(f"That makes {pulls_text(words, held)} in all.")
    _savings_date(form, schedule)
    for pool, target in firsts(scenario.targets).items():
        if state := pity_state_text(target.banner, target.rule, scenario.pity_state_in(pool)):
            form.note(f"{target.banner.name}: {state}.")
    _account_links(form, scenario)
    _refunds(form, scenario)


def _account_links(form: Form, scenario: PlanScenario) -> None:
    if scenario.made_up:
        form.note("These figures are made up, and all go once you type one of your own.")
        form.add(Link("Enter my own pity…", without_made_up, editor=ACCOUNT))
        return
    pulls = scenario.targets[0].banner.words.pulls
    tip = f"Take {pulls} that you have made off your savings, and move your pity on."
    pulled = [Link("I pulled…", command=ask_what_was_pulled, tip=tip)]
    edit = Link("Edit pity…", editor=ACCOUNT, tip="Your pity and guarantees, and further accounts.")
    form.add(*pulled * any(not target.met for target in scenario.targets), edit)


def _refunds(form: Form, scenario: PlanScenario) -> None:
    banners = [target.banner for target in scenario.targets]
    refunds_row(form, "maxed", banners, scenario.maxed)
    if scenario.maxed is None or not refunded_rarity(banners):
        return
    if all(banner.refunds for banner in banners):
        form.note(
            f"Exchange them as you go, and count them among the {banners[0].words.pulls} you keep."
        )
    else:
        form.note("They are counted only if every goal's banner pays them.")


def _savings_date(form: Form, schedule: Schedule) -> None:
    scenario, today = schedule.scenario, schedule.today
    if not scenario.by_date:
        return
    if scenario.as_of == today:
        form.note(f"This plan takes today to be {scenario.as_of}.")
        form.add(Link("Bring it up to today", {"as_of": None}))
    elif scenario.counted_on and scenario.counted_on < today:
        day = day_text(scenario.counted_on, today)
        form.note(f"These include your income since {day}. Correct them if they are out.")


def _account_editor(form: Form, scenario: PlanScenario) -> None:
    form.back("Your pity and guarantees")
    choose = partial(edits.choose_account, form.library)
    account_row(form, scenario.account, game_of(scenario), choose)
    pools = firsts(scenario.targets)
    for number, pool in enumerate(scenario.pools):
        if target := pools.get(pool.id):
            form.heading(target.banner.name)
            if target.rule.counts_banner_pulls or target.rule.streaks:
                form.note(f"On the banner of {target.name}.")
            path = f"pools.{number}.pity_state"
            pity_state_rows(form, path, target.banner, target.rule, pool.pity_state)
    form.heading("Your savings")
    tip = "Income counts from the next day. Changing your savings sets this to today."
    form.row("Counted on", Entry("counted_on", DATE.or_blank(), hint="Today"), tip)
    if scenario.account:
        form.add(another_account(form, scenario.account.game, choose))


def _newer_rules(form: Form, scenario: PlanScenario) -> None:
    offered = banners_for(form.library, game_of(scenario))
    for old in dict.fromkeys(target.banner for target in scenario.targets):
        if (new := find(offered, old.id)) and new != old:
            form.note(f"The rules of {old.name} have changed since you added it here.")
            form.add(Link("Use the new rules", partial(edits.renew_banner, form.library, new)))


def _income(form: Form, schedule: Schedule) -> None:
    scenario = schedule.scenario
    price, pulls = scenario.price, scenario.targets[0].banner.words.pulls.capitalize()
    form.heading("Income")
    options = [("By day", True), (f"{pulls} before each goal", False)]
    tip = "Have it worked out from each goal's date, or enter what you gain between goals."
    form.row("Count it", Choice("by_date", options, put=edits.use_dates), tip)
    if not scenario.by_date:
        return
    if price:
        tip = f"Your average {price.currency} a day, with events but without a monthly pass."
        form.row(f"{price.currency} a day", Entry("income.per_day", DECIMAL), tip)
    tip = f"{pulls} that you are given outright. Five a month is about 0.17 a day."
    form.row(f"{pulls} a day", Entry("income.pulls_per_day", DECIMAL), tip)
    if price:
        tip = "The paid pass that gives currency each day that you log in."
        form.add(Check("income.has_pass", "Monthly pass", tip=tip))
        if scenario.income.has_pass:
            form.row("From the pass, a day", Entry("income.pass_per_day", DECIMAL), tip)
    if form.more("One-off income"):
        _one_offs(form, schedule)


def _one_offs(form: Form, schedule: Schedule) -> None:
    scenario = schedule.scenario
    amounts, price = scenario.income.one_offs, scenario.price
    units = {"currency": price.currency} if price else {}
    units["pulls"] = scenario.targets[0].banner.words.pulls.capitalize()
    lines: list[list[Control]] = [
        [
            Entry(f"income.one_offs.{n}.date", DATE, name=f"Date of amount {n + 1}"),
            *(
                Entry(f"income.one_offs.{n}.{field}", COUNT, name=f"{unit} in amount {n + 1}")
                for field, unit in units.items()
            ),
            Link(
                "×",
                partial(edits.remove_one_off, n),
                name=f"Remove amount {n + 1}",
                tip="Remove it.",
            ),
        ]
        for n in range(len(amounts))
    ]
    tip = "An event's rewards, a shop reset or a top-up, and the day on which it comes."
    if lines:
        form.grid(["On", *units.values(), ""], lines, tip)
    counted = scenario.counted_on or schedule.today
    if any(amount.date <= counted for amount in amounts):
        form.note(
            f"Amounts up to {day_text(counted, schedule.today)} are taken to be in your savings."
        )
    if len(amounts) < MAX_ONE_OFFS:
        form.add(Link("+ Add an amount", edits.add_one_off, tip=tip))


def _own_plan(form: Form, schedule: Schedule) -> None:
    if not form.more("Try your own plan"):
        return
    scenario = schedule.scenario
    pulls = scenario.targets[0].banner.words.pulls
    tip = f"A cap is the most {pulls} to spend on a goal; a reserve, the {pulls} to keep back."
    form.note(tip)
    lines: list[list[Control]] = [
        [
            Text(goal_name(scenario, index)),
            *(
                Entry(f"targets.{index}.{field}", COUNT.or_blank(), hint="none")
                for field in ("cap", "reserve")
            ),
        ]
        for index in schedule.ahead
    ]
    form.grid(["", "Cap", "Reserve"], lines, tip)


def _extras(form: Form, scenario: PlanScenario) -> None:
    words = scenario.targets[0].banner.words
    if not form.more(f"Confidence and saved {words.pulls}"):
        return
    tip = f"If a must-have is less likely than this, you are told how many {words.pulls} you lack."
    form.row("Confidence in a must-have", Entry("confidence", PERCENT.or_blank(), hint="any"), tip)
    tip = f"For {words.pulls} left after the last goal. At 0.5, saving 120 is as good as a want."
    form.row(f"Worth of a saved {words.pull}", Entry("saved_worth", DECIMAL), tip)
    for banner, model in {target.banner: target.model for target in scenario.targets}.items():
        if len(banner.models) > 1:
            change = partial(edits.choose_model, form.library, banner)
            choice = Choice(
                f"model of {banner.name}", model_options(banner), value=model, put=change
            )
            form.row("Rates", choice, f"Players' rival estimates for the {banner.name} banner.")
