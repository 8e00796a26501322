"""This module asks the solver for hints, for the odds, and for the reason why a game was lost.

Nothing here blocks. A request starts a task, and `Advisor.work` runs the tasks a slice at a time.
The solver itself is imported inside the tasks, which keeps it out of start-up.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import GameState, touches_number
from minesweeper.core.rules.mode import Mode
from minesweeper.core.rules.places import place_name
from minesweeper.core.rules.position import Position
from minesweeper.core.rules.tiles import COVERED, FLAG, Highlight
from minesweeper.core.text.plain_text import sentence
from minesweeper.core.text.rich_text import RichText, words
from minesweeper.language import _, format_list, format_share, join_sentences, ngettext
from minesweeper.solver.task import Task

# Most answers come within this time, and so appear in the same frame as the request.
_AT_ONCE_SECONDS = 0.02
# A hint's proof starts at this stage, after "where to look" and "which cell is safe".
_FIRST_PROOF_STAGE = 2


class HintStage(NamedTuple):
    """This is one stage of a hint: what it says, and the cells that it highlights."""

    words: RichText = ()
    plain: str = ""  # The words for a display without colour, if they differ.
    highlights: Mapping[Cell, Highlight] = MappingProxyType({})
    has_more: bool = False
    by_place: str = ""  # The words for a player who sees no highlights, if they differ.


class Advisor:
    """An advisor holds the hint or remark that an activity shows, and the odds on its board."""

    def __init__(self) -> None:
        self.odds: dict[Cell, float] = {}
        self.odds_refusal = ""  # Why the solver could give no odds, if it could not.
        self._far_odds: float | None = None
        self._odds_position: Position | None = None
        self._odds_task: Task[tuple[dict[Cell, float], float | None]] | None = None
        self._stages: list[HintStage] = []
        self._stage = 0
        self._remark = ""
        self._advice_task: Task[list[HintStage]] | None = None
        self._find_stages: Callable[[], list[HintStage]] | None = None

    @property
    def busy(self) -> bool:
        """Return whether a task is still running."""
        return self._odds_task is not None or self._advice_task is not None

    @property
    def advice(self) -> HintStage | None:
        """Return the hint stage or the remark to show now, or None if there is neither."""
        if not self._stages:
            return HintStage(words(self._remark)) if self._remark else None
        return self._stages[self._stage]._replace(has_more=self._stage + 1 < len(self._stages))

    @property
    def is_advising(self) -> bool:
        """Return whether advice is shown, or is being worked out."""
        return self.advice is not None or self._advice_task is not None

    def odds_remark(self, mode: Mode) -> str:
        """Return a caption for the odds. It gives the chance for cells that touch no number."""
        if self.odds_refusal:
            return self.odds_refusal
        sentences = [_("The odds of a mine.")]
        if self._far_odds is not None:
            chance = format_share(self._far_odds)
            # Translators: This is the chance of a mine in each covered cell that touches no number.
            sentences.append(_("Far from any number: {chance}.").format(chance=chance))
        if mode.needs_no_guess:
            # Translators: "They" are the odds.
            sentences.append(_("They assume a random layout."))
        return join_sentences(*sentences)

    def hint(self, position: Position, near: Cell | None) -> None:
        """Start a hint, or show its next stage. After the last stage, the proof starts again."""
        self._remark = ""
        if self._stages:
            last = len(self._stages) - 1
            self._stage = self._stage + 1 if self._stage < last else min(_FIRST_PROOF_STAGE, last)
        elif self._advice_task is not None:
            self._stage += 1  # A press that comes before the answer is not lost.
        else:
            self._start(lambda: _hint_stages(position, near))
            self.work(_AT_ONCE_SECONDS)

    def judge(self, lost: GameState, mode: Mode = Mode.CLASSIC) -> None:
        """Start working out why a game was lost. The answer appears as `advice`."""
        self.dismiss()
        board, moves = lost.board, tuple(lost.moves)
        self._start(lambda: _verdict(GameState(board, moves), mode))

    def retranslate(self) -> None:
        """Work the advice out again in a new language, at the same stage. A remark is dropped."""
        find_stages, stage = self._find_stages, self._stage
        self.dismiss()
        if self.odds_refusal:
            position = self._odds_position
            self.track_odds(None)
            self.track_odds(position)
        if find_stages is not None:
            self._start(find_stages)
            self._stage = stage
            self.work(_AT_ONCE_SECONDS)

    def _start(self, find_stages: Callable[[], list[HintStage]]) -> None:
        self._find_stages, self._advice_task = find_stages, Task(find_stages)

    def say(self, remark: str) -> None:
        """Show a remark, until a move or a hint replaces it."""
        self.dismiss()
        self._remark = remark

    def dismiss(self) -> None:
        """Remove the hint or remark, and cancel any that is being worked out."""
        if self._advice_task is not None:
            self._advice_task.drop()
        self._advice_task = self._find_stages = None
        self._stages, self._stage, self._remark = [], 0, ""

    def track_odds(self, position: Position | None) -> None:
        """Start working out `odds` for this position, unless that is done. None clears them."""
        if position is not None:
            # The solver ignores flags, so placing one is no reason to start again.
            unflagged = position.tiles.replace(bytes([FLAG]), bytes([COVERED]))
            position = Position(position.field, unflagged)
        if position == self._odds_position:
            return
        if self._odds_task is not None:
            self._odds_task.drop()
        self.odds, self._far_odds, self.odds_refusal = {}, None, ""
        self._odds_position, self._odds_task = position, None
        if position is not None:
            self._odds_task = Task(lambda: _odds(position))
            self.work(_AT_ONCE_SECONDS)

    def work(self, seconds: float) -> None:
        """Run one task for about that long. A hint goes before the odds."""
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


def _odds(position: Position) -> tuple[dict[Cell, float], float | None]:
    """Return each covered cell's chance of a mine, and the chance far from any number."""
    from minesweeper.solver.odds.chances import probabilities

    odds, field = probabilities(position), position.field
    far = (cell for cell in odds if not touches_number(field, position.tiles, cell))
    return odds, next(map(odds.get, far), None)


def _verdict(lost: GameState, mode: Mode) -> list[HintStage]:
    """Return the reason for a loss, as a hint with a single stage."""
    from minesweeper.coach.review.loss import verdict

    found = verdict(lost, mode)
    return [HintStage(words(found.text), found.plain, found.highlights, by_place=found.by_place)]


def _hint_stages(position: Position, near: Cell | None) -> list[HintStage]:
    """Return a hint's stages: where to look, which cell is safe, and the steps of the proof.

    If no cell is safe, the only stages are those that describe the best guess.
    """
    from minesweeper.solver.explain.hints import hint_near

    hint = hint_near(position, near)
    reasons = [
        HintStage(step.words, step.plain, step.highlights, by_place=step.by_place)
        for step in hint.steps
    ]
    if hint.kind == "guess":
        return reasons
    look = dict.fromkeys(hint.because, Highlight.LOOK)
    where = _where_to_look(len(look), hint.uses_mine_count)
    which = _("This cell is safe. Can you see why?")
    which_by_place = _("The cell at {place} is safe. Can you see why?").format(
        place=place_name(hint.cell)
    )
    return [
        HintStage(
            words(where),
            highlights=look,
            by_place=_where_by_place(hint.because, hint.uses_mine_count),
        ),
        HintStage(
            words(which), highlights={**look, hint.cell: Highlight.SAFE}, by_place=which_by_place
        ),
        *reasons,
    ]


def _where_to_look(numbers: int, uses_mine_count: bool) -> str:
    """Return the sentence that points to the numbers that a proof uses, and to the counter."""
    if not numbers:
        return _("Look at the mine counter.") if uses_mine_count else _("Look at the open cells.")
    if uses_mine_count:
        return ngettext(
            "Look at the framed number and the mine counter.",
            "Look at the framed numbers and the mine counter.",
            numbers,
        )
    return ngettext("Look at the framed number.", "Look at the framed numbers.", numbers)


def _where_by_place(numbers: tuple[Cell, ...], uses_mine_count: bool) -> str:
    """Return the sentence that says where to look, with the places of the numbers."""
    if not numbers:
        return ""  # The usual sentence names no highlight then.
    if uses_mine_count:
        text = ngettext(
            "Look at the mine counter and the number at {places}.",
            "Look at the mine counter and the numbers at {places}.",
            len(numbers),
        )
    else:
        text = ngettext(
            "Look at the number at {places}.", "Look at the numbers at {places}.", len(numbers)
        )
    return text.format(places=format_list(map(place_name, numbers)))
