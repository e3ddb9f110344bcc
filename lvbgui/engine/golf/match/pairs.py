"""A pair's chances on a hole: the better of two balls, or one ball that they share."""

import numpy as np

from lvbgui.engine.arrays import Floats, Ints
from lvbgui.engine.golf.match.choices import Ball
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.strokes import parts_of
from lvbgui.engine.golf.model.course import SCORES, STANDARD_SLOPE
from lvbgui.engine.golf.model.handicap import course_handicap, rating_of

# Indexes, and what the better of two tee shots takes off them in the shot-by-shot model.
_SECOND_DRIVE = (5, 15, 27, 45), (2.2, 3.3, 4.4, 5.6)


def better_balls(chances: list[Floats], offsets: Ints) -> tuple[list[Floats], Ints]:
    """Give each side's chances of its lower net score, and the net scores that they run over.

    `chances` are (holes, forms, rows, SCORES) for each ball, partners together, and `offsets`
    (balls, holes) turn their scores into net ones. A side has every pair of its golfers' forms,
    given which the balls are independent.
    """
    nets = np.arange(SCORES[0] + offsets.min(), SCORES[-1] + offsets.max() + 1)
    moves = (SCORES + offsets[..., None])[..., None] == nets
    balls = [gross @ move[:, None] for gross, move in zip(chances, moves, strict=True)]
    return [_lower(*pair) for pair in zip(balls[::2], balls[1::2], strict=True)], nets


def _lower(first: Floats, second: Floats) -> Floats:
    """Give the chances of the lower score: P(min = k) = P(a = k) P(b >= k) + P(b = k) P(a > k).

    Nothing is subtracted, so a score that cannot happen keeps a chance of exactly 0.
    """
    at_least = np.tri(first.shape[-1])
    first, second = first[:, :, None], second[:, None]
    lower: Floats = first * (second @ at_least) + second * (first @ np.tril(at_least, -1))
    return lower.reshape(len(lower), -1, *lower.shape[3:])


def shared_index(scenario: GolfScenario, ball: Ball) -> float:
    """Give the index of the single golfer whom a shared ball is assumed to score like.

    On the ball's card, that golfer plays to the mean of the scores that the two play to from
    their own tees, weighted as the side's handicap is. In greensomes they also gain a second drive.
    """
    numbers = [at % scenario.size + 1 for at in range(18)]
    ratings = [rating_of(scenario.tee_of(role), numbers) for role in ball]
    handicaps = list(map(course_handicap, map(scenario.index_of, ball), ratings))
    parts = parts_of(scenario.played_as, handicaps)
    each = zip(parts, handicaps, ratings, strict=True)
    score = sum(part * (handicap + rated.par) for part, handicap, rated in each) / sum(parts)
    index = float((score - ratings[0].rating) * STANDARD_SLOPE / ratings[0].slope)
    if scenario.played_as == "greensomes":
        index -= float(np.interp(index, *_SECOND_DRIVE))
    return index
