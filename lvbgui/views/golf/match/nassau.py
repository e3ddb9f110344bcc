"""A Nassau's three bets, side by side."""

from lvbgui.engine.golf.match.nassau import bet_holes
from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.engine.golf.match.review import bet_result
from lvbgui.engine.golf.match.scenario import GolfScenario
from lvbgui.views.charts.specs import Column, Table
from lvbgui.views.golf.match import names, wording
from lvbgui.views.text import formatting


def bet_names(scenario: GolfScenario) -> tuple[str, str, str]:
    """Name the bets in order of play."""
    by_start = {1: ("front nine", "back nine"), 10: ("back nine", "front nine")}
    return *by_start.get(scenario.first_hole, ("first nine", "second nine")), "eighteen"


def odds_words(chances: list[float]) -> list[str]:
    """Word chances that make up a whole, so that only what is certain reads as 100%."""
    others = (sum(chances[:at] + chances[at + 1 :]) for at in range(len(chances)))
    return list(map(formatting.chance, chances, others))


def prospects(report: GolfReport) -> str:
    """Give the chance of winning more bets than are lost, which is that of winning the eighteen."""
    scenario, chance = report.scenario, formatting.chance(*report.success)
    both = f" with {names.partner(scenario)}" * scenario.pairs
    return f"{chance} chance to come out ahead on the Nassau{both}"


def result(report: GolfReport) -> str:
    """Give the results of a Nassau that was reviewed to its end."""
    scenario, said = report.scenario, []
    for name, holes in zip(bet_names(scenario), bet_holes(scenario.holes), strict=True):
        lead, left = bet_result(report.reviewed, holes)
        decided = f"{'won' if lead > 0 else 'lost'} the {name} {wording.match_margin(lead, left)}"
        said.append(decided if lead else f"halved the {name}")
    return f"{names.your_side(scenario)} {formatting.listed(said)}"


def bets_table(report: GolfReport) -> Table:
    scenario, bets = report.scenario, report.nassau.bets
    words = {p: said for bet in bets.tolist() for p, said in zip(bet, odds_words(bet), strict=True)}
    columns = [Column("Bet", [name.capitalize() for name in bet_names(scenario)])]
    if scenario.played:
        at_turn = scenario.at_turn if scenario.past_turn else scenario.standing
        leads = at_turn, scenario.standing - at_turn, scenario.standing
        columns.append(Column("Now", [wording.standing_words(scenario, x) for x in leads]))
    for title, chances in zip(("Win", "Halved", "Lose"), bets.T.tolist(), strict=True):
        columns.append(Column(title, chances, words.__getitem__))
    return Table(columns)
