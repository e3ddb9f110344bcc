"""The Pity tab's form."""

from functools import partial

from lvbgui.engine.gacha.model.average_rate import average_rate, increment_for
from lvbgui.engine.gacha.pity.goal_sequence import rule_of
from lvbgui.engine.gacha.pity.hit_counts import MAX_FLAT_PULLS
from lvbgui.engine.gacha.pity.scenario import Pursuit, SimpleRamp
from lvbgui.engine.gacha.plan.schedule import overdue
from lvbgui.engine.validation import InputError
from lvbgui.library.gacha.goals import goals_ahead
from lvbgui.questions.pity import can_be_priced, has_savings
from lvbgui.views.forms.controls import Choice, Entry, Form, Link, Offer, Slider, Text
from lvbgui.views.forms.kinds import COUNT, PERCENT
from lvbgui.views.gacha.account import (
    IN_THE_BAR,
    account_of,
    refunds_row,
    savings_rows,
    with_account,
)
from lvbgui.views.gacha.bar import check_in_link, game_offer
from lvbgui.views.gacha.pity import edits
from lvbgui.views.gacha.pity.editor import RATE_TIP, describe_editor, editor_name, shown_rate
from lvbgui.views.gacha.pity.edits import PityInputs
from lvbgui.views.gacha.pity.goal_form import ask_about_row, describe_goals, tried
from lvbgui.views.gacha.pity.wording import budget_text, words_of
from lvbgui.views.gacha.shop.form import ASK, ShopForm
from lvbgui.views.text.banners import model_options


def describe(form: Form, inputs: PityInputs) -> None:
    pursuit = edits.pursuit_of(inputs)
    if pursuit.targets:
        form.offer = _check_in_offer(inputs) or _what_if_offer(inputs)
    else:
        form.offer = game_offer(inputs)
    if inputs.question.asks_cost and can_be_priced(pursuit):
        shop = ShopForm(form, account_of(inputs), pursuit.targets[0].banner, with_account)
        shop.describe(aim=Entry("confidence", PERCENT))
        return
    for index, target in enumerate(pursuit.targets):
        if form.editor == editor_name(index) and not target.banner.game_id:
            describe_editor(form, target.banner)
            return
    if pursuit.targets:
        describe_goals(form, inputs, pursuit)
    else:
        if inputs.library.profile.game is not None:
            ask_about_row(form, inputs, 0, on_ramp=True)
        _ramp(form, pursuit.ramp)
    _budget(form, inputs, pursuit)
    if can_be_priced(pursuit) and not (form.report and form.report.chance == 1):
        form.add(ASK)
    _extras(form, inputs, pursuit)


def _check_in_offer(inputs: PityInputs) -> Offer | None:
    """Say that a goal has passed unmet, unless the player is trying a what-if of their own."""
    passed = overdue(account_of(inputs), inputs.today)
    what_if = edits.what_if_of(inputs)
    if not passed or what_if.goals or what_if.changes:
        return None
    which = "A goal has" if len(passed) == 1 else f"{len(passed)} goals have"
    return Offer(f"{which} passed, so this may be out of date", [check_in_link()])


def _what_if_offer(inputs: PityInputs) -> Offer | None:
    account, asked = account_of(inputs), edits.goals_asked(inputs)
    if all(goal in account.goals for goal in asked):
        return None
    links = [Link("Keep in my goals", edits.keep, tip="Pull plan then plans for it too.")]
    if ahead := goals_ahead(account, inputs.today):
        links.append(Link("Back to my goals", edits.discard))
    elif edits.what_if_of(inputs).goals:
        links.append(Link("Start again", edits.discard))
    if account.goals and not ahead:
        return Offer("You have no goal left, so this is a what-if", links)
    return Offer("This is a what-if", links)


def _ramp(form: Form, ramp: SimpleRamp) -> None:
    def entry(label: str, field: str, tip: str, percent: bool = False) -> None:
        form.row(label, Entry(f"ramp.{field}", PERCENT if percent else COUNT), tip)

    entry("Base chance", "base", "The chance on each try until it starts to rise.", True)
    entry("Rises after (threshold)", "threshold", "The last try at the base chance.")
    tip = "Points added on each try past the threshold. 0 is a flat rate."
    entry("Rise a try (increment)", "increment", tip, True)
    try:
        rate = shown_rate(average_rate(rule_of(ramp).hazard))
    except InputError:
        rate = None
    tuned = Entry("ramp.rate", PERCENT.or_blank(), value=rate, put=_put_rate)
    form.row("Long-run rate", tuned, RATE_TIP)
    form.add(Link("Add guarantees or a spark…", edits.own_from_ramp, editor=editor_name(0)))
    form.heading("Where you are")
    entry("Tries already failed", "failed", "Your tries since the last success.")
    form.heading("What you want")
    entry("Successes", "successes", "How many successes you are after.")
    tip = "The chance that a success is the special one, such as the rate-up among all 6★s."
    entry("Share that are special", "special", tip, True)


def _put_rate(inputs: PityInputs, rate: float | None) -> PityInputs:
    ramp = inputs.question.ramp
    if rate is None:
        return inputs
    return inputs.asking({"ramp.increment": increment_for(rate, ramp.base, ramp.threshold)})


def _budget(form: Form, inputs: PityInputs, pursuit: Pursuit) -> None:
    form.heading("Your budget")
    if pursuit.targets:
        used = dict.fromkeys(kind for each in pursuit.targets for kind in each.banner.paid_with)
        savings_rows(form, inputs, (kind for kind in used if kind not in IN_THE_BAR))
        refunds_row(form, inputs, (target.banner for target in pursuit.targets))
    else:
        form.row("Tries", Entry("ramp.tries", COUNT), "The tries that you will make from now.")
    budget, tip = pursuit.budget, "Try another budget. Your savings stay as they are."
    span = min(max(form.report.span if form.report else 100, budget), MAX_FLAT_PULLS)
    form.add(
        Slider("what_if", 0, span, value=budget, put=edits.with_budget, name="Budget", tip=tip)
    )
    if pursuit.what_if is not None:
        what_if = f"What if you had {budget_text(pursuit)}?"
        if has_savings(account_of(inputs)):
            back = Link("Use my savings", partial(edits.trying, more_pulls=0))
            form.add(Text(what_if, "note"), back)
        else:
            form.note(f"{what_if} Enter your savings in the bar at the top.")
    tip = "The line under the answer gives the budget for this chance."
    form.row("Chance to aim for", Entry("confidence", PERCENT), tip)


def _extras(form: Form, inputs: PityInputs, pursuit: Pursuit) -> None:
    words, unpin = words_of(pursuit), [Link("Unpin", {"pinned": None})]
    pin = Link("Pin this result", edits.pin, tip="Keep its curve on the chart.")
    form.add(pin, *unpin * bool(inputs.question.pinned))
    rivalled = [(i, each) for i, each in pursuit.leading_targets if len(each.banner.models) > 1]
    if not form.more("Luck and rates" if rivalled else "Luck"):
        return
    took = Entry(
        "took",
        COUNT.or_blank(),
        words.pulls,
        value=edits.what_if_of(inputs).took,
        put=lambda inputs, count: edits.trying(inputs, took=count),
    )
    tip = f"How lucky were you? Enter the {words.pulls} that the goal took, from the place above."
    form.row("How lucky? It took me", took, tip)
    for index, target in rivalled:
        options, model = model_options(target.banner), target.goal.model
        choice = Choice(f"goals.{index}.model", options, value=model, put=tried(index, "model"))
        tip = "Players' rival estimates of what the game does not state. The first is usual."
        form.row("Rates" if len(rivalled) == 1 else f"Rates, goal {index + 1}", choice, tip)
