"""Keep the state of one puzzle while it is on screen."""

from __future__ import annotations

from minesweeper.coach.puzzles.judging import Answer, judge
from minesweeper.coach.puzzles.puzzle import Puzzle, with_opened
from minesweeper.coach.techniques import Technique
from minesweeper.controller.input.commands import Command
from minesweeper.controller.input.keymap import Keymap
from minesweeper.controller.scene import Caption, Face, Scene
from minesweeper.core.rules.field import Cell
from minesweeper.core.rules.game_state import mines_left
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.language import _, format_time, pgettext


class Attempt:
    """One try at a puzzle: the player's flags, their answer, and the proof step being shown."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.answer: Answer | None = None
        self.had_hint = False
        self.repeat_note = ""  # A sentence on whether the puzzle will come back.
        self._tiles = bytearray(puzzle.position.tiles)
        self._step: int | None = None  # The proof step being shown, once the player asks why.
        self._ms = 0

    def mark(self, cell: Cell) -> bool:
        """Toggle a flag, and return whether anything changed. Flags are notes, and not judged."""
        tile = self._tile(cell)
        if self.answer is not None or tile < COVERED:
            return False
        self._tiles[self.puzzle.field.index_of(cell)] = COVERED if tile == FLAG else FLAG
        return True

    def cells_of_chord(self, cell: Cell) -> list[Cell]:
        """Return the cells around a number if it has all its flags, or else none."""
        around = self.puzzle.field.block(cell)
        return around if self._tile(cell) == sum(self._tile(at) == FLAG for at in around) else []

    def open(self, cells: list[Cell], ms: int) -> Answer | None:
        """Answer by opening `cells` after `ms` of thought. Return None if none can be opened."""
        puzzle, cells = self.puzzle, [cell for cell in cells if self._tile(cell) == COVERED]
        if not cells:
            return None
        self.answer, self._ms = judge(puzzle, cells), ms
        # The best guess is right even where it is a mine, so it stays covered.
        if self.answer.is_right and puzzle.technique is not Technique.GUESS:
            self._tiles[:] = with_opened(bytes(self._tiles), puzzle.board, cells)
        return self.answer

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

    def scene(self) -> Scene:
        puzzle, answer = self.puzzle, self.answer
        # An explanation refers to the original position, without the player's own flags.
        shows_original = answer is not None and (self._step is not None or not answer.is_right)
        tiles = puzzle.position.tiles if shows_original else bytes(self._tiles)
        scene = Scene(puzzle.field, tiles, mines_left(puzzle.field, tiles), timer_hidden=True)
        if answer is None:
            return scene
        step = answer.summary if self._step is None else answer.proof[self._step]
        if puzzle.technique is Technique.GUESS and self._step is not None:
            scene = scene._replace(odds={cell: puzzle.odds[cell] for cell in puzzle.undecided})
        face = Face.COOL if answer.is_right and not self.had_hint else Face.HAPPY
        return scene._replace(face=face, highlights=step.highlights)

    def verdict(self, answer: Answer, keys: Keymap) -> Caption:
        """Return the caption for an answered puzzle: the result, or a step of its proof."""
        if self._step is not None:
            step, more = answer.proof[self._step], keys.say(Command.HINT, _("{key} for more."))
            aside = keys.say(Command.OPEN, _("{key} goes on.")) if self._is_at_last_step else more
            return Caption("", step.words, step.plain, aside)
        headline = answer.headline
        if answer.is_right:
            timed = _("Right, in {time}.").format(time=format_time(self._ms, 1))
            headline = _("Right, with a hint.") if self.had_hint else timed
            offer = keys.say(Command.OPEN, _("Click the board or press {key} to go on."))
        elif self.puzzle.technique is Technique.GUESS:
            offer = keys.say(Command.HINT, _("{key} for the odds."))
        else:
            offer = keys.say(Command.HINT, _("{key} for each step."))
        aside = f"{self.repeat_note} {offer}".strip()
        return Caption(headline, answer.summary.words, answer.summary.plain, aside)

    @property
    def _is_at_last_step(self) -> bool:
        return self.answer is not None and self._step == len(self.answer.proof) - 1

    def _tile(self, cell: Cell) -> int:
        return self._tiles[self.puzzle.field.index_of(cell)]
