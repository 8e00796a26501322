"""Work out why the latest games were lost. Each is judged once, and the verdict is stored."""

from __future__ import annotations

from typing import NamedTuple

from minesweeper.coach import progress
from minesweeper.coach.review.loss import why_lost
from minesweeper.coach.review.moments import MomentKind
from minesweeper.coach.techniques import Technique
from minesweeper.controller.history.progress import Progress
from minesweeper.language import _, format_number, format_share, ngettext
from minesweeper.solver.task import Task, checkpoint

MAX_LOSSES = 200
_VERDICTS_PER_WRITE = 20
_MISTAKES = MomentKind.NEEDLESS, MomentKind.CERTAIN_MINE, MomentKind.WRONG_FLAG
_CAUSES = MomentKind.FORCED, *_MISTAKES, MomentKind.TANGLED


class LossGroup(NamedTuple):
    """This counts the losses that have the same cause, or that missed the same technique."""

    label: str
    games: int
    technique: Technique | None = None  # Its puzzles help to avoid such losses.


class HowILose:
    """This judges and counts losses. Call `work` while `waiting` is above 0, and then `close`."""

    def __init__(self, games: Progress) -> None:
        self._history = games.history
        found = games.query.losses(MAX_LOSSES)
        self._verdicts = [
            (loss.cause, loss.technique or "") for loss in found if loss.cause is not None
        ]
        self._unjudged = [loss.game_id for loss in reversed(found) if loss.cause is None]
        self._unwritten: list[tuple[str, str, str]] = []
        self._task = Task(self._judge)

    @property
    def waiting(self) -> int:
        """The number of losses that have not been judged yet."""
        return len(self._unjudged)

    @property
    def judged(self) -> int:
        return progress.losses(self._verdicts).judged

    @property
    def causes(self) -> list[LossGroup]:
        counts = progress.losses(self._verdicts).causes
        return [
            LossGroup(
                kind.label,
                counts[kind.value],
                Technique.GUESS if kind is MomentKind.FORCED else None,
            )
            for kind in _CAUSES
            if kind is not MomentKind.TANGLED or counts[kind.value]
        ]

    @property
    def missed(self) -> list[LossGroup]:
        """The techniques that would have saved a game, with the most often missed first."""
        counts = progress.losses(self._verdicts).techniques
        groups = [
            LossGroup(technique.label, counts[technique.value], technique)
            for technique in Technique
        ]
        return sorted((group for group in groups if group.games), key=lambda group: -group.games)

    @property
    def headline(self) -> str:
        counts = progress.losses(self._verdicts).causes
        avoidable = sum(counts[kind.value] for kind in _MISTAKES)
        if not self.judged:
            return (
                _("Judging your losses…") if self.waiting else _("No losses here in this period.")
            )
        if not avoidable:
            return _("No loss here came from a mistake.")
        text = _("{share} of your losses could have been avoided.")
        return text.format(share=format_share(avoidable / self.judged))

    @property
    def note(self) -> str:
        """The line under the tables, which says how many losses they are based on."""
        if self.waiting:
            text = ngettext(
                "Still judging {count} game…", "Still judging {count} games…", self.waiting
            )
            return text.format(count=format_number(self.waiting))
        if not self.judged:
            return ""
        text = ngettext("From {count} loss.", "From your last {count} losses.", self.judged)
        sentences = [text.format(count=format_number(self.judged))]
        if self.missed:
            sentences.append(_("Double-click a pattern to practise it."))
        return " ".join(sentences)

    def work(self, seconds: float) -> None:
        """Judge losses for about this many seconds."""
        if self._task.run_for(seconds):
            self._task.result()
        if len(self._unwritten) >= _VERDICTS_PER_WRITE or not self.waiting:
            self._write()

    def close(self) -> None:
        """Stop judging, and store the verdicts reached so far."""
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
                if loss.technique and loss.technique is not Technique.GUESS:
                    technique = loss.technique.value
            self._verdicts.append((cause, technique))
            self._unwritten.append((cause, technique, self._unjudged.pop()))
            checkpoint()

    def _write(self) -> None:
        if self._unwritten:
            self._history.save_loss_causes(self._unwritten)
        self._unwritten = []
