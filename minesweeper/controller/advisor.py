"""The solver as a front end meets it: a hint in stages, the odds, and the verdict on a loss.

Nothing here blocks. A request starts a task, and `work` moves the tasks on a slice at a time.
The solver itself is imported inside the tasks, which keeps it out of start-up.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState, touches_number
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.core.text.plain_text import percent_of, sentence
from minesweeper.core.text.rich_text import RichText, words

if TYPE_CHECKING:
    from minesweeper.solver.task import Task

Result = TypeVar("Result")

# Most answers come within this, and so appear in the same frame as the request.
_AT_ONCE_SECONDS = 0.02
# By how many numbers prove a cell, and whether they need the mine count.
_WHERE_TO_LOOK = {
    (0, False): "Look at the open cells.",
    (0, True): "Look at the mine counter.",
    (1, False): "Look at the marked number.",
    (1, True): "Look at the marked number and the mine counter.",
    (2, False): "Look at the marked numbers.",
    (2, True): "Look at the marked numbers and the mine counter.",
}


class HintStage(NamedTuple):
    words: RichText = ()
    plain: str = ""  # The same for a display without colour, where that differs.
    highlights: Mapping[Cell, Highlight] = MappingProxyType({})
    has_more: bool = False


class Advisor:
    def __init__(self) -> None:
        self.odds: dict[Cell, float] = {}
        self.odds_refusal = ""
        self._far_odds: float | None = None
        self._odds_of: Position | None = None
        self._odds_task: Task[tuple[dict[Cell, float], float | None]] | None = None
        self._stages: list[HintStage] = []
        self._stage = 0
        self._remark = ""
        self._advice_task: Task[list[HintStage]] | None = None

    @property
    def busy(self) -> bool:
        return self._odds_task is not None or self._advice_task is not None

    @property
    def advice(self) -> HintStage | None:
        if not self._stages:
            return HintStage(words(self._remark)) if self._remark else None
        return self._stages[self._stage]._replace(has_more=self._stage + 1 < len(self._stages))

    @property
    def is_advising(self) -> bool:
        return self.advice is not None or self._advice_task is not None

    def odds_remark(self, mode: Mode) -> str:
        """What the odds on show mean, with the one figure that all far cells share."""
        far = (
            ""
            if self._far_odds is None
            else f" Far from any number: {percent_of(self._far_odds)}%."
        )
        caveat = " They assume a random layout." if mode.needs_no_guess else ""
        return self.odds_refusal or f"The odds of a mine.{far}{caveat}"

    def hint(self, position: Position, near: Cell | None) -> None:
        """Start a hint, or go on to its next stage. After the last, its reasons start over."""
        self._remark = ""
        if self._stages:
            last = len(self._stages) - 1
            self._stage = self._stage + 1 if self._stage < last else min(2, last)
        elif self._advice_task is not None:
            self._stage += 1  # A press that comes before the answer is not lost.
        else:
            self._advice_task = start(lambda: _hint_stages(position, near))
            self.work(_AT_ONCE_SECONDS)

    def judge(self, lost: GameState, mode: Mode = Mode.CLASSIC) -> None:
        self.dismiss()
        board, moves = lost.board, tuple(lost.moves)
        self._advice_task = start(lambda: _verdict(GameState(board, moves), mode))

    def say(self, remark: str) -> None:
        """Show a line of our own, until a move or a hint replaces it."""
        self.dismiss()
        self._remark = remark

    def dismiss(self) -> None:
        if self._advice_task is not None:
            self._advice_task.drop()
        self._advice_task = None
        self._stages, self._stage, self._remark = [], 0, ""

    def track_odds(self, position: Position | None) -> None:
        """Keep `odds` true of this position, or empty for None."""
        if position is not None:
            # The solver ignores flags, so placing one is no reason to start again.
            unflagged = position.tiles.replace(bytes([FLAG]), bytes([COVERED]))
            position = Position(position.field, unflagged)
        if position == self._odds_of:
            return
        if self._odds_task is not None:
            self._odds_task.drop()
        self.odds, self._far_odds, self.odds_refusal = {}, None, ""
        self._odds_of, self._odds_task = position, None
        if position is not None:
            self._odds_task = start(lambda: _odds(position))
            self.work(_AT_ONCE_SECONDS)

    def work(self, seconds: float) -> None:
        if self._advice_task is not None:
            if self._advice_task.run_for(seconds):
                finished, self._advice_task = self._advice_task, None
                try:
                    self._stages = finished.result()
                except ValueError as refusal:
                    self._stages = [HintStage(words(sentence(refusal)))]
                self._stage = min(self._stage, len(self._stages) - 1)
        elif self._odds_task is not None and self._odds_task.run_for(seconds):
            task, self._odds_task = self._odds_task, None
            try:
                self.odds, self._far_odds = task.result()
            except ValueError as refusal:
                self.odds_refusal = sentence(refusal)


def start(work: Callable[[], Result]) -> Task[Result]:
    from minesweeper.solver.task import Task

    return Task(work)


def _odds(position: Position) -> tuple[dict[Cell, float], float | None]:
    from minesweeper.solver.odds.chances import probabilities

    odds, field = probabilities(position), position.field
    far = (cell for cell in odds if not touches_number(field, position.tiles, cell))
    return odds, next(map(odds.get, far), None)


def _verdict(lost: GameState, mode: Mode) -> list[HintStage]:
    from minesweeper.coach.review.loss import verdict

    found = verdict(lost, mode)
    return [HintStage(words(found.text), highlights=found.highlights)]


def _hint_stages(position: Position, near: Cell | None) -> list[HintStage]:
    from minesweeper.solver.explain.hints import hint_near

    hint = hint_near(position, near)
    reasons = [HintStage(step.words, step.plain, step.highlights) for step in hint.steps]
    if hint.kind == "guess":
        return reasons
    look = dict.fromkeys(hint.because, Highlight.LOOK)
    where = _WHERE_TO_LOOK[min(len(look), 2), hint.uses_mine_count]
    which = "This cell is safe. Can you see why?"
    return [
        HintStage(words(where), highlights=look),
        HintStage(words(which), highlights={**look, hint.cell: Highlight.SAFE}),
        *reasons,
    ]
