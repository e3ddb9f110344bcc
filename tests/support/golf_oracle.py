"""A round by brute force, in exact fractions, from a case in the reference files' form."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod


def sign(number):
    return (number > 0) - (number < 0)


def shares(weights):
    return [(int(score), Fraction(n, sum(weights.values()))) for score, n in weights.items()]


class Oracle:
    def __init__(self, case):
        self.case, self.holes, self.format = case, case["holes"], case["format"]
        self.value = cache(self.value)
        self.tie_won = self.best_playoff() if "extra_holes" in case else None

    def swings(self, hole, strategy):
        """Every pair of scores, as (change in the standing, chance)."""
        hole = self.holes[hole]
        theirs = shares(hole["opp"]["normal"]) if "opp" in hole else [(0, 1)]
        for (mine, p), (against, q) in product(shares(hole["me"][strategy]), theirs):
            net = mine - hole["strokes"]
            if self.format.startswith("stableford"):
                points = self.case["points"]
                yield points[str(max(-4, min(net, 2)))], p
            else:
                swing = {"stroke": against - net, "match": sign(against - net), "target": net}
                yield swing[self.format], p * q

    def best_playoff(self):
        """The best of all ways to give each extra hole a strategy, by a geometric series."""
        cycle, chances = self.case["extra_holes"], []
        for plays in product(*(self.holes[hole]["me"] for hole in cycle)):
            swings = [list(self.swings(*play)) for play in zip(cycle, plays, strict=True)]
            won = [sum(p for swing, p in hole if swing > 0) for hole in swings]
            halved = [sum(p for swing, p in hole if swing == 0) for hole in swings]
            if prod(halved) < 1:
                in_one_lap = sum(prod(halved[:at]) * chance for at, chance in enumerate(won))
                chances.append(Fraction(in_one_lap) / (1 - prod(halved)))
        return max(chances, default=None)

    def is_over(self, played, standing):
        left = len(self.holes) - played
        return not left or (self.format == "match" and abs(standing) > left)

    def payoff(self, standing):
        if self.format == "stableford_mean":
            return standing
        if self.format == "target":
            return standing <= self.case["target"]
        if self.format == "stableford_target":
            return standing >= self.case["target"]
        if "extra_holes" in self.case:
            return (0, self.tie_won, 1)[sign(standing) + 1]
        return self.case["payoff"][("loss", "draw", "win")[sign(standing) + 1]]

    def options(self, played, standing):
        return {
            name: sum(
                p * self.value(played + 1, standing + d) for d, p in self.swings(played, name)
            )
            for name in self.holes[played]["me"]
        }

    def value(self, played, standing):
        if self.is_over(played, standing):
            return self.payoff(standing)
        return max(self.options(played, standing).values())

    def finish(self, played, standing):
        """The chance of each (standing, holes left) at the end, under the first best play."""
        if self.is_over(played, standing):
            return Counter({(standing, len(self.holes) - played): 1})
        options, total = self.options(played, standing), Counter()
        for swing, chance in self.swings(played, max(options, key=options.get)):
            for end, share in self.finish(played + 1, standing + swing).items():
                total[end] += chance * share
        return total
