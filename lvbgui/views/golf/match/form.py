"""The Golf tab's inputs."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from lvbgui.engine.golf.match.review import positioned
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import largest_lead
from lvbgui.engine.golf.model.scoring import MODIFIED_POINTS, STANDARD_POINTS
from lvbgui.engine.validation import InputError
from lvbgui.questions.golf import CLASSIC_GAME, EXAMPLES, OWN_MATCH, scenario_of, with_position
from lvbgui.views.forms.controls import Choice, Entry, Form, Link, Offer
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PERCENT, TEXT
from lvbgui.views.golf.match import editors, edits, players_form, wording
from lvbgui.views.golf.match.advice import leading_shot, shot_advice
from lvbgui.views.golf.match.edits import GolfInputs
from lvbgui.views.golf.match.play_marks import play_name
from lvbgui.views.golf.match.review_form import describe_review, without_scores

EXAMPLE_NAMES = {
    CLASSIC_GAME: "Safe or aggressive",
    OWN_MATCH: "Your own match",
    "four_ball": "Sunday four-ball",
    "nassau": "Saturday Nassau",
    "better_ball": "Better-ball Stableford",
    "foursomes": "Foursomes knockout",
    "greensomes": "Greensomes Stableford",
    "break_score": "Break 90",
    "stableford": "Stableford 36",
}


def describe(form: Form, inputs: GolfInputs) -> None:
    if form.editor == "review":
        describe_review(form, inputs)
        return
    scenario = scenario_of(inputs)
    with suppress(InputError):  # The solve reports this at its field.
        scenario = positioned(scenario)
    if not editors.describe(form, scenario):
        _main_page(form, inputs, scenario)
    edits.connect_choices(form, scenario)


def _main_page(form: Form, inputs: GolfInputs, scenario: GolfScenario) -> None:
    form.heading("Game")
    _example(form, inputs)
    _game(form, scenario)
    if scenario.course:
        form.bind("course", scenario.course)
        players_form.describe(form, inputs, scenario)
        _course(form, scenario)
        if form.report and form.report.is_over:
            scores = Link("See or keep the scores", editor="review", view="Review")
            again = Link("Clear them for the next round", without_scores)
            form.offer = Offer("This round is over.", [scores, again])
    else:
        own_match = Link("Set up your own match", {"example": OWN_MATCH})
        four_ball = Link("Set up a four-ball", {"example": "four_ball"})
        form.offer = Offer("Playing a real round?", [own_match, four_ball])
        form.heading("Chances on each hole")
        editors.table_in_brief(form, scenario)
    if typed := sorted(override.hole for override in scenario.overrides):
        whose = f"Hole {typed[0]} has its" if len(typed) == 1 else f"{len(typed)} holes have their"
        form.add(Link(f"{whose} own chances…", editor=f"hole:{typed[0]}"))
    if scenario.course or scenario.shots:
        _shots(form, scenario)
    _position(form, scenario)


def _example(form: Form, inputs: GolfInputs) -> None:
    question, library = inputs.question, inputs.library
    changed = {each.id for each in question.edited if each.choices != EXAMPLES.get(each.id)}
    changed.discard(OWN_MATCH)
    options = [(name, key) for key, name in EXAMPLE_NAMES.items()]
    example = question.example_on_show(library)
    tip = "A ready-made round to start from. Each keeps the changes that you make to it."
    form.row("Example", Choice("example", options, value=example), tip)
    if example in changed:
        form.add(Link("Reset this example", edits.without_edits))


def _game(form: Form, scenario: GolfScenario) -> None:
    if scenario.course:
        tip = "Four-ball: the better of two balls. Foursomes and greensomes: one ball a side."
        pairings = [(name, key) for key, name in wording.PAIRINGS.items()]
        form.row("Played as", Choice("pairing", pairings), tip)
    formats: list[tuple[str, str]] = [(name, key) for key, name in wording.FORMATS.items()]
    if scenario.course:
        formats.insert(2, (wording.NASSAU, "nassau"))
    chosen = "nassau" if scenario.nassau else scenario.format
    choice = Choice("format", formats, value=chosen, put=edits.with_format)
    form.row("Format", choice, "How the round is scored. A Nassau is three matches in one round.")
    if scenario.nassau:
        return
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
        draw = wording.draw_name(scenario)
        tip = f"The points that it earns you. If only a win will do, give a {draw} those of a loss."
        for result, name in (("win", "win"), ("draw", draw), ("loss", "loss")):
            form.row(f"A {name}", Entry(f"worth.{result}", DECIMAL), tip)


def _tie(form: Form, scenario: GolfScenario) -> None:
    options = [(f"Counts as a {wording.draw_name(scenario)}", False), ("Extra holes", True)]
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
    form.row("Start on hole", Entry("first_hole", COUNT), "The first hole that you play.")
    form.add(Link("Chances on each hole…", editor=f"hole:{scenario.first_hole}"))
    for words in wording.unplayable_words(form.report.round) if form.report else ():
        form.note(words)


def _shots(form: Form, scenario: GolfScenario) -> None:
    form.heading("Shots to decide")
    if scenario.pairs and scenario.shots:
        form.note(wording.whose_choices(scenario))
    safe_names, verdicts = {}, {}
    if (report := form.report) and report.scenario.shots == scenario.shots:
        numbers, plays = report.round.numbers, report.round.plays
        safe_names = {n: play_name(play.ids[0]) for n, play in zip(numbers, plays, strict=True)}
        verdicts = {numbers[e.hole]: shot_advice(report, e) for e in reversed(report.break_evens)}
        if leading := leading_shot(report):
            del verdicts[numbers[leading.hole]]
    for at, shot in enumerate(scenario.shots):
        path = f"{scenario.shots_path}.{at}"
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
        is_to_come = shot.hole in scenario.numbers[scenario.played :]
        form.note(
            verdicts.get(shot.hole, "") if is_to_come else "This hole is not among those to come."
        )
        form.add(Link("Remove this shot", partial(edits.without_shot, hole=shot.hole)))
    if edits.holes_without_a_shot(scenario):
        form.add(Link("+ Add a risky shot", edits.with_new_shot))


def _leads(scenario: GolfScenario, leads: Iterable[int]) -> list[tuple[str, int]]:
    return [(wording.standing_words(scenario, lead).capitalize(), lead) for lead in leads]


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
        most = largest_lead(scenario)
        leads = sorted({*range(-most, most + 1), now}, reverse=True)
        standing = Choice("standing", _leads(scenario, leads), value=now, put=change)
    tip = "So far, after any handicap strokes. Negative if behind, or under par."
    form.row(wording.STANDING_TITLES[scenario.format], standing, tip)
    if scenario.past_turn and len(scenario.leads_at_turn) > 1:
        at_turn = _leads(scenario, reversed(scenario.leads_at_turn))
        tip = "Your lead after nine holes. The back nine started again from all square."
        form.row("At the turn", Choice("at_turn", at_turn, put=edits.with_lead_at_turn), tip)
    if scenario.follows_review:
        form.note("Following the scores in the review.")
    if scenario.played or scenario.standing or scenario.follows_review:
        form.add(Link("Back to the first tee", partial(with_position, played=0, standing=0)))
    form.add(Link("Review a round…", editor="review", view="Review"))
