"""Scores the Golf tab's forecasts against real rounds: python tests/tools/backtest.py FILE [--json]

FILE has a row for each hole, with the columns golfer, round, day, course, rating, slope, par,
stroke_index, length, strokes, index and cap. `day` orders the rounds, `index` is the one held
before the round, and `cap` is the most over par that the group writes down. Each round with an
index is forecast twice: from that index, and from it and the golfer's rounds on earlier days.
"""

import argparse
import csv
import datetime
import itertools
import json
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.engine.golf.match.solve import solve
from lvbgui.engine.golf.model.course import BEST_SCORE, WORST_SCORE, Course, Hole, Tee
from lvbgui.engine.golf.model.player import Player
from lvbgui.engine.golf.model.round import Round
from lvbgui.engine.golf.model.scoring import BEST_NET

FIRST_DAY = datetime.date(2000, 1, 1)
LEAST_CHANCE = 1e-6  # so that no one round costs more than 13.8
MODES = {"index": "From the index", "rounds": "With past rounds"}


class Card(NamedTuple):
    golfer: str
    index: float | None
    cap: int
    course: Course
    played: Round


def read(path):
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        rounds = itertools.groupby(csv.DictReader(file), lambda row: (row["golfer"], row["round"]))
        return [card_of(list(rows)) for _, rows in rounds]


def card_of(rows):
    def number(row, column, kind=int):
        return kind(row[column]) if row[column] else None

    first = rows[0]
    holes = tuple(
        Hole(
            par=int(row["par"]), stroke_index=int(row["stroke_index"]), length=number(row, "length")
        )
        for row in rows
    )
    rated = {"rating": number(first, "rating", float), "slope": number(first, "slope")}
    course = Course(
        id=first["course"], name=first["course"], tees=(Tee(name="Tee", holes=holes, **rated),)
    )
    played = Round(
        id=first["round"],
        date=FIRST_DAY + datetime.timedelta(int(first["day"])),
        course=course.id,
        course_name=course.name,
        tee=course.tees[0],
        strokes=tuple(int(row["strokes"]) for row in rows),
    )
    cap = number(first, "cap") or WORST_SCORE
    return Card(first["golfer"], number(first, "index", float), cap, course, played)


def forecast(card, earlier):
    """Gross totals to par, and their chances. A points table of minus the score caps the holes."""
    me = Player(index=card.index, rounds=earlier)
    terms = {"course": card.course, "holes": card.course.size, "me": me, "net": False}
    if card.cap > -BEST_NET:
        finish = solve(GolfScenario(format="break_score", **terms)).finish
        return finish.standings, finish.chances
    points = tuple(-min(score, card.cap) for score in range(BEST_NET, 1 - BEST_NET))
    finish = solve(GolfScenario(format="most_points", points=points, **terms)).finish
    return -finish.standings, finish.chances


def judged(totals, chances, total):
    """How much of the total's chance lies in the middle 80%, and the log score.

    A total on the edge of the range counts in part, so a true forecast averages exactly 80%.
    """
    below, here = chances[totals < total].sum(), max(chances[totals == total].sum(), 1e-12)
    low, high = np.clip((np.array([0.1, 0.9]) - below) / here, 0, 1)
    return high - low, -np.log(max(here, LEAST_CHANCE))


def scores(cards, mode):
    """(in the 80% range, log score) for each card that has an index."""
    rounds = defaultdict(list)
    for card in cards:
        rounds[card.golfer].append(card.played)
    for card in cards:
        if card.index is not None:
            played = card.played
            known = rounds[card.golfer] if mode == "rounds" else ()
            earlier = tuple(each for each in known if each.date < played.date)
            to_par = np.subtract(played.strokes, [hole.par for hole in played.tee.holes])
            yield judged(*forecast(card, earlier), to_par.clip(BEST_SCORE, card.cap).sum())


def backtest(cards):
    means = {mode: np.mean(list(scores(cards, mode)), axis=0).tolist() for mode in MODES}
    return {mode: {"in80": in80, "log": log} for mode, (in80, log) in means.items()}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--json", action="store_true", help="print only the figures")
    given = parser.parse_args(arguments)
    cards = read(given.file)
    if not (golfers := [card.golfer for card in cards if card.index is not None]):
        parser.error("No round in this file has an index.")
    results = backtest(cards)
    if given.json:
        print(json.dumps(results))
        return
    print(f"{len(golfers):,} rounds with an index, by {len(set(golfers))} golfers")
    for mode, result in results.items():
        print(
            f"{MODES[mode]}: {result['in80']:.1%} in the 80% range, log score {result['log']:.3f}"
        )


if __name__ == "__main__":
    main()
