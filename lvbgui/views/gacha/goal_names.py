"""What an account's goals are called, in a plan and in the check-in."""

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.banner import Words
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.gacha.plan.schedule import is_met
from lvbgui.views.text.formatting import capital

_ORDINALS = ("first", "second", "third", *(f"{n}th" for n in range(4, 21)))


def words_of(scenario: PlanScenario, index: int) -> Words:
    banner = find(scenario.banners, scenario.goals[index].banner)
    return banner.words if banner else Words()


def plain_name(scenario: PlanScenario, index: int) -> str:
    """Give a goal's name, or else say which it is: the character, or the second weapon."""
    if name := scenario.goals[index].name:
        return name
    item = words_of(scenario, index).item
    unmet = [n for n in scenario.followed if not is_met(scenario.goals[n])][: len(_ORDINALS)]
    if (earlier := scenario.continues(index)) is not None and earlier in unmet:
        return plain_name(scenario, earlier)
    firsts = (n for n in unmet if scenario.continues(n) not in unmet)
    alike = [n for n in firsts if words_of(scenario, n).item == item]
    if index not in alike or len(alike) == 1:
        return item
    noun = item.partition(" ")[2] or "goal"
    return f"the {_ORDINALS[alike.index(index)]} {noun}"


def copy_name(scenario: PlanScenario, index: int, copies: int) -> str:
    """Name the copy that makes so many from this goal: C1, or else "copy 2"."""
    names, total = words_of(scenario, index).copies, scenario.owned_before(index) + copies
    return names[total - 1] if total <= len(names) else f"copy {total}"


def goal_name(scenario: PlanScenario, index: int, copies: int | None = None) -> str:
    """Name a goal, and the copy where that needs saying: its last, unless one is given."""
    name, needed = plain_name(scenario, index), scenario.goals[index].needed
    if not needed or (needed == 1 and not scenario.owned_before(index)):
        return name
    return f"{name} {copy_name(scenario, index, copies or needed)}"


def goal_title(scenario: PlanScenario, index: int) -> str:
    """Name a goal for a label or a list. A name that the user typed stays as it is."""
    name = goal_name(scenario, index)
    return name if scenario.goals[index].name else capital(name)
