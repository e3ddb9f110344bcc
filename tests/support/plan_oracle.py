"""A plan worked out pull by pull in exact fractions, sharing no code with the engine.

What the player knows of a pool is its pity and a weight for each state that they may be in.
"""

from collections import defaultdict
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import comb

from lvbgui.engine.gacha.pity_state import start_of
from tests.support.pull_oracle import exact, hit_chance


def known(weights):
    merged = defaultdict(Fraction)
    for name, weight in weights:
        merged[name] += weight
    total = sum(merged.values())
    return total, tuple(sorted((name, weight / total) for name, weight in merged.items()))


def one_pull(rule, states, pity, made, streak):
    """Yields (chance, copies won, states, pity, streak)."""
    by_name = {state.name: state for state in rule.states}
    pull = min(pity + 1, rule.hazard.hard or pity + 1)  # pity may come from a longer rule
    seen = defaultdict(list)
    for name, weight in states:
        state = by_name[rule.triggered(name, made, streak)]
        hit = 1 if state.force_top else hit_chance(rule.hazard, pull)
        if hit < 1:
            seen[None, ""].append((state.name, weight * (1 - hit)))
        for edge in (edge for edge in state.edges if hit and edge.chance):
            look = by_name[edge.to].label or edge.to
            seen[edge.item, look].append((edge.to, weight * hit * exact(edge.chance)))
    count = made + 1
    gifts = sum(
        gift.item != "B" and count in range(gift.first, count + 1, gift.every or count + 1)
        for gift in rule.gifts
    )
    free = [(gifts, 1)]
    for side in rule.side_pulls:
        if (side.at, side.item) == (count, "A"):
            p, n = exact(side.chance), side.count
            free = [(gifts + k, comb(n, k) * p**k * (1 - p) ** (n - k)) for k in range(n + 1)]
    for (item, _), weights in seen.items():
        chance, after = known(weights)
        run = 0 if any(item == trigger.reset_on for trigger in rule.streaks) else streak + 1
        for extra, share in free:
            yield chance * share, (item == "A") + extra, after, 0 if item else pity + 1, run


def worth_of(scenario, pulls_when=None):
    """The best plan's; or that of `pulls_when(target, pulls in hand, pulls made here)`."""
    targets = scenario.targets
    firsts = {target.pool: target for target in reversed(targets)}
    starts = {
        pool: start_of(target.banner, target.rule, scenario.pity_state_in(pool))
        for pool, target in firsts.items()
    }
    worths = [(0, *accumulate(map(exact, target.worths))) for target in targets]

    @cache
    def arrive(number, held, pools):
        if number == len(targets):
            return held * exact(scenario.saved_worth)
        target = targets[number]
        start = starts[target.pool]
        clocks = (start.banner_pulls, start.streak) if target is firsts[target.pool] else (0, 0)
        return play(number, held + target.income, pools, 0, 0, *clocks)

    @cache
    def play(number, held, pools, copies, made, banner_pulls, streak):
        target = targets[number]
        rule, wanted = target.rule, len(target.worths)
        states, pity = dict(pools)[target.pool]

        def moved(states, pity):
            return tuple((dict(pools) | {target.pool: (states, pity)}).items())

        def pull():
            return sum(
                chance
                * play(
                    number,
                    held - 1,
                    moved(*place),
                    min(copies + won, wanted),
                    made + 1,
                    banner_pulls + 1,
                    run,
                )
                for chance, won, *place, run in one_pull(rule, states, pity, banner_pulls, streak)
            )

        def stop():
            kept = [(dict(rule.at_banner_end).get(name, name), weight) for name, weight in states]
            if later := [each.rule for each in targets[number + 1 :] if each.pool == target.pool]:
                names = later[0].names
                kept = [(name if name in names else names[0], weight) for name, weight in kept]
            place = moved(known(kept)[1], pity * rule.pity_carries)
            return worths[number][copies] + arrive(number + 1, held, place)

        if made % target.step:
            return pull()
        if copies == wanted or held < target.step:
            return stop()
        if pulls_when:
            return pull() if pulls_when(target, held, made) else stop()
        return max(pull(), stop())

    pools = tuple(
        (pool, (known((name, Fraction(share)) for name, share in start.states)[1], start.pity))
        for pool, start in starts.items()
    )
    return float(arrive(0, scenario.pulls, pools))
