"""What a pull plan knows of a game beyond its banners' rules: the `plan` table of its file."""

from functools import cache

import msgspec

from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.validation import Frozen
from lvbgui.presets.banners import game_table, presets


class PlanFacts(Frozen, frozen=True, kw_only=True):
    """Holds the fields that docs/formats/banners.md defines. Banners go by their short ids."""

    weapons: dict[str, str] = msgspec.field(default_factory=dict)
    not_counted: dict[str, str] = msgspec.field(default_factory=dict)


@cache
def plan_facts(game: str) -> PlanFacts:
    return msgspec.convert(game_table(game, "plan"), PlanFacts)


def weapon_for(banner: Banner) -> Banner | None:
    """Find the banner of a character's own weapon, if the same savings pay for it."""
    weapon = plan_facts(banner.game_id).weapons.get(_short_id(banner))
    return presets().get(f"{banner.game_id}/{weapon}")


def not_counted(banner: Banner) -> str:
    """Say what a plan leaves out on this banner, if anything."""
    return plan_facts(banner.game_id).not_counted.get(_short_id(banner), "")


def usual_income(banner: Banner) -> Income:
    """Give an income of a pull a day."""
    if not banner.price:
        return Income(pulls_per_day=1.0)
    return Income(per_day=float(banner.price.cost_of(100) // 100))


def _short_id(banner: Banner) -> str:
    return banner.id.partition("/")[2]
