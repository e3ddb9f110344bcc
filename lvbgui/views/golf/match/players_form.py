"""The form's players: their names, indexes and tees, and the strokes between them."""

from functools import partial

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import ROLES, GolfScenario, Role
from lvbgui.engine.golf.match.strokes import Strokes, strokes_of, usual_allowance
from lvbgui.engine.golf.model.course import Tee
from lvbgui.engine.validation import InputError, unused_name
from lvbgui.library.entries import Library, find
from lvbgui.questions.golf import new_player, with_player
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Offer
from lvbgui.views.forms.kinds import COUNT, HANDICAP, PERCENT, TEXT
from lvbgui.views.golf.handicap import INDEX_TIP, estimate_links
from lvbgui.views.golf.match import edits, names, stroke_words
from lvbgui.views.golf.match.importing import import_scores
from lvbgui.views.text import formatting

_NEW = "new"
_LEAD_INS = dict(zip(ROLES, ("You", "with", "against", "and"), strict=True))
_USUAL_ALLOWANCES = {
    "singles": "Usually 100% in a match and 95% otherwise.",
    "four_ball": "Usually 90% of the difference from the lowest in a match, and 85% otherwise.",
    "foursomes": "A share of the sum of a side's two handicaps: usually 50%.",
    "greensomes": "Taken of 60% of a side's lower handicap plus 40% of its higher: usually all.",
}


def describe(form: Form, scenario: GolfScenario) -> None:
    form.heading("Players")
    try:
        strokes = strokes_of(scenario)
    except InputError:  # The solve reports this at its field.
        strokes = None
    if scenario.pairs:
        _table(form, scenario, strokes)
    else:
        for role in scenario.roles:
            if not _tee(scenario, role).plays_as_field:
                index = _index_entry(scenario, role)
                form.row(index.name, index, index.tip)
    _estimates(form, scenario)
    form.note(_strokes_note(scenario, strokes))
    if not scenario.pairs or form.more("Kept players and past rounds"):
        _kept_players(form, scenario)
    if form.more("Tees and strokes"):
        _tees(form, scenario)
        _terms(form, scenario)


def _tee(scenario: GolfScenario, role: Role) -> Tee:
    return scenario.tee_of(scenario.golfer(role))


def _index_entry(scenario: GolfScenario, role: Role) -> Entry:
    name = "Your handicap index" if role == "me" else f"{names.whose(scenario, role)} index"
    return Entry(f"{role}.index", HANDICAP.or_blank(), name=name, tip=INDEX_TIP)


def _estimates(form: Form, scenario: GolfScenario) -> None:
    """Above the results too, where a missing index takes the strokes away."""
    for role in scenario.roles:
        golfer, path = scenario.golfer(role), f"{role}.index"
        if _tee(scenario, role).plays_as_field:
            continue
        for link in estimate_links(form.library, path, golfer.index, golfer.player, role != "me"):
            form.add(link)
            if golfer.index is None and not form.offer and stroke_words.without_index(scenario):
                form.offer = Offer("Without an index there are no handicap strokes.", [link])


def _name_entry(scenario: GolfScenario, role: Role) -> Entry:
    return Entry(
        f"{role}.name",
        TEXT,
        names.usual_name(scenario, role),
        value=scenario.golfer(role).called,
        put=partial(_with_name, role),
        name=f"{names.whose(scenario, role)} name",
        tip="For the results and the card. It adds nobody to your library.",
    )


def _table(form: Form, scenario: GolfScenario, strokes: Strokes | None) -> None:
    """Tab runs through the names and indexes alone."""
    lines: list[list[Control | str]] = [
        [
            _LEAD_INS[role],
            _name_entry(scenario, role),
            "–" if _tee(scenario, role).plays_as_field else _index_entry(scenario, role),
        ]
        for role in scenario.roles
    ]
    if scenario.is_four_ball:
        for at, line in enumerate(lines):
            line.append(formatting.number(int(strokes.received[at].sum())) if strokes else "")
    form.grid(["", "Name", "Index", *["Strokes"] * scenario.is_four_ball], lines, INDEX_TIP)
    playing = _playing(scenario)
    for role in scenario.roles:
        typed = scenario.golfer(role).name.casefold()
        for kept in form.library.players:
            if kept.name.casefold() == typed and kept.id not in playing:
                use = partial(_with_player, form.library, role, chosen=kept.id)
                form.add(Link(f"Use the kept player {form.name_of(kept)}", use))


def _with_name(role: Role, scenario: GolfScenario, name: str) -> GolfScenario:
    """Another name is another person, so the kept player is let go, and not renamed."""
    if name == scenario.golfer(role).called:
        return scenario
    return put(scenario, {f"{role}.name": name, f"{role}.player": None})


def _strokes_note(scenario: GolfScenario, strokes: Strokes | None) -> str:
    if any(_tee(scenario, role).plays_as_field for role in scenario.roles):
        return "Off scratch, scoring like the field. To use handicaps, enter a course rating."
    said = []
    if strokes and not scenario.is_four_ball:
        said.append(stroke_words.totals(scenario, strokes.received))
    # In a pairs match only the difference is rounded, so whole handicaps might not give it.
    if strokes and len(strokes.handicaps) == 2 and not scenario.pairs:
        handicaps = formatting.listed(map(HANDICAP.show, strokes.handicaps))
        said.append(f"Playing handicaps {handicaps}.")
    said.append(stroke_words.without_index(scenario))
    if _tee(scenario, "me").rating is None:
        said.append("This course has no rating yet, so its par stands in.")
    return " ".join(filter(None, said))


def _playing(scenario: GolfScenario) -> dict[str, Role]:
    """The kept players who are in play, by id."""
    return {player.id: role for role in scenario.roles if (player := scenario.golfer(role).player)}


def _kept_players(form: Form, scenario: GolfScenario) -> None:
    playing = _playing(scenario)
    for role in scenario.roles:
        golfer = scenario.golfer(role)
        current = golfer.player.id if golfer.player else ""
        free = [p for p in form.library.players if p.id not in playing or p.id == current]
        choice = Choice(
            f"{role}.player",
            [
                (f"{golfer.name} (not kept)" if golfer.name else "Unnamed", ""),
                *((form.name_of(player), player.id) for player in free),
                ("+ Keep as a player", _NEW),
            ],
            value=current,
            put=partial(_with_player, form.library, role),
        )
        tip = "A player in your library keeps their index, tees and rounds. Rename them there."
        title = "You" if role == "me" else names.usual_name(scenario, role)
        form.row(title if scenario.pairs else f"{names.whose(scenario, role)} name", choice, tip)
    has_rounds = scenario.me.player and scenario.me.player.records
    form.add(Link("Add rounds…" if has_rounds else "Add your past rounds…", command=import_scores))


def _with_player(library: Library, role: Role, scenario: GolfScenario, chosen: str) -> GolfScenario:
    golfer = scenario.golfer(role)
    if chosen == _NEW:
        wanted = golfer.name or names.usual_name(scenario, role)
        name = unused_name(wanted, (player.name for player in library.players))
        return with_player(scenario, role, new_player(name, golfer))
    if not (entry := find(library.players, chosen)):
        return put(scenario, {f"{role}.player": None})
    # They leave any role that this format does not show, or they would later play twice.
    left = [r for r in ROLES if (player := scenario.golfer(r).player) and player.id == chosen]
    return with_player(put(scenario, {f"{r}.player": None for r in left}), role, entry)


def _tees(form: Form, scenario: GolfScenario) -> None:
    assert scenario.course
    options: list[tuple[str, Tee | None]] = [(tee.name, tee) for tee in scenario.course.tees]
    tees = {role: _tee(scenario, role) for role in scenario.roles}
    tip = "Add tees on the scorecard."
    if scenario.pairs and len(options) > 1:
        shared = tees["me"] if len({tee.id for tee in tees.values()}) == 1 else None
        everyone = [*options, *[("Mixed", None)] * (shared is None)]
        form.row("Everyone's tee", Choice("tees", everyone, value=shared, put=_with_one_tee), tip)
    for role, tee in tees.items():
        choice = Choice(f"{role}.tees", options, value=tee, put=partial(edits.with_tee, role))
        form.row(f"{names.whose(scenario, role)} tee", choice, tip)
    if scenario.shares_ball and any(tees[one] != tees[two] for one, two in scenario.balls):
        form.note("A side's pars and stroke indexes are those of its first player's tee.")


def _with_one_tee(scenario: GolfScenario, tee: Tee) -> GolfScenario:
    for role in scenario.roles:
        scenario = edits.with_tee(role, scenario, tee)
    return scenario


def _terms(form: Form, scenario: GolfScenario) -> None:
    if scenario.format != "break_score":
        form.add(Check("net", "Play with handicap strokes", tip="Untick to play level."))
    if not scenario.net:
        return
    path = f"{scenario.pairing}." * scenario.pairs
    usual = PERCENT.show(usual_allowance(scenario))
    tip = f"From the competition's terms. {_USUAL_ALLOWANCES[scenario.played_as]}"
    form.row("Allowance", Entry(f"{path}allowance", PERCENT.or_blank(), usual), tip)
    tip = "Replaces the calculation, for each 18 holes or a lone nine."
    if scenario.is_four_ball:
        for at, role in enumerate(scenario.roles):
            strokes = Entry(f"{path}strokes.{at}", COUNT.or_blank(), "auto")
            form.row(f"{names.whose(scenario, role)} strokes", strokes, tip)
    else:
        strokes = Entry(f"{path}strokes", COUNT.or_blank(), "auto")
        form.row("Strokes you receive", strokes, f"{tip} Negative if you give.")
