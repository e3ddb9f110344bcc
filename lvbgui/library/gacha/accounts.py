"""The current account, and the banners that it can pull on."""

from collections.abc import Iterable
from typing import Any

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner, Model
from lvbgui.engine.gacha.model.rule import MAX_CERTAIN_PULL, Hazard, Ramp, Rule
from lvbgui.engine.validation import unused_name
from lvbgui.ids import id_from, new_id
from lvbgui.library.entries import Library
from lvbgui.presets.banners import games, presets

FIRST_NAME = "Main"

_FIRST_HAZARD = Hazard(base=0.006, ramps=(Ramp(first=71, last=MAX_CERTAIN_PULL, step=0.05),))
FIRST_RULE = Banner(
    id="my-banner", name="My banner", models=(Model(rule=Rule(hazard=_FIRST_HAZARD)),)
)
"""Stands in where there is no banner to pull on, and joins the library once it is edited."""


def accounts_for(library: Library, game: str) -> list[Account]:
    return [account for account in library.accounts if account.game == game]


def current_account(library: Library) -> Account | None:
    """Give the account that the gacha tabs are about, or None until a game is chosen.

    A game without an account gives a blank one, which is not in the library until it is edited.
    """
    if (game := library.profile.game) is None:
        return None
    own = accounts_for(library, game)
    chosen = (find(own, account_id) for account_id in library.profile.accounts)
    blank = Account(id=id_from("account", game), game=game, name=FIRST_NAME)
    return next(filter(None, (*chosen, *own)), blank)


def on_account(library: Library, account: Account) -> Library:
    """Make this the current account, and its game the current game."""
    others = (each for each in library.profile.accounts if each != account.id)
    return library.with_profile(game=account.game, accounts=(account.id, *others))


def new_account(library: Library, game: str) -> Account:
    taken = [account.name for account in accounts_for(library, game)]
    name = unused_name(f"Account {len(taken) + 1}" if taken else FIRST_NAME, taken)
    return Account(id=new_id(), game=game, name=name)


def shared_account(own: Account, **facts: Any) -> Account:
    """Make an account for a file, which has these facts and not even the name of the user's."""
    return Account(id=own.id, game=own.game, name=FIRST_NAME, **facts)


def library_on(account: Account, banners: Iterable[Banner]) -> Library:
    """Make a library of only these banners and this account, which is its current one."""
    return on_account(Library().with_entries(account, *banners), account)


def banner_of(library: Library, banner_id: str) -> Banner | None:
    return find((*library.banners, FIRST_RULE), banner_id) or presets().get(banner_id)


def own_rules(library: Library) -> list[Banner]:
    return [banner for banner in library.banners if not banner.game_id]


def banners_for(library: Library, game: str) -> list[Banner]:
    """List the game's banners, and then the user's rules that are paid for in the same way.

    The list is never empty, and starts with the game's usual banner.
    """
    copies = (banner for banner in library.banners if banner.game_id == game)
    of_game = {banner.id: banner for banner in (*games().get(game, ()), *copies)}.values()
    prices = {banner.price for banner in of_game} - {None}
    alike = (rule for rule in own_rules(library) if game and rule.price in prices)
    return [*of_game, *alike] or [FIRST_RULE]


def usual_banner(library: Library, game: str) -> Banner:
    return banners_for(library, game)[0]
