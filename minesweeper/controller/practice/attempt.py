"""One puzzle on show: the player's flags, the answer, and how far its proof has been told."""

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


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.answer: Answer | None = None
        self.had_hint = False
        self.outlook = ""  # Whether it will come back.
        self._tiles = bytearray(puzzle.position.tiles)
        self._step: int | None = None  # Of the answer's proof, once the player asks for it.
        self._ms = 0

    def mark(self, cell: Cell) -> bool:
        """A flag is only a note to think with, and is not judged."""
        tile = self._tile(cell)
        if self.answer is not None or tile < COVERED:
            return False
        self._tiles[self.puzzle.field.index_of(cell)] = COVERED if tile == FLAG else FLAG
        return True

    def chorded(self, cell: Cell) -> list[Cell]:
        around = self.puzzle.field.block(cell)
        return around if self._tile(cell) == sum(self._tile(at) == FLAG for at in around) else []

    def open(self, cells: list[Cell], ms: int) -> Answer | None:
        """None if none of them can be opened."""
        puzzle, cells = self.puzzle, [cell for cell in cells if self._tile(cell) == COVERED]
        if not cells:
            return None
        self.answer, self._ms = judge(puzzle, cells), ms
        # The best guess is right even where it is a mine, so it stays covered.
        if self.answer.is_right and puzzle.technique is not Technique.GUESS:
            self._tiles[:] = with_opened(bytes(self._tiles), puzzle.board, cells)
        return self.answer

    def tell_more(self) -> None:
        self._step = None if self._is_told else 0 if self._step is None else self._step + 1

    @property
    def more_label(self) -> str:
        return "Again" if self._is_told else "Why?" if self._step is None else "More"

    def scene(self) -> Scene:
        puzzle, answer = self.puzzle, self.answer
        # A proof speaks of the puzzle as it was set.
        is_as_set = answer is not None and (self._step is not None or not answer.is_right)
        tiles = puzzle.position.tiles if is_as_set else bytes(self._tiles)
        scene = Scene(puzzle.field, tiles, mines_left(puzzle.field, tiles), timer_hidden=True)
        if answer is None:
            return scene
        step = answer.summary if self._step is None else answer.proof[self._step]
        if puzzle.technique is Technique.GUESS and self._step is not None:
            scene = scene._replace(odds={cell: puzzle.odds[cell] for cell in puzzle.undecided})
        face = Face.COOL if answer.is_right and not self.had_hint else Face.HAPPY
        return scene._replace(face=face, highlights=step.highlights)

    def verdict(self, answer: Answer, keys: Keymap) -> Caption:
        if self._step is not None:
            step, more = answer.proof[self._step], keys.say(Command.HINT, "{} for more.")
            aside = keys.say(Command.OPEN, "{} goes on.") if self._is_told else more
            return Caption("", step.words, step.plain, aside)
        headline = answer.headline
        if answer.is_right:
            timed = f"Right, in {self._ms / 1000:.1f}\xa0s."
            headline = "Right, with a hint." if self.had_hint else timed
            offer = keys.say(Command.OPEN, "Click the board or press {} to go on.")
        elif self.puzzle.technique is Technique.GUESS:
            offer = keys.say(Command.HINT, "{} for the odds.")
        else:
            offer = keys.say(Command.HINT, "{} for each step.")
        aside = f"{self.outlook} {offer}".strip()
        return Caption(headline, answer.summary.words, answer.summary.plain, aside)

    @property
    def _is_told(self) -> bool:
        return self.answer is not None and self._step == len(self.answer.proof) - 1

    def _tile(self, cell: Cell) -> int:
        return self._tiles[self.puzzle.field.index_of(cell)]
