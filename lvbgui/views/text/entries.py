"""The library's entries in a few words each."""

from datetime import date

from lvbgui.engine.gacha.model.banner import Banner, Words
from lvbgui.engine.golf.model.player import Record
from lvbgui.library.entries import Account, CourseEntry, Kind, LibraryEntry, PlayerEntry, kind_of
from lvbgui.library.gacha.history_pools import size_of
from lvbgui.library.history import History
from lvbgui.presets.banners import games
from lvbgui.views.text.banners import OWN_RULES, hazard_text, pulls_text
from lvbgui.views.text.formatting import counted, listed

NOUNS: dict[Kind, str] = {
    "accounts": "account",
    "rules": "banner rule",
    "courses": "course",
    "players": "player",
    "histories": "pull history",
}


def game_name(game: str) -> str:
    """A document may come from a version with more games."""
    return games()[game][0].game if game in games() else game or OWN_RULES


def named(entry: LibraryEntry) -> str:
    """Without an article: player “Ann”."""
    if isinstance(entry, Account):
        return f"{game_name(entry.game) if entry.game else 'own rules'} account “{entry.name}”"
    if isinstance(entry, CourseEntry) and not entry.course:
        return f"set-up of “{entry.name}”"
    return f"{NOUNS[kind_of(entry)]} “{entry.name}”"


def title_of(entry: LibraryEntry) -> str:
    """Most accounts have the same name, so theirs starts with the game."""
    return f"{game_name(entry.game)}: {entry.name}" if isinstance(entry, Account) else entry.name


def counts_text(entries: list[LibraryEntry]) -> str:
    """2 courses and 1 player."""
    kinds = [kind_of(entry) for entry in entries]
    return listed(
        counted(kinds.count(kind), noun, "pull histories" if kind == "histories" else "")
        for kind, noun in NOUNS.items()
        if kind in kinds
    )


def details(entry: LibraryEntry) -> str:
    if isinstance(entry, Banner):
        return hazard_text(entry.words, entry.models[0].rule.hazard)
    if isinstance(entry, Account):
        return _account_details(entry)
    if isinstance(entry, CourseEntry):
        return _course_details(entry)
    if isinstance(entry, History):
        return counted(size_of(entry), "pull")
    return _player_details(entry)


def rounds_text(records: list[Record]) -> str:
    """12 rounds, 3 May 2026 to 14 Jun 2026."""
    rounds = [played for record in records for played in record.rounds]
    dates = sorted({played.date for played in rounds if played.date})
    span = " to ".join(map(date_text, dict.fromkeys(dates[:1] + dates[-1:])))
    holes = sum(sum(row) for record in records for row in record.counts)
    parts = (
        counted(len(rounds), "round") if rounds or not holes else "",
        span,
        f"the scores of {counted(holes, 'hole')} without their rounds" if holes else "",
    )
    return ", ".join(filter(None, parts))


def date_text(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def _account_details(account: Account) -> str:
    banner = next(iter(games().get(account.game, ())), None)
    parts = [pulls_text(banner.words if banner else Words(), account.pulls)]
    if account.currency and banner and banner.price:
        parts.append(f"{account.currency:,} {banner.price.currency}")
    shipped = games().get(account.game, ())
    names = {each.pool_id: each.name for each in reversed(shipped)}
    of_lower_rarity = {each.lower_banner.pool_id for each in shipped if each.lower_banner}
    parts += [
        f"{names.get(pool.id, 'own rule')} pity {pool.pity_state.pity}"
        for pool in account.pools
        if pool.pity_state.pity and pool.id not in of_lower_rarity
    ]
    return ", ".join(parts)


def _course_details(entry: CourseEntry) -> str:
    parts = ["Comes with lvbgui"]
    if course := entry.course:
        parts = [f"Par {course.tees[0].par}", counted(len(course.tees), "tee")]
    if sketches := entry.course.sketches if entry.course else entry.sketches:
        parts.append(counted(len(sketches), "sketch", "sketches"))
    if entry.shots:
        parts.append(counted(len(entry.shots), "risky shot"))
    if entry.overrides:
        parts.append(f"own chances on {counted(len(entry.overrides), 'hole')}")
    return ", ".join(parts)


def _player_details(player: PlayerEntry) -> str:
    rounds = rounds_text(list(player.records))
    if player.index is None:
        return rounds
    return f"Index {player.index:g}, {rounds}".replace("Index -", "Index +")
