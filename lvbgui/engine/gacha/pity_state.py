"""From what a player can see on a banner to where they stand in its rule."""

import re
from functools import lru_cache

import numpy as np

from lvbgui.engine.arrays import Bools, Floats
from lvbgui.engine.gacha.banner import Banner, Words
from lvbgui.engine.gacha.rule import MAX_PULLS, Rule, Start, odds
from lvbgui.engine.validation import Frozen, check_range, require

NEW_PLAYER = "new"


class PityState(Frozen, frozen=True, kw_only=True):
    """`state` is a state's label, empty for the first state's.

    `recent` has the last 50/50s, latest first, as W and L; it is empty for "not sure", and
    `NEW_PLAYER` when there have been none.
    """

    pity: int = 0
    state: str = ""
    recent: str = ""
    banner_pulls: int = 0
    streak: int = 0

    def __post_init__(self) -> None:
        for field in ("pity", "banner_pulls", "streak"):
            check_range(field, getattr(self, field), 0, MAX_PULLS, "A count of pulls")
        known = re.fullmatch(f"[WL]{{0,3}}|{NEW_PLAYER}", self.recent)
        require(known, "recent", "Recent 50/50s are up to three of W and L.")


def labels(rule: Rule) -> tuple[str, ...]:
    """The situations that a player can tell apart, the first state's first."""
    named = (state.label for state in rule.states if state.label)
    return tuple(dict.fromkeys((rule.states[0].label, *named)))


def hides_a_counter(rule: Rule) -> bool:
    named = [state.label for state in rule.states if state.label]
    return len(set(named)) < len(named)


def can_follow(rule: Rule, state: str, recent: str) -> bool:
    """Whether these recent 50/50s can lead to the state with this label."""
    return bool(_state_chances(rule, state or rule.states[0].label, recent).any())


def hit_matrix(rule: Rule, items: tuple[str, ...] = ("A", "B", "off")) -> Floats:
    """[s, t]: the chance that a hit in state s gives one of `items` and leads to state t."""
    names = rule.names
    matrix = np.zeros((len(names), len(names)))
    for row, state in zip(matrix, rule.states, strict=True):
        for edge in state.edges:
            row[names.index(edge.to)] += edge.chance * (edge.item in items)
    return matrix


def long_run(matrix: Floats) -> Floats:
    """The share of steps that a chain spends in each state, from the first state."""
    lazy = (matrix + np.eye(len(matrix))) / 2  # the same shares, but it cannot oscillate
    for _ in range(50):
        before, lazy = lazy, lazy @ lazy
        lazy /= lazy.sum(axis=1, keepdims=True)
        if (abs(lazy - before) <= 1e-14 * lazy).all():  # relative, so passing states reach 0
            break
    return np.asarray(lazy[0])


def start_of(banner: Banner, rule: Rule, standing: PityState) -> Start:
    """Raises InputError, naming a field of `standing`, for a position that cannot come about."""
    words = banner.words
    if limit := banner.pity_limit(rule):
        message = f"{words.pull.capitalize()} {limit:,} cannot miss, so enter 0 to {limit - 1:,}."
        require(standing.pity < limit, "pity", message)
    label = standing.state or rule.states[0].label
    require(label in labels(rule), "state", f"This banner has no “{label}”.")
    weights = _state_chances(rule, label, standing.recent)
    require(weights.any(), "recent", f"These 50/50s cannot lead to “{label}”.")
    shares = zip(rule.names, (weights / weights.sum()).tolist(), strict=True)
    start = Start(
        states=tuple((name, share) for name, share in shares if share),
        pity=standing.pity,
        banner_pulls=standing.banner_pulls if rule.counts_banner_pulls else 0,
        streak=standing.streak if rule.streaks else 0,
    )
    _check_counts(banner.words, rule, label, start)
    return start


def _check_counts(words: Words, rule: Rule, label: str, start: Start) -> None:
    rises = not odds(rule.hazard).flat
    field, count, clock = "streak", start.streak, f"without {words.item}"
    if rule.counts_banner_pulls:
        field, count, clock = "banner_pulls", start.banner_pulls, "on this banner"
        message = f"This includes the {start.streak:,} without {words.item}, so it cannot be less."
        require(count >= start.streak, field, message)
        message = f"Pity starts afresh on this banner, so enter at least {start.pity:,}."
        require(count >= start.pity or rule.pity_carries or not rises, field, message)
    if rule.triggers and not (rule.streaks and rule.counts_banner_pulls):  # one clock only
        facts = [f"“{label}”"] if len(labels(rule)) > 1 else []
        facts += [f"{start.pity:,} since your last {words.top}"] if rises else []
        message = (
            f"Under these rules, {count:,} {words.pulls} {clock} cannot go with "
            f"{' and '.join(facts)}. Check your history."
        )
        require(_can_happen(rule, start, count), field, message)


@lru_cache(maxsize=16)
def _contests(rule: Rule) -> tuple[Floats, Floats, Floats, Floats]:
    """The matrices of all hits, the won and the lost, and the long-run shares of the states."""
    won, lost = hit_matrix(rule, ("A",)), hit_matrix(rule, ("B", "off"))
    return won + lost, won, lost, long_run(won + lost)


@lru_cache(maxsize=256)
def _state_chances(rule: Rule, label: str, recent: str) -> Floats:
    """Unscaled. A hidden counter starts from its long-run shares and follows the 50/50s."""
    labelled = np.array([state.label == label for state in rule.states])
    first = np.eye(len(labelled))[labelled.argmax()]
    if not hides_a_counter(rule):
        return np.asarray(first)
    if recent == NEW_PLAYER:
        return np.asarray(np.eye(len(labelled))[0] * labelled)
    hits, won, lost, chances = _contests(rule)
    contest = np.array([state.label == rule.states[0].label for state in rule.states])
    for age, result in reversed(list(enumerate(recent))):
        chances = (chances * contest) @ (won if result == "W" else lost)
        if age or label == rule.states[0].label:  # the guarantee that a loss gave has been used
            chances = chances * contest + (chances * ~contest) @ hits
    return np.asarray(chances * labelled)


def _can_happen(rule: Rule, start: Start, count: int) -> bool:
    seen = _possible(rule)
    if seen is None:
        return True
    possible = seen[min(count, len(seen) - 1)]
    pity = min(start.pity, possible.shape[1] - 1)
    names = [rule.names.index(rule.triggered(name, count, count)) for name, _ in start.states]
    return bool(possible[names, pity].any())


@lru_cache(maxsize=16)
def _possible(rule: Rule) -> Bools | None:
    """[count, state, pity]: what can be so after each count of the rule's one clock.

    None when there is too much to tabulate while the user types.
    """
    hit, miss = odds(rule.hazard)
    counts = max((trigger.after for trigger in rule.triggers), default=0) + 3 * len(hit) + 3
    if counts > 2_000 or counts * len(hit) * len(rule.states) > 5e6:
        return None
    names = rule.names
    reset = rule.streaks[0].reset_on if rule.streaks else None
    leads_to = hit_matrix(rule, tuple(item for item in ("A", "B", "off") if item != reset)) > 0
    forced = np.array([state.force_top for state in rule.states])[:, None]
    now = np.zeros((len(names), len(hit)), dtype=bool)
    for state in rule.states:
        if reset or state.name not in dict(rule.at_banner_end):
            now[names.index(state.name), : None if rule.pity_carries else 1] = bool(state.label)
    now[0, 0] = True
    seen = np.zeros((counts, *now.shape), dtype=bool)
    for count in range(counts):
        for row, name in zip(now, names, strict=True):
            seen[count, names.index(rule.triggered(name, count, count))] |= row
        missed = seen[count] & (miss > 0) & ~forced
        now = np.roll(missed, 1, axis=1)
        now[:, 0] = (seen[count] & ((hit > 0) | forced)).any(axis=1) @ leads_to
        now[:, -1] |= missed[:, -1]
    return seen
