"""Which account a file's pulls belong to, and the library's entries once they are in it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.luck.pulls import MAX_HISTORY, Pulls, clock_difference, includes
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import require
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import accounts_for, new_account, on_account
from lvbgui.library.gacha.history_pools import pulls_in, size_of, summary_of
from lvbgui.library.history import History, packed

NEW_ACCOUNT = "new"


class FoundAccount(NamedTuple):
    """One account in a file. `uid` is empty, and `zone` None, where the file does not tell."""

    game: str
    uid: str
    zone: int | None
    pools: Mapping[str, Pulls]


class ImportedAccount(NamedTuple):
    """Holds an account and its history after an import.

    `added` is the new pulls in each of the file's pools, and `choices` the accounts that they could
    go to. With `is_new`, none was taken.
    """

    account: Account
    history: History
    added: dict[str, int]
    choices: list[Account]
    is_new: bool


def import_all(
    library: Library, found: Sequence[FoundAccount], chosen: Mapping[int, str]
) -> list[ImportedAccount]:
    """Add each found account's pulls to one of the user's, or raise InputError past a limit.

    `chosen` has an account's id or `NEW_ACCOUNT`, by place in `found`, where the user chose.
    Each result includes the ones before it.
    """
    results, existing = [], library.accounts
    for place, each in enumerate(found):
        choices = _possible_accounts(library, each)
        account = find(choices, chosen.get(place))
        if not account and chosen.get(place) != NEW_ACCOUNT:
            account = _likeliest(library, each, choices)
        account = account or new_account(library, each.game)
        old = find(library.histories, account.id) or History(id=account.id, game=each.game)
        new = _with_pulls(old, each)
        added = {p: len(pulls_in(new, p)) - len(pulls_in(old, p)) for p in each.pools}
        offered = [choice for choice in choices if find(existing, choice.id)]
        results.append(
            ImportedAccount(account, new, added, offered, not find(existing, account.id))
        )
        library = library.with_entries(account, new)
    return results


def with_imports(library: Library, imports: Sequence[ImportedAccount]) -> Library:
    """Keep the pulls, and go to their first account. Only a check-in changes what that holds."""
    entries = (entry for each in imports for entry in (each.account, each.history))
    return on_account(library.with_entries(*entries), imports[0].account)


def _possible_accounts(library: Library, found: FoundAccount) -> list[Account]:
    """List the game's accounts that have no other account number."""
    others = {h.id for h in library.histories if found.uid and h.uid not in ("", found.uid)}
    return [account for account in accounts_for(library, found.game) if account.id not in others]


def _likeliest(library: Library, found: FoundAccount, choices: list[Account]) -> Account | None:
    """Find the account with this number, or else with these pulls, or else with no history."""
    histories = [history for each in choices if (history := find(library.histories, each.id))]
    numbered = (history for history in histories if found.uid and history.uid == found.uid)
    sharing = (history for history in histories if _hours_apart(history, found) is not None)
    if history := next(numbered, None) or next(sharing, None):
        return find(choices, history.id)
    return next((account for account in choices if not find(histories, account.id)), None)


def _hours_apart(history: History, found: FoundAccount) -> int | None:
    """What shared pulls say must be added to the file's times. None if it shares none."""
    shifts = (clock_difference(pulls_in(history, p), pulls) for p, pulls in found.pools.items())
    return next((hours for hours in shifts if hours is not None), None)


def _with_pulls(history: History, found: FoundAccount) -> History:
    hours, zone = _hours_apart(history, found), history.zone
    if hours is None:
        hours = 0 if zone is None or found.zone is None else zone - found.zone
    if zone is None and found.zone is not None:
        zone = found.zone + hours
    runs = list(history.runs)
    for pool, pulls in found.pools.items():
        pulls = pulls.shifted(hours)
        if not includes(pulls_in(replace(history, ranked=()), pool), pulls):
            runs = [run for run in runs if run.pool != pool or not includes(pulls, run.unpacked())]
            runs.append(packed(pool, pulls))
    history = replace(history, uid=history.uid or found.uid, zone=zone, runs=tuple(runs))
    fits = size_of(history) <= MAX_HISTORY
    message = f"With these, the account would be over the limit of {numeral(MAX_HISTORY)} pulls."
    require(fits, "", message)
    for pool in found.pools:
        summary_of(history, pool)  # which refuses too many hits
    return history
