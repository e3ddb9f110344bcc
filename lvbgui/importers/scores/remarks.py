"""What the golfer should know about a reading."""

from dataclasses import dataclass, field

from lvbgui.importers.scores.roles import CellRole, Verdict
from lvbgui.importers.scores.sheet import ScorecardError

MAX_WARNINGS = 100


@dataclass
class Remarks:
    """Collects what the golfer should be told about a file.

    `place` comes before a row's number. `left_out` has the titles of the series that are not used,
    and `no_round` says why the first of them could not be a round.
    """

    place: str = "Row"
    warnings: list[str] = field(default_factory=list)
    unlisted: int = 0
    left_out: dict[str, None] = field(default_factory=dict)
    no_round: str = ""
    said: set[str] = field(default_factory=set)

    def warn(self, row: int, text: str) -> None:
        if len(self.warnings) < MAX_WARNINGS:
            self.warnings.append(self._at(row, text))
        else:
            self.unlisted += 1

    def warn_once(self, row: int, text: str) -> None:
        if text not in self.said:
            self.said.add(text)
            self.warn(row, text)

    def refusal(self, row: int, text: str) -> ScorecardError:
        return ScorecardError(self._at(row, text))

    def misaligned(self, row: int) -> ScorecardError:
        return self.refusal(
            row,
            "its cells do not line up with the headings. Where only spaces separate the cells, "
            "put a dash in each empty one.",
        )

    def pass_on(self, row: int, verdict: Verdict, untitled: str = "this row") -> None:
        """Record what was noticed as the row or column was given its role."""
        text = f"{verdict.why}."
        if verdict.role is CellRole.UNUSED:
            text = f"{quoted(verdict.title) if verdict.title else untitled} is left out: {text}"
            if verdict.title:
                self.left_out[verdict.title] = None
            if verdict.why and not (verdict.warn or self.no_round):
                self.no_round = self._at(row, text)
        if verdict.warn:
            self.warn(row, text)

    def _at(self, row: int, text: str) -> str:
        return f"{self.place} {row}: {text}"


def quoted(text: str) -> str:
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"
