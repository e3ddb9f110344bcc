"""The bar above the gacha tabs: the game, the account, and its savings and pity today."""

from dataclasses import replace
from functools import partial
from typing import Any

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.plan.schedule import overdue
from lvbgui.library.gacha.accounts import (
    accounts_for,
    banners_for,
    current_account,
    new_account,
    on_account,
    usual_banner,
)
from lvbgui.presets.banners import games
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Choice, Form, Link, Offer, Text
from lvbgui.views.gacha.account import IN_THE_BAR, account_of, savings_rows
from lvbgui.views.gacha.pity_state import bar_rows
from lvbgui.views.tab import OpenTab
from lvbgui.views.text.banners import pulls_text
from lvbgui.views.text.entries import game_name
from lvbgui.views.text.formatting import listed
from lvbgui.views.text.savings import savings_names


def describe(form: Form, inputs: Inputs[Any]) -> None:
    _game(form, inputs)
    if not (account := current_account(inputs.library)):
        return
    banner = usual_banner(inputs.library, account.game)
    _account(form, inputs, account)
    _savings(form, inputs, account, banner)
    for row in bar_rows(inputs):
        label = "Pity" if row.field == "pity" else row.label
        form.row(label, replace(row.control, name=row.label), f"{banner.name}. {row.tip}")
    form.add(replace(check_in_link(), button=bool(overdue(account, inputs.today))))


def check_in_link() -> Link:
    tip = "Say what you have pulled and got, and bring your savings, pity and goals up to date."
    return Link("Check in…", command=_check_in, tip=tip)


def _check_in(tab: OpenTab) -> None:
    from lvbgui.views.gacha.check_in import check_in  # not at start-up

    check_in(tab)


def game_offer(inputs: Inputs[Any]) -> Offer | None:
    """Offer each game with one click, until one is chosen."""
    if inputs.library.profile.game is not None:
        return None
    links = [Link(game_name(game), partial(_on_game, game=game)) for game in games()]
    return Offer("Pick your game", links)


def _game(form: Form, inputs: Inputs[Any]) -> None:
    game = inputs.library.profile.game
    played = (account.game for account in inputs.library.accounts)  # a file's may not ship here
    listed = dict.fromkeys((*games(), *filter(None, (*played, game)), ""))
    options: list[tuple[str, str | None]] = [(game_name(each), each) for each in listed]
    if game is None:
        options.insert(0, ("Choose your game", None))
    tip = "Each game remembers your savings, pity and goals."
    form.row("Game", Choice("game", options, value=game, put=_on_game), tip)


def _on_game(inputs: Inputs[Any], game: str | None) -> Inputs[Any]:
    return inputs.choosing(game=game)


def _account(form: Form, inputs: Inputs[Any], account: Account) -> None:
    accounts = accounts_for(inputs.library, account.game)
    if len(accounts) > 1:
        options = [*((each.name, each.id) for each in accounts), ("+ Add an account", None)]
        tip = "Each has its own savings, pity and goals. Rename or delete one in the Library."
        form.row("Account", Choice("account", options, value=account.id, put=_on_account), tip)
    else:
        tip = "For a second account in this game, with its own savings, pity and goals."
        form.add(Link("+ Account", _on_account, name="Add an account", tip=tip))


def _on_account(inputs: Inputs[Any], account_id: str | None = None) -> Inputs[Any]:
    """Go to the account with this id, or else add one beside the current account."""
    if not (account := find(inputs.library.accounts, account_id)):
        inputs = inputs.keeping(current := account_of(inputs))
        inputs = inputs.keeping(account := new_account(inputs.library, current.game))
    return inputs.with_library(on_account(inputs.library, account))


def _savings(form: Form, inputs: Inputs[Any], account: Account, banner: Banner) -> None:
    names = savings_names(inputs.library, account.game)
    savings_rows(form, inputs, IN_THE_BAR)
    # The user's own rules need not all have a price.
    banner = next((b for b in banners_for(inputs.library, account.game) if b.price), banner)
    if banner.price:
        total = pulls_text(banner.words, account.pulls_on(inputs.today, [banner]))
        others = listed(names[kind] for kind in banner.paid_with)
        form.add(Text(f"{total} in all", tip=f"On {banner.name} today, from your {others}."))
