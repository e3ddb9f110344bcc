"""Progress through several passes, weighed by the time that each banner is expected to take."""

from lvbgui.engine.plan.stage import Stage
from lvbgui.engine.plan.staging import seconds_for
from lvbgui.engine.work_budget import Checkpoint


class Progress:
    """A Tick for so many passes over these stages. Any further work counts as nearly done."""

    def __init__(self, checkpoint: Checkpoint, stages: list[Stage], passes: int) -> None:
        self._checkpoint = checkpoint
        self._total = passes * sum(_seconds(stage, stage.pulls + 1) for stage in stages)
        self._done = 0.0

    def __call__(self, stage: Stage, counts: int) -> None:
        self._done += _seconds(stage, counts)
        self._checkpoint(min(self._done / self._total, 1.0))


def _seconds(stage: Stage, counts: int) -> float:
    return seconds_for(stage, stage.shape[0], counts)
