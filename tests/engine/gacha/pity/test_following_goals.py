"""Goals in one pool, against a recursion over every place that a player can be in."""

from collections import defaultdict

import pytest

from lvbgui.changes import put
from lvbgui.engine.gacha.model import pull
from lvbgui.engine.gacha.model.pity_state import start_of
from lvbgui.engine.gacha.model.rule import Hazard
from lvbgui.engine.gacha.pity.report import solve
from lvbgui.engine.validation import InputError
from tests.support.banner_goals import CHARACTER, WEAPON, chasing, goal

RERUN, SINGLE = ("Zenless Zone Zero", "Agent rerun"), ("Arknights", "One rate-up")
QUESTIONS = {
    "a hidden counter": [goal(CHARACTER, 2, pity=1, recent="L"), goal(CHARACTER), goal(CHARACTER)],
    "another pool between": [goal(CHARACTER, recent="LL"), goal(WEAPON), goal(CHARACTER, 2)],
    "the first goal's model": [goal(CHARACTER, model=3), goal(CHARACTER, 2)],
    "a first pick again": [goal(RERUN, situation="first-plus-guarantee"), goal(RERUN, 2)],
    "a lost fate point": [goal(WEAPON, owned=1, pity=2, situation="fate-point"), goal(WEAPON)],
    "one already met": [goal(CHARACTER), goal(CHARACTER, owned=1), goal(CHARACTER)],
    "another kind": [goal(("Arknights", "Joint Operation"), pity=1), goal(SINGLE)],
}


def quickened(wanted):
    models = range(len(wanted.banner.models))
    return put(wanted, {f"banner.models.{m}.rule.hazard": Hazard(base=0.3, hard=3) for m in models})


def chances_done(goals, pulls):
    """A place is (goal, copies won, the pity and state of each pool). No trigger is reached."""
    first = {g.banner.pool_id: g for g in reversed(goals)}
    rules = [first[g.banner.pool_id].rule if g.banner.models[1:] else g.rule for g in goals]
    pools = [list(first).index(g.banner.pool_id) for g in goals]
    places = {(0, 0, ()): 1.0}
    for g in first.values():
        start = start_of(g.banner, g.rule, g.pity_state)
        places = {
            (0, 0, (*held, (start.pity, state))): mass * share
            for (_, _, held), mass in places.items()
            for state, share in start.states
        }
    for _ in range(pulls):
        following = defaultdict(float)
        for (at, won, held), mass in places.items():
            held = list(held)
            while at < len(goals) and won == goals[at].goal.needed:
                pity, state = held[pools[at]]
                held[pools[at]] = pity, pull.state_at_banner_end(rules[at], state)
                at, won = at + 1, 0
            if at == len(goals):
                continue
            pity, state = held[pools[at]]
            hit = pull.hit_odds(rules[at], state).hit[pity]
            moves = [(1 - hit, 0, (pity + 1, state))] * bool(hit < 1)
            moves += [
                (hit * p, i == "A", (0, to)) for p, i, to in pull.hit_outcomes(rules[at], state)
            ]
            for chance, copy, place in moves:
                held[pools[at]] = place
                following[at, won + copy, tuple(held)] += mass * chance
        places, last = following, (len(goals) - 1, goals[-1].goal.needed)
        yield sum(mass for place, mass in places.items() if place[:2] == last)


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_goal_begins_where_the_one_before_it_in_its_pool_ends(name):
    goals = [quickened(each) for each in QUESTIONS[name]]
    wait = solve(chasing(*goals)).wait
    exactly = [wait.exactly(pulls) for pulls in range(1, 26)]
    assert exactly == pytest.approx(list(chances_done(goals, 25)), abs=1e-13)


def test_a_banner_that_carries_nothing_starts_afresh():
    key = "Arknights: Endfield", "Weapon"
    first = goal(key, pity=30, banner_pulls=30)
    apart = sum(solve(chasing(each)).wait.mean for each in (first, goal(key)))
    assert solve(chasing(first, goal(key))).wait.mean == pytest.approx(apart)


def test_both_weapons_can_be_followed():
    apart = sum(solve(chasing(each)).wait.mean for each in (goal(WEAPON, other=1), goal(WEAPON)))
    assert solve(chasing(goal(WEAPON, other=1), goal(WEAPON))).wait.mean == pytest.approx(apart)


@pytest.mark.parametrize(
    "goals",
    [
        [goal(("Arknights: Endfield", "Operator"))] * 2,
        [put(goal(CHARACTER), {"goal.lower_copies": 1}), goal(CHARACTER)],
        [goal(("Genshin Impact", "Any 5★")), goal(CHARACTER)],
    ],
)
def test_a_goal_that_leaves_the_pity_state_open_cannot_be_followed(goals):
    with pytest.raises(InputError, match="cannot follow"):
        chasing(*goals)
