"""The Golf tab's inputs."""

from functools import partial

from lvbgui.changes import put
from lvbgui.engine.golf.scenario import MODIFIED_POINTS, STANDARD_POINTS, GolfScenario
from lvbgui.engine.golf.strokes import allowance_of, strokes_of
from lvbgui.engine.validation import InputError
from lvbgui.library.golf import FIRST_TEE, known_courses, on_course
from lvbgui.presets.courses import shipped_courses
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Offer
from lvbgui.views.forms.kinds import COUNT, DECIMAL, HANDICAP, PERCENT, TEXT
from lvbgui.views.golf import editors, edits, own_rounds, wording
from lvbgui.views.golf.advice import shot_advice
from lvbgui.views.golf.examples import example_of, examples, with_example
from lvbgui.views.golf.importing import import_scores
from lvbgui.views.text import formatting

# The wording of each side's fields.
_SIDES = {"me": "Your", "opponent": "Opponent's"}


def describe(form: Form, scenario: GolfScenario) -> None:
    if editors.describe(form, scenario):
        return
    _game(form, scenario)
    if scenario.course:
        _course(form, scenario)
        _players(form, scenario)
    else:
        own_match = Link("Set up your own match", partial(edits.own_match, form.library))
        form.offer = Offer("Playing a real round?", [own_match])
        form.heading("Chances on each hole")
        editors.table_in_brief(form, scenario)
        to_the_club = partial(on_course, library=form.library, course=shipped_courses()["club"])
        form.add(Link("Course, handicaps and holes…", to_the_club))
        form.add(Link("Import a course or scores…", command=import_scores))
    for number in (override.hole for override in scenario.overrides):
        form.add(Link(f"Hole {number} has its own chances…", editor=f"hole:{number}"))
    if scenario.course or scenario.shots:
        _shots(form, scenario)
    _position(form, scenario)


def _game(form: Form, scenario: GolfScenario) -> None:
    form.heading("Game")
    current = example_of(scenario)
    options = [(name, name) for name in examples()] + [("Your own", None)] * (current is None)
    example = Choice("example", options, value=current, put=partial(with_example, form.library))
    form.row("Example", example, "A ready-made round to start from.")
    formats = [(name, key) for key, name in wording.FORMATS.items()]
    form.row("Format", Choice("format", formats, put=edits.with_format), "How the round is scored.")
    if scenario.versus:
        _tie(form, scenario)
    elif scenario.stableford:
        tables: dict[tuple[int, ...], str] = {
            STANDARD_POINTS: "Standard",
            MODIFIED_POINTS: "Modified",
        }
        tables.setdefault(scenario.points, "From the file")
        tip = "Standard Stableford gives 2 for a net par; modified gives 0, and 2 for a birdie."
        form.row("Stableford", Choice("points", [(v, k) for k, v in tables.items()]), tip)
        if scenario.format == "points_target":
            tip = "The total to reach. 36 is playing to your handicap."
            form.row("Points to reach", Entry("points_target", COUNT), tip)
    else:
        tip = "Breaking 80 means 79 or better. Without a course every hole is a par 4."
        form.row("Score to break", Entry("score_to_break", COUNT), tip)
        if scenario.course:
            tip = "A net score is your strokes less your playing handicap."
            form.row("Counted", Choice("net", [("Gross", False), ("Net", True)]), tip)
    tip = "1 to 72. With handicap strokes: 9, 18, 36, 54 or 72."
    form.row("Holes", Entry("holes", COUNT, put=edits.with_holes), tip)
    if scenario.versus and not scenario.extra_holes and form.more("What each result is worth"):
        for result in ("win", "draw", "loss"):
            tip = (
                "The points that it earns you. If only a win will do, give a draw those of a loss."
            )
            form.row(f"A {result}", Entry(f"worth.{result}", DECIMAL), tip)


def _tie(form: Form, scenario: GolfScenario) -> None:
    options = [("Counts as a draw", False), ("Extra holes", True)]
    form.row("A tie", Choice("extra_holes", options), "What happens if you finish level.")
    if scenario.extra_holes:
        playoffs: dict[tuple[int, ...], str] = {(): f"From hole {scenario.first_hole} again"}
        playoffs |= {(number,): f"Repeat hole {number}" for number in sorted(scenario.numbers)}
        playoffs.setdefault(scenario.playoff, wording.holes_words(scenario.playoff).capitalize())
        tip = "Sudden death: the first hole that is not halved decides."
        form.row("Extra holes", Choice("playoff", [(v, k) for k, v in playoffs.items()]), tip)


def _course(form: Form, scenario: GolfScenario) -> None:
    assert scenario.course
    form.heading("Course")
    courses, library = known_courses(form.library), form.library
    names = {entry.id: form.name_of(entry) for entry in library.courses if entry.course}
    options = [(names.get(each.id, each.name), each.id) for each in courses.values()]
    choice = Choice(
        "course.id",
        [*options, ("None: all holes alike", "")],
        put=lambda now, chosen: on_course(now, library, courses.get(chosen)),
    )
    form.row("Course", choice, "The courses that come with the app, then your own.")
    form.row("Start on hole", Entry("first_hole", COUNT), "The first hole that you play.")
    mine = scenario.course.tees.index(scenario.tee_of(scenario.me))
    form.add(Link("Scorecard and hole chances…", editor=f"course:{mine}"))
    form.add(Link("Paste or open a course…", command=import_scores))
    if not (sketched := len(scenario.course.sketches)):
        form.note("Sketch a hole on the Holes tab, and its real plays are offered here.")
        return
    form.note(f"{formatting.counted(sketched, 'hole')} sketched. {wording.drive_words(scenario)}")
    if game := edits.game_to_adopt(scenario.me, form.bench.document.holes.me):
        form.add(Link("Use your game from the Holes tab", {"me.game": game}))


def _players(form: Form, scenario: GolfScenario) -> None:
    assert scenario.course
    form.heading("Players")
    sides = dict(list(_SIDES.items())[: 1 + scenario.versus])
    tees = {side: scenario.tee_of(getattr(scenario, side)) for side in sides}
    for side, whose in sides.items():
        if not tees[side].plays_as_field:
            label = "Your handicap index" if side == "me" else f"{whose} index"
            tip = "From the club's app or handicap list: 9.4, or +2.1 if better than scratch."
            form.row(label, Entry(f"{side}.index", HANDICAP.or_blank()), tip)
    if any(tee.plays_as_field for tee in tees.values()):
        form.note("Off scratch, scoring like the field. To use handicaps, enter a course rating.")
    else:
        form.note(_strokes_note(scenario))
    own_rounds.player_rows(form, scenario, sides)
    if not form.more("Tees and strokes"):
        return
    options = [(tee.name, tee) for tee in scenario.course.tees]
    for side, whose in sides.items():
        change = partial(edits.with_tee, side)
        choice = Choice(f"{side}.tees", options, value=tees[side], put=change)
        form.row(f"{whose} tee", choice, "Add tees on the scorecard.")
    if scenario.format != "break_score":
        form.add(Check("net", "Play with handicap strokes", tip="Untick to play level."))
    if scenario.net:
        usual = PERCENT.show(allowance_of(put(scenario, {"allowance": None})))
        tip = "From the competition's terms. Usually 100% in a match and 95% otherwise."
        form.row("Allowance", Entry("allowance", PERCENT.or_blank(), usual), tip)
        tip = "Replaces the calculation, for each 18 holes or a lone nine. Negative if you give."
        form.row("Strokes you receive", Entry("strokes", COUNT.or_blank(), "auto"), tip)


def _strokes_note(scenario: GolfScenario) -> str:
    try:
        received, handicaps = strokes_of(scenario)
    except InputError:
        # The solve reports this at its field.
        return ""
    note = wording.strokes_words(scenario, int(received.sum()))
    if any(override.strokes is not None for override in scenario.overrides):
        note = f"{note[:-1]}, before those that you set on single holes."
    if len(handicaps) == 2:
        note += f" Playing handicaps {formatting.listed(map(HANDICAP.show, handicaps))}."
    if scenario.tee_of(scenario.me).rating is None:
        note += " This course has no rating yet, so its par stands in."
    return note


def _shots(form: Form, scenario: GolfScenario) -> None:
    form.heading("Shots to decide")
    report = form.report if form.report and form.report.scenario.shots == scenario.shots else None
    solved = zip(report.round.numbers, report.round.plays, strict=True) if report else ()
    safe_names = {number: play.names[0] for number, play in solved}
    for at, shot in enumerate(scenario.shots):
        path = f"shots.{at}"
        form.row("Shot", Entry(f"{path}.name", TEXT), "What you would call it.")
        safe = Entry(f"{path}.safe", TEXT.or_blank(), safe_names.get(shot.hole, ""))
        form.row("Safe option", safe, "What you would call playing the hole without this shot.")
        form.row("On hole", Entry(f"{path}.hole", COUNT), "Its number on the scorecard.")
        tip = "Out of ten tries, how many come off? Six is 60%."
        form.row("Comes off", Entry(f"{path}.success", PERCENT), tip)
        tip = "Strokes saved on average when it comes off, against the safe option."
        form.row("Gains (strokes)", Entry(f"{path}.gain", DECIMAL), tip)
        tip = "Strokes lost on average when it fails, with any penalty, against the safe option."
        form.row("A miss costs", Entry(f"{path}.cost", DECIMAL), tip)
        if report:
            evens = [e for e in report.break_evens if report.round.numbers[e.hole] == shot.hole]
            form.note(shot_advice(report, evens[0]) if evens else "This hole is not still to play.")
        form.add(Link("Remove this shot", partial(edits.without_item, path="shots", at=at)))
    if edits.holes_without_a_shot(scenario):
        form.add(Link("+ Add a risky shot", edits.with_new_shot))
    if scenario.course:
        tip = "An assumption: two ways to play every hole, with the same average."
        assumed = Check(
            "steady_and_bold",
            "Assume steady and bold play",
            value=scenario.spread > 0,
            put=edits.with_steady_and_bold,
            tip=tip,
        )
        form.add(assumed)
    if scenario.course and scenario.spread:
        tip = "How much more often bold play brings birdies and big numbers, and steady play less."
        form.row("Steady or bold", Entry("spread", PERCENT), tip)
        form.note(
            "An assumption: attacking (bold) brings that many more birdies and big numbers, and "
            "playing safe (steady) that many fewer."
        )


def _position(form: Form, scenario: GolfScenario) -> None:
    form.heading("Where you are")
    next_hole: Choice | Entry
    if scenario.course or scenario.first_hole > 1:
        holes = [(wording.hole_words(scenario, hole), hole) for hole in range(scenario.holes)]
        next_hole = Choice("played", holes)
    else:
        number = scenario.played + 1
        next_hole = Entry("played", COUNT, value=number, put=lambda s, n: edits.on_tee(s, n - 1))
    form.row("Next hole", next_hole, "The tee that you stand on. You can also click the map.")
    standing: Choice | Entry = Entry("standing", COUNT)
    if scenario.format == "match":
        leads = edits.match_leads(scenario)
        standing = Choice(
            "standing", [(wording.standing_words(scenario, x).capitalize(), x) for x in leads]
        )
    tip = "So far, after any handicap strokes. Negative if behind, or under par."
    form.row(wording.STANDING_TITLES[scenario.format], standing, tip)
    if scenario.played or scenario.standing:
        form.add(Link("Back to the first tee", FIRST_TEE))
    form.add(Link("Review a round…", editor="review", view="Review"))
