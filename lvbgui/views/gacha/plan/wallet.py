"""The rows for the savings that the bar lacks, and for income."""

import datetime
from functools import partial

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import CURRENCY, PULLS
from lvbgui.engine.gacha.model.income import MAX_PAYMENTS, Payment
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.presets.plans import usual_income
from lvbgui.presets.wallets import wallet_facts
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT, DATE, DECIMAL
from lvbgui.views.gacha.account import IN_THE_BAR
from lvbgui.views.gacha.plan import edits
from lvbgui.views.gacha.plan.edits import PlanInputs, on_account
from lvbgui.views.text.formatting import date_text, number
from lvbgui.views.text.savings import savings_name, savings_names, savings_tip

PAYMENTS_EDITOR = "payments"

_USUAL_PASS_DAYS = 30
_REPEATS = [("Once", "once"), ("Weekly", "weekly"), ("Monthly", "monthly"), ("Every…", "days")]


def savings_rows(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    """Ask for each kind of savings that the bar lacks. The example has no bar."""
    held = scenario.account.held_on(scenario.today)
    used = {kind for banner in scenario.banners for kind in banner.paid_with}
    for kind, name in savings_names(inputs.library, scenario.account.game).items():
        in_bar = kind in IN_THE_BAR and not edits.is_example(inputs)
        if not in_bar and (kind in used or held[kind]):
            count = edits.applying(_with_amount, scenario.today, kind)
            entry = Entry(kind, COUNT, value=held[kind], put=count)
            form.row(name, entry, savings_tip(inputs.library, scenario.account.game, kind))


def _with_amount(account: Account, today: datetime.date, kind: str, amount: int) -> Account:
    return account.counted(today, {kind: amount})


def income_rows(form: Form, scenario: PlanScenario) -> None:
    price, income = scenario.banners[0].price or scenario.price, scenario.account.income
    pulls = scenario.words.pulls.capitalize()
    form.heading("Income")
    options = [("By day", True), (f"{pulls} before each goal", False)]
    tip = "Have it worked out from each goal's date, or enter what you gain between goals."
    form.row("Count it", on_account(scenario, Choice("by_date", options, put=edits.use_dates)), tip)
    if not scenario.account.by_date:
        return
    if price:
        tip = f"Your average {price.currency} a day, without a pass or the amounts listed below."
        form.row(f"{price.currency} a day", _daily(scenario, "per_day"), tip)
    tickets = savings_name(scenario.banners[0], PULLS)
    tip = f"{tickets} that you are given outright, without the amounts listed below."
    form.row(f"{tickets} a day", _daily(scenario, "pulls_per_day"), tip)
    if not (income.per_day or income.pulls_per_day or income.payments):
        usual = usual_income(scenario.banners[0])
        values = {"income.per_day": usual.per_day, "income.pulls_per_day": usual.pulls_per_day}
        amount = f"1 {scenario.words.pull}"
        if price and usual.per_day:
            amount = f"{number(usual.per_day)} {price.currency}"
        tip = "A rough guess, until you know your own."
        form.add(Link(f"Assume {amount} a day", partial(edits.setting, values=values), tip=tip))
    if price:
        _pass_rows(form, scenario, price.currency)
    listed = f" ({len(income.payments)})" if income.payments else ""
    text, tip = "Weekly, monthly and one-off", "Shop resets, endgame modes, events and top-ups."
    form.add(Link(f"{text}{listed}…", editor=PAYMENTS_EDITOR, name=text, tip=tip))


def _daily(scenario: PlanScenario, field: str) -> Entry:
    return on_account(scenario, Entry(f"income.{field}", DECIMAL))


def _pass_rows(form: Form, scenario: PlanScenario, currency: str) -> None:
    """Offer the game's pass with a tick, or ask for its amount where that is not known."""
    income, known = scenario.account.income, wallet_facts(scenario.account.game).monthly_pass
    tip = f"The {currency} that a paid pass gives on each day that you log in."
    if known:

        def tick(inputs: PlanInputs, has_pass: bool) -> PlanInputs:
            return _with_pass(inputs, known.per_day * has_pass)

        form.add(Check("pass", "Monthly pass", value=bool(income.pass_per_day), put=tick, tip=tip))
    if income.pass_per_day or not known:
        amount = income.pass_per_day or None
        path = "account.income.pass_per_day"
        entry = Entry(path, DECIMAL.or_blank(), "no pass", value=amount, put=_with_pass)
        form.row("From a pass, a day", entry, tip)
    if income.pass_per_day:
        tip = "The last day on which it pays. Leave this empty if you always renew it."
        entry = Entry("income.pass_until", DATE.or_blank(), hint="I renew it")
        form.row("Pass ends", on_account(scenario, entry), tip)
        if income.pass_until and income.pass_until < scenario.today:
            form.note(f"Your pass ran out on {date_text(income.pass_until)}.")


def _with_pass(inputs: PlanInputs, per_day: float | None) -> PlanInputs:
    """Set what the pass gives. A new one starts today, whose amount is in the savings."""
    account = edits.planned_account(inputs)
    until = account.income.pass_until if per_day else None
    if per_day and not account.income.pass_per_day:
        known = wallet_facts(account.game).monthly_pass
        until = inputs.today + datetime.timedelta((known.days if known else _USUAL_PASS_DAYS) - 1)
    values = {"income.pass_per_day": float(per_day or 0), "income.pass_until": until}
    return edits.setting(inputs, values)


def payments_editor(form: Form, inputs: PlanInputs, scenario: PlanScenario) -> None:
    payments = scenario.account.income.payments
    kinds = [
        (name, kind) for kind, name in savings_names(inputs.library, scenario.account.game).items()
    ]
    form.back("Weekly, monthly and one-off income")
    has_days = any(payment.repeat == "days" for payment in payments)
    lines: list[list[Control | str]] = []
    for place, payment in enumerate(payments):
        at, which = f"income.payments.{place}", f"amount {place + 1}"
        days = on_account(scenario, Entry(f"{at}.days", COUNT, name=f"Days between {which}"))
        line: list[Control | str] = [
            on_account(scenario, Entry(f"{at}.amount", COUNT, name=which.capitalize())),
            on_account(scenario, Choice(f"{at}.kind", kinds, name=f"Kind of {which}")),
            on_account(scenario, Entry(f"{at}.date", DATE, name=f"Date of {which}")),
            on_account(scenario, Choice(f"{at}.repeat", _REPEATS, name=f"Repeat of {which}")),
        ]
        if has_days:
            line.append(days if payment.repeat == "days" else "")
        remove = _with_payments(payments[:place] + payments[place + 1 :])
        lines.append([*line, Link("×", remove, name=f"Remove {which}", tip="Remove it.")])
    tip = "A shop reset, an endgame mode, an event's rewards or a top-up."
    if lines:
        form.grid(["Amount", "Of", "From", "Comes", *["Days"] * has_days, ""], lines, tip)
    form.note("What came up to today is taken to be in your savings.")
    if len(payments) < MAX_PAYMENTS:
        kind = CURRENCY if scenario.price else PULLS
        new = Payment(date=scenario.today + datetime.timedelta(weeks=1), kind=kind)
        form.add(Link("+ Add an amount", _with_payments((*payments, new)), tip=tip))


def _with_payments(payments: tuple[Payment, ...]) -> partial[PlanInputs]:
    return partial(edits.setting, values={"income.payments": payments})
