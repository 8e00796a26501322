"""Split a game into steps. A step is the time from one move that opens cells to the next."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from minesweeper.coach.techniques import Technique, distance, technique_behind
from minesweeper.core.record.record import MARKS, Move, Record, Verb
from minesweeper.core.rules.field import Cell, neighbours
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.position import position_of
from minesweeper.core.rules.tiles import COVERED, FLAG, QUESTION
from minesweeper.solver.moves.burst import opening_burst
from minesweeper.solver.moves.easy import is_easy
from minesweeper.solver.odds.chances import probabilities
from minesweeper.solver.task import checkpoint
from minesweeper.solver.work import WorkLimitReached


class Waste(Enum):
    """This says why a click did not help to clear the board."""

    NO_EFFECT = "no-effect"
    TAKEN_BACK = "taken-back"  # A flag that was removed again, or any other mark than a flag.
    UNUSED_FLAG = "unused-flag"  # No chord ever relied on it.


@dataclass
class Click:
    """This is one click in a step."""

    move: int  # Its place in the record's moves.
    cell: Cell | None  # None for a click off the board.
    waste: Waste | None = None
    distance: int = 0  # In cells, from the last click that changed the board.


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


def steps_of(record: Record) -> list[Step]:
    """Return a game's steps in order. Together they last exactly as long as the game."""
    splitter = _StepSplitter(record)
    for place, move in enumerate(record.moves):
        checkpoint()
        splitter.play(place, move)
    return splitter.finish()


class _StepSplitter:
    """This plays a record one move at a time, and collects its steps."""

    def __init__(self, record: Record) -> None:
        self._state = GameState(record.board)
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
            state.apply(move)
            if targets:
                self._start_step(0, move)
            return

        step = self._steps[-1]
        step.ms = move.ms - step.start_ms
        if targets:
            step.opened = tuple(map(state.field.cell_at, targets))
            step.is_in_burst = place < self._burst_end
            step.technique = Technique.GUESS if step.is_in_burst else self._technique(targets)
        has_changed = bool(state.apply(move))
        if move.verb not in (Verb.UNDO, Verb.REDO):
            step.clicks.append(self._click(place, move, has_changed))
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
        click = Click(place, move.cell, distance=distance(self._last_cell, move.cell))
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

    def _technique(self, targets: list[int]) -> Technique:
        """Return what it takes to settle the cells that a move is about to open."""
        state = self._state
        # A click on an obvious mine is a slip while looking for an easy move, not a guess.
        hard = [
            at
            for at in targets
            if not is_easy(state.field, state.tiles, at, at in state.board.mined, self._known_mines)
        ]
        if not hard:
            return Technique.SINGLE
        tiles = bytearray(state.tiles)
        for index in self._new_flags:
            if tiles[index] == FLAG:
                tiles[index] = COVERED
        position = position_of(state.field, tiles)
        try:
            odds = probabilities(position)
            found = [technique_behind(position, odds, state.field.cell_at(at)) for at in hard]
        except WorkLimitReached:
            return Technique.GUESS
        hardest = max(found, key=list(Technique).index)
        # Single numbers did prove it, but only in a chain too long to be easy.
        return Technique.SEVERAL if hardest is Technique.SINGLE else hardest
