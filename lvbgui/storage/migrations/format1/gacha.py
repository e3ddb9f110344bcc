"""Converts format 1's Pity and Pull plan tabs, each of which had its own savings and pity."""

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.ids import id_from
from lvbgui.presets.banners import presets
from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.migrations.format1.banners import banner, banner_id, model_id, pity_state, slug

_EXAMPLE_PLAN = 120, 0, ["Current banner", "My favourite", "The rerun"], [20]
"""Its pulls, currency, goals and pity."""


def upgraded_gacha(fields: Json, parts: PartReader) -> tuple[Json, Json, Json, Json]:
    """Give the two tabs, the user's own rules, and an account for each game that Pity knew."""

    def label(game: str) -> Json:
        return {"id": id_from(game, fields.get("pity")), "game": game, "name": "Main"}

    def accounts() -> Json:
        known = presets() | {rule.id: rule for rule in rules}
        goals = tabs[0]["question"]["goals"] if tabs[0] else []
        shown = [known[goal["banner"]["id"]] for goal in goals if goal["banner"]["id"] in known]
        by_game: dict[str, Json] = {}
        for place in reversed(fields["pity"].get("remembered", [])):
            # A place on a banner that no longer exists could not be reached.
            if (on := known.get(banner_id(place["game"], place["banner"]))) and on not in shown:
                _remember(by_game.setdefault(on.game_id, label(on.game_id)), on, place, shown)
        return [account for game, account in by_game.items() if account != label(game)]

    def pity() -> Json:
        old = fields["pity"]
        new = old | {name: _question(old[name]) for name in ("question", "pinned") if old.get(name)}
        goals = new["question"]["goals"]
        account = label(goals[0]["banner"]["game_id"]) if goals else None
        return new | {"account": account, "remembered": None}

    def plan() -> Json:
        new = _plan(fields["plan"])
        return new | {"account": label(new["targets"][0]["banner"]["game_id"])}

    rules = parts.read_each(
        "library", Banner, lambda: fields["pity"].get("own_banners", []), banner
    )
    tabs = parts.read("pity", dict, pity), parts.read("plan", dict, plan)
    return *tabs, rules, parts.read("library", list, accounts) or []


def _remember(account: Json, on: Banner, place: Json, shown: list[Banner]) -> None:
    """Note where Pity had left a banner, unless the goals on show have later figures."""
    number = place["position"].get("model", 0)
    model = on.models[number].id if 0 < number < len(on.models) else ""
    position = _position(place["position"], model)
    asked = {"id": on.id, "position": position, "wanted": place.get("wanted", 1)}
    if any(position["pity_state"].values()) or position["owned"] or model or asked["wanted"] > 1:
        account.setdefault("banners", []).append(asked)
    if place.get("currency") and all(each.game_id != on.game_id for each in shown):
        account["currency"] = place["currency"]
    # A banner that was only looked at had pity 0, which must not replace its pool's.
    if any(position["pity_state"].values()) and all(each.pool_id != on.pool_id for each in shown):
        pool = {"id": on.pool_id, "pity_state": position["pity_state"]}
        account.setdefault("pools", []).append(pool)


def _question(old: Json) -> Json:
    """Part the one budget that served both the ramp and the goals."""
    pulls, goals = old.get("pulls", 55), old.get("goals", [])
    savings = {"pulls": pulls} if goals else {"pulls": 0, "currency": 0}
    ramp = old.get("ramp", {}) | {"tries": pulls}
    return old | savings | {"ramp": ramp, "goals": [_goal(goal) for goal in goals]}


def _goal(old: Json) -> Json:
    position = old.get("position", {})
    model = model_id(old["banner"], position.get("model", 0))
    position = _position(position, model, old["banner"])
    return old | {"banner": banner(old["banner"]), "position": position}


def _position(old: Json, model: str, old_banner: Json = None) -> Json:
    state = pity_state(old.get("standing", {}), old_banner)
    return {"pity_state": state, "model": model, "owned": old.get("owned", 0)}


def _plan(old: Json) -> Json:
    """Convert a plan. Its worths stay plain worths: it had no must-haves or links."""
    targets = [
        each | {"banner": banner(on), "model": model_id(on, each.get("model", 0))}
        for each in old["targets"]
        for on in [each["banner"]]
    ]
    # A pool went by its name or, outside every pool, by its banner's.
    game = old["targets"][0]["banner"].get("game", "")
    pooled = {each.pool for each in presets().values() if each.game_id == slug(game)}
    pooled |= {target["banner"].get("pool") for target in old["targets"]}
    pools = [
        {
            "id": f"{slug(game)}:{name}" if name in pooled else banner_id(game, name),
            "pity_state": pity_state(pool.get("standing", {})),
        }
        for pool in old.get("pools", [])
        for name in [pool["name"]]
    ]
    names, pity = [t["name"] for t in targets], [p["pity_state"].get("pity") for p in pools]
    made_up = (old.get("pulls"), old.get("currency", 0), names, pity) == _EXAMPLE_PLAN
    new = old | {"targets": targets, "pools": pools, "made_up": made_up}
    if calendar := old.get("calendar"):
        today, income = calendar["today"], {"per_day": calendar["per_day"]}
        new |= {"by_date": True, "income": income, "counted_on": today, "as_of": today}
    return new
