"""The Pull plan tab's form."""

from collections.abc import Callable, Iterable
from functools import partial

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.library.gacha.goals import choose_model
from lvbgui.presets.banners import presets
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL, PERCENT
from lvbgui.views.gacha.account import refunds_row
from lvbgui.views.gacha.goal_names import goal_name, plain_name
from lvbgui.views.gacha.pity_state import pity_state_rows
from lvbgui.views.gacha.plan import edits, goals, wallet
from lvbgui.views.gacha.plan.edits import PlanInputs, on_account
from lvbgui.views.gacha.plan.wording import day_text, pity_texts
from lvbgui.views.gacha.shop.form import ASK, ShopForm
from lvbgui.views.text.banners import model_options, pulls_text, refunded_rarity
from lvbgui.views.text.formatting import number

PITY_EDITOR = "pity"


def describe(form: Form, inputs: PlanInputs) -> None:
    scenario = edits.scenario_of(inputs)
    if scenario.shopper:
        shop = ShopForm(form, scenario.account, scenario.next_banner, _edited)
        shop.describe(aim=on_account(scenario, Entry("confidence", PERCENT)))
        return
    editors = [goals.EDITOR + goal.id for goal in scenario.goals]
    if form.editor in editors:
        goals.goal_editor(form, inputs, scenario, editors.index(form.editor))
    elif form.editor == wallet.PAYMENTS_EDITOR:
        wallet.payments_editor(form, inputs, scenario)
    elif form.editor == PITY_EDITOR and not edits.is_example(inputs):
        _pity_editor(form, inputs, scenario)
    else:
        (_example if edits.is_example(inputs) else _account)(form, inputs, scenario)
        _newer_rules(form, scenario)
        _confidence(form, scenario)
        wallet.income_rows(form, scenario)
        if scenario.ahead:
            form.heading("More")
            _own_plan(form, scenario)
            _extras(form, scenario)
    goals.goals_sheet(form, inputs, scenario)


def _edited(inputs: PlanInputs, change: Callable[[Account], Account]) -> PlanInputs:
    return edits.applying(change)(inputs)


def _example(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    form.heading("An example")
    form.note("It is made up, and joins no account. Choose your game above to plan your own.")
    wallet.savings_rows(form, inputs, scenario)
    in_all = pulls_text(scenario.words, scenario.pulls_on(scenario.today))
    form.note(f"The savings make {in_all} in all.")
    _standing(form, scenario, scenario.firsts)
    if inputs.question.example:
        form.add(Link("Start the example again", {"example": None}))


def _standing(form: Form, scenario: PlanScenario, indexes: Iterable[int]) -> None:
    for text in pity_texts(scenario, indexes):
        form.note(f"{text}.")


def _account(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    account, today, pulls = scenario.account, scenario.today, scenario.words.pulls
    form.heading("Your account")
    wallet.savings_rows(form, inputs, scenario)
    in_the_bar = scenario.banners[0].pool_id
    _standing(form, scenario, (n for n in scenario.firsts if scenario.pool(n) != in_the_bar))
    if account.counted_on and account.held_on(today) != account.held_on(account.counted_on):
        day = day_text(account.counted_on, today)
        form.note(f"Your savings include your income since {day}. Correct them if they are out.")
    elif not scenario.pulls_on(today):
        form.note("Enter your savings and your pity in the bar above.")
    tip = "Your pity and guarantees on each banner of the plan."
    form.add(Link("Edit pity…", editor=PITY_EDITOR, tip=tip))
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


def _confidence(form: Form, scenario: PlanScenario) -> None:
    if any(scenario.goals[index].must for index in scenario.ahead):
        form.heading("Must-haves")
        tip = "The advice keeps them this likely, and spends the rest. Only 100% means certain."
        form.row("Confidence", on_account(scenario, Entry("confidence", PERCENT)), tip)
        short = form.report.shortfall if isinstance(form.report, PlanReport) else None
        if scenario.can_be_priced and not (short and short.for_certain == 0):
            form.add(ASK)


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
    if not form.more(f"Saved {words.pulls} and rates"):
        return
    tip = f"For {words.pulls} left at the end. At {number(0.5)}, saving 120 is as good as a want."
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
