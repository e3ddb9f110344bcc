"""The edits of a Pity scenario that change more than one field."""

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.gacha.banner import Banner, Model
from lvbgui.engine.gacha.pity_state import labels
from lvbgui.engine.gacha.rule import MAX_CERTAIN_PULL, Hazard, Ramp, Rule, odds
from lvbgui.engine.pity.goal_sequence import rule_of
from lvbgui.engine.pity.scenario import (
    Goal,
    PityScenario,
    Position,
    Question,
    Remembered,
    go_together,
)
from lvbgui.engine.pity.waiting_time import MAX_COPIES
from lvbgui.engine.validation import require, unused_name
from lvbgui.presets.banners import games

_FIRST_RULE = Rule(
    hazard=Hazard(base=0.006, ramps=(Ramp(first=71, last=MAX_CERTAIN_PULL, step=0.05),))
)


def banners_of(scenario: PityScenario, game: str) -> tuple[Banner, ...]:
    return games().get(game, ()) if game else scenario.own_banners


def choose_game(scenario: PityScenario, game: str | None) -> PityScenario:
    """None is the three-number ramp, and "" the user's own rules. Goes to the banner last used."""
    if game is None:
        return with_goals(scenario, ())
    banners = {banner.key: banner for banner in banners_of(scenario, game)}
    if not banners:
        return invent(scenario)
    seen = (place.key for place in scenario.remembered)
    key = next((key for key in seen if key in banners), next(iter(banners)))
    return with_goals(scenario, (_goal_on(scenario, banners[key]),))


def choose_banner(scenario: PityScenario, index: int, banner: Banner) -> PityScenario:
    return _with_goal(scenario, index, _goal_on(scenario, banner))


def companions(scenario: PityScenario, index: int) -> list[Banner]:
    """The banners that the goal at `index`, or a new last one, can be on."""
    goals = scenario.question.goals
    others = [goal.banner for goal in (*goals[:index], *goals[index + 1 :])]
    price, played = goals[0].banner.price, {"", *(goal.banner.game for goal in goals)}
    return [
        banner
        for game in (*games(), "")
        for banner in banners_of(scenario, game)
        if (price or game in played) and all(go_together(banner, other) for other in others)
    ]


def add_goal(scenario: PityScenario) -> PityScenario:
    goals = scenario.question.goals
    used = {goal.banner.key for goal in goals}
    banner = min(companions(scenario, len(goals)), key=lambda banner: banner.key in used)
    return with_goals(scenario, (*goals, _goal_on(scenario, banner)))


def remove_goal(scenario: PityScenario, index: int) -> PityScenario:
    goals = scenario.question.goals
    return with_goals(scenario, (*goals[:index], *goals[index + 1 :]))


def with_goals(scenario: PityScenario, goals: tuple[Goal, ...]) -> PityScenario:
    """Remembers the banners being left, latest first. One game's currency is not another's."""
    question = scenario.question
    places: dict[tuple[str, str], Remembered] = {}
    for place in (*(_as_left(goal, question) for goal in question.goals), *scenario.remembered):
        places.setdefault(place.key, place)
    old, new = question.price, goals[0].banner.price if goals else None
    if old and new and old.currency == new.currency:
        currency = question.currency
    else:
        currency = seen.currency if new and (seen := places.get(goals[0].banner.key)) else 0
    question = put(question, {"goals": goals, "currency": currency})
    return replace(scenario, question=question, remembered=tuple(places.values()), took=None)


def _as_left(goal: Goal, question: Question) -> Remembered:
    return Remembered(
        game=goal.banner.game,
        banner=goal.banner.name,
        position=goal.position,
        wanted=goal.wanted,
        currency=question.currency,
    )


def with_budget(scenario: PityScenario, budget: int) -> PityScenario:
    """Pulls make up the total; the currency is touched only if it alone buys more."""
    price, currency = scenario.question.price, scenario.question.currency
    bought = price.pulls_for(currency) if price else 0
    if price and bought > budget:
        return put(scenario, {"question.pulls": 0, "question.currency": price.cost_of(budget)})
    return put(scenario, {"question.pulls": max(budget - bought, 0)})


def invent(scenario: PityScenario) -> PityScenario:
    banner = Banner(name=_unused(scenario, "My banner"), models=(Model(rule=_FIRST_RULE),))
    return with_goals(_keep(scenario, banner), (Goal(banner=banner),))


def own_from_ramp(scenario: PityScenario) -> PityScenario:
    rule = put(_editable(rule_of(scenario.question.ramp)), {"hazard.hard": None})
    banner = Banner(name=_unused(scenario, "My banner"), models=(Model(rule=rule),))
    return with_goals(_keep(scenario, banner), (Goal(banner=banner),))


def make_own(scenario: PityScenario, index: int) -> PityScenario:
    """Puts a goal on the user's own copy of its preset, standing where it stood."""
    goal = scenario.question.goals[index]
    if not goal.banner.game:
        return scenario
    preset = goal.banner
    banner = Banner(
        name=_unused(scenario, f"My {preset.name}"),
        words=preset.words,
        price=preset.price,
        models=(Model(summary=goal.model.summary, rule=_editable(goal.model.rule)),),
        sources=f"Started from {preset.game}: {preset.name}.",
    )
    goal = put(goal, {"banner": banner, "position.model": 0, "other": 0})
    return _with_goal(_keep(scenario, banner), index, goal)


def edit_own(scenario: PityScenario, index: int, values: dict[str, object]) -> PityScenario:
    """Changes an own banner, by paths from it, in the kept list and in each goal that is on it."""
    goals = scenario.question.goals
    old = goals[index].banner
    edited = put(scenario.question.goals[index], {f"banner.{k}": v for k, v in values.items()})
    new = edited.banner
    taken = new.name != old.name and any(b.name == new.name for b in scenario.own_banners)
    require(not taken, "banner.name", "You already have a banner with this name.")
    kept = {banner.name: banner for banner in scenario.own_banners} | {old.name: new}
    moved = tuple(_moved(goal, new) if goal.banner.key == old.key else goal for goal in goals)
    return put(scenario, {"question.goals": moved, "own_banners": tuple(kept.values())})


def delete_own(scenario: PityScenario) -> PityScenario:
    gone = scenario.question.goals[0].banner
    scenario = with_goals(scenario, ())
    scenario = replace(
        scenario,
        own_banners=tuple(banner for banner in scenario.own_banners if banner.key != gone.key),
        remembered=tuple(p for p in scenario.remembered if p.key != gone.key),
    )
    return choose_game(scenario, "") if scenario.own_banners else scenario


def _goal_on(scenario: PityScenario, banner: Banner) -> Goal:
    position = _fitted(scenario.position_on(banner), banner)
    before = next((seen.wanted for seen in scenario.remembered if seen.key == banner.key), 1)
    wanted = min(max(position.owned + 1, before), MAX_COPIES)
    return Goal(banner=banner, position=position, wanted=wanted)


def _with_goal(scenario: PityScenario, index: int, goal: Goal) -> PityScenario:
    """Other goals that cannot share a budget with this one are dropped."""
    goals = (
        goal if place == index else other
        for place, other in enumerate(scenario.question.goals)
        if place == index or go_together(goal.banner, other.banner)
    )
    return with_goals(scenario, tuple(goals))


def _moved(goal: Goal, banner: Banner) -> Goal:
    other = goal.other if banner.models[goal.position.model].rule.gives("B") else 0
    return replace(goal, banner=banner, position=_fitted(goal.position, banner), other=other)


def _fitted(position: Position, banner: Banner) -> Position:
    """Forgets what the form no longer asks about, since it could not be put right."""
    rule, standing = banner.models[position.model].rule, position.standing
    if standing.state not in labels(rule):
        standing = replace(standing, state="", recent="" if standing.state else standing.recent)
    if odds(rule.hazard).flat:
        standing = replace(standing, pity=0)
    return replace(position, standing=standing)


def _keep(scenario: PityScenario, banner: Banner) -> PityScenario:
    return replace(scenario, own_banners=(*scenario.own_banners, banner))


def _unused(scenario: PityScenario, name: str) -> str:
    return unused_name(name, (banner.name for banner in scenario.own_banners))


def open_ended(ramps: tuple[Ramp, ...]) -> tuple[Ramp, ...]:
    """The last rise goes on until a hit is certain, however its step is changed."""
    return put(ramps, {f"{len(ramps) - 1}.last": MAX_CERTAIN_PULL}) if ramps else ()


def _editable(rule: Rule) -> Rule:
    return put(rule, {"hazard.ramps": open_ended(rule.hazard.ramps)})
