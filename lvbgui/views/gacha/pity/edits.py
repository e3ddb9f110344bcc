"""The edits of a Pity scenario that change more than one field."""

from lvbgui.changes import get, put
from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Hazard, Ramp, Rule
from lvbgui.engine.gacha.pity.goal_sequence import rule_of
from lvbgui.engine.gacha.pity.scenario import PityGoal, PityScenario, Position, go_together
from lvbgui.engine.gacha.model.goal import MAX_COPIES
from lvbgui.engine.validation import unused_name
from lvbgui.ids import new_id
from lvbgui.library.entries import Account, Library
from lvbgui.library.gacha.accounts import banners_for, latest, usual_account
from lvbgui.questions import pity

_FIRST_RULE = Rule(
    hazard=Hazard(base=0.006, ramps=(Ramp(first=71, last=MAX_CERTAIN_PULL, step=0.05),))
)


def choose_game(library: Library, scenario: PityScenario, game: str | None) -> PityScenario:
    """None is the three-number ramp, and "" the user's own rules."""
    if game is None:
        return pity.on_the_ramp(scenario)
    return choose_account(library, scenario, usual_account(library, game))


def choose_account(library: Library, scenario: PityScenario, account: Account) -> PityScenario:
    usual = banners_for(library, account.game) or [_own_banner(library, _FIRST_RULE)]
    return pity.on_account(scenario, library, account, usual[0])


def choose_banner(
    library: Library, index: int, scenario: PityScenario, banner: Banner
) -> PityScenario:
    """Other goals that cannot share a budget with this one are dropped."""
    account = pity.account_of(scenario, library)
    others = [goal for place, goal in enumerate(scenario.question.goals) if place != index]
    new = put(_new_goal(account, banner, others), {"name": scenario.question.goals[index].name})
    goals = [
        new if place == index else goal
        for place, goal in enumerate(scenario.question.goals)
        if place == index or go_together(new, goal)
    ]
    return pity.with_goals(scenario, account, goals)


def goals_today(library: Library, scenario: PityScenario) -> tuple[PityGoal, ...]:
    """The same goals and pity, each on today's version of its banner."""
    goals = scenario.question.goals
    return tuple(pity.moved(goal, latest(library, goal.banner) or goal.banner) for goal in goals)


def companions(library: Library, scenario: PityScenario, index: int) -> list[Banner]:
    """The banners that the goal at `index`, or a new last one, can be on."""
    others = [goal for place, goal in enumerate(scenario.question.goals) if place != index]
    offered = banners_for(library, scenario.account.game if scenario.account else "")
    return [b for b in offered if all(go_together(goal, PityGoal(banner=b)) for goal in others)]


def add_goal(library: Library, scenario: PityScenario) -> PityScenario:
    goals, account = scenario.question.goals, pity.account_of(scenario, library)
    used = {goal.banner.pool_id for goal in goals}
    banner = min(companions(library, scenario, len(goals)), key=lambda each: each.pool_id in used)
    return pity.with_goals(scenario, account, (*goals, _new_goal(account, banner, list(goals))))


def remove_goal(library: Library, index: int, scenario: PityScenario) -> PityScenario:
    goals, account = scenario.question.goals, pity.account_of(scenario, library)
    return pity.with_goals(scenario, account, (*goals[:index], *goals[index + 1 :]))


def with_lower_copies(
    library: Library, path: str, scenario: PityScenario, copies: int
) -> PityScenario:
    """For the goal at `path`. Without any, it needs a copy of the top rarity again."""
    goal, account = get(scenario, path), pity.account_of(scenario, library)
    values = {
        "lower_copies": copies,
        "wanted": goal.wanted
        if copies
        else goal.wanted or min(goal.position.owned + 1, MAX_COPIES),
        "position.lower_state": pity.lower_state_on(account, goal.banner),
    }
    return put(scenario, {f"{path}.{field}": value for field, value in values.items()})


def with_budget(scenario: PityScenario, budget: int) -> PityScenario:
    """A what-if, which leaves the savings alone."""
    if not scenario.question.goals:
        return put(scenario, {"question.ramp.tries": budget})
    what_if = None if budget == scenario.question.savings else budget
    return put(scenario, {"question.what_if": what_if})


def with_savings(path: str, scenario: PityScenario, amount: int) -> PityScenario:
    return put(scenario, {path: amount, "question.what_if": None})


def invent(library: Library, scenario: PityScenario) -> PityScenario:
    goal = PityGoal(banner=_own_banner(library, _FIRST_RULE))
    return pity.with_goals(scenario, pity.account_of(scenario, library), [goal])


def own_from_ramp(library: Library, scenario: PityScenario) -> PityScenario:
    ramp = scenario.question.ramp
    goal = PityGoal(
        banner=_own_banner(library, put(_editable(rule_of(ramp)), {"hazard.hard": None}))
    )
    return with_budget(pity.with_goals(scenario, usual_account(library, ""), [goal]), ramp.tries)


def make_own(library: Library, index: int, scenario: PityScenario) -> PityScenario:
    """Puts a goal on the user's own copy of its preset, where it stood on that."""
    goal = scenario.question.goals[index]
    if not (preset := goal.banner).game_id:
        return scenario
    banner = Banner(
        id=new_id(),
        name=_unused(library, f"My {preset.name}"),
        words=preset.words,
        price=preset.price,
        models=(Model(summary=goal.model.summary, rule=_editable(goal.model.rule)),),
        sources=f"Started from {preset.game}: {preset.name}.",
    )
    plain = {"position.model": "", "other": 0, "lower_copies": 0, "wanted": max(goal.wanted, 1)}
    goal = put(goal, {"banner": banner, **plain})
    # A goal that followed this one in its pool must now take up the account's pity.
    account = pity.with_goal_on_banner(pity.account_of(scenario, library), goal)
    return pity.with_goals(scenario, account, put(scenario.question.goals, {str(index): goal}))


def edit_own(scenario: PityScenario, index: int, values: dict[str, object]) -> PityScenario:
    """Changes an own banner, by paths from it, in each goal that is on it."""
    banner = put(scenario.question.goals[index].banner, values)
    return pity.PityBanner(banner.id).read(scenario, banner)


def open_ended(ramps: tuple[Ramp, ...]) -> tuple[Ramp, ...]:
    """The last rise goes on until a hit is certain, however its step is changed."""
    return put(ramps, {f"{len(ramps) - 1}.last": MAX_CERTAIN_PULL}) if ramps else ()


def _new_goal(account: Account, banner: Banner, others: list[PityGoal]) -> PityGoal:
    """A second goal on one kind of banner is on a later one, with no points or pity yet."""
    again = any(goal.banner.id == banner.id for goal in others)
    goal = pity.goal_on(account, banner)
    return PityGoal(banner=banner, position=Position(model=goal.position.model)) if again else goal


def _own_banner(library: Library, rule: Rule) -> Banner:
    return Banner(id=new_id(), name=_unused(library, "My banner"), models=(Model(rule=rule),))


def _unused(library: Library, name: str) -> str:
    return unused_name(name, (banner.name for banner in library.rules))


def _editable(rule: Rule) -> Rule:
    return put(rule, {"hazard.ramps": open_ended(rule.hazard.ramps)})
