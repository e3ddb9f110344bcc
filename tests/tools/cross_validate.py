"""How well past rounds predict unseen ones: python tests/tools/cross_validate.py SCORES.csv

Five-fold by round, for each player with over a thousand holes, scored on holes with at least
five plays in the other folds. Each plays off the index that those folds suggest.
Prints the mean log loss; lower is better.
"""

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

from lvbgui.engine.golf.match.player_model import learn
from lvbgui.engine.golf.model.course import BEST_SCORE, SCORES, WORST_SCORE
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.validation import InputError
from lvbgui.importers.scores.conversion import Venue, course_from, rounds_from
from lvbgui.importers.scores.decoding import contents_of_file
from lvbgui.importers.scores.reading import read
from lvbgui.library.golf.current import index_or_example

FOLDS = 5
# A narrower range than the model's, so that adding 0.5 to each count is not a straw man.
BINS = SCORES.clip(-1, 4) + 1


def binned(chances):
    return np.bincount(BINS, chances)


def column(played, hole):
    to_par = played.strokes[hole] - played.tee.pars[hole]
    return np.clip(to_par, BEST_SCORE, WORST_SCORE) - BEST_SCORE


def losses(rounds):
    for fold in range(FOLDS):
        seen = [played for at, played in enumerate(rounds) if at % FOLDS != fold]
        kept = rounds_from(seen, lambda played: Venue(played.course.name), day_first=None)
        player = Player(rounds=tuple(kept))
        index = index_or_example(player)
        columns = [column(played, hole) for played in seen for hole in played.strokes]
        pooled = binned(np.bincount(columns, minlength=len(SCORES))) + 0.5
        for played in rounds[fold::FOLDS]:
            try:
                course = course_from(played.course, "course", played.course.name, played.tee)
            except InputError:
                continue
            learned = learn(player, course, course.tees[0], index)
            for hole in played.strokes:
                if learned.plays[hole - 1] >= 5:
                    estimates = {
                        "That hole's counts + 0.5": binned(learned.counts[hole - 1]) + 0.5,
                        "One distribution for all holes": pooled,
                        "The model at the player's index": binned(learned.expected[hole - 1]),
                        "With the player's shape": binned(learned.model[hole - 1]),
                        "With that hole's counts (used)": binned(learned.chances[hole - 1]),
                    }
                    for name, weights in estimates.items():
                        yield name, -np.log(weights[BINS[column(played, hole)]] / weights.sum())


def cross_validate(path, least_holes=1000):
    by_player, found = defaultdict(list), defaultdict(list)
    for played in read(contents_of_file(path)).rounds:
        by_player[played.player].append(played)
    for rounds in by_player.values():
        if sum(len(played.strokes) for played in rounds) > least_holes:
            for name, loss in losses(rounds):
                found[name].append(loss)
    return {name: np.array(values) for name, values in found.items()}


if __name__ == "__main__":
    results = cross_validate(Path(sys.argv[1]))
    *_, used = results.values()
    print(f"{len(used):,} holes. Log loss, and its excess over the last line ± standard error:")
    for name, values in results.items():
        excess = values - used
        error = excess.std() / np.sqrt(len(used))
        print(f"{name:34}{values.mean():.3f}  {excess.mean():+.3f} ± {error:.3f}")
