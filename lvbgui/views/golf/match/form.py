"""The Golf tab's inputs."""

from contextlib import suppress
from functools import partial

from lvbgui.engine.golf.match.review import positioned
from lvbgui.engine.golf.match.scenario import MODIFIED_POINTS, STANDARD_POINTS, GolfScenario
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.validation import InputError
from lvbgui.presets.courses import shipped_courses
from lvbgui.questions.golf import FIRST_TEE, known_courses, on_course
from lvbgui.views.forms.controls import Check, Choice, Entry, Form, Link, Offer
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PERCENT, TEXT
from lvbgui.views.golf import courses
from lvbgui.views.golf.match import editors, edits, players_form, wording
from lvbgui.views.golf.match.advice import shot_advice
from lvbgui.views.golf.match.examples import example_of, examples, with_example
from lvbgui.views.golf.match.importing import import_scores
from lvbgui.views.tab import OpenTab
from lvbgui.views.text import formatting


def describe(form: Form, scenario: GolfScenario) -> None:
    with suppress(InputError):  # The solve reports this at its field.
        scenario = positioned(scenario)
    if editors.describe(form, scenario):
        return
    _game(form, scenario)
    if scenario.course:
        _course(form, scenario)
        players_form.describe(form, scenario)
    else:
        own_match = Link("Set up your own match", partial(edits.own_match, form.library))
        four_ball = Link("Set up a four-ball", partial(edits.own_four_ball, form.library))
        form.offer = Offer("Playing a real round?", [own_match, four_ball])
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
    if scenario.course:
        tip = "Four-ball: the better of two balls. Foursomes and greensomes: one ball a side."
        pairings = [(name, key) for key, name in wording.PAIRINGS.items()]
        form.row("Played as", Choice("pairing", pairings, put=edits.with_pairing), tip)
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
            tip = "The total to reach. For one ball, 36 is playing to your handicap."
            form.row("Points to reach", Entry("points_target", COUNT), tip)
    else:
        tip = "Breaking 80 means 79 or better. Without a course every hole is a par 4."
        form.row("Score to break", Entry("score_to_break", COUNT), tip)
        if scenario.course:
            tip = "A net score is your strokes less your playing handicap."
            form.row("Counted", Choice("net", [("Gross", False), ("Net", True)]), tip)
    tip = "1 to 72. With handicap strokes: whole nines, such as 9, 18 or 27."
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
    known, library = known_courses(form.library), form.library
    names = {entry.id: form.name_of(entry) for entry in library.courses if entry.course}
    options = [(names.get(each.id, each.name), each.id) for each in known.values()]
    choice = Choice(
        "course.id",
        [*options, ("None: all holes alike", "")],
        put=lambda now, chosen: on_course(now, library, known.get(chosen)),
    )
    form.row("Course", choice, "The courses that come with the app, then your own.")
    form.add(*courses.links(scenario.course, _take_course))
    form.add(Link("Paste or open a course…", command=import_scores))
    form.row("Start on hole", Entry("first_hole", COUNT), "The first hole that you play.")
    form.add(Link("Chances on each hole…", editor="holes"))
    if scenario.shares_ball:
        return
    if not (sketched := len(scenario.course.sketches)):
        form.note("Sketch a hole on the Holes tab, and its real plays are offered here.")
        return
    form.note(f"{formatting.counted(sketched, 'hole')} sketched. {wording.drive_words(scenario)}")
    if game := edits.game_to_adopt(scenario.me, form.bench.document.holes.me):
        form.add(Link("Use your game from the Holes tab", {"me.game": game}))


def _take_course(tab: OpenTab, course: Course) -> None:
    tab.change(partial(edits.with_course, tab.bench.library, course=course))


def _shots(form: Form, scenario: GolfScenario) -> None:
    form.heading("Shots to decide")
    if scenario.pairs and (scenario.shots or scenario.spread):
        form.note(wording.whose_choices(scenario))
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
        next_hole = Choice("played", holes, value=scenario.played, put=edits.on_tee)
    else:
        number = scenario.played + 1
        next_hole = Entry("played", COUNT, value=number, put=lambda s, n: edits.on_tee(s, n - 1))
    form.row("Next hole", next_hole, "The tee that you stand on. You can also click the map.")
    now, change = scenario.standing, edits.with_standing
    standing: Choice | Entry = Entry("standing", COUNT, value=now, put=change)
    if scenario.format == "match":
        leads = edits.match_leads(scenario)
        options = [(wording.standing_words(scenario, x).capitalize(), x) for x in leads]
        standing = Choice("standing", options, value=now, put=change)
    tip = "So far, after any handicap strokes. Negative if behind, or under par."
    form.row(wording.STANDING_TITLES[scenario.format], standing, tip)
    if scenario.follows_review:
        form.note("Following the scores in the review.")
    if scenario.played or scenario.standing or scenario.follows_review:
        form.add(Link("Back to the first tee", FIRST_TEE))
    form.add(Link("Review a round…", editor="review", view="Review"))
