"""Telling which of the rounds that arrive are known already, though their file has changed.

Rounds are paired one to one, by the surest sign first. Two of one file are never the same round.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import RoundTrace

_TELLING_HOLES = 9
"""Two rounds hardly ever have the same score on each of so many holes."""
_HOLES_FOR_A_SLIP = 5
_MOST_CAPPED = 10
"""An adjusted total is up to this much under that of its card."""
_MOST_COMPARED = 40_000


def traces_of(player: Player) -> list[RoundTrace]:
    """List every round that a player has, or has deleted."""
    return [*(played.trace for played in player.rounds), *player.deleted]


def is_alike(one: RoundTrace, other: RoundTrace) -> bool:
    """Tell whether two of one day are one round, which was corrected, finished or only totalled."""
    if one.total or other.total:
        return _capped_by(one, other) == 0
    ours, theirs = dict(one.scores), dict(other.scores)
    shared = ours.keys() & theirs.keys()
    slips = sum(ours[hole] != theirs[hole] for hole in shared)
    enough = min(len(ours), len(theirs), _TELLING_HOLES) or 1
    return len(shared) >= enough and slips <= len(shared) // _HOLES_FOR_A_SLIP


def _capped_by(one: RoundTrace, other: RoundTrace) -> int | None:
    """Give the strokes by which a total is under a card of as many holes, if these are such."""
    total, card = (one, other) if one.total else (other, one)
    if not (total.total and card.scores and total.holes == card.holes):
        return None
    return sum(gross for _, gross in card.scores) - total.total


def is_telling(trace: RoundTrace) -> bool:
    """Tell whether its scores alone are enough to know a round by."""
    return len(trace.scores) >= _TELLING_HOLES


def paired(arriving: Sequence[RoundTrace], known: Sequence[RoundTrace]) -> dict[str, str]:
    """Give the id of the known round for the id of each arriving one that is the same round."""
    pairs: dict[str, str] = {}

    def pair_by(
        sign: Callable[[RoundTrace], Hashable],
        agree: Callable[[RoundTrace, RoundTrace], bool] | None = None,
    ) -> None:
        """Pair those still unpaired that have the same `sign`, and of which `agree` holds."""
        taken = set(pairs.values())
        waiting: defaultdict[Hashable, list[RoundTrace]] = defaultdict(list)
        for old in known:
            if old.id not in taken and (key := sign(old)):
                waiting[key].append(old)
        unpaired = [new for new in arriving if new.id not in pairs]
        for new in unpaired:
            olds = waiting[sign(new)]
            for old in olds[: _MOST_COMPARED // len(unpaired) + 1]:
                if not agree or agree(new, old):
                    pairs[new.id] = old.id
                    olds.remove(old)
                    break

    pair_by(lambda each: each.id)
    pair_by(lambda each: each.date and (each.date, each.scores, each.total))
    pair_by(lambda each: is_telling(each) and each.scores, _may_share_a_day)
    pair_by(lambda each: each.date, is_alike)
    pair_by(lambda each: is_telling(each) and each.label, is_alike)
    # A list has every round of its days, but one that comes alone may be the day's other round.
    if len(arriving) > 1:
        pair_by(lambda each: each.date, lambda *both: _capped_by(*both) in range(_MOST_CAPPED + 1))
    # If the file has been here before, a round that it no longer has was probably edited.
    is_known_file = bool(pairs) and 2 * len(pairs) >= min(len(arriving), len(known))
    if is_known_file or len(arriving) == 1:
        # Between two long lists without dates, some rounds would be alike by chance.
        pair_by(lambda each: is_telling(each) and not (each.date or each.label), is_alike)
    if is_known_file:
        pair_by(
            lambda each: is_telling(each) and each.scores,
            lambda new, old: bool(new.label and old.label),
        )
        pair_by(lambda each: each.total, _may_share_a_day)
        pair_by(
            lambda each: each.label and (each.label, each.course_name, each.holes),
            lambda new, old: bool(new.total) == bool(old.total),
        )
    return pairs


def are_theirs(arriving: Sequence[RoundTrace], known: Sequence[RoundTrace]) -> bool:
    """Tell whether two lists are one golfer's: half of the shorter is in the other, unchanged.

    Friends may share a total or two by chance.
    """

    def sign(each: RoundTrace) -> Hashable:
        return each.scores if is_telling(each) else (each.date or each.id, each.total, each.scores)

    signs = set(map(sign, known))
    same = [each for each in arriving if sign(each) in signs]
    is_sure = len(same) > 2 or any(map(is_telling, same))
    return is_sure and 2 * len(same) >= min(len(arriving), len(known))


def _may_share_a_day(one: RoundTrace, other: RoundTrace) -> bool:
    """Allow for a date that is missing, or was read with its day and month the wrong way round."""
    if not (one.date and other.date):
        return True
    year, month, day = one.date.timetuple()[:3]
    return (year, day, month) == other.date.timetuple()[:3]
