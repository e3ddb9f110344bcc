"""What a banner pays back for each pull in the long run, for questions that can use a mean."""

import numpy as np

from lvbgui.engine.gacha.model.average_rate import average_rate
from lvbgui.engine.gacha.model.banner import Banner
from lvbgui.engine.gacha.model.pity_state import hit_matrix, long_run
from lvbgui.engine.gacha.model.pull import state_at_banner_end
from lvbgui.engine.gacha.model.rule import Rule


def mean_refund(banner: Banner, rule: Rule, maxed: float | None, copy: int = 1) -> float:
    """Give the pulls that a pull pays back on average: a budget b stretches to b / (1 - this).

    Each copy of the item wanted is taken to be number `copy`, and the last on its banner.
    """
    lower, refunds = banner.lower_rarity, banner.refunds
    if maxed is None or not (lower and refunds):
        return 0.0
    a_lower_hit = refunds.lower + maxed * lower.characters * (refunds.lower_maxed - refunds.lower)
    won, lost, names = hit_matrix(rule, ("A",)), hit_matrix(rule, ("B", "off")), rule.names
    ending = np.eye(len(names))[[names.index(state_at_banner_end(rule, name)) for name in names]]
    wanted = float(long_run(won @ ending + lost) @ won.sum(axis=1))
    a_copy = refunds.for_copy(copy, last=len(banner.words.copies) or copy)
    a_top_hit = wanted * a_copy + (1 - wanted) * refunds.for_another
    top_rate = average_rate(rule.hazard)
    return lower.rate_beside(rule.hazard) * a_lower_hit + top_rate * a_top_hit
