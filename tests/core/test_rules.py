"""These tests compare the rules with a model that is too simple to be wrong."""

import doctest
import random

import pytest

from minesweeper import Board, Game
from minesweeper.core.record.record import Move, Verb
from minesweeper.core.rules import board, game, position
from minesweeper.core.rules.game_state import GameState
from minesweeper.core.rules.tiles import COVERED, EXPLODED, FLAG, MINE, WRONG_FLAG


class Model:
    """This model plays with sets of cells and recursion, and copies everything for each undo."""

    def __init__(self, board):
        self.board = board
        self.cells = [(x, y) for y in range(board.height) for x in range(board.width)]
        self.opened, self.marks = set(), {}
        self.past, self.future = [], []

    def around(self, x, y):
        return [(a, b) for a, b in self.cells if max(abs(a - x), abs(b - y)) == 1]

    def number(self, cell):
        return sum(near in self.board.mines for near in self.around(*cell))

    @property
    def status(self):
        if self.opened & self.board.mines:
            return "lost"
        if not self.opened:
            return "ready"
        return "won" if len(self.opened | self.board.mines) == len(self.cells) else "playing"

    def uncover(self, cell):
        if cell not in self.opened and self.marks.get(cell) != "F":
            self.opened.add(cell)
            if cell not in self.board.mines and self.number(cell) == 0:
                for near in self.around(*cell):
                    self.uncover(near)

    def move(self, verb, cell):
        if self.status in ("won", "lost"):
            return
        before = set(self.opened), dict(self.marks)
        if verb == "open":
            self.uncover(cell)
        elif verb == "mark" and cell not in self.opened:
            self.marks[cell] = {"": "F", "F": "?", "?": ""}[self.marks.get(cell, "")]
        elif verb == "chord" and cell in self.opened:
            flags = sum(self.marks.get(near) == "F" for near in self.around(*cell))
            if flags == self.number(cell):
                for near in self.around(*cell):
                    self.uncover(near)
        if (self.opened, self.marks) != before:
            self.past.append(before)
            self.future.clear()

    def turn(self, source, target):
        """Undo or redo, by moving one saved state from `source` to `target`."""
        if source:
            target.append((self.opened, self.marks))
            self.opened, self.marks = source.pop()

    def sign(self, cell):
        if cell in self.opened and cell not in self.board.mines:
            return str(self.number(cell))
        return "F" if self.marks.get(cell) == "F" or self.status == "won" else "H"


@pytest.mark.parametrize("seed", range(40))
def test_random_play_matches_the_model(seed):
    rng = random.Random(seed)
    width, height = rng.randint(1, 7), rng.randint(1, 7)
    layout = Board.random(width, height, rng.randint(0, width * height // 4), seed=seed)
    ours, model = Game(layout), Model(layout)
    for _ in range(200):
        verb = rng.choice(["open", "open", "mark", "mark", "chord", "chord", "undo", "redo"])
        if verb == "undo":
            ours.undo()
            model.turn(model.past, model.future)
        elif verb == "redo":
            ours.redo()
            model.turn(model.future, model.past)
        else:
            cell = rng.choice(model.cells)
            getattr(ours, verb)(*cell)
            model.move(verb, cell)
        assert ours.status == model.status
        assert "".join(str(ours.position).split()[1:]) == "".join(map(model.sign, model.cells))


@pytest.mark.parametrize("seed", range(20))
def test_undoing_gives_back_each_earlier_position(seed):
    rng = random.Random(seed)
    play = GameState(Board.random(9, 9, 10, seed=seed))
    earlier = []
    for _ in range(60):
        before = bytes(play.tiles), play.status
        verb = rng.choice([Verb.OPEN, Verb.CHORD, Verb.FLAG, Verb.QUESTION, Verb.CLEAR])
        if play.apply(Move(0, verb, (rng.randrange(9), rng.randrange(9)))):
            earlier.append(before)
    assert earlier
    for before in reversed(earlier):
        play.apply(Move(0, Verb.UNDO))
        assert (bytes(play.tiles), play.status) == before
    assert not play.can_undo


def test_a_loss_shows_the_mines_the_hit_and_the_wrong_flags():
    moves = [(Verb.FLAG, (0, 0)), (Verb.FLAG, (1, 0)), (Verb.QUESTION, (3, 0)), (Verb.OPEN, (2, 0))]
    play = GameState(Board.parse("*.**."), [Move(0, *move) for move in moves])
    assert list(play.picture()) == [FLAG, WRONG_FLAG, EXPLODED, MINE, COVERED]


def test_a_chord_on_wrong_flags_sets_off_every_mine_around():
    moves = [(Verb.OPEN, (1, 1)), (Verb.FLAG, (0, 1)), (Verb.FLAG, (2, 1)), (Verb.CHORD, (1, 1))]
    play = GameState(Board.parse("*.*\n..."), [Move(0, *move) for move in moves])
    assert list(play.tiles[:3]) == [EXPLODED, 2, EXPLODED]


def test_the_largest_board_floods_without_recursion():
    largest = Game(Board(255, 255, [(254, 254)]))
    largest.open(0, 0)
    assert largest.status == "won"


@pytest.mark.parametrize("cell", [(-1, 0), (3, 0), (0, 1)])
@pytest.mark.parametrize("verb", ["open", "mark", "chord"])
def test_a_cell_off_the_board_is_refused(verb, cell):
    with pytest.raises(ValueError, match="outside the 3x1 board"):
        getattr(Game(Board.parse("*..")), verb)(*cell)


@pytest.mark.parametrize("module", [board, game, position])
def test_the_docstring_examples_hold(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed
