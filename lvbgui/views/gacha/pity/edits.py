"""The edits on the Pity tab that change more than one field. Each takes and gives the inputs."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find, with_item, without_item
from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.model.goal import MAX_COPIES, MAX_LOWER_COPIES, Goal
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Ramp, Rule
from lvbgui.engine.gacha.pity.goal_sequence import rule_of
from lvbgui.engine.gacha.pity.scenario import Pursuit
from lvbgui.engine.validation import require, unused_name
from lvbgui.ids import new_id
from lvbgui.library.gacha import goals as goal_list
from lvbgui.library.gacha.accounts import FIRST_RULE, banners_for, usual_banner
from lvbgui.presets.plans import weapon_for
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.pity import GoalChange, PityQuestion, PityWhatIf, can_join, has_savings
from lvbgui.views.gacha.account import account_of, with_account

PityInputs: TypeAlias = Inputs[PityQuestion]


def what_if_of(inputs: PityInputs) -> PityWhatIf:
    return inputs.question.what_if(inputs.library)


def pursuit_of(inputs: PityInputs) -> Pursuit:
    return inputs.question.pursuit(inputs.library, inputs.today)


def goals_asked(inputs: PityInputs) -> list[Goal]:
    return what_if_of(inputs).goals_asked(inputs.library, account_of(inputs), inputs.today)


def goals_offered(inputs: PityInputs, index: int) -> list[Goal]:
    """List the goals that can take the place at `index`, which may be a new last one."""
    goals = what_if_of(inputs).goals_offered(inputs.library, account_of(inputs), inputs.today)
    return list(filter(_fitting(inputs, index), goals))


def banners_offered(inputs: PityInputs, index: int) -> list[Banner]:
    """List the banners that a what-if goal at `index` can be on."""
    banners, fits = banners_for(inputs.library, account_of(inputs).game), _fitting(inputs, index)
    return [each for each in banners if fits(Goal(id="", banner=each.id))]


def is_kept(inputs: PityInputs, goal: Goal) -> bool:
    """Tell whether the account has this goal, perhaps with other fields than those tried."""
    return find(account_of(inputs).goals, goal.id) is not None


def trying(inputs: PityInputs, **fields: object) -> PityInputs:
    """Set fields of the current account's what-if."""
    what_if = put(what_if_of(inputs), fields)
    return inputs.asking({"what_ifs": with_item(inputs.question.what_ifs, what_if)})


def ask_about(inputs: PityInputs, index: int, goal: Goal) -> PityInputs:
    """Put a goal at `index`. Others that cannot share a budget with it are no longer asked."""
    goals = goals_asked(inputs)
    goals[index : index + 1] = [goal]
    fitting = [
        each
        for place, each in enumerate(goals)
        if place == index or (each.id != goal.id and can_join(inputs.library, [goal], each))
    ]
    return trying(_asking(inputs, fitting), on_ramp=False, took=None)


def new_what_if(inputs: PityInputs, banner: Banner, name: str = "") -> Goal:
    return replace(goal_list.new_goal(account_of(inputs), banner), name=name)


def choose_banner(inputs: PityInputs, index: int, banner: Banner) -> PityInputs:
    """Ask about the next goal on this banner, or else a new what-if. No kept goal is moved."""
    asked = goals_asked(inputs)
    for goal in goals_offered(inputs, index):
        if goal.banner == banner.id and not find(asked, goal.id):
            return ask_about(inputs, index, goal)
    old = asked[index]
    # A what-if that has only a name so far takes it along.
    moves = old == Goal(id=old.id, name=old.name, banner=old.banner) and not is_kept(inputs, old)
    inputs = with_goal(inputs, index, name="") if moves else inputs
    return ask_about(inputs, index, new_what_if(inputs, banner, old.name if moves else ""))


def add_goal(inputs: PityInputs) -> PityInputs:
    """Also ask about the account's next goal, or else a what-if: a weapon, or a character."""
    index = len(targets := pursuit_of(inputs).targets)
    if kept := [goal for goal in goals_offered(inputs, index) if is_kept(inputs, goal)]:
        return ask_about(inputs, index, kept[0])
    offered, last = banners_offered(inputs, index), targets[-1]
    if (weapon := weapon_for(last.banner)) and (own := find(offered, weapon.id)):
        name = goal_list.weapon_name(last.goal.name)
        return ask_about(inputs, index, new_what_if(inputs, own, name))
    characters = (each.banner for each in targets if weapon_for(each.banner))
    banner = next((each for each in characters if each in offered), offered[0])
    return ask_about(inputs, index, new_what_if(inputs, banner))


def remove_goal(inputs: PityInputs, index: int) -> PityInputs:
    """Stop asking about a goal. A kept one stays in the account's list."""
    goals = goals_asked(inputs)
    gone = goals.pop(index)
    inputs = _asking(inputs, goals)
    return trying(inputs, goals=without_item(what_if_of(inputs).goals, gone.id), took=None)


def with_goal(inputs: PityInputs, index: int, **fields: object) -> PityInputs:
    """Try other values on the goal at `index`."""
    goals = goals_asked(inputs)
    goals[index] = goal = put(goals[index], fields)
    if kept := find(account_of(inputs).goals, goal.id):
        change, changes = GoalChange.between(kept, goal), what_if_of(inputs).changes
        require(change.over(kept) == goal, "wanted", "Ask for more copies than you own.")
        inputs = trying(inputs, changes=with_item(changes, change))
    return _asking(inputs, goals)


def with_name(inputs: PityInputs, index: int, name: str) -> PityInputs:
    """Name a goal. A name is no what-if, so a kept goal takes it at once."""
    goals, kept = goals_asked(inputs), [goal.id for goal in account_of(inputs).goals]
    for later, goal in enumerate(goals[index + 1 :], index + 1):
        if goal.id not in kept and goal_list.is_named_for(goal, goals[index], later == index + 1):
            inputs = with_goal(inputs, later, name=goal_list.weapon_name(name))
    if (goal_id := goals[index].id) in kept:
        return with_account(inputs, lambda own: goal_list.rename(own, kept.index(goal_id), name))
    return with_goal(inputs, index, name=name)


def with_owned(inputs: PityInputs, index: int, owned: int) -> PityInputs:
    """Set the copies owned, of which one more is then wanted. A kept goal takes them at once."""

    def fields(goal: Goal) -> dict[str, int]:
        wanted = goal.wanted and max(goal.wanted, min(owned + 1, MAX_COPIES))
        return {"owned": owned, "wanted": wanted}

    goal = goals_asked(inputs)[index]
    if kept := find(account_of(inputs).goals, goal.id):
        return _keeping(inputs, put(kept, fields(kept)))
    return with_goal(inputs, index, **fields(goal))


def with_lower_owned(inputs: PityInputs, index: int, owned: int) -> PityInputs:
    """Set the lower rarity's copies owned. The copy wanted stays, unless it is then owned."""

    def fields(goal: Goal) -> dict[str, int]:
        copies = goal.lower_copies and max(goal.lower_owned + goal.lower_copies - owned, 1)
        return {"lower_owned": owned, "lower_copies": min(copies, MAX_LOWER_COPIES)}

    goal = goals_asked(inputs)[index]
    if kept := find(account_of(inputs).goals, goal.id):
        inputs = _keeping(inputs, put(kept, fields(kept)))
    return with_goal(inputs, index, **fields(goal))


def with_lower_copies(inputs: PityInputs, index: int, copies: int) -> PityInputs:
    """Set the lower rarity's copies. Without any, the goal needs one of the top rarity again."""
    goal = goals_asked(inputs)[index]
    wanted = goal.wanted if copies else goal.wanted or min(goal.owned + 1, MAX_COPIES)
    return with_goal(inputs, index, lower_copies=copies, wanted=wanted)


def keep(inputs: PityInputs) -> PityInputs:
    """Put the goals on show into the account's list, as they are tried."""
    account = account_of(inputs)
    kept: list[str] = []
    for goal in goals_asked(inputs):
        if find(account.goals, goal.id):
            account = replace(account, goals=with_item(account.goals, goal))
            kept.append(goal.id)
        else:
            new = replace(goal, id=new_id())
            account = goal_list.add_goal(account, new, inputs.today, beside=kept[-1:])
            kept.append(new.id)
    for _, target in pursuit_of(inputs).leading_targets:
        account = goal_list.choose_model(account, target.banner, target.goal.model)
        inputs = inputs.keeping(FIRST_RULE) if target.banner is FIRST_RULE else inputs
    return trying(discard(inputs), asked=tuple(kept)).keeping(account)


def discard(inputs: PityInputs) -> PityInputs:
    """Drop the what-ifs on show, and go back to the goals as they are kept."""
    what_if, asked = what_if_of(inputs), goals_asked(inputs)
    return trying(
        inputs,
        asked=tuple(goal.id for goal in asked if is_kept(inputs, goal)),
        goals=tuple(goal for goal in what_if.goals if not find(asked, goal.id)),
        changes=tuple(change for change in what_if.changes if not find(asked, change.id)),
    )


def with_budget(inputs: PityInputs, budget: int) -> PityInputs:
    """Try another budget, and leave the savings alone."""
    if not pursuit_of(inputs).targets:
        return inputs.asking({"ramp.tries": budget})
    if not has_savings(account_of(inputs)):
        return trying(inputs, pulls=budget)
    return trying(inputs, more_pulls=budget - pursuit_of(trying(inputs, more_pulls=0)).savings)


def pin(inputs: PityInputs) -> PityInputs:
    """Keep the result on show to compare with."""
    return inputs.asking({"pinned": pursuit_of(inputs)})


def invent(inputs: PityInputs, rule: Rule = FIRST_RULE.models[0].rule) -> PityInputs:
    """Ask about a new banner of the user's own, which is paid for as the game's are."""
    if inputs.library.profile.game is None:
        inputs = inputs.choosing(game="")
    game = account_of(inputs).game
    price = usual_banner(inputs.library, game).price if game else None
    name = _unused(inputs, FIRST_RULE.name)
    banner = Banner(id=new_id(), name=name, price=price, models=(Model(rule=rule),))
    return _asking(inputs.keeping(banner), [new_what_if(inputs, banner)])


def own_from_ramp(inputs: PityInputs) -> PityInputs:
    ramp = inputs.question.ramp
    inputs = invent(inputs, put(_editable(rule_of(ramp)), {"hazard.hard": None}))
    return with_budget(trying(inputs, on_ramp=False), ramp.tries)


def make_own(inputs: PityInputs, index: int) -> PityInputs:
    """Try a goal on the user's own copy of its shipped banner, from where it stood on that."""
    target = pursuit_of(inputs).targets[index]
    goal, model, shipped = target.goal, target.model, target.banner
    if not shipped.game_id:
        return inputs
    rule = _editable(model.rule)
    banner = Banner(
        id=new_id(),
        name=_unused(inputs, f"My {shipped.name}"),
        words=shipped.words,
        price=shipped.price,
        models=(Model(summary=model.summary, rule=rule),),
        sources=f"Started from {shipped.game}: {shipped.name}.",
    )
    inputs = with_account(inputs, lambda own: own.with_pity_state(banner, rule, target.pity_state))
    copy = Goal(
        id=new_id(), name=goal.name, banner=banner.id, owned=goal.owned, wanted=max(goal.wanted, 1)
    )
    return ask_about(inputs.keeping(banner), index, copy)


def open_ended(ramps: tuple[Ramp, ...]) -> tuple[Ramp, ...]:
    """Let the last rise go on until a hit is certain, however its step is changed."""
    return put(ramps, {f"{len(ramps) - 1}.last": MAX_CERTAIN_PULL}) if ramps else ()


def _fitting(inputs: PityInputs, index: int) -> Callable[[Goal], bool]:
    """Make the test of a goal for the place at `index`. Any can be first: the rest give way."""
    others = [each for place, each in enumerate(goals_asked(inputs)) if place != index]
    return lambda goal: (
        not index or (not find(others, goal.id) and can_join(inputs.library, others, goal))
    )


def _asking(inputs: PityInputs, goals: Sequence[Goal]) -> PityInputs:
    """Ask about these goals. Earlier what-ifs stay to come back to, if anything was typed there."""
    typed = (
        goal
        for goal in what_if_of(inputs).goals
        if goal != Goal(id=goal.id, banner=goal.banner) and not find(goals, goal.id)
    )
    tried = (*typed, *(goal for goal in goals if not is_kept(inputs, goal)))
    return trying(inputs, asked=tuple(goal.id for goal in goals), goals=tried)


def _keeping(inputs: PityInputs, goal: Goal) -> PityInputs:
    return with_account(inputs, lambda own: replace(own, goals=with_item(own.goals, goal)))


def _unused(inputs: PityInputs, name: str) -> str:
    return unused_name(name, (banner.name for banner in inputs.library.banners))


def _editable(rule: Rule) -> Rule:
    return put(rule, {"hazard.ramps": open_ended(rule.hazard.ramps)})
