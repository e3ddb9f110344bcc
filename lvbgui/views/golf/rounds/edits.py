"""Changes to the round on the scorecard, and to players."""

import datetime
import re

from msgspec.structs import replace

from lvbgui.changes import put
from lvbgui.engine.golf.match.scenario import MAX_TYPED_SCORE
from lvbgui.engine.golf.model.course import Course
from lvbgui.engine.golf.model.player import Record, Round
from lvbgui.engine.golf.season.cards import card_of
from lvbgui.engine.golf.season.scenario import BLANK_ROUND, RoundsScenario
from lvbgui.engine.validation import InputError, require, unused_name
from lvbgui.ids import new_id
from lvbgui.library.entries import Library, PlayerEntry, find
from lvbgui.library.golf import records
from lvbgui.questions.rounds import card_on, with_player
from lvbgui.views.forms.controls import CellEdit
from lvbgui.views.forms.pasted import block_of, by_hole

PICKED_UP = "X"
TYPED_SCORE = r"1\d?|20?|[3-9]|[xX]"


def with_round(scenario: RoundsScenario, card: Record, played: Round) -> RoundsScenario:
    """As the one on the scorecard. A kept round is corrected at once."""
    if (card, played) == scenario.on_show:
        return scenario
    if not scenario.kept_on_show:
        return put(scenario, {"new_card": card, "new_round": played})
    kept = records.with_round(scenario.player.records, card, replace(played, typed=True))
    return put(scenario, {"player.records": kept})


def with_field(field: str, scenario: RoundsScenario, value: object) -> RoundsScenario:
    card, played = scenario.on_show
    return with_round(scenario, card, put(played, {field: value}))


def with_card(scenario: RoundsScenario, card: Record) -> RoundsScenario:
    """The strokes that were received on another card do not carry over to this one."""
    played = scenario.on_show.played
    return with_round(scenario, card, replace(played, handicap=None) if played.id else played)


def on_course(scenario: RoundsScenario, course: Course) -> RoundsScenario:
    """With the new round on a course that was just typed or corrected. A kept one never moves."""
    card, kept = scenario.new_card, scenario.kept_on_show
    if kept and kept.card.is_on(course) and not card.is_on(course):
        return scenario
    card = card_on(course, card) if card.is_on(course) else card_of(course, course.tees[0])
    shown = scenario.shown if kept and kept.card.is_on(course) else ""
    return put(scenario, {"new_card": card, "shown": shown})


def all_on_card(new: Record, scenario: RoundsScenario) -> RoundsScenario:
    """For every round that shares the card on show."""
    moved = records.on_card(scenario.player.records, scenario.on_show.card, new)
    return put(scenario, {"player.records": moved})


def with_scores(scenario: RoundsScenario, edit: CellEdit) -> RoundsScenario:
    card, played = scenario.on_show
    size = len(card.pars)
    texts = _pasted(edit.text) if edit.pasted else [edit.text]
    start = 0 if len(texts) == size else edit.key
    require(
        start + len(texts) <= size,
        "",
        f"That is {len(texts)} scores, and there are {size - start} holes from hole {start + 1}.",
    )
    strokes, picked_up = list(played.padded(size)), set(played.picked_up)
    for at, text in enumerate(texts, start):
        strokes[at] = _strokes(text, at + 1)
        picked_up = picked_up | {at + 1} if text.upper() == PICKED_UP else picked_up - {at + 1}
    played = replace(played, strokes=tuple(strokes), picked_up=tuple(sorted(picked_up)))
    if not played.id and not played.date:  # so that a card left overnight keeps its day
        played = replace(played, date=datetime.date.today())
    return with_round(scenario, card, played)


def _pasted(text: str) -> list[str]:
    if re.fullmatch(r"\s*([1-9xX]{9}){1,2}\s*", text):
        return list(text.strip())
    lines = block_of(text)
    is_column = all(len(line) <= 1 for line in lines)
    return by_hole([cell for line in lines for cell in (line or [""] * is_column)])


def _strokes(text: str, number: int) -> int:
    if text.upper() in ("", "-", PICKED_UP):
        return 0
    if re.fullmatch(r"\d\d?", text) and 1 <= int(text) <= MAX_TYPED_SCORE:
        return int(text)
    allowed = f"Type the strokes, from 1 to {MAX_TYPED_SCORE}, or X for a pick-up."
    raise InputError("", f"Hole {number}: “{text[:12]}” is not a score. {allowed}")


def cleared(scenario: RoundsScenario) -> RoundsScenario:
    return replace(scenario, new_round=BLANK_ROUND)


def without_round(scenario: RoundsScenario) -> RoundsScenario:
    fewer = records.without_round(scenario.player.records, scenario.shown)
    return put(scenario, {"player.records": fewer, "shown": ""})


def new_player(library: Library) -> PlayerEntry:
    names = [player.name for player in library.players]
    return PlayerEntry(
        id=new_id(), name=unused_name("New player", names) if "Me" in names else "Me"
    )


def on_player(library: Library, scenario: RoundsScenario, player_id: str) -> RoundsScenario:
    """A new one, if the library has none with this id."""
    return with_player(scenario, library, find(library.players, player_id) or new_player(library))


def renamed(library: Library, scenario: RoundsScenario, name: str) -> RoundsScenario:
    taken = any(p.name == name and p.id != scenario.player.id for p in library.players)
    message = f"You have a player “{name}” already. To make the two one, use Merge."
    require(not taken or name == scenario.player.name, "player.name", message)
    return put(scenario, {"player.name": name})
