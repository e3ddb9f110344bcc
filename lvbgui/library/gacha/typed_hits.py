"""The hits that a player has typed, as part of their history until an import has them."""

from msgspec.structs import replace

from lvbgui.engine.gacha.luck.scenario import Hit, Result, Summary
from lvbgui.engine.gacha.model.account import Account, TypedHit
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.library.entries import Library
from lvbgui.library.gacha.accounts import banner_of, current_account
from lvbgui.library.gacha.history_pools import current_history, pools_of, summary_of
from lvbgui.presets.histories import PoolFacts, facts_of


def pool_names(library: Library) -> dict[str, str]:
    """Name the current account's pools that have imported pulls or typed hits, by their ids."""
    history, names = current_history(library), {}
    if history:
        names = {pool: facts_of(history.game).pool(pool).name for pool in pools_of(history)}
    return names | {facts.id: facts.name for facts, _, _ in _typed(library)}


def typed_in(library: Library, pool: str) -> list[TypedHit]:
    return [hit for facts, _, hit in _typed(library) if facts.id == pool]


def summary_with_typed(library: Library, pool: str) -> Summary:
    """Summarise one of the pools in `pool_names`, with its typed hits last."""
    history, account = current_history(library), current_account(library)
    assert account
    if history and pool in pools_of(history):
        summary = summary_of(history, pool)
    else:
        facts, banner, first = next(each for each in _typed(library) if each[0].id == pool)
        summary = _empty(account, facts, banner, first)
    typed = typed_in(library, pool)
    return _with_hits(summary, account, typed) if typed else summary


def _typed(library: Library) -> list[tuple[PoolFacts, Banner, TypedHit]]:
    account, found = current_account(library), []
    for hit in account.typed_hits if account else ():
        if banner := banner_of(library, hit.banner):
            pools = facts_of(banner.game_id).pools
            known = (facts for facts in pools if banner.pool and facts.pity == banner.pool)
            found.append((next(known, PoolFacts(id=banner.pool_id, name=banner.name)), banner, hit))
    return found


def _empty(account: Account, facts: PoolFacts, banner: Banner, first: TypedHit) -> Summary:
    return Summary(
        game=account.game,
        pool=facts.id,
        name=facts.name,
        pulls=0,
        pity=0,
        first_month=f"{first.day:%Y-%m}",
        last_month="",
        hits=(),
        banner=banner,
        shares_pity=True,
        contest=facts.contest,
        rates_featured=facts.rates_featured,
    )


def _with_hits(summary: Summary, account: Account, typed: list[TypedHit]) -> Summary:
    """Add these hits, after which the pity is the account's."""
    assert summary.banner
    assert summary.rule
    hits = (
        Hit(each.pulls, _result(each) if summary.contest else "", str(each.day), each.name)
        for each in typed
    )
    pity = account.pity_state_on(summary.banner, summary.rule).pity
    return replace(
        summary,
        pulls=summary.pulls - summary.pity + sum(each.pulls for each in typed) + pity,
        pity=pity,
        pity_in_doubt=False,
        last_month=f"{typed[-1].day:%Y-%m}",
        hits=(*summary.hits, *hits),
    )


def _result(typed: TypedHit) -> Result:
    return "L" if typed.item == "off" else "G" if typed.was_guaranteed else "W"
