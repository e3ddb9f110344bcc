"""The sheet among the results: the scorecard of a new round or a kept one, and its links."""

from functools import partial

from lvbgui.engine.by_id import find
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import (
    MEDAL_ALLOWANCE,
    mark_round,
    medal_handicap,
    received_on,
)
from lvbgui.engine.golf.season.differential import score
from lvbgui.engine.golf.season.index import Season, index_on, season_of, usual_handicap
from lvbgui.engine.golf.season.scenario import RoundsScenario
from lvbgui.library.golf import records
from lvbgui.library.golf.current import EXAMPLE_INDEX, known_courses
from lvbgui.questions.rounds import TypedTotal
from lvbgui.views.forms.block import DATE_WIDTH
from lvbgui.views.forms.controls import Check, Choice, Control, Entry, Form, Link, Text
from lvbgui.views.forms.kinds import COUNT, DECIMAL, PAST_DATE, PLAYING_HANDICAP, TEXT, Kind
from lvbgui.views.golf.courses import new_course
from lvbgui.views.golf.rounds import commands, edits, wording
from lvbgui.views.golf.rounds.edits import RoundsInputs
from lvbgui.views.golf.rounds.wording import card_words
from lvbgui.views.golf.scorecard import ScoreLine, describe_scorecard
from lvbgui.views.text.formatting import counted
from lvbgui.views.text.golf import card_name

_TOP_WIDTHS = [76, DATE_WIDTH, -1, 112, 52]
_TOTAL_WIDTHS = [76, 64, 64, 64, 96, 64, 44, 64, -1]
_HOW_TO_TOTAL = "Your club's app lists these for your last twenty rounds."


def describe(form: Form, inputs: RoundsInputs, scenario: RoundsScenario, season: Season) -> None:
    """Describe the sheet. `season` is that of the list, which may be an edit behind."""
    if scenario.shown and (played := find(scenario.rounds, scenario.shown)):
        scored = season.by_id.get(played.id) or score(played, None)
        if scored.played != played:
            scored = score(played, scored.before)
        usual = usual_handicap(scored, scenario.index)
    else:
        player, played = edits.player_of(inputs), inputs.question.new_round(inputs.library)
        day = played.date or inputs.today
        scored = score(played, season_of(player.rounds, player.index).held_on(day))
        index = index_on(player, day)
        usual = medal_handicap(played.tee, EXAMPLE_INDEX if index is None else index)
    status = wording.status_text(scored)
    if played.total or (inputs.question.as_total and not played.id):
        _total(form, inputs, played)
        status = status if played.total else _HOW_TO_TOTAL
    else:
        _card(form, inputs, played, usual, is_fixed=scenario.is_example and bool(played.id))
    links = _kept_links(inputs) if played.id else _new_links(inputs, played)
    form.sheet([*(0 for _ in links), -1], [[*links, Text(status, "note")]])


def _card(
    form: Form, inputs: RoundsInputs, played: Round, usual: int | None, is_fixed: bool
) -> None:
    handicap = (usual or 0) if played.handicap is None else played.handicap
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


def _total(form: Form, inputs: RoundsInputs, played: Round) -> None:
    """Describe a round that is only a total. A new one hints at its course's figures."""
    card, typed = played.tee, None if played.id else inputs.question.as_total

    def entry(field: str, name: str, kind: Kind, shown: object, tip: str) -> Entry:
        return Entry(
            f"as_total.{field}" if typed else f"{field}.{played.id}",
            kind,
            "" if shown is None else kind.show(shown),
            value=getattr(typed, field) if typed else shown,
            put=partial(edits.with_total_field, field),
            name=name,
            tip=tip,
        )

    tip = "Leave it empty for the course in the bar, or type the name of any other."
    where = entry("course_name", "Played at", TEXT, card_words(played), tip)
    form.sheet(
        _TOP_WIDTHS[:3], [[*_dated(played), where if typed else _card_choice(inputs, played)]]
    )
    holes = Choice(
        f"holes.{played.id}",
        [("18", 18), ("9", 9)],
        value=len(card.holes),
        put=partial(edits.with_total_field, "holes"),
        name="Holes",
    )
    tip = "The adjusted gross score, in which no hole counts more than a net double bogey."
    where_from = "From the card, for the tee that you played."
    fields = (
        entry("total", "Total", COUNT.or_blank(), played.total, tip),
        holes,
        entry("rating", "Course rating", DECIMAL.or_blank(), card.rating, where_from),
        entry("slope", "Slope", COUNT.or_blank(), card.slope, where_from),
    )
    line = [control for each in fields for control in (Text(each.name, tip=each.tip), each)]
    form.sheet(_TOTAL_WIDTHS, [[*line, Text("")]])


def _example_line(played: Round, handicap: int) -> list[Control]:
    day = wording.short_date(played.date)
    texts = "Example", day, card_words(played), "Playing handicap", PLAYING_HANDICAP.show(handicap)
    return [Text(text) for text in texts]


def _dated(played: Round) -> list[Control]:
    date = Entry(
        f"date.{played.id}",
        PAST_DATE.or_blank(),
        "No date" if played.id else "Today",
        value=played.date,
        put=partial(edits.with_field, "date"),
        name="Date",
        tip="Such as 3 May, yesterday or Sat.",
    )
    return [Text("Kept round" if played.id else "New round"), date]


def _top_line(inputs: RoundsInputs, played: Round, usual: int | None) -> list[Control]:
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
        *_dated(played),
        _card_choice(inputs, played) if played.id else where,
        Text("Playing handicap", tip=tip),
        handicap,
    ]


def _card_choice(inputs: RoundsInputs, played: Round) -> Choice:
    """Offer every tee of every course, after the round's own card if that is none of them."""
    places = [(each, tee) for each in known_courses(inputs.library).values() for tee in each.tees]
    options: list[tuple[str, object]] = [(card_name(c.name, t), (c, t)) for c, t in places]
    course = records.course_of(inputs.library, played)
    here = ((c, t) for c, t in places if c is course)
    own = next(((c, t) for c, t in here if records.card_from(t, played) == played.tee), None)
    if not own:
        options.insert(
            0, (f"{card_words(played)} as it was" if course else card_words(played), None)
        )
    tip = "The courses that come with the app, then your own."
    return Choice(
        f"card.{played.id}", options, value=own, put=edits.on_tee, name="Played on", tip=tip
    )


def _new_links(inputs: RoundsInputs, played: Round) -> list[Control]:
    player = edits.player_of(inputs)
    is_mine = player.id == inputs.library.profile.me
    text = "Keep this round" if is_mine else f"Keep for {player.name}"
    keep = Link(text, command=commands.keep, button=True, name="Keep this round")
    if inputs.question.as_total:
        return [keep, Link("Hole by hole", {"as_total": None})]
    if played.holes_played:
        return [keep, Link("Clear", edits.cleared)]
    tip = "For a round of which you have just the score, the course rating and the slope."
    return [keep, Link("Only a total", {"as_total": TypedTotal()}, tip=tip)]


def _kept_links(inputs: RoundsInputs) -> list[Control]:
    links: list[Control] = [Link("New round", {"shown": ""}, button=True)]
    if not (kept := edits.kept_round(inputs)):
        return links
    tip = "Untick it to leave this round out of your index and your chances, as for a scramble."
    counts = f"counts.{kept.id}"
    links.append(Check(counts, "Counts", value=kept.counts, put=edits.with_counting, tip=tip))
    links.append(Link("Delete this round", command=commands.delete))
    if kept.total and kept.tee.rating:
        return links
    if not (course := records.course_of(inputs.library, kept)):
        add = partial(new_course, name=kept.course_name)
        links.append(Link("Add this course…", command=add, tip="Type or paste its scorecard."))
    elif records.is_outdated(kept, tee := records.tee_of(course, kept)):
        alike = records.sharing_card(edits.player_of(inputs).rounds, kept)
        text = f"Use today's card for {counted(len(alike), 'round')}"
        tip = f"{card_name(course.name, tee)} has been corrected since."
        links.append(Link(text, partial(edits.all_on_tee, course, tee), tip=tip))
    return links
