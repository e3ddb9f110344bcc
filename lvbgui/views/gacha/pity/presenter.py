"""What the Pity tab says about a report."""

import math
from collections.abc import Iterator
from functools import partial

from lvbgui.engine.gacha.pity.accidents import Accident
from lvbgui.engine.gacha.pity.chances import chance_by, chance_of
from lvbgui.engine.gacha.pity.goal_sequence import rival_pursuits, rule_of
from lvbgui.engine.gacha.pity.report import Report
from lvbgui.engine.gacha.pity.scenario import Pursuit, Target
from lvbgui.views.gacha.pity import charts, tables
from lvbgui.views.gacha.pity.wording import (
    budget_text,
    chance_text,
    goal_text,
    subject_text,
    successes_text,
    tickets_text,
    words_of,
)
from lvbgui.views.gacha.shop.presenter import cost_page
from lvbgui.views.results.page import Figure, Page, View, slow_view
from lvbgui.views.text import formatting
from lvbgui.views.text.banners import (
    OWN_RULES,
    copies_text,
    hazard_text,
    maxed_text,
    pity_state_text,
    pulls_text,
    rate_text,
    refunded_rarity,
    rule_text,
)


def present(report: Report) -> Page:
    pursuit = report.scenario.pursuit
    own, goal = words_of(pursuit), goal_text(pursuit)
    large = [
        View("Chances", "Chance of reaching each goal", lambda: charts.curves(report)),
        View("Table", f"All the numbers, {own.pull} by {own.pull}", lambda: tables.by_pull(report)),
    ]
    if ramp := report.ramp:
        answers = partial(tables.answers, report, ramp)
        large.insert(1, View("Answers", "The answers in full", answers))
    elif rival_pursuits(pursuit):
        title = "The chance under each estimate of the rates"
        large.append(slow_view("Estimates", title, partial(tables.estimates, report)))
    arrival = f"{own.pull.capitalize()} on which you get {goal}"
    pity = f"{formatting.capital(own.top)} chance on each {own.pull}"
    left = [
        View("Arrival", arrival, lambda: charts.arrival(report)),
        View("Pity", pity, lambda: charts.hazard(report)),
    ]
    brings = f"What {budget_text(pursuit)} {'brings' if pursuit.budget == 1 else 'bring'}"
    right = [
        View("Outcomes", brings, lambda: charts.outcomes(report)),
        View("Budgets", "The budget for each chance", lambda: tables.budgets(report)),
    ]
    page = Page(
        answer=_answer(report),
        advice=_advice(report),
        note=" ".join(_asides(report)),
        figures=_figures(report),
        panes=(large, left, right),
        caption=_caption(report),
        subject=subject_text(pursuit),
    )
    if not report.shop:
        return page
    note = "" if pursuit.what_if is None else f"This is with a what-if of {budget_text(pursuit)}."
    return cost_page(page, report.shop, goal, note)


def _answer(report: Report) -> str:
    pursuit = report.scenario.pursuit
    goal = goal_text(pursuit)
    if report.wait.earliest is None:
        return f"These rules can never give {goal}"
    if pursuit.targets and report.wait.latest == 0 and not pursuit.tickets:
        return f"You already have {goal}"
    if not pursuit.targets:
        goal = f"at least {successes_text(pursuit.ramp.successes)}"
    refunds = " and their refunds" if pursuit.counts_refunds else ""
    return f"{chance_text(report.chance)} chance of {goal} within {budget_text(pursuit)}{refunds}"


def _advice(report: Report) -> str:
    pursuit, confidence = report.scenario.pursuit, report.scenario.confidence
    own, wait, short = words_of(pursuit), report.wait, report.shortfall
    aim = "certain" if confidence == 1 else rate_text(confidence)
    if wait.earliest is None:
        return "No budget will do: change the rules or the goal."
    if pursuit.tickets and wait.quantile(confidence) == 0:
        return f"Your tickets alone make it {'certain' if wait.latest == 0 else aim}."
    if wait.latest == 0:
        return "Pick a higher goal."
    if short is None:
        return f"No budget makes it {aim}."
    if short > 0:
        more = formatting.counted(short, f"more {own.pull}", f"more {own.pulls}")
        if price := pursuit.price:
            more += f" ({formatting.number(pursuit.currency_for(short))} {price.currency})"
        is_sure = pursuit.budget + short == wait.latest
        return f"{more} would make it {'certain' if is_sure else aim}."
    if short == 0:
        return f"With any fewer {own.pulls}, it would not be {aim}."
    if wait.latest and (spare := pursuit.budget - wait.latest) > 0:
        return f"Whatever your luck, you will have at least {pulls_text(own, spare)} left."
    return f"That is {pulls_text(own, -short)} more than you need to make it {aim}."


def _asides(report: Report) -> Iterator[str]:
    pursuit, own = report.scenario.pursuit, words_of(report.scenario.pursuit)
    if report.luck is not None and (took := report.scenario.took):
        share = chance_text(report.luck)
        yield f"Your luck: {share} of players would need more than {pulls_text(own, took)}."
    if pursuit.tickets:
        yield f"Spend your {tickets_text(pursuit)} first: the {own.pulls} here come on top."
    if ramp := report.ramp:
        exactly = chance_text(chance_of(report.brings, pursuit.ramp.successes))
        yield (
            f"Exactly {formatting.number(pursuit.ramp.successes)}: {exactly}. "
            f"A special one: {chance_text(ramp.special)}. "
            f"Without pity: {chance_text(chance_by(ramp.without_pity, pursuit.budget))}."
        )
    yield from _refund_notes(report)
    for accident in report.accidents:
        yield _accident_note(pursuit.targets[accident.goal], accident)
    if report.scenario.pinned and not report.pinned:
        yield "The pinned result is left out: with this goal it is too much to work out."
    if report.pinned and (pinned := report.scenario.pinned):
        chance = chance_text(chance_by(report.pinned, pinned.budget))
        leading = (target for _, target in pinned.leading_targets)
        states = (pity_state_text(one.banner, one.model.rule, one.pity_state) for one in leading)
        start = f" ({text})" if (text := "; ".join(filter(None, states))) else ""
        yield f"Pinned: {chance} for {goal_text(pinned)} within {budget_text(pinned)}{start}."


def _refund_notes(report: Report) -> Iterator[str]:
    pursuit = report.scenario.pursuit
    plain = chance_text(report.chance_without_refunds)
    if report.without_refunds and plain != chance_text(report.chance):
        yield f"Without refunds it is {plain}."
    if pursuit.maxed is not None:
        for target in pursuit.targets:
            if target.goal.lower_copies and (lower := target.banner.lower_rarity):
                yield f"Refunds are not counted while you pull for the {lower.name}."
            elif not target.earns_refunds:
                yield f"Refunds are not counted on {target.banner.name}."


def _accident_note(target: Target, accident: Accident) -> str:
    top, featured = target.banner.words.top, chance_text(accident.featured)
    if accident.any_top is None:
        return f"By accident on the way: {featured} chance of a spare copy of the featured {top}."
    return (
        f"By accident on the way: {featured} chance of the featured {top}, "
        f"{chance_text(accident.any_top)} of any {top}."
    )


def _figures(report: Report) -> list[Figure]:
    scenario, wait = report.scenario, report.wait
    pulls = words_of(scenario.pursuit).pulls
    aim = scenario.confidence if scenario.confidence not in (0.5, 1) else 0.9
    even, aimed, worst = map(wait.quantile, (0.5, aim, 1))

    def shown(count: int | None, otherwise: str) -> str:
        return otherwise if count is None else formatting.number(count)

    mean = formatting.number(wait.mean, 1) if math.isfinite(wait.mean) else "No limit"
    return [
        Figure(mean, f"{pulls} on average"),
        Figure(shown(even, "Never"), f"{pulls} for an even chance"),
        Figure(shown(aimed, "Never"), f"{pulls} for {rate_text(aim)}"),
        Figure(shown(worst, "No limit"), f"{pulls} at the very worst"),
    ]


def _caption(report: Report) -> str:
    text, pinned = _inputs_text(report.scenario.pursuit), report.scenario.pinned
    return f"{text} Pinned, for {goal_text(pinned)}: {_inputs_text(pinned)}" if pinned else text


def _inputs_text(pursuit: Pursuit) -> str:
    if not pursuit.targets:
        ramp = pursuit.ramp
        return (
            f"{hazard_text(words_of(pursuit), rule_of(ramp).hazard)} "
            f"Already failed: {formatting.number(ramp.failed)}. "
            f"{rate_text(ramp.special)} of successes are special. Budget: {budget_text(pursuit)}."
        )
    budget = pulls_text(words_of(pursuit), pursuit.pulls)
    if pursuit.what_if is not None:
        budget = budget_text(pursuit)
    elif pursuit.price and pursuit.currency:
        budget += f" and {formatting.number(pursuit.currency)} {pursuit.price.currency}"
    if pursuit.tickets:
        budget += f". Tickets: {tickets_text(pursuit)}"
    if pursuit.counts_refunds and pursuit.maxed is not None:
        rarity = refunded_rarity(target.banner for target in pursuit.targets)
        budget += f". Refunds: {maxed_text(rarity, pursuit.maxed)}"
    leading = dict(pursuit.leading_targets)
    goals = (
        _goal_caption(target, index in leading) for index, target in enumerate(pursuit.targets)
    )
    return f"{' Then '.join(goals)} Budget: {budget}."


def _goal_caption(target: Target, leads: bool) -> str:
    banner, goal = target.banner, target.goal
    model = f" (model: {target.model.name})" if leads and len(banner.models) > 1 else ""
    lower = ""
    if target.goal.lower_copies and (on := banner.lower_banner):
        lower = f"{on.words.top} {pity_state_text(on, on.models[0].rule, target.lower_state)}"
    parts = (
        f"{banner.game or OWN_RULES}, {banner.name}{model}",
        pity_state_text(banner, target.model.rule, target.pity_state) if leads else "next banner",
        lower,
        f"owning {copies_text(banner.words, goal.owned)}" if goal.owned else "",
    )
    text = f"{'; '.join(filter(None, parts))}."
    return text if banner.game else f"{text} {rule_text(banner, target.model)}"
