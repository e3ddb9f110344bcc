"""Converts format 2's accounts and rules, and its Pity, Pull plan and History tabs."""

from collections.abc import Iterable
from datetime import date
from typing import TypeAlias

from msgspec import convert
from msgspec.structs import replace

from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.gacha.model.account import Account, Counters
from lvbgui.engine.gacha.model.banner import CURRENCY, PULLS, Banner
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.packs import Pack, PriceList, Spending
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.pity.scenario import Pursuit
from lvbgui.engine.gacha.plan.schedule import is_met
from lvbgui.ids import id_from
from lvbgui.library.entries import Profile
from lvbgui.library.gacha.accounts import FIRST_NAME, banner_of, usual_banner
from lvbgui.library.gacha.goals import goals_ahead
from lvbgui.presets.banners import presets
from lvbgui.presets.shops import SIGNS
from lvbgui.questions.history import HistoryQuestion
from lvbgui.questions.pity import GoalChange, PityQuestion, PityWhatIf, has_savings
from lvbgui.questions.plan import PlanQuestion
from lvbgui.storage.decoding import Json
from lvbgui.storage.migrations.format2.collector import Collector, picked

_Place: TypeAlias = tuple[Banner, str, PityState]
"""A banner, the id of the model to go by, and where the player stands on it."""

_SAVINGS = "pulls", "currency", "counted_on", "maxed"
_NEW, _FAVOURITE = ("New character", 60, 0, False, False), ("My favourite", 100, 40, True, False)
_EXAMPLE_GOALS = (
    [_NEW, _FAVOURITE],
    [
        _NEW,
        ("Its weapon", 40, 0, False, True),
        _FAVOURITE,
        ("Favourite's weapon", 40, 0, False, True),
    ],
    [
        ("Current banner", 40, 0, False, False),
        ("My favourite", 100, 40, False, False),
        ("The rerun", 60, 60, False, False),
    ],
)
"""The goals that a plan began with: name, worth, income, `must` and `needs_previous`."""


class GachaConverter:
    """Collects the entries. Pity's goals become what-ifs, so that each plan keeps its answer."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self.what_ifs: tuple[PityWhatIf, ...] = ()
        self.last_chosen: dict[str, int] = {}

    def rule(self, old: Json) -> Banner:
        banner = convert(old, Banner)
        if shipped := presets().get(banner.id):
            if self._collector.is_own:
                return shipped
            banner = replace(banner, shop_price=shipped.shop_price)
        return self._collector.keep(
            banner, lambda kept: replace(banner, id=kept.id, name=kept.name)
        )

    def account(self, old: Json) -> Account:
        """Keep a stored account, with its plan and what Pity last asked of it."""
        facts, banners = picked(old, *_SAVINGS), old.get("banners", [])
        if plan := old.get("plan"):
            facts |= self._plan_facts(plan, [self._latest(t["banner"]) for t in plan["targets"]])
        own = [{"id": each["id"], **picked(each["position"], "pity_state")} for each in banners]
        account = self._keep(old, facts, (), {"pools": old.get("pools", []), "banners": own})
        self.last_chosen[account.id] = convert(old.get("last_chosen", 0), int)

        goals = _pity_goals(
            (each, self._latest(each["banner"]).id) for each in old.get("goals", [])
        )
        last = [
            (each, each["id"]) for each in banners if all(g.banner != each["id"] for g in goals)
        ]
        typed = (g for g in _pity_goals(last) if (g.owned, g.wanted, g.model) != (0, 1, ""))
        self._ask(account, goals, typed)
        return account

    def plan(self, old: Json) -> tuple[PlanQuestion, Profile]:
        banners = [self.rule(target["banner"]) for target in old["targets"]]
        facts = self._plan_facts(old, banners)
        pools = {pool["id"]: pool["pity_state"] for pool in old.get("pools", [])}
        places: dict[str, _Place] = {}
        for target, banner in zip(old["targets"], banners, strict=True):
            pool = convert(target["banner"], Banner).pool_id
            state = convert(pools.pop(pool, {}), PityState)
            places.setdefault(pool, (banner, target.get("model", ""), state))
        label = old.get("account")
        if label and not old.get("made_up"):
            idle = {"pools": [{"id": pool, "pity_state": state} for pool, state in pools.items()]}
            account = self._keep(label, facts | picked(old, *_SAVINGS), places.values(), idle)
            return PlanQuestion(), _about(account)
        if self._collector.is_own:
            return PlanQuestion(), _about(self._keep(label, facts, ()) if label and facts else None)
        label = {"id": "example", "game": banners[0].game_id, "name": "Example"}
        example = convert(label | facts | picked(old, *_SAVINGS), Account)
        return PlanQuestion(example=_standing(example, places.values())), Profile()

    def pity(self, old: Json) -> tuple[PityQuestion, Profile]:
        asked, account = old["question"], None
        fields = picked(old, "confidence") | picked(asked, "ramp")
        question = convert(fields | {"pinned": _pinned(old.get("pinned"))}, PityQuestion)
        what_if = PityWhatIf()
        if asked.get("goals"):
            banners = [self.rule(goal["banner"]) for goal in asked["goals"]]
            goals = _pity_goals(zip(asked["goals"], (each.id for each in banners), strict=True))
            label = old["account"] or {"id": "pity", "game": banners[0].game_id, "name": "Main"}
            places = _leading_places(asked["goals"], banners)
            account = self._keep(label, picked(asked, *_SAVINGS), places)
            what_if = replace(self._ask(account, goals), **self._budget(asked, account, banners[0]))
        if money := convert(old.get("money"), float | None):
            self._keep_price(money, convert(old.get("money_unit", ""), str), account)
        took = convert(picked(old, "took"), PityWhatIf).took
        if account or took:
            self.what_ifs = with_item(self.what_ifs, replace(what_if, took=took))
        return question, _about(account)

    def history(self, old: Json) -> tuple[HistoryQuestion, Profile]:
        if not old["account"]:
            return HistoryQuestion(), Profile()
        summary = old["summary"]
        question = convert({"pool": summary["pool"], "summary": summary}, HistoryQuestion)
        state = convert(old["pity_state"], PityState)
        places = [(convert(summary["banner"], Banner), "", state)] if summary["shares_pity"] else []
        profile = _about(self._keep(old["account"], {}, places))
        return replace(question, summary=None) if self._collector.is_own else question, profile

    def _keep_price(self, money: float, unit: str, on_show: Account | None) -> None:
        """Make the price of a pull a pack in the own list of Pity's account, or else of each.

        Without any account, one is made for the user's own rules. A game whose real packs are known
        goes by those, in the same money if it has that.
        """
        library = self._collector.library
        first = Account(id=id_from("account", ""), game="", name=FIRST_NAME)
        pulls = 1 if round(money, 2) == money or money > 1e6 else 100
        for account in [on_show] if on_show else library.accounts or [first]:
            price = usual_banner(library, account.game).price
            amount = price.cost_of(pulls) if price else pulls
            pack = Pack(price=max(round(100 * pulls * money), 1), amount=amount)
            same = (code for code, sign in SIGNS.items() if unit.upper() in (code, sign))
            spending = Spending(prices=next(same, ""), own=PriceList(money=unit, packs=(pack,)))
            library = library.with_entries(replace(account, spending=spending))
        self._collector.library = library

    def _latest(self, old: Json) -> Banner:
        """Give today's version of a banner that an account remembers, or else that old one."""
        return banner_of(self._collector.library, old["id"]) or self.rule(old)

    def _plan_facts(self, plan: Json, banners: list[Banner]) -> Json:
        """Give the fields of an account that its plan held. An untouched example's are nobody's."""
        facts = picked(plan, "by_date", "income", "saved_worth", "confidence")
        facts |= {"income": _income(plan["income"])} if "income" in plan else {}
        facts = {"by_date": False} | facts | {"confidence": plan.get("confidence") or 0.99}
        pairs = enumerate(zip(plan["targets"], banners, strict=True))
        goals = [_plan_goal(target, banner, place) for place, (target, banner) in pairs]
        if not (self._collector.is_own and _are_examples(goals)):
            return facts | {"goals": goals}
        income = facts.get("income", Income())
        earns = () if _is_example_income(income, banners[0]) else ("by_date", "income")
        usual = {"saved_worth": 0, "confidence": 0.99}
        return picked(facts, *earns, *(name for name in usual if facts.get(name) != usual[name]))

    def _keep(
        self, label: Json, facts: Json, places: Iterable[_Place], counters: Json = None
    ) -> Account:
        """Keep what one copy says of an account: fields, places on banners, and raw counters."""
        if facts.get("by_date") and (facts.get("pulls") or facts.get("currency")):
            facts = facts | {"counted_on": facts.get("counted_on") or self._collector.today}
        said = convert(picked(label, "id", "game", "name") | facts, Account)
        values, places = {name: getattr(said, name) for name in facts}, list(places)
        counters = convert(counters or {}, dict[str, list[Counters]])

        def write(account: Account) -> Account:
            for field, listed in counters.items():
                for each in listed:
                    account = replace(account, **{field: with_item(getattr(account, field), each)})
            return _standing(replace(account, **values), places)

        return self._collector.keep(Account(id=said.id, game=said.game, name=said.name), write)

    def _ask(self, account: Account, goals: list[Goal], others: Iterable[Goal] = ()) -> PityWhatIf:
        """Put these goals on show. One that the account has by name is tried, not listed twice."""
        what_if = find(self.what_ifs, account.id) or PityWhatIf(id=account.id)
        ahead = goals_ahead(account, self._collector.today)
        kept = {(goal.name, goal.banner, goal.owned): goal for goal in ahead if goal.name}
        asked, changes, tried = [], [], {goal.id: goal for goal in (*what_if.goals, *others)}
        for goal in goals:
            if not is_met(goal) and (same := kept.pop((goal.name, goal.banner, goal.owned), None)):
                fields = (f for f in GoalChange.__struct_fields__ if f != "id")
                values = {
                    f: getattr(goal, f) for f in fields if getattr(goal, f) != getattr(same, f)
                }
                changes += [GoalChange(id=same.id, **values)] if values else []
                asked.append(same.id)
            else:
                asked.append(tried.setdefault(goal.id, goal).id)
        what_if = replace(
            what_if, asked=tuple(asked), changes=tuple(changes), goals=tuple(tried.values())
        )
        if asked or tried:
            self.what_ifs = with_item(self.what_ifs, what_if)
        return what_if

    def _budget(self, asked: Json, account: Account, banner: Banner) -> Json:
        """Give the what-if for Pity's budget. It counted no income, and in a file it stays so."""
        budget = convert(picked(asked, "what_if"), Pursuit).what_if
        if not has_savings(account):
            return {"pulls": budget or 0}
        if budget is None and not self._collector.is_own:
            budget = account.pulls_on(date.min, [banner])
        today = account.pulls_on(self._collector.today, [banner])
        return {} if budget is None else {"more_pulls": budget - today}


def _about(account: Account | None) -> Profile:
    return Profile(game=account.game, accounts=(account.id,)) if account else Profile()


def _standing(account: Account, places: Iterable[_Place]) -> Account:
    for banner, model, state in places:
        account = account.with_pity_state(banner, banner.model(model).rule, state)
    return account


def _leading_places(goals: list[Json], banners: list[Banner]) -> list[_Place]:
    """List where Pity's goals stand. A second goal in a pool is on a later banner, so nowhere."""
    places: dict[str, _Place] = {}
    for goal, banner in zip(goals, banners, strict=True):
        at = goal["position"]
        if banner.pool_id not in places:
            places[banner.pool_id] = banner, at["model"], convert(at["pity_state"], PityState)
            if goal.get("lower_copies") and (lower := banner.lower_banner):
                places[lower.pool_id] = lower, "", convert(at["lower_state"], PityState)
    return list(places.values())


def _pity_goals(old_goals: Iterable[tuple[Json, str]]) -> list[Goal]:
    """Convert goals, each with its banner's id. Their ids follow from what they ask."""
    goals: list[Goal] = []
    for old, banner_id in old_goals:
        fields = picked(old, "name", "wanted", "other", "lower_copies") | {"banner": banner_id}
        fields |= picked(old["position"], "model", "owned")
        goal = convert(fields | {"id": ""}, Goal)
        twins = sum(replace(each, id="") == goal for each in goals)
        goals.append(replace(goal, id=id_from(goal, twins)))
    return goals


def _pinned(old: Json) -> Json:
    if not old:
        return None
    goals = _pity_goals((each, each["banner"]["id"]) for each in old["goals"])
    targets = [
        {"goal": goal, "banner": at["banner"]} | picked(at["position"], "pity_state", "lower_state")
        for goal, at in zip(goals, old["goals"], strict=True)
    ]
    return picked(old, "ramp", "pulls", "currency", "what_if", "maxed") | {"targets": targets}


def _plan_goal(target: Json, banner: Banner, place: int) -> Goal:
    wanted = target.get("owned", 0) + len(target["worths"])
    model = target["model"] if banner.has_model(target["model"]) else ""
    ids = {"id": id_from("goal", place, target["name"]), "banner": banner.id, "model": model}
    return convert(target | ids | {"wanted": wanted}, Goal)


def _are_examples(goals: list[Goal]) -> bool:
    """Tell whether these are untouched. Their characters had one banner, and their weapons one."""
    edited = any(g.owned or g.met or g.model or (g.cap, g.reserve) != (None, None) for g in goals)
    banners = {(goal.needs_previous, goal.banner) for goal in goals}
    moved = len(banners) > len(dict(banners))
    listed = [(g.name, *g.worths, g.income, g.must, g.needs_previous) for g in goals]
    return listed in _EXAMPLE_GOALS and not (edited or moved)


def _income(old: Json) -> Income:
    """Convert an income. Its pass had no end, and a one-off could bring two kinds of savings."""
    payments = [
        {"date": each["date"], "kind": kind, "amount": each[kind]}
        for each in old.get("one_offs", [])
        for kind in (CURRENCY, PULLS)
        if each.get(kind)
    ]
    daily = "per_day", "pulls_per_day", *["pass_per_day"] * bool(old.get("has_pass"))
    return convert(picked(old, *daily) | {"payments": payments}, Income)


def _is_example_income(income: Income, banner: Banner) -> bool:
    """Tell whether it is none, or the example's one pull a day with or without its pass."""
    daily = (banner.price.cost_of(100) // 100, 0) if banner.price else (0, 1)
    return not income.payments and (income.per_day, income.pulls_per_day) in (daily, (0, 0))
