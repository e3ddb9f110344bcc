"""The form's other players: their names, indexes and tees, and the strokes between them all."""

from functools import partial

from msgspec.structs import replace

from lvbgui.engine.by_id import find, without_item
from lvbgui.engine.golf.match.choices import Role
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.strokes import usual_allowance
from lvbgui.engine.golf.model.course import Tee
from lvbgui.ids import new_id
from lvbgui.library.golf.current import home_course
from lvbgui.questions.golf import scenario_of, with_player
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link
from lvbgui.views.forms.kinds import COUNT, HANDICAP, PERCENT, TEXT
from lvbgui.views.golf.handicap import INDEX_TIP, estimate_links
from lvbgui.views.golf.match import names, sides, stroke_words, wording
from lvbgui.views.golf.match.edits import GolfInputs
from lvbgui.views.text.golf import index_text

_LEAD_INS = {"partner": "with", "opponent": "against", "opponent_partner": "and"}
_USUAL_ALLOWANCES = {
    "singles": "Usually 100% in a match and 95% otherwise.",
    "four_ball": "Usually 90% of the difference from the lowest in a match, and 85% otherwise.",
    "foursomes": "A share of the sum of a side's two handicaps: usually 50%.",
    "greensomes": "Taken of 60% of a side's lower handicap plus 40% of its higher: usually all.",
}


def describe(form: Form, inputs: GolfInputs, scenario: GolfScenario) -> None:
    form.heading("Players")
    if others := scenario.roles[1:]:
        _table(form, inputs, scenario)
    sides.describe(form, scenario)
    for role in others:
        for link in _offers(inputs, role):
            form.add(link)
    has_kept = others and without_item(inputs.library.players, scenario.me.id)
    if has_kept and (not scenario.pairs or form.more("Kept players")):
        for role in others:
            _kept_player(form, inputs, scenario, role)
    form.note(" ".join(stroke_words.stand_ins(scenario)))
    form.note(wording.ONE_BALL * scenario.shares_ball)
    if form.more("Tees and strokes"):
        _tees(form, scenario)
        _terms(form, scenario)


def _table(form: Form, inputs: GolfInputs, scenario: GolfScenario) -> None:
    """Show a line for each other golfer. Tab runs through the names and indexes alone."""
    lines: list[list[Control | str]] = []
    for role in scenario.roles[1:]:
        whose, player = names.whose(scenario, role), inputs.question.players(inputs.library)[role]
        if player.id:
            form.bind(role, player)
        name = Entry(
            f"{role}.name",
            TEXT,
            names.usual_name(scenario, role),
            value=player.name,
            put=partial(_with_name, role),
            name=f"{whose} name",
            tip="For the results and the card. It adds nobody to your library.",
        )
        index = Entry(
            f"{role}.index",
            HANDICAP.or_blank(),
            index_text(scenario.index_of(role)),
            value=player.index,
            put=None if player.id else partial(_with_guest, role, "index"),
            name=f"{whose} index",
        )
        lines.append([_LEAD_INS[role], name, index])
    form.grid(["", "Name", "Index"], lines, INDEX_TIP)


def _with_name(role: Role, inputs: GolfInputs, name: str) -> GolfInputs:
    """Name a guest. Another name is another person, so a kept player is let go, not renamed."""
    if name == inputs.question.players(inputs.library)[role].name:
        return inputs
    return _with_guest(role, "name", inputs, name)


def _with_guest(role: Role, field: str, inputs: GolfInputs, value: object) -> GolfInputs:
    """Set a field of the role's guest, who may be standing in for a player who is gone."""
    return with_player(inputs, role, "").asking({f"{role}.{field}": value})


def _offers(inputs: GolfInputs, role: Role) -> list[Link]:
    """Offer a kept player their estimated index, and a named guest a place in the library."""
    players = inputs.question.players(inputs.library)
    player = players[role]
    if player.id:
        text = "Use the estimated {index} for {name}"
        return [] if player.index is None else estimate_links(f"{role}.index", player, text)
    if not player.name:
        return []
    for kept in inputs.library.players:
        if kept.name.casefold() == player.name.casefold() and kept != players["me"]:
            use = partial(with_player, role=role, player_id=kept.id)
            return [Link(f"Use the kept player {kept.name}", use)]
    tip = "A player in your library keeps their index, tees and rounds."
    return [Link(f"Keep {player.name} as a player", partial(_keep, role), tip=tip)]


def _keep(role: Role, inputs: GolfInputs) -> GolfInputs:
    """Add a guest to the library, on the tee that they are playing."""
    player = replace(inputs.question.players(inputs.library)[role], id=new_id())
    player = player.playing(home_course(inputs.library), scenario_of(inputs).tee_of(role))
    return with_player(inputs.keeping(player), role, player.id)


def _kept_player(form: Form, inputs: GolfInputs, scenario: GolfScenario, role: Role) -> None:
    others = [scenario.player(other) for other in scenario.roles if other != role]
    free = [(each.name, each.id) for each in inputs.library.players if not find(others, each.id)]
    choice = Choice(
        f"{role}.id",
        [("A guest", ""), *free],
        value=scenario.player(role).id,
        put=lambda now, chosen: with_player(now, role, chosen),
    )
    form.row(names.usual_name(scenario, role), choice, "One of the players in your library.")


def _tees(form: Form, scenario: GolfScenario) -> None:
    assert scenario.course
    options = [(tee.name, tee) for tee in scenario.course.tees]
    tees = {role: scenario.tee_of(role) for role in scenario.roles}
    for role in scenario.roles[1:]:
        choice = Choice(f"{role}.tees", options, value=tees[role], put=partial(_with_tee, role))
        form.row(f"{names.whose_by_name(scenario, role)} tee", choice, "A guest starts on yours.")
    if scenario.shares_ball and any(tees[one] != tees[two] for one, two in scenario.balls):
        form.note("A side's pars and stroke indexes are those of its first player's tee.")


def _with_tee(role: Role, inputs: GolfInputs, tee: Tee) -> GolfInputs:
    player = inputs.question.players(inputs.library)[role].playing(home_course(inputs.library), tee)
    return inputs.keeping(player) if player.id else inputs.asking({role: player})


def _terms(form: Form, scenario: GolfScenario) -> None:
    if scenario.format != "break_score":
        form.add(Check("net", "Play with handicap strokes", tip="Untick to play level."))
    if not scenario.net:
        return
    path, usual = scenario.pairing, PERCENT.show(usual_allowance(scenario))
    tip = f"From the competition's terms. {_USUAL_ALLOWANCES[scenario.pairing]}"
    form.row("Allowance", Entry(f"{path}.allowance", PERCENT.or_blank(), usual), tip)
    tip = "Replaces the calculation, for each 18 holes or a lone nine."
    if scenario.is_four_ball:
        for at, role in enumerate(scenario.roles):
            strokes = Entry(f"{path}.strokes.{at}", COUNT.or_blank(), "auto")
            form.row(f"{names.whose_by_name(scenario, role)} strokes", strokes, tip)
    else:
        strokes = Entry(f"{path}.strokes", COUNT.or_blank(), "auto")
        form.row("Strokes you receive", strokes, f"{tip} Negative if you give.")
