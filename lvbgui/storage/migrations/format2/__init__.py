"""Converts document format 2 and library format 1, in which each tab had a copy of its facts.

Each copy is given today's fields, and the Collector then joins those that agree.
"""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from typing import Any

from msgspec import convert, json
from msgspec.structs import replace

from lvbgui.document import TAB_KEYS, Document, FileTab, Questions
from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.golf.model.player import Player
from lvbgui.library.entries import Library, Profile
from lvbgui.library.golf.current import known_courses
from lvbgui.library.history import History
from lvbgui.presets.courses import EXAMPLE_COURSE, shipped_courses
from lvbgui.questions.knapsack import KnapsackQuestion
from lvbgui.questions.pity import PityWhatIf
from lvbgui.storage.decoding import Json, PartReader
from lvbgui.storage.migrations.format2.collector import Collector
from lvbgui.storage.migrations.format2.gacha import GachaConverter
from lvbgui.storage.migrations.format2.golf import GolfConverter

_WITH_BANNERS = {"pity", "plan", "history", "accounts"}
"""The tabs and kinds of entry. To search the others, with all their rounds, would take seconds."""


class Conversion:
    """Takes in a library's rows and a document, and gives a file or the user's own library."""

    def __init__(self, is_own: bool, today: date) -> None:
        self._collector = Collector(is_own, today)
        self._gacha, self._golf = GachaConverter(self._collector), GolfConverter(self._collector)
        self._questions: dict[str, Any] = {}
        self._profiles = dict.fromkeys(TAB_KEYS, Profile())
        self._stored = Library()
        # Rules come before the accounts that name them, and the plan before what Pity tries on it.
        self._entries: dict[str, Callable[[Json], object]] = {
            "rules": self._gacha.rule,
            "accounts": self._gacha.account,
            "courses": self._golf.course,
            "players": self._golf.player,
        }
        self._tabs: dict[str, Callable[[Json], tuple[Any, Profile]]] = {
            "plan": self._gacha.plan,
            "pity": self._gacha.pity,
            "history": self._gacha.history,
            "golf": self._golf.golf,
            "holes": self._golf.holes,
            "rounds": self._golf.rounds,
            "knapsack": lambda old: (convert({"problem": old}, KnapsackQuestion), Profile()),
        }

    def read_rows(self, rows: Iterable[tuple[str, Json]], parts: PartReader) -> None:
        def entry(kind: str, row: Json) -> object:
            if kind == "accounts":
                return self._gacha.account(_unpacked(row, row["goal_banners"]))
            if kind != "histories":
                return self._entries[kind](row)
            self._collector.library = self._collector.library.with_entries(convert(row, History))
            return None

        for kind, row in sorted(rows, key=lambda each: each[0] != "rules"):
            parts.read("library", object, partial(entry, kind, row))
        self._stored = self._collector.library

    def read_document(self, fields: Json, parts: PartReader, keys: Iterable[str]) -> None:
        """Take in the entries that a document held, and its tabs with these keys."""

        def whole(part: str, value: Json) -> Json:
            return _unpacked(value, fields.get("banners", {})) if part in _WITH_BANNERS else value

        def held(kind: str) -> Json:
            return fields["held"][kind]

        def entry(kind: str, old: Json) -> object:
            return self._entries[kind](whole(kind, old))

        def tab(key: str) -> None:
            question, profile = self._tabs[key](whole(key, fields[key]))
            json.encode((question, profile, self._gacha.what_ifs))  # fails for broken Unicode
            self._questions[key], self._profiles[key] = question, profile

        for kind in self._entries:
            parts.read_each("library", object, partial(held, kind), partial(entry, kind))
        for key in (key for key in self._tabs if key in keys):
            parts.read(key, object, partial(tab, key))

    def file(self, day: date | None) -> Document:
        tabs = (FileTab(id=key, profile=profile) for key, profile in self._profiles.items())
        return replace(self._document(), tabs=tuple(tabs), day=day)

    def own(self) -> Document:
        """Give the user's library, with one profile that is about what most tabs were."""
        document = self._document()
        library, questions = document.library, document.questions
        own_courses = (each for each in library.courses if each != shipped_courses().get(each.id))
        library = replace(library, courses=tuple(own_courses))
        accounts = self._accounts_by_use(library)
        current = find(library.accounts, accounts[0]) if accounts else None
        if current and "pity" in self._questions and not self._profiles["pity"].accounts:
            what_if = find(questions.pity.what_ifs, current.id) or PityWhatIf(id=current.id)
            what_ifs = with_item(questions.pity.what_ifs, replace(what_if, on_ramp=True))
            questions = replace(questions, pity=replace(questions.pity, what_ifs=what_ifs))
        me = self._me(library)
        if me and questions.rounds.player == me.id:
            questions = replace(questions, rounds=replace(questions.rounds, player=""))
        profile = Profile(
            game=current.game if current else None,
            accounts=tuple(accounts),
            me=me.id if me else Profile().me,
            course=self._home_course(library, me),
            unit=self._profiles["holes"].unit,
        )
        return Document(library=replace(library, profile=profile), questions=questions)

    def _document(self) -> Document:
        library, courses = self._golf.finished(self._collector.library)
        questions = Questions(**self._questions)
        pity = replace(questions.pity, what_ifs=self._gacha.what_ifs)
        golf = replace(questions.golf, courses=courses)
        return Document(library=library, questions=replace(questions, pity=pity, golf=golf))

    def _accounts_by_use(self, library: Library) -> list[str]:
        """List those on show, and then the last chosen. A file that was open decides nothing."""
        shown = [a for key in ("plan", "pity", "history") for a in self._profiles[key].accounts]
        chosen = self._gacha.last_chosen
        rest = sorted(library.accounts, key=lambda a: (-chosen.get(a.id, 0), not a.goals))
        ids = dict.fromkeys([*shown, *(account.id for account in rest)])
        return sorted(ids, key=lambda each: not find(self._stored.accounts, each))

    def _me(self, library: Library) -> Player | None:
        """Choose the player whom a tab took for the user, or else the one with the most rounds."""
        shown = [self._profiles[key].me for key in ("golf", "holes", "rounds")]
        golf = self._questions.get("golf")
        others = (golf.partner, golf.opponent, golf.opponent_partner) if golf else ()

        def likelihood(player: Player) -> tuple[object, ...]:
            is_stored = find(self._stored.players, player.id) is not None
            on_tabs = [player.id == each for each in shown]
            return is_stored and (any(on_tabs) or bool(player.rounds)), on_tabs, len(player.rounds)

        players = (each for each in library.players if each.id == shown[0] or each.id not in others)
        return max(players, key=likelihood, default=None)

    def _home_course(self, library: Library, me: Player | None) -> str:
        """Choose Golf's course, or else the first that is not the example where the user plays."""
        if self._golf.course_on_show:
            return self._golf.course_on_show
        courses = known_courses(library)
        latest_first = sorted(me.rounds if me else (), key=lambda r: r.date or date.min)[::-1]
        likely = [self._profiles["holes"].course, *(each.course for each in latest_first), *courses]
        return next((each for each in likely if each in courses and each != EXAMPLE_COURSE), "")


def _unpacked(value: Json, banners: dict[str, Json]) -> Json:
    """Put the banner in place of each `banner` field that holds its key in this table."""
    if isinstance(value, list):
        return [_unpacked(item, banners) for item in value]
    if not isinstance(value, dict):
        return value
    fields = {name: _unpacked(item, banners) for name, item in value.items()}
    if isinstance(key := fields.get("banner"), str):
        if key not in banners:
            raise ValueError(f"the banner {key!r:.80} is missing")
        fields["banner"] = banners[key]
    return fields
