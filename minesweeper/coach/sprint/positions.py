"""Make the Sprint's positions: from the player's own slowest moves, or from random games."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from minesweeper.coach.puzzles.rounds import easy_rounds, playout_of
from minesweeper.coach.timing.account import TimedStep, TimePart, time_account
from minesweeper.core.checkpoint import checkpoint
from minesweeper.core.metrics.basic import bbbv_units
from minesweeper.core.record.record import Move, Record, Verb
from minesweeper.core.rules.board import Board
from minesweeper.core.rules.field import Cell, Field
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver.deal.bit_grid import places
from minesweeper.solver.odds.judgement import MoveKind, judge
from minesweeper.solver.work import WorkLimitReached

# Every position has this size, so the window holds still. It fits a terminal of 24 lines.
FIELD = Field(16, 12, 36)
_CELLS = [(x, y) for y in range(FIELD.height) for x in range(FIELD.width)]
_DEALT_BBBV = range(10, 26)  # How much there is to clear in a position from a random game.
_MIN_OWN_BBBV = 5
_MIN_OPEN_CELLS = 40
_OWN_PER_GAME = 2
_STEPS_TRIED = 6
# A step is slow if looking and moving took at least this long.
_MIN_SLOW_MS = 500


class SprintPosition(NamedTuple):
    """A position to clear, and the cells that logic can open from there."""

    board: Board
    opened: tuple[Cell, ...]
    flags: tuple[Cell, ...]
    provable: frozenset[Cell]  # Some of them only become provable when others have been opened.
    is_own: bool = False  # Whether it comes from one of the player's games.

    def start(self) -> GameState:
        """Return a game that stands at this position."""
        opens = [Move(0, Verb.OPEN, cell) for cell in self.opened]
        return GameState(self.board, [*opens, *(Move(0, Verb.FLAG, cell) for cell in self.flags)])

    @property
    def bbbv(self) -> int:
        """The 3BV that clearing the position scores."""
        indexes = set(map(self.board.field.index_of, self.provable))
        return sum(unit[0] in indexes for unit in bbbv_units(self.board))


def deal_position(random: Random) -> SprintPosition:
    """Return a position from a random game, which single numbers and pairs are enough to clear."""
    while True:
        checkpoint()
        start = random.choice(_CELLS)
        board = Board.random(*FIELD, start, random.getrandbits(64))
        game = playout_of(board, [start])
        rounds = [tiles for tiles in easy_rounds(board, game) if _is_mid_game(tiles)]
        if not rounds:
            continue
        game.solve_simply()
        simply_opened = game.opened
        with suppress(WorkLimitReached):
            game.solve()
            if game.opened == simply_opened:
                position = _position(board, random.choice(rounds))
                if position.bbbv in _DEALT_BBBV:
                    return position


def slowest_positions(record: Record) -> list[SprintPosition]:
    """Return the positions of a game in which looking and moving took longest, slowest first."""
    steps = [
        timed
        for timed in time_account(record).steps
        if timed.step.is_easy and timed.step.opened and _slow_ms(timed) >= _MIN_SLOW_MS
    ]
    slowest = sorted(steps, key=_slow_ms, reverse=True)[:_STEPS_TRIED]
    return list(islice(_cuts(record, slowest), _OWN_PER_GAME))


def _slow_ms(timed: TimedStep) -> int:
    return timed.parts[TimePart.LOOKING] + timed.parts[TimePart.MOVING]


def _cuts(record: Record, steps: list[TimedStep]) -> Iterator[SprintPosition]:
    """Yield a position for each step, unless it shares provable cells with an earlier one."""
    used: set[Cell] = set()
    for timed in steps:
        checkpoint()
        target = timed.step.opened[0]
        if target in used:
            continue
        state = GameState(record.board, record.moves[: timed.step.clicks[0].move])
        left = _edge(target[0], FIELD.width, state.field.width)
        top = _edge(target[1], FIELD.height, state.field.height)
        with suppress(WorkLimitReached):
            position = _cut(state, left, top)
            # The numbers on the edge of a cut change, so the move must be checked again.
            found = judge(position.start().position, [(target[0] - left, target[1] - top)])
            if found.kind is MoveKind.SAFE and position.bbbv >= _MIN_OWN_BBBV:
                used |= {(left + x, top + y) for x, y in position.provable}
                yield position


def _edge(centre: int, length: int, board_length: int) -> int:
    """Return where a cut of this length starts, so that it is centred but stays on the board."""
    return max(0, min(centre - length // 2, board_length - length))


def _cut(state: GameState, left: int, top: int) -> SprintPosition:
    """Cut a position out of a game. A board that is too small is extended with covered cells."""
    field, tiles, mines = state.field, bytearray(), []
    random = Random(str(state.board))
    for x, y in _CELLS:
        cell = left + x, top + y
        if field.holds(cell):
            tiles.append(state.tiles[field.index_of(cell)])
            is_mine = cell in state.board.mines
        else:
            tiles.append(COVERED)
            # A mine beside the real board would change the numbers that the player saw.
            is_mine = not field.block(cell) and random.random() < FIELD.mines / FIELD.area
        if is_mine:
            mines.append((x, y))
    return _position(Board(FIELD.width, FIELD.height, mines), bytes(tiles))._replace(is_own=True)


def _is_mid_game(tiles: bytes) -> bool:
    return sum(tile < COVERED for tile in tiles) >= _MIN_OPEN_CELLS


def _position(board: Board, tiles: bytes) -> SprintPosition:
    """Return the position that has these open cells and flags. Wrong flags are left out."""
    shown = list(zip(_CELLS, tiles, strict=True))
    flags = tuple(cell for cell, tile in shown if tile == FLAG and cell in board.mines)
    opened = tuple(cell for cell, tile in shown if tile < COVERED)
    position = SprintPosition(board, opened, flags, frozenset())
    game = playout_of(board, list(opened))
    game.solve()
    at_start = position.start().tiles
    cells = map(game.grid.cell_at, places(game.opened))
    provable = (cell for cell in cells if at_start[board.field.index_of(cell)] >= COVERED)
    return position._replace(provable=frozenset(provable))
