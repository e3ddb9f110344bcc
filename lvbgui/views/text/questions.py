"""What a shared tab's question holds, besides the entries that it takes from the library."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.golf.model.player import Player
from lvbgui.library.entries import Library
from lvbgui.questions.golf import GolfQuestion
from lvbgui.questions.history import HistoryQuestion
from lvbgui.questions.holes import HolesQuestion
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.knapsack import KnapsackQuestion
from lvbgui.questions.pity import PityQuestion
from lvbgui.questions.plan import PlanQuestion
from lvbgui.questions.rounds import RoundsQuestion
from lvbgui.views.text.entries import details, goals_text, joined
from lvbgui.views.text.formatting import counted, listed, number
from lvbgui.views.text.golf import index_text


def question_details(key: str, inputs: Inputs[Any]) -> str:
    """Sum up the trimmed question of the tab with this key."""
    return joined(_PARTS[key](inputs))


def _pity(inputs: Inputs[PityQuestion]) -> Iterator[str]:
    question = inputs.question
    (what_if,) = question.what_ifs
    if not what_if.asked:
        yield "the ramp's chances and tries"
    elif (budget := question.resolve(inputs.library, inputs.today).pursuit.what_if) is not None:
        yield f"the budget of {number(budget)} that you are trying"
    if what_if.goals:
        yield f"{goals_text(what_if.goals)} that you are trying"
    if what_if.took is not None:
        yield f"that it took you {number(what_if.took)}"
    yield "the confidence wanted"
    if question.pinned:
        yield _pin([target.goal for target in question.pinned.targets])


def _pin(goals: Sequence[Goal]) -> str:
    held = f"{goals_text(goals)} and their pity and budget" if goals else "its ramp"
    return f"the pinned result, with {held}"


def _plan(inputs: Inputs[PlanQuestion]) -> Iterator[str]:
    if example := inputs.question.example:
        yield f"the example as it is on show: {details(example, inputs.library, inputs.today)}"
    else:
        yield "the account below, with its goals' dates and how much each matters"


def _history(inputs: Inputs[HistoryQuestion]) -> Iterator[str]:
    if not (summary := inputs.question.summary):
        yield "the example history"
        return
    yield f"a summary of {counted(summary.pulls, 'pull')} on {summary.name}"
    yield "the months of the first and the last"
    top = summary.banner.words.top if summary.banner else "top-rarity item"
    yield f"the name, pulls taken, result and year of each {top} ({number(len(summary.hits))})"
    yield f"pity {summary.pity}"


def _golf(inputs: Inputs[GolfQuestion]) -> Iterator[str]:
    question = inputs.question
    scenario, (choices,) = question.resolve(inputs.library, inputs.today), question.courses
    yield "the format, its terms and the score so far"
    if scenario.course:
        others = (getattr(question, role) for role in scenario.roles if role != "me")
        if guests := [_guest(each) for each in others if isinstance(each, Player)]:
            yield listed(guests)
        yield from _wind(inputs.library)
    if not scenario.course or choices.overrides:
        yield "the chances typed on the tab"
    if count := sum(taken > 0 for ball in scenario.balls for taken in choices.review.of(ball)):
        yield f"the {counted(count, 'score')} on the scorecard"


def _guest(player: Player) -> str:
    name = f"guest “{player.name}”" if player.name else "an unnamed guest"
    return name if player.index is None else f"{name} (index {index_text(player.index)})"


def _holes(inputs: Inputs[HolesQuestion]) -> Iterator[str]:
    question, (course,) = inputs.question, inputs.library.courses
    if question.whole_course:
        yield "the whole course"
    else:
        yield f"hole {question.hole}, and what you asked about it"
        if any(each.id != question.hole for each in course.sketches):
            yield "the other holes' sketches, on which its chances depend"
    yield from _wind(inputs.library)


def _wind(library: Library) -> Iterator[str]:
    if library.profile.wind.speed:
        yield "the wind"


def _rounds(inputs: Inputs[RoundsQuestion]) -> Iterator[str]:
    yield "which round is on the scorecard, but no round that you have not kept"


def _knapsack(inputs: Inputs[KnapsackQuestion]) -> Iterator[str]:
    yield f"the limits, and {counted(len(inputs.question.problem.items), 'item')} as listed"


_PARTS: dict[str, Callable[[Inputs[Any]], Iterator[str]]] = {
    "pity": _pity,
    "plan": _plan,
    "history": _history,
    "golf": _golf,
    "holes": _holes,
    "rounds": _rounds,
    "knapsack": _knapsack,
}
