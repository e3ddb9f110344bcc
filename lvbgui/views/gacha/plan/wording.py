"""Advice as sentences that a player can follow to the letter."""

import datetime
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from lvbgui.engine.gacha.plan.advice import NEVER, IfGuaranteed, PushOn
from lvbgui.engine.gacha.plan.report import PlanReport
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.simplify import starting_pulls
from lvbgui.engine.gacha.plan.translation import state_on
from lvbgui.views.gacha.goal_names import copy_name, goal_name, words_of
from lvbgui.views.text import formatting
from lvbgui.views.text.banners import pity_state_text, pulls_text


class _Run(NamedTuple):
    """Copies with the same advice, by the number that each makes from this goal."""

    first: int
    last: int
    reserve: int
    exception: IfGuaranteed | PushOn | None


def day_text(day: datetime.date, today: datetime.date) -> str:
    """Write a day as 20 Mar, with the year only where it could be mistaken."""
    return formatting.date_text(day, with_year=not -60 < (day - today).days < 240)


def pity_texts(scenario: PlanScenario, indexes: Iterable[int]) -> list[str]:
    """Say where the plan starts in the pool of each of these goals."""
    texts = []
    for index in indexes:
        banner = scenario.banner(index)
        if text := pity_state_text(banner, scenario.rule(index), state_on(scenario, index)):
            texts.append(f"{banner.name}: {text}")
    return texts


def headline(report: PlanReport) -> str:
    """Say the next thing to do: the advice for the first copy pulled for, and its chance."""
    scenario, words = report.scenario, report.scenario.words
    pulled = [goal.pulled for goal in report.solution.outcome.goals]
    if not any(pulled):
        if report.problem.goals[-1].pulls < report.problem.batch:
            return f"You have too little to {words.pull} with"
        return f"Skip every goal, and save your {words.pulls}"
    number = pulled.index(True)
    index, run = scenario.ahead[number], _runs(report, number)[0]
    # Those that need a skipped goal go without saying.
    skipped = [
        goal_name(scenario, each)
        for each, goal in zip(scenario.ahead[:number], report.problem.goals, strict=False)
        if not goal.needs_previous
    ]
    which = formatting.listed(skipped) if len(skipped) < 3 else f"your first {number} goals"
    advice = _first_advice(report, number, run)
    if scenario.account.by_date and not scenario.is_now(index):
        advice = f"save until {day_text(scenario.days[index], scenario.today)}, then {advice}"
    elif not scenario.is_now(index):
        advice = f"save for now, then {advice}"
    return f"Skip {which}. " * bool(skipped) + formatting.capital(advice)


def _first_advice(report: PlanReport, number: int, run: _Run) -> str:
    """Word the first run that is pulled for, with the pulls that it may take and its chance."""
    scenario, index = report.scenario, report.scenario.ahead[number]
    name = goal_name(scenario, index, run.last) + " now" * scenario.is_now(index)
    pulls = pulls_text(scenario.words, report.most_spent(number))
    pulls += " and their refunds" if report.refund else ""
    won = report.outcome.goals[number].at_least(run.last)
    result = "to be certain" if won == 1 else f"for a chance of {formatting.chance(won)}"
    if run.exception:
        rule = _advice(report, number, run, f"{scenario.words.pull} for {name}", "it")
        return f"{rule}: up to {pulls}, {result}"
    return f"spend up to {pulls} on {name}, {result}"


def advice_text(report: PlanReport, number: int) -> str:
    """Word the advice for the goal of this number among those ahead."""
    scenario, index = report.scenario, report.scenario.ahead[number]
    runs, words = _runs(report, number), words_of(scenario, index)
    if not report.solution.outcome.goals[number].pulled:
        return "Skip it"
    sentences = []
    if report.problem.goals[number].needs_previous:
        sentences.append(f"Only if you got {goal_name(scenario, index - 1)}")
    for run in runs:
        first, last = (copy_name(scenario, index, copies) for copies in (run.first, run.last))
        text = _advice(report, number, run, words.pull, "it" if first == last else last)
        scope = first if first == last else f"{first} to {last}"
        sentences.append(f"{scope}: {text}" if len(runs) > 1 else text)
    return ". ".join(map(formatting.capital, sentences))


def _runs(report: PlanReport, number: int) -> list[_Run]:
    reserves, exception, _ = report.solution.advice[number]

    def advice(won: int) -> tuple[int, IfGuaranteed | PushOn | None]:
        return reserves[won], exception if exception and exception.copies == won else None

    groups = ((same, list(wins)) for same, wins in groupby(range(len(reserves)), advice))
    return [_Run(wins[0] + 1, wins[-1] + 1, *same) for same, wins in groups]


def _advice(report: PlanReport, number: int, run: _Run, pull: str, goal: str) -> str:
    words = words_of(report.scenario, report.scenario.ahead[number])
    skips, keeps = run.reserve == NEVER, f"{pull}, but keep {pulls_text(words, run.reserve)}"
    match run.exception:
        case IfGuaranteed(_, reserve):
            sure = f"once the next {words.top} is guaranteed"
            if skips:
                keep = f", and keep {pulls_text(words, reserve)}" if reserve else ""
                return f"{pull} only {sure}{keep}"
            usual = keeps if run.reserve else f"{pull}, keeping none"
            return f"{usual}; {sure}, {_keep(reserve, never='stop')}"
        case PushOn(_, "pity", total):
            enough = f"your {words.pulls} and pity add up to {formatting.number(total)} or more"
            return f"{pull} only while {enough}" if skips else f"{keeps} unless {enough}"
        case PushOn() as push:
            pulls = pulls_text(words, starting_pulls(report.problem, number, push))
            enough = f"if you reach this banner with {pulls} or more"
            return f"{enough}, {pull} until you have it; if not, {_keep(run.reserve, 'skip it')}"
    if skips:
        return "skip"
    return keeps if run.reserve else f"{pull} until you have {goal}"


def _keep(reserve: int, never: str) -> str:
    if reserve == NEVER:
        return never
    return f"keep {formatting.number(reserve)}" if reserve else "keep none"
