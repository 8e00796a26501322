"""These helpers make seeded positions on which to try the hints."""

from random import Random

from minesweeper import Board, Position
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, FLAG
from minesweeper.solver import probabilities
from minesweeper.solver.proof.deduction import numbers_of


def position_from(mines, text):
    """Return the position whose rows are the words of `text`."""
    rows = text.split()
    return Position.parse("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))


def scattered_position(seed):
    """Return a small position with cells open here and there, and both right and wrong flags."""
    random = Random(seed)
    width, height = random.randint(3, 7), random.randint(2, 6)
    board = Board.random(width, height, random.randint(0, width * height * 2 // 5), seed=seed)
    opening, flagging = random.uniform(0.2, 0.8), random.choice([0, 0, 0.5])
    tiles = []
    for index, number in enumerate(board.numbers):
        mined = index in board.mined
        if not mined and random.random() < opening:
            tiles.append(number)
        else:
            tiles.append(FLAG if random.random() < flagging / (1 if mined else 4) else COVERED)
    return Position(board.field, bytes(tiles))


def with_a_safe_cell(positions):
    """Keep the positions that have a safe cell. Guesses are slow, and have their own tests."""
    return (each for each in positions if 0 in probabilities(each).values())


def stuck_positions(width, height, mines, seed, flags=False):
    """Play one game, and yield each position in which no single number shows a safe cell."""
    board = Board.random(width, height, mines, start=(3, 3), seed=seed)
    play = GameState(board, [Move(0, Verb.OPEN, (3, 3))])
    while play.status == "playing":
        numbers = numbers_of(play.position).values()
        found = set().union(*(each.cells for each in numbers if each.need == len(each.cells)))
        done = (each.cells - found for each in numbers if len(each.cells & found) == each.need)
        cells = [board.field.cell_at(index) for index in sorted(set().union(*done))]
        if not cells:
            odds = probabilities(play.position)
            for cell in odds:
                if flags and odds[cell] == 1:
                    play.apply(Move(0, Verb.FLAG, cell))
            yield play.position
            cells = [min(sorted(odds.keys() - board.mines), key=odds.get)]
        for cell in cells:
            play.apply(Move(0, Verb.OPEN, cell))
