"""Your own record at the course, to set beside the forecast."""

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.views.results.page import Figure
from lvbgui.views.text import formatting


def figures(report: GolfReport) -> list[Figure]:
    if not (record := report.record):
        return []
    if record.points is not None:
        return [Figure(formatting.number(record.points, 1), "your usual points here")]
    return [Figure(formatting.number(record.average, 1), "your average here")]


def words(report: GolfReport) -> str:
    if not (record := report.record):
        return ""
    scores = f"of {record.best}"
    if record.rounds > 1:
        scores = f"averaging {formatting.number(record.average, 1)}, with a best {scores}"
    text = f"Your record here: {formatting.counted(record.rounds, 'full round')} {scores}."
    if record.broke is not None:
        net = " net, on today's strokes," * report.round.is_net
        text += f" You broke {report.scenario.score_to_break}{net} in {record.broke or 'none'}."
    return text
