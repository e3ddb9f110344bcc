"""The library's entries in a few words each."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from lvbgui.engine.by_id import find
from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.banner import PULLS, Banner
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.income import Income
from lvbgui.engine.gacha.model.packs import Spending
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.hole_map import MAP_CREDIT
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.library.entries import EntryKind, Library, LibraryEntry, kind_of
from lvbgui.library.gacha.accounts import banners_for, usual_banner
from lvbgui.library.gacha.goals import pity_state_now
from lvbgui.library.gacha.history_pools import size_of
from lvbgui.library.golf.current import known_courses
from lvbgui.library.history import History
from lvbgui.presets.banners import games
from lvbgui.presets.courses import shipped_courses
from lvbgui.presets.shops import chosen_list
from lvbgui.views.text.banners import OWN_RULES, hazard_text, pulls_text
from lvbgui.views.text.formatting import capital, counted, date_text, listed, number
from lvbgui.views.text.golf import index_text
from lvbgui.views.text.money import money_text
from lvbgui.views.text.savings import savings_names

NOUNS: dict[EntryKind, str] = {
    "accounts": "account",
    "banners": "banner rule",
    "courses": "course",
    "players": "player",
    "histories": "pull history",
}


def game_name(game: str) -> str:
    """Name a game, also one that only another version of the app ships."""
    return games()[game][0].game if game in games() else game or OWN_RULES


def named(entry: LibraryEntry) -> str:
    """Name an entry without an article: player “Ann”."""
    if isinstance(entry, Account):
        return f"{game_name(entry.game) if entry.game else 'own rules'} account “{entry.name}”"
    if isinstance(entry, History):
        return f"{game_name(entry.game)} pull history"
    return f"{NOUNS[kind_of(entry)]} “{entry.name}”"


def title_of(entry: LibraryEntry) -> str:
    """Name an entry in a list of its kind. Most accounts are "Main", so theirs has the game."""
    return f"{game_name(entry.game)}: {entry.name}" if isinstance(entry, Account) else entry.name


def counts_text(entries: Sequence[LibraryEntry]) -> str:
    """Count entries by kind: 2 courses and 1 player."""
    kinds = [kind_of(entry) for entry in entries]
    return listed(
        counted(kinds.count(kind), noun, "pull histories" if kind == "histories" else "")
        for kind, noun in NOUNS.items()
        if kind in kinds
    )


def details(entry: LibraryEntry, library: Library, today: date) -> str:
    """Sum up all that an entry of this library holds, with the figures that the tabs show today."""
    if isinstance(entry, Banner):
        return hazard_text(entry.words, entry.models[0].rule.hazard)
    if isinstance(entry, History):
        return counted(size_of(entry), "pull")
    if isinstance(entry, Account):
        return joined(_account_details(entry, library, today)) or "No savings, pity or goals"
    if isinstance(entry, Course):
        return joined(_course_details(entry))
    return joined(_player_details(entry, library))


def joined(parts: Iterable[str]) -> str:
    return capital("; ".join(parts))


def rounds_by_course(player: Player, library: Library) -> dict[str, list[Round]]:
    """Group a player's rounds under the names of their courses."""
    courses = known_courses(library)
    by_course: dict[str, list[Round]] = {}
    for played in player.rounds:
        name = courses[played.course].name if played.course in courses else played.course_name
        by_course.setdefault(name, []).append(played)
    return by_course


def rounds_text(rounds: Sequence[Round]) -> str:
    """Count rounds: 12 rounds, 3 May 2026 to 14 Jun 2026."""
    dates = sorted({played.date for played in rounds if played.date})
    span = " to ".join(map(date_text, dict.fromkeys(dates[:1] + dates[-1:])))
    return ", ".join(filter(None, (counted(len(rounds), "round"), span)))


def consequences(library: Library, entry: LibraryEntry) -> Iterator[str]:
    """Say in whole sentences what else goes or changes if an entry is deleted."""
    if isinstance(entry, Account):
        if entry.goals:
            yield f"Its {goals_text(entry.goals)} will go with it."
        if history := find(library.histories, entry.id):
            yield f"Its history of {counted(size_of(history), 'pull')} will go with it."
    elif isinstance(entry, Banner):
        for account in library.accounts:
            if goals := [goal for goal in account.goals if goal.banner == entry.id]:
                yield f"The {named(account)} will lose {goals_text(goals)}."
    elif isinstance(entry, Course):
        yield from _course_consequences(library, entry)
    elif isinstance(entry, Player):
        if entry.id == library.profile.me:
            yield "This is you, on all the golf tabs."
        if entry.rounds:
            yield f"Their {counted(len(entry.rounds), 'round')} will go with them."


def _course_consequences(library: Library, course: Course) -> Iterator[str]:
    if course.id in shipped_courses():
        yield "It will go back to how it came with lvbgui, without your changes."
        return
    if parts := list(_hole_details(course)):
        yield f"Its {listed(parts)} will go with it."
    if course.id == library.profile.course:
        yield "It is your home course, so the golf tabs will show the example course."
    rounds = (played for player in library.players for played in player.rounds)
    if count := sum(played.course == course.id for played in rounds):
        yield f"The {counted(count, 'round')} played on it will stay."


def goals_text(goals: Sequence[Goal]) -> str:
    """Count and name goals, for the middle of a sentence: 2 goals, “A” and “B”,"""
    names = [f"“{goal.name}”" + " (a must-have)" * goal.must for goal in goals if goal.name]
    return counted(len(goals), "goal") + (f", {listed(names)}," if names else "")


def _account_details(account: Account, library: Library, today: date) -> Iterator[str]:
    held = account.held_on(today)
    if held[PULLS] or account.counted_on:
        yield pulls_text(usual_banner(library, account.game).words, held[PULLS])
    names = savings_names(library, account.game)
    for kind in (each for each in +held if each != PULLS):
        yield f"{number(held[kind])} {names.get(kind, 'currency')}"
    if account.income != Income():
        yield "income"
    if account.spending != Spending():
        yield "shop prices and first purchases left"
    if limit := account.spending.limit:
        prices = chosen_list(account.game, account.spending)
        yield f"that you would spend up to {money_text(prices, limit)}"
    by_pool = {each.pool_id: each for each in reversed(banners_for(library, account.game))}
    for banner in (by_pool[pool.id] for pool in account.pools if pool.id in by_pool):
        if pity := pity_state_now(library, account, today, banner, banner.models[0].rule).pity:
            yield f"{banner.name} pity {pity}"
    if account.goals:
        yield goals_text(account.goals).rstrip(",")


def _course_details(course: Course) -> Iterator[str]:
    yield f"par {course.tees[0].par}"
    yield counted(len(course.tees), "tee")
    yield from _hole_details(course)


def _hole_details(course: Course) -> Iterator[str]:
    if course.sketches:
        yield counted(len(course.sketches), "sketch", "sketches")
    if any(each.sketch.map for each in course.sketches):
        yield MAP_CREDIT
    if course.shots:
        yield counted(len(course.shots), "risky shot")


def _player_details(player: Player, library: Library) -> Iterator[str]:
    if player.index is not None:
        yield f"index {index_text(player.index)}"
    if player.bag != Bag():
        yield "drive" if player.bag == Bag(drive=player.bag.drive) else "drive and clubs"
    if player.rounds:
        yield f"{rounds_text(player.rounds)}, at {listed(rounds_by_course(player, library))}"
    if player.tallies:
        cards = counted(len(player.tallies), "card")
        yield f"counts of each hole's scores on {cards}, without rounds or dates"
    if any(tally.fit for tally in player.tallies):
        yield "standard of play, from all rounds anywhere"
