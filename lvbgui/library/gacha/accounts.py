"""An account's pity on each banner, and the banners that it can pull on."""

import datetime

from msgspec.structs import replace

from lvbgui.engine.gacha.model.account import AccountLabel
from lvbgui.engine.gacha.model.banner import MAX_CURRENCY, Banner
from lvbgui.engine.gacha.model.pity_state import PityState, situations
from lvbgui.engine.gacha.model.rule import Rule, odds
from lvbgui.engine.validation import unused_name
from lvbgui.ids import new_id
from lvbgui.library.entries import Account, BannerEntry, Library, PoolEntry, find, with_item
from lvbgui.library.snapshot import S, Snapshot
from lvbgui.presets.banners import games, presets

FIRST_NAME = "Main"


def accounts_for(library: Library, game: str) -> list[Account]:
    return [account for account in library.accounts if account.game == game]


def new_account(library: Library, game: str) -> Account:
    taken = [account.name for account in accounts_for(library, game)]
    name = unused_name(f"Account {len(taken) + 1}" if taken else FIRST_NAME, taken)
    return Account(id=new_id(), game=game, name=name)


def usual_account(library: Library, game: str) -> Account:
    """The game's account that was chosen last, or a new one."""
    own = accounts_for(library, game)
    return max(own, key=lambda account: account.last_chosen) if own else new_account(library, game)


def blank_account(label: AccountLabel) -> Account:
    return Account(id=label.id, game=label.game, name=label.name)


class AccountSnapshot(Snapshot[S, Account]):
    kind = "accounts"

    def edited(self, old: Account | None, new: Account) -> Account:
        """Savings that change were counted today, unless the change says when."""
        if old and old.counted_on != new.counted_on:
            return new
        if (old.pulls, old.currency) != (new.pulls, new.currency) if old else not new.counted_on:
            return _counted_today(old, new)
        return new

    def chosen(self, library: Library) -> Library:
        account = find(library.accounts, self.id)
        if not account or (usual := usual_account(library, account.game)) is account:
            return library
        return library.with_entries([replace(account, last_chosen=usual.last_chosen + 1)])


def _counted_today(old: Account | None, new: Account) -> Account:
    """An amount that was left as it was keeps the income that its plan had counted since."""
    today = datetime.date.today()
    if old and old.counted_on and old.plan and old.plan.by_date:
        earned = old.plan.income.earned(old.counted_on, today)
        for field, gain in zip(("pulls", "currency"), earned, strict=True):
            if (amount := getattr(new, field)) == getattr(old, field):
                new = replace(new, **{field: min(amount + gain, MAX_CURRENCY)})
    return replace(new, counted_on=today)


def banners_for(library: Library, game: str) -> list[Banner]:
    """The game's own, then the user's rules that are paid for in the same way."""
    if not game:
        return list(library.rules)
    shipped = games().get(game, ())
    prices = {banner.price for banner in shipped} - {None}
    return [*shipped, *(rule for rule in library.rules if rule.price in prices)]


def latest(library: Library, banner: Banner) -> Banner | None:
    """Today's version of a banner that an account remembers. None for a deleted rule."""
    return presets().get(banner.id, banner) if banner.game_id else find(library.rules, banner.id)


def banner_entry(account: Account, banner: Banner) -> BannerEntry:
    return find(account.banners, banner.id) or BannerEntry(id=banner.id)


def pity_state_on(account: Account, banner: Banner, rule: Rule) -> PityState:
    shared, own = _pool(account, banner), banner_entry(account, banner).position.pity_state
    state = replace(own, pity=shared.pity, recent=shared.recent)
    if _shares_situation(rule):
        state = replace(state, situation=shared.situation)
    return fitted(state, rule)


def with_pity_state(account: Account, banner: Banner, rule: Rule, state: PityState) -> Account:
    """What this rule does not ask about stays as it is, for the pool's other banners."""
    shown, shared = pity_state_on(account, banner, rule), _pool(account, banner)
    if state == shown:
        return account
    own = PityState(banner_pulls=state.banner_pulls, streak=state.streak)
    if not _shares_situation(rule):
        own = replace(own, situation=state.situation)
    elif state.situation != shown.situation:
        shared = replace(shared, situation=state.situation)
    if state.recent != shown.recent:
        shared = replace(shared, recent=state.recent)
    if state.pity != shown.pity:
        shared = replace(shared, pity=state.pity)
    entry = banner_entry(account, banner)
    entry = replace(entry, position=replace(entry.position, pity_state=own))
    return replace(
        account,
        pools=with_item(account.pools, PoolEntry(id=banner.pool_id, pity_state=shared)),
        banners=with_item(account.banners, entry),
    )


def fitted(state: PityState, rule: Rule) -> PityState:
    """Without what the form does not ask about for this rule, since it could not be put right."""
    if state.situation and state.situation not in situations(rule):
        state = replace(state, situation="", recent="")
    return replace(state, pity=0) if odds(rule.hazard).flat else state


def _pool(account: Account, banner: Banner) -> PityState:
    pool = find(account.pools, banner.pool_id)
    return pool.pity_state if pool else PityState()


def _shares_situation(rule: Rule) -> bool:
    """A guarantee that a count of pulls brings is one banner's own. A lost 50/50 is the pool's."""
    return not rule.triggers
