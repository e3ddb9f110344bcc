"""The Pity tab's tables."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from lvbgui.engine.gacha.model.rule import odds
from lvbgui.engine.gacha.pity.chances import chance_by, chance_of, chances_by
from lvbgui.engine.gacha.pity.goal_sequence import under
from lvbgui.engine.gacha.pity.hit_counts import chance_on
from lvbgui.engine.gacha.pity.report import RampFacts, Report, grid, rival_chances
from lvbgui.engine.gacha.pity.scenario import Pursuit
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
    pursuit, pulls = report.scenario.pursuit, grid(report.span, dense=True)[1:]
    columns = list(_priced(pursuit, pulls.tolist()))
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
    pursuit = report.scenario.pursuit
    chances = sorted({0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 1.0, report.scenario.confidence})
    needed = {each: n for each in chances if (n := report.wait.quantile(each)) is not None}
    return Table([Column("Chance", [*needed], rate_text), *_priced(pursuit, [*needed.values()])])


def estimates(report: Report, checkpoint: Checkpoint) -> Callable[[], Table]:
    """Solve the rival models, and give what makes their table."""
    chances, targets = rival_chances(report, checkpoint), report.scenario.pursuit.leading_targets
    names = [
        "; ".join(filter(None, (under(target, model).model.name for _, target in targets)))
        for model in chances
    ]
    columns = [Column("Estimate", names), Column("Chance", [*chances.values()], chance_text)]
    return lambda: Table(columns)


def answers(report: Report, ramp: RampFacts) -> Table:
    questions, values = zip(*_ramp_answers(report, ramp), strict=True)
    return Table([Column("Question", questions), Column("Answer", values)])


def _ramp_answers(report: Report, ramp: RampFacts) -> Iterator[tuple[str, str]]:
    pursuit = report.scenario.pursuit
    tries, wanted, budget = pursuit.budget, pursuit.ramp.successes, budget_text(pursuit)
    if tries:
        last = formatting.number(tries)
        yield f"Success on try {last}, if all before it fail", chance_text(ramp.chance_on_last)
        yield f"First success exactly on try {last}", chance_text(ramp.first.exactly(tries))
    if wanted != 1:
        yield f"At least 1 success in {budget}", chance_text(chance_by(ramp.first, tries))
    successes = f"{successes_text(wanted)} in {budget}"
    yield f"At least {successes}", chance_text(report.chance)
    yield "The same without pity", chance_text(chance_by(ramp.without_pity, tries))
    yield f"Exactly {successes}", chance_text(chance_of(report.brings, wanted))
    yield f"At least 1 special success in {budget}", chance_text(ramp.special)
    certain = odds(report.hazards[0]).certain
    which = formatting.number(certain) if certain else "none"
    yield "The try that is certain, counted from the last success", which
    yield f"Successes in {budget}, on average", _amount(report.brings.mean)
    if wanted != 1:
        yield "Tries for the first success, on average", _amount(ramp.first.mean)
    yield f"Tries for {goal_text(pursuit)}, on average", _amount(report.wait.mean)
    yield "Give or take (standard deviation)", _amount(math.sqrt(report.wait.variance))


def _priced(pursuit: Pursuit, pulls: list[int]) -> Iterator[Column]:
    """Give a column of pulls and, where they have a price, one of that."""
    yield Column(words_of(pursuit).pulls.capitalize(), pulls, formatting.number)
    if price := pursuit.price:
        yield Column(price.currency, [price.cost_of(n) for n in pulls], formatting.number)


def _amount(value: float) -> str:
    return formatting.number(value, 2) if math.isfinite(value) else "no limit"
