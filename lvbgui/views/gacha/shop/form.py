"""The link that asks for the cost, and the form that then takes the tab's place."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeAlias

from lvbgui.changes import get, put
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.packs import MAX_PACKS, OWN_PRICES, Pack
from lvbgui.engine.validation import as_typed
from lvbgui.presets.shops import SIGNS, chosen_list, price_lists
from lvbgui.presets.wallets import wallet_facts
from lvbgui.questions.inputs import Inputs
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT, TEXT, Kind, parse_decimal
from lvbgui.views.text.formatting import localised, number
from lvbgui.views.text.money import money_text

ASK = Link("What would it cost?", {"asks_cost": True}, tip="In packs, or by waiting.")

EditAccount: TypeAlias = Callable[[Inputs[Any], Callable[[Account], Account]], Inputs[Any]]


def _parse_money(text: str) -> int:
    hundredths = as_typed(parse_decimal(text.strip().strip("$€£¥￥"))) * 100
    if hundredths.denominator != 1:
        raise ValueError(f"Enter a sum with up to two decimals, such as {number(4.99)}.")
    return int(hundredths)


def _show_money(hundredths: int) -> str:
    return localised(f"{hundredths / 100:.2f}".removesuffix(".00"))


MONEY = Kind(_parse_money, _show_money)


class ShopForm:
    """Describes the rows. `edit` makes a change to the account that the tab is about."""

    def __init__(self, form: Form, account: Account, banner: Banner, edit: EditAccount) -> None:
        self._form, self._account, self._edit = form, account, edit
        self._prices, self._banner = chosen_list(account.game, account.spending), banner
        self._lists = price_lists(account.game)
        self._is_own = self._prices is account.spending.own

    def describe(self, aim: Entry) -> None:
        form = self._form
        form.add(Link("‹ Back", {"asks_cost": False}, name="Back"))
        form.heading("What would it cost?")
        form.row("Chance to aim for", aim, "The packs are the cheapest that give this chance.")
        tip = "You are shown the best chance that this sum can buy."
        form.row("The most I would spend", self._entry("limit", MONEY.or_blank(), "none"), tip)
        form.heading("Your shop")
        if self._lists:
            options = [(f"{SIGNS[money]} ({money})", money) for money in self._lists]
            choice = Choice(
                "spending.prices",
                [*options, ("My own prices", OWN_PRICES)],
                value=OWN_PRICES if self._is_own else self._prices.money,
                put=self._choose_list,
            )
            form.row("Prices", choice, "Stores differ. My own prices lets you edit them.")
        if self._is_own:
            self._own_list()
        self._bonuses()

    def _own_list(self) -> None:
        form, packs, price = self._form, self._prices.packs, self._banner.price
        tip = "The sign or name of your money, such as $, € or yen."
        form.row("My money", self._entry("own.money", TEXT, "$, €, yen"), tip)
        lines: list[list[Control | str]] = []
        for n in range(len(packs)):
            at, which = f"own.packs.{n}", f"pack {n + 1}"
            remove = partial(self._setting, values={"own.packs": packs[:n] + packs[n + 1 :]})
            lines.append(
                [
                    self._entry(f"{at}.price", MONEY, name=f"Price of {which}"),
                    self._entry(f"{at}.amount", COUNT, name=f"Amount of {which}"),
                    self._entry(f"{at}.first", COUNT.or_blank(), "same", f"First of {which}"),
                    Link("×", remove, name=f"Remove {which}", tip="Remove it."),
                ]
            )
        unit = price.currency if price else self._banner.words.pulls
        tip = f"Give each pack's price, and the {unit} that it comes to with any bonus."
        form.note(tip)
        if lines:
            form.grid(["Price", "Gives", "First time", ""], lines, tip)
        if len(packs) < MAX_PACKS:
            new = packs[-1] if packs else Pack(price=200, amount=price.cost_of(1) if price else 1)
            added = {"own.packs": (*packs, Pack(price=new.price, amount=new.amount))}
            form.add(Link("+ Add a pack", partial(self._setting, values=added)))
        if price and wallet_facts(self._account.game).monthly_pass:
            entry = self._entry("own.pass_price", MONEY.or_blank(), "none")
            form.row("Price of the monthly pass", entry, "Leave it empty to leave the pass out.")

    def _bonuses(self) -> None:
        packs = {pack.amount: pack for pack in self._prices.packs if pack.first}
        if packs:
            self._form.heading("First purchases that I have left")
        for amount, pack in packs.items():
            gives = f"{number(pack.first_amount)} in place of {number(amount)}"
            check = Check(
                f"bonus {amount}",
                f"{money_text(self._prices, pack.price)}: {gives}",
                value=amount not in self._account.spending.bonuses_used,
                put=partial(self._put_bonus, amount),
                tip="The shop marks each pack that still has its first-time bonus.",
            )
            self._form.add(check)

    def _entry(self, path: str, kind: Kind, hint: str = "", name: str = "") -> Entry:
        return Entry(
            f"spending.{path}",
            kind,
            hint,
            name=name,
            value=get(self._account.spending, path),
            put=lambda inputs, value: self._setting(inputs, {path: value}),
        )

    def _setting(self, inputs: Inputs[Any], values: Mapping[str, object]) -> Inputs[Any]:
        paths = {f"spending.{path}": value for path, value in values.items()}
        return self._edit(inputs, lambda account: put(account, paths))

    def _choose_list(self, inputs: Inputs[Any], prices: str) -> Inputs[Any]:
        """Go by another list. The player's own starts as a copy of the one on show."""
        own = self._account.spending.own
        if prices == OWN_PRICES and not own.packs:
            own = self._prices
        return self._setting(inputs, {"prices": prices, "own": own})

    def _put_bonus(self, amount: int, inputs: Inputs[Any], is_left: bool) -> Inputs[Any]:
        others = [each for each in self._account.spending.bonuses_used if each != amount]
        return self._setting(inputs, {"bonuses_used": (*others, *[amount] * (not is_left))})
