"""Goals, chances and costs as the Pity tab words them."""

from lvbgui.engine.gacha.model.banner import Words
from lvbgui.engine.gacha.model.recipe import rate_ups
from lvbgui.engine.gacha.pity.chances import BARELY_POSSIBLE
from lvbgui.engine.gacha.pity.goal_sequence import Subgoal
from lvbgui.engine.gacha.pity.report import Report
from lvbgui.engine.gacha.pity.scenario import Pursuit, Target
from lvbgui.views.text import formatting
from lvbgui.views.text.banners import OWN_RULES, copies_text, pulls_text
from lvbgui.views.text.savings import savings_name

RAMP = "Simple ramp"
_SHORT_NAME = 12
_TRIES = Words(top="success", pull="try", pulls="tries")


def words_of(pursuit: Pursuit) -> Words:
    return pursuit.targets[0].banner.words if pursuit.targets else _TRIES


def successes_text(count: int) -> str:
    return formatting.counted(count, "success", "successes")


def chance_text(chance: float) -> str:
    return "Almost 0%" if chance == BARELY_POSSIBLE else formatting.chance(chance)


def goal_text(pursuit: Pursuit) -> str:
    """Word all that is wanted: C2 and R1; both rate-ups; 3 successes."""
    if not pursuit.targets:
        count = pursuit.ramp.successes
        return "a success" if count == 1 else successes_text(count)
    return formatting.listed(_held(target, len(pursuit.targets) == 1) for target in pursuit.targets)


def subgoal_text(pursuit: Pursuit, subgoal: Subgoal) -> str:
    """Word a subgoal briefly, for a curve or a bar: C2, or +R1 on a later banner."""
    if not pursuit.targets:
        return successes_text(subgoal.copies)
    target = pursuit.targets[subgoal.goal]
    text = "both" if target.goal.other else copies_text(target.banner.words, subgoal.copies)
    later = subgoal.goal > 0
    if subgoal.lower_copies and (lower := target.banner.lower_rarity):
        copy = copies_text(target.banner.words, target.goal.lower_owned + subgoal.lower_copies)
        text, later = f"{lower.name} {copy}", later or bool(target.goal.needed)
    elif target.goal.name and len(pursuit.targets) > 1 and subgoal.copies == 1:
        text = target.goal.name if len(target.goal.name) <= _SHORT_NAME else text
    return f"+{text}" if later else text


def outcome_text(report: Report, climbed: int) -> str:
    """Say where a budget ends after this many subgoals: none, C1, C6+."""
    pursuit, subgoals = report.scenario.pursuit, report.subgoals
    first = pursuit.targets[0]
    if not 0 <= climbed <= len(subgoals):
        return ""
    if not climbed:
        owned = first.goal.owned if first.goal.wanted else 0
        none = copies_text(first.banner.words, owned) if owned else "none"
        return "not both" if first.goal.other else none
    one_item = len(pursuit.targets) == 1 and not (first.goal.other or first.goal.lower_copies)
    or_more = climbed == len(subgoals) and one_item
    return subgoal_text(pursuit, subgoals[climbed - 1]) + "+" * or_more


def _held(target: Target, alone: bool) -> str:
    goal, lower = target.goal, target.banner.lower_banner
    if not (goal.lower_copies and lower):
        return _top_held(target, alone)
    text = lower.words.item if goal.wanted else goal.name or lower.words.item
    if (copies := goal.lower_owned + goal.lower_copies) > 1:
        text = f"{copies_text(target.banner.words, copies)} of {text}"
    return f"{_top_held(target, alone)} with {text}" if goal.wanted or goal.other else text


def _top_held(target: Target, alone: bool) -> str:
    goal, own = target.goal, target.banner.words
    text = copies_text(own, goal.wanted)
    if goal.wanted == 1:
        text = goal.name or (text if own.copies and not alone else own.item)
    elif goal.name:
        text = f"{goal.name} {text}" if goal.wanted <= len(own.copies) else f"{text} of {goal.name}"
    if not goal.other:
        return text
    which = "the" if rate_ups(target.rule) <= 2 else "any"
    if which == "the" and goal.needed == goal.other == 1 and not goal.name:
        return "both rate-ups"
    return f"{text} with {formatting.number(goal.other)} of {which} other rate-up"


def subject_text(pursuit: Pursuit) -> str:
    """Name the banners, as in "Genshin Impact: Character event and Weapon event"."""
    if not pursuit.targets:
        return RAMP
    names = dict.fromkeys(target.banner.name for target in pursuit.targets)
    game = next(filter(None, (target.banner.game for target in pursuit.targets)), OWN_RULES)
    return f"{game}: {formatting.listed(names)}"


def tickets_text(pursuit: Pursuit) -> str:
    """List the goals' own tickets: 50 Radiant Tide and 7 Forging Tide."""
    names = {t.banner.ticket: savings_name(t.banner, t.banner.ticket) for t in pursuit.targets}
    amounts = (f"{formatting.number(n)} {names[kind]}" for kind, n in pursuit.tickets.items())
    return formatting.listed(amounts)


def budget_text(pursuit: Pursuit) -> str:
    return pulls_text(words_of(pursuit), pursuit.budget) + " plus tickets" * bool(pursuit.tickets)
