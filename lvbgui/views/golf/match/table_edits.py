"""Changes to a table of chances, and giving a hole its own."""

from collections.abc import Iterable

from lvbgui.changes import get, put
from lvbgui.engine.golf.match.scenario import GolfScenario, Override
from lvbgui.engine.golf.match.setup import lay_out, sketches_of
from lvbgui.engine.golf.model.chance_table import ChanceTable, Strategy, table_of
from lvbgui.engine.validation import MAX_NAME, unused_name


def with_new_strategy(scenario: GolfScenario, path: str) -> GolfScenario:
    table: ChanceTable = get(scenario, path)
    added = Strategy(name=unused_name("New", table.names), chances=table.opponent)
    return put(scenario, {f"{path}.strategies": (*table.strategies, added)})


def with_scores(scenario: GolfScenario, path: str, scores: Iterable[int]) -> GolfScenario:
    """A new score starts at 0%. Dropping one leaves totals that the form offers to scale."""
    table: ChanceTable = get(scenario, path)
    wanted = tuple(sorted(scores))

    def moved(chances: tuple[float, ...]) -> tuple[float, ...]:
        by_score = dict(zip(table.scores, chances, strict=True))
        return tuple(by_score.get(score, 0.0) for score in wanted)

    strategies = tuple(Strategy(name=s.name, chances=moved(s.chances)) for s in table.strategies)
    changed = ChanceTable(scores=wanted, strategies=strategies, opponent=moved(table.opponent))
    return put(scenario, {path: changed})


def with_override(scenario: GolfScenario, number: int) -> GolfScenario:
    """Starts from the chances that the hole has now."""
    round_ = lay_out(scenario, sketches_of(scenario))
    play = round_.plays[round_.numbers.index(number)]
    ways = slice(len(play.names) - (play.shot is not None))
    names = [name[:MAX_NAME].strip() for name in play.names[ways]]
    table = table_of(names, [*play.mine[ways], play.theirs])
    override = Override(hole=number, table=table)
    return put(scenario, {"overrides": (*scenario.overrides, override)})
