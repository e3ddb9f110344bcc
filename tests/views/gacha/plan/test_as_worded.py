"""A reader who knows only the printed words plays random plans, and gets the chances shown."""

import random
import re
from functools import cache

import pytest

from lvbgui.engine.gacha.model.banner import Banner, Model, Price, Words
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.engine.gacha.model.recipe import Recipe, with_recipe
from lvbgui.engine.gacha.model.rule import Hazard, Ramp, Rule
from lvbgui.engine.gacha.plan.report import solve
from lvbgui.views.gacha.plan.presenter import present
from lvbgui.views.text.formatting import chance, narrow_chance, number
from tests.support import plan_oracle
from tests.support.plans import CHARACTER, WEAPON, plan_of
from tests.support.random_plans import random_pity_state, random_rule

solved = cache(solve)
SEEDS = (*range(80), 95)
WORDS = Words(top="5★", copies=tuple(f"C{copy}" for copy in range(12)))
SURE = "once the next 5★ is guaranteed"
ADDS_UP = r"your pulls and pity add up to (\d+) or more"
REACH = r"if you reach this banner with (\d+) pulls? or more, pull until you have it; if not,"
KEEP = r"keep (\d+) pulls?"
HEADLINE = (
    r"(?:Skip [^.]*\. )?(?:Save for now, then )?(?:spend up to (?P<spend>\d+) pulls? on|pull for) "
    r"G(?P<goal>\d+)(?: C(?P<copy>\d+))?(?: now)?(?:(?P<rule>.+): up to (?P<most>\d+) pulls?)?, "
    r"(?:to be certain|for a chance of (?P<chance>.+))"
)

# What each sentence means, given `keeps(n)`: whether the next pull leaves n, and what is in sight.
MEANINGS = {
    r"skip(?: it)?": lambda keeps, at: False,
    r"pull until you have (?:it|C\d+)": lambda keeps, at: True,
    rf"pull, but {KEEP}": lambda keeps, at, n: keeps(n),
    rf"pull only {SURE}(?:, and {KEEP})?": lambda keeps, at, n: at.guaranteed and keeps(n),
    rf"pull, (?:but {KEEP}|keeping none); {SURE}, stop": (
        lambda keeps, at, n: not at.guaranteed and keeps(n)
    ),
    rf"pull, (?:but {KEEP}|keeping none); {SURE}, keep (?:(\d+)|none)": (
        lambda keeps, at, n, if_sure: keeps(if_sure if at.guaranteed else n)
    ),
    rf"pull only while {ADDS_UP}": lambda keeps, at, total: at.held + at.pity >= total,
    rf"pull, but {KEEP} unless {ADDS_UP}": (
        lambda keeps, at, n, total: keeps(n) or at.held + at.pity >= total
    ),
    rf"{REACH} skip it": lambda keeps, at, least: at.began_with >= least,
    rf"{REACH} keep (\d+)": lambda keeps, at, least, n: at.began_with >= least or keeps(n),
}


def meaning(sentence, batch):
    sentence = sentence[0].lower() + sentence[1:]
    for pattern, decide in MEANINGS.items():
        if found := re.fullmatch(pattern, sentence):
            numbers = [int(digits or 0) for digits in found.groups()]
            return lambda at: decide(lambda n: at.held - batch >= n, at, *numbers)
    raise AssertionError(f"not understood: {sentence!r}")


class Reader:
    """Takes the table's rows, and then the headline in place of all that it speaks of."""

    def __init__(self, page, batch, copies):
        columns = {column.heading: column.values for column in page.panes[0][0].chart().columns}
        self.names, self.shown = columns["Goal"], columns["Chance if you do"]
        self.batch, self.rules, self.needs = batch, {}, []
        self.wanted = []
        for goal, (name, text) in enumerate(zip(self.names, columns["What to do"], strict=True)):
            last = int(name.partition(" C")[2] or 0)
            self.wanted.append(range(last + 1 - copies[goal], last + 1))
            sentences = text.split(". ")
            self.needs.append(sentences[0] == f"Only if you got {self.names[goal - 1]}")
            for sentence in sentences[self.needs[-1] :]:
                scope = re.fullmatch(r"C(\d+)(?: to C(\d+))?: (.*)", sentence)
                covered = range(int(scope[1]), int(scope[2] or scope[1]) + 1) if scope else None
                self.follow(goal, covered or self.wanted[goal], scope[3] if scope else sentence)
        self.read_headline(page.answer)

    def follow(self, goal, copies, sentence):
        for copy in copies:
            self.rules[goal, self.wanted[goal].index(copy)] = meaning(sentence, self.batch)

    def read_headline(self, text):
        skips = []
        if re.match("Skip every goal|You have too little", text):
            skips = range(len(self.names))
        elif found := re.match(r"Skip your first (\d+) goals", text):
            skips = range(int(found[1]))
        elif found := re.match(r"Skip ([^.,]*)", text):
            skips = [int(digits) for digits in re.findall(r"G(\d+)", found[1])]
        for goal in skips:
            self.follow(goal, self.wanted[goal], "skip")
        self.most = self.promise = None
        found = re.fullmatch(HEADLINE, text, re.IGNORECASE)
        assert found or len(skips) == len(self.names), text
        if found:
            goal = int(found["goal"])
            copies = range(self.wanted[goal].start, int(found["copy"] or 0) + 1)
            # Plain advice is all in the number of pulls to spend.
            self.follow(goal, copies, f"pull{found['rule'] or ' until you have it'}")
            self.most = int(found["spend"] or found["most"])
            self.promise = goal, len(copies), found["chance"] or "100%"

    def pulls_when(self, sight):
        in_headline = self.promise and (sight.goal, sight.copies) < self.promise[:2]
        if in_headline and sight.began_with - sight.held + self.batch > self.most:
            return False
        return self.rules[sight.goal, sight.copies](sight)


def game_like_rule(dice):
    """Long enough waits that exceptions pay."""
    hazard = Hazard(base=0.02, ramps=(Ramp(first=5, last=7, step=0.3),), hard=7)
    rule = Rule(
        hazard=dice.choice((hazard, hazard, Hazard(base=0.05))), pity_carries=dice.random() < 0.7
    )
    spark = dice.choice((None, None, 8)) if rule.hazard.hard else 8
    return with_recipe(rule, Recipe(featured=0.5, losses=dice.choice((1, 1, None)), spark=spark))


def random_plan(seed):
    dice = random.Random(seed)
    price = dice.choice((None, None, None, Price(currency="gems", batch=2, batch_cost=20)))
    banners = [
        Banner(id=pool, name=pool, pool=pool, price=price, words=WORDS, models=(Model(rule=rule),))
        for pool in "ab"[: dice.randint(1, 2)]
        for rule in [(game_like_rule if seed % 3 else random_rule)(dice)]
    ]
    goals = []
    for goal in range(dice.randint(2, 4)):
        banner = dice.choice(banners)
        worths = tuple(dice.choices((20, 40, 60, 100), k=dice.choice((1, 1, 2, 3))))
        shares = {"must": 0.15, "needs_previous": 0.25, "same_banner": 0.5}
        fields = {field: dice.random() < share for field, share in shares.items()}
        income = dice.choice((0, 0, 3, 6)) if goal else 0
        goals.append((banner, worths, income, fields | {"name": f"G{goal}"}))
    pulls = dice.randrange(4, 20)
    states = {each: random_pity_state(dice, each.models[0].rule)[0] for each in banners}
    return plan_of(pulls, *goals, states=states, confidence=dice.choice((0.5, 0.8, 0.99, 1)))


def check_as_worded(scenario):
    report = solved(scenario)
    page, problem = present(report), report.problem
    reader = Reader(page, problem.batch, [goal.copies for goal in problem.goals])
    links = zip(problem.goals, reader.needs, strict=True)
    as_read = problem._replace(goals=tuple(goal._replace(needs_previous=n) for goal, n in links))
    played = plan_oracle.play(as_read, reader.pulls_when, float)
    met = [copies[-1] for copies in played.copies]
    assert reader.shown == pytest.approx(met, abs=1e-12)
    assert [shown == 1 for shown in reader.shown] == [not any(c[:-1]) for c in played.copies]
    outcome = report.solution.outcome
    left = sum(pulls * share for pulls, share in enumerate(played.left[-1]))
    exact = outcome.everything, outcome.goals_met, outcome.pulls_left
    assert exact == pytest.approx((played.everything, sum(met), left), abs=1e-10)
    if reader.promise:
        goal, copies, promised = reader.promise
        won = played.copies[goal]
        assert promised == chance(sum(won[copies:]), sum(won[:copies]))
    figures = {figure.label.split(",")[0]: figure.value for figure in page.figures}
    true = dict(zip(reader.names, map(narrow_chance, reader.shown), strict=True)) | {
        "that you get everything": chance(exact[0]),
        "goals met on average": f"{number(exact[1], 1)} of {len(met)}",
        "pulls left on average": number(exact[2], 0),
    }
    if report.shortfall:
        assert report.outcome.must_haves == pytest.approx(played.must_haves, abs=1e-12)
        true["that you get every must-have"] = narrow_chance(report.outcome.must_haves)
        is_short = re.search(r"(to reach|would not give) \S+ for", page.advice)
        assert bool(is_short) == (played.must_haves < scenario.account.confidence - 1e-12)
    assert figures.items() <= true.items()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_words_give_the_chances_shown(seed):
    check_as_worded(random_plan(seed))


def test_the_random_plans_have_every_kind_of_exception():
    pages = (present(solved(random_plan(seed))) for seed in SEEDS)
    text = " ".join(" ".join(page.panes[0][0].chart().columns[3].values) for page in pages)
    for words in (SURE, "unless your", "only while", "you reach this banner", "Only if you got"):
        assert words in text


@pytest.mark.parametrize("second", [CHARACTER, WEAPON], ids=["one pool", "two"])
def test_the_words_give_the_chances_shown_in_a_real_game(second):
    goals = (CHARACTER, (40,), 0, {"name": "G0"}), (second, (100,), 10, {"name": "G1"})
    check_as_worded(plan_of(25, *goals, pity_state=PityState(pity=65)))
