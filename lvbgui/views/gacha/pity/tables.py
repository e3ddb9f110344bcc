"""The Pity tab's tables."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.pity.chances import chance_by, chance_of, chances_by
from lvbgui.engine.gacha.pity.goal_sequence import under
from lvbgui.engine.gacha.pity.hit_counts import chance_on
from lvbgui.engine.gacha.pity.report import RampFacts, Report, SideFigures, grid, side_figures
from lvbgui.engine.work_budget import Checkpoint
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.gacha.pity.wording import (
    budget_text,
    chance_text,
    goal_text,
    outcome_text,
    subgoal_text,
    successes_text,
    words_of,
)
from lvbgui.views.text import formatting
from lvbgui.views.text.banners import rate_text

_MOST_COLUMNS = 7


def by_pull(report: Report) -> Table:
    pursuit, own = report.scenario.pursuit, words_of(report.scenario.pursuit)
    pulls = grid(report.span, dense=True)[1:]
    columns = [Column(own.pulls.capitalize(), pulls, formatting.number)]
    if price := pursuit.price:
        columns.append(
            Column(price.currency, [price.cost_of(n) for n in pulls.tolist()], formatting.number)
        )
    chances = {"Arrives then": report.wait.exactly(pulls)}
    if report.ramp:
        chances = {"If all failed": chance_on(report.hazards[0])(pulls + pursuit.ramp.failed)}
        chances["First comes then"] = report.ramp.first.exactly(pulls)
        chances["Without pity"] = chances_by(report.ramp.without_pity, pulls)
    show = chance_text if report.ramp else formatting.narrow_chance
    columns += [Column(name, values, show) for name, values in chances.items()]
    columns += [
        Column(subgoal_text(pursuit, subgoal), chances_by(subgoal.wait, pulls), show)
        for subgoal in report.some_subgoals(_MOST_COLUMNS - 4 * bool(report.ramp))
    ]
    return Table(columns)


def outcomes(report: Report) -> Table:
    """List the whole distribution, with the tails that are too small to draw."""
    offset, masses = report.brings.band()
    numbers = np.arange(offset, offset + len(masses))
    first = Column("Successes", numbers, formatting.number)
    if not report.ramp:
        first = Column("Outcome", [outcome_text(report, climbed) for climbed in numbers.tolist()])
    return Table(
        [
            first,
            Column("Exactly", masses, chance_text),
            Column("At least", report.brings.at_least(numbers), chance_text),
        ]
    )


def budgets(report: Report) -> Table:
    scenario, pursuit = report.scenario, report.scenario.pursuit
    chances = sorted({0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 1.0, scenario.confidence})
    costs = {chance: cost for chance in chances if (cost := report.cost_for(chance))}
    columns = [
        Column("Chance", list(costs), rate_text),
        Column(
            words_of(pursuit).pulls.capitalize(),
            [c.pulls for c in costs.values()],
            formatting.number,
        ),
    ]
    if pursuit.price:
        columns.append(
            Column(pursuit.price.currency, [c.currency for c in costs.values()], formatting.number)
        )
    return Table(columns)


def answers(report: Report, checkpoint: Checkpoint) -> Callable[[], Table]:
    """Work out the side figures, and give what makes the table."""
    return partial(_answers, report, side_figures(report, checkpoint))


def _answers(report: Report, side: SideFigures) -> Table:
    rows = list(_ramp_answers(report, report.ramp) if report.ramp else _goal_answers(report, side))
    pulls, wait = words_of(report.scenario.pursuit).pulls.capitalize(), report.wait
    goal = goal_text(report.scenario.pursuit)
    rows.append((f"{pulls} for {goal}, on average", _amount(wait.mean)))
    rows.append(("Give or take (standard deviation)", _amount(math.sqrt(wait.variance))))
    questions, values = zip(*rows, strict=True)
    return Table([Column("Question", questions), Column("Answer", values)])


def _ramp_answers(report: Report, ramp: RampFacts) -> Iterator[tuple[str, str]]:
    pursuit = report.scenario.pursuit
    tries, wanted, budget = pursuit.budget, pursuit.ramp.successes, budget_text(pursuit)
    certain = odds(report.hazards[0]).certain
    if tries:
        yield (
            f"Success on try {formatting.number(tries)}, if all before it fail",
            chance_text(ramp.chance_on_last),
        )
        yield (
            f"First success exactly on try {formatting.number(tries)}",
            chance_text(ramp.first.exactly(tries)),
        )
    if wanted != 1:
        yield f"At least 1 success in {budget}", chance_text(chance_by(ramp.first, tries))
    yield f"At least {successes_text(wanted)} in {budget}", chance_text(report.chance)
    yield "The same without pity", chance_text(chance_by(ramp.without_pity, tries))
    yield (
        f"Exactly {successes_text(wanted)} in {budget}",
        chance_text(chance_of(report.brings, wanted)),
    )
    yield f"At least 1 special success in {budget}", chance_text(ramp.special)
    yield (
        "The try that is certain, counted from the last success",
        formatting.number(certain) if certain else "none",
    )
    yield f"Successes in {budget}, on average", _amount(report.brings.mean)
    if wanted != 1:
        yield "Tries for the first success, on average", _amount(ramp.first.mean)


def _goal_answers(report: Report, side: SideFigures) -> Iterator[tuple[str, str]]:
    pursuit = report.scenario.pursuit
    within = f"within {budget_text(pursuit)}"
    yield f"Chance of {goal_text(pursuit)} {within}", chance_text(report.chance)
    if report.without_refunds:
        yield "The same without refunds", chance_text(report.chance_without_refunds)
    for number, featured, any_top in report.accidents:
        banner = pursuit.targets[number].banner
        yield f"{banner.name}: the featured {banner.words.top} by accident", chance_text(featured)
        if any_top is not None:
            yield f"{banner.name}: any {banner.words.top} by accident", chance_text(any_top)
    for model, chance in enumerate(side.rival_chances):
        names = (under(target, model).model.name for _, target in pursuit.leading_targets)
        yield (
            f"If the secret rule is: {'; '.join(filter(None, names))}",
            chance_text(chance),
        )
    for subgoal in report.subgoals:
        chance = chance_by(subgoal.wait, pursuit.budget)
        yield f"As far as {subgoal_text(pursuit, subgoal)} {within}", chance_text(chance)
    for index, target in pursuit.leading_targets:
        own, hazard, rates = target.banner.words, report.hazards[index], side.rates[index]
        chance = chance_on(hazard)(target.pity_state.pity + 1)
        yield f"{target.banner.name}: {own.top} chance on the next {own.pull}", chance_text(chance)
        if rates:
            yield f"{target.banner.name}: long-run rate of any {own.top}", chance_text(rates.top)
            yield f"{target.banner.name}: long-run rate of {own.item}", chance_text(rates.featured)


def _amount(value: float) -> str:
    return formatting.number(value, 2) if math.isfinite(value) else "no limit"
