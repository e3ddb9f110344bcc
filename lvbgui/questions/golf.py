"""What the Golf tab asks."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Self

from msgspec.structs import asdict, replace

from lvbgui.changes import put
from lvbgui.engine.by_id import find, with_item
from lvbgui.engine.golf.match.choices import ROLES, CourseChoices, GolfChoices, Review, Role, Worth
from lvbgui.engine.golf.match.player_model import tally_of
from lvbgui.engine.golf.match.review import positioned
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.sides import terms_with_partner
from lvbgui.engine.golf.model.bag import Bag
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.wind import CALM
from lvbgui.engine.golf.season.index import index_of
from lvbgui.engine.validation import Frozen
from lvbgui.library.entries import Library, Profile
from lvbgui.library.golf.courses import trimmed_course
from lvbgui.library.golf.current import home_course, index_or_example, me, unit_of
from lvbgui.questions.inputs import Inputs
from lvbgui.questions.question import Question

CLASSIC_GAME, OWN_MATCH = "classic", "own"

EXAMPLES = {
    CLASSIC_GAME: GolfChoices(),
    OWN_MATCH: GolfChoices(format="match", extra_holes=True),
    "four_ball": GolfChoices(format="match", pairing="four_ball"),
    "nassau": GolfChoices(format="match", nassau=True),
    "better_ball": GolfChoices(format="points_target", pairing="four_ball", points_target=42),
    "foursomes": GolfChoices(format="match", pairing="foursomes", extra_holes=True),
    "greensomes": GolfChoices(format="points_target", pairing="greensomes"),
    "break_score": GolfChoices(format="break_score", score_to_break=90, net=False),
    "stableford": GolfChoices(format="points_target"),
}
"""The games to start from, by id. All but the classic game are played on the home course."""


class EditedExample(Frozen, frozen=True, kw_only=True):
    """Holds the user's version of the example with this `id`."""

    id: str
    choices: GolfChoices


class Guests(Frozen, frozen=True, kw_only=True):
    partner: Player = Player(index=12.0)
    opponent: Player = Player(index=9.4)
    opponent_partner: Player = Player(index=22.6)


class GolfQuestion(Question, frozen=True, kw_only=True):
    """Names the example on show, and keeps what was typed for each example and each course.

    Until an `example` is chosen, it is the classic game for a new user, and a match for
    one who is set up. Each other role is a player's id or a guest. `aside` has the guests whom
    players took over from, who return if that player is gone.
    """

    example: str | None = None
    edited: tuple[EditedExample, ...] = ()
    courses: tuple[CourseChoices, ...] = ()
    partner: str | Player = Guests().partner
    opponent: str | Player = Guests().opponent
    opponent_partner: str | Player = Guests().opponent_partner
    aside: Guests = Guests()

    def example_on_show(self, library: Library) -> str:
        if self.example in EXAMPLES:
            return self.example
        return OWN_MATCH if find(library.players, library.profile.me) else CLASSIC_GAME

    def choices(self, library: Library) -> GolfChoices:
        example = self.example_on_show(library)
        edited = find(self.edited, example)
        return edited.choices if edited else EXAMPLES[example]

    def course(self, library: Library) -> Course | None:
        return None if self.example_on_show(library) == CLASSIC_GAME else home_course(library)

    def course_choices(self, library: Library) -> CourseChoices:
        course = self.course(library)
        course_id = course.id if course else ""
        return find(self.courses, course_id) or CourseChoices(id=course_id)

    def players(self, library: Library) -> dict[Role, Player]:
        """Give who has each role, as they are kept. Nobody has two roles."""
        players: dict[Role, Player] = {"me": me(library)}
        for role in ROLES[1:]:
            player = getattr(self, role)
            if isinstance(player, str):
                free = not find(players.values(), player)
                player = (free and find(library.players, player)) or getattr(self.aside, role)
            players[role] = player
        return players

    def resolve(self, library: Library, today: date) -> GolfScenario:
        choices, course = self.choices(library), self.course(library)
        fields = asdict(choices) | asdict(self.course_choices(library))
        del fields["id"]
        fields["nassau"] = bool(course and choices.nassau and choices.format == "match")
        if fields["nassau"]:
            fields |= {"holes": 18, "extra_holes": False, "worth": Worth()}
        # A position means nothing in another format, or beyond the last hole.
        if fields.pop("standing_format") != choices.format or fields["played"] >= fields["holes"]:
            fields |= {"played": 0, "standing": 0}
        if course:
            fields |= {"course": course, "shots": course.shots, "unit": unit_of(library)}
            fields["wind"] = library.profile.wind
            my_tee = me(library).tee_on(course)
            for role, player in self.players(library).items():
                follows_me = not player.id and not find(player.tees, course.id)
                placed = player.playing(course, my_tee) if follows_me else player
                fields[role] = replace(placed, index=index_or_example(player))
        return GolfScenario(**fields)

    def trim(self, library: Library, today: date) -> tuple[Self, Library]:
        scenario, example = self.resolve(library, today), self.example_on_show(library)
        question = type(self)(
            example=example,
            edited=(EditedExample(id=example, choices=_used_choices(scenario)),),
            courses=(_used_course_choices(scenario),),
        )
        if not scenario.course:
            return question, Library()
        in_play, kept = [*map(scenario.tee_of, scenario.roles)], self.players(library)
        tees = [tee for tee in scenario.course.tees if tee in in_play]
        sketched = range(1, scenario.size + 1) if scenario.uses_sketches else ()
        course = trimmed_course(scenario.course, tees, sketched, scenario.shots_in_play)
        wind = scenario.wind if course.feels(scenario.wind) else CALM
        profile = Profile(me=scenario.me.id, course=course.id, unit=scenario.unit, wind=wind)
        trimmed = Library(profile=profile, courses=(course,))
        for role in scenario.roles:
            player = _used_player(scenario, role, course, index_of(kept[role]))
            if find(library.players, player.id):
                trimmed = trimmed.with_entries(player)
            if role != "me":
                question = replace(question, **{role: player.id or player})
        return question, trimmed


def scenario_of(inputs: Inputs[GolfQuestion]) -> GolfScenario:
    return inputs.question.resolve(inputs.library, inputs.today)


def with_choices(
    inputs: Inputs[GolfQuestion], values: Mapping[str, object]
) -> Inputs[GolfQuestion]:
    """Set fields of the GolfChoices and CourseChoices on show, by their paths in the scenario."""
    question, library = inputs.question, inputs.library
    example, choices = question.example_on_show(library), question.choices(library)
    general = {p: v for p, v in values.items() if p.split(".")[0] in choices.__struct_fields__}
    local = {path: value for path, value in values.items() if path not in general}
    changes: dict[str, object] = {}
    if general:
        choices = put(choices, general)
        changes["edited"] = with_item(question.edited, EditedExample(id=example, choices=choices))
    if local:
        here = put(question.course_choices(library), local)
        changes["courses"] = with_item(question.courses, here)
    return inputs.asking(changes)


def without_classic_game(inputs: Inputs[GolfQuestion]) -> Inputs[GolfQuestion]:
    """Go on from the classic game, which keeps what was typed for it, to the user's own match."""
    return inputs.asking({"example": None}) if inputs.question.example == CLASSIC_GAME else inputs


def with_position(inputs: Inputs[GolfQuestion], played: int, standing: int) -> Inputs[GolfQuestion]:
    """Stand here, whatever the review says."""
    position = {"played": played, "standing": standing, "follows_review": False}
    if (scenario := scenario_of(inputs)).nassau:
        position["at_turn"] = positioned(scenario).at_turn if played else 0
    standing_format = inputs.question.choices(inputs.library).format
    return with_choices(inputs, {**position, "standing_format": standing_format})


def with_player(inputs: Inputs[GolfQuestion], role: Role, player_id: str) -> Inputs[GolfQuestion]:
    """Give a role to a kept player, who leaves any other, or with no id give it back to its guest.

    The role is never "me", which the library's profile holds.
    """
    question, changes = inputs.question, dict[str, object]()
    for other in ROLES[1:]:
        if getattr(question, other) == player_id:
            changes[other] = getattr(question.aside, other)
    now = getattr(question, role)
    guest = now if isinstance(now, Player) else getattr(question.aside, role)
    return inputs.asking({**changes, role: player_id or guest, f"aside.{role}": guest})


def with_partner(inputs: Inputs[GolfQuestion], role: Role) -> Inputs[GolfQuestion]:
    """Let the golfer in this role and your partner change places."""
    question, changes = inputs.question, dict[str, object]()
    for to, was in (("partner", role), (role, "partner")):
        changes |= {to: getattr(question, was), f"aside.{to}": getattr(question.aside, was)}
    return with_choices(inputs, terms_with_partner(scenario_of(inputs), role)).asking(changes)


def _used_choices(scenario: GolfScenario) -> GolfChoices:
    used = {
        "format": True,
        "nassau": True,
        "holes": True,
        "pairing": scenario.course,
        "extra_holes": scenario.versus,
        "worth": scenario.versus and not scenario.extra_holes,
        "score_to_break": scenario.format == "break_score",
        "points_target": scenario.format == "points_target",
        "points": scenario.stableford,
        "table": not scenario.course,
        "net": scenario.course or scenario.format == "break_score",
        scenario.played_as: scenario.course and scenario.net,
    }
    return GolfChoices(**{field: getattr(scenario, field) for field in used if used[field]})


def _used_course_choices(scenario: GolfScenario) -> CourseChoices:
    places = scenario.places
    scores = {
        Review.field_of(ball): tuple(
            taken if at in places else 0 for at, taken in enumerate(scenario.review.of(ball))
        )
        for ball in scenario.balls
    }
    position: dict[str, Any] = {"played": scenario.played, "standing": scenario.standing}
    if scenario.past_turn:
        position["at_turn"] = scenario.at_turn
    return CourseChoices(
        id=scenario.course.id if scenario.course else "",
        first_hole=scenario.first_hole,
        playoff=scenario.playoff if scenario.versus and scenario.extra_holes else (),
        shots=() if scenario.course else scenario.shots_in_play,
        overrides=scenario.overrides_in_play,
        standing_format=scenario.format,
        review=Review(**scores),
        follows_review=scenario.follows_review,
        **({} if scenario.follows_review else position),
    )


def _used_player(scenario: GolfScenario, role: Role, course: Course, index: float | None) -> Player:
    player, tee = scenario.player(role), scenario.tee_of(role)
    tally = None if scenario.shares_ball else tally_of(scenario, role)
    return Player(
        id=player.id,
        name=player.name,
        index=index,
        bag=player.bag if role == "me" and course.sketches else Bag(),
        tallies=(tally,) if tally else (),
    ).playing(course, tee)
