"""Your own record at the course, to set beside the forecast."""

from lvbgui.engine.golf.match.report import GolfReport
from lvbgui.views.text import formatting


def words(report: GolfReport) -> str:
    if not (record := report.record):
        return ""
    scores = f"of {record.best}"
    if record.rounds > 1:
        scores = f"averaging {formatting.number(record.average, 1)}, with a best {scores}"
    text = f"Your record here: {formatting.counted(record.rounds, 'full round')} {scores}."
    if record.points is not None:
        text += f" On today's strokes you average {formatting.number(record.points, 1)} points."
    if record.broke is not None:
        net = " net, on today's strokes," * report.round.is_net
        times = record.broke or "none"
        text += f" You broke {report.scenario.score_to_break}{net} in {times} of them."
    return text
