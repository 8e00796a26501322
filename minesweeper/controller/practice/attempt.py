"""Keep the state of one puzzle while it is on screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper.coach.puzzles.answer import Answer
from minesweeper.coach.puzzles.judging import hints_for, judge_flag, judge_opening, task_of
from minesweeper.coach.puzzles.kinds import Decision
from minesweeper.coach.puzzles.puzzle import Puzzle, with_opened
from minesweeper.coach.techniques import Technique
from minesweeper.controller.input.commands import Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.scene import Caption, Face, Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import mines_left
from minesweeper.core.rules.tiles import FLAG, Highlight
from minesweeper.core.text.rich_text import words
from minesweeper.language import _, format_time, pgettext
from minesweeper.solver.explain.wording import ProofStep


class Attempt:
    """One try at a puzzle: the player's moves, their verdict, and the step being shown.

    A safe cell that the player opens is only ticked until the puzzle is solved. Its number would
    otherwise give away the rest.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.answer: Answer | None = None
        self._judge: Callable[[], Answer | None] = lambda: None  # It can word the verdict again.
        self.had_hint = False
        self.ms = 0  # How long the answer took.
        self._ticked: set[Cell] = set()
        self._flagged: set[Cell] = set()
        self._was_extra = False  # The last move was right, but the puzzle does not ask for it.
        self._hints: tuple[ProofStep, ...] = ()
        self._step: int | None = None  # The step being shown, of the hint or of the proof.

    # Moves

    def mark(self, cell: Cell) -> bool:
        """Place or remove a flag, and return whether that was a move. It may end the attempt."""
        if self.answer is not None or cell not in self.puzzle.covered - self._ticked:
            return False
        if cell in self._flagged:
            self._flagged.remove(cell)
            self._note_move([])
        else:
            self._judge = partial(judge_flag, self.puzzle, cell, self._found)
            self.answer = self._judge()
            self._flagged.add(cell)
            self._note_move([cell])
        return True

    def open(self, cells: list[Cell]) -> bool:
        """Open those of `cells` that are covered, and return whether there were any."""
        cells = [cell for cell in cells if cell in self.puzzle.covered - self._found]
        if self.answer is not None or not cells:
            return False
        self._judge = partial(judge_opening, self.puzzle, cells, self._found)
        self.answer = self._judge()
        self._ticked.update(cells)
        self._note_move(cells)
        return True

    def cells_of_chord(self, cell: Cell) -> list[Cell]:
        """Return the cells around a number if it has all its flags, or else none."""
        field, tiles = self.puzzle.field, self._tiles()
        flags = sum(tiles[field.index_of(near)] == FLAG for near in field.block(cell))
        return field.block(cell) if tiles[field.index_of(cell)] == flags else []

    def _note_move(self, cells: list[Cell]) -> None:
        self._hints, self._step = (), None
        is_judged = bool(cells) and not self.puzzle.takes_one_click
        self._was_extra = is_judged and self.puzzle.goal.isdisjoint(cells)

    @property
    def _found(self) -> set[Cell]:
        return self._ticked | self._flagged

    # Hints and the proof

    def next_hint(self) -> None:
        """Show the hint's next stage. After the last one, start again."""
        self.had_hint = True
        self._hints = self._hints or hints_for(self.puzzle, self._found)
        self._step = 0 if self._step is None else (self._step + 1) % len(self._hints)

    def retranslate(self) -> None:
        """Word the hint or the verdict again, in a new language."""
        if self._hints:
            self._hints = hints_for(self.puzzle, self._found)
        if self.answer is not None:
            self.answer = self._judge()

    def next_proof_step(self) -> None:
        """Show the proof's next step. After the last one, go back to the summary."""
        if self._is_at_last_step:
            self._step = None
        else:
            self._step = 0 if self._step is None else self._step + 1

    @property
    def more_label(self) -> str:
        """The label of the button that calls `next_proof_step`."""
        if self._is_at_last_step:
            return pgettext("show the proof again", "Again")
        return _("Why?") if self._step is None else _("More")

    @property
    def shows_summary(self) -> bool:
        """Whether the puzzle is answered, and no step of its proof is shown."""
        return self.answer is not None and self._step is None

    @property
    def _is_at_last_step(self) -> bool:
        return self.answer is not None and self._step == len(self.answer.proof) - 1

    # What is shown

    def scene(self) -> Scene:
        puzzle, answer, tiles = self.puzzle, self.answer, self._tiles()
        if answer is None:
            highlights = dict.fromkeys(self._ticked, Highlight.SAFE)
            if self._step is not None:
                tiles, highlights = puzzle.position.tiles, self._hints[self._step].highlights
            return self._scene_of(tiles)._replace(highlights=highlights)
        step = answer.summary if self._step is None else answer.proof[self._step]
        if self._step is not None or not answer.is_right or puzzle.takes_one_click:
            # An explanation refers to the original position, without the player's own moves.
            tiles = puzzle.position.tiles
        else:
            tiles = with_opened(tiles, puzzle.board, self._ticked)
        scene = self._scene_of(tiles)._replace(highlights=step.highlights)
        if puzzle.kind is Technique.GUESS and self._step is not None:
            scene = scene._replace(odds={cell: puzzle.odds[cell] for cell in puzzle.undecided})
        if answer.wrong_cell is not None:
            return scene._replace(clicks={answer.wrong_cell: Highlight.WRONG})
        return scene if self.had_hint else scene._replace(face=Face.COOL)

    def plain_scene(self) -> Scene:
        """Return the puzzle as it was asked."""
        return self._scene_of(self.puzzle.position.tiles)

    def _scene_of(self, tiles: bytes) -> Scene:
        field = self.puzzle.field
        return Scene(field, tiles, mines_left(field, tiles), timer_hidden=True)

    def _tiles(self) -> bytes:
        tiles = bytearray(self.puzzle.position.tiles)
        for cell in self._flagged:
            tiles[self.puzzle.field.index_of(cell)] = FLAG
        return bytes(tiles)

    def question(self, keys: Keymap, aside: str) -> Caption:
        """Return the caption of a puzzle that is still open: the task, and any hint."""
        task = task_of(self.puzzle, self._found)
        if self._step is not None:
            hint, has_more = self._hints[self._step], self._step + 1 < len(self._hints)
            more = keys.say(Command.HINT, _("{key} for more.")) if has_more else ""
            return Caption(task, hint.words, hint.plain, more)
        if self.puzzle.kind is Decision.FIFTY_FIFTY:
            how = _(
                "If there is a 50/50 that nothing can settle, guess it. If not, open a safe cell."
            )
            return Caption(task, words(how))
        if self._was_extra:
            return Caption(task, aside=_("That is right too, but the puzzle does not ask for it."))
        if self._ticked:
            return Caption(task, aside=_("The ticked cells open when you have found them all."))
        return Caption(task, aside=aside)

    def verdict(self, answer: Answer, keys: Keymap, note: str) -> Caption:
        """Return the caption of an answered puzzle: the result with `note`, or a proof's step."""
        if self._step is not None:
            step, more = answer.proof[self._step], keys.say(Command.HINT, _("{key} for more."))
            aside = keys.say(Command.OPEN, _("{key} goes on.")) if self._is_at_last_step else more
            return Caption("", step.words, step.plain, aside)
        headline, offer = answer.headline, ""
        if answer.is_right:
            timed = _("Right, in {time}.").format(time=format_time(self.ms, 1))
            headline = _("Right, with a hint.") if self.had_hint else timed
            offer = keys.say(Command.OPEN, _("Click the board or press {key} to go on."))
        summary = answer.summary
        return Caption(headline, summary.words, summary.plain, note or offer)
