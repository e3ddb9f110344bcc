"""Goals, chances and costs as the Pity tab words them."""

from lvbgui.engine.gacha.banner import Words
from lvbgui.engine.pity.goal_sequence import Subgoal
from lvbgui.engine.pity.report import BARELY_POSSIBLE, Cost, Report
from lvbgui.engine.pity.scenario import PityScenario, Question
from lvbgui.views.text import formatting
from lvbgui.views.text.banners import copies_text, pulls_text

RAMP = "Simple ramp"
_TRIES = Words(top="success", pull="try", pulls="tries")


def words_of(question: Question) -> Words:
    return question.goals[0].banner.words if question.goals else _TRIES


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves SSR as it is."""
    return text[:1].upper() + text[1:]


def successes_text(count: int) -> str:
    return formatting.counted(count, "success", "successes")


def chance_text(chance: float) -> str:
    return "Almost 0%" if chance == BARELY_POSSIBLE else formatting.chance(chance)


def exact_text(chance: float) -> str:
    return "almost 0%" if chance == BARELY_POSSIBLE else formatting.exact_chance(chance)


def goal_text(question: Question) -> str:
    """C2 and R1; both rate-ups; 3 successes."""
    if not question.goals:
        return (
            "a success" if question.ramp.successes == 1 else successes_text(question.ramp.successes)
        )
    return formatting.listed(
        _held(question, index, goal.wanted) for index, goal in enumerate(question.goals)
    )


def subgoal_text(question: Question, subgoal: Subgoal) -> str:
    """Short, for a curve or a bar: C2, or +R1 on a later banner."""
    if not question.goals:
        return successes_text(subgoal.copies)
    goal = question.goals[subgoal.goal]
    text = "both" if goal.other else copies_text(goal.banner.words, subgoal.copies)
    return f"+{text}" if subgoal.goal else text


def outcome_text(report: Report, climbed: int) -> str:
    """Where a budget ends after this many subgoals: none, C1, C6+."""
    question, subgoals = report.scenario.question, report.subgoals
    first = question.goals[0]
    if not 0 <= climbed <= len(subgoals):
        return ""
    if not climbed:
        owned = first.position.owned
        return (
            "not both"
            if first.other
            else copies_text(first.banner.words, owned)
            if owned
            else "none"
        )
    or_more = climbed == len(subgoals) and len(question.goals) == 1 and not first.other
    return subgoal_text(question, subgoals[climbed - 1]) + "+" * or_more


def _held(question: Question, index: int, copies: int) -> str:
    goal = question.goals[index]
    own = goal.banner.words
    alone = len(question.goals) == 1
    text = own.item if copies == 1 and (alone or not own.copies) else copies_text(own, copies)
    if goal.other:
        pair = (copies, goal.other) == (goal.position.owned + 1, 1)
        text = "both rate-ups" if pair else f"{text} with {goal.other:,} of the other rate-up"
    return text


def money_text(scenario: PityScenario, amount: float) -> str:
    text, unit = formatting.number(amount, 2), scenario.money_unit or "in money"
    return f"{text} {unit}" if len(unit) > 1 or unit.isalpha() else f"{unit}{text}"


def prices_text(scenario: PityScenario, cost: Cost) -> str:
    """7,360 Primogems, $92.00; empty where nothing has a price."""
    price = scenario.question.price
    parts = [f"{cost.currency:,} {price.currency}"] if price else []
    return ", ".join(parts + ([money_text(scenario, cost.money)] if cost.money else []))


def budget_text(question: Question) -> str:
    return pulls_text(words_of(question), question.budget)
