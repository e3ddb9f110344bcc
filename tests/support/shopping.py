"""Short ways to ask what a goal would cost, and to play the printed order of packs."""

import datetime
import re
from itertools import cycle

from lvbgui.engine.gacha.model.account import Account
from lvbgui.engine.gacha.model.goal import Goal
from lvbgui.engine.gacha.model.pity_state import PityState
from lvbgui.library.gacha.accounts import library_on
from lvbgui.questions.pity import PityQuestion

TODAY = datetime.date(2027, 1, 1)
FRESH = PityState()


def shopping_library(banner, copies=1, state=FRESH, **facts):
    goal = Goal(id="g", name="Her", banner=banner.id, wanted=copies, must=True)
    facts = {"goals": (goal,), "counted_on": TODAY} | facts
    account = Account(id="a", game=banner.game_id, name="Main", **facts)
    return library_on(account.with_pity_state(banner, banner.models[0].rule, state), [banner])


def asking_cost(library):
    """The scenario that the Pity tab solves."""
    return PityQuestion(asks_cost=True).resolve(library, TODAY)


def played(lines, packs, chance_with):
    """Follow the lines as worded, and give the mean and the worst case in hundredths.

    `chance_with(bought)` is the chance of being done once so much currency has been bought.
    """
    by_price, seen = {pack.price: pack for pack in packs}, set()
    bought = spent = mean = 0
    for line in lines:
        lengths = r"once|once each|up to ([\d,]+) times|(until you are done)"
        wording = rf"(?:The|Then the) (.+) pack, (?:{lengths})"
        named, times, to_the_end = re.fullmatch(wording, line).groups()
        prices = (float(re.sub(r"[^\d.]", "", each)) for each in named.split(", then the "))
        run = [by_price[round(100 * each)] for each in prices]
        for pack in cycle(run) if to_the_end else run * int((times or "1").replace(",", "")):
            short = 1 - chance_with(bought)
            if to_the_end and not short:
                break
            assert short > 0
            mean, spent = mean + short * pack.price, spent + pack.price
            bought += pack.amount if pack in seen else pack.first or pack.amount
            seen.add(pack)
    assert chance_with(bought) == 1
    return mean, spent
