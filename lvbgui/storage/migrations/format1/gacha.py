"""Format 1's Pity and Pull plan tabs. Each had its own savings and pity; now accounts do."""

from msgspec.structs import replace

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.pity.scenario import PityGoal, PityScenario, Position, SimpleRamp
from lvbgui.engine.gacha.plan.scenario import PlanScenario
from lvbgui.engine.validation import Frozen
from lvbgui.ids import id_from
from lvbgui.library.entries import Account, BannerEntry, LibraryEntry
from lvbgui.library.gacha import accounts
from lvbgui.presets.banners import presets
from lvbgui.questions.pity import PityAccount, with_goal_on_banner
from lvbgui.storage.banner_table import Json
from lvbgui.storage.decoding import PartReader
from lvbgui.storage.migrations.format1.banners import banner, banner_id, model_id, pity_state
from lvbgui.storage.migrations.format1.plan import converted, is_the_example, with_account


class _Remembered(Frozen, frozen=True, kw_only=True):
    """A banner that the Pity tab had left."""

    goal: PityGoal | None
    currency: int


def read_gacha(
    fields: Json, parts: PartReader
) -> tuple[PityScenario | None, PlanScenario | None, list[LibraryEntry]]:
    rules = parts.read_each("held", Banner, lambda: fields["pity"].get("own_banners", []), banner)
    known = presets() | {rule.id: rule for rule in rules}
    remembered = parts.read_each(
        "held",
        _Remembered,
        lambda: fields["pity"].get("remembered", []),
        lambda old: _remembered(old, known),
    )
    pity = parts.read("pity", PityScenario, lambda: _pity(fields["pity"]))
    plan = parts.read("plan", PlanScenario, lambda: converted(fields["plan"]))

    by_game: dict[str, Account] = {}

    def account_for(game: str) -> Account:
        new = Account(id=id_from(game, fields["pity"]), game=game, name=accounts.FIRST_NAME)
        return by_game.get(game, new)

    for place in reversed(remembered):
        if place.goal:
            game = place.goal.banner.game_id
            by_game[game] = _having_left(account_for(game), place.goal, place.currency)
    if pity and pity.question.goals:
        account = account_for(pity.question.goals[0].banner.game_id)
        pity = replace(pity, account=account.label)
        by_game[account.game] = PityAccount(account.id).write(pity, account)
    # A game that was only looked at needs no account.
    in_use = pity and pity.account
    by_game = {g: a for g, a in by_game.items() if a.label == in_use or _has_figures(a)}
    found = list(by_game.values())
    if plan and not is_the_example(plan):
        plan, account = with_account(plan, by_game.get(plan.targets[0].banner.game_id))
        found = [*(other for other in found if other.id != account.id), account]
    return pity, plan, [*rules, *found]


def _has_figures(account: Account) -> bool:
    untouched = all(entry == BannerEntry(id=entry.id) for entry in account.banners)
    return bool(account.currency or account.pools) or not untouched


def _pity(old: Json) -> Json:
    new = {name: value for name, value in old.items() if name not in ("remembered", "own_banners")}
    return new | {name: _question(old[name]) for name in ("question", "pinned") if old.get(name)}


def _question(old: Json) -> Json:
    """Its one budget served the ramp and the goals."""
    pulls, goals = old.get("pulls", SimpleRamp().tries), old.get("goals", [])
    savings = {"pulls": pulls} if goals else {"pulls": 0, "currency": 0}
    ramp = old.get("ramp", {}) | {"tries": pulls}
    return old | savings | {"ramp": ramp, "goals": [_goal(goal) for goal in goals]}


def _goal(old: Json) -> Json:
    position = old.get("position", {})
    model = model_id(old["banner"], position.get("model", 0))
    position = _position(position, model, old["banner"])
    return old | {"banner": banner(old["banner"]), "position": position}


def _position(old: Json, model: str, old_banner: Json = None) -> Json:
    new = {name: value for name, value in old.items() if name != "standing"}
    return new | {"pity_state": pity_state(old.get("standing", {}), old_banner), "model": model}


def _remembered(old: Json, known: dict[str, Banner]) -> Json:
    """A place on a banner that no longer exists could not be reached, and has no goal."""
    goal = None
    if on := known.get(banner_id(old["game"], old["banner"])):
        number = old["position"].get("model", 0)
        model = on.models[number].id if 0 < number < len(on.models) else ""
        position = _position(old["position"], model)
        goal = {"banner": on, "position": position, "wanted": old.get("wanted", 1)}
    return {"goal": goal, "currency": old.get("currency", 0)}


def _having_left(account: Account, goal: PityGoal, currency: int) -> Account:
    """A banner that was only looked at had pity 0, which must not replace its pool's."""
    state = goal.position.pity_state
    known = accounts.pity_state_on(account, goal.banner, goal.model.rule)
    position: Position = replace(
        goal.position, pity_state=replace(state, pity=state.pity or known.pity)
    )
    account = with_goal_on_banner(account, replace(goal, position=position))
    return replace(account, goals=(goal,), currency=currency or account.currency)
