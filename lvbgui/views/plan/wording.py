"""The plan's rules as sentences that a player can follow."""

from itertools import groupby
from typing import TypeAlias

from lvbgui.engine.gacha.recipe import is_spark
from lvbgui.engine.gacha.rule import Rule, odds
from lvbgui.engine.plan.report import PlanReport
from lvbgui.engine.plan.rules import Push, ShortRule
from lvbgui.engine.plan.scenario import Target
from lvbgui.views.text.banners import copies_text, pulls_text
from lvbgui.views.text.formatting import listed, number

_Clause: TypeAlias = tuple[int | None, tuple[tuple[str, int | None], ...]]
"""The usual reserve for one copy, and the labels that have another."""


def copy_name(target: Target, copies: int) -> str:
    """Of the copy that makes so many from this banner: C1, or else Copy 2."""
    names, total = target.banner.words.copies, target.owned + copies
    return names[total - 1] if total <= len(names) else f"Copy {total}"


def goal_name(target: Target, copies: int) -> str:
    """The banner's name, and the copy where that needs saying."""
    plain = len(target.worths) == 1 and not target.owned
    return target.name if plain else f"{target.name}, {copy_name(target, copies)}"


def share_text(share: float) -> str:
    return "under 0.01%" if share < 1e-4 else f"{number(share * 100, 2 if share < 0.01 else 1)}%"


def today_text(report: PlanReport) -> str:
    target, today, rule = report.scenario.targets[0], report.today, report.rules[0]
    name, words = f"“{target.name}”", target.banner.words
    if today.pulls < target.step:
        return f"You have too little to {words.pull} on {name}"
    if not today.spend:
        return f"Skip {name}, and save your {words.pulls}"
    start = f"{words.pull.capitalize()} on {name}"
    reserve = rule.reserve(0, today.label)
    left = min(today.pulls - today.spend, today.pulls if reserve is None else reserve)
    if left and today.spend == today.to_milestone:
        return f"{start}, as far as {_milestone(target.rule)} if need be"
    if left:
        return (
            f"{start}, but stop when {pulls_text(words, left)} {'is' if left == 1 else 'are'} left"
        )
    unreserved = [_clause(rule, copies) == (0, ()) for copies in range(1, len(target.worths))]
    goal = [*unreserved, False].index(False) + 1
    copies = copies_text(words, target.owned + goal)
    return f"{start} until you have {copies if unreserved else 'it'}"


def rule_sentences(target: Target, rule: ShortRule) -> str:
    wanted = range(len(target.worths))
    runs = [(clause, list(run)) for clause, run in groupby(wanted, lambda n: _clause(rule, n))]
    sentences = []
    for clause, run in runs:
        text = _clause_text(
            target, clause, copy_name(target, run[-1] + 1) if len(run) > 1 else "it"
        )
        if len(runs) > 1:
            first, last = (copy_name(target, copies + 1) for copies in (run[0], run[-1]))
            text = f"{first if first == last else f'{first} to {last}'}: {text}"
        sentences.append(f"{text[0].upper()}{text[1:]}.")
    if rule.push:
        sentences.append(_push_text(target, rule.push))
    return " ".join(sentences)


def _clause(rule: ShortRule, copies: int) -> _Clause:
    reserves = [(each.label, each.pulls) for each in rule.reserves if each.copies == copies]
    usual = reserves[0][1] if reserves else None
    return usual, tuple(sorted((label, pulls) for label, pulls in reserves if pulls != usual))


def _clause_text(target: Target, clause: _Clause, goal: str) -> str:
    words = target.banner.words
    usual, others = clause
    if usual is None:
        text = "skip"
    elif usual:
        text = f"{words.pull}, but keep {pulls_text(words, usual)} back"
    else:
        text = f"{words.pull} until you have {goal}"
    exceptions = []
    for reserve in dict.fromkeys(pulls for _, pulls in others):
        labels = listed((f"“{label}”" for label, pulls in others if pulls == reserve), "or")
        if reserve is None:
            exceptions.append(f"on {labels}, stop")
        else:
            verb = f"{words.pull} and keep" if usual is None else "keep"
            exceptions.append(f"on {labels}, {verb} {f'{reserve:,}' if reserve else 'none'}")
    return f"{text} ({'; '.join(exceptions)})" if exceptions else text


def _push_text(target: Target, push: Push) -> str:
    words = target.banner.words
    if push.to_milestone:
        near = f"within {pulls_text(words, push.within)} of {_milestone(target.rule)}"
        means = f"and still keep {push.keep:,}" if push.keep else "with what you hold"
        return f"Exception: {near}, go on if you can reach it {means}."
    pity = max((odds(target.rule.hazard).certain or 0) - push.within, 0)
    floor = f", down to {pulls_text(words, push.keep)}" if push.keep else ""
    go_on = f"go on to the next {words.top}{floor}"
    if pity == 1:
        return f"That is only for starting from pity 0: once under way, {go_on}."
    return f"Exception: at pity {pity:,} or more, {go_on}."


def _milestone(rule: Rule) -> str:
    gifts = ("the spark" if is_spark(gift) else "a free copy" for gift in rule.gifts)
    guarantees = ["the guarantee"] if rule.triggers else []
    return listed(dict.fromkeys((*guarantees, *gifts)), "or")
