"""Converts format 2's courses and players, and its Golf, Holes and Rounds tabs."""

from contextlib import suppress
from functools import reduce
from typing import TypeVar

from msgspec import convert
from msgspec.structs import asdict, replace

from lvbgui.changes import put
from lvbgui.engine.arrays import Floats
from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.golf.match.choices import ROLES, CourseChoices, GolfChoices, Override, Terms
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player, Tally
from lvbgui.engine.golf.model.round import NO_SCORE, Round
from lvbgui.engine.validation import InputError, check_range, unused_name
from lvbgui.library.entries import Library, Profile
from lvbgui.library.golf.current import EXAMPLE_INDEX, UNNAMED, known_courses
from lvbgui.library.golf.records import with_ratings_from
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import CLASSIC_GAME, OWN_MATCH, EditedExample, GolfQuestion
from lvbgui.questions.holes import HolesQuestion
from lvbgui.questions.rounds import RoundsQuestion
from lvbgui.storage.decoding import Json
from lvbgui.storage.migrations.format2 import golf_entries as entries
from lvbgui.storage.migrations.format2.augusta import AUGUSTA
from lvbgui.storage.migrations.format2.collector import Collector, picked
from lvbgui.storage.migrations.format2.typed_chances import field_chances, field_tables, typed_holes

Scores = TypeVar("Scores", Round, Tally)

_HOLES_EXAMPLE_INDEX = 15.0
_REVIEW = {
    "me": "mine",
    "partner": "partner",
    "opponent": "theirs",
    "opponent_partner": "their_partner",
}
_SHARED_REVIEW = {"our_side": "mine", "their_side": "theirs"}


class GolfConverter:
    """Collects the entries, and what the Golf question keeps for each course."""

    def __init__(self, collector: Collector) -> None:
        self._collector = collector
        self.course_on_show = ""
        """The id that Golf's course had, which is the library's if the two disagreed."""
        self._choices: dict[str, CourseChoices] = {}
        self._fields: dict[str, dict[str, Floats]] = {}
        """The chances of each tee that played as a field, by the ids of its course and itself."""
        self._copies: dict[str, str] = {}
        """The course on which a shipped course's rounds count, by the shipped one's id."""

    def course(self, old: Json) -> Course:
        """Keep a stored course. A shipped one had only what the user added to it."""
        shots = entries.shots_of(old)
        if old["course"] or old["id"] == AUGUSTA["id"]:
            card = old["course"] or AUGUSTA | picked(old, "sketches")
            course = self._course(card, shots)
        else:
            shipped = shipped_courses()[old["id"]]
            added = convert(asdict(shipped) | shots | picked(old, "sketches"), Course)
            course = self._collector.keep(
                shipped, lambda c: replace(c.with_sketches(added.sketches), shots=added.shots)
            )
        self._choose(old, course.id, course.size, _REVIEW)
        return course

    def player(self, old: Json) -> Player:
        said = entries.player_of(old)

        def write(player: Player) -> Player:
            tees = reduce(with_item, said.tees, player.tees)
            return replace(said, id=player.id, name=player.name, tees=tees)

        return self._collector.keep(Player(id=said.id, name=said.name), write)

    def golf(self, old: Json) -> tuple[GolfQuestion, Profile]:
        terms = {"singles": picked(old, "allowance", "strokes")}
        choices = convert(picked(old, *GolfChoices.__struct_fields__) | terms, GolfChoices)
        shots = entries.shots_of(old)
        course = self._course(old["course"], shots) if old["course"] else None
        players = {role: self._golfer(old, role, course) for role in ROLES if role in old}
        scenario = replace(GolfScenario(**asdict(choices), course=course), **players)
        position = picked(old, "played", "standing", "follows_review")
        review = _SHARED_REVIEW if scenario.shares_ball else _REVIEW
        extra = position | {"standing_format": choices.format} | ({} if course else shots)
        here = self._choose(old, course.id if course else "", scenario.size, review, extra)
        if course:
            self.course_on_show = old["course"]["id"]
            if course.id == self.course_on_show:
                self._copies[old["course"].get("copied_from") or course.id] = course.id
            scenario = replace(scenario, first_hole=here.first_hole, overrides=here.overrides)
            choices = self._without_removed_plays(old, scenario, choices)

        example = OWN_MATCH if course else CLASSIC_GAME
        others = {role: each.id or each for role, each in players.items() if role != "me"}
        question = replace(GolfQuestion(), **others)
        if course or choices != GolfChoices() or here != CourseChoices() or not self._is_own:
            edited = (EditedExample(id=example, choices=choices),)
            question = replace(question, example=example, edited=edited)
        return question, Profile(me=scenario.me.id or "me", course=course.id if course else "")

    def holes(self, old: Json) -> tuple[HolesQuestion, Profile]:
        course = self._course(old["course"], {})
        ids = {old["course"]["id"]: course.id}
        situations = [
            {"course": ids.get(each["course"], each["course"]), "hole": each["hole"]}
            | {"situation": each["question"]}
            for each in old["asked"]
        ]
        question = convert({"hole": old["hole"], "situations": situations}, HolesQuestion)
        me = self._golfer(old, "me", course)
        about = {"me": me.id or "me", "course": course.id, "unit": old["unit"]}
        return question, convert(about, Profile)

    def rounds(self, old: Json) -> tuple[RoundsQuestion, Profile]:
        new, card = old["new_round"], old["new_card"]
        strokes = {"strokes": entries.strokes_of_round(new, 18)[:18]}
        fields = picked(old, "shown") | picked(new, "date", "handicap") | strokes
        question, course_id = convert(fields, RoundsQuestion), convert(card["course"], str)
        if not self._is_own and course_id not in known_courses(self._collector.library):
            with suppress(InputError):  # the card of an imported round may be partial
                tees = (entries.card_of_record(card),)
                course = Course(id=course_id or "card", name=card["course_name"], tees=tees)
                course_id = self._collector.keep(course, lambda kept: kept).id
        if not old["player"]["id"]:
            return question, Profile(course=course_id)
        said = entries.player_of(old)
        course_now = known_courses(self._collector.library).get(course_id)
        tee = course_now and find(course_now.tees, card["tee"])

        def write(player: Player) -> Player:
            if tee and course_now and player.tee_on(course_now) != tee and not self._is_own:
                player = player.playing(course_now, tee)
            return replace(player, index=said.index, rounds=said.rounds, tallies=said.tallies)

        player = self._collector.keep(Player(id=said.id, name=said.name), write)
        return replace(question, player=player.id), Profile(me=player.id, course=course_id)

    def finished(self, library: Library) -> tuple[Library, tuple[CourseChoices, ...]]:
        """Put rounds on the copy of their course, and Augusta's card where they still need it."""
        library = replace(library, players=tuple(map(self._on_copies, library.players)))
        if self._is_own:
            players = (reduce(with_ratings_from, library.courses, each) for each in library.players)
            library = replace(library, players=tuple(players))
        augusta = entries.course_of(AUGUSTA)
        is_played = any(each.is_on(augusta) for player in library.players for each in player.rounds)
        if is_played and not library.version_of(augusta):
            library = library.with_entries(self._course(AUGUSTA, {}))
        for course_id, fields in self._fields.items():
            for field in list(fields.values())[:1]:
                self._add_tables(course_id, field_tables(field))
        typed = (each for each in self._choices.values() if each != CourseChoices(id=each.id))
        return library, tuple(typed)

    @property
    def _is_own(self) -> bool:
        return self._collector.is_own

    def _course(self, card: Json, shots: Json) -> Course:
        """Keep a course. Of a shipped one, the user's own library takes only what they added."""
        said = convert(asdict(entries.course_of(card)) | shots, Course)
        shipped = shipped_courses().get(said.id) if self._is_own else None
        # The shipped holes had no bearings then.
        as_shipped = [put(s, {"sketch.bearing": None}) for s in shipped.sketches] if shipped else []
        drawn = [each for each in said.sketches if each not in as_shipped]
        names = [*shots] if shipped else [*shots, "unit", "tees", "sketches"]
        values = {name: getattr(said, name) for name in names}
        blank = shipped or replace(said, shots=())
        course = self._collector.keep(blank, lambda c: replace(c.with_sketches(drawn), **values))
        fields = {tee["id"]: field_chances(tee) for tee in card["tees"]}
        self._fields.setdefault(course.id, {id_: f for id_, f in fields.items() if f is not None})
        if course.id == said.id and (original := card.get("copied_from")):
            self._copies.setdefault(convert(original, str), course.id)
        return course

    def _on_copies(self, player: Player) -> Player:
        def moved(scores: Scores) -> Scores:
            copy = self._copies.get(scores.course)
            return replace(scores, course=copy) if copy else scores

        rounds, tallies = tuple(map(moved, player.rounds)), tuple(map(moved, player.tallies))
        return replace(player, rounds=rounds, tallies=tallies)

    def _golfer(self, tab: Json, role: str, course: Course | None) -> Player:
        """Keep a tab's golfer. One who was no stored player stays a guest, unless they are "me"."""
        said, on_holes = entries.player_of(tab[role]), "hole" in tab
        # The choice of tee names the course by its old id.
        tee = course and said.tee_on(replace(course, id=tab["course"]["id"]))
        if not (said.id or role == "me"):
            return said.playing(course, tee) if course and tee else said
        facts = {"index": said.index, "bag": said.bag}
        if not said.id:
            example = _HOLES_EXAMPLE_INDEX if on_holes else EXAMPLE_INDEX
            examples = {"index": example, "bag": Bag()} if self._is_own or not course else {}
            facts = {name: fact for name, fact in facts.items() if fact != examples.get(name, ())}
            if not (facts or said.name or (course and tee != course.tees[0])):
                return Player(index=said.index)
            taken = (each.name for each in self._collector.library.players if each.id != "guest")
            said = replace(said, id="guest", name=unused_name(said.name or UNNAMED, taken))
        # Looking at a tee on Holes did not choose it.
        has_chosen = not (self._is_own and on_holes)

        def write(player: Player) -> Player:
            if course and tee and has_chosen and player.tee_on(course) != tee:
                player = player.playing(course, tee)
            if not (player.rounds or player.tallies):
                player = replace(player, rounds=said.rounds, tallies=said.tallies)
            return replace(player, **facts)

        return self._collector.keep(Player(id=said.id, name=said.name), write)

    def _choose(
        self, old: Json, course_id: str, size: int, review: dict[str, str], more: Json = None
    ) -> CourseChoices:
        """Keep what was asked about a course. Its review was in order of play."""
        first, holes = old.get("first_hole", 1), old.get("review", [])
        places = [(first - 1 + at) % size + at // size * size for at in range(len(holes))]
        by_place = dict(zip(places, holes, strict=True))
        card = [by_place.get(place, {}) for place in range(max(places, default=-1) + 1)]
        scores = {
            ball: [hole.get(field) or NO_SCORE for hole in card]
            for ball, field in review.items()
            if any(hole.get(field) for hole in card)
        }
        fields = picked(old, "first_hole", "playoff", "overrides") | {"review": scores}
        earlier = self._choices.get(course_id, CourseChoices()).overrides
        self._choices[course_id] = convert(fields | {"id": course_id} | (more or {}), CourseChoices)
        return self._add_tables(course_id, list(earlier))

    def _add_tables(self, course_id: str, tables: list[Override]) -> CourseChoices:
        """Give these typed tables to the holes that have none."""
        here = self._choices.get(course_id, CourseChoices(id=course_id))
        taken = {each.hole for each in here.overrides}
        overrides = (*here.overrides, *(each for each in tables if each.hole not in taken))
        self._choices[course_id] = replace(here, overrides=overrides)
        return self._choices[course_id]

    def _without_removed_plays(
        self, old: Json, scenario: GolfScenario, choices: GolfChoices
    ) -> GolfChoices:
        """Type the chances that today's model would not give, and drop strokes that nobody got."""
        assert scenario.course
        spread, fields = convert(old["spread"], float), self._fields[scenario.course.id]
        check_range("spread", spread, 0, 0.5, "The difference between steady and bold")
        players = {role: self._on_copies(scenario.player(role)) for role in scenario.roles}
        is_field = any(scenario.tee_of(role).id in fields for role in players)
        lacks_index = any(old[role]["index"] is None for role in players)
        self._fields[scenario.course.id] = fields if is_field else {}
        if spread or is_field or (lacks_index and not self._is_own):
            without_bold = [shot["hole"] for shot in old["shots"] if shot.get("replaces_bold")]
            with suppress(InputError):  # such a round had no answer to keep
                tables = typed_holes(replace(scenario, **players), fields, spread, without_bold)
                self._add_tables(scenario.course.id, tables)
        terms = scenario.terms
        if not (is_field or lacks_index) or isinstance(terms.strokes, int):
            return choices
        if isinstance(terms, Terms) or all(each is None for each in terms.strokes):
            return replace(choices, net=False)
        agreed = replace(terms, strokes=tuple(each or 0 for each in terms.strokes))
        return replace(choices, four_ball=agreed)
