"""The Pull plan tab's form."""

from functools import partial

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.income import MAX_ONE_OFFS
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.library.gacha.goals import choose_model
from lvbgui.presets.banners import presets
from lvbgui.presets.plans import usual_income
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, PERCENT
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.gacha.plan import edits, goals
from lvbgui.views.gacha.plan.edits import PlanInputs, on_account
from lvbgui.views.gacha.plan.pulled_dialog import ask_what_was_pulled, unmet_goals
from lvbgui.views.gacha.plan.wording import day_text, goal_name, pity_texts, plain_name
from lvbgui.views.gacha.refunds import refunds_row
from lvbgui.views.text.banners import model_options, pulls_text, refunded_rarity
from lvbgui.views.text.formatting import number

PITY_EDITOR = "pity"


def describe(form: Form, inputs: PlanInputs) -> None:
    scenario = edits.scenario_of(inputs)
    editors = [goals.EDITOR + goal.id for goal in scenario.goals]
    if form.editor in editors:
        goals.goal_editor(form, inputs, scenario, editors.index(form.editor))
    elif form.editor == PITY_EDITOR and not edits.is_example(inputs):
        _pity_editor(form, inputs, scenario)
    else:
        (_example if edits.is_example(inputs) else _account)(form, inputs, scenario)
        _newer_rules(form, scenario)
        _income(form, scenario)
        if scenario.ahead:
            form.heading("Goals")
            form.note("Edit them in the table beside this.")
            _own_plan(form, scenario)
            _extras(form, scenario)
    goals.goals_sheet(form, inputs, scenario)


def _example(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    form.heading("An example")
    form.note("It is made up, and joins no account. Choose your game above to plan your own.")
    labels = {"pulls": scenario.words.pulls.capitalize()}
    labels |= {"currency": scenario.price.currency} if scenario.price else {}
    amounts = scenario.account.savings_on(scenario.today)
    for (field, label), amount in zip(labels.items(), amounts, strict=False):
        entry = Entry(field, COUNT, value=amount, put=partial(_count_savings, field))
        form.row(label, entry, "What the example's player has saved.")
    _standing(form, scenario)
    if inputs.question.example:
        form.add(Link("Start the example again", {"example": None}))


def _count_savings(field: str, inputs: PlanInputs, amount: int) -> PlanInputs:
    return edits.setting(inputs, {field: amount})


def _standing(form: Form, scenario: PlanScenario) -> None:
    in_all = scenario.pulls_on(scenario.today)
    if in_all > scenario.account.savings_on(scenario.today)[0]:
        form.note(f"The savings make {pulls_text(scenario.words, in_all)} in all.")
    for text in pity_texts(scenario):
        form.note(f"{text}.")


def _account(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    account, today, pulls = scenario.account, scenario.today, scenario.words.pulls
    form.heading("Your account")
    _standing(form, scenario)
    if account.counted_on and account.savings_on(today) != (account.pulls, account.currency):
        day = day_text(account.counted_on, today)
        form.note(f"Your savings include your income since {day}. Correct them if they are out.")
    elif not scenario.pulls_on(today):
        form.note("Enter your savings and your pity in the bar above.")
    tip = f"Take {pulls} that you have made off your savings, and move your pity on."
    links = [Link("I pulled…", command=ask_what_was_pulled, tip=tip)] * bool(unmet_goals(scenario))
    tip = "Your pity and guarantees on each banner of the plan."
    form.add(*links, Link("Edit pity…", editor=PITY_EDITOR, tip=tip))
    banners = list(map(scenario.banner, scenario.ahead))
    refunds_row(form, inputs, banners)
    if account.maxed is not None and refunded_rarity(banners):
        if all(banner.refunds for banner in banners):
            form.note(f"Exchange them as you go, and count them among the {pulls} you keep.")
        else:
            form.note("They are counted only if every goal's banner pays them.")


def _pity_editor(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    form.back("Your pity and guarantees")
    form.note("What the bar above has is set there.")
    for index in scenario.firsts:
        banner, rule = scenario.banner(index), scenario.rule(index)
        form.heading(banner.name)
        if rule.counts_banner_pulls or rule.streaks or rule.at_banner_end:
            form.note(f"On the banner of {plain_name(scenario, index)}.")
        pity_state_rows(form, inputs, f"pity_states.{index}", banner, rule)
    form.heading("Your savings")
    tip = "Income counts from the next day. Changing your savings sets this to today."
    entry = Entry("counted_on", DATE.or_blank(), hint="Today")
    form.row("Counted on", on_account(scenario, entry), tip)


def _newer_rules(form: Form, scenario: PlanScenario) -> None:
    for banner in dict.fromkeys(map(scenario.banner, scenario.ahead)):
        if presets().get(banner.id, banner) != banner:
            form.note(f"The rules of {banner.name} have changed since this was saved.")
            form.add(Link("Use the new rules", partial(_without_copy, banner)))


def _without_copy(banner: Banner, inputs: PlanInputs) -> PlanInputs:
    return inputs.with_library(inputs.library.without(banner))


def _income(form: Form, scenario: PlanScenario) -> None:
    price, pulls, income = (
        scenario.price,
        scenario.words.pulls.capitalize(),
        scenario.account.income,
    )

    def row(label: str, field: str, tip: str) -> None:
        form.row(label, on_account(scenario, Entry(f"income.{field}", DECIMAL)), tip)

    form.heading("Income")
    options = [("By day", True), (f"{pulls} before each goal", False)]
    tip = "Have it worked out from each goal's date, or enter what you gain between goals."
    form.row("Count it", on_account(scenario, Choice("by_date", options, put=edits.use_dates)), tip)
    if not scenario.account.by_date:
        return
    if price:
        tip = f"Your average {price.currency} a day, with events but without a monthly pass."
        row(f"{price.currency} a day", "per_day", tip)
    tip = f"{pulls} that you are given outright. Five a month is about 0.17 a day."
    row(f"{pulls} a day", "pulls_per_day", tip)
    if not (income.per_day or income.pulls_per_day):
        usual = usual_income(scenario.next_banner)
        values = {"income.per_day": usual.per_day, "income.pulls_per_day": usual.pulls_per_day}
        amount = (
            f"{number(usual.per_day)} {price.currency}" if price else f"1 {scenario.words.pull}"
        )
        tip = "A rough guess, until you know your own."
        form.add(Link(f"Assume {amount} a day", partial(edits.setting, values=values), tip=tip))
    if price:
        tip = "The paid pass that gives currency each day that you log in."
        check = Check("income.has_pass", "Monthly pass", put=edits.use_pass, tip=tip)
        form.add(on_account(scenario, check))
        if income.has_pass:
            row("From the pass, a day", "pass_per_day", tip)
    if form.more("One-off income"):
        _one_offs(form, scenario)


def _one_offs(form: Form, scenario: PlanScenario) -> None:
    amounts, price = scenario.account.income.one_offs, scenario.price
    columns = {"date": ("On", DATE)} | ({"currency": (price.currency, COUNT)} if price else {})
    columns["pulls"] = scenario.words.pulls.capitalize(), COUNT
    lines: list[list[Control]] = []
    for place in range(len(amounts)):
        which, line = f"amount {place + 1}", list[Control]()
        for field, (heading, kind) in columns.items():
            name = f"Date of {which}" if field == "date" else f"{heading} in {which}"
            line.append(
                on_account(scenario, Entry(f"income.one_offs.{place}.{field}", kind, name=name))
            )
        remove = partial(edits.remove_one_off, number=place)
        lines.append([*line, Link("×", remove, name=f"Remove {which}", tip="Remove it.")])
    tip = "An event's rewards, a shop reset or a top-up, and the day on which it comes."
    if lines:
        form.grid([*(heading for heading, _ in columns.values()), ""], lines, tip)
    if any(amount.date <= scenario.today for amount in amounts):
        form.note("Amounts up to today are taken to be in your savings.")
    if len(amounts) < MAX_ONE_OFFS:
        form.add(Link("+ Add an amount", edits.add_one_off, tip=tip))


def _own_plan(form: Form, scenario: PlanScenario) -> None:
    if not form.more("Try your own plan"):
        return
    pulls = scenario.words.pulls
    tip = f"A cap is the most {pulls} to spend on a goal; a reserve, the {pulls} to keep back."
    form.note(tip)
    lines: list[list[Control]] = [
        [
            Text(goal_name(scenario, index)),
            *(
                on_account(scenario, Entry(f"goals.{index}.{field}", COUNT.or_blank(), "none"))
                for field in ("cap", "reserve")
            ),
        ]
        for index in scenario.ahead
    ]
    form.grid(["", "Cap", "Reserve"], lines, tip)


def _extras(form: Form, scenario: PlanScenario) -> None:
    words = scenario.words
    if not form.more(f"Confidence and saved {words.pulls}"):
        return
    tip = f"If a must-have is less likely than this, you are told how many {words.pulls} you lack."
    entry = Entry("confidence", PERCENT.or_blank(), hint="any")
    form.row("Confidence in a must-have", on_account(scenario, entry), tip)
    tip = f"For {words.pulls} left after the last goal. At 0.5, saving 120 is as good as a want."
    entry = Entry("saved_worth", DECIMAL)
    form.row(f"Worth of a saved {words.pull}", on_account(scenario, entry), tip)
    models = {scenario.banner(index): scenario.goals[index].model for index in scenario.ahead}
    for banner, model in models.items():
        if len(banner.models) > 1:
            choice = Choice(
                f"model of {banner.name}",
                model_options(banner),
                value=model if banner.has_model(model) else "",
                put=edits.applying(choose_model, banner),
            )
            form.row("Rates", choice, f"Players' rival estimates for the {banner.name} banner.")
