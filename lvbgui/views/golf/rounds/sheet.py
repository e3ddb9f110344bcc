"""The sheet among the results: the scorecard of a new round or a kept one, and its links."""

from functools import partial

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import MEDAL_ALLOWANCE, card_of, mark_round, received_on
from lvbgui.engine.golf.season.index import score, usual_handicap
from lvbgui.engine.golf.season.report import Season, season_of
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.library.golf import records
from lvbgui.library.golf.current import index_or_example, known_courses
from lvbgui.views.forms.block import DATE_WIDTH
from lvbgui.views.forms.controls import Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import PAST_DATE, PLAYING_HANDICAP
from lvbgui.views.golf.courses import new_course
from lvbgui.views.golf.rounds import commands, edits, wording
from lvbgui.views.golf.rounds.edits import RoundsInputs
from lvbgui.views.golf.rounds.wording import card_words
from lvbgui.views.golf.scorecard import ScoreLine, describe_scorecard
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.golf import card_name

_TOP_WIDTHS = [76, DATE_WIDTH, -1, 112, 52]


def describe(form: Form, inputs: RoundsInputs, scenario: RoundsScenario, season: Season) -> None:
    """Describe the sheet. `season` is that of the list, which may be an edit behind."""
    if scenario.shown and (played := find(scenario.rounds, scenario.shown)):
        listed = season.by_id.get(played.id)
        scored, index = score(played, listed.before if listed else None), scenario.index
    else:
        player, played = edits.player_of(inputs), inputs.question.new_round(inputs.library)
        scored, index = score(played, season_of(player.rounds).index), index_or_example(player)
    usual = usual_handicap(scored, index)
    handicap = (usual or 0) if played.handicap is None else played.handicap
    is_fixed = scenario.is_example and bool(played.id)
    top = _example_line(played, handicap) if is_fixed else _top_line(inputs, played, usual)
    form.sheet(_TOP_WIDTHS, [top])
    line = ScoreLine(
        "Score",
        played.strokes,
        received_on(played.tee, handicap),
        mark_round(played, handicap),
        None if is_fixed else partial(edits.with_field, "strokes"),
    )
    describe_scorecard(form, f"scores.{played.id}", [*enumerate(played.tee.holes, 1)], [line])
    links = _kept_links(inputs) if played.id else _new_links(inputs, played)
    form.sheet([*(0 for _ in links), -1], [[*links, Text(wording.status_text(scored), "note")]])


def _example_line(played: Round, handicap: int) -> list[Control]:
    day = wording.short_date(played.date)
    texts = "Example", day, card_words(played), "Playing handicap", PLAYING_HANDICAP.show(handicap)
    return [Text(text) for text in texts]


def _top_line(inputs: RoundsInputs, played: Round, usual: int | None) -> list[Control]:
    date = Entry(
        f"date.{played.id}",
        PAST_DATE.or_blank(),
        "No date" if played.id else "Today",
        value=played.date,
        put=partial(edits.with_field, "date"),
        name="Date",
        tip="Such as 3 May, yesterday or Sat.",
    )
    tip = (
        f"Your strokes for 18 holes, even if you play nine. Empty: {MEDAL_ALLOWANCE:.0%} by index."
    )
    handicap = Entry(
        f"handicap.{played.id}",
        PLAYING_HANDICAP.or_blank(),
        "none" if usual is None else PLAYING_HANDICAP.show(usual),
        value=played.handicap,
        put=partial(edits.with_field, "handicap"),
        name="Playing handicap",
        tip=tip,
    )
    where = Text(card_words(played), tip="Choose the course and your tee in the bar above.")
    return [
        Text("Kept round" if played.id else "New round"),
        date,
        _card_choice(inputs, played) if played.id else where,
        Text("Playing handicap", tip=tip),
        handicap,
    ]


def _card_choice(inputs: RoundsInputs, played: Round) -> Choice:
    """Offer every tee of every course, after the round's own card if that is none of them."""
    places = [(each, tee) for each in known_courses(inputs.library).values() for tee in each.tees]
    options: list[tuple[str, object]] = [(card_name(c.name, t), (c, t)) for c, t in places]
    course = records.course_of(inputs.library, played)
    own = next(((c, t) for c, t in places if c is course and card_of(t) == played.tee), None)
    if not own:
        options.insert(
            0, (f"{card_words(played)} as it was" if course else card_words(played), None)
        )
    tip = "The courses that come with the app, then your own."
    return Choice(
        f"card.{played.id}", options, value=own, put=edits.on_tee, name="Played on", tip=tip
    )


def _new_links(inputs: RoundsInputs, played: Round) -> list[Link]:
    player = edits.player_of(inputs)
    is_mine = player.id == inputs.library.profile.me
    text = "Keep this round" if is_mine else f"Keep for {player.name}"
    keep = Link(text, command=commands.keep, button=True, name="Keep this round")
    return [keep, Link("Clear", edits.cleared)] if played.holes_played else [keep]


def _kept_links(inputs: RoundsInputs) -> list[Link]:
    links = [Link("New round", {"shown": ""}, button=True)]
    if not (kept := edits.kept_round(inputs)):
        return links
    links.append(Link("Delete this round", command=commands.delete))
    if not (course := records.course_of(inputs.library, kept)):
        add = partial(new_course, name=kept.course_name)
        links.append(Link("Add this course…", command=add, tip="Type or paste its scorecard."))
    elif records.is_outdated(kept, tee := records.tee_of(course, kept)):
        alike = records.sharing_card(edits.player_of(inputs).rounds, kept)
        text = f"Use today's card for {counted(len(alike), 'round')}"
        tip = f"{card_name(course.name, tee)} has been corrected since."
        links.append(Link(text, partial(edits.all_on_tee, course, tee), tip=tip))
    return links
