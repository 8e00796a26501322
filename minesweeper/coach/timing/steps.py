"""Split a game into steps. A step is the time from one move that opens cells to the next."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from enum import Enum

from minesweeper.coach.techniques import Technique, distance, nearby_technique
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.record.record import MARKS, Move, Record, Verb
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION
from minesweeper.solver.moves.burst import opening_burst
from minesweeper.solver.moves.tracker import ProofTracker
from minesweeper.solver.work import WORK_LIMIT, Work, WorkLimitReached

# A move that was not a guess has been judged before, so this limit is seldom reached.
_WORK_PER_MOVE = WORK_LIMIT // 100


class Waste(Enum):
    """This says why a click did not help to clear the board."""

    NO_EFFECT = "no-effect"
    TAKEN_BACK = "taken-back"  # A flag that was removed again, or any other mark than a flag.
    UNUSED_FLAG = "unused-flag"  # No chord ever relied on it.


@dataclass(slots=True)
class Click:
    """This is one click in a step."""

    move: int  # Its place in the record's moves.
    cell: Cell | None  # None for a click off the board.
    waste: Waste | None = None
    origin: Cell | None = None  # If this click changed the board, the last one that did.

    @property
    def distance(self) -> int:
        """The number of cells that the pointer had to travel for this click."""
        return distance(self.origin, self.cell) if self.origin and self.cell else 0


@dataclass
class Step:
    """These are the clicks from one opening move up to and including the next.

    A game that was given up can end with a step that opens nothing.
    """

    start_ms: int
    start_cell: Cell  # Where the step before it ended.
    ms: int = 0  # How long it took.
    clicks: list[Click] = field(default_factory=list)
    opened: tuple[Cell, ...] = ()  # The cells that its last click chose to open.
    # What the last click took. SINGLE means an easy move, and GUESS that nothing proved it.
    technique: Technique = Technique.SINGLE
    is_in_burst: bool = False

    @property
    def is_easy(self) -> bool:
        return self.technique is Technique.SINGLE


def steps_of(record: Record, guesses: Container[int]) -> list[Step]:
    """Return a game's steps in order. Together they last exactly as long as the game.

    `guesses` are the places in the record of the moves that opened an unproven cell.
    """
    splitter = _StepSplitter(record, guesses)
    for place, move in enumerate(record.moves):
        checkpoint()
        splitter.play(place, move)
    return splitter.finish()


class _StepSplitter:
    """This plays a record one move at a time, and collects its steps."""

    def __init__(self, record: Record, guesses: Container[int]) -> None:
        self._state = GameState(record.board)
        self._tracker = ProofTracker(self._state.position)
        self._guesses = guesses
        self._around = neighbours(record.board.width, record.board.height)
        self._burst_end = opening_burst(record).end
        self._steps: list[Step] = []  # The last one is still under way.
        self._last_cell = (0, 0)
        self._unused_flags: dict[int, Click] = {}  # By the index of their cell.
        # A flag counts as known only from the next step on. Otherwise a pattern that ends in a
        # flag and a chord would look like an easy move.
        self._known_mines: set[int] = set()
        self._new_flags: list[int] = []

    def play(self, place: int, move: Move) -> None:
        state = self._state
        if state.is_over and move.verb is not Verb.UNDO:
            return
        targets = state.targets(move.verb, move.cell)
        if not self._steps:
            # The clock starts with the first opened cell, so nothing before it took any time.
            self._tracker.follow(state.apply(move))
            if targets:
                self._start_step(0, move)
            return

        step = self._steps[-1]
        step.ms = move.ms - step.start_ms
        if targets:
            step.opened = tuple(map(state.field.cell_at, targets))
            step.is_in_burst = place < self._burst_end
            if step.is_in_burst or place in self._guesses:
                step.technique = Technique.GUESS
            else:
                step.technique = max(map(self._technique, targets), key=list(Technique).index)
        changes = state.apply(move)
        self._tracker.follow(changes)
        if move.verb not in (Verb.UNDO, Verb.REDO):
            step.clicks.append(self._click(place, move, bool(changes)))
        if targets:
            self._start_step(move.ms, move)

    def finish(self) -> list[Step]:
        for index, click in self._unused_flags.items():
            # A game that stopped early might still have used the flag.
            if not self._can_be_used(index):
                click.waste = Waste.UNUSED_FLAG
        return [step for step in self._steps if step.clicks or step.ms]

    def _start_step(self, ms: int, move: Move) -> None:
        assert move.cell is not None
        self._last_cell = move.cell
        self._steps.append(Step(ms, move.cell))
        mined, tiles = self._state.board.mined, self._state.tiles
        self._known_mines.update(at for at in self._new_flags if at in mined and tiles[at] == FLAG)
        self._new_flags.clear()

    def _click(self, place: int, move: Move, has_changed: bool) -> Click:
        if move.cell is None or not has_changed:
            return Click(place, move.cell, Waste.NO_EFFECT)
        click = Click(place, move.cell, origin=self._last_cell)
        self._last_cell = move.cell
        index = self._state.field.index_of(move.cell)
        if move.verb is Verb.FLAG:
            self._unused_flags[index] = click
            self._new_flags.append(index)
        elif move.verb in MARKS:
            click.waste = Waste.TAKEN_BACK
            self._known_mines.discard(index)
            if flag := self._unused_flags.pop(index, None):
                flag.waste = Waste.TAKEN_BACK
        elif move.verb is Verb.CHORD:
            for near in self._around[index]:
                self._unused_flags.pop(near, None)
        return click

    def _can_be_used(self, flag: int) -> bool:
        """Tell whether a chord beside a flag could still open a cell."""
        tiles, mined = self._state.tiles, self._state.board.mined
        return any(
            tiles[cell] in (COVERED, QUESTION) and cell not in mined
            for near in self._around[flag]
            if near not in mined
            for cell in self._around[near]
        )

    def _technique(self, index: int) -> Technique:
        """Return what it takes to settle a provable cell that a move is about to open."""
        state = self._state
        # A click on an obvious mine is a slip while looking for an easy move, not a guess.
        is_mine = index in state.board.mined
        if found := nearby_technique(state.field, state.tiles, index, is_mine, self._known_mines):
            return found
        try:
            needs_count = not self._tracker.proves(index, Work(_WORK_PER_MOVE))
        except WorkLimitReached:
            needs_count = False
        return Technique.COUNTING if needs_count else Technique.SEVERAL
