"""How the latest games were lost. Each is judged once, when it is first asked about."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach import progress
from minesweeper.coach.review.loss import why_lost
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Progress
from minesweeper.core.text.plain_text import share_text
from minesweeper.solver.task import Task, checkpoint

MOST_LOSSES = 200
_VERDICTS_A_WRITE = 20
_CAUSES = {
    MomentKind.FORCED: "Forced guess",
    MomentKind.NEEDLESS: "Needless guess",
    MomentKind.CERTAIN_MINE: "Certain mine opened",
    MomentKind.WRONG_FLAG: "Wrong flag",
    MomentKind.TANGLED: "Too tangled to judge",
}


class Share(NamedTuple):
    label: str
    games: int
    technique: Technique | None = None  # Of the puzzles that help with it.


class HowILose:
    """Call `work` while `waiting` is above 0, and `close` at the end."""

    def __init__(self, games: Progress) -> None:
        self._history = games.history
        found = games.query.losses(MOST_LOSSES)
        self._verdicts = [
            (cause, technique or "") for _, cause, technique in found if cause is not None
        ]
        self._unjudged = [game for game, cause, _ in reversed(found) if cause is None]
        self._unwritten: list[tuple[str, str, str]] = []
        self._task = Task(self._judge)

    @property
    def waiting(self) -> int:
        return len(self._unjudged)

    @property
    def judged(self) -> int:
        return progress.losses(self._verdicts).judged

    @property
    def causes(self) -> list[Share]:
        counts = progress.losses(self._verdicts).causes
        return [
            Share(label, counts[kind.value], Technique.GUESS if kind is MomentKind.FORCED else None)
            for kind, label in _CAUSES.items()
            if kind is not MomentKind.TANGLED or counts[kind.value]
        ]

    @property
    def missed(self) -> list[Share]:
        """The ideas that would have saved a game, the most missed first."""
        counts = progress.losses(self._verdicts).techniques
        shares = [
            Share(technique.label, counts[technique.value], technique) for technique in Technique
        ]
        return sorted((share for share in shares if share.games), key=lambda share: -share.games)

    @property
    def headline(self) -> str:
        counts = progress.losses(self._verdicts).causes
        mistakes = MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG
        avoidable = sum(counts[kind.value] for kind in mistakes)
        if not self.judged:
            return "Judging your losses…" if self.waiting else "No losses here in this period."
        if not avoidable:
            return "No loss here came from a mistake."
        return f"{share_text(avoidable / self.judged)} of your losses could have been avoided."

    @property
    def note(self) -> str:
        if self.waiting:
            return f"Still judging {progress.games_text(self.waiting)}…"
        if not self.judged:
            return ""
        basis = "From 1 loss." if self.judged == 1 else f"From your last {self.judged} losses."
        return f"{basis} Double-click a pattern to practise it." if self.missed else basis

    def work(self, seconds: float) -> None:
        if self._task.run_for(seconds):
            self._task.result()
        if len(self._unwritten) >= _VERDICTS_A_WRITE or not self.waiting:
            self._write()

    def close(self) -> None:
        self._task.drop()
        self._write()

    def _judge(self) -> None:
        while self._unjudged:
            game, cause, technique = self._unjudged[-1], "", ""
            try:
                loss = why_lost(self._history.replay(game))
            except ValueError:
                loss = None
            if loss is not None:
                cause = loss.kind.value
                technique = (
                    loss.technique.value
                    if loss.technique and loss.technique is not Technique.GUESS
                    else ""
                )
            self._verdicts.append((cause, technique))
            self._unwritten.append((cause, technique, self._unjudged.pop()))
            checkpoint()

    def _write(self) -> None:
        if self._unwritten:
            self._history.note_cause(self._unwritten)
        self._unwritten = []
