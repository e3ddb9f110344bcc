"""From what a player can see on a banner to the states of its rule that they may be in."""

import re
from functools import lru_cache

import numpy as np

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.gacha.model.average_rate import average_rate
from lvbgui.engine.gacha.model.banner import Banner, Words
from lvbgui.engine.gacha.model.pull import (
    Clocks,
    clocks_after,
    hit_odds,
    hit_outcomes,
    pity_after_miss,
    state_at_banner_end,
    state_due,
)
from lvbgui.engine.gacha.model.rule import MAX_PULLS, Item, Rule, Start, odds
from lvbgui.engine.numerals import numeral
from lvbgui.engine.validation import Frozen, check_range, require

NEW_PLAYER = "new"
_LONGEST_RUN = 60
_ITEMS: tuple[Item, ...] = ("A", "B", "off")


class PityState(Frozen, frozen=True, kw_only=True):
    """Holds what a player can see of their place on a banner.

    `situation` is that of one of the rule's states; empty for a new player's.

    `recent` has the last 50/50s, latest first, as W and L; it is empty for "not sure", and
    `NEW_PLAYER` when there have been none. A history gives them all, followed by `NEW_PLAYER`.
    """

    pity: int = 0
    situation: str = ""
    recent: str = ""
    banner_pulls: int = 0
    streak: int = 0

    def __post_init__(self) -> None:
        for field in ("pity", "banner_pulls", "streak"):
            check_range(field, getattr(self, field), 0, MAX_PULLS, "A count of pulls")
        known = re.fullmatch(f"[WL]{{0,3}}|[WL]{{0,{_LONGEST_RUN}}}{NEW_PLAYER}", self.recent)
        require(known, "recent", "Recent 50/50s are up to three of W and L.")


def situations(rule: Rule) -> dict[str, str]:
    """Give the label of each situation that a player can be in, a new player's first."""
    seen = (rule.states[0], *(state for state in rule.states if state.situation))
    found: dict[str, str] = {}
    for state in seen:
        found.setdefault(state.situation, state.label)
    return found


def hides_a_counter(rule: Rule) -> bool:
    """Tell whether some states look the same to a player."""
    seen = [state.situation for state in rule.states if state.situation]
    return len(set(seen)) < len(seen)


def can_follow(rule: Rule, situation: str, recent: str) -> bool:
    """Tell whether these recent 50/50s can lead to this situation; empty is a new player's."""
    return bool(_state_chances(rule, situation or rule.states[0].situation, recent).any())


def recent_for(banner: Banner, situation: str, results: str, from_the_first: bool) -> str:
    """Give the most telling `PityState.recent` for these 50/50s, which have the latest first."""
    # After two wins, what came before them no longer matters.
    since, wins, _ = results.partition("WW")
    candidates = [(since + wins)[:_LONGEST_RUN] + NEW_PLAYER] * from_the_first + [results[:3]]
    rules = [model.rule for model in banner.models if hides_a_counter(model.rule)]
    # Results that the counter's model cannot produce are trusted only as far as it can.
    fitting = (each for each in candidates if all(can_follow(r, situation, each) for r in rules))
    return next(fitting, "") if rules else ""


def hit_matrix(rule: Rule, items: tuple[Item, ...] = _ITEMS) -> Floats:
    """Give [s, t]: the chance that a hit in state s gives one of `items` and leads to state t."""
    names = rule.names
    matrix = np.zeros((len(names), len(names)))
    for row, name in zip(matrix, names, strict=True):
        for chance, item, to in hit_outcomes(rule, name):
            row[names.index(to)] += chance * (item in items)
    return matrix


def long_run(matrix: Floats) -> Floats:
    """Give the share of steps that a chain spends in each state, from the first state."""
    lazy = (matrix + np.eye(len(matrix))) / 2  # the same shares, but it cannot oscillate
    for _ in range(50):
        before, lazy = lazy, lazy @ lazy
        lazy /= lazy.sum(axis=1, keepdims=True)
        if (abs(lazy - before) <= 1e-14 * lazy).all():  # relative, so passing states reach 0
            break
    return np.asarray(lazy[0])


def featured_rate(rule: Rule) -> float:
    """Give the featured items a pull in the long run, without triggers, gifts or side pulls."""
    hits, won = hit_matrix(rule), hit_matrix(rule, ("A",))
    return average_rate(rule.hazard) * float(long_run(hits) @ won.sum(axis=1))


def check_pity(banner: Banner, rule: Rule, pity: int) -> None:
    if limit := banner.pity_limit(rule):
        pull = banner.words.pull.capitalize()
        message = f"{pull} {numeral(limit)} cannot miss, so enter 0 to {numeral(limit - 1)}."
        require(pity < limit, "pity", message)


def start_of(banner: Banner, rule: Rule, pity_state: PityState) -> Start:
    """Find where a player starts, or raise an InputError that names a field of `pity_state`."""
    check_pity(banner, rule, pity_state.pity)
    situation, known = pity_state.situation or rule.states[0].situation, situations(rule)
    require(situation in known, "situation", f"This banner has no “{situation}”.")
    label, weights = known[situation], _state_chances(rule, situation, pity_state.recent)
    require(weights.any(), "recent", f"These 50/50s cannot lead to “{label}”.")
    shares = zip(rule.names, (weights / weights.sum()).tolist(), strict=True)
    start = Start(
        states=tuple((name, share) for name, share in shares if share),
        pity=pity_state.pity,
        banner_pulls=pity_state.banner_pulls if rule.counts_banner_pulls else 0,
        streak=pity_state.streak if rule.streaks else 0,
    )
    _check_counts(banner.words, rule, label, start)
    return start


def _check_counts(words: Words, rule: Rule, label: str, start: Start) -> None:
    rises = not odds(rule.hazard).flat
    field, count, clock = "streak", start.streak, f"without {words.item}"
    if rule.counts_banner_pulls:
        field, count, clock = "banner_pulls", start.banner_pulls, "on this banner"
        message = (
            f"This includes the {numeral(start.streak)} without {words.item}, so it cannot be less."
        )
        require(count >= start.streak, field, message)
        message = f"Pity starts afresh on this banner, so enter at least {numeral(start.pity)}."
        require(count >= start.pity or rule.pity_carries or not rises, field, message)
    if rule.triggers and not (rule.streaks and rule.counts_banner_pulls):  # one clock only
        facts = [f"“{label}”"] if len(situations(rule)) > 1 else []
        facts += [f"{numeral(start.pity)} since your last {words.top}"] if rises else []
        message = (
            f"Under these rules, {numeral(count)} {words.pulls} {clock} cannot go with "
            f"{' and '.join(facts)}. Check your history."
        )
        require(_can_happen(rule, start, count), field, message)


@lru_cache(maxsize=16)
def _fifty_fifties(rule: Rule) -> tuple[Floats, Floats, Floats, Floats]:
    """Give `hit_matrix` for any hit, a win and a loss, and the states' long-run shares."""
    won, lost = hit_matrix(rule, ("A",)), hit_matrix(rule, ("B", "off"))
    return won + lost, won, lost, long_run(won + lost)


@lru_cache(maxsize=256)
def _state_chances(rule: Rule, situation: str, recent: str) -> Floats:
    """Weigh each state, up to a common factor, by what the player has seen.

    A hidden counter starts from its long-run shares, and is updated by each recent 50/50 in turn.
    """
    matching = np.array([state.situation == situation for state in rule.states])
    if not hides_a_counter(rule):
        return np.asarray(np.eye(len(matching))[matching.argmax()])
    hits, won, lost, chances = _fifty_fifties(rule)
    if recent.endswith(NEW_PLAYER):
        recent, chances = recent.removesuffix(NEW_PLAYER), np.eye(len(matching))[0]
    fifty_fifty = rule.states[0].situation
    at_stake = np.array([state.situation == fifty_fifty for state in rule.states])
    for age, result in reversed(list(enumerate(recent))):
        chances = (chances * at_stake) @ (won if result == "W" else lost)
        if age or situation == fifty_fifty:  # the guarantee that a loss gave has been used
            chances = chances * at_stake + (chances * ~at_stake) @ hits
    return np.asarray(chances * matching)


def _can_happen(rule: Rule, start: Start, count: int) -> bool:
    possible = _possible(rule, count)
    if possible is None:
        return True
    pity = min(start.pity, possible.shape[1] - 1)
    due = (state_due(rule, name, Clocks(count, count)) for name, _ in start.states)
    return any(possible[rule.names.index(name), pity] for name in due)


@lru_cache(maxsize=16)
def _possible(rule: Rule, count: int) -> Bools | None:
    """Tabulate [state, pity]: where a player can be when the rule's one clock shows `count`.

    None when there is too much to tabulate while the user types.
    """
    names, pities = rule.names, len(odds(rule.hazard).hit)
    counts = max((trigger.after for trigger in rule.triggers), default=0) + 3 * pities + 3
    if counts > 2_000 or counts * pities * len(names) > 5e6:
        return None
    can_hit, can_miss = np.stack([hit_odds(rule, name) for name in names], axis=1) > 0
    counted = tuple(item for item in _ITEMS if clocks_after(rule, Clocks(), item).streak)
    leads_to, next_pity = hit_matrix(rule, counted) > 0, pity_after_miss(pities)
    # A streak can begin in any situation, and a banner in any that outlasts the one before it.
    now = np.zeros((len(names), pities), dtype=bool)
    for row, state in zip(now, rule.states, strict=True):
        if rule.streaks or state_at_banner_end(rule, state.name) == state.name:
            row[: None if rule.pity_carries else 1] = bool(state.situation)
    now[0, 0] = True
    for clock in range(min(count + 1, counts)):
        possible = np.zeros_like(now)
        for row, name in zip(now, names, strict=True):
            possible[names.index(state_due(rule, name, Clocks(clock, clock)))] |= row
        now = np.zeros_like(now)
        now[:, 0] = (possible & can_hit).any(axis=1) @ leads_to
        states, missed = (possible & can_miss).nonzero()
        now[states, next_pity[missed]] = True
    return possible
